# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 on four NEON lanes: the compression function, and steps of a WOTS+ chain."""

from functools import partial

import isa
from ir import Routine, Search, Source, Value
from sha2_lanes import compress
from sha256_chain import Chain
from sha256_lanes import Tuned


def block() -> Routine:
    k = Routine("spx_sha256_block_neon_x4", 3, Search())
    out, state, message = k.args
    lanes = Tuned(k)
    result = compress(lanes, lambda: state, partial(lanes.load, message))
    for i in (7, 3, 6, 2, 5, 1, 4, 0):
        lanes.store(result[i], out, i)
    lanes.finish()
    return k


def chain(n: int) -> Routine:
    k = Routine(f"spx_sha256_chain{n}_neon_x4", 5, Search())
    row, state, head, step, count = k.args
    state.read_only = True
    lanes = Tuned(k)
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


SOURCES = [
    Source("sha256x4-neon-core.S", "SHA-256 on four NEON lanes, ordered for the Cortex-A72.",
           lambda: [block(), *map(chain, (16, 24, 32))]),
]
