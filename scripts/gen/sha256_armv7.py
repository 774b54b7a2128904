# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 on ARMv7: AArch64's descriptions, with 16 vector registers and 14 general ones."""

from functools import partial

import armv7
import isa
import sha256_fixed
import sha256_neon
from a8_order import ordered
from ir import Routine, Source, Value
from isa import Bank
from sha2 import SHA256, Amounts
from sha2_lanes import Lanes, Lazy, Schedule
from sha2_scalar import Scalar
from sha256_chain import sources
from sha256_lanes import ROUNDS
from sha256_stream import DIRECT, TableRounds, first_block


class Backwards(Schedule):
    """Each word is made whole, from the earlier ones. With few registers, that moves fewer."""

    def __init__(self, lanes: Lanes, starts: dict[int, Lazy]) -> None:
        super().__init__(lanes, starts)
        self.spread_words: dict[int, Value] = {}
        self.whole: set[int] = set()

    def word(self, t: int) -> Value:
        for j, amounts in sources(t) if t >= 16 and t not in self.whole else []:
            if x := self.spread_words.get(j):
                self.add(t, self.lanes.small_sigma(x, amounts) if amounts else x)
        self.whole.add(t)
        return super().word(t)

    def spread(self, j: int) -> None:
        self.spread_words[j] = self.word(j)


