# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Haraka in bitsliced NEON, four lanes at a time. docs/backends.md explains the layout.

A group is eight planes. The low half of each byte belongs to one AES block of
the four lanes, and the high half to another. A layout says which byte of its
block each byte of a register holds.
"""

import struct

import isa
from aes_sliced import SLI, TBL, Planes, mix_columns, sub_bytes, swap_nibbles, transpose
from ir import Routine, Search, Source, Value
from isa import Bank, Op

TRN_BYTES = [Op(f"trn{i} {{d:16b}}, {{a:16b}}, {{b:16b}}") for i in (1, 2)]
TRN_PAIRS = [Op(f"trn{i} {{d:8h}}, {{a:8h}}, {{b:8h}}") for i in (1, 2)]

LANES = 4
STATE_BYTES = 64
KEY_BYTES = 128  # of one group, for one AES round
KEYS_256 = 20 * KEY_BYTES  # where Haraka-256's keys start

# Haraka-512's mix sends column c of every block to block c + 1. With these
# groups, a column's number is therefore its new group and half.
GROUPS = ((1, 2), (3, 0))
# For each block, the blocks that its columns come from.
MIX_SOURCES = ((0, 2, 1, 3), (2, 0, 3, 1), (2, 0, 3, 1), (0, 2, 1, 3))

Layout = list[int]


def by_rows(columns: list[int]) -> Layout:
    return [4 * column + row for row in range(4) for column in columns]


NATURAL = list(range(16))
ROWS = by_rows([0, 1, 2, 3])
# A mix leaves the columns out of order, and the next ShiftRows puts that right.
MIXED_512 = [by_rows([MIX_SOURCES[blocks[0]].index(GROUPS[i % 2][i // 2]) for i in range(4)])
             for blocks in GROUPS]
MIXED_256 = by_rows([0, 2, 1, 3])
SHIFTED = [(byte + 4 * (byte % 4)) % 16 for byte in ROWS]


def shuffles(k: Routine, name: str, sources: list[Layout], wanted: Layout) -> Value:
    """The address of an index for tbl from each of `sources`."""
    indices = bytes(source.index(byte) for source in sources for byte in wanted)
    return k.table(name, 8, struct.unpack(f"<{len(indices) // 8}Q", indices))


def shuffle(k: Routine, rows: list[Value], table: Value, entry: int = 0) -> list[Value]:
    index = k(isa.LDR_Q, table, 16 * entry)
    return [k(TBL, row, index) for row in rows]


def key(k: Routine, keys: Value, number: int) -> Planes:
    return [plane for i in range(0, KEY_BYTES, 32)
            for plane in k.emit(isa.LDP_Q, keys, number * KEY_BYTES + i)]


def aes_round(k: Routine, shifted: Planes, keys: Value, number: int) -> Planes:
    planes = sub_bytes(k, shifted)
    return mix_columns(k, planes, key(k, keys, number))


def load_group(k: Routine, state: Value, blocks: tuple[int, int]) -> Planes:
    return transpose(k, [k(isa.LDR_Q, state, lane * STATE_BYTES + 16 * block)
                         for block in blocks for lane in range(LANES)])


def store_group(k: Routine, state: Value, blocks: tuple[int, int], planes: Planes) -> None:
    for i, row in enumerate(transpose(k, planes)):
        k.emit(isa.STR_Q, row, state, i % LANES * STATE_BYTES + 16 * blocks[i // LANES])


def exchange(k: Routine, first: list[Op], pair: list[Value]) -> list[Value]:
    """Three exchanges rotate: which register, a bit of the column, which half, and another."""
    pair = swap_nibbles(k, *(k(op, *pair) for op in first))
    return [k(op, *pair) for op in TRN_PAIRS]


def rounds512(k: Routine, count: int) -> tuple[list[Planes], Value, Value]:
    """Load and do `count` rounds. Also returns the next keys, and the next ShiftRows."""
    _, state, keys = k.args
    first = shuffles(k, "shift_natural", [NATURAL] * 2, SHIFTED)
    later = shuffles(k, "shift_mixed512", MIXED_512, SHIFTED)
    second = shuffles(k, "shift_rows", [ROWS], SHIFTED)

    def body(variables: list[Value]) -> list[Value]:
        keys, table, *planes = variables
        groups = []
        for g in range(2):
            group = aes_round(k, shuffle(k, planes[8 * g:8 * g + 8], table, g), keys, g)
            groups.append(aes_round(k, shuffle(k, group, second), keys, 2 + g))
        pairs = [exchange(k, TRN_BYTES, list(pair)) for pair in zip(*groups, strict=True)]
        return [k(isa.ADD_IMM, keys, 4 * KEY_BYTES), k(isa.MOV_X, later),
                *(pair[g] for g in range(2) for pair in pairs)]

    planes = [plane for blocks in GROUPS for plane in load_group(k, state, blocks)]
    keys, table, *planes = k.repeat(count, [keys, first, *planes], body)
    return [planes[:8], planes[8:]], keys, table


def routine(name: str) -> Routine:
    return Routine(f"spx_haraka_{name}_neon_x4", 3, Search("a72,a53"), {Bank.V: 1})


def permute512() -> Routine:
    k = routine("permute512")
    groups, _, _ = rounds512(k, 5)
    table = shuffles(k, "unmix512", MIXED_512, NATURAL)
    for g, planes in enumerate([shuffle(k, group, table, g) for g, group in enumerate(groups)]):
        store_group(k, k.args[0], GROUPS[g], planes)
    return k


def short512() -> Routine:
    """Words 1 and 3 come from blocks 1 and 3 alone, so the last round needs one group."""
    k = routine("short512")
    groups, keys, table = rounds512(k, 4)

    def low_halves(first: Planes, second: Planes) -> Planes:
        return [k(SLI, *pair, 4) for pair in zip(first, second, strict=True)]

    planes = low_halves(*(shuffle(k, group, table, g) for g, group in enumerate(groups)))
    for number in (0, 2):
        if number:
            planes = shuffle(k, planes, k.address("shift_rows"))
        planes = sub_bytes(k, planes)
        planes = mix_columns(k, planes, low_halves(key(k, keys, number), key(k, keys, number + 1)))
    rows = transpose(k, shuffle(k, planes, shuffles(k, "unrow", [ROWS], NATURAL)))
    for lane, (one, three) in enumerate(zip(rows[:LANES], rows[LANES:], strict=True)):
        starts = k(isa.ZIP1_4S, three, one)
        k.emit(isa.STP_Q, k(isa.ZIP2_4S, one, three), k(isa.ZIP1_2D, starts, starts),
               k.args[0], lane * STATE_BYTES)
    return k


def permute256() -> Routine:
    k = routine("permute256")
    out, state, keys = k.args
    first = shuffles(k, "shift_natural", [NATURAL] * 2, SHIFTED)
    later = shuffles(k, "shift_mixed256", [MIXED_256], SHIFTED)
    second = shuffles(k, "shift_rows", [ROWS], SHIFTED)

    def body(variables: list[Value]) -> list[Value]:
        keys, table, *planes = variables
        planes = aes_round(k, shuffle(k, planes, table), keys, 0)
        planes = aes_round(k, shuffle(k, planes, second), keys, 1)
        return [k(isa.ADD_IMM, keys, 2 * KEY_BYTES), k(isa.MOV_X, later),
                *(plane for i in range(0, 8, 2)
                  for plane in exchange(k, TRN_PAIRS, planes[i:i + 2]))]

    start = [k(isa.ADD_IMM, keys, KEYS_256), first, *load_group(k, state, (0, 1))]
    planes = k.repeat(5, start, body)[2:]
    store_group(k, out, (0, 1), shuffle(k, planes, shuffles(k, "unmix256", [MIXED_256], NATURAL)))
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/haraka-neon.S", "Haraka in bitsliced NEON, in constant time.",
           lambda: [permute512(), short512(), permute256()]),
]
