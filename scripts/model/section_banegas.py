# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Banegas and Caullery's Tables 2 to 4, beside the models."""

import model
import published
import routines
import signers
from report import Request, Table, both_fits

ORDER = 74

# For each line that runs one routine: its title, our routine, and the hashes in an operation.
ROUTINES = {
    "hash/sha256": ("SHA-256 instructions", "sha256/ce-x1", 1),
    "hash/sha256-x4": ("SHA-256 in four lanes", "sha256/neon-x4", 4),
    "hash/haraka": ("Haraka, AES instructions", "haraka/ce-x1", 1),
    "keccak/x2": ("Keccak in two lanes", "keccak/neon-x2", 2),
    "keccak/masked-neon": ("Masked Keccak, NEON", "keccak/masked-neon", 1),
}
SIGNING = {"sha2": "SHA-256", "haraka": "Haraka", "shake": "SHAKE"}


def blocks(table: Table) -> dict[str, float]:
    """Cycles for each routine that the current board can run."""
    cycles = {name: cost.cycles for name, cost in routines.costs().items()}
    for kind in "scalar", "neon":
        name = f"keccak/masked-{kind}/block"
        cycles[name] = model.regions(model.program("masked-kernel"), kind)[0].cycles
        table.record(name, cycles[name])
    return cycles


def ours(table: Table) -> dict[str, float]:
    """Cycles for an operation, by line."""
    block = blocks(table)
    cycles = {line: hashes * block[f"{routine}/block"]
              for line, (_, routine, hashes) in ROUTINES.items() if f"{routine}/block" in block}
    for family in SIGNING:
        name = f"{family}-128f-simple"
        # Haraka's figure is from sampled windows, as in its own section.
        costs = (signers.whole(model.program("model-core"), f"sphincs31-{name}", "--sample")
                 if family == "haraka" else signers.ours(f"sphincs31-{name}"))
        cycles[f"{name}/sign"] = costs["sign"].cycles
        table.record(f"sphincs31-{name}/sign", costs["sign"].cycles)
    return cycles


def rate(per_second: float) -> str:
    """Three significant digits."""
    return f"{float(f'{per_second:.3g}'):,.{int(per_second < 100)}f}"


@both_fits
def tables(request: Request) -> list[Table]:
    cores = model.core, model.A76
    table = Table("banegas", "Tables 2 to 4, in operations a second on one core",
                  ["Table", "Operation", "Their A55", "Their A77",
                   *(f"{core.board}, {core.cycles_per_ms / 1e6} GHz" for core in cores)], labels=2,
                  note="Theirs are measured, at 1.8 and 2.4 GHz. The Pis are modelled, and `-` "
                  "marks instructions that a board lacks.")
    rates = []
    for core in cores:
        with model.on(core):
            rates.append({line: rate(1e3 * core.cycles_per_ms / cycles)
                          for line, cycles in ours(table).items()})
    titles = {line: title for line, (title, _, _) in ROUTINES.items()}
    titles |= {f"{family}-128f-simple/sign": f"Sign with {title}"
               for family, title in SIGNING.items()}
    for number in "234":
        table.rows += [[number, titles[line], *(f"{figure:,.7g}" for figure in figures),
                        *(board.get(line, "-") for board in rates)]
                       for line, figures in published.lines("banegas", f"table_{number}").items()
                       if line in titles]
    return [table]
