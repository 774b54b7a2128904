# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak-p[800, 12] for SPHINCS-256, in four NEON lanes.

The rounds are unrolled. The first skips the words that are zero, and the last computes
only the eight that are kept.
"""

from collections.abc import Sequence
from functools import reduce

import isa
from ir import Routine, Search, Source, Value
from isa import Bank
from keccak import RC, WORDS, Steps
from nodes import load_words, rol, store_words

CONSTANTS = [constant % 2**32 for constant in RC[10:22]]

# None is a word of zeros.
Word = Value | None


class Narrow(Steps[Word]):
    def xor(self, a: Word, b: Word) -> Word:
        return self.k(isa.EOR_V, a, b) if a and b else a or b

    def parity(self, column: Sequence[Word]) -> Word:
        return reduce(self.xor, column)

    def effect(self, left: Word, right: Word) -> Word:
        return self.xor(left, self.mix(right, None, 1))

    def mix(self, word: Word, effect: Word, offset: int) -> Word:
        total = self.xor(word, effect)
        return rol(self.k, total, offset % 32) if total and offset % 32 else total

    def chi(self, row: Sequence[Word], y: int) -> list[Word]:
        b = known(row)
        return [self.xor(b[x], self.k(isa.BIC_V, b[(x + 2) % 5], b[(x + 1) % 5]))
                for x in range(5)]


def known(words: Sequence[Word]) -> list[Value]:
    """Every column starts with a word of the input, so theta leaves no zeros."""
    return [word for word in words if word]


def node_hash(width: int) -> Routine:
    k = Routine(f"spx_keccak800_{'fh'[width - 1]}_neon_x4", 3, Search(), {Bank.V: 1})
    steps = Narrow(k)
    table = k.table("keccak800_rc", 4, [constant for constant in CONSTANTS for _ in range(4)])
    state: list[Word] = [word for node in range(width) for word in load_words(k, width, node)]
    state += [None] * (WORDS - len(state))
    for number in range(len(CONSTANTS)):
        state = steps.round(state)
        state[0] = steps.xor(state[0], k(isa.LDR_Q, table, 16 * number))
    store_words(k, known(state[:8]))
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/keccak800-neon.S", "Keccak-p[800, 12] for SPHINCS-256.",
           lambda: [node_hash(1), node_hash(2)]),
]
