# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 on four NEON lanes, with fewer results than the direct way takes.

The Cortex-A72 makes three 64-bit results a cycle, and the Cortex-A53's NEON unit makes two.
"""

from collections.abc import Callable

import isa
from ir import Routine, Value
from sha2 import SHA256, Amounts
from sha2_lanes import Lanes

ROUNDS = len(SHA256.k)


class Tuned(Lanes):
    """It uses the multiplier and narrowing shifts as well."""

    # No schedule is left to overlap with these, so they wait on latency.
    quick_rounds = range(60, 63)

    def __init__(self, k: Routine, scalars: int = 0) -> None:
        super().__init__(k, SHA256, scalars)
        self.ones = k(isa.MOVI_4S, 1, 0)
        self.factors = [1 << 32 - amounts[0] for amounts in (SHA256.sum0, SHA256.sum1)]
        self.multipliers = self.vector(*self.factors, 0, 0)
        self.packed: dict[int, Value] = {}

    def begin(self) -> None:
        self.packed = {}

    def ror(self, x: Value, n: int) -> Value:
        """On the Cortex-A72, sri is two micro-ops and usra is one."""
        return self.k(isa.USRA_4S, self.k(isa.SHL_4S, x, 32 - n), x, n)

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
