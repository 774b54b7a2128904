# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The text of a generated file: stack frames, functions and tables."""

from dataclasses import dataclass

from ir import GenError, Routine, Source, Table
from isa import Bank
from regalloc import CALLEE_SAVED, Placed, allocate

MAX_FRAME = 1008
# stp reaches 504 bytes from its base.
MAX_PAIR_OFFSET = 504


@dataclass
class Operand:
    """A register's number or a slot's offset, which formats itself by view."""

    number: int

    def __format__(self, view: str) -> str:
        if view.startswith("slot"):
            return str(self.number)
        if view in ("w", "x", "q", "d"):
            return f"{view}{self.number}"
        return f"v{self.number}.{view}"


class Frame:
    """From sp upwards: callee-saved registers, 16-byte slots, 8-byte slots."""

    def __init__(self, code: list[Placed]) -> None:
        used: dict[Bank, set[int]] = {bank: set() for bank in Bank}
        for insn in code:
            for name, number in insn.homes.items():
                used[insn.op.banks[name]].add(number)
        self.saves: list[tuple[list[str], int]] = []
        for bank, view in ((Bank.X, "x"), (Bank.V, "d")):
            names = [f"{view}{n}" for n in CALLEE_SAVED[bank] if n in used[bank]]
            for i in range(0, len(names), 2):
                self.saves.append((names[i:i + 2], 16 * len(self.saves)))
        self.slots16 = 16 * len(self.saves)
        self.slots8 = self.slots16 + 16 * (max(used[Bank.SLOT16], default=-1) + 1)
        self.size = self.slots8 + 16 * (max(used[Bank.SLOT8], default=-1) // 2 + 1)
        if self.size > MAX_FRAME:
            raise GenError(f"a frame of {self.size} bytes is too big: spill less")

    def operand(self, bank: Bank, number: int) -> Operand:
        if bank is Bank.SLOT16:
            return Operand(self.slots16 + 16 * number)
        return Operand(self.slots8 + 8 * number if bank is Bank.SLOT8 else number)

    def transfers(self, prefix: str) -> list[str]:
        return [f"{prefix}{'p' if len(names) == 2 else 'r'} {', '.join(names)}, [sp, #{offset}]"
                for names, offset in self.saves]

    def enter(self) -> list[str]:
        return [f"sub sp, sp, #{self.size}", *self.transfers("st")] if self.size else []

    def leave(self) -> list[str]:
        """Restore the caller's registers and zero every slot."""
        lines = self.transfers("ld")
        popped = 0
        for offset in range(self.slots16, self.size, 16):
            if offset - popped > MAX_PAIR_OFFSET:
                lines.append(f"add sp, sp, #{offset - popped}")
                popped = offset
            lines.append(f"stp xzr, xzr, [sp, #{offset - popped}]")
        return [*lines, f"add sp, sp, #{self.size - popped}"] if self.size else []


def indented(lines: list[str]) -> list[str]:
    return ["\t" + line.replace(" ", "\t", 1).replace(", #0]", "]") for line in lines]


def function(routine: Routine) -> list[str]:
    blocks = allocate(routine)
    frame = Frame([insn for placed in blocks for insn in placed.code])
    heads = [block.head for block in routine.blocks if block.head]
    labels = {head: f".L{routine.name.removeprefix('spx_')}_{n}" for n, head in enumerate(heads)}
    # Aligned to the fetch unit, so that modelled cycles do not depend on the link.
    start = "SYM_TYPED_FUNC_START" if routine.typed else "SYM_FUNC_START"
    lines = ["\t.balign\t16", f"{start}({routine.name})", *indented(frame.enter())]
    for placed in blocks:
        if placed.block in labels:
            lines.append(f"{labels[placed.block]}:")
        lines += indented([
            insn.op.text.format(**insn.imms, **{name: frame.operand(insn.op.banks[name], number)
                                                for name, number in insn.homes.items()})
            for insn in placed.code])
        if placed.block.head:
            lines += indented([f"cbnz x{placed.again}, {labels[placed.block.head]}"])
    return [*lines, *indented([*frame.leave(), "ret"]), f"SYM_FUNC_END({routine.name})"]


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
        "",
        *([f"\t.arch\t{source.arch}"] if source.arch else []),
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
