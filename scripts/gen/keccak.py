# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The round of Keccak-f[1600] (FIPS 202, 3.2 and 3.3), whatever instructions run it.

A state is a list of 25 words, word (x, y) at index x + 5y. FIPS 202 calls
these lanes; here a lane is one of several states that are hashed at once.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from ir import Routine

ROUNDS = 24
WORDS = 25

Word = TypeVar("Word")


def rho_offsets() -> list[int]:
    """Algorithm 2."""
    offsets = [0] * WORDS
    x, y = 1, 0
    for t in range(24):
        offsets[x + 5 * y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def round_constants() -> list[int]:
    """Algorithms 5 and 6."""
    constants = [0] * ROUNDS
    register = 1
    for t in range(7 * ROUNDS):
        constants[t // 7] |= (register & 1) << (2 ** (t % 7) - 1)
        register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return constants


RHO = rho_offsets()
RC = round_constants()
# Algorithm 3: the word that pi brings to each place.
PI = [(x + 3 * y) % 5 + 5 * x for y in range(5) for x in range(5)]


class Steps(ABC, Generic[Word]):
    """The operations that a round is made of. A subclass chooses their instructions."""

    def __init__(self, k: Routine) -> None:
        self.k = k

    @abstractmethod
    def parity(self, column: Sequence[Word]) -> Word:
        """The exclusive or of five words."""

    @abstractmethod
    def effect(self, left: Word, right: Word) -> Word:
        """left ^ rol(right, 1)."""

    @abstractmethod
    def mix(self, word: Word, effect: Word, offset: int) -> Word:
        """rol(word ^ effect, offset)."""

    @abstractmethod
    def chi(self, row: Sequence[Word], y: int) -> list[Word]:
        """row[x] ^ (~row[x + 1] & row[x + 2]) for each x."""

    def round(self, a: Sequence[Word]) -> list[Word]:
        """Theta, rho, pi and chi. Iota is left to the caller, who has the constant."""
        c = self.k.interleave(*(partial(self.parity, a[x::5]) for x in range(5)))
        # In this order each effect after the first frees a parity's register.
        d = {x: self.effect(c[x - 1], c[(x + 1) % 5]) for x in (0, 2, 4, 1, 3)}
        b = [self.mix(a[i], d[i % 5], RHO[i]) for i in PI]
        return [word for y in range(5) for word in self.chi(b[5 * y:5 * y + 5], y)]
