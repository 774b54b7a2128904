# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The generator keeps the meaning of a program, and the disassembly check finds what it must."""

import random
from collections.abc import Callable

import disassembly
import isa
import passes
import pytest
from ir import Block, GenError, Routine, Value
from isa import Bank, Op
from regalloc import allocate

# A file's name, an instruction, and whether the file may hold it
PLANTED = [
    ("a-core.S", "sha256h q0, q1, v2.4s", False),
    ("a-core.S", "sha512su0 v0.2d, v1.2d", False),
    ("a-core.S", "aese v0.16b, v1.16b", False),
    ("a-core.S", "eor3 v0.16b, v1.16b, v2.16b, v3.16b", False),
    ("a-core.S", "xar v0.2d, v1.2d, v2.2d, #3", False),
    ("a-core.S", "pmull2 v0.1q, v1.2d, v2.2d", False),
    ("a-core.S", ".inst 0x5e024020", False),
    ("a-core.S", ".word 0x5e024020", False),
    ("a-core.S", "shadd v18.4s, v1.4s, v2.4s", True),
    ("a-ce.S", "sha256h q0, q1, v2.4s", True),
    ("a-ce.S", "ldp x17, x18, [sp]", False),
    ("a-sha3.S", "rax1 v0.2d, v1.2d, v2.2d", True),
    ("a-sha3.S", "add w0, w18, w1", False),
    ("a-scalar.S", "fmov d0, x1", False),
    ("a-scalar.S", "mov x1, #0xd8", True),
    ("keccak-arm64.S", "ldr q0, [x1]", False),
]
MIXERS = {
    Bank.X: [isa.ADD_X, isa.BIC_X, isa.EOR_ROR_X, isa.MOV_X],
    Bank.V: [isa.ADD_4S, isa.BSL_V, isa.USRA_4S, isa.BIC_V],
}
COPIES = {*isa.COPY.values(), *isa.SPILL.values(), *isa.RESPILL.values(), *isa.RELOAD.values()}
ARGUMENT = 1 << 20

Memory = dict[int, int]


@pytest.mark.parametrize("name, line, allowed", PLANTED)
def test_planted_instruction(tmp_path, name, line, allowed):
    path = tmp_path / name
    path.write_text(f".arch armv8.2-a+crypto+sha3\nnop\n{line}\nret\n")
    assert bool(disassembly.faults(path)) != allowed


def random_routine(rng: random.Random, width: int, length: int) -> Routine:
    """Nested loops that shuffle `width` variables a bank, with loads and stores that overlap."""
    k = Routine("random", 2)

    def mix(values: list[Value]) -> list[Value]:
        pool = list(values)
        for _ in range(length):
            op = rng.choice([*MIXERS[rng.choice(pool).bank], isa.LDR_X, isa.STR_X])
            arguments: list[Value | int] = [
                8 * rng.randrange(4) if name == "i" else rng.choice(k.args) if name == "p"
                else rng.choice([value for value in pool if value.bank is op.banks[name]])
                for name in op.arguments]
            pool += k.emit(op, *arguments)
        return [k(isa.ADD_X if value.bank is Bank.X else isa.ADD_4S, value, other)
                if rng.random() < 0.5 else other
                for value in values
                for other in [rng.choice([one for one in pool if one.bank is value.bank])]]

    values = [k(op, k.args[0], 16 * i) for op in (isa.LDR_X, isa.LDR_Q) for i in range(width)]
    values = mix(k.repeat(2, mix(values), lambda outer: k.repeat(3, mix(outer), mix)))
    for i, value in enumerate(values):
        k.emit(isa.STR_X if value.bank is Bank.X else isa.STR_Q, value, k.args[1], 16 * i)
    return k


def execute(op: Op, ins: list[int], imms: dict[str, int | str], memory: Memory) -> list[int]:
    """Exact for what the generator adds by itself; any other result is a hash of its inputs."""
    immediate = int(imms.get("i", 0))
    if op in COPIES:
        return ins[:1]
    if op in (isa.EOR_X, isa.EOR_V):
        return [ins[0] ^ ins[1]]
    if op in (isa.MOV_IMM, isa.SUB_IMM):
        return [ins[0] - immediate if ins else immediate]
    if op.stores:
        memory[ins[1] + immediate] = ins[0]
        return []
    if op.loads:
        return [memory.get(ins[0] + immediate, hash((immediate, op.bytes)))]
    return [hash((len(op.text), *ins, immediate))]


def follow(blocks: list[Block], run_block: Callable[[int], bool]) -> None:
    n = 0
    for _ in range(100):
        head = blocks[n].head
        n = blocks.index(head) if run_block(n) and head else n + 1
        if n == len(blocks):
            return
    raise GenError("a loop does not end")


def run_description(k: Routine) -> Memory:
    memory: Memory = {}
    values = dict.fromkeys(k.args, ARGUMENT)

    def run_block(n: int) -> bool:
        block = k.blocks[n]
        for insn in block.insns:
            results = execute(insn.op, [values[value] for value in insn.ins], insn.imms, memory)
            values.update(zip(insn.outs, results, strict=True))
        values.update({variable: values[value] for variable, value in block.carries.items()})
        return bool(block.again and values[block.again])

    follow(k.blocks, run_block)
    return memory


def run_allocated(k: Routine) -> Memory:
    memory: Memory = {}
    placed = allocate(k)
    machine = {bank: dict.fromkeys(k.target.registers(bank), -1) for bank in Bank}
    machine[Bank.X].update(dict.fromkeys(range(len(k.args)), ARGUMENT))

    def run_block(n: int) -> bool:
        for insn in placed[n].code:
            op = insn.op
            ins = [machine[op.banks[name]][insn.homes[name]] for name in op.inputs]
            for name, result in zip(op.outputs, execute(op, ins, insn.imms, memory), strict=True):
                machine[op.banks[name]][insn.homes[name]] = result
        again = placed[n].again
        return again is not None and machine[Bank.X][again] != 0

    follow(k.blocks, run_block)
    return memory


def shuffle(rng: random.Random, block: Block) -> None:
    waiting = dict(enumerate(passes.predecessors(block)))
    order = []
    while waiting:
        order.append(rng.choice([n for n, before in waiting.items() if before.isdisjoint(waiting)]))
        del waiting[order[-1]]
    block.insns = [block.insns[n] for n in order]


@pytest.mark.parametrize("seed", range(30))
def test_random_program_survives_reordering_and_allocation(seed):
    """Wide programs force spills and moves; narrow ones fit the registers in any legal order."""
    rng = random.Random(seed)
    wide = seed % 2 == 0
    k = random_routine(rng, 22, 300) if wide else random_routine(rng, 4, 20)
    expected = run_description(k)
    passes.prepare(k)
    for block in [] if wide else k.blocks:
        shuffle(rng, block)
    assert run_allocated(k) == expected
