# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Signing on each machine beside OpenSSL 4.0: the README's table, and the chart."""

import chart
import model
import section_x86
import signers
from report import Request, Table, as_range, millions
from signers import QUICK_SETS

ORDER = 80

CHARTED = ["SHA2-128f", "SHA2-256f", "SHAKE-128f"]

# Our milliseconds and OpenSSL's, for each set. A Pi 4 has one of these for each fit.
Times = dict[str, tuple[float, float]]


def machines(sets: list[str]) -> dict[str, list[Times]]:
    found: dict[str, list[Times]] = {}
    if measured := section_x86.signing(sets):
        found["x86-64, measured"] = [measured]
    for core in model.CORES:
        with model.on(core):
            times = {name: (signers.ours(name)["sign"].cycles / core.cycles_per_ms,
                            signers.openssl(signers.NEWEST).costs(name)["sign"].cycles
                            / core.cycles_per_ms) for name in sets}
        label = f"{core.board} at {core.cycles_per_ms / 1e6} GHz, modelled"
        found.setdefault(label, []).append(times)
    return found


def cells(times: Times) -> list[str]:
    return [cell for ours, theirs in map(times.__getitem__, QUICK_SETS)
            for cell in (millions(1e6 * ours), f"{theirs / ours:.1f}x")]


def tables(request: Request) -> list[Table]:
    sets = CHARTED if request.full else QUICK_SETS
    peer = signers.openssl(signers.NEWEST).title
    table = Table("headline", f"Milliseconds for a signature on one core, and how many times as "
                  f"long {peer} takes", ["Machine"])
    table.header += [word for name in QUICK_SETS for word in (name, "Ratio")]
    found = machines(sets)
    table.rows = [[label, *map(as_range, cells(fits[0]), cells(fits[-1]))]
                  for label, fits in found.items()]
    table.files["speed.svg"] = chart.bars(
        f"Signing speed on one core, as a multiple of {peer}'s",
        {label: {name: [times[name][1] / times[name][0] for times in fits] for name in sets}
         for label, fits in found.items()})
    return [table]
