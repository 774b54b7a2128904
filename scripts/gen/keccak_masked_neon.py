# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak-f[1600] with both Boolean shares of a word in one vector, after Banegas and Caullery.

Share s is in lane s, so the linear steps are those of two unmasked lanes. Only chi
moves a share to the other lane. Such a value would unmask its word by overwriting it,
so two registers are set aside for them: each write to those is tied to the one before.
The module leaves this routine out, and docs/side-channels.md says why.
"""

from collections.abc import Sequence

import isa
from ir import Routine, Search, Source, Value
from isa import Bank, Op
from keccak import PI, RHO, WORDS
from keccak_family import UNROLL, constants
from keccak_masked import GUARD, SHARES
from keccak_vector import NEON, Vector
from regalloc import Placed, PlacedBlock, SelfPlacing, place_freely

# The view D names a lane, where d is the low half as a register.
LOAD_FIRST = Op("ldr {d:d}, [{p:x}, #{i}]")
LOAD_SECOND = Op("ld1 {{{t:D}}}[1], [{p:x}]")
LOAD_BOTH = Op("ld1r {{{d:2d}}}, [{p:x}]")
NEXT_FIRST = Op("ldr {d:d}, [{t:x}], #8")
STORE_FIRST = Op("str {a:d}, [{p:x}, #{i}]")
STORE_SECOND = Op("st1 {{{a:D}}}[1], [{p:x}]")
SWAP_OVER = Op("ext {t:16b}, {a:16b}, {a:16b}, #8")
FIRST_OVER = Op("dup {t:2d}, {a:D}[0]")
AND_INTO = Op("and {t:16b}, {t:16b}, {a:16b}")
EOR_INTO = Op("eor {t:16b}, {t:16b}, {a:16b}")


class Wiping(SelfPlacing):
    """Leaves no share in a register. Restoring a callee-saved one clears its other half."""

    def place(self) -> list[PlacedBlock]:
        blocks = place_freely(self)
        blocks[-1].code += [Placed(isa.MOVI_4S, {"d": n}, {"i": 0, "j": 0})
                            for n in self.target.scratch[Bank.V]]
        return blocks


class Rounds(Vector):
    """`guard` and `crossed` are the registers set aside. They change roles after each row."""

    def __init__(self, k: Routine, guard: Value, crossed: Value) -> None:
        super().__init__(k, NEON, rax1=True)
        self.guard = guard
        self.crossed = crossed

    def gate(self, target: Value, p: Value, q: Value, add: Op = isa.EOR_V) -> Value:
        """target ^ (~p & q): lane s adds ~p[s] & q[s], and then p[s] & q[1 - s]."""
        k = self.k
        self.crossed = k(AND_INTO, k(SWAP_OVER, self.crossed, q), p)
        return k(add, k(add, target, k(isa.BIC_V, q, p)), self.crossed)

    def chi(self, row: Sequence[Value], y: int) -> list[Value]:
        """The circuit of keccak_masked.py, which keeps the masks uniform."""
        a, b, c, d, e = row
        r = self.gate(self.guard, e, a, EOR_INTO)
        a = self.gate(a, b, c)
        c = self.gate(c, d, e)
        e = self.gate(e, a, b)
        b = self.gate(b, c, d)
        d = self.k(isa.EOR_V, d, r)
        self.guard, self.crossed = self.k(FIRST_OVER, self.crossed, r), r
        return [a, b, c, d, e]

    def round(self, a: Sequence[Value]) -> list[Value]:
        """Row by row, so that the next row's rotations are near enough to fill chi's waits."""
        c = [self.parity(a[x::5]) for x in range(5)]
        d = {x: self.effect(c[x - 1], c[(x + 1) % 5]) for x in (0, 2, 4, 1, 3)}
        return [word for y in range(5) for word in
                self.chi([self.mix(a[i], d[i % 5], RHO[i]) for i in PI[5 * y:5 * y + 5]], y)]


def permutation() -> Routine:
    k = Wiping("spx_keccak_f1600_masked_neon", 1, Search("a53,a72"), {Bank.V: 1})
    k.typed = False
    (state,) = k.args

    def address(word: int) -> Value:
        return k(isa.ADD_IMM, state, 8 * word)

    def body(variables: list[Value]) -> tuple[list[Value], Value]:
        table, guard, crossed, *words = variables
        steps = Rounds(k, guard, crossed)
        for _ in range(UNROLL):
            words = steps.round(words)
            constant, table = k.emit(NEXT_FIRST, table)
            words[0] = k(isa.EOR_V, words[0], constant)
        return [table, steps.guard, steps.crossed, *words], k(isa.LDR_X, table, 0)

    words = [k(LOAD_SECOND, k(LOAD_FIRST, state, 8 * (SHARES[0] + i)), address(SHARES[1] + i))
             for i in range(WORDS)]
    _, guard, _, *words = k.loop(
        [constants(k), k(LOAD_BOTH, address(GUARD)), k(isa.MOVI_4S, 0, 0), *words], body)
    for i, word in enumerate(words):
        k.emit(STORE_FIRST, word, state, 8 * (SHARES[0] + i))
        k.emit(STORE_SECOND, word, address(SHARES[1] + i))
    k.emit(STORE_FIRST, guard, state, 8 * GUARD)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/keccak-masked-neon.S",
           "Keccak-f[1600] with two Boolean shares in each vector. Not part of the module.",
           lambda: [permutation()]),
]
