# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak's steps in vector registers, two lanes at once."""

from collections.abc import Sequence
from itertools import cycle

import isa
from ir import Routine, Value
from isa import Op
from keccak import Steps

EOR3 = Op("eor3 {d:16b}, {a:16b}, {b:16b}, {c:16b}")
RAX1 = Op("rax1 {d:2d}, {a:2d}, {b:2d}")
XAR = Op("xar {d:2d}, {a:2d}, {b:2d}, #{i}")
BCAX = Op("bcax {d:16b}, {a:16b}, {b:16b}, {c:16b}")

# Whether successive operations use a SHA-3 instruction or its plain NEON equivalent.
# The mix is for cores that run those instructions on only one of their vector pipes.
NEON, SHA3, MIXED = (False,), (True,), (True, False)


class Vector(Steps[Value]):
    def __init__(self, k: Routine, pattern: Sequence[bool], rax1: bool) -> None:
        """`rax1` allows that instruction, which takes a Cortex-A510 eight cycles.

        Without it, xar with a register of zeros does the rotation.
        """
        super().__init__(k)
        self.zero = None if rax1 else k(isa.MOVI_4S, 0, 0)
        self.use_sha3 = cycle(pattern)

    def rol(self, word: Value, amount: int) -> Value:
        """More pipes can add than can shift."""
        k = self.k
        high = k(isa.ADD_2D, word, word) if amount == 1 else k(isa.SHL_2D, word, amount)
        return k(isa.SRI_2D, high, word, 64 - amount)

    def xor3(self, a: Value, b: Value, c: Value) -> Value:
        if next(self.use_sha3):
            return self.k(EOR3, a, b, c)
        return self.k(isa.EOR_V, self.k(isa.EOR_V, a, b), c)

    def parity(self, column: Sequence[Value]) -> Value:
        return self.xor3(self.xor3(*column[:3]), *column[3:])

    def effect(self, left: Value, right: Value) -> Value:
        if self.zero:
            return self.k(isa.EOR_V, left, self.k(XAR, right, self.zero, 63))
        if next(self.use_sha3):
            return self.k(RAX1, left, right)
        return self.k(isa.EOR_V, left, self.rol(right, 1))

    def mix(self, word: Value, effect: Value, offset: int) -> Value:
        if offset and next(self.use_sha3):
            return self.k(XAR, word, effect, 64 - offset)
        total = self.k(isa.EOR_V, word, effect)
        return self.rol(total, offset) if offset else total

    def chi(self, row: Sequence[Value], y: int) -> list[Value]:
        def word(own: Value, negated: Value, plain: Value) -> Value:
            if next(self.use_sha3):
                return self.k(BCAX, own, plain, negated)
            return self.k(isa.EOR_V, own, self.k(isa.BIC_V, plain, negated))

        return [word(row[x], row[(x + 1) % 5], row[(x + 2) % 5]) for x in range(5)]
