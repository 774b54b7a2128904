# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""ARMv7 as a target: its registers, its words for each instruction, and its stack frame.

A routine's vectors are allocated either all as q registers or all as d registers, and the same
instructions serve both. The code assembles as Arm or as Thumb-2.
"""

from dataclasses import dataclass

import isa
from ir import GenError, Routine
from isa import Bank, Op, Target
from regalloc import Placed

SCRATCH, SAVED = [0, 1, 2, 3, 12], [*range(4, 12), 14]
Q_REGISTERS = Target({Bank.X: SCRATCH, Bank.V: [*range(4), *range(8, 16)], **isa.SLOTS},
                     {Bank.X: SAVED, Bank.V: [*range(4, 8)]})
D_REGISTERS = Target({Bank.X: SCRATCH, Bank.V: [*range(8), *range(16, 32)], **isa.SLOTS},
                     {Bank.X: SAVED, Bank.V: [*range(8, 16)]}, vector_bytes=8)
PREAMBLE = ["#include <asm/assembler.h>", "", "\t.syntax\tunified"]
# For a Source. Without it, a file also runs on ARMv6.
NEON = "armv7-a"
# vldr reaches 1020 bytes from its base.
MAX_FRAME = 1024
ARGUMENT_REGISTERS = 4

# Only d registers can be loaded at an offset, so a q register takes two instructions.
WORDS = {
    isa.MOV_X: "mov {d}, {a}",
    isa.MOV_IMM: "mov {d}, #{i}",
    isa.ADRP: "adr_l {d}, {i}",
    isa.ADD_LO12: "mov {d}, {a}",
    isa.ADD_IMM: "add {d}, {a}, #{i}",
    isa.ADD_IMM_W: "add {d}, {a}, #({i} << {j})",
    isa.SUB_IMM: "sub {d}, {a}, #{i}",
    isa.SUB_IMM_W: "sub {d}, {a}, #{i}",
    isa.ADD_W: "add {d}, {a}, {b}",
    isa.AND_W: "and {d}, {a}, {b}",
    isa.EOR_W: "eor {d}, {a}, {b}",
    isa.EOR_X: "eor {d}, {a}, {b}",
    isa.ROR_W: "ror {d}, {a}, #{i}",
    isa.ORR_ROR_W: "ror {d}, {a}, #{i}",
    isa.LSL_W: "lsl {d}, {a}, #{i}",
    isa.EOR_ROR_W: "eor {d}, {a}, {b}, ror #{i}",
    isa.EOR_LSR_W: "eor {d}, {a}, {b}, lsr #{i}",
    isa.REV_W: "rev {d}, {a}",
    isa.LDR_W: "ldr {d}, [{p}, #{i}]",
    isa.STR_W: "str {a}, [{p}, #{i}]",
    isa.SPILL[Bank.X]: "str {a}, [sp, #{d}]",
    isa.RELOAD[Bank.SLOT8]: "ldr {d}, [sp, #{a}]",

    isa.MOV_V: "vmov {d}, {a}",
    isa.DUP_4S: "vdup.32 {d}, {a}",
    isa.ADD_4S: "vadd.i32 {d}, {a}, {b}",
    isa.SUB_4S: "vsub.i32 {d}, {a}, {b}",
    isa.ADD_2D: "vadd.i64 {d}, {a}, {b}",
    isa.BIC_V: "vbic {d}, {a}, {b}",
    isa.EOR_V: "veor {d}, {a}, {b}",
    isa.ORR_IMM_4S: "vorr.i32 {t}, #({i} << {j})",
    isa.BIT_V: "vbit {t}, {a}, {b}",
    isa.BIF_V: "vbif {t}, {a}, {b}",
    isa.BSL_V: "vbsl {t}, {a}, {b}",
    isa.SHL_4S: "vshl.i32 {d}, {a}, #{i}",
    isa.SHL_2D: "vshl.i64 {d}, {a}, #{i}",
    isa.USHR_4S: "vshr.u32 {d}, {a}, #{i}",
    isa.USHR_2D: "vshr.u64 {d}, {a}, #{i}",
    isa.USRA_4S: "vsra.u32 {t}, {a}, #{i}",
    isa.SRI_2D: "vsri.64 {t}, {a}, #{i}",
    isa.EXT: "vext.8 {d}, {a}, {b}, #{i}",
    isa.REV_V: "vrev32.8 {d}, {a}",
    isa.LDR_Q: "vldr {d:low}, [{p}, #{i}]; vldr {d:high}, [{p}, #{i:high}]",
    isa.STR_Q: "vstr {a:low}, [{p}, #{i}]; vstr {a:high}, [{p}, #{i:high}]",
    isa.SPILL[Bank.V]: "vstr {a:low}, [sp, #{d}]; vstr {a:high}, [sp, #{d:high}]",
    isa.RELOAD[Bank.SLOT16]: "vldr {d:low}, [sp, #{a}]; vldr {d:high}, [sp, #{a:high}]",
}


def only_here(text: str) -> Op:
    """An instruction that AArch64's descriptions do not use."""
    op = Op(text)
    WORDS[op] = text
    return op


