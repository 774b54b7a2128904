# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak-f[1600] on one lane, unrolled and ordered for the Cortex-A72.

That core runs two plain instructions a cycle but only one with a shifted
operand. So chi absorbs just enough of rho's rotations to fill the third pipe.
"""

from collections.abc import Sequence
from functools import cache

import isa
from ir import Routine, Search, Source, Value
from isa import Op
from keccak import RC, WORDS
from keccak_scalar import BIC, EON, EOR, ORN, ZERO, Owing, Scalar

EOR_IMM = Op("eor {d:x}, {a:x}, #{i}")

# The words of each row that enter chi still owing their rotation. Folding more
# lengthens the chains of results in chi, which loses as much as it saves.
FOLDED = {1, 3, 4}
RATE_WORDS = 17
DIGEST_WORDS = 4
# The cautious fit feels an order for longer than the default window and tail.
SEARCH = Search(window=80, tail=32, heat=0.04, trials=1500, passes=3)


class PartlyLazy(Scalar):
    """Each folded word saves a rotation, and makes two instructions shifted ones."""

    def chi(self, row: Sequence[Owing], y: int) -> list[Owing]:
        b = [word if x in FOLDED else Owing(self.settle(word)) for x, word in enumerate(row)]

        @cache
        def result(x: int) -> Owing:
            negated, plain = b[(x + 1) % 5], b[(x + 2) % 5]
            # Where b[x + 2] is 1, chi leaves b[x + 1] as it is; elsewhere that word
            # does not matter. So its result, which owes nothing, can stand in for it.
            if negated.owed:
                negated = result((x + 1) % 5)
            if plain.owed:
                return self.combine(EON, self.combine(ORN, negated, plain), b[x])
            return self.combine(EOR, self.combine(BIC, plain, negated), b[x])

        return [result(x) for x in range(5)]


@cache
def logical_immediates() -> frozenset[int]:
    """A run of ones, rotated within an element that is repeated to 64 bits."""
    repeated = [((1 << ones) - 1) * ((1 << 64) - 1) // ((1 << size) - 1)
                for size in (2, 4, 8, 16, 32, 64) for ones in range(1, size)]
    return frozenset((mask << n | mask >> 64 - n) % (1 << 64)
                     for mask in repeated for n in range(64))


def iota(k: Routine, word: Value, table: Value, index: int) -> Value:
    """No register is free to keep the table's address, so a load is the last resort."""
    constant, masks = RC[index], logical_immediates()
    if constant in masks:
        return k(EOR_IMM, word, hex(constant))
    if halves := sorted(mask for mask in masks if mask ^ constant in masks):
        return k(EOR_IMM, k(EOR_IMM, word, hex(halves[0])), hex(halves[0] ^ constant))
    if constant < 1 << 16:
        return k(isa.EOR_X, word, k(isa.MOV_IMM, hex(constant)))
    return k(isa.EOR_X, word, k(isa.LDR_X, table, 8 * index))


def permutation(kind: str, words_in: int, words_out: int) -> Routine:
    """Whatever does not lead to the first `words_out` words is dropped as unused."""
    k = Routine(f"spx_keccak_{kind}_scalar_x1", 2, SEARCH)
    steps = PartlyLazy(k)
    out, source = k.args
    table = k.table("keccak_rc", 8, RC)
    loaded = [word for i in range(0, words_in - 1, 2) for word in k.emit(isa.LDP_X, source, 8 * i)]
    loaded.append(k(isa.LDR_X, source, 8 * (words_in - 1)))
    state = [Owing(word) for word in loaded] + [ZERO] * (WORDS - words_in)
    for index in range(len(RC)):
        state = steps.round(state)
        state[0] = Owing(iota(k, state[0].value, table, index))
    for i in range(0, words_out - 1, 2):
        k.emit(isa.STP_X, state[i].value, state[i + 1].value, out, 8 * i)
    if words_out % 2:
        k.emit(isa.STR_X, state[words_out - 1].value, out, 8 * (words_out - 1))
    return k


SOURCES = [
    Source("keccak-arm64.S", "Keccak-f[1600] in general registers, for the Cortex-A72.",
           lambda: [permutation("f1600", WORDS, WORDS),
                    permutation("short", RATE_WORDS, DIGEST_WORDS)]),
]
