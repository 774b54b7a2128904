# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What each level of masking costs."""

import signers
from report import Request, Table, both_fits, millions

ORDER = 60

# The most cycles for a SHAKE-128f signature at each level, over the unmasked ones.
TARGETS = {1: 1.4, 2: 4.5}


@both_fits
def tables(request: Request) -> list[Table]:
    table = Table("masking", "One worker and no cache, in millions of cycles",
                  ["Set", "Operation", "Unmasked"], labels=2)
    for level in TARGETS:
        table.header += [f"`masking={level}`", "Ratio"]
    for name in ["SHAKE-128f", *(["SHAKE-256f"] if request.full else [])]:
        masked = {level: signers.tiled(name, f"masking={level}") for level in TARGETS}
        for operation in ("keygen", "sign"):
            plain = signers.ours(name)[operation].cycles
            row = [name, operation, millions(plain)]
            for level, most in TARGETS.items():
                cycles = masked[level][operation].total().cycles
                table.record(f"{name}/{operation}/masking={level}", cycles)
                row += [millions(cycles), f"{cycles / plain:.2f}x"]
                if (name, operation) == ("SHAKE-128f", "sign") and cycles > most * plain:
                    table.missed.append(f"{name} signs in {cycles / plain:.2f}x the cycles with "
                                        f"masking={level}, not at most {most}x")
            table.rows.append(row)
    return [table]
