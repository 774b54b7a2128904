# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keygen, sign and verify on one core, beside the peers; and what the shortcuts cost."""

import chart
import libraries
import model
import signers
import targets
from report import Request, Table, millions
from signers import OPERATIONS, QUICK_SETS, Peer

ORDER = 10

# Past these errors, a shortcut no longer stands in for a whole run.
TILE_ERROR = 0.002
SAMPLE_ERROR = 0.01


def missed(name: str, operation: str) -> list[str]:
    cycles = signers.ours(name)[operation].cycles
    ratio = signers.openssl().costs(name)[operation].cycles / cycles
    most = targets.OPERATIONS.get(name, {}).get(operation, cycles)
    least = targets.OVER_OPENSSL[name.split("-")[0]].get(operation, ratio)
    found = []
    if cycles > most:
        found.append(f"{name} {operation} takes {cycles:,.0f} cycles, not at most {most:,.0f}")
    if ratio < least:
        found.append(f"{name} {operation} is {ratio:.2f}x as fast as OpenSSL, not {least}x")
    return found


def operations(sets: list[str], peers: list[Peer]) -> Table:
    table = Table("operations", "One worker and no cache, in millions",
                  ["Set", "Operation", "Cycles", "Bound", "Instructions"], labels=2)
    for peer in peers:
        table.header += [peer.title, "Ratio"]
    for name in sets:
        mark = "" if name in QUICK_SETS else "~"
        for operation, cost in signers.ours(name).items():
            row = [name, operation, *map(millions, (cost.cycles, cost.bound, cost.insns))]
            for peer in peers:
                cycles = peer.costs(name)[operation].cycles
                row += [mark + millions(cycles), f"{cycles / cost.cycles:.2f}x"]
            table.rows.append(row)
            table.missed += missed(name, operation)
    table.note = "A peer's column has its cycles, and the ratio is those over ours."
    if sets != QUICK_SETS:
        table.note += " `~`: from sampled windows."
    table.files["speed.svg"] = chart.bars(
        "Signing speed as a multiple of " + peers[0].title + "'s (modelled Cortex-A72, one core)",
        {name: peers[0].costs(name)["sign"].cycles / signers.ours(name)["sign"].cycles
         for name in sets})
    return table


def shortcuts(peers: list[Peer]) -> Table:
    table = Table("shortcuts", "Each shortcut's cycles against modelling every instruction",
                  ["Shortcut", "Set", *OPERATIONS], labels=2)
    for name in QUICK_SETS:
        runs = [("Sum of tiles", TILE_ERROR, signers.ours(name),
                 signers.whole(model.program("model-core"), name))]
        runs += [(f"Windows, {peer.title}", SAMPLE_ERROR,
                  signers.whole(peer.program, name, "--sample"), peer.costs(name))
                 for peer in peers]
        for title, limit, short, whole in runs:
            errors = [short[step].cycles / whole[step].cycles - 1 for step in OPERATIONS]
            if max(map(abs, errors)) > limit:
                raise model.BenchError(f"{title}, {name}: errors of {errors} exceed {limit}")
            table.rows.append([title, name, *(f"{error:+z.2%}" for error in errors)])
    table.rows.sort()
    return table


def tables(request: Request) -> list[Table]:
    library = libraries.slhdsa_c()
    # The fastest comes first.
    peers = [signers.openssl("experimental"), signers.openssl(),
             *([signers.slhdsa_c(library)] if library else [])]
    return [operations(signers.SETS if request.full else QUICK_SETS, peers), shortcuts(peers)]
