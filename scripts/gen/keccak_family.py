# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Becker and Kannwischer's routines, for cores other than the Cortex-A72.

Each is made of scalar lanes, two vector lanes, or both. In a hybrid, the
scalar lanes run one after another beside a single vector permutation: with n
of them, n scalar rounds are interleaved with each vector round.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

import isa
from ir import GenError, Routine, Search, Source, Value
from isa import Op
from keccak import RC, ROUNDS, WORDS
from keccak_order import for_in_order_cores
from keccak_scalar import Lazy, Owing
from keccak_vector import MIXED, NEON, SHA3, Vector

# Loads that step their pointer. They have no {p}, so use them only on constants.
NEXT_X = Op("ldr {d:x}, [{t:x}], #8")
NEXT_V = Op("ld1r {{{d:2d}}}, [{t:x}], #8")
# Rounds in a loop's body. In two, nearly every word gets back to its register unaided.
UNROLL = 2


def constants(k: Routine) -> Value:
    """No round constant is zero, so a zero after the last can end a loop."""
    return k.table("keccak_rc", 8, [*RC, 0])


@cache
def steady_debts() -> tuple[int, ...]:
    """What each word owes when a lazy round leaves that unchanged."""
    debts = (0,) * WORDS
    for _ in range(ROUNDS):
        steps = Lazy(Routine("debts", 0))
        state = steps.round([Owing(Value(isa.Bank.X), owed) for owed in debts])
        debts, before = tuple(word.owed for word in state), debts
        if debts == before and not debts[0]:
            return debts
    raise GenError("the lazy round's rotations never settle, so it cannot be a loop's body")


class ScalarLane:
    """One lane of `lanes`. Its registers hold the words with their steady debts."""

    def __init__(self, k: Routine, lane: int, lanes: int) -> None:
        self.k = k
        self.steps = Lazy(k)
        self.offsets = [8 * (i * lanes + lane) for i in range(WORDS)]
        # Words move in pairs where they are adjacent.
        self.singles = range(WORDS - 1 if lanes == 1 else 0, WORDS)
        self.pairs = range(0, self.singles.start, 2)

    def load(self, pointer: Value) -> list[Value]:
        k = self.k
        words = [word for i in self.pairs for word in k.emit(isa.LDP_X, pointer, self.offsets[i])]
        words += [k(isa.LDR_X, pointer, self.offsets[i]) for i in self.singles]
        return [self.steps.settle(Owing(word), owed)
                for word, owed in zip(words, steady_debts(), strict=True)]

    def store(self, state: Sequence[Value], pointer: Value) -> None:
        words = [self.steps.settle(word) for word in map(Owing, state, steady_debts())]
        for i in self.pairs:
            self.k.emit(isa.STP_X, words[i], words[i + 1], pointer, self.offsets[i])
        for i in self.singles:
            self.k.emit(isa.STR_X, words[i], pointer, self.offsets[i])

    def rounds(self, count: int, variables: Sequence[Value]) -> list[Value]:
        """The variables are a slot with the next constant's address, then the state.

        Return the next constant, which is zero after the last round, then their new values.
        """
        k = self.k
        slot, *state = variables
        for _ in range(count):
            state = [word.value
                     for word in self.steps.round([*map(Owing, state, steady_debts())])]
            constant, table = k.emit(NEXT_X, k.reload(slot))
            slot = k.spill(table, over=slot)
            state[0] = k(isa.EOR_X, state[0], constant)
        return [k(isa.LDR_X, table, 0), slot, *state]


