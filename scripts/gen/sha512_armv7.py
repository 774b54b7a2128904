# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-512 of one message on ARMv7, whose only 64-bit registers are NEON's.

One routine computes the schedule, two words at a time in q registers, and leaves K + W in a
table. The other runs the rounds in d registers.
"""

from functools import partial

import armv7
import isa
from a8_order import ordered
from ir import Routine, Source, Value
from sha2 import SHA512
from sha2_lanes import Lanes, Rounds, State

ROUNDS = len(SHA512.k)
UNROLL = 16


class Pairs(Lanes):
    def ror(self, x: Value, n: int) -> Value:
        """vsri would take as long on a q register, and no load could start beside it."""
        return self.eor(self.k(self.shl, x, 64 - n), self.k(self.ushr, x, n))


def schedule() -> Routine:
    k = Routine("spx_sha512_schedule_neon", 2, target=armv7.Q_REGISTERS)
    table, data = k.args
    data.read_only = True
    lanes = Pairs(k, SHA512, 0)
    pairs: list[Value] = []
    # Each is the high word of a pair and the low word of the next.
    between: list[Value] = []
    for i in range(ROUNDS // 2):
        if i < 8:
            pairs.append(k(armv7.REV64, k(armv7.LOAD_BYTES, k(isa.ADD_IMM, data, 16 * i))))
        else:
            between += [k(isa.EXT, pairs[j], pairs[j + 1], 8) for j in range(len(between), i - 3)]
            total = lanes.add(pairs[-8], between[-1], lanes.small_sigma(between[-5], SHA512.sigma0))
            pairs.append(lanes.add(total, lanes.small_sigma(pairs[-1], SHA512.sigma1)))
        lanes.store(lanes.add(pairs[i], lanes.vector(*SHA512.k[2 * i:2 * i + 2])), table, i)
    lanes.finish()
    k.typed = False
    return ordered(k)


def rounds() -> Routine:
    """Each round adds the next word of the table to h, so a zero must follow the last."""
    k = Routine("spx_sha512_rounds_neon", 3, target=armv7.D_REGISTERS)
    out, before, table = k.args
    lanes = Lanes(k, SHA512, 0)
    lanes.stride = 8

    def body(variables: list[Value]) -> list[Value]:
        table, *state = variables
        table.read_only = True
        some = Rounds(lanes, 0, State(*state))
        for t in range(UNROLL):
            some.step(lanes.add(some.g, lanes.load(table, t + 1)))
        return [k(isa.ADD_IMM, table, 8 * UNROLL), *some.finish()]

    *state, h = map(partial(lanes.load, before), range(8))
    state.append(lanes.add(h, lanes.load(table, 0)))
    _, *state = k.repeat(ROUNDS // UNROLL, [table, *state], body)
    state = [lanes.add(word, lanes.load(before, i)) for i, word in enumerate(state)]
    for i, word in enumerate(state):
        lanes.store(word, out, i)
    k.typed = False
    return ordered(k)


SOURCES = [
    Source("sphincsplus/arch/arm/sha512-neon.S", "SHA-512 of one message in NEON.",
           lambda: [schedule(), rounds()], armv7.NEON),
]
