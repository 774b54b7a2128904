# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Hands blocks to anneal.cpp, building that first if need be."""

import hashlib
import os
import struct
import tempfile
from dataclasses import astuple
from pathlib import Path

import orders
from aarch64 import Operand
from ir import Block, Insn, Routine, Search, Value
from isa import AARCH64, Bank
from passes import predecessors
from programs import CROSS_COMPILE, run

HERE = Path(__file__).resolve().parent
MODEL = HERE.parent / "model/cycles"
# The model decodes each instruction once, with these registers in its fields.
STAND_INS = {"d": 0, "t": 0, "e": 1, "a": 2, "b": 3, "c": 4, "p": 5}
BANK_NUMBERS = {Bank.X: 0, Bank.V: 1, Bank.SLOT8: 2, Bank.SLOT16: 2}


def program() -> Path:
    sources = [HERE / "anneal.cpp", HERE / "timeline.hpp", *sorted(MODEL.glob("*.hpp"))]
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sphincsplus-gen"
    binary = cache / f"anneal-{digest[:16]}"
    if not binary.exists():
        cache.mkdir(parents=True, exist_ok=True)
        partial = binary.with_suffix(f".{os.getpid()}")
        # timeline.hpp saves and restores the model's private state.
        run(["g++", "-std=c++17", "-O3", "-fno-access-control",
             "-Wno-invalid-offsetof", f"-I{MODEL}", sources[0], "-o", partial])
        partial.rename(binary)
    return binary


def encode(insns: list[Insn]) -> list[int]:
    lines = [".arch armv8.2-a+sha2+sha3"]
    for insn in insns:
        fields = {name: Operand(STAND_INS[name] if BANK_NUMBERS[insn.op.banks[name]] < 2 else 0)
                  for name in insn.op.inputs + insn.op.outputs}
        lines.append(insn.op.text.format(**insn.imms, **fields))
    lines += {f"{imm}:" for insn in insns for imm in insn.imms.values()
              if isinstance(imm, str) and imm.startswith(".L")}
    with tempfile.TemporaryDirectory() as folder:
        run([f"{CROSS_COMPILE}as", "-o", f"{folder}/o"], "\n".join(lines) + "\n")
        run([f"{CROSS_COMPILE}objcopy", "-Obinary", "-j.text", f"{folder}/o", f"{folder}/text"])
        return list(struct.unpack(f"<{len(insns)}I", Path(folder, "text").read_bytes()))


def problem(block: Block, order: list[int]) -> str:
    """A block in the form that read_problem() in anneal.cpp takes."""
    values = dict.fromkeys(value for insn in block.insns for value in insn.ins + insn.outs)
    numbers = {value: n for n, value in enumerate(values)}

    def operands(names: list[str], own: list[Value]) -> list[int]:
        return [len(own), *(n for name, value in zip(names, own, strict=True)
                            for n in (numbers[value], STAND_INS[name]))]

    carries = [(numbers[variable], numbers[value]) for variable, value in block.carries.items()
               if block.head is block and variable in numbers and value in numbers]
    rows = [[len(AARCH64.registers(bank)) - sum(value.bank is bank for value in block.live_in)
             for bank in (Bank.X, Bank.V)], [len(values)]]
    rows += [[BANK_NUMBERS[value.bank], int(value in block.live_out)] for value in values]
    rows.append([len(block.insns)])
    words = encode(block.insns)
    for insn, word, before in zip(block.insns, words, predecessors(block), strict=True):
        rows.append([word, *operands(insn.op.inputs, insn.ins),
                     *operands(insn.op.outputs, insn.outs), len(before), *sorted(before)])
    rows += [[int(block.head is block), len(carries)], *map(list, carries), order]
    return "\n".join(" ".join(map(str, row)) for row in rows) + "\n"


def improve(routine: Routine, search: Search, seed: int) -> None:
    """Search onwards from each block's recorded order, or else its written one.

    The result is never slower, summed over the models, than the order it started from.
    """
    known = orders.load(routine)
    found = {}
    for block in orders.blocks_to_order(routine):
        name = orders.key(block)
        order = known.get(name, [])
        if not orders.is_legal(block, order):
            order = list(range(len(block.insns)))
        settings = [*astuple(search), seed]
        figures, result = run([program(), *map(str, settings)], problem(block, order)).splitlines()
        print(f"{routine.name}: block {routine.blocks.index(block)}: {figures}", flush=True)
        found[name] = [int(index) for index in result.split()]
    orders.save(routine, found)
