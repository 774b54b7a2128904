# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""How full the lanes are, how long NEON is held, and how much memory signing takes."""

import model
import signers
import targets
from report import Request, Table, both_fits
from signers import algorithm

ORDER = 40

# A Pi 4 runs Keccak on one lane and without NEON, which leaves nothing to report.
NEON_SETS = [name for name in signers.SETS if name.startswith("SHA2")]


def lanes(full: bool) -> Table:
    table = Table("lanes", "Lanes in one signature", ["Set", "Used", "Offered", "Full"])
    # The larger "s" sets would take a minute, and have only longer batches to show.
    for name in (name for name in NEON_SETS if "128" in name or full and name.endswith("f")):
        output = model.emulate(model.program("model-lanes"), algorithm(name))
        used, offered = map(int, output.split())
        table.rows.append([name, f"{used:,}", f"{offered:,}", f"{used / offered:.2%}"])
        if used / offered < targets.LANES_FULL:
            table.missed.append(f"{name} fills {used / offered:.1%} of its lanes, "
                                f"not {targets.LANES_FULL:.0%}")
    return table


def sections(full: bool) -> Table:
    table = Table("sections", "NEON sections of keygen, sign and verify of 65,535 bytes, in cycles",
                  ["Set", "Median", "Longest"])
    for name in (name for name in NEON_SETS if name.endswith("f" if full else "128f")):
        cycles = sorted(cost.cycles for cost in model.regions(
            model.program("model-sections"), algorithm(name), method=["--reuse", "section"]))
        table.rows.append([name, f"{cycles[len(cycles) // 2]:,.0f}", f"{cycles[-1]:,.0f}"])
    return table


def workspace() -> Table:
    table = Table("workspace", "Bytes of workspace per worker when signing",
                  ["Set", "1 worker", "2 workers", "3 workers", "4 workers"])
    lines = model.emulate(model.program("model-workspace")).splitlines()
    sizes = {name: totals for name, *totals in map(str.split, lines)}
    for name in signers.SETS:
        each = [int(total) // team for team, total in enumerate(sizes[algorithm(name)], start=1)]
        table.rows.append([name, *(f"{size:,}" for size in each)])
        if max(each) > targets.WORKSPACE_PER_WORKER:
            table.missed.append(f"{name} takes {max(each):,} bytes per worker, "
                                f"not at most {targets.WORKSPACE_PER_WORKER:,}")
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    return [lanes(request.full), sections(request.full), workspace()]
