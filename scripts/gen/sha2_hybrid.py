# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-2 on NEON lanes and in general registers at once.

The Cortex-A53 issues a scalar instruction beside each 128-bit one, which gives SHA-256 a
fifth lane for nothing. The Cortex-A76 has four slots a cycle, and only one for NEON's shifts,
so two scalar lanes of SHA-512 run one after the other beside two NEON lanes.
"""

from functools import partial

import isa
from ir import Routine, Search, Source, Value
from sha2 import SHA512
from sha2_lanes import Lanes, Lazy, compress
from sha2_scalar import Beside
from sha256_chain import HEAD_WORDS, Chain, fixed_schedule, padding, park, sources
from sha256_lanes import ROUNDS, Tuned

FOR_A53 = Search("a53", heat=0.1, trials=600)
# An unaligned ldr of a q register reaches 255 bytes either way, so a message is
# addressed from this word.
MIDDLE = 8


class InOrder(Tuned):
    """On the Cortex-A53, sri is a cycle sooner than usra."""

    quick_rounds = range(0)
    ror = Lanes.ror


def block(lanes: Lanes, scalars: int) -> Routine:
    k, rounds = lanes.k, len(lanes.sha.k)
    out, state, message = k.args
    message = k(isa.ADD_IMM, message, lanes.stride * MIDDLE)
    out_slot, state_slot, message_slot = map(k.spill, (out, state, message))

    def vector_lanes() -> None:
        result = compress(lanes, partial(k.reload, state_slot),
                          lambda t: lanes.load(message, t - MIDDLE))
        out = k.reload(out_slot)
        for i in (7, 3, 6, 2, 5, 1, 4, 0):
            lanes.store(result[i], out, i)

    def scalar_lanes() -> None:
        for lane in (Beside(lanes, number) for number in range(scalars)):
            words = lane.start(lane.load_all(k.reload(state_slot), 8))
            message = k.reload(message_slot)
            w = [lane.load(message, t - MIDDLE) for t in range(16)]
            words = lane.rounds(words, w, lane.round_constant, rounds, rounds - 16)
            before, out = lane.load_all(k.reload(state_slot), 8), k.reload(out_slot)
            for i in range(8):
                lane.store(lane.add(words[i], before[i]), out, i)

    k.interleave(vector_lanes, scalar_lanes)
    lanes.finish()
    return k


class ScalarChain:
    """As Chain, but the value goes from step to step through memory."""

    def __init__(self, lane: Beside, n: int, state: Value, head: Value) -> None:
        self.lane = lane
        self.words = n // 4
        w = lane.load_all(head, HEAD_WORDS)
        start = lane.rounds(lane.start(lane.load_all(state, 8)), w, lane.round_constant,
                            HEAD_WORDS, 0)
        self.start = [park(lane, word) for word in start]
        self.whole, self.parts = fixed_schedule(lane, {**dict(enumerate(w)), **padding(n)})

    def step(self, row: Value, step: Value, state: Lazy) -> list[Value]:
        lane, k = self.lane, self.lane.k
        value = lane.load_all(row, self.words)
        halves = [k(isa.LSR_W, step, 16), *value, lane.constant(1 << 31)]
        w = {HEAD_WORDS + i: k(isa.EXTR_W, *halves[i:i + 2], 16) for i in range(self.words + 1)}
        words = [word() for word in self.start]
        for t in range(HEAD_WORDS, ROUNDS):
            if t in self.whole:
                words = lane.round(words, self.whole[t]())
                continue
            if t not in w:
                terms = [lane.small_sigma(w[j], amounts) if amounts else w[j]
                         for j, amounts in sources(t) if j in w]
                w[t] = lane.add(*terms, *([self.parts[t]()] if t in self.parts else []))
            words = lane.round(words, lane.round_constant(t), w[t])
        return list(map(lane.add, words, lane.load_all(state(), self.words)))


def chain(n: int) -> Routine:
    k = Routine(f"spx_sha256_chain{n}_hybrid_x5", 5, FOR_A53)
    row, state, head, step, count = k.args
    lanes = InOrder(k, 1)
    lane = Beside(lanes, 0)
    vector, scalar = k.interleave(partial(Chain, lanes, n, state, head),
                                  partial(ScalarChain, lane, n, state, head))
    assert isinstance(vector, Chain) and isinstance(scalar, ScalarChain)
    fetch_state = partial(k.reload, k.spill(state))

    def body(variables: list[Value]) -> tuple[list[Value], Value]:
        slots, words = variables[:3], variables[3:]
        value, fifth = k.interleave(
            lambda: vector.step(fetch_state, words),
            lambda: scalar.step(k.reload(slots[0]), k.reload(slots[1]), fetch_state))
        row = k(isa.ADD_IMM, k.reload(slots[0]), 5 * n)
        step = k(isa.ADD_IMM_W, k.reload(slots[1]), 16, 12)
        count = k(isa.SUB_IMM_W, k.reload(slots[2]), 1)
        for i, word in enumerate(fifth):
            lane.store(word, row, i)
        return [*map(k.spill, (row, step, count), slots), *vector.advance(row, step, value)], count

    step = k(isa.LSL_W, step, 16)
    k.loop([*map(k.spill, (row, step, count)), *vector.first_words(row, step)], body)
    lanes.finish()
    return k


def sha256_block() -> Routine:
    return block(InOrder(Routine("spx_sha256_block_hybrid_x5", 3, FOR_A53), 1), 1)


def sha512_block() -> Routine:
    """There is no model to search against, and a core this wide hardly needs an order."""
    return block(Lanes(Routine("spx_sha512_block_hybrid_x4", 3), SHA512, 2), 2)


SOURCES = [
    Source("sphincsplus/arch/arm64/sha256-hybrid.S",
           "SHA-256 on four NEON lanes and one scalar lane, ordered for the Cortex-A53.",
           lambda: [sha256_block(), *map(chain, (16, 24, 32))]),
    Source("sphincsplus/arch/arm64/sha512-hybrid.S",
           "SHA-512 on two NEON lanes and two scalar lanes.", lambda: [sha512_block()]),
]
