# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keccak-f[1600] of one state with the SHA-3 instructions, for a single message."""

from ir import Routine, Source
from isa import Op
from keccak import WORDS
from keccak_family import VectorLanes, constants
from keccak_order import for_in_order_cores
from keccak_vector import SHA3

LDR_D = Op("ldr {d:d}, [{p:x}, #{i}]")
STR_D = Op("str {a:d}, [{p:x}, #{i}]")


def permutation() -> Routine:
    """The upper half of each register is computed and ignored."""
    k = Routine("spx_keccak_f1600_sha3_x1", 2)
    out, source = k.args
    state = [k(LDR_D, source, 8 * i) for i in range(WORDS)]
    for i, word in enumerate(VectorLanes(k, SHA3, 1).permute(constants(k), state)):
        k.emit(STR_D, word, out, 8 * i)
    return for_in_order_cores(k)


SOURCES = [
    Source("sphincsplus/arch/arm64/keccak-stream-sha3.S",
           "Keccak-f[1600] of one state, with the SHA-3 instructions.",
           lambda: [permutation()], "armv8.2-a+sha3"),
]
