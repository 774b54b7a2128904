# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Between arrays of transposed words and registers that each hold words of one lane."""

from collections.abc import Sequence

import isa
from ir import Routine, Value


def load(k: Routine, pointer: Value, count: int, offset: int = 0) -> list[Value]:
    """`count` whole registers, an even number."""
    return [row for i in range(0, count, 2) for row in k.emit(isa.LDP_Q, pointer, offset + 16 * i)]


def store(k: Routine, pointer: Value, rows: Sequence[Value]) -> None:
    for i in range(0, len(rows), 2):
        k.emit(isa.STP_Q, rows[i], rows[i + 1], pointer, 16 * i)


def square(k: Routine, rows: Sequence[Value]) -> list[Value]:
    """Transpose four registers of 32-bit words, or two of 64-bit words. One stays as it is."""
    if len(rows) == 1:
        return list(rows)
    if len(rows) == 2:
        return [k(op, *rows) for op in (isa.ZIP1_2D, isa.ZIP2_2D)]
    first, second = ([k(op, *pair) for op in (isa.ZIP1_4S, isa.ZIP2_4S)]
                     for pair in (rows[:2], rows[2:]))
    return [*square(k, [first[0], second[0]]), *square(k, [first[1], second[1]])]


def to_lanes(k: Routine, rows: Sequence[Value], lanes: int) -> list[list[Value]]:
    squares = [square(k, rows[i:i + lanes]) for i in range(0, len(rows), lanes)]
    return [list(lane) for lane in zip(*squares, strict=True)]


def to_rows(k: Routine, lanes: Sequence[Sequence[Value]]) -> list[Value]:
    return [row for column in zip(*lanes, strict=True) for row in square(k, column)]
