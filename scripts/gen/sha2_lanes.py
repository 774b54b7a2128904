# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The rounds and the message schedule of SHA-2 on the lanes of a NEON register."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import isa
from ir import Routine, Table, Value
from isa import Op
from sha2 import Amounts, Sha2
from transpose import square

Lazy = Callable[[], Value]
Load = Callable[[int], Value]


class State(NamedTuple):
    """The state before a round t. Ch overwrites g, so h gets K[t] and W[t] a round early."""

    a: Value
    b: Value
    c: Value
    d: Value
    e: Value
    f: Value
    g: Value
    hkw: Value


class Lanes:
    """The direct way: a rotation is two shifts, and a constant is loaded as a whole register.

    In memory, `scalars` more lanes follow those of the register.
    """

    quick_rounds = range(0)

    def __init__(self, k: Routine, sha: Sha2, scalars: int) -> None:
        self.k = k
        self.sha = sha
        self.count = 16 // sha.word_bytes
        self.stride = 16 + scalars * sha.word_bytes
        self.add_op, self.shl, self.sri, self.ushr = self.ops()
        self.table = f"{k.name.removeprefix('spx_')}_k"
        self.base = k.address(self.table)
        self.rows: list[tuple[int, ...]] = []

    def ops(self) -> tuple[Op, Op, Op, Op]:
        if self.count == 4:
            return isa.ADD_4S, isa.SHL_4S, isa.SRI_4S, isa.USHR_4S
        return isa.ADD_2D, isa.SHL_2D, isa.SRI_2D, isa.USHR_2D

    def begin(self) -> None:
        """Forget any constants held in registers: call this first in each block."""

    def schedule(self, starts: dict[int, Lazy]) -> "Schedule":
        return Schedule(self, starts)

    def finish(self) -> None:
        words = tuple(n for row in self.rows for n in row)
        self.k.tables.append(Table(self.table, self.sha.word_bytes, words))

    def offset(self, *lanes: int) -> int:
        """Where the table has this row of constants."""
        if lanes not in self.rows:
            self.rows.append(lanes)
        return 16 * self.rows.index(lanes)

    def vector(self, *lanes: int) -> Value:
        return self.k(isa.LDR_Q, self.base, self.offset(*lanes))

    def constant(self, n: int) -> Value:
        return self.vector(*[n % 256**self.sha.word_bytes] * self.count)

    def load(self, pointer: Value, i: int) -> Value:
        return self.k(isa.LDR_Q, pointer, self.stride * i)

    def store(self, word: Value, pointer: Value, i: int) -> None:
        self.k.emit(isa.STR_Q, word, pointer, self.stride * i)

    def load_big_endian(self, pointer: Value, offsets: range) -> list[Value]:
        """Four words of each lane, from bytes at its offset."""
        return square(self.k, [self.k(isa.REV_V, self.k(isa.LDR_Q, pointer, at)) for at in offsets])

    def store_big_endian(self, words: list[Value], pointer: Value, offsets: range) -> None:
        rows = square(self.k, [self.k(isa.REV_V, word) for word in words])
        for row, at in zip(rows, offsets, strict=True):
            self.k.emit(isa.STR_Q, row, pointer, at)

    def add(self, first: Value, *others: Value) -> Value:
        for other in others:
            first = self.k(self.add_op, first, other)
        return first

    def eor(self, x: Value, y: Value) -> Value:
        return self.k(isa.EOR_V, x, y)

    def ror(self, x: Value, n: int) -> Value:
        return self.k(self.sri, self.k(self.shl, x, 8 * self.sha.word_bytes - n), x, n)

    def add_k(self, total: Value, t: int) -> Value:
        return self.add(total, self.constant(self.sha.k[t]))

    def add_big_sigma(self, total: Value, x: Value, amounts: Amounts) -> Value:
        pair = self.eor(self.ror(x, amounts[0]), self.ror(x, amounts[1]))
        return self.add(total, self.eor(pair, self.ror(x, amounts[2])))

    def rotator(self, x: Value, rotations: int) -> Callable[[int], Value]:
        """A function that rotates `x`, and that will be called `rotations` times."""
        return partial(self.ror, x)

    def small_sigma(self, x: Value, amounts: Amounts,
                    ror: Callable[[int], Value] | None = None) -> Value:
        ror = ror or self.rotator(x, 2)
        pair = self.eor(ror(amounts[0]), ror(amounts[1]))
        return self.eor(pair, self.k(self.ushr, x, amounts[2]))


