# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 on four NEON lanes: the compression function, and steps of a WOTS+ chain."""

from collections.abc import Callable
from functools import partial

import isa
from ir import Routine, Search, Source, Value
from sha2_lanes import Lanes, compress
from sha256_chain import Chain
from sha256_lanes import Tuned

# Starts a routine of this name and number of arguments.
Begin = Callable[[str, int], Lanes]


def for_the_a72(name: str, args: int) -> Lanes:
    return Tuned(Routine(f"spx_sha256_{name}_neon_x4", args, Search()))


def block(begin: Begin) -> Routine:
    lanes = begin("block", 3)
    k = lanes.k
    out, state, message = k.args
    result = compress(lanes, lambda: state, partial(lanes.load, message))
    for i in (7, 3, 6, 2, 5, 1, 4, 0):
        lanes.store(result[i], out, i)
    lanes.finish()
    return k


def chain(begin: Begin, n: int) -> Routine:
    lanes = begin(f"chain{n}", 5)
    k = lanes.k
    row, state, head, step, count = k.args
    state.read_only = True
    vector = Chain(lanes, n, state, head)

    def body(variables: list[Value]) -> tuple[list[Value], Value]:
        row, step, count, *words = variables
        value = vector.step(lambda: state, words)
        row = k(isa.ADD_IMM, row, 4 * n)
        step = k(isa.ADD_IMM_W, step, 16, 12)
        count = k(isa.SUB_IMM_W, count, 1)
        return [row, step, count, *vector.advance(row, step, value)], count

    step = k(isa.LSL_W, step, 16)
    k.loop([row, step, count, *vector.first_words(row, step)], body)
    lanes.finish()
    return k


def routines(begin: Begin) -> list[Routine]:
    return [block(begin), *(chain(begin, n) for n in (16, 24, 32))]


SOURCES = [
    Source("sha256x4-neon-core.S", "SHA-256 on four NEON lanes, ordered for the Cortex-A72.",
           lambda: routines(for_the_a72)),
]
