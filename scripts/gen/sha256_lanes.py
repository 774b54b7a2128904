# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The rounds and the message schedule of SHA-256 on the four lanes of a NEON register.

The A72 makes three 64-bit results a cycle, so the aim is few results. Plain is
the direct way. Tuned saves more, in ways that no hardware figure confirms yet.
"""

from collections.abc import Callable
from typing import NamedTuple

import isa
from ir import Routine, Table, Value
from sha2 import SHA256, Amounts

ROUNDS = 64
Lazy = Callable[[], Value]


class State(NamedTuple):
    """The state before a round t. Ch overwrites g, so h gets K[t] and W[t] a round early."""

    a: Value
    b: Value
    c: Value
    d: Value
    e: Value
    f: Value
    g: Value
    hkw: Value


class Plain:
    """Each rotation is a shl and a usra; each constant is loaded as a whole register."""

    name = "plain"
    quick_rounds = range(0)

    def __init__(self, k: Routine) -> None:
        self.k = k
        self.table = f"{k.name.removeprefix('spx_')}_k"
        self.base = k.address(self.table)
        self.rows: list[tuple[int, ...]] = []

    def finish(self) -> None:
        self.k.tables.append(Table(self.table, 4, tuple(n for row in self.rows for n in row)))

    def vector(self, *lanes: int) -> Value:
        if lanes not in self.rows:
            self.rows.append(lanes)
        return self.k(isa.LDR_Q, self.base, 16 * self.rows.index(lanes))

    def constant(self, n: int) -> Value:
        return self.vector(*[n % 2**32] * 4)

    def begin(self) -> None:
        """Forget the constants held in registers: call this first in each block."""

    def add(self, first: Value, *others: Value) -> Value:
        for other in others:
            first = self.k(isa.ADD_4S, first, other)
        return first

    def eor(self, x: Value, y: Value) -> Value:
        return self.k(isa.EOR_V, x, y)

    def ror(self, x: Value, n: int) -> Value:
        return self.k(isa.USRA_4S, self.k(isa.SHL_4S, x, 32 - n), x, n)

    def add_k(self, total: Value, t: int) -> Value:
        return self.add(total, self.constant(SHA256.k[t]))

    def add_big_sigma(self, total: Value, x: Value, amounts: Amounts) -> Value:
        pair = self.eor(self.ror(x, amounts[0]), self.ror(x, amounts[1]))
        return self.add(total, self.eor(pair, self.ror(x, amounts[2])))

    def rotator(self, x: Value, rotations: int) -> Callable[[int], Value]:
        """A function that rotates `x`, and that will be called `rotations` times."""
        return lambda n: self.ror(x, n)

    def small_sigma(self, x: Value, amounts: Amounts,
                    ror: Callable[[int], Value] | None = None) -> Value:
        ror = ror or self.rotator(x, 2)
        pair = self.eor(ror(amounts[0]), ror(amounts[1]))
        return self.eor(pair, self.k(isa.USHR_4S, x, amounts[2]))


class Tuned(Plain):
    """Fewer results, by using the multiplier and narrowing shifts as well."""

    name = "neon"
    # No schedule is left to overlap with these, so they wait on latency.
    quick_rounds = range(60, 63)

    def __init__(self, k: Routine) -> None:
        super().__init__(k)
        self.ones = k(isa.MOVI_4S, 1, 0)
        self.factors = [1 << 32 - amounts[0] for amounts in (SHA256.sum0, SHA256.sum1)]
        self.multipliers = self.vector(*self.factors, 0, 0)
        self.packed: dict[int, Value] = {}

    def begin(self) -> None:
        self.packed = {}

    def add_k(self, total: Value, t: int) -> Value:
        """One load serves four rounds: mla adds one lane of it to every lane."""
        first = t - t % 4
        if first not in self.packed:
            self.packed[first] = self.vector(*SHA256.k[first:first + 4])
        return self.k(isa.MLA_LANE, total, self.ones, self.packed[first], t % 4)

    def add_big_sigma(self, total: Value, x: Value, amounts: Amounts) -> Value:
        """Factor out the first rotation, and add its two halves straight to the total."""
        n = amounts[0]
        y = self.eor(self.eor(x, self.ror(x, amounts[1] - n)), self.ror(x, amounts[2] - n))
        total = self.k(isa.MLA_LANE, total, y, self.multipliers, self.factors.index(1 << 32 - n))
        return self.k(isa.USRA_4S, total, y, n)

    def rotator(self, x: Value, rotations: int) -> Callable[[int], Value]:
        """With each word doubled to 64 bits, a narrowing shift rotates it, at half the cost."""
        if rotations <= 2:
            return super().rotator(x, rotations)
        k = self.k
        low, high = k(isa.ZIP1_4S, x, x), k(isa.ZIP2_4S, x, x)
        return lambda n: k(isa.SHRN2, k(isa.SHRN, low, n), high, n)


class Rounds:
    """Consecutive rounds, with each new a made one round after its e.

    By then c has served as the next round's d, so Maj may overwrite it instead
    of the mask a ^ b. The mask is then the next round's b ^ c, and serves twice.
    """

    def __init__(self, lanes: Plain, t: int, state: State) -> None:
        self.lanes = lanes
        self.t = t
        self.a = [state.d, state.c, state.b, state.a]  # every a so far
        self.e, self.f, self.g, self.hkw = state[4:]
        self.t1: list[Value] = []  # of rounds whose a is still to be made
        self.mask: Value | None = None

    def step(self, next_hkw: Value) -> None:
        """The e of round t, then the a of the round before. `next_hkw` is made from self.g."""
        lanes, k = self.lanes, self.lanes.k
        d = self.a[len(self.t1) - 4]
        ch = k(isa.BIT_V, self.g, self.f, self.e)
        if self.t in lanes.quick_rounds:
            # One more result buys an e that is three cycles sooner.
            e = lanes.add_big_sigma(lanes.add(self.hkw, d, ch), self.e, SHA256.sum1)
            t1 = k(isa.SUB_4S, e, d)
        else:
            t1 = lanes.add_big_sigma(lanes.add(self.hkw, ch), self.e, SHA256.sum1)
            e = lanes.add(t1, d)
        self.e, self.f, self.g, self.hkw = e, self.e, self.f, next_hkw
        self.t += 1
        if self.t1:
            self.make_a()
        self.t1.append(t1)

    def make_a(self, *extra: Value) -> None:
        lanes, k = self.lanes, self.lanes.k
        c, b, a = self.a[-3:]
        if self.mask:
            maj, self.mask = k(isa.BSL_V, self.mask, a, b), None
        else:
            self.mask = lanes.eor(a, b)
            maj = k(isa.BIF_V, c, b, self.mask)
        self.a.append(lanes.add_big_sigma(lanes.add(maj, *extra, self.t1.pop()), a, SHA256.sum0))

    def finish(self, *extra: Value) -> State:
        """The state after an even number of steps, with `extra` added to a."""
        self.make_a(*extra)
        d, c, b, a = self.a[-4:]
        return State(a, b, c, d, self.e, self.f, self.g, self.hkw)

    def last_round(self, before: Callable[[int], Value]) -> list[Value]:
        """Round 63 and the feed-forward, which for a is done off the critical path."""
        self.step(self.lanes.add(self.g, before(7)))
        s = self.finish(before(0))
        return [s.a, *(self.lanes.add(s[i], before(i)) for i in range(1, 7)), s.hkw]


class Schedule:
    """The message schedule, built forwards: each word is added to the later ones that need it.

    That way both sigmas of a word are taken together and can share work.
    """

    def __init__(self, lanes: Plain, starts: dict[int, Lazy]) -> None:
        """`starts` gives the first 16 words, and any extra term of a later one."""
        self.lanes = lanes
        self.starts = dict(starts)
        self.sums: dict[int, Value] = {}

    def add(self, t: int, term: Value) -> None:
        self.sums[t] = self.lanes.add(self.sums[t], term) if t in self.sums else term

    def word(self, t: int) -> Value:
        """W[t], once the words up to t - 2 have been spread."""
        if t in self.starts:
            self.add(t, self.starts.pop(t)())
        return self.sums[t]

    def spread(self, j: int) -> None:
        lanes, x = self.lanes, self.word(j)
        sigmas = [(t, amounts) for t, amounts in ((j + 2, SHA256.sigma1), (j + 15, SHA256.sigma0))
                  if 16 <= t < ROUNDS]
        ror = lanes.rotator(x, 2 * len(sigmas))
        for t, amounts in sigmas:
            self.add(t, lanes.small_sigma(x, amounts, ror))
        for t in (j + 7, j + 16):
            if 16 <= t < ROUNDS:
                self.add(t, x)
