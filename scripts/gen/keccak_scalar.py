# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak's steps in general registers, where rotations can wait.

A logical instruction rotates its second operand for free, so a word may sit
in its register with a rotation still owed. The idea is Becker and
Kannwischer's ("lazy rotation").
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import isa
from ir import Value
from isa import Op
from keccak import Steps

# Each operation in its plain form, and with the second operand rotated.
Forms = tuple[Op, Op]
EOR = isa.EOR_X, isa.EOR_ROR_X
BIC = isa.BIC_X, isa.BIC_ROR_X
EON = Op("eon {d:x}, {a:x}, {b:x}"), Op("eon {d:x}, {a:x}, {b:x}, ror #{i}")
ORN = Op("orn {d:x}, {a:x}, {b:x}"), Op("orn {d:x}, {a:x}, {b:x}, ror #{i}")


@dataclass(frozen=True)
class Owing:
    """The word rol(value, owed)."""

    value: Value
    owed: int = 0

    def rol(self, amount: int) -> "Owing":
        return Owing(self.value, (self.owed + amount) % 64)


# A word that is known to be zero, and so takes no register and no instruction.
ZERO = Owing(Value(isa.Bank.X))


class Scalar(Steps[Owing]):
    """Theta and rho with no rotation instruction."""

    def combine(self, forms: Forms, first: Owing, second: Owing) -> Owing:
        """The result owes what `first` owes."""
        if amount := (first.owed - second.owed) % 64:
            return Owing(self.k(forms[1], first.value, second.value, amount), first.owed)
        return Owing(self.k(forms[0], first.value, second.value), first.owed)

    def xor(self, first: Owing, second: Owing) -> Owing:
        if ZERO in (first, second):
            return second if first is ZERO else first
        return self.combine(EOR, first, second)

    def settle(self, word: Owing, owed: int = 0) -> Value:
        """Rotate a word's register until it owes `owed`."""
        amount = (owed - word.owed) % 64
        return self.k(isa.ROR_X, word.value, amount) if amount else word.value

    def parity(self, column: Sequence[Owing]) -> Owing:
        return reduce(self.xor, column)

    def effect(self, left: Owing, right: Owing) -> Owing:
        return self.xor(left, right.rol(1))

    def mix(self, word: Owing, effect: Owing, offset: int) -> Owing:
        # Word (0, 0), which rho and pi leave alone, never comes to owe anything.
        return self.xor(effect, word).rol(offset) if offset else self.xor(word, effect)


class Lazy(Scalar):
    """No rotation instruction at all: 100 instructions a round, nearly all shifted.

    What each word owes derives, through a few rounds, from word (0, 0). So the
    debts stop changing, and the round can be a loop's body.
    """

    def chi(self, row: Sequence[Owing], y: int) -> list[Owing]:
        def word(x: int) -> Owing:
            term = self.combine(BIC, row[(x + 2) % 5], row[(x + 1) % 5])
            # In-order cores forward a fresh result sooner to the unshifted operand.
            return self.xor(term, row[x]) if x or y else self.xor(row[x], term)

        return [word(x) for x in range(5)]
