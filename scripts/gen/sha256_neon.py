# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The SHA-256 compression function on four NEON lanes, alone and beside a scalar lane."""

from collections.abc import Callable
from functools import partial

import isa
from ir import Routine, Search, Source, Value
from sha2 import SHA256
from sha2_scalar import Scalar
from sha256_chain import chain
from sha256_lanes import ROUNDS, Plain, Rounds, Schedule, State, Tuned

Load = Callable[[int], Value]


def compress(lanes: Plain, state_word: Load, message_word: Load) -> list[Value]:
    """The eight words of the result, feed-forward included."""
    k = lanes.k
    schedule = Schedule(lanes, {t: partial(message_word, t) for t in range(16)})
    e, f, g, h, a, b, c, d = map(state_word, (4, 5, 6, 7, 0, 1, 2, 3))
    hkw = lanes.add_k(lanes.add(h, schedule.word(0)), 0)
    rounds = Rounds(lanes, 0, State(a, b, c, d, e, f, g, hkw))

    def one_round(t: int) -> None:
        rounds.step(lanes.add_k(lanes.add(rounds.g, schedule.word(t + 1)), t + 1))

    for t in range(ROUNDS - 1):
        k.interleave(partial(one_round, t), partial(schedule.spread, t))
    return rounds.last_round(state_word)


def block(style: type[Plain]) -> Routine:
    k = Routine(f"spx_sha256_block_{style.name}_x4", 3, Search())
    out, state, message = k.args
    lanes = style(k)
    result = compress(lanes, lambda i: k(isa.LDR_Q, state, 16 * i),
                      lambda t: k(isa.LDR_Q, message, 16 * t))
    for i in (7, 3, 6, 2, 5, 1, 4, 0):
        k.emit(isa.STR_Q, result[i], out, 16 * i)
    lanes.finish()
    return k


def hybrid() -> Routine:
    """Lanes 0 to 3 in NEON and lane 4 in general registers; a row is 20 bytes."""
    k = Routine("spx_sha256_block_hybrid_x5", 3, Search())
    out, state, message = k.args
    lanes, scalar = Plain(k), Scalar(k, SHA256)
    out_slot, state_slot = k.spill(out), k.spill(state)
    # An unaligned ldr of a q register reaches 255 bytes either way.
    message = k(isa.ADD_IMM, message, 64)

    def vector_lanes() -> list[Value]:
        return compress(lanes, lambda i: k(isa.LDR_Q, state, 20 * i),
                        lambda t: k(isa.LDR_Q, message, 20 * t - 64))

    def scalar_lane() -> list[Value]:
        words = scalar.start([k(isa.LDR_W, state, 20 * i + 16) for i in range(8)])
        w = [k(isa.LDR_W, message, 20 * t + 16 - 64) for t in range(16)]
        words = scalar.rounds(words, w, k.table("sha256_k", 4, SHA256.k), ROUNDS, ROUNDS - 16)
        before = k.reload(state_slot)
        return [scalar.add(words[i], k(isa.LDR_W, before, 20 * i + 16)) for i in range(8)]

    vectors, words = k.interleave(vector_lanes, scalar_lane)
    out = k.reload(out_slot)
    for i in (7, 3, 6, 2, 5, 1, 4, 0):
        k.emit(isa.STR_Q, vectors[i], out, 20 * i)
        k.emit(isa.STR_W, words[i], out, 20 * i + 16)
    lanes.finish()
    return k


def family(style: type[Plain]) -> list[Routine]:
    return [block(style), *(chain(style, n) for n in (16, 24, 32))]


SOURCES = [
    Source("sha256x4-neon-core.S", "SHA-256 on four NEON lanes, ordered for the Cortex-A72.",
           partial(family, Tuned)),
    Source("sphincsplus/arch/arm64/sha256-plain.S", "SHA-256 on four NEON lanes, by shifts alone.",
           partial(family, Plain)),
    Source("sphincsplus/arch/arm64/sha256-hybrid.S",
           "SHA-256 on four NEON lanes and one scalar lane.",
           lambda: [hybrid()]),
]
