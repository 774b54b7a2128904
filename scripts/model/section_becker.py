# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Becker and Kannwischer's Tables 1 and 2, beside the models."""

import model
import published
import routines
import signers
from report import Request, Table, both_fits, millions

ORDER = 72

# Their cores without the SHA-3 instructions, which no Pi has, by place in becker.c.
CORES = {"A55": 2, "A78": 1, "X1": 0}
MACHINES = 6


def keccak() -> Table:
    ours = {}
    for core in model.A53, model.core, model.A76:
        with model.on(core):
            ours[core.board] = routines.costs()
    table = Table("becker-keccak", "Table 1: how many times as fast as C each method is, per lane",
                  ["Backend", *(f"Their {name}" for name in CORES), *ours],
                  note="Theirs are measured, with their cycles in brackets. The Pis are modelled, "
                  "and [their cycles](speed.md#hash-routines) are with the other routines.")
    theirs = published.lines("becker", "table_1")
    for name in [*(name for name in theirs if "sha3" not in name), "keccak/scalar-x1"]:
        row = [f"`{name.removeprefix('keccak/')}`"]
        row += [f"{theirs['keccak/generic'][i] / theirs[name][i]:.2f}x ({theirs[name][i]:,.0f})"
                if name in theirs else "" for i in CORES.values()]
        row += [f"{costs['keccak/generic/block'].cycles / costs[f'{name}/block'].cycles:.2f}x"
                for costs in ours.values()]
        table.rows.append(row)
    return table


def signatures(full: bool) -> Table:
    cores = model.A53, model.core
    table = Table("becker-sphincs", "Table 2: v3.1 with SHAKE and the best Keccak, in millions of "
                  "cycles", ["Set", "Operation", *(f"Their {name}" for name in CORES),
                             *(core.board for core in cores)], labels=2,
                  note="Theirs are measured, and the Pis are modelled.")
    for line, figures in published.lines("becker", "table_2").items():
        name, operation = line.split("/")
        if not full and not name.startswith("128f"):
            continue
        row = [name, operation, *(millions(1e3 * figures[MACHINES + i]) for i in CORES.values())]
        for core in cores:
            with model.on(core):
                cycles = signers.ours(f"sphincs31-shake-{name}")[operation].cycles
                table.record(f"sphincs31-shake-{line}", cycles)
            row.append(millions(cycles))
        table.rows.append(row)
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    return [keccak(), signatures(request.full)]
