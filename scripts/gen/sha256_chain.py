# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Steps of a WOTS+ chain on four NEON lanes; backend.h gives the block that a step hashes.

Only the words from W[5] to the end of the chain's value change from step to
step. So five rounds, most of the sixth, and every schedule term that depends on
nothing else are computed once, and wait on the stack.
"""

from functools import partial

import isa
from ir import Routine, Value
from sha2 import SHA256, Amounts, small_sigma
from sha2_lanes import Lanes, Lazy, Rounds, Schedule, State
from sha2_scalar import Beside
from sha256_lanes import ROUNDS

HEAD_WORDS = 5
SPARSE_END = 33

# Known to the generator, or computed at entry.
Fixed = int | Value


def padding(n: int) -> dict[int, int]:
    """The words that follow the one in which an n-byte value ends."""
    return {**dict.fromkeys(range(HEAD_WORDS + n // 4 + 1, 15), 0), 15: 8 * (64 + 22 + n)}


def fixed_sigma(lanes: Lanes | Beside, x: Fixed, amounts: Amounts) -> Fixed:
    if isinstance(x, Value):
        return lanes.small_sigma(x, amounts)
    return small_sigma(x, amounts)


def fixed_sum(lanes: Lanes | Beside, terms: list[Fixed]) -> Fixed:
    number = sum(term for term in terms if isinstance(term, int)) % 2**32
    values = [term for term in terms if isinstance(term, Value)]
    if not values:
        return number
    return lanes.add(*values, *([lanes.constant(number)] if number else []))


def park(lanes: Lanes | Beside, x: Fixed) -> Lazy:
    """Keep `x` out of the registers until the function returned fetches it."""
    if isinstance(x, int):
        return partial(lanes.constant, x)
    return partial(lanes.k.reload, lanes.k.spill(x))


def sources(t: int) -> list[tuple[int, Amounts | None]]:
    """The words that W[t] is the sum of, each with the sigma that it goes through."""
    return [(t - 16, None), (t - 15, SHA256.sigma0), (t - 7, None), (t - 2, SHA256.sigma1)]


def fixed_schedule(lanes: Lanes | Beside,
                   words: dict[int, Fixed]) -> tuple[dict[int, Lazy], dict[int, Lazy]]:
    """From the block's fixed words: K + W where W is fixed, and the fixed part of other words."""
    words = dict(words)
    parts = {}
    for t in range(16, ROUNDS):
        terms = [fixed_sigma(lanes, words[j], amounts) if amounts else words[j]
                 for j, amounts in sources(t) if j in words]
        total = fixed_sum(lanes, terms)
        if len(terms) == len(sources(t)):
            words[t] = total
        elif total != 0:
            parts[t] = park(lanes, total)
    whole = {t: park(lanes, fixed_sum(lanes, [word, SHA256.k[t]]))
             for t, word in words.items() if t > HEAD_WORDS}
    return whole, parts


def fixed_rounds(lanes: Lanes, state: Value, head: list[Value]) -> list[Lazy]:
    """The State after round 5, if W[5] and W[6] were zero."""
    e, f, g, h, a, b, c, d = (lanes.load(state, i) for i in (4, 5, 6, 7, 0, 1, 2, 3))
    rounds = Rounds(lanes, 0, State(a, b, c, d, e, f, g, lanes.add_k(lanes.add(h, head[0]), 0)))
    for t in range(1, HEAD_WORDS):
        rounds.step(lanes.add_k(lanes.add(rounds.g, head[t]), t))
    for t in (HEAD_WORDS, HEAD_WORDS + 1):
        rounds.step(lanes.add(rounds.g, lanes.constant(SHA256.k[t])))
    return [park(lanes, word) for word in rounds.finish()]


def varying_words(k: Routine, step: Value, value: list[Value]) -> list[Value]:
    """W[5] onwards: the top half of `step`, the value, and the padding's first bit."""
    words = [k(isa.ORR_IMM_4S, k(isa.SHL_4S, value[-1], 16), 0x80, 8)]
    for i in reversed(range(len(value))):
        top = k(isa.SHL_4S, value[i - 1], 16) if i else k(isa.DUP_4S, step)
        words.insert(0, k(isa.USRA_4S, top, value[i], 16))
    return words


def sparse_rounds(rounds: Rounds, schedule: Schedule, whole: dict[int, Lazy],
                  first_word: int, sparse_end: int) -> None:
    """Take `rounds` up to the last, with the schedule from `first_word` beside them.

    `whole` is from fixed_schedule(). Many words before `sparse_end` are fixed,
    so those rounds share the other words' work evenly.
    """
    lanes = rounds.lanes

    def spread(times: range) -> None:
        for t in times:
            if t not in whole:
                schedule.spread(t)

    def run(times: range) -> None:
        for t in times:
            if t + 1 in whole:
                rounds.step(lanes.add(rounds.g, whole[t + 1]()))
            else:
                rounds.step(lanes.add_k(lanes.add(rounds.g, schedule.word(t + 1)), t + 1))

    lanes.k.interleave(partial(spread, range(first_word, sparse_end)),
                       partial(run, range(rounds.t, sparse_end)))
    for t in range(sparse_end, ROUNDS - 1):
        lanes.k.interleave(partial(run, range(t, t + 1)), partial(spread, range(t, t + 1)))


class Chain:
    """Making one does the work that is fixed. A `step` number is in the top half of its word."""

    def __init__(self, lanes: Lanes, n: int, state: Value, head: Value) -> None:
        self.lanes = lanes
        self.words = n // 4
        words = [lanes.load(head, t) for t in range(HEAD_WORDS)]

        def rounds() -> None:
            self.start = fixed_rounds(lanes, state, words)

        def schedule() -> None:
            self.whole, self.parts = fixed_schedule(lanes, {**dict(enumerate(words)), **padding(n)})

        lanes.k.interleave(rounds, schedule)

    def first_words(self, row: Value, step: Value) -> list[Value]:
        value = [self.lanes.load(row, i) for i in range(self.words)]
        return varying_words(self.lanes.k, step, value)

    def step(self, state: Lazy, words: list[Value]) -> list[Value]:
        """The chain's next value, from the varying words and all that was parked."""
        lanes = self.lanes
        lanes.begin()
        schedule = lanes.schedule(self.parts)
        for t, word in enumerate(words, HEAD_WORDS):
            schedule.add(t, word)

        e, f, g, hk, a, b, c, d = (self.start[i]() for i in (4, 5, 6, 7, 0, 1, 2, 3))
        a, e = lanes.add(a, words[0]), lanes.add(e, words[0])
        rounds = Rounds(lanes, HEAD_WORDS + 1, State(a, b, c, d, e, f, g, lanes.add(hk, words[1])))
        sparse_rounds(rounds, schedule, self.whole, HEAD_WORDS, SPARSE_END)
        return rounds.last_round(partial(lanes.load, state()))[:self.words]

    def advance(self, row: Value, step: Value, value: list[Value]) -> list[Value]:
        """Store a value, and return the varying words of the step that starts from it."""
        words = varying_words(self.lanes.k, step, value)
        for i in reversed(range(self.words)):
            self.lanes.store(value[i], row, i)
        return words
