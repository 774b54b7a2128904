# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 with the crypto extensions. Lanes take turns, four rounds at a time."""

import isa
from ir import Routine, Source, Value
from sha2 import SHA256
from sha256_chain import HEAD_WORDS, padding, varying_words
from transpose import load, store, to_lanes, to_rows

Lanes = list[list[Value]]


def four_rounds(k: Routine, state: list[Value], words: Value, constants: Value) -> list[Value]:
    abcd, efgh = state
    sums = k(isa.ADD_4S, words, constants)
    return [k(isa.SHA256H, abcd, efgh, sums), k(isa.SHA256H2, efgh, abcd, sums)]


def rounds(k: Routine, states: Lanes, blocks: Lanes, table: Value, done: int = 0) -> Lanes:
    """All the rounds but the first `done` fours."""
    states = list(states)
    constants: list[Value] = []
    for i in range(16):
        if i % 2 == 0:
            constants += k.emit(isa.LDP_Q, table, 16 * i)
        for lane, w in enumerate(blocks):
            if i >= done:
                states[lane] = four_rounds(k, states[lane], w[i], constants[i])
            if i < 12:
                w.append(k(isa.SHA256SU1, k(isa.SHA256SU0, w[i], w[i + 1]), w[i + 2], w[i + 3]))
    return states


def feed_forward(k: Routine, states: Lanes, before: Value, count: int) -> list[Value]:
    """The first `count` registers of the transposed result."""
    pairs = zip(to_rows(k, states)[:count], load(k, before, count), strict=True)
    return [k(isa.ADD_4S, *pair) for pair in pairs]


def block(lanes: int) -> Routine:
    k = Routine(f"spx_sha256_block_ce_x{lanes}", 3)
    out, state, message = k.args
    table = k.table("sha256_k", 4, SHA256.k)
    states = to_lanes(k, load(k, state, 2 * lanes), lanes)
    blocks = to_lanes(k, load(k, message, 4 * lanes), lanes)
    store(k, out, feed_forward(k, rounds(k, states, blocks, table), state, 2 * lanes))
    return k


def chain(n: int) -> Routine:
    """The first four words of the block are fixed, so their rounds are done once."""
    k = Routine(f"spx_sha256_chain{n}_ce_x4", 5)
    row, state, head, step, count = k.args
    table = k.table("sha256_k", 4, SHA256.k)
    pad = padding(n)
    # Words 12 to 15 are the same in every lane unless the value reaches them.
    last = k.table(f"sha256_padding{n}", 4, [pad[t] for t in range(12, 16)] if 12 in pad
                   else [pad[15]] * 4)
    constants = k(isa.LDR_Q, table, 0)
    parked = [[k.spill(value) for value in (words, *four_rounds(k, lane, words, constants))]
              for lane, (words,) in zip(to_lanes(k, load(k, state, 8), 4),
                                        to_lanes(k, load(k, head, 4), 4), strict=True)]

    def body(variables: list[Value]) -> tuple[list[Value], Value]:
        row, step, count, *value = variables
        rows = [k(isa.LDR_Q, head, 16 * (HEAD_WORDS - 1)), *varying_words(k, step, value)]
        zero = k(isa.MOVI_4S, 0, 0)
        if 12 in pad:
            middles = to_lanes(k, [*rows, zero, zero][:8], 4)
            blocks = [[*lane, k(isa.LDR_Q, last, 0)] for lane in middles]
        else:
            blocks = to_lanes(k, [*rows, zero, k(isa.LDR_Q, last, 0)], 4)
        blocks = [[k.reload(slots[0]), *lane] for slots, lane in zip(parked, blocks, strict=True)]
        states = [[k.reload(slot) for slot in slots[1:]] for slots in parked]
        value = feed_forward(k, rounds(k, states, blocks, table, done=1), state, n // 4)
        row = k(isa.ADD_IMM, row, 4 * n)
        store(k, row, value)
        count = k(isa.SUB_IMM_W, count, 1)
        return [row, k(isa.ADD_IMM_W, step, 16, 12), count, *value], count

    k.loop([row, k(isa.LSL_W, step, 16), count, *load(k, row, n // 4)], body)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/sha256-ce.S", "SHA-256 with the crypto extensions.",
           lambda: [block(1), block(4), chain(16), chain(24), chain(32)], "armv8-a+sha2"),
]