ADD_ROR = only_here("add {d:w}, {a:w}, {b:w}, ror #{i}")
LOAD_TWICE = only_here("vldr {d:low}, [{p:x}, #{i}]; vldr {d:high}, [{p:x}, #{i}]")
LOAD_BYTES = only_here("vld1.8 {{{d:low}, {d:high}}}, [{p:x}]")
STORE_BYTES = only_here("vst1.8 {{{a:low}, {a:high}}}, [{p:x}]")
# It has no {p}, so use it only on constants.
LOAD_NEXT = only_here("vld1.32 {{{d:low}[], {d:high}[]}}, [{t:x}:32]!")
REV64 = only_here("vrev64.8 {d:q}, {a:q}")
TRANSPOSE_WORDS = only_here("vtrn.32 {t:q}, {u:q}")
TRANSPOSE_HALVES = only_here("vswp {t:high}, {u:low}")


@dataclass
class Operand:
    """A register, which `prefix` names, or else an offset or a label.

    An even d register can stand for its "pair", with the odd one as an "unsaid" operand.
    """

    number: int | str
    prefix: str = ""

    def __format__(self, view: str) -> str:
        high = view == "high"
        if view in ("pair", "unsaid"):
            return f"q{int(self.number) // 2}" if view == "pair" else ""
        if self.prefix == "q" and view in ("low", "high"):
            return f"d{2 * int(self.number) + high}"
        return str(int(self.number) + 8) if high else f"{self.prefix}{self.number}"


def spell(target: Target, op: Op, homes: dict[str, int], imms: dict[str, int | str]) -> list[str]:
    """A slot's home is its offset. With d registers, there is no high half to move."""
    if op not in WORDS:
        raise GenError(f"armv7.py has no words for '{op.text}'")
    prefixes = {Bank.X: "r", Bank.V: "q" if target is Q_REGISTERS else "d"}
    fields = {name: Operand(n, prefixes.get(op.banks[name], "")) for name, n in homes.items()}
    fields |= {name: Operand(value) for name, value in imms.items()}
    return [line.format(**fields) for line in WORDS[op].split("; ")
            if target is Q_REGISTERS or ":high" not in line]


class Frame:
    """From sp upwards: vector slots, word slots, d8 to d15, and the general registers."""

    def __init__(self, routine: Routine, used: dict[Bank, set[int]]) -> None:
        self.target = routine.target
        self.stacked = range(ARGUMENT_REGISTERS, len(routine.args))
        self.saved = [f"r{n}" for n in SAVED if n in used[Bank.X] or n in self.stacked]
        # An even number keeps the stack aligned to 8 bytes.
        if len(self.saved) % 2:
            self.saved.insert(0, "r3")
        self.has_vectors = bool(used[Bank.V])
        self.saves_vectors = not used[Bank.V].isdisjoint(self.target.callee_saved[Bank.V])
        self.words = self.target.vector_bytes * (max(used[Bank.SLOT16], default=-1) + 1)
        self.chunk = 32 if self.has_vectors else 8
        self.size = self.words + 4 * (max(used[Bank.SLOT8], default=-1) + 1)
        self.size += -self.size % self.chunk
        if self.size > MAX_FRAME:
            raise GenError(f"a frame of {self.size} bytes is too big: spill less")

    def text(self, insn: Placed) -> list[str]:
        starts = {Bank.SLOT16: (0, self.target.vector_bytes), Bank.SLOT8: (self.words, 4)}
        homes = {name: start + size * n for name, n in insn.homes.items()
                 for start, size in [starts.get(insn.op.banks[name], (0, 1))]}
        if insn.op is isa.ADD_LO12 and homes["d"] == homes["a"]:
            return []
        return spell(self.target, insn.op, homes, insn.imms)

    def branch(self, register: int, label: str) -> list[str]:
        return [f"cmp r{register}, #0", f"bne {label}"]

    def general(self, verb: str) -> list[str]:
        return [f"{verb} {{{', '.join(self.saved)}}}"] if self.saved else []

    def enter(self) -> list[str]:
        above = 4 * (len(self.saved) - ARGUMENT_REGISTERS)
        return [*self.general("push"), *(f"ldr r{n}, [sp, #{above + 4 * n}]" for n in self.stacked),
                *["vpush {d8-d15}"] * self.saves_vectors,
                *[f"sub sp, sp, #{self.size}"] * bool(self.size)]

    def leave(self) -> list[str]:
        """Zero every slot on the way up, restore the caller's registers, and return."""
        if self.has_vectors:
            zero, store = ["vmov.i8 q0, #0", "vmov.i8 q1, #0"], "vstmia sp!, {d0-d3}"
        else:
            # For Thumb-2, the GNU assembler would turn "stmia sp!" into a push.
            zero, store = ["mov r0, #0", "mov r1, #0"], "strd r0, r1, [sp], #8"
        return [*zero * bool(self.size), *[store] * (self.size // self.chunk),
                *["vpop {d8-d15}"] * self.saves_vectors, *self.general("pop"), "bx lr"]