class Rounds:
    """Consecutive rounds, with each new a made one round after its e.

    By then c has served as the next round's d, so Maj may overwrite it instead
    of the mask a ^ b. The mask is then the next round's b ^ c, and serves twice.
    """

    def __init__(self, lanes: Lanes, t: int, state: State) -> None:
        self.lanes = lanes
        self.t = t
        self.a = [state.d, state.c, state.b, state.a]  # every a so far
        self.e, self.f, self.g, self.hkw = state[4:]
        self.t1: list[Value] = []  # of rounds whose a is still to be made
        self.mask: Value | None = None

    def step(self, next_hkw: Value) -> None:
        """The e of round t, then the a of the round before. `next_hkw` is made from self.g."""
        lanes, k = self.lanes, self.lanes.k
        d = self.a[len(self.t1) - 4]
        ch = k(isa.BIT_V, self.g, self.f, self.e)
        if self.t in lanes.quick_rounds:
            # One more result buys an e that is three cycles sooner.
            e = lanes.add_big_sigma(lanes.add(self.hkw, d, ch), self.e, lanes.sha.sum1)
            t1 = k(isa.SUB_4S, e, d)
        else:
            t1 = lanes.add_big_sigma(lanes.add(self.hkw, ch), self.e, lanes.sha.sum1)
            e = lanes.add(t1, d)
        self.e, self.f, self.g, self.hkw = e, self.e, self.f, next_hkw
        self.t += 1
        if self.t1:
            self.make_a()
        self.t1.append(t1)

    def make_a(self, *extra: Value) -> None:
        lanes, k = self.lanes, self.lanes.k
        c, b, a = self.a[-3:]
        if self.mask:
            maj, self.mask = k(isa.BSL_V, self.mask, a, b), None
        else:
            self.mask = lanes.eor(a, b)
            maj = k(isa.BIF_V, c, b, self.mask)
        self.a.append(lanes.add_big_sigma(lanes.add(maj, *extra, self.t1.pop()), a, lanes.sha.sum0))

    def finish(self, *extra: Value) -> State:
        """The state after an even number of steps, with `extra` added to a."""
        self.make_a(*extra)
        d, c, b, a = self.a[-4:]
        return State(a, b, c, d, self.e, self.f, self.g, self.hkw)

    def last_round(self, before: Callable[[int], Value]) -> list[Value]:
        """The last round and the feed-forward, which for a is done off the critical path."""
        self.step(self.lanes.add(self.g, before(7)))
        s = self.finish(before(0))
        return [s.a, *(self.lanes.add(s[i], before(i)) for i in range(1, 7)), s.hkw]


class Schedule:
    """The message schedule, built forwards: each word is added to the later ones that need it.

    That way both sigmas of a word are taken together and can share work.
    """

    def __init__(self, lanes: Lanes, starts: dict[int, Lazy]) -> None:
        """`starts` gives the first 16 words, and any extra term of a later one."""
        self.lanes = lanes
        self.starts = dict(starts)
        self.sums: dict[int, Value] = {}

    def add(self, t: int, term: Value) -> None:
        self.sums[t] = self.lanes.add(self.sums[t], term) if t in self.sums else term

    def word(self, t: int) -> Value:
        """W[t], once the words up to t - 2 have been spread."""
        if t in self.starts:
            self.add(t, self.starts.pop(t)())
        return self.sums[t]

    def spread(self, j: int) -> None:
        lanes, sha, x = self.lanes, self.lanes.sha, self.word(j)
        expanded = range(16, len(sha.k))
        sigmas = [(t, amounts) for t, amounts in ((j + 2, sha.sigma1), (j + 15, sha.sigma0))
                  if t in expanded]
        ror = lanes.rotator(x, 2 * len(sigmas))
        for t, amounts in sigmas:
            self.add(t, lanes.small_sigma(x, amounts, ror))
        for t in (j + 7, j + 16):
            if t in expanded:
                self.add(t, x)


def compress(lanes: Lanes, state: Lazy, message_word: Load) -> list[Value]:
    """The eight words of the result, feed-forward included. `state` gives an address."""
    k = lanes.k
    schedule = lanes.schedule({t: partial(message_word, t) for t in range(16)})
    e, f, g, h, a, b, c, d = map(partial(lanes.load, state()), (4, 5, 6, 7, 0, 1, 2, 3))
    hkw = lanes.add_k(lanes.add(h, schedule.word(0)), 0)
    rounds = Rounds(lanes, 0, State(a, b, c, d, e, f, g, hkw))

    def one_round(t: int) -> None:
        rounds.step(lanes.add_k(lanes.add(rounds.g, schedule.word(t + 1)), t + 1))

    for t in range(len(lanes.sha.k) - 1):
        k.interleave(partial(one_round, t), partial(schedule.spread, t))
    return rounds.last_round(partial(lanes.load, state()))
