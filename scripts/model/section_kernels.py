# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The hash routines, per lane."""

import kernels
from model import Cost
from report import Request, Table

ORDER = 20

CHAINS = ("chain16", "chain24", "chain32")


def backends(costs: dict[str, Cost]) -> list[str]:
    return list(dict.fromkeys(name.rpartition("/")[0] for name in costs))


def pi4() -> Table:
    table = Table("kernels", "Cycles per lane, with the bound and the instructions in brackets",
                  ["Hash", "Backend", "Block", "Short block", "Chain step, n = 16",
                   "n = 24", "n = 32"], labels=2,
                  note="`*` marks the backends that a Pi 4 gets with `tune=0`.")
    costs = kernels.on_pi4()
    for backend in backends(costs):
        row = (backend + ("*" if backend in kernels.chosen().values() else "")).split("/")
        for kernel in ("block", "short", *CHAINS):
            cost = costs.get(f"{backend}/{kernel}")
            row.append("" if not cost else f"{cost.cycles:.0f}" if kernel in CHAINS[1:] else
                       f"{cost.cycles:.0f} ({cost.bound:.0f}, {cost.insns:.0f})")
        table.rows.append(row)
    return table


def newer_cores() -> Table:
    table = Table("newer-cores", "Instructions per lane with the SHA-2 extensions",
                  ["Hash", "Backend", "Block", "Chain step, n = 16", "n = 24", "n = 32"], labels=2)
    costs = kernels.on_newer_cores()
    for backend in backends(costs):
        row = [costs.get(f"{backend}/{kernel}") for kernel in ("block", *CHAINS)]
        table.rows.append(backend.split("/") + [f"{c.insns:.0f}" if c else "" for c in row])
    return table


def tables(request: Request) -> list[Table]:
    return [pi4(), newer_cores()]
