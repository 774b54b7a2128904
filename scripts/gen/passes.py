# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""From a description to code that fits the registers in its written order."""

import isa
from ir import Block, GenError, Insn, Routine, Value
from isa import Bank


def prepare(routine: Routine) -> None:
    analyse(routine)
    for block in routine.blocks:
        copy_tied_operands(block)
        for bank in (Bank.X, Bank.V):
            spill(routine, block, bank)


def analyse(routine: Routine) -> None:
    """Find what is live at the ends of each block, and drop unused instructions."""
    kept: dict[Block, list[Insn]] = {}
    changed = True
    while changed:
        changed = False
        following: set[Value] = set()
        for block in reversed(routine.blocks):
            block.live_after = following | (block.head.live_in if block.head else set())
            if block.again:
                block.live_after.add(block.again)
            block.live_out = {block.carries.get(value, value) for value in block.live_after}
            live = set(block.live_out)
            kept[block] = []
            for insn in reversed(block.insns):
                if insn.op.stores or not live.isdisjoint(insn.outs):
                    live.difference_update(insn.outs)
                    live.update(insn.ins)
                    kept[block].append(insn)
            changed |= live != block.live_in
            block.live_in = following = live
    for block in routine.blocks:
        block.insns = kept[block][::-1]
    if not routine.blocks[0].live_in <= {*routine.args, *routine.pinned}:
        raise GenError(f"{routine.name}: a value is used before it is made")


def copy_tied_operands(block: Block) -> None:
    """An instruction that would overwrite a value still in use gets a copy of it."""
    live = set(block.live_out)
    backwards = []
    for insn in reversed(block.insns):
        backwards.append(insn)
        for name in insn.op.tied:
            if (value := insn.input(name)) not in live:
                continue
            if value.bank not in isa.COPY:
                raise GenError("a stack slot is read after spill(over=) has replaced it")
            copy = insn.ins[insn.op.inputs.index(name)] = Value(value.bank)
            backwards.append(Insn(isa.COPY[value.bank], [copy], [value]))
        live.update(insn.ins)
    block.insns = backwards[::-1]


def spill(routine: Routine, block: Block, bank: Bank) -> None:
    """Where registers run out, evict the value whose next use is furthest away.

    Values that outlive the block stay in registers: a description spills those itself.
    """
    limit = len(routine.target.registers(bank))
    wanted = limit - routine.headroom.get(bank, 0)
    uses: dict[Value, list[int]] = {}  # the next use is last
    for position, insn in reversed(list(enumerate(block.insns))):
        for value in dict.fromkeys(insn.ins):
            uses.setdefault(value, []).append(position)
    # A description's value -> the value that stands for it in a register now.
    held = {value: value for value in block.live_in if value.bank is bank}
    slots: dict[Value, Value] = {}
    code: list[Insn] = []

    def make_room(count: int, insn: Insn) -> None:
        while len(held) + count > wanted:
            # `uses` gives the candidates a repeatable order, which a set would not.
            idle = [value for value in uses
                    if value in held and value not in block.live_out and value not in insn.ins]
            if not idle:
                break
            victim = max(idle, key=lambda value: uses[value][-1])
            if victim not in slots:
                store = isa.SPILL[bank]
                slots[victim] = Value(store.banks["d"])
                code.append(Insn(store, [slots[victim]], [held[victim]]))
            del held[victim]
        if len(held) + count > limit:
            raise GenError(f"{routine.name}: too many {bank.value} stay live across a block; "
                           "keep some on the stack with spill()")

    for insn in block.insns:
        operands = [value for value in dict.fromkeys(insn.ins) if value.bank is bank]
        for value in operands:
            if value not in held:
                make_room(1, insn)
                held[value] = Value(bank)
                code.append(Insn(isa.RELOAD[slots[value].bank], [held[value]], [slots[value]]))
        ins = [held.get(value, value) for value in insn.ins]
        for value in operands:
            uses[value].pop()
            if not uses[value]:
                del uses[value]
                if value not in block.live_out:
                    del held[value]
        results = [value for value in insn.outs if value.bank is bank]
        make_room(len(results), insn)
        held.update((value, value) for value in results if value in uses or value in block.live_out)
        insn.ins = ins
        code.append(insn)
    block.insns = code


def may_overlap(first: Insn, second: Insn) -> bool:
    """Accesses through different pointers are taken to overlap: out may be in."""
    starts = first.imms.get("i"), second.imms.get("i")
    if first.input("p") is not second.input("p") \
            or not isinstance(starts[0], int) or not isinstance(starts[1], int) \
            or not first.op.bytes or not second.op.bytes:
        return True
    return starts[0] < starts[1] + second.op.bytes and starts[1] < starts[0] + first.op.bytes


def predecessors(block: Block) -> list[set[int]]:
    """For each instruction, those that must come before it in any order."""
    maker: dict[Value, int] = {}
    readers: dict[Value, list[int]] = {}
    accesses: list[int] = []
    stores: list[int] = []
    result = []
    for index, insn in enumerate(block.insns):
        before = {maker[value] for value in insn.ins if value in maker}
        for name in insn.op.tied:
            before.update(readers.get(insn.input(name), []))
        if insn.op.stores or insn.op.loads and not insn.input("p").read_only:
            before.update(other for other in (accesses if insn.op.stores else stores)
                          if may_overlap(block.insns[other], insn))
            accesses.append(index)
            if insn.op.stores:
                stores.append(index)
        for value in insn.ins:
            readers.setdefault(value, []).append(index)
        maker.update((value, index) for value in insn.outs)
        result.append(before)
    return result
