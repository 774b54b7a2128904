# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What a description builds: a routine whose values are each assigned once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import isa
from isa import Bank, Op, Target

T = TypeVar("T")


class GenError(Exception):
    """A fault in a description or its surroundings, worded for the user."""


@dataclass(eq=False, slots=True)
class Value:
    bank: Bank
    read_only: bool = False  # an address whose loads need not wait for stores


@dataclass(eq=False, slots=True)
class Insn:
    """An Op with its fields filled: ins and outs follow op.inputs and op.outputs."""

    op: Op
    outs: list[Value]
    ins: list[Value]
    imms: dict[str, int | str] = field(default_factory=dict)

    def input(self, name: str) -> Value:
        return self.ins[self.op.inputs.index(name)]

    def output(self, name: str) -> Value:
        return self.outs[self.op.outputs.index(name)]


@dataclass(eq=False)
class Block:
    """Straight-line code: the unit of scheduling.

    At its end each loop variable in `carries` takes the value beside it. Then
    the last block of a loop returns to `head` if `again` is not zero.
    """

    insns: list[Insn] = field(default_factory=list)
    carries: dict[Value, Value] = field(default_factory=dict)
    head: "Block | None" = None
    again: Value | None = None
    # Set by passes.analyse(): live at entry, before the carries, and after them.
    live_in: set[Value] = field(default_factory=set)
    live_out: set[Value] = field(default_factory=set)
    live_after: set[Value] = field(default_factory=set)


@dataclass(frozen=True)
class Table:
    """Constants in .rodata. The routines of a file share tables of one name."""

    name: str
    word_bytes: int
    words: tuple[int, ...]


@dataclass(frozen=True)
class Search:
    """How anneal.cpp searches for one routine; times are in cycles."""

    cores: str = "a72"  # or "a53", or both with a comma: the order suits every fit of each
    window: int = 56  # instructions that may move at one time
    tail: int = 16  # instructions after them, whose times are the cost
    heat: float = 0.08  # starting temperature
    trials: int = 300  # moves tried per instruction
    passes: int = 5  # sweeps over each block


class Routine:
    """One function under construction; `args` are its arguments, x0 onwards.

    With search=None the written order is kept. Automatic spilling leaves
    `headroom` registers of a bank free, which gives the annealer room to move.
    Only a function whose address C code takes can be `typed`, for kCFI.
    """

    def __init__(self, name: str, args: int, search: Search | None = None,
                 headroom: dict[Bank, int] | None = None, target: Target = isa.AARCH64) -> None:
        self.name = name
        self.target = target
        self.args = [Value(Bank.X) for _ in range(args)]
        self.search = search
        self.typed = True
        self.headroom = headroom or {}
        # What registers hold at entry, beside the arguments, for a description that names them.
        self.pinned: dict[Value, int] = {}
        self.blocks = [Block()]
        self.tables: list[Table] = []

    def emit(self, op: Op, *arguments: Value | int | str) -> list[Value]:
        """Append an instruction and return all its results."""
        if len(arguments) != len(op.arguments):
            raise GenError(f"{self.name}: '{op.text}' takes {len(op.arguments)} arguments")
        insn = Insn(op, [Value(op.banks[name]) for name in op.outputs], [])
        for name, argument in zip(op.arguments, arguments, strict=True):
            if name not in op.inputs and not isinstance(argument, Value):
                insn.imms[name] = argument
            elif name in op.inputs and isinstance(argument, Value) \
                    and argument.bank is op.banks[name]:
                insn.ins.append(argument)
            else:
                raise GenError(f"{self.name}: wrong kind of argument for {name} in '{op.text}'")
        self.blocks[-1].insns.append(insn)
        return insn.outs

    def __call__(self, op: Op, *arguments: Value | int | str) -> Value:
        """Append an instruction that has one result."""
        (result,) = self.emit(op, *arguments)
        return result

    def address(self, table: str) -> Value:
        """Return the address of a table, which may be added to `tables` later."""
        pointer = self(isa.ADD_LO12, self(isa.ADRP, f".L{table}"), f".L{table}")
        pointer.read_only = True
        return pointer

    def table(self, name: str, word_bytes: int, words: Sequence[int]) -> Value:
        """Return the address of a table of constants."""
        self.tables.append(Table(name, word_bytes, tuple(words)))
        return self.address(name)

    def spill(self, value: Value, over: Value | None = None) -> Value:
        """Store a value and return its slot. Carry a slot round a loop by storing `over` it."""
        if over is None:
            return self(isa.SPILL[value.bank], value)
        return self(isa.RESPILL[value.bank], value, over)

    def reload(self, slot: Value) -> Value:
        return self(isa.RELOAD[slot.bank], slot)

    def interleave(self, *streams: Callable[[], T]) -> list[T]:
        """Run loop-free descriptions and spread each evenly through the others.

        A stream may use an earlier one's values, but not what it stores.
        """
        block = self.blocks[-1]
        start = len(block.insns)
        results = []
        placed: list[tuple[float, Insn]] = []
        for stream in streams:
            results.append(stream())
            if self.blocks[-1] is not block:
                raise GenError(f"{self.name}: put the loop around interleave(), not inside it")
            own = block.insns[start:]
            del block.insns[start:]
            placed += [((i + 0.5) / len(own), insn) for i, insn in enumerate(own)]
        waiting = {value: insn for _, insn in placed for value in insn.outs}
        done: set[Insn] = set()
        todo = [insn for _, insn in sorted(placed, key=lambda pair: pair[0])][::-1]
        while todo:
            needed = [waiting[value] for value in todo[-1].ins
                      if value in waiting and waiting[value] not in done]
            if needed:
                todo += needed
            elif (insn := todo.pop()) not in done:
                done.add(insn)
                block.insns.append(insn)
        return results

    def loop(self, initial: Sequence[Value],
             body: Callable[[list[Value]], tuple[Sequence[Value], Value]]) -> list[Value]:
        """Run `body` at least once, and return the final values of the loop's variables.

        `body` maps the variables to their next values, and to a general
        register that is zero, in all 64 bits, after the last iteration.
        """
        variables = [Value(value.bank) for value in initial]
        self.blocks[-1].carries = dict(zip(variables, initial, strict=True))
        head = Block()
        self.blocks.append(head)
        following, again = body(list(variables))
        last = self.blocks[-1]
        last.carries = dict(zip(variables, following, strict=True))
        last.head, last.again = head, again
        self.blocks.append(Block())
        return variables

    def repeat(self, count: int, initial: Sequence[Value],
               body: Callable[[list[Value]], Sequence[Value]]) -> list[Value]:
        """A loop() of `count` iterations, at the price of one general register."""
        def counted(variables: list[Value]) -> tuple[list[Value], Value]:
            left = self(isa.SUB_IMM, variables[0], 1)
            return [left, *body(variables[1:])], left

        return self.loop([self(isa.MOV_IMM, count), *initial], counted)[1:]


@dataclass(frozen=True)
class Source:
    """One generated file. A module of descriptions lists these as SOURCES."""

    path: str  # from the top of the repository
    summary: str
    routines: Callable[[], Sequence[Routine]]
    arch: str | None = None  # argument of .arch, where the routines need an extension
