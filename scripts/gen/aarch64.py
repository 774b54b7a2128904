# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""AArch64 as a target: its operands and its stack frame."""

from dataclasses import dataclass

from ir import GenError
from isa import AARCH64, Bank
from regalloc import Placed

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

    def __init__(self, used: dict[Bank, set[int]]) -> None:
        self.saves: list[tuple[list[str], int]] = []
        for bank, view in ((Bank.X, "x"), (Bank.V, "d")):
            names = [f"{view}{n}" for n in AARCH64.callee_saved[bank] if n in used[bank]]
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

    def text(self, insn: Placed) -> list[str]:
        return [insn.op.text.format(**insn.imms, **{name: self.operand(insn.op.banks[name], number)
                                                    for name, number in insn.homes.items()})]

    def branch(self, register: int, label: str) -> list[str]:
        return [f"cbnz x{register}, {label}"]

    def transfers(self, prefix: str) -> list[str]:
        return [f"{prefix}{'p' if len(names) == 2 else 'r'} {', '.join(names)}, [sp, #{offset}]"
                for names, offset in self.saves]

    def enter(self) -> list[str]:
        return [f"sub sp, sp, #{self.size}", *self.transfers("st")] if self.size else []

    def leave(self) -> list[str]:
        """Restore the caller's registers, zero every slot, and return."""
        lines = self.transfers("ld")
        popped = 0
        for offset in range(self.slots16, self.size, 16):
            if offset - popped > MAX_PAIR_OFFSET:
                lines.append(f"add sp, sp, #{offset - popped}")
                popped = offset
            lines.append(f"stp xzr, xzr, [sp, #{offset - popped}]")
        return [*lines, f"add sp, sp, #{self.size - popped}", "ret"] if self.size else ["ret"]
