# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Orders a routine for in-order cores, of which there is no model to anneal against.

A list scheduler: when the next instruction would wait for an operand, one from
a little further on goes first, if the registers allow. Nothing moves far, so
interleaved streams stay interleaved.
"""

from collections import Counter

import isa
import passes
from ir import Block, Insn, Routine, Value
from isa import Bank

# Roughly a Cortex-A510, as Becker and Kannwischer describe it. An order that
# keeps it busy also serves the narrower Cortex-A55.
WIDTH = 3
LOAD_LATENCY = 3
VECTOR_LATENCY = 3
SHIFT_DELAY = 1
REACH = 16


class Scheduler:
    def __init__(self, block: Block) -> None:
        self.block = block
        self.pending = list(block.insns)
        self.before = {insn: {block.insns[i] for i in earlier} for insn, earlier
                       in zip(block.insns, passes.predecessors(block), strict=True)}
        self.readers = Counter(value for insn in block.insns for value in set(insn.ins))
        self.readers.update(block.live_out)
        self.live = Counter(value.bank for value in block.live_in)
        self.arrival: dict[Value, int] = {}

    def start(self, insn: Insn) -> int:
        """The first cycle in which an instruction has its operands."""
        times = [self.arrival.get(value, 0) for value in insn.ins]
        if ", ror #" in insn.op.text:
            times[-1] += SHIFT_DELAY
        return max(times, default=0)

    def account(self, insn: Insn, readers: Counter[Value], live: Counter[Bank]) -> bool:
        """Count an instruction's operands as read; return whether its results fit."""
        for value in set(insn.ins):
            readers[value] -= 1
            live[value.bank] -= not readers[value]
        live.update(value.bank for value in insn.outs)
        fits = all(live[value.bank] <= len(isa.AARCH64.registers(value.bank))
                   for value in insn.outs)
        live.subtract(value.bank for value in insn.outs if not readers[value])
        return fits

    def may_go_first(self, position: int) -> bool:
        insn, passed = self.pending[position], self.pending[:position]
        if not self.before[insn].isdisjoint(passed):
            return False
        readers = Counter({value: self.readers[value] for other in (insn, *passed)
                           for value in other.ins + other.outs})
        live = self.live.copy()
        return all(self.account(other, readers, live) for other in (insn, *passed))

    def run(self) -> list[Insn]:
        order = []
        slot = 0
        while self.pending:
            starts = [max(slot, WIDTH * self.start(insn)) for insn in self.pending[:REACH]]
            position = next(n for n in sorted(range(len(starts)), key=starts.__getitem__)
                            if n == 0 or self.may_go_first(n))
            insn = self.pending.pop(position)
            self.account(insn, self.readers, self.live)
            for value in insn.outs:
                self.arrival[value] = starts[position] // WIDTH + latency(insn, value)
            slot = starts[position] + 1
            order.append(insn)
        return order


def latency(insn: Insn, result: Value) -> int:
    if insn.op.loads or insn.op in isa.RELOAD.values():
        return LOAD_LATENCY
    return VECTOR_LATENCY if result.bank is Bank.V else 1


def for_in_order_cores(routine: Routine) -> Routine:
    """Spills come first, so that their loads are scheduled too."""
    passes.prepare(routine)
    for block in routine.blocks:
        block.insns = Scheduler(block).run()
    return routine
