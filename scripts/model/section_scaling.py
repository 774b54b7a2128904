# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What four workers gain, and what the tree cache does."""

import signers
import targets
from report import Request, Table, both_fits, millions

ORDER = 30

WORKERS = 4


def workers() -> Table:
    table = Table("workers", "Millions of cycles until the last worker ends",
                  ["Set", "Operation", "One worker", "Four workers", "Speed-up"], labels=2)
    for name in (name for name in signers.SETS if "128" in name):
        for operation, parts in signers.tiled(name, f"workers={WORKERS}").items():
            alone, shared = signers.ours(name)[operation].cycles, parts.elapsed(WORKERS)
            table.record(f"{name}/{operation}/threads={WORKERS}", shared)
            gain = alone / shared
            table.rows.append([name, operation, millions(alone), millions(shared), f"{gain:.2f}x"])
            if gain < targets.FOUR_WORKERS:
                table.missed.append(f"{name} {operation} is {gain:.2f}x as fast on four workers, "
                                    f"not {targets.FOUR_WORKERS}x")
    return table


def cache() -> Table:
    table = Table("cache", "A key's first signature on one worker, in millions of cycles",
                  ["Set", "No cache", "Default cache", "Cycles saved"])
    for name in (name for name in signers.SETS if name.endswith("128s")):
        without = signers.ours(name)["sign"].cycles
        cached = signers.tiled(name, "cache")["sign"].total().cycles
        table.record(f"{name}/sign/cached", cached)
        saved = 1 - cached / without
        table.rows.append([name, millions(without), millions(cached), f"{saved:.1%}"])
        if saved < targets.CACHE_GAIN:
            table.missed.append(f"the cache saves {name} {saved:.1%}, not {targets.CACHE_GAIN:.0%}")
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    return [workers(), cache()]
