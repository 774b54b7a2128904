# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak-f[1600] on two Boolean shares, as sphincsplus/hash/keccak-masked-generic.c defines it.

Fifty words do not fit the registers. So a round reads each share once for theta's
effects, which it keeps, and then makes one row of both shares at a time. Rounds go
from the state to its scratch words and back. No instruction moves two shares.
"""

from collections.abc import Sequence

import isa
from ir import Routine, Search, Source, Value
from isa import Op
from keccak import PI, RHO, WORDS
from keccak_family import NEXT_X, constants
from keccak_scalar import BIC, ORN, ZERO, Owing, Scalar
from transitions import Masked

AND = isa.AND_X, Op("and {d:x}, {a:x}, {b:x}, ror #{i}")

# struct spx_masked_keccak, in words. Pairs reach all of it only from its middle.
SHARES = 0, WORDS
GUARD = 2 * WORDS
SCRATCH = GUARD + 1, GUARD + 1 + WORDS
MIDDLE = 32
# The words of each row that enter chi still owing their rotation. No gate multiplies two.
FOLDED = {0, 2, 3}

Shares = list[Owing]


def offset(word: int) -> int:
    return 8 * (word - MIDDLE)


class Rounds(Scalar):
    def __init__(self, k: Routine, state: Value) -> None:
        super().__init__(k)
        self.state = state
        # Words of memory that are also in registers, until their next load.
        self.at_hand: dict[int, Owing] = {}

    def load(self, word: int) -> Owing:
        return self.at_hand.pop(word, None) or Owing(self.k(isa.LDR_X, self.state, offset(word)))

    def store(self, word: int, value: Owing) -> None:
        self.k.emit(isa.STR_X, self.settle(value), self.state, offset(word))

    def load_row(self, first: int) -> list[Owing]:
        if first not in self.at_hand:
            for word in (first, first + 2):
                pair = self.k.emit(isa.LDP_X, self.state, offset(word))
                self.at_hand.update(enumerate(map(Owing, pair), word))
        return [self.load(first + x) for x in range(5)]

    def effects(self, share: int) -> dict[int, Owing]:
        """The diagonal stays at hand, since pi makes it the first row."""
        c = [ZERO] * 5
        for y in (4, 0, 1, 2, 3):
            row = self.load_row(share + 5 * y)
            self.at_hand[share + 6 * y] = row[y]
            c = [*map(self.xor, c, row)]
        return {x: self.effect(c[x - 1], c[(x + 1) % 5]) for x in (0, 2, 4, 1, 3)}

    def mixed_row(self, share: int, d: dict[int, Owing], y: int) -> list[Owing]:
        row = [self.mix(self.load(share + i), d[i % 5], RHO[i]) for i in PI[5 * y:5 * y + 5]]
        return [word if x in FOLDED else Owing(self.settle(word)) for x, word in enumerate(row)]

    def product(self, p: Owing, q: Owing, negate: bool) -> Owing:
        """p & q, or ~p & q. The latter may come inverted, since they are added in twos."""
        if q.owed:
            return self.combine(ORN if negate else AND, p, q)
        return self.combine(BIC if negate else AND, q, p)

    def gate(self, target: Shares, p: Shares, q: Shares) -> Shares:
        """target ^ (~p & q). Each product joins the target alone: two would unmask q."""
        for turn in (0, 1):
            target = [self.xor(self.product(p[s], q[s ^ turn], s == 0), target[s]) for s in (0, 1)]
        return target

    def chi(self, row: Sequence[Owing], y: int) -> list[Owing]:
        """The row is share 0, share 1 and then the guard, and so is the result."""
        a, b, c, d, e = ([row[x], row[5 + x]] for x in range(5))
        r = self.gate([row[10], row[10]], e, a)
        a = self.gate(a, b, c)
        c = self.gate(c, d, e)
        e = self.gate(e, a, b)
        b = self.gate(b, c, d)
        d = [self.xor(r[s], d[s]) for s in (0, 1)]
        return [*(word[s] for s in (0, 1) for word in (a, b, c, d, e)), r[0]]

    def one(self, source: Sequence[int], to: Sequence[int], guard: Owing,
            table: Value) -> tuple[Owing, Value]:
        """Return the next guard, and the address of the next round's constant."""
        d = [self.effects(share) for share in source]
        for y in range(5):
            *row, guard = self.chi([*self.mixed_row(source[0], d[0], y),
                                    *self.mixed_row(source[1], d[1], y), guard], y)
            if y == 0:
                constant, table = self.k.emit(NEXT_X, table)
                row[0] = self.xor(row[0], Owing(constant))
            words = dict(zip((share + 5 * y + x for share in to for x in range(5)), row,
                             strict=True))
            for word, value in words.items():
                self.store(word, value)
        self.at_hand = words
        return guard, table

    def two(self, variables: list[Value]) -> tuple[list[Value], Value]:
        guard = self.load(GUARD)
        # The next guard equals this one in each bit where ten secret words are all zero.
        self.store(GUARD, Owing(self.k(isa.MOV_IMM, 0)))
        guard, table = self.one(SHARES, SCRATCH, guard, variables[0])
        guard, table = self.one(SCRATCH, SHARES, guard, table)
        self.store(GUARD, guard)
        return [table], self.k(isa.LDR_X, table, 0)


def permutation() -> Routine:
    k = Masked("spx_keccak_f1600_masked", Search(),
               pairs=[(offset(SHARES[0] + i), offset(SHARES[1] + i)) for i in range(WORDS)],
               masks=[offset(GUARD)])
    k.typed = False
    k.state = k(isa.ADD_IMM, k.args[0], 8 * MIDDLE)
    k.loop([constants(k)], Rounds(k, k.state).two)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/keccak-masked-scalar.S",
           "Keccak-f[1600] on two Boolean shares, in general registers.",
           lambda: [permutation()]),
]
