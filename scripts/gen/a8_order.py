# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Orders an ARMv7 routine for the model of the Cortex-A8.

That core runs in order with short latencies, so no search is needed. Each step takes, from
the next few instructions as written, the one that can start soonest and still fits the registers.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

import a8
import armv7
import passes
from ir import Block, Insn, Routine, Value
from isa import Bank

STAND_INS = {"d": 0, "p": 1, "t": 2, "u": 3, "a": 4, "c": 5, "b": 6, "f": 7}
# A load that is taken early holds a register that arithmetic could have used.
REACH, LOAD_REACH = 24, 10


def decoded(k: Routine, insn: Insn) -> list[a8.Insn]:
    """The model's instructions, on values in place of registers."""
    op = insn.op
    homes = {name: STAND_INS[name] for name in op.inputs + op.outputs}

    def values(names: list[str], own: list[Value]) -> dict[Hashable, Hashable]:
        vector = "q" if k.target is armv7.Q_REGISTERS else "d"
        prefixes = {Bank.X: "r", Bank.V: vector}
        return {register: (register[0], value, half)
                for name, value in zip(names, own, strict=True) if value.bank in prefixes
                for half, register in enumerate(
                    a8.registers(prefixes[value.bank] + str(homes[name])))}

    ins, outs = values(op.inputs, insn.ins), values(op.outputs, insn.outs)
    return [replace(part, reads=tuple((ins.get(name, name), early) for name, early in part.reads),
                    writes=tuple(outs.get(name, name) for name in part.writes))
            for part in map(a8.decode, armv7.spell(k.target, op, homes, dict.fromkeys("ij", 0)))]


class Pressure:
    """The registers that are free, as instructions are taken."""

    def __init__(self, k: Routine, block: Block) -> None:
        self.uses = Counter([*block.live_out, *(v for insn in block.insns for v in insn.ins)])
        self.free = {bank: len(k.target.registers(bank)) for bank in Bank}
        for value in block.live_in:
            self.free[value.bank] -= 1

    def take(self, insn: Insn, step: int = 1) -> bool:
        """Whether it fits. A `step` of -1 puts it back."""
        for value in insn.ins:
            self.uses[value] -= step
            self.free[value.bank] += step * (self.uses[value] == (step < 0))
        for value in insn.outs:
            self.free[value.bank] -= step
        return all(self.free[value.bank] >= 0 for value in insn.outs)

    def allows(self, insns: list[Insn]) -> bool:
        fits = [self.take(insn) for insn in insns]
        for insn in reversed(insns):
            self.take(insn, -1)
        return all(fits)


def order_block(k: Routine, block: Block, core: a8.Core) -> None:
    before = passes.predecessors(block)
    timed = [decoded(k, insn) for insn in block.insns]
    pressure = Pressure(k, block)
    waiting = list(range(len(block.insns)))
    done: dict[int, Insn] = {}

    def delay(n: int) -> int:
        first = timed[n][0]
        return core.times(first)[1] - (core.neon if first.neon else core.integer).now

    while waiting:
        choices = sorted((delay(n), place) for place, n in enumerate(waiting[:REACH])
                         if before[n] <= done.keys()
                         and (place < LOAD_REACH or timed[n][0].pipe is not a8.MEMORY))
        # Those that it passes must then still fit, in their written order.
        place = next(place for _, place in choices if not place or pressure.allows(
            [block.insns[n] for n in (waiting[place], *waiting[:place])]))
        n = waiting.pop(place)
        done[n] = block.insns[n]
        pressure.take(done[n])
        for part in timed[n]:
            core.run(part)
    block.insns = list(done.values())


def ordered(k: Routine) -> Routine:
    passes.prepare(k)
    # The order may use the headroom up.
    k.headroom = {}
    core = a8.Core()
    for block in k.blocks:
        order_block(k, block, core)
    return k
