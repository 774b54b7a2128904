# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Bitsliced AES rounds: eight blocks in eight registers, one for each bit of a byte."""

from dataclasses import dataclass

import isa
from ir import Routine, Value
from isa import Op

AND = Op("and {d:16b}, {a:16b}, {b:16b}")
ORN = Op("orn {d:16b}, {a:16b}, {b:16b}")
MOVI = Op("movi {d:16b}, #{i}")
SHL = Op("shl {d:16b}, {a:16b}, #{i}")
USHR = Op("ushr {d:16b}, {a:16b}, #{i}")
SLI = Op("sli {t:16b}, {a:16b}, #{i}")
SRI = Op("sri {t:16b}, {a:16b}, #{i}")
TBL = Op("tbl {d:16b}, {{{a:16b}}}, {b:16b}")

Planes = list[Value]  # bit 0 first


@dataclass(frozen=True)
class Bit:
    """A register, with operators so that a circuit reads as one."""

    k: Routine
    value: Value

    def __xor__(self, other: "Bit") -> "Bit":
        return Bit(self.k, self.k(isa.EOR_V, self.value, other.value))

    def __and__(self, other: "Bit") -> "Bit":
        return Bit(self.k, self.k(AND, self.value, other.value))

    def or_not(self, other: "Bit") -> "Bit":
        return Bit(self.k, self.k(ORN, self.value, other.value))

    def choose(self, if_set: "Bit", if_clear: "Bit") -> "Bit":
        return Bit(self.k, self.k(isa.BSL_V, self.value, if_set.value, if_clear.value))


def swap_nibbles(k: Routine, low: Value, high: Value) -> list[Value]:
    """In each byte, exchange the high half of `low` with the low half of `high`."""
    return [k(SLI, low, high, 4), k(SRI, high, low, 4)]


def transpose(k: Routine, rows: list[Value]) -> list[Value]:
    """Blocks to planes, or back: bit i of register j changes place with bit j of register i."""
    rows = list(rows)
    for shift, pattern in ((1, 0x55), (2, 0x33)):
        mask = k(MOVI, pattern)
        for i in (i for i in range(8) if not i & shift):
            up, down = k(SHL, rows[i + shift], shift), k(USHR, rows[i], shift)
            rows[i] = k(isa.BIF_V, rows[i], up, mask)
            rows[i + shift] = k(isa.BIT_V, rows[i + shift], down, mask)
    for i in range(4):
        rows[i], rows[i + 4] = swap_nibbles(k, rows[i], rows[i + 4])
    return rows


def invert(a: Bit, b: Bit, c: Bit, d: Bit) -> list[Bit]:
    """The inverse in GF(16), as the nine sums of its bits that the S-box multiplies by.

    Selections make this half as deep as a circuit of AND and XOR.
    """
    g = c.or_not(a) ^ d.choose(a, b)
    h = a.or_not(c) ^ b.choose(c, d)
    p, r = g.choose(a, b), h.choose(c, d)
    pq, rs = b.choose(g, a), d.choose(h, c)
    q, s = p ^ pq, r ^ rs
    return [rs, s, r, pq, q, p, p ^ r, pq ^ rs, q ^ s]


def sub_bytes(k: Routine, planes: Planes) -> Planes:
    """The S-box without its constant 0x63, which the round keys include.

    The linear layers and the products are those of Boyar and Peralta, "A new
    combinational logic minimization technique with applications to cryptology".
    """
    x7, x6, x5, x4, x3, x2, x1, x0 = (Bit(k, plane) for plane in planes)
    y14, y13, y9, y8, t0 = x3 ^ x5, x0 ^ x6, x0 ^ x3, x0 ^ x5, x1 ^ x2
    y1, y12 = t0 ^ x7, y13 ^ y14
    y4, y2, y5, t1 = y1 ^ x3, y1 ^ x0, y1 ^ x6, x4 ^ y12
    y3, y15, y20 = y5 ^ y8, t1 ^ x5, t1 ^ x1
    y6, y10, y11 = y15 ^ x7, y15 ^ t0, y20 ^ y9
    y7, y17, y16 = x7 ^ y11, y10 ^ y11, t0 ^ y11

    t2, t12 = y12 & y15, y9 & y11
    t14, t16 = (y14 & y17) ^ t12, (y8 & y10) ^ t12
    a = (y3 & y6) ^ t2 ^ y20 ^ t14
    b = (y4 & x7) ^ t2 ^ (y10 ^ y8) ^ t16
    t7 = y13 & y16
    c = (y5 & y1) ^ t14 ^ (y13 ^ y16) ^ t7
    d = (y2 & y7) ^ t16 ^ (x0 ^ y16) ^ t7

    inverse = invert(a, b, c, d)
    factors = zip(inverse, (y15, y6, x7, y16, y1, y7, y11, y17, y10),
                  (y12, y3, y4, y13, y5, y2, y9, y14, y8), strict=True)
    products = [(term & first, term & second) for term, first, second in factors]
    z = [pair[i] for i in range(2) for pair in products]

    t46, t47, t48, t49 = z[15] ^ z[16], z[10] ^ z[11], z[5] ^ z[13], z[9] ^ z[10]
    t50, t51, t52, t53 = z[2] ^ z[12], z[2] ^ z[5], z[7] ^ z[8], z[0] ^ z[3]
    t54, t55, t56, t57 = z[6] ^ z[7], z[16] ^ z[17], z[12] ^ t48, t50 ^ t53
    t58, t59, t60, t61 = z[4] ^ t46, z[3] ^ t54, t46 ^ t57, z[14] ^ t57
    t62, t63, t64 = t52 ^ t58, t49 ^ t58, z[4] ^ t59
    t65, t66 = t61 ^ t62, z[1] ^ t63
    s3 = t53 ^ t66
    return [bit.value for bit in (t48 ^ t60, t56 ^ t62, t47 ^ t65, t51 ^ t66, s3,
                                  t55 ^ t64 ^ t65, t64 ^ s3, t59 ^ t63)]


def mix_columns(k: Routine, planes: Planes, key: Planes) -> Planes:
    """MixColumns and AddRoundKey, on blocks that are held row by row."""
    below = [k(isa.EXT, plane, plane, 4) for plane in planes]
    sums = [k(isa.EOR_V, *pair) for pair in zip(planes, below, strict=True)]
    result = []
    for i in range(8):
        total = k(isa.EOR_V, below[i], key[i])
        # Doubling moves each bit up, and the top bit comes back as 0x1b.
        for term in (sums[i - 1], *sums[7:] * (i in (1, 3, 4)), k(isa.EXT, sums[i], sums[i], 8)):
            total = k(isa.EOR_V, total, term)
        result.append(total)
    return result
