# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Lehmann's Table C.3 beside round 3 on the model of his Pi 4."""

import published
import signers
from report import Request, Table, both_fits, millions
from signers import OPERATIONS

ORDER = 70


@both_fits
def tables(request: Request) -> list[Table]:
    table = Table("v31-lehmann", "Table C.3, in millions of cycles",
                  ["Set", "Operation", "His `sphincs`", "His `sphincsx4`", "His `sphincsx4-neon`",
                   "Ours", "Ratio"], labels=2,
                  note="His are measured on a Pi 4. Ours are modelled, for round 3. The ratio "
                  "divides his NEON cycles by ours.")
    his = published.lines("lehmann", "table_c3")
    for name in dict.fromkeys(line.split("/")[0] for line in his):
        if not request.full and not name.startswith("128f"):
            continue
        ours = signers.ours(f"sphincs3-sha2-{name}")
        table.record_operations(f"sphincs3-sha2-{name}", ours)
        for operation in OPERATIONS:
            figures = [*his[f"{name}/{operation}"], ours[operation].cycles]
            table.rows.append([name, operation, *map(millions, figures),
                               f"{figures[-2] / figures[-1]:.2f}x"])
    return [table]
