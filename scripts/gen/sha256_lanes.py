# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The rounds and the message schedule of SHA-256 on the four lanes of a NEON register.

The A72 makes three 64-bit results a cycle, so the aim is few results. Plain is
the direct way. Tuned saves more, in ways that no hardware figure confirms yet.
"""

from collections.abc import Callable
from typing import NamedTuple

import isa
from ir import Kernel, Table, Value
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

    def __init__(self, k: Kernel) -> None:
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

    def round(self, s: State, t: int, next_hkw: Value, extra: Value | None = None) -> State:
        """Round t. `next_hkw` is made from s.g; `extra` is added to the new a.

        A quick round spends one more addition to have the new e three cycles
        sooner, which pays once no schedule is left to overlap with the wait.
        """
        k, quick = self.k, t in self.quick_rounds
        total = self.add(s.hkw, s.d) if quick else s.hkw
        total = self.add(total, k(isa.BIT_V, s.g, s.f, s.e))
        t1 = self.add_big_sigma(total, s.e, SHA256.sum1)
        e = t1 if quick else self.add(t1, s.d)
        t2 = k(isa.BSL_V, self.eor(s.a, s.b), s.c, s.b)
        if quick:
            t2 = k(isa.SUB_4S, t2, s.d)
        if extra:
            t2 = self.add(t2, extra)
        a = self.add_big_sigma(self.add(t1, t2), s.a, SHA256.sum0)
        return State(a, s.a, s.b, s.c, e, s.e, s.f, next_hkw)


class Tuned(Plain):
    """Fewer results, by using the multiplier and narrowing shifts as well."""

    name = "neon"
    quick_rounds = range(60, 63)

    def __init__(self, k: Kernel) -> None:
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
