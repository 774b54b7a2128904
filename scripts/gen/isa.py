# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The instructions that descriptions may use, one row each.

A row is the instruction's text, and its fields say everything else:

    {d} {e}        results            {t} {u}  read, then overwritten ("tied")
    {a} {b} {c}    operands           {p}      the base address of a load or store
    {i} {j}        immediates, in a load or store the byte offset first

A field's format is the register's view: w or x; q, or an arrangement such as
4s; slot8 or slot16 for a place on the stack. Descriptions pass operands and
immediates in the order of the text. Nothing may read or set the flags.

The rows are in AArch64's words. armv7.py has the same instructions in those of ARMv7.
"""

from dataclasses import dataclass
from enum import Enum
from string import Formatter


class Bank(Enum):
    """Where a value lives. Stack slots are allocated just as registers are."""

    X = "general registers"
    V = "vector registers"
    SLOT8 = "8-byte stack slots"
    SLOT16 = "16-byte stack slots"


@dataclass(frozen=True, eq=False)
class Target:
    """What a routine may use, in order of preference. Its arguments start at register 0."""

    scratch: dict[Bank, list[int]]
    callee_saved: dict[Bank, list[int]]
    vector_bytes: int = 16

    def registers(self, bank: Bank) -> list[int]:
        return self.scratch[bank] + self.callee_saved.get(bank, [])


SLOTS = {Bank.SLOT8: [*range(128)], Bank.SLOT16: [*range(64)]}
# x18 belongs to the platform and x29 to the unwinder.
AARCH64 = Target({Bank.X: [*range(18)], Bank.V: [*range(8), *range(16, 32)], **SLOTS},
                 {Bank.X: [*range(19, 29), 30], Bank.V: [*range(8, 16)]})

BANK_OF_VIEW = {"w": Bank.X, "x": Bank.X, "slot8": Bank.SLOT8, "slot16": Bank.SLOT16}
BYTES_OF_VIEW = {"w": 4, "x": 8, "d": 8, "q": 16}


class Op:
    """One form of one instruction."""

    def __init__(self, text: str) -> None:
        views = {name: view or "" for _, name, view, _ in Formatter().parse(text) if name}
        self.text = text
        self.arguments = [name for name in views if name not in "de"]
        self.inputs = [name for name in self.arguments if name not in "ij"]
        self.outputs = [name for name in views if name in "detu"]
        self.banks = {name: BANK_OF_VIEW.get(view, Bank.V) for name, view in views.items()}
        self.tied = [name for name in views if name in "tu"]
        self.loads = "p" in views and text.startswith(("ld", "vld"))
        self.stores = "p" in views and text.startswith(("st", "vst"))
        self.bytes = sum(BYTES_OF_VIEW.get(view, 0) for name, view in views.items() if name != "p")


# General registers
MOV_X = Op("mov {d:x}, {a:x}")
MOV_IMM = Op("mov {d:x}, #{i}")
ADRP = Op("adrp {d:x}, {i}")
ADD_LO12 = Op("add {d:x}, {a:x}, :lo12:{i}")
ADD_IMM = Op("add {d:x}, {a:x}, #{i}")
ADD_IMM_W = Op("add {d:w}, {a:w}, #{i}, lsl #{j}")
SUB_IMM = Op("sub {d:x}, {a:x}, #{i}")
SUB_IMM_W = Op("sub {d:w}, {a:w}, #{i}")
ADD_W = Op("add {d:w}, {a:w}, {b:w}")
ADD_X = Op("add {d:x}, {a:x}, {b:x}")
AND_W = Op("and {d:w}, {a:w}, {b:w}")
AND_X = Op("and {d:x}, {a:x}, {b:x}")
BIC_X = Op("bic {d:x}, {a:x}, {b:x}")
EOR_W = Op("eor {d:w}, {a:w}, {b:w}")
EOR_X = Op("eor {d:x}, {a:x}, {b:x}")
ROR_W = Op("ror {d:w}, {a:w}, #{i}")
ROR_X = Op("ror {d:x}, {a:x}, #{i}")
LSL_W = Op("lsl {d:w}, {a:w}, #{i}")
LSR_W = Op("lsr {d:w}, {a:w}, #{i}")
EXTR_W = Op("extr {d:w}, {a:w}, {b:w}, #{i}")
# A rotation on the M pipe, which a plain ror does not use
ORR_ROR_W = Op("orr {d:w}, wzr, {a:w}, ror #{i}")
ORR_ROR_X = Op("orr {d:x}, xzr, {a:x}, ror #{i}")
BIC_ROR_X = Op("bic {d:x}, {a:x}, {b:x}, ror #{i}")
EOR_ROR_W = Op("eor {d:w}, {a:w}, {b:w}, ror #{i}")
EOR_ROR_X = Op("eor {d:x}, {a:x}, {b:x}, ror #{i}")
EOR_LSR_W = Op("eor {d:w}, {a:w}, {b:w}, lsr #{i}")
EOR_LSR_X = Op("eor {d:x}, {a:x}, {b:x}, lsr #{i}")
REV_W = Op("rev {d:w}, {a:w}")
LDR_W = Op("ldr {d:w}, [{p:x}, #{i}]")
LDR_X = Op("ldr {d:x}, [{p:x}, #{i}]")
LDP_X = Op("ldp {d:x}, {e:x}, [{p:x}, #{i}]")
STR_W = Op("str {a:w}, [{p:x}, #{i}]")
STR_X = Op("str {a:x}, [{p:x}, #{i}]")
STP_W = Op("stp {a:w}, {b:w}, [{p:x}, #{i}]")
STP_X = Op("stp {a:x}, {b:x}, [{p:x}, #{i}]")

# NEON
MOV_V = Op("mov {d:16b}, {a:16b}")
MOVI_4S = Op("movi {d:4s}, #{i}, lsl #{j}")
DUP_4S = Op("dup {d:4s}, {a:w}")
ADD_4S = Op("add {d:4s}, {a:4s}, {b:4s}")
SUB_4S = Op("sub {d:4s}, {a:4s}, {b:4s}")
ADD_2D = Op("add {d:2d}, {a:2d}, {b:2d}")
BIC_V = Op("bic {d:16b}, {a:16b}, {b:16b}")
EOR_V = Op("eor {d:16b}, {a:16b}, {b:16b}")
ORR_IMM_4S = Op("orr {t:4s}, #{i}, lsl #{j}")
BIT_V = Op("bit {t:16b}, {a:16b}, {b:16b}")
BIF_V = Op("bif {t:16b}, {a:16b}, {b:16b}")
BSL_V = Op("bsl {t:16b}, {a:16b}, {b:16b}")
SHL_4S = Op("shl {d:4s}, {a:4s}, #{i}")
SHL_2D = Op("shl {d:2d}, {a:2d}, #{i}")
USHR_4S = Op("ushr {d:4s}, {a:4s}, #{i}")
USRA_4S = Op("usra {t:4s}, {a:4s}, #{i}")
USHR_2D = Op("ushr {d:2d}, {a:2d}, #{i}")
SRI_4S = Op("sri {t:4s}, {a:4s}, #{i}")
SRI_2D = Op("sri {t:2d}, {a:2d}, #{i}")
SHRN = Op("shrn {d:2s}, {a:2d}, #{i}")
SHRN2 = Op("shrn2 {t:4s}, {a:2d}, #{i}")
MLA_LANE = Op("mla {t:4s}, {a:4s}, {b:s}[{i}]")
ZIP1_4S = Op("zip1 {d:4s}, {a:4s}, {b:4s}")
ZIP2_4S = Op("zip2 {d:4s}, {a:4s}, {b:4s}")
ZIP1_2D = Op("zip1 {d:2d}, {a:2d}, {b:2d}")
ZIP2_2D = Op("zip2 {d:2d}, {a:2d}, {b:2d}")
EXT = Op("ext {d:16b}, {a:16b}, {b:16b}, #{i}")
REV_V = Op("rev32 {d:16b}, {a:16b}")
LDR_Q = Op("ldr {d:q}, [{p:x}, #{i}]")
LDP_Q = Op("ldp {d:q}, {e:q}, [{p:x}, #{i}]")
STR_Q = Op("str {a:q}, [{p:x}, #{i}]")
STP_Q = Op("stp {a:q}, {b:q}, [{p:x}, #{i}]")

# The SHA-2 extensions
SHA256H = Op("sha256h {t:q}, {a:q}, {b:4s}")
SHA256H2 = Op("sha256h2 {t:q}, {a:q}, {b:4s}")
SHA256SU0 = Op("sha256su0 {t:4s}, {a:4s}")
SHA256SU1 = Op("sha256su1 {t:4s}, {a:4s}, {b:4s}")
SHA512H = Op("sha512h {t:q}, {a:q}, {b:2d}")
SHA512H2 = Op("sha512h2 {t:q}, {a:q}, {b:2d}")
SHA512SU0 = Op("sha512su0 {t:2d}, {a:2d}")
SHA512SU1 = Op("sha512su1 {t:2d}, {a:2d}, {b:2d}")

# By the bank of the value copied, stored or loaded
COPY = {Bank.X: MOV_X, Bank.V: MOV_V}
SPILL = {Bank.X: Op("str {a:x}, [sp, #{d:slot8}]"), Bank.V: Op("str {a:q}, [sp, #{d:slot16}]")}
RESPILL = {Bank.X: Op("str {a:x}, [sp, #{t:slot8}]"), Bank.V: Op("str {a:q}, [sp, #{t:slot16}]")}
# By the bank of the slot
RELOAD = {
    Bank.SLOT8: Op("ldr {d:x}, [sp, #{a:slot8}]"),
    Bank.SLOT16: Op("ldr {d:q}, [sp, #{a:slot16}]"),
}
