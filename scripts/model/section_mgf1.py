# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Tests whether a surplus block in MGF1 explains Lehmann's slow robust 256-bit sets.

It counts the SHA-256 digests and compressions of round 3, and prices them by his Table C.2.
Nothing is fitted to Table C.3, which it then predicts.
"""

import statistics
from dataclasses import dataclass

import published
from report import Request, Table, millions

ORDER = 71

# The bytes of a compressed address, a digest and a block, and those that padding adds at least.
ADDRESS, DIGEST, BLOCK, PADDING = 22, 32, 64, 9
STEPS = 15
LANES = 4


@dataclass(frozen=True)
class Size:
    """As in Table C.1: n, layers, the whole height, and the height and number of FORS trees."""

    n: int
    d: int
    h: int
    a: int
    k: int


SIZES = {"128s": Size(16, 7, 63, 12, 14), "128f": Size(16, 22, 66, 6, 33),
         "192s": Size(24, 7, 63, 14, 17), "192f": Size(24, 22, 66, 8, 33),
         "256s": Size(32, 8, 64, 14, 22), "256f": Size(32, 17, 68, 9, 35)}


def compressions(length: int) -> int:
    return -(-(length + PADDING) // BLOCK)


def messages(n: int, width: int, robust: bool, surplus: bool) -> list[int]:
    """The lengths that F, H or T hashes for `width` nodes. The block of PK.seed is precomputed."""
    whole, rest = divmod(width * n, DIGEST)
    masks = whole + bool(rest or surplus) if robust else 0
    return [n + ADDRESS + 4] * masks + [ADDRESS + width * n]


def predict(name: str, surplus: bool) -> dict[str, float]:
    """Cycles of his NEON signer. Verification is left out, since its lanes are not all busy."""
    table_c2 = published.lines("lehmann", "table_c2")
    each_block, each_digest = statistics.linear_regression(
        [compressions(int(length)) for length in table_c2],
        [x4 / LANES for _, x4 in table_c2.values()])
    size = SIZES[name[:4]]

    def price(lengths: list[int]) -> float:
        return sum(each_digest + each_block * compressions(length) for length in lengths)

    def thash(width: int) -> float:
        return price(messages(size.n, width, name.endswith("robust"), surplus))

    def tree(height: int, leaf: float) -> float:
        return (1 << height) * (leaf + thash(2)) - thash(2)

    prf, chains = price([size.n + ADDRESS]), 2 * size.n + 3
    xmss = tree(size.h // size.d, chains * (prf + STEPS * thash(1)) + thash(chains))
    fors = size.k * tree(size.a, prf + thash(1)) + thash(size.k)
    return {"keygen": xmss, "sign": size.d * xmss + fors}


def tables(request: Request) -> list[Table]:
    table = Table("lehmann-mgf1", "Millions of cycles predicted for a signature by "
                  "`sphincsx4-neon`, and the error against Table C.3",
                  ["Set", "Right MGF1", "Error", "Surplus block", "Error"])
    his = published.lines("lehmann", "table_c3")
    worst = 0.0
    for name in (f"{size}-{kind}" for kind in ("simple", "robust") for size in SIZES):
        measured = his[f"{name}/sign"][-1]
        row = [name]
        for surplus in False, True:
            cycles = predict(name, surplus)["sign"]
            row += [millions(cycles), f"{cycles / measured - 1:+.1%}"]
        table.rows.append(row)
        worst = max(worst, abs(predict(name, True)["keygen"] / his[f"{name}/keygen"][-1] - 1))
    table.note = f"With the surplus block, key generation is within {worst:.1%} for every set."
    return [table]
