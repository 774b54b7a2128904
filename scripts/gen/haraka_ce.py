# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Haraka with the AES instructions. Lanes take turns, one AES round at a time."""

import isa
from ir import Routine, Source, Value
from isa import Op
from transpose import load

# Cores fuse this pair when it is adjacent and has one register.
AESE = Op("aese {t:16b}, {a:16b}")
AESMC = Op("aesmc {t:16b}, {t:16b}")

STATE_BYTES = 64


def zips(k: Routine, first: Value, second: Value) -> list[Value]:
    return [k(op, first, second) for op in (isa.ZIP1_4S, isa.ZIP2_4S)]


def mix(k: Routine, blocks: list[Value]) -> list[Value]:
    if len(blocks) == 2:
        return zips(k, *blocks)
    (low01, high01), (low23, high23) = zips(k, *blocks[:2]), zips(k, *blocks[2:])
    last, first = zips(k, high01, high23)
    return [first, *zips(k, low23, low01), last]


def permutation(lanes: int, blocks: int) -> Routine:
    """aese adds its key first and Haraka last, so each key waits for the next round.

    The mix is linear: a waiting key goes through it once, for all lanes.
    """
    k = Routine(f"spx_haraka_permute{128 * blocks}_ce_x{lanes}", 3)
    out, state, keys = k.args
    states = [load(k, state, blocks, lane * STATE_BYTES) for lane in range(lanes)]
    waiting = [k(isa.MOVI_4S, 0, 0)] * blocks
    for number in range(10):
        states = [[k(AESMC, k(AESE, *pair)) for pair in zip(lane, waiting, strict=True)]
                  for lane in states]
        waiting = load(k, keys, blocks, 16 * blocks * number)
        if number % 2:
            waiting, *states = (mix(k, lane) for lane in (waiting, *states))
    for lane, result in enumerate(states):
        for i in range(0, blocks, 2):
            pair = [k(isa.EOR_V, result[j], waiting[j]) for j in (i, i + 1)]
            k.emit(isa.STP_Q, *pair, out, lane * STATE_BYTES + 16 * i)
    return k


SOURCES = [
    Source("sphincsplus/arch/arm64/haraka-ce.S", "Haraka with the AES instructions.",
           lambda: [permutation(lanes, blocks) for lanes in (1, 4) for blocks in (4, 2)],
           "armv8-a+aes"),
]
