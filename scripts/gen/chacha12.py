# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""ChaCha12 for SPHINCS-256, in NEON.

A quarter round is one chain of dependent instructions, and the four of a round cannot keep
a Cortex-A72 busy. So two states of four lanes take turns, and a few words wait on the stack.
"""

import struct
from collections.abc import Iterator

import isa
from ir import Routine, Search, Source, Value
from isa import Bank, Op
from nodes import load_words, rol, store_words
from transpose import load

SWAP_HALVES = Op("rev32 {d:8h}, {a:8h}")
DUP_LANE = Op("dup {d:4s}, {a:s}[{i}]")

FIRST_LANES = (0, 4)
# The columns, and then the diagonals. In this order, a round's first quarter never needs the
# second word of the last one before it, which is not ready.
QUARTERS = [(i, 4 + (i + slant) % 4, 8 + (i + 2 * slant) % 4, 12 + (i + 3 * slant) % 4)
            for slant, order in enumerate([(1, 2, 3, 0), (0, 1, 2, 3)]) for i in order]
# Each quarter round starts when the one before it has done this many of its 12 operations.
STAGGER = 2

State = list[Value]


def quarter_round(k: Routine, x: State, a: int, b: int, c: int, d: int) -> Iterator[None]:
    """Pauses after each operation."""
    for to, source, other, amount in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
        x[to] = k(isa.ADD_4S, x[to], x[source])
        yield
        x[other] = k(isa.EOR_V, x[other], x[to])
        yield
        x[other] = k(SWAP_HALVES, x[other]) if amount == 16 else rol(k, x[other], amount)
        yield


def permute(k: Routine, states: list[State]) -> None:
    """Twelve rounds of each state, without the final addition."""
    quarters = [quarter_round(k, x, *QUARTERS[number % 2 * 4 + i])
                for number in range(12) for x in states for i in range(4)]
    for _, turn in sorted((STAGGER * turn + step, turn)
                          for turn in range(len(quarters)) for step in range(12)):
        next(quarters[turn])


def spread(k: Routine, name: str, text: bytes) -> State:
    """Constant words, the same in every lane."""
    words = struct.unpack(f"<{len(text) // 4}I", text)
    return load(k, k.table(name, 4, [word for word in words for _ in range(4)]), len(words))


def routine(name: str) -> Routine:
    return Routine(f"spx_chacha12_{name}_neon_x8", 3, Search(), {Bank.V: 1})


def node_hash(width: int) -> Routine:
    k = routine("fh"[width - 1])
    states = [load_words(k, width, 0, first) for first in FIRST_LANES]
    for x in states:
        x += spread(k, "chacha_fill", b"expand 32-byte to 64-byte state!")
    permute(k, states)
    if width == 2:
        for x, first in zip(states, FIRST_LANES, strict=True):
            x[:8] = [k(isa.EOR_V, *pair)
                     for pair in zip(x[:8], load_words(k, 2, 1, first), strict=True)]
        permute(k, states)
    for x, first in zip(states, FIRST_LANES, strict=True):
        store_words(k, x[:8], first)
    return k


def stream() -> Routine:
    k = routine("stream")
    _, key, block = k.args
    halves = load(k, key, 2)

    def start(first: int) -> State:
        """The nonce and the upper half of the counter, which are zeros, are left out."""
        numbers = k(isa.LDR_Q, k.table("chacha_lanes", 4, range(8)), 4 * first)
        return [*spread(k, "chacha_sigma", b"expand 32-byte k"),
                *(k(DUP_LANE, half, i) for half in halves for i in range(4)),
                k(isa.ADD_4S, k(isa.DUP_4S, block), numbers)]

    states = [start(first) + [k(isa.MOVI_4S, 0, 0)] * 3 for first in FIRST_LANES]
    permute(k, states)
    for x, first in zip(states, FIRST_LANES, strict=True):
        x[:13] = [k(isa.ADD_4S, *pair) for pair in zip(x[:13], start(first), strict=True)]
        store_words(k, x, first)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/chacha12-neon.S", "ChaCha12 for SPHINCS-256, in eight lanes.",
           lambda: [node_hash(1), node_hash(2), stream()]),
]
