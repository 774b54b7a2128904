# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The SHA-2 and SHAKE sets of SPHINCS+ v3.1."""

import signers
import targets
from report import Request, Table, both_fits, millions
from signers import OPERATIONS

ORDER = 50

KINDS = ("simple", "robust")
SIZES = [f"{level}{speed}" for level in (128, 192, 256) for speed in "sf"]


def cycles(family: str, name: str) -> list[float]:
    return [cost.cycles for cost in signers.ours(f"sphincs31-{family}-{name}").values()]


def robust() -> Table:
    table = Table("v31-robust", "SPHINCS+ v3.1: signing with the 128f sets, in millions of cycles",
                  ["Family", "Simple", "Robust", "Ratio", "Target"])
    for family, most in targets.ROBUST_OVER_SIMPLE.items():
        simple, masked = (cycles(family, f"128f-{kind}")[1] for kind in KINDS)
        for kind, figure in zip(KINDS, (simple, masked), strict=True):
            table.record(f"sphincs31-{family}-128f-{kind}/sign", figure)
        ratio = masked / simple
        table.rows.append([family, millions(simple), millions(masked), f"{ratio:.2f}x", f"{most}x"])
        if ratio > most:
            table.missed.append(f"{family}-128f-robust takes {ratio:.2f}x simple, not {most}x")
    return table


def shake(full: bool) -> Table:
    table = Table("v31-shake", "SHAKE, in millions of cycles", ["Set", *OPERATIONS],
                  note="A simple set does the same work as the SLH-DSA set of its size.")
    for size in SIZES if full else ["128f"]:
        table.rows.append([f"{size}-robust", *map(millions, cycles("shake", f"{size}-robust"))])
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    return [robust(), shake(request.full)]
