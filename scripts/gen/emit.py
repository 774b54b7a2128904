# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The text of a generated file: functions and tables."""

import aarch64
import armv7
from ir import GenError, Routine, Source, Table
from isa import AARCH64, Bank
from regalloc import allocate


def indented(lines: list[str]) -> list[str]:
    return ["\t" + line.replace(" ", "\t", 1).replace(", #0]", "]") for line in lines]


def function(routine: Routine) -> list[str]:
    blocks = allocate(routine)
    used: dict[Bank, set[int]] = {bank: set() for bank in Bank}
    for insn in (insn for placed in blocks for insn in placed.code):
        for name, number in insn.homes.items():
            used[insn.op.banks[name]].add(number)
    frame = aarch64.Frame(used) if routine.target is AARCH64 else armv7.Frame(routine, used)
    heads = [block.head for block in routine.blocks if block.head]
    labels = {head: f".L{routine.name.removeprefix('spx_')}_{n}" for n, head in enumerate(heads)}
    # Aligned to the fetch unit, so that modelled cycles do not depend on the link.
    start = "SYM_TYPED_FUNC_START" if routine.typed else "SYM_FUNC_START"
    lines = ["\t.balign\t16", f"{start}({routine.name})", *indented(frame.enter())]
    for placed in blocks:
        if placed.block in labels:
            lines.append(f"{labels[placed.block]}:")
        lines += indented([line for insn in placed.code for line in frame.text(insn)])
        if placed.block.head and placed.again is not None:
            lines += indented(frame.branch(placed.again, labels[placed.block.head]))
    return [*lines, *indented(frame.leave()), f"SYM_FUNC_END({routine.name})"]


def table(constants: Table) -> list[str]:
    directive = {4: ".word", 8: ".quad"}[constants.word_bytes]
    words = [f"0x{word:0{2 * constants.word_bytes}x}" for word in constants.words]
    across = 16 // constants.word_bytes
    rows = [f"\t{directive}\t{', '.join(words[i:i + across])}"
            for i in range(0, len(words), across)]
    return ["\t.balign\t16", f".L{constants.name}:", *rows]


def source_text(source: Source, module: str, routines: list[Routine]) -> str:
    lines = [
        "/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */",
        "/*",
        f" * {source.summary}",
        " *",
        f" * Generated from scripts/gen/{module}.py. Do not edit: see docs/backends.md.",
        " */",
        "#include <linux/cfi_types.h>",
        "#include <linux/linkage.h>",
        *([""] if routines[0].target is AARCH64 else armv7.PREAMBLE),
        *([f"\t.arch\t{source.arch}"] if source.arch else []),
        *(["\t.fpu\tneon"] if source.arch == armv7.NEON else []),
        "\t.text",
    ]
    for routine in routines:
        try:
            lines += ["", *function(routine)]
        except GenError as error:
            raise GenError(f"{routine.name}: {error}") from None
    tables = dict.fromkeys(constants for routine in routines for constants in routine.tables)
    if len({constants.name for constants in tables}) != len(tables):
        raise GenError(f"{source.path}: two different tables have one name")
    if tables:
        lines += ["", '\t.section .rodata, "a"']
    for constants in tables:
        lines += table(constants)
    return "\n".join(lines) + "\n"
