# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""F and H of SPHINCS-256 with Simpira v2, bitsliced in NEON and with the AES instructions.

Round r adds two AES rounds of block r to block r + 1, and with four blocks also of block
r + 2 to block r + 3. The first AES round's key depends on a counter, and the second has none.
"""

import struct

import isa
from aes_sliced import Planes, mix_columns, sub_bytes, transpose
from haraka_ce import AESE, AESMC
from haraka_neon import KEY_BYTES, NATURAL, ROWS, SHIFTED, key, shuffle, shuffles
from ir import Routine, Search, Source, Value
from isa import Bank, Op
from nodes import NODE, load_masked

NOT = Op("mvn {d:16b}, {a:16b}")

ROUNDS = 15
S_BOX_CONSTANT = 0x63


def schedule(blocks: int) -> list[tuple[int, bytes]]:
    """For each step in order, the block that it reads and its key."""
    sources = [(r + i) % blocks for r in range(ROUNDS) for i in range(0, blocks, 2)]
    return [(source, struct.pack("<4I", *(counter ^ blocks ^ 0x10 * i for i in range(4))))
            for counter, source in enumerate(sources, 1)]


def sliced_key(round_key: bytes) -> list[int]:
    planes = bytes(0xff * ((round_key[byte] ^ S_BOX_CONSTANT) >> bit & 1)
                   for bit in range(8) for byte in ROWS)
    return list(struct.unpack("<16Q", planes))


def sliced(width: int) -> Routine:
    """A block of all eight lanes is eight planes, which wait on the stack."""
    k = Routine(f"spx_simpira_{'fh'[width - 1]}_neon_x8", 3, Search(), {Bank.V: 1})
    blocks = 2 * width
    # Two rounds read each block once. In the order of the blocks' numbers, they make a loop.
    order = [source for source, _ in schedule(blocks)[:blocks]]
    steps = schedule(blocks)
    steps = [step for at in range(0, len(steps), blocks)
             for step in sorted(steps[at:at + blocks], key=lambda step: order.index(step[0]))]
    keys = k.table(f"simpira{blocks}", 8, [word for _, own in steps for word in sliced_key(own)])
    shift_rows = shuffles(k, "shift_rows", [ROWS], SHIFTED)

    def masked(block: int) -> list[Value]:
        mask = k(isa.LDR_Q, k.args[2], 16 * block)
        return [k(isa.EOR_V, k(isa.LDR_Q, k.args[1], 16 * (lane * blocks + block)), mask)
                for lane in range(8)]

    def step(planes: Planes, keys: Value, number: int, slots: list[Value]) -> Planes:
        planes = sub_bytes(k, shuffle(k, planes, shift_rows))
        planes = mix_columns(k, planes, key(k, keys, number))
        planes = sub_bytes(k, shuffle(k, planes, shift_rows))
        planes = mix_columns(k, planes, [*map(k.reload, slots)])
        return [k(NOT, plane) if S_BOX_CONSTANT >> bit & 1 else plane
                for bit, plane in enumerate(planes)]

    def body(variables: list[Value]) -> list[Value]:
        keys, *slots = variables
        state = [slots[i:i + 8] for i in range(0, len(slots), 8)]
        latest: dict[int, Planes] = {}
        for number, source in enumerate(order):
            to = (source + 1) % blocks
            planes = step(latest.get(source) or [*map(k.reload, state[source])], keys, number,
                          state[to])
            state[to] = [k.spill(*pair) for pair in zip(planes, state[to], strict=True)]
            latest = {to: planes}
        return [k(isa.ADD_IMM, keys, blocks * KEY_BYTES), *(slot for own in state for slot in own)]

    into_rows = shuffles(k, "into_rows", [NATURAL], ROWS)
    slots = [k.spill(plane) for block in range(blocks)
             for plane in shuffle(k, transpose(k, masked(block)), into_rows)]
    keys, *slots = k.repeat(ROUNDS // 2, [keys, *slots], body)
    # Of the last round, only the step from block 0 to block 1 reaches the output.
    second = step([*map(k.reload, slots[:8])], keys, 0, slots[8:16])
    unrow = shuffles(k, "unrow", [ROWS], NATURAL)

    def finish(block: int, planes: Planes) -> list[Value]:
        rows = transpose(k, shuffle(k, planes, unrow))
        return [k(isa.EOR_V, *pair) for pair in zip(rows, masked(block), strict=True)]

    second = finish(1, second)
    for lane, pair in enumerate(zip(finish(0, [*map(k.reload, slots[:8])]), second, strict=True)):
        k.emit(isa.STP_Q, *pair, k.args[0], NODE * lane)
    return k


def with_instructions(width: int) -> Routine:
    """Four lanes take turns. aese adds its key first, so it comes one AES round later."""
    k = Routine(f"spx_simpira_{'fh'[width - 1]}_ce_x4", 3)
    blocks, steps = 2 * width, schedule(2 * width)
    keys = k.table(f"simpira{blocks}", 4,
                   [word for _, own in steps for word in struct.unpack("<4I", own)])
    zero = k(isa.MOVI_4S, 0, 0)
    nodes = [load_masked(k, width, node, range(4)) for node in range(width)]
    states = [[block for node in nodes for block in node[lane]] for lane in range(4)]
    for number, (source, _) in enumerate(steps):
        own = k(isa.LDR_Q, keys, 16 * number)
        work = [x[source] for x in states]
        for round_key in (zero, own):
            work = [k(AESMC, k(AESE, block, round_key)) for block in work]
        for x, block in zip(states, work, strict=True):
            x[(source + 1) % blocks] = k(isa.EOR_V, x[(source + 1) % blocks], block)
    for lane, (x, first) in enumerate(zip(states, load_masked(k, width, 0, range(4)), strict=True)):
        k.emit(isa.STP_Q, k(isa.EOR_V, x[0], first[0]), k(isa.EOR_V, x[1], first[1]), k.args[0],
               NODE * lane)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/simpira-neon.S",
           "Simpira for SPHINCS-256 in bitsliced NEON, in constant time.",
           lambda: [sliced(1), sliced(2)]),
    Source("sphincsplus/arch/arm64/simpira-ce.S",
           "Simpira for SPHINCS-256 with the AES instructions.",
           lambda: [with_instructions(1), with_instructions(2)], "armv8-a+aes"),
]
