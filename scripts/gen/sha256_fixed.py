# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""SHA-256 of four messages of 32 or 64 bytes, after van der Linde's "Parallel SHA-256 in NEON".

With the length known, the padding is constant. It is half of a 32-byte
message's only block, and all of a 64-byte message's second block, which
therefore needs no schedule.
"""

from collections.abc import Callable
from functools import partial
from math import isqrt

from ir import Routine, Search, Source, Value
from nodes import load_words, store_words
from sha2 import SHA256, big_sigma, small_sigma
from sha2_lanes import Lanes, Rounds, State
from sha256_chain import fixed_schedule, sparse_rounds
from sha256_lanes import ROUNDS, Tuned

# FIPS 180-4, 5.3.3
IV = [isqrt(prime << 64) % 2**32 for prime in (2, 3, 5, 7, 11, 13, 17, 19)]
SPARSE_END = 29


def padding(words: int, length: int) -> dict[int, int]:
    """The rest of a block that has `words` words of a message of `length` bytes."""
    return {**dict.fromkeys(range(words, 15), 0), words: 1 << 31, 15: 8 * length}


def store_digests(lanes: Lanes, words: list[Value]) -> None:
    for half in (1, 0):
        lanes.store_big_endian(words[4 * half:][:4], lanes.k.args[0], range(16 * half, 128, 32))


def after_first_round(lanes: Lanes, w: list[Value]) -> State:
    """All that round 0 takes, but for W[0], is constant."""
    a, b, c, d, e, f, g, h = IV
    t1 = h + big_sigma(e, SHA256.sum1) + (e & f ^ ~e & g) + SHA256.k[0]
    t2 = big_sigma(a, SHA256.sum0) + (a & b ^ a & c ^ b & c)
    new_a, new_e = (lanes.add(w[0], lanes.constant(t1 + other)) for other in (t2, d))
    return State(new_a, lanes.constant(a), lanes.constant(b), lanes.constant(c),
                 new_e, lanes.constant(e), lanes.constant(f),
                 lanes.add(w[1], lanes.constant(g + SHA256.k[1])))


def half_block(lanes: Lanes, words: list[Value], rest: dict[int, int],
               store: Callable[[list[Value]], None]) -> Routine:
    """One compression from the initial state, of eight words and the constant `rest`."""
    whole, parts = fixed_schedule(lanes, {**rest})
    schedule = lanes.schedule(parts)
    for t, word in enumerate(words):
        schedule.add(t, word)
    rounds = Rounds(lanes, 1, after_first_round(lanes, words))
    sparse_rounds(rounds, schedule, whole, 0, SPARSE_END)
    store(rounds.last_round(lambda i: lanes.constant(IV[i])))
    lanes.finish()
    return lanes.k


def of_32_bytes(lanes: Lanes) -> Routine:
    words = [word for half in range(2)
             for word in lanes.load_big_endian(lanes.k.args[1], range(16 * half, 128, 32))]
    return half_block(lanes, words, padding(8, 32), partial(store_digests, lanes))


def node_f() -> Routine:
    """The F of SPHINCS-256 has little-endian words, and zeros in place of the padding."""
    k = Routine("spx_sha256_node_f_neon_x4", 3, Search())
    return half_block(Tuned(k), load_words(k, 1, 0), dict.fromkeys(range(8, 16), 0),
                      partial(store_words, k))


class WithoutSchedule(Tuned):
    """Nothing overlaps with these rounds, so all of them wait on latency."""

    quick_rounds = range(ROUNDS - 1)


def padding_of_64_bytes(lanes: Lanes) -> Routine:
    w = [word for _, word in sorted(padding(0, 64).items())]
    while len(w) < ROUNDS:
        w.append((w[-16] + small_sigma(w[-15], SHA256.sigma0) + w[-7]
                  + small_sigma(w[-2], SHA256.sigma1)) % 2**32)

    def add_constant(x: Value, t: int) -> Value:
        return lanes.add(x, lanes.constant(SHA256.k[t] + w[t]))

    before = partial(lanes.load, lanes.k.args[1])
    e, f, g, h, a, b, c, d = map(before, (4, 5, 6, 7, 0, 1, 2, 3))
    rounds = Rounds(lanes, 0, State(a, b, c, d, e, f, g, add_constant(h, 0)))
    for t in range(1, ROUNDS):
        rounds.step(add_constant(rounds.g, t))
    store_digests(lanes, rounds.last_round(before))
    lanes.finish()
    return lanes.k


def for_both_cores(name: str) -> Routine:
    return Routine(f"spx_sha256_{name}_neon_x4", 2, Search("a72,a53"))


SOURCES = [
    Source("sphincsplus/arch/arm64/sha256-fixed-neon.S",
           "SHA-256 of four 32-byte or 64-byte messages, with the padding folded in.",
           lambda: [of_32_bytes(Tuned(for_both_cores("fixed32"))),
                    padding_of_64_bytes(WithoutSchedule(for_both_cores("pad64")))]),
    Source("sphincsplus/arch/arm64/sha256-node-neon.S", "The F of SPHINCS-256 with SHA-256.",
           lambda: [node_f()]),
]
