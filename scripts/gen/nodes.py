# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What the F and H of SPHINCS-256 share: nodes of 32 bytes, in and out of four lanes.

A routine's arguments are out, in and mask, as backend.h gives them for spx_node_fn.
"""

from collections.abc import Sequence

import isa
from ir import Routine, Value
from transpose import load, to_lanes, to_rows

NODE = 32


def load_masked(k: Routine, width: int, node: int, lanes: range) -> list[list[Value]]:
    """Each lane's two registers of one node of its input, which has `width` nodes."""
    _, data, mask = k.args
    masks = load(k, mask, 2, NODE * node)
    return [[k(isa.EOR_V, *pair)
             for pair in zip(load(k, data, 2, NODE * (width * lane + node)), masks, strict=True)]
            for lane in lanes]


def load_words(k: Routine, width: int, node: int, first_lane: int = 0) -> list[Value]:
    """The same for four lanes, as eight registers that each have one word of all."""
    return to_rows(k, load_masked(k, width, node, range(first_lane, first_lane + 4)))


def store_words(k: Routine, words: Sequence[Value], first_lane: int = 0) -> None:
    """Four lanes' outputs, which are as long as `words` makes them."""
    for lane, rows in enumerate(to_lanes(k, words, 4), first_lane):
        for i in range(0, len(rows), 2):
            k.emit(isa.STP_Q, rows[i], rows[i + 1], k.args[0], 16 * (lane * len(rows) + i))


def rol(k: Routine, word: Value, amount: int) -> Value:
    """More pipes can add than can shift."""
    high = k(isa.ADD_4S, word, word) if amount == 1 else k(isa.SHL_4S, word, amount)
    return k(isa.USRA_4S, high, word, 32 - amount)
