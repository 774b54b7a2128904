# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keygen, sign and verify on one core, beside the peers; and what the shortcuts cost."""

import libraries
import model
import signers
import targets
from report import Request, Table, both_fits, millions, milliseconds, peer_key
from signers import OPERATIONS, QUICK_SETS, Peer

ORDER = 10

# Past these errors, a shortcut no longer stands in for a whole run.
TILE_ERROR = 0.002
SAMPLE_ERROR = 0.01
SIGNATURE_BYTES = {"128s": 7856, "128f": 17088, "192s": 16224, "192f": 35664, "256s": 29792,
                   "256f": 49856}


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
    table = Table("operations", "Millions of cycles and instructions on a Pi 4",
                  ["Set", "Operation", "Cycles", "Bound", "Instructions"], labels=2)
    for peer in peers:
        table.header += [peer.title, "Ratio"]
    for name in sets:
        mark = "" if name in QUICK_SETS else "~"
        table.record_operations(name, signers.ours(name))
        for peer in peers:
            table.record_operations(name, peer.costs(name), f"/{peer_key(peer.title)}")
        for operation, cost in signers.ours(name).items():
            row = [name, operation, *map(millions, (cost.cycles, cost.bound, cost.insns))]
            for peer in peers:
                cycles = peer.costs(name)[operation].cycles
                row += [mark + millions(cycles), f"{cycles / cost.cycles:.2f}x"]
            table.rows.append(row)
            table.missed += missed(name, operation)
    table.note = "A peer's column has its cycles, and the ratio divides those by ours."
    if sets != QUICK_SETS:
        table.note += " `~` marks a figure from sampled windows."
    return table


def choices(sets: list[str]) -> Table:
    table = Table("sets", "Sizes, and **modelled** milliseconds on one core of a Pi 4 at 1.5 GHz",
                  ["Set", "Signature, bytes", "Make a key", "Sign", "Verify"])
    table.rows = [[f"`{signers.algorithm(name)}`", f"{SIGNATURE_BYTES[name[-4:]]:,}",
                   *(milliseconds(cost) for cost in signers.ours(name).values())]
                  for name in sets]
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


@both_fits
def tables(request: Request) -> list[Table]:
    library = libraries.slhdsa_c()
    # The fastest comes first.
    peers = [signers.openssl(signers.NEWEST), signers.openssl(),
             *([signers.slhdsa_c(library)] if library else [])]
    sets = signers.SETS if request.full else QUICK_SETS
    return [operations(sets, peers), choices(sets), shortcuts(peers)]
