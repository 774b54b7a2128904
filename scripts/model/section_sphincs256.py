# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SPHINCS-256 with each of Kölbl's five functions."""

import signers
import targets
from report import Request, Table, both_fits, millions

ORDER = 65


@both_fits
def tables(request: Request) -> list[Table]:
    table = Table("sphincs256", "One worker on a Pi 4, in millions of modelled cycles",
                  ["F and H", *signers.OPERATIONS, "Target for signing"])
    for name in signers.SPHINCS256_SETS:
        costs, most = signers.ours(name), targets.OPERATIONS[name]["sign"]
        table.record_operations(name, costs)
        table.rows.append([name.removeprefix("sphincs256-"),
                           *(millions(cost.cycles) for cost in costs.values()), millions(most)])
        if costs["sign"].cycles > most:
            table.missed.append(f"{name} signs in {millions(costs['sign'].cycles)} million cycles, "
                                f"not {millions(most)}")
    return [table]
