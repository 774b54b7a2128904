# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-512 with the crypto extensions. Lanes take turns, two rounds at a time."""

import isa
from ir import Routine, Source, Value
from sha2 import SHA512
from transpose import load, store, to_lanes, to_rows


def two_rounds(k: Routine, state: list[Value], words: Value, constants: Value) -> list[Value]:
    ab, cd, ef, gh = state
    sums = k(isa.ADD_2D, words, constants)
    sums = k(isa.ADD_2D, k(isa.EXT, sums, sums, 8), gh)
    t1 = k(isa.SHA512H, sums, k(isa.EXT, ef, gh, 8), k(isa.EXT, cd, ef, 8))
    new_ef = k(isa.ADD_2D, cd, t1)
    return [k(isa.SHA512H2, t1, cd, ab), ab, new_ef, ef]


def expand(k: Routine, w: list[Value]) -> Value:
    return k(isa.SHA512SU1, k(isa.SHA512SU0, w[-8], w[-7]), w[-1], k(isa.EXT, w[-4], w[-3], 8))


def block(lanes: int) -> Routine:
    k = Routine(f"spx_sha512_block_ce_x{lanes}", 3)
    out, state, message = k.args
    table = k.table("sha512_k", 8, SHA512.k)
    states = to_lanes(k, load(k, state, 4 * lanes), lanes)
    blocks = to_lanes(k, load(k, message, 8 * lanes), lanes)
    constants: list[Value] = []
    for i in range(40):
        if i % 2 == 0:
            constants += k.emit(isa.LDP_Q, table, 16 * i)
        for lane, w in enumerate(blocks):
            states[lane] = two_rounds(k, states[lane], w[i], constants[i])
            if i < 32:
                w.append(expand(k, w))
    pairs = zip(to_rows(k, states), load(k, state, 4 * lanes), strict=True)
    store(k, out, [k(isa.ADD_2D, *pair) for pair in pairs])
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/sha512-ce.S", "SHA-512 with the crypto extensions.",
           lambda: [block(1), block(2)], "armv8.2-a+sha3"),
]
