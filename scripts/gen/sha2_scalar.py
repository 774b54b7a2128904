# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 and SHA-512 on one lane, in general registers."""

from dataclasses import dataclass
from functools import partial

import isa
from ir import Routine, Search, Source, Value
from isa import Op
from sha2 import SHA256, SHA512, Amounts, Sha2
from sha2_lanes import Lanes, Load


@dataclass(frozen=True)
class Width:
    add: Op
    and_: Op
    eor: Op
    ror: Op
    slow_ror: Op
    eor_ror: Op
    eor_lsr: Op
    ldr: Op
    str_: Op
    stp: Op


WIDTHS = {
    4: Width(isa.ADD_W, isa.AND_W, isa.EOR_W, isa.ROR_W, isa.ORR_ROR_W, isa.EOR_ROR_W,
             isa.EOR_LSR_W, isa.LDR_W, isa.STR_W, isa.STP_W),
    8: Width(isa.ADD_X, isa.AND_X, isa.EOR_X, isa.ROR_X, isa.ORR_ROR_X, isa.EOR_ROR_X,
             isa.EOR_LSR_X, isa.LDR_X, isa.STR_X, isa.STP_X),
}


class Scalar:
    """The rounds. A state is a to h, then b ^ c, which Maj shares with the round before."""

    def __init__(self, k: Routine, sha: Sha2) -> None:
        self.k = k
        self.sha = sha
        self.ops = WIDTHS[sha.word_bytes]

    def add(self, first: Value, *others: Value) -> Value:
        for other in others:
            first = self.k(self.ops.add, first, other)
        return first

    def load(self, pointer: Value, i: int) -> Value:
        """A load of two words is no faster on the Cortex-A72, and is slower on the Cortex-A53."""
        return self.k(self.ops.ldr, pointer, i * self.sha.word_bytes)

    def load_all(self, pointer: Value, count: int) -> list[Value]:
        return [self.load(pointer, i) for i in range(count)]

    def big_sigma(self, x: Value, amounts: Amounts) -> Value:
        k, ops = self.k, self.ops
        first, second, third = amounts
        pair = k(ops.eor_ror, x, x, third - second)
        return k(ops.eor_ror, k(ops.ror, x, first), pair, second)

    def add_sum0(self, total: Value, a: Value) -> Value:
        return self.add(total, self.big_sigma(a, self.sha.sum0))

    def add_sum1(self, total: Value, e: Value) -> Value:
        return self.add(total, self.big_sigma(e, self.sha.sum1))

    def small_sigma(self, x: Value, amounts: Amounts) -> Value:
        """The choice of rotation evens the load of the Cortex-A72's three pipes."""
        k, ops = self.k, self.ops
        first, second, shift = amounts
        ror = ops.slow_ror if amounts == self.sha.sigma0 else ops.ror
        return k(ops.eor_lsr, k(ops.eor_ror, k(ror, x, first), x, second), x, shift)

    def start(self, words: list[Value]) -> list[Value]:
        return [*words, self.k(self.ops.eor, words[1], words[2])]

    def round(self, state: list[Value], *addends: Value) -> list[Value]:
        """The `addends` are K and W, or their sum."""
        k, ops = self.k, self.ops
        a, b, c, d, e, f, g, h, b_c = state
        t1 = self.add(h, *addends)
        t1 = self.add(t1, k(ops.eor, k(ops.and_, k(ops.eor, f, g), e), g))
        t1 = self.add_sum1(t1, e)
        new_e = self.add(d, t1)
        a_b = k(ops.eor, a, b)
        t1 = self.add(t1, k(ops.eor, k(ops.and_, a_b, b_c), b))
        return [self.add_sum0(t1, a), a, b, c, new_e, e, f, g, a_b]

    def expand(self, w: list[Value]) -> Value:
        """The schedule word after `w`."""
        total = self.add(w[-16], self.small_sigma(w[-15], self.sha.sigma0))
        total = self.add(total, w[-7])
        return self.add(total, self.small_sigma(w[-2], self.sha.sigma1))

    def rounds(self, state: list[Value], w: list[Value], constant: Load, count: int,
               expansions: int) -> list[Value]:
        """Run `count` rounds; the first `expansions` of them each append a word to `w`."""
        for t in range(count):
            state = self.round(state, constant(t), w[t])
            if t < expansions:
                w.append(self.expand(w))
        return state


class Beside(Scalar):
    """One of the lanes that follow a vector's in memory. It shares their table of constants."""

    def __init__(self, lanes: Lanes, number: int) -> None:
        super().__init__(lanes.k, lanes.sha)
        self.lanes = lanes
        self.offset = 16 + number * lanes.sha.word_bytes

    def load(self, pointer: Value, i: int) -> Value:
        return self.k(self.ops.ldr, pointer, self.lanes.stride * i + self.offset)

    def store(self, word: Value, pointer: Value, i: int) -> None:
        self.k.emit(self.ops.str_, word, pointer, self.lanes.stride * i + self.offset)

    def constant(self, n: int) -> Value:
        words = [word for row in self.lanes.rows for word in row]
        offset = (self.sha.word_bytes * words.index(n) if n in words else
                  self.lanes.offset(*[n] * self.lanes.count))
        return self.k(self.ops.ldr, self.lanes.base, offset)

    def round_constant(self, t: int) -> Value:
        return self.constant(self.sha.k[t])


def block(sha: Sha2) -> Routine:
    """A loop of 16 rounds that expand the schedule, then the last 16 rounds."""
    k = Routine(f"spx_{sha.name}_block_scalar_x1", 3, Search("a72,a53", trials=1000, passes=8))
    scalar = Scalar(k, sha)
    out, state_in, message = k.args
    out_slot, state_slot = k.spill(out), k.spill(state_in)

    def sixteen(variables: list[Value]) -> tuple[list[Value], Value]:
        counter, constants, *rest = variables
        w = rest[9:]
        state = scalar.rounds(rest[:9], w, partial(scalar.load, constants), 16, 16)
        constants = k(isa.ADD_IMM, constants, 16 * sha.word_bytes)
        left = k(isa.SUB_IMM, k.reload(counter), 1)
        return [k.spill(left, over=counter), constants, *state, *w[16:]], left

    counter = k.spill(k(isa.MOV_IMM, len(sha.k) // 16 - 1))
    constants = k.table(f"{sha.name}_k", sha.word_bytes, sha.k)
    state = scalar.start(scalar.load_all(state_in, 8))
    words = scalar.load_all(message, 16)
    _, constants, *rest = k.loop([counter, constants, *state, *words], sixteen)
    state = scalar.rounds(rest[:9], rest[9:], partial(scalar.load, constants), 16, 0)

    before = scalar.load_all(k.reload(state_slot), 8)
    out = k.reload(out_slot)
    for i in (2, 6, 4, 0):
        sums = [scalar.add(before[j], state[j]) for j in (i, i + 1)]
        k.emit(scalar.ops.stp, *sums, out, i * sha.word_bytes)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/sha256-scalar.S", "SHA-256 in general registers.",
           lambda: [block(SHA256)]),
    Source("sphincsplus/arch/arm64/sha512-scalar.S", "SHA-512 in general registers.",
           lambda: [block(SHA512)]),
]
