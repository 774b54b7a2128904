# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 over one long message; sphincsplus/arch/arm64/routines.h gives the contracts.

The rounds of one message are serial, but a block's schedule depends on that
block alone. So four successive schedules fill the NEON lanes, beside the first
block's rounds, and the other three blocks need only their rounds.
"""

from functools import partial

import isa
from ir import Routine, Search, Source, Value
from sha2 import SHA256
from sha2_lanes import Lanes
from sha2_scalar import Scalar
from sha256_ce import rounds as ce_rounds
from sha256_lanes import ROUNDS, Tuned
from transpose import load, store

# Rounds that read the message itself, which keeps the table within a 1 KiB stack frame.
DIRECT = 8
# How many words the schedule is ahead of the first block's rounds.
LEAD = 4


class TableRounds(Scalar):
    """The rounds of one block, with K + W from a column of the table."""

    def __init__(self, k: Routine, before: list[Value], data: Value, column: Value,
                 constants: Value) -> None:
        super().__init__(k, SHA256)
        self.before, self.data, self.column, self.constants = before, data, column, constants
        self.state = self.start(before)

    def add_sum0(self, total: Value, a: Value) -> Value:
        """All on the M pipe: with no schedule to compute, the other two are the busy ones."""
        k, (first, second, third) = self.k, SHA256.sum0
        pair = k(isa.EOR_ROR_W, a, a, third - second)
        return self.add(total, k(isa.EOR_ROR_W, k(isa.ORR_ROR_W, a, first), pair, second))

    def addend(self, t: int) -> Value:
        if t >= DIRECT:
            return self.k(isa.LDR_W, self.column, 16 * (t - DIRECT))
        return self.add(self.k(isa.REV_W, self.load(self.data, t)), self.load(self.constants, t))

    def step(self, t: int) -> None:
        self.state = self.round(self.state, self.addend(t))

    def result(self) -> list[Value]:
        return [self.add(*pair) for pair in zip(self.before, self.state[:8], strict=True)]


def first_block(lanes: Lanes, rounds: TableRounds) -> list[Value]:
    """Fill the table for four blocks, while the first one's rounds follow."""
    k = lanes.k
    words: list[Value] = []

    def message_word(t: int) -> Value:
        while len(words) <= t:
            words.extend(lanes.load_big_endian(rounds.data, range(4 * len(words), 256, 64)))
        return words[t]

    schedule = lanes.schedule({t: partial(message_word, t) for t in range(16)})

    def advance(t: int) -> None:
        """Adding K overwrites a word, so that waits until the next word has been spread."""
        if t < ROUNDS:
            schedule.spread(t)
        if DIRECT < t <= ROUNDS:
            k.emit(isa.STR_Q, lanes.add_k(schedule.word(t - 1), t - 1), rounds.column,
                   16 * (t - 1 - DIRECT))

    lanes.begin()
    for t in range(LEAD):
        advance(t)
    for t in range(ROUNDS):
        k.interleave(partial(advance, t + LEAD), partial(rounds.step, t))
    return rounds.result()


def quads() -> Routine:
    k = Routine("spx_sha256_quads_neon", 4, Search("a72,a53"))
    k.typed = False
    state, data, count, table = k.args
    lanes = Tuned(k)
    constants = k.table("sha256_first_k", 4, SHA256.k[:DIRECT])
    state_slot = k.spill(state)

    def other_block(variables: list[Value]) -> list[Value]:
        data, column, *words = variables
        column = k(isa.ADD_IMM, column, 4)
        rounds = TableRounds(k, words, data, column, constants)
        for t in range(ROUNDS):
            rounds.step(t)
        return [k(isa.ADD_IMM, data, 64), column, *rounds.result()]

    def four_blocks(variables: list[Value]) -> tuple[list[Value], Value]:
        slot, data, column, *words = variables
        data.read_only = True
        words = first_block(lanes, TableRounds(k, words, data, column, constants))
        data, column, *words = k.repeat(3, [k(isa.ADD_IMM, data, 64), column, *words], other_block)
        left = k(isa.SUB_IMM, k.reload(slot), 1)
        return [k.spill(left, over=slot), data, k(isa.SUB_IMM, column, 12), *words], left

    words = Scalar(k, SHA256).load_all(state, 8)
    words = k.loop([k.spill(count), data, table, *words], four_blocks)[3:]
    state = k.reload(state_slot)
    for i in range(0, 8, 2):
        k.emit(isa.STP_W, words[i], words[i + 1], state, 4 * i)
    lanes.finish()
    return k


def ce_blocks() -> Routine:
    k = Routine("spx_sha256_blocks_ce", 3)
    state, data, count = k.args
    table = k.table("sha256_k", 4, SHA256.k)

    def body(variables: list[Value]) -> tuple[list[Value], Value]:
        data, count, *before = variables
        (after,) = ce_rounds(k, [before], [[k(isa.REV_V, row) for row in load(k, data, 4)]], table)
        count = k(isa.SUB_IMM, count, 1)
        sums = [k(isa.ADD_4S, *pair) for pair in zip(before, after, strict=True)]
        return [k(isa.ADD_IMM, data, 64), count, *sums], count

    store(k, state, k.loop([data, count, *load(k, state, 2)], body)[2:])
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/sha256-stream-neon.S",
           "SHA-256 of one message: four schedules in NEON, the rounds in general registers.",
           lambda: [quads()]),
    Source("sphincsplus/arch/arm64/sha256-stream-ce.S",
           "SHA-256 of one message, with the crypto extensions.",
           lambda: [ce_blocks()], "armv8-a+sha2"),
]
