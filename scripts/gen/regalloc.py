# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Registers and stack slots for code in its final order.

In straight-line code any free register will do. The work is in loops, where
each variable should end in the register that it started in, without a move.
"""

from dataclasses import dataclass

import isa
from ir import Block, GenError, Insn, Routine, Value
from isa import Bank, Op, Target

EXCLUSIVE_OR = {Bank.X: isa.EOR_X, Bank.V: isa.EOR_V}
SWEEPS = 12

Homes = dict[Value, int]


@dataclass
class Placed:
    """An instruction with a number for each register or slot field."""

    op: Op
    homes: dict[str, int]
    imms: dict[str, int | str]


@dataclass
class PlacedBlock:
    block: Block
    code: list[Placed]
    again: int | None


@dataclass(eq=False)
class Span:
    """The time that a value, and those that overwrite it, hold one register."""

    bank: Bank
    start: int
    end: int


def find_spans(block: Block, entry: Homes) -> dict[Value, Span]:
    """Instruction n reads at time 2n and writes at 2n + 1."""
    spans = {value: Span(value.bank, -1, -1) for value in entry}
    for n, insn in enumerate(block.insns):
        for value in insn.ins:
            spans[value].end = 2 * n
        for name, value in zip(insn.op.outputs, insn.outs, strict=True):
            spans[value] = (spans[insn.input(name)] if name in insn.op.tied
                            else Span(value.bank, 2 * n + 1, 0))
            spans[value].end = 2 * n + 1
    for value in block.live_out:
        spans[value].end = 2 * len(block.insns)
    return spans


def sweep(times: dict[Span, tuple[int, int]], registers: list[int], fixed: dict[Span, int],
          hints: dict[Span, int]) -> dict[Span, int]:
    """Colour spans in order of time, each with its hint where that is free.

    Failing that, take a register that no hint claims while the span lasts, or
    else the one claimed last.
    """
    order = sorted(times, key=lambda span: (times[span][0], span not in fixed))
    claims: dict[int, list[int]] = {register: [] for register in registers}
    for span in reversed(order):
        if span in hints:
            claims[hints[span]].append(times[span][0])
    busy_until = dict.fromkeys(registers, float("-inf"))
    colours = {}
    for span in order:
        start, end = times[span]
        if span in hints:
            claims[hints[span]].pop()
        choice = fixed.get(span, hints.get(span))
        if choice is None or busy_until[choice] >= start:
            free = [register for register in registers if busy_until[register] < start]
            if not free:
                raise GenError(f"out of {span.bank.value}")
            choice = max(free, key=lambda r: min(claims[r][-1], end + 1) if claims[r] else end + 1)
        colours[span] = choice
        busy_until[choice] = end
    return colours


def colour(spans: list[Span], registers: list[int], first: dict[Span, int],
           last: dict[Span, int]) -> dict[Span, int]:
    """Start from the registers `first`, and end in as many of `last` as possible.

    Sweeps from the two ends, each hinted by the one before, tend to meet.
    """
    forwards = {span: (span.start, span.end) for span in spans}
    backwards = {span: (-span.end, -span.start) for span in spans}

    def misses(colours: dict[Span, int]) -> int:
        return sum(colours[span] != last[span] for span in spans if span in last)

    best = latest = sweep(forwards, registers, first, last)
    for _ in range(SWEEPS):
        if not misses(best):
            break
        hints = sweep(backwards, registers, last, latest)
        latest = sweep(forwards, registers, first, hints)
        best = min(best, latest, key=misses)
    return best


def parallel_move(bank: Bank, moves: dict[int, int]) -> list[Placed]:
    """Give each register in `moves` the old contents of the one beside it."""
    code = []
    while moves := {to: source for to, source in moves.items() if to != source}:
        if bank not in isa.COPY:
            raise GenError("carry a stack slot round a loop with spill(over=)")
        to = next((to for to in moves if to not in moves.values()), None)
        if to is not None:
            code.append(Placed(isa.COPY[bank], {"d": to, "a": moves.pop(to)}, {}))
            continue
        # Only cycles are left, and there may be no free register: exchange two.
        a, b = moves.popitem()
        code += [Placed(EXCLUSIVE_OR[bank], {"d": d, "a": a, "b": b}, {}) for d in (a, b, a)]
        moves = {to: b if source == a else source for to, source in moves.items()}
    return code


def leave(target: Target, block: Block, homes: Homes,
          required: Homes) -> tuple[list[Placed], Homes]:
    """Perform a block's carries; return the moves, and where everything is after them."""
    code = []
    after = dict(required)
    for bank in Bank:
        values = [value for value in dict.fromkeys([*homes, *block.carries])
                  if value.bank is bank and value in block.live_after]
        now = {value: homes[block.carries.get(value, value)] for value in values}
        taken = {after[value] for value in values if value in after}
        for value in values:
            if value not in after and now[value] not in taken:
                after[value] = now[value]
                taken.add(now[value])
        free = [register for register in target.registers(bank) if register not in taken]
        for value in values:
            if value not in after:
                if not free:
                    raise GenError(f"out of {bank.value} at the edge of a loop")
                after[value] = free.pop(0)
        code += parallel_move(bank, {after[value]: now[value] for value in values})
    return code, after


def place(insn: Insn, homes: Homes) -> Placed:
    fields = zip(insn.op.inputs + insn.op.outputs, insn.ins + insn.outs, strict=True)
    return Placed(insn.op, {name: homes[value] for name, value in fields}, insn.imms)


class SelfPlacing(Routine):
    """A routine for which not every free register will do."""

    def place(self) -> list[PlacedBlock]:
        raise NotImplementedError


def allocate(routine: Routine) -> list[PlacedBlock]:
    return routine.place() if isinstance(routine, SelfPlacing) else place_freely(routine)


def place_freely(routine: Routine) -> list[PlacedBlock]:
    entries: dict[Block, Homes] = {}
    after = {value: n for n, value in enumerate(routine.args)} | routine.pinned
    result = []
    for block in routine.blocks:
        entry = entries[block] = {value: n for value, n in after.items() if value in block.live_in}
        required = entries[block.head] if block.head else {}
        spans = find_spans(block, entry)
        first = {spans[value]: n for value, n in entry.items()}
        last = {spans[block.carries.get(value, value)]: n for value, n in required.items()}
        colours: dict[Span, int] = {}
        for bank in Bank:
            own = [span for span in dict.fromkeys(spans.values()) if span.bank is bank]
            colours |= colour(own, routine.target.registers(bank), first, last)
        homes = {value: colours[span] for value, span in spans.items()}
        moves, after = leave(routine.target, block, homes, required)
        code = [place(insn, homes) for insn in block.insns] + moves
        result.append(PlacedBlock(block, code, after[block.again] if block.again else None))
    return result