class VectorLanes:
    """The first two lanes of `lanes`."""

    def __init__(self, k: Routine, pattern: Sequence[bool], lanes: int, rax1: bool = True) -> None:
        self.k = k
        self.steps = Vector(k, pattern, rax1)
        self.offsets = [8 * i * lanes for i in range(WORDS)]

    def addresses(self, pointer: Value) -> list[tuple[Value, int]]:
        """A vector load's offset is a multiple of 16, which with odd lanes a word's is not."""
        bases = {0: pointer, 8: self.k(isa.ADD_IMM, pointer, 8)}
        return [(bases[offset % 16], offset - offset % 16) for offset in self.offsets]

    def load(self, pointer: Value) -> list[Value]:
        return [self.k(isa.LDR_Q, *address) for address in self.addresses(pointer)]

    def store(self, state: Sequence[Value], pointer: Value) -> None:
        for word, address in zip(state, self.addresses(pointer), strict=True):
            self.k.emit(isa.STR_Q, word, *address)

    def iota(self, state: Sequence[Value], table: Value) -> tuple[list[Value], Value]:
        constant, table = self.k.emit(NEXT_V, table)
        return [self.k(isa.EOR_V, state[0], constant), *state[1:]], table

    def permute(self, table: Value, state: Sequence[Value]) -> list[Value]:
        """Every round, with no scalar lane beside them."""
        def body(variables: list[Value]) -> list[Value]:
            table, *state = variables
            for _ in range(UNROLL):
                state, table = self.iota(self.steps.round(state), table)
            return [table, *state]

        return self.k.repeat(ROUNDS // UNROLL, [table, *state], body)[1:]


def scalar_only(name: str, search: Search | None = None, unroll: int = UNROLL) -> Routine:
    k = Routine(f"spx_keccak_f1600_{name}_x1", 2, search)
    out, source = k.args
    out = k.spill(out)
    lane = ScalarLane(k, 0, 1)

    def body(variables: list[Value]) -> tuple[list[Value], Value]:
        again, *variables = lane.rounds(unroll, variables)
        return variables, again

    _, *state = k.loop([k.spill(constants(k)), *lane.load(source)], body)
    lane.store(state, k.reload(out))
    return for_in_order_cores(k)


def vector_only(name: str, pattern: Sequence[bool], rax1: bool = True) -> Routine:
    k = Routine(f"spx_keccak_f1600_{name}_x2", 2)
    out, source = k.args
    vector = VectorLanes(k, pattern, 2, rax1)
    vector.store(vector.permute(constants(k), vector.load(source)), out)
    return for_in_order_cores(k)


def hybrid(name: str, pattern: Sequence[bool], lanes: int) -> Routine:
    k = Routine(f"spx_keccak_f1600_{name}_x{lanes}", 2)
    vector = VectorLanes(k, pattern, lanes)
    out, source = map(k.spill, k.args)

    def beside(lane: ScalarLane, carried: list[Value]) -> list[Value]:
        """One whole scalar permutation, and its share of the vector one."""
        def body(variables: list[Value]) -> tuple[list[Value], Value]:
            (slot, *state), scalar = variables[:1 + WORDS], variables[1 + WORDS:]
            for _ in range(UNROLL):
                streams: list[Callable[[], list[Value]]] = [
                    partial(lane.rounds, lanes - 2, scalar), partial(vector.steps.round, state)]
                (again, *scalar), state = k.interleave(*streams)
                state, table = vector.iota(state, k.reload(slot))
                slot = k.spill(table, over=slot)
            return [slot, *state, *scalar], again

        final = k.loop([*carried, k.spill(constants(k)), *lane.load(k.reload(source))], body)
        lane.store(final[-WORDS:], k.reload(out))
        return final[:1 + WORDS]

    carried = [k.spill(constants(k)), *vector.load(k.args[1])]
    for lane in range(2, lanes):
        carried = beside(ScalarLane(k, lane, lanes), carried)
    vector.store(carried[1:], k.reload(out))
    return for_in_order_cores(k)


SOURCES = [
    Source("sphincsplus/arch/arm64/keccak-lazy-scalar.S",
           "Keccak-f[1600] in general registers, with every rotation lazy.",
           lambda: [scalar_only("lazy"),
                    # The search leaves the allocator little room, so it needs more rounds.
                    scalar_only("lazy_a53", Search("a53", trials=1500), unroll=8)]),
    Source("sphincsplus/arch/arm64/keccak-neon.S",
           "Keccak-f[1600] in Armv8.0 NEON, alone and beside scalar lanes.",
           lambda: [vector_only("neon", NEON), hybrid("scalar_neon", NEON, 4),
                    hybrid("scalar_neon", NEON, 5)]),
    Source("sphincsplus/arch/arm64/keccak-sha3.S",
           "Keccak-f[1600] with the SHA-3 instructions, alone and in hybrids.",
           lambda: [vector_only("sha3", SHA3), vector_only("sha3_a510", SHA3, rax1=False),
                    vector_only("neon_sha3", MIXED), hybrid("scalar_neon_sha3", MIXED, 3),
                    hybrid("scalar_sha3", SHA3, 4), hybrid("scalar_neon_sha3", MIXED, 4)],
           arch="armv8.2-a+sha3"),
]
