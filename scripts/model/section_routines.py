# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The hash routines, per lane, on each core."""

import model
import routines
import targets
from report import Request, Table, both_fits

ORDER = 20


@both_fits
def tables(request: Request) -> list[Table]:
    cores = [model.A53, model.core, model.A76]
    table = Table("routines", "Cycles per lane for a block, and for a chain step",
                  ["Hash", "Backend"], labels=2,
                  note="`*` marks the backends that each board gets with `tune=0`.")
    rows: dict[str, list[str]] = {}
    for column, core in reversed(list(enumerate(cores))):
        table.header[2:2] = [f"{core.board}: block", "step"]
        with model.on(core):
            costs, chosen = routines.costs(), routines.chosen()
            for name, cost in costs.items():
                table.record(name, cost.cycles)
            for backend in chosen:
                table.record(f"{backend}/chosen", 1)
        for name, cost in costs.items():
            backend, _, routine = name.rpartition("/")
            if routine in ("block", "chain16"):
                cells = rows.setdefault(backend, [""] * 2 * len(cores))
                mark = "*" if backend in chosen and routine == "block" else ""
                cells[2 * column + (routine != "block")] = f"{mark}{cost.cycles:.0f}"
    table.rows = [backend.split("/") + cells for backend, cells in rows.items()]

    for core, limits in targets.ROUTINES.items():
        with model.on(core):
            costs = routines.costs()
        table.missed += [f"{name} takes {costs[name].cycles:.0f} cycles on {core.name}, not at "
                         f"most {most}"
                         for name, most in limits.items() if costs[name].cycles > most]
    return [table]