class Accumulating(Lanes):
    """A rotation is vshl and vsra. The table has each constant twice, to fill a d register."""

    def __init__(self, k: Routine) -> None:
        super().__init__(k, SHA256, 0)
        # The address of the next K, for a routine that takes them all in turn.
        self.next_k: Value | None = None

    def schedule(self, starts: dict[int, Lazy]) -> Schedule:
        return Backwards(self, starts)

    def constant(self, n: int) -> Value:
        return self.k(armv7.LOAD_TWICE, self.base, self.offset(*[n % 2**32] * 2) // 2)

    def add_k(self, total: Value, t: int) -> Value:
        if not self.next_k:
            return super().add_k(total, t)
        constant, self.next_k = self.k.emit(armv7.LOAD_NEXT, self.next_k)
        return self.add(total, constant)

    def ror(self, x: Value, n: int) -> Value:
        return self.k(isa.USRA_4S, self.k(isa.SHL_4S, x, 32 - n), x, n)

    def square(self, rows: list[Value]) -> list[Value]:
        emit = self.k.emit
        (a, b), (c, d) = (emit(armv7.TRANSPOSE_WORDS, *pair) for pair in (rows[:2], rows[2:]))
        (a, c), (b, d) = (emit(armv7.TRANSPOSE_HALVES, *pair) for pair in ((a, c), (b, d)))
        return [a, b, c, d]

    def load_big_endian(self, pointer: Value, offsets: range) -> list[Value]:
        k = self.k
        return self.square([k(isa.REV_V, k(armv7.LOAD_BYTES, k(isa.ADD_IMM, pointer, at)))
                            for at in offsets])

    def store_big_endian(self, words: list[Value], pointer: Value, offsets: range) -> None:
        k = self.k
        for row, at in zip(self.square(words), offsets, strict=True):
            k.emit(armv7.STORE_BYTES, k(isa.REV_V, row), k(isa.ADD_IMM, pointer, at))


class Shifting(Accumulating):
    """A rotation is two shifts and an exclusive or, as van der Linde has it."""

    def ror(self, x: Value, n: int) -> Value:
        return self.eor(self.k(isa.SHL_4S, x, 32 - n), self.k(isa.USHR_4S, x, n))


class Rotating(Scalar):
    """Here an addition can rotate its operand."""

    def add_sum(self, total: Value, x: Value, amounts: Amounts) -> Value:
        k, (first, second, third) = self.k, amounts
        three = k(isa.EOR_ROR_W, k(isa.EOR_ROR_W, x, x, second - first), x, third - first)
        return k(armv7.ADD_ROR, total, three, first)

    def add_sum0(self, total: Value, a: Value) -> Value:
        return self.add_sum(total, a, SHA256.sum0)

    def add_sum1(self, total: Value, e: Value) -> Value:
        return self.add_sum(total, e, SHA256.sum1)

    def feed_forward(self, out: Value, before: Value, state: list[Value]) -> None:
        for i in (7, 3, 6, 2, 5, 1, 4, 0):
            self.k.emit(isa.STR_W, self.add(self.load(before, i), state[i]), out, 4 * i)


class RotatingOnTable(Rotating, TableRounds):
    def result(self) -> list[Value]:
        """It goes straight to the state, which is the routine's first argument."""
        self.feed_forward(self.k.args[0], self.k.args[0], self.state)
        return []


def routine(name: str, args: int, spare_vectors: int = 3) -> Routine:
    return Routine(f"spx_sha256_{name}", args, headroom={Bank.V: spare_vectors, Bank.X: 1},
                   target=armv7.Q_REGISTERS)


def four_lanes(form: type[Accumulating], suffix: str) -> list[Routine]:
    def begin(name: str, args: int) -> Lanes:
        return form(routine(f"{name}_{suffix}_x4", args))

    return [of_a_quad(f"quad_first_{suffix}", form),
            *map(ordered, [*sha256_neon.routines(begin),
                           sha256_fixed.of_32_bytes(begin("fixed32", 2)),
                           sha256_fixed.padding_of_64_bytes(begin("pad64", 2))])]


def scalar_block() -> Routine:
    k = routine("block_scalar_x1", 3)
    out, before, message = k.args
    scalar = Rotating(k, SHA256)
    constant = partial(scalar.load, k.table("sha256_k", 4, SHA256.k))
    state = scalar.start(scalar.load_all(before, 8))
    w = [scalar.load(message, 0)]

    def one_round(state: list[Value], t: int) -> list[Value]:
        return scalar.round(state, w[t], constant(t))

    def next_word(t: int) -> list[Value]:
        w.append(scalar.load(message, t) if t < 16 else scalar.expand(w))
        return w

    for t in range(ROUNDS):
        state, _ = k.interleave(partial(one_round, state, t), partial(next_word, t + 1))
    scalar.feed_forward(out, before, state)
    return ordered(k)


def of_a_quad(name: str, form: type[Accumulating] | None = None) -> Routine:
    """One of four blocks. With a `form`, it also computes the schedules of all."""
    k = routine(name, 3, spare_vectors=2)
    state, data, column = k.args
    constants = k.table("sha256_k", 4, SHA256.k if form else SHA256.k[:DIRECT])
    rounds = RotatingOnTable(k, Scalar(k, SHA256).load_all(state, 8), data, column, constants)
    if form:
        lanes = form(k)
        lanes.next_k = k(isa.ADD_IMM, constants, 4 * DIRECT)
        first_block(lanes, rounds)
    else:
        for t in range(ROUNDS):
            rounds.step(t)
        rounds.result()
    k.typed = False
    return ordered(k)


SOURCES = [
    Source("sphincsplus/arch/arm/sha256-neon.S", "SHA-256 on four NEON lanes, rotating with vsra.",
           lambda: four_lanes(Accumulating, "neon"), armv7.NEON),
    Source("sphincsplus/arch/arm/sha256-shift-neon.S",
           "SHA-256 on four NEON lanes, rotating with plain shifts.",
           lambda: four_lanes(Shifting, "shift"), armv7.NEON),
    Source("sphincsplus/arch/arm/sha256-stream-scalar.S",
           "SHA-256 of one message: the rounds of a block whose schedule is in a table.",
           lambda: [of_a_quad("quad_next")], armv7.NEON),
    Source("sphincsplus/arch/arm/sha256-scalar.S", "SHA-256 in general registers.",
           lambda: [scalar_block()]),
]
