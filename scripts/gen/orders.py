# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The orders that annealing found, kept in orders/ so that generating needs no search.

A routine's file has a record for each block: "block" and a hash of the block's
code, then for each position how far from it its instruction was written.
"""

import hashlib
import textwrap
from pathlib import Path

from ir import Block, GenError, Routine, Value
from passes import predecessors

FOLDER = Path(__file__).resolve().parent / "orders"
HEADER = ("# SPDX-License-" "Identifier: GPL-2.0-only OR BSD-2-Clause\n"
          "# Written by scripts/gen/generate --anneal; orders.py gives the format.\n")

Orders = dict[str, list[int]]


def key(block: Block) -> str:
    numbers: dict[Value, int] = {}
    digest = hashlib.sha256()
    for insn in block.insns:
        values = [(numbers.setdefault(value, len(numbers)), value in block.live_out)
                  for value in insn.ins + insn.outs]
        digest.update(repr((insn.op.text, values, insn.imms)).encode())
    # Values that only pass through take registers too.
    digest.update(repr(sorted(value.bank.name for value in block.live_in)).encode())
    return digest.hexdigest()[:16]


def path(routine: Routine) -> Path:
    return FOLDER / f"{routine.name.removeprefix('spx_')}.txt"


def load(routine: Routine) -> Orders:
    if not path(routine).exists():
        return {}
    orders = {}
    try:
        for record in path(routine).read_text().split("\nblock ")[1:]:
            name, *distances = record.split()
            orders[name] = [n + int(distance) for n, distance in enumerate(distances)]
    except ValueError:
        raise GenError(f"{path(routine)} is damaged: restore it, or delete it and anneal") from None
    return orders


def save(routine: Routine, orders: Orders) -> None:
    text = HEADER
    for name, order in orders.items():
        distances = " ".join(str(index - n) for n, index in enumerate(order))
        text += f"block {name}\n{textwrap.fill(distances, 100, break_on_hyphens=False)}\n"
    path(routine).write_text(text)


def blocks_to_order(routine: Routine) -> list[Block]:
    return [block for block in routine.blocks if routine.search and len(block.insns) > 2]


def is_legal(block: Block, order: list[int]) -> bool:
    if sorted(order) != list(range(len(block.insns))):
        return False
    position = {index: n for n, index in enumerate(order)}
    return all(position[earlier] < position[index]
               for index, before in enumerate(predecessors(block)) for earlier in before)


def apply(routine: Routine) -> None:
    """Put each block into its recorded order, which is checked and not trusted."""
    orders = load(routine)
    for block in blocks_to_order(routine):
        order = orders.get(key(block))
        if order is None or not is_legal(block, order):
            raise GenError(f"{routine.name}: no recorded order fits its description; "
                           f"run scripts/gen/generate --anneal {routine.name}")
        block.insns = [block.insns[index] for index in order]
