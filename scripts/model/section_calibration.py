# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The models of the Cortex-A53 and A76 against published measurements."""

import model
import signers
from model import A53, A76, Core
from report import Request, Table

ORDER = 90

# Cycles per byte, from the tables at the top of Andy Polyakov's CRYPTOGAMS sources.
MEASURED = {
    "SHA-1": {A53: 8.03, A76: 5.20},
    "SHA-256": {A53: 15.5, A76: 9.5},
    "SHA-256, NEON schedule": {A53: 15.5},
    "SHA-256 instructions": {A76: 1.60},
    "SHA-512": {A53: 10.0, A76: 6.05},
    "SHA3-256": {A53: 13, A76: 7.9},
    "ChaCha20": {A53: 8.40, A76: 5.52},
    "ChaCha20, 4 NEON lanes and 1 scalar": {A53: 4.06, A76: 2.90},
    "ChaCha20, 6 NEON lanes and 2 scalar": {A53: 4.45, A76: 2.40},
}


def errors(core: Core) -> dict[str, float]:
    """The share by which the model exceeds each measurement."""
    program = signers.openssl(program="model-calibration").program
    with model.on(core):
        return {cost.name: cost.cycles / MEASURED[cost.name][core] - 1
                for cost in model.regions(program) if core in MEASURED[cost.name]}


def tables(request: Request) -> list[Table]:
    table = Table("calibration",
                  "Measured cycles per byte of OpenSSL's code, and the model's error",
                  ["Code", "Cortex-A53", "Error", "Cortex-A76", "Error"])
    found = {core: errors(core) for core in (A53, A76)}
    for name, measured in MEASURED.items():
        row = [name]
        for core, error in found.items():
            row += [str(measured[core]), f"{error[name]:+z.0%}"] if core in measured else ["", ""]
        table.rows.append(row)
    return [table]
