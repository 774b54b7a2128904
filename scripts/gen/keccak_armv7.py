# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak-f[1600] on ARMv7. One state takes 25 of the 32 d registers, so there is one lane.

Two words that share a q register take one instruction, so this description names its registers.
Rows 0 and 1 of each column are such a pair, and so are rows 2 and 3. Rho works on single words.
"""

import armv7
import isa
from a8_order import ordered
from armv7 import only_here
from ir import GenError, Routine, Source, Value
from isa import Bank
from keccak import PI, RC, RHO, ROUNDS, WORDS

# Each result takes the place of its register's last value.
ON_WORDS = {name: only_here(text) for name, text in {
    "eor": "veor {t:d}, {a:d}, {b:d}",
    "bic": "vbic {t:d}, {a:d}, {b:d}",
    "shl": "vshl.i64 {t:d}, {a:d}, #{i}",
    "sri": "vsri.64 {t:d}, {a:d}, #{i}",
    "ext": "vext.8 {t:d}, {a:d}, {a:d}, #{i}",
}.items()}
PAIRS = "{t:pair}{u:unsaid}, {a:pair}{c:unsaid}, "
ON_PAIRS = {name: only_here(text) for name, text in {
    "eor": "veor " + PAIRS + "{b:pair}{f:unsaid}",
    "bic": "vbic " + PAIRS + "{b:pair}{f:unsaid}",
    "shl": "vshl.i64 " + PAIRS + "#{i}",
    "sri": "vsri.64 " + PAIRS + "#{i}",
}.items()}
SWAP = only_here("vswp {t:d}, {u:d}")
LOAD = only_here("vldr {t:d}, [{p:x}, #{i}]")

HOMES = [20 + x if y == 4 else 10 * (y // 2) + 2 * x + y % 2 for y in range(5) for x in range(5)]
# The free registers: one word, and three pairs.
ODD, P, Q, R = 25, 26, 28, 30
# These words cut pi's cycles into chains. Of many choices tried, they stall the least.
ASIDE = [10, 9, 3, 22, 16]


class Registers:
    """The 32 d registers, by number. `width` is 1 for a word and 2 for a pair."""

    def __init__(self, k: Routine, values: list[Value]) -> None:
        self.k = k
        self.values = values

    def put(self, name: str, width: int, *numbers: int, amount: int | None = None) -> None:
        op = (ON_WORDS, ON_PAIRS)[width - 1][name]
        operands = [value for n in numbers for value in self.values[n:n + width]]
        self.values[numbers[0]:numbers[0] + width] = self.k.emit(
            op, *operands, *([] if amount is None else [amount]))

    def eor(self, width: int, to: int, first: int, second: int | None = None) -> None:
        self.put("eor", width, to, first, to if second is None else second)

    def rol(self, width: int, to: int, source: int, amount: int) -> None:
        """A rotation by whole bytes, or by none, runs beside the arithmetic."""
        if amount % 8:
            self.put("shl", width, to, source, amount=amount)
            self.put("sri", width, to, source, amount=64 - amount)
        else:
            self.put("ext", width, to, source, amount=-amount // 8 % 8)

    def load(self, to: int, pointer: Value, offset: int) -> None:
        self.values[to] = self.k(LOAD, self.values[to], pointer, offset)

    def add_effects(self, places: list[int], pair: int, left: int, right: int) -> None:
        """Adds a pair of effects to their columns, whose words first change places to match."""
        for low, high in ((left + 10 * half, right + 5 + 10 * half) for half in range(2)):
            a, b = places[low + 5], places[high - 5]
            self.values[a], self.values[b] = self.k.emit(SWAP, self.values[a], self.values[b])
            places[low + 5], places[high - 5] = b, a
            self.eor(2, places[low], pair)
            self.eor(2, b, pair)
        self.eor(1, places[20 + left], pair)
        self.eor(1, places[20 + right], pair + 1)

    def theta(self) -> list[int]:
        """Returns where each word is afterwards. The parities are P, P + 1, Q, Q + 1 and ODD."""
        for columns in ((2, Q, Q), (3, R, Q + 1), (4, P, ODD)), ((0, P, P), (1, R, P + 1)):
            for x, both, _ in columns:
                self.eor(2, both, HOMES[x], HOMES[10 + x])
            for _, both, parity in columns:
                self.eor(1, parity, both, both + 1)
        self.eor(2, Q, HOMES[22])
        self.eor(1, ODD, HOMES[24])
        self.eor(2, P, HOMES[20])

        places = list(HOMES)
        self.rol(2, R, Q, 1)
        self.eor(2, R, P)
        self.add_effects(places, R, 1, 2)
        self.rol(2, R, P, 1)
        self.rol(1, P, ODD, 1)
        self.eor(1, R, Q + 1)
        self.eor(1, R + 1, ODD)
        self.eor(1, P, Q)
        self.rol(1, P + 1, P, 0)
        self.add_effects(places, R, 4, 0)
        for i, width in (3, 2), (13, 2), (23, 1):
            self.eor(width, places[i], P)
        return places

    def rho_and_pi(self, places: list[int]) -> None:
        """Each word goes home as soon as that is free. Some first step aside, to start chains."""
        moves = dict(zip(PI, HOMES, strict=True))
        for i, aside in zip(ASIDE, range(ODD, 32), strict=False):
            self.rol(1, aside, places[i], 0)
            places[i] = aside
        while moves:
            ready = [i for i, to in moves.items() if all(places[j] != to for j in moves)]
            if not ready:
                raise GenError("a cycle of words is left: put one of them aside")
            for i in ready:
                self.rol(1, moves.pop(i), places[i], RHO[i])

    def chi(self, width: int, row: list[int], spare: list[int]) -> None:
        """A word is overwritten once both products that need it have been taken."""
        def product(x: int, to: int) -> None:
            self.put("bic", width, to, row[(x + 2) % 5], row[(x + 1) % 5])

        first, second, third = spare
        product(0, first)
        product(4, second)
        product(3, third)
        for x in 0, 1:
            self.eor(width, row[x], first)
            product(x + 1, first)
        for x, taken in (2, first), (3, third), (4, second):
            self.eor(width, row[x], taken)

    def round(self, constant: Value) -> None:
        self.rho_and_pi(self.theta())
        self.chi(2, HOMES[10:15], [P, Q, R])
        self.chi(1, HOMES[20:], [ODD, R, R + 1])
        self.chi(2, HOMES[:5], [P, Q, R])
        self.load(ODD, constant, 0)
        self.eor(1, HOMES[0], ODD)


def permutation() -> Routine:
    k = Routine("spx_keccak_f1600_neon_x1", 2, target=armv7.D_REGISTERS)
    out, source = k.args
    k.pinned = {Value(Bank.V): n for n in range(32)}

    def body(variables: list[Value]) -> list[Value]:
        constant, *values = variables
        constant.read_only = True
        Registers(k, values).round(constant)
        return [k(isa.ADD_IMM, constant, 8), *values]

    registers = Registers(k, list(k.pinned))
    for i in range(WORDS):
        registers.load(HOMES[i], source, 8 * i)
    _, *values = k.repeat(ROUNDS, [k.table("keccak_rc", 8, RC), *registers.values], body)
    for i in range(WORDS):
        k.emit(isa.STR_Q, values[HOMES[i]], out, 8 * i)
    return ordered(k)


SOURCES = [
    Source("sphincsplus/arch/arm/keccak-neon.S", "Keccak-f[1600] in NEON.",
           lambda: [permutation()], armv7.NEON),
]
