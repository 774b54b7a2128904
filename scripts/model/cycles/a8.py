# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""A small model of the Cortex-A8, which takes instructions as text. README.md has its rules."""

import functools
import re
from collections import defaultdict, deque
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

ARITHMETIC, MEMORY = "arithmetic", "memory"
QUEUE = 16
ALIASES = {"sb": "r9", "sl": "r10", "fp": "r11", "ip": "r12", "sp": "r13", "lr": "r14", "pc": "r15"}
REGISTER = re.compile(rf"\b(?:([rdq])(\d+)(?:-[rdq](\d+))?|({'|'.join(ALIASES)}))\b")

SHIFTS = ("vshl", "vshr", "vsri", "vsli", "vsra")
SELECTS = ("vbit", "vbif", "vbsl")
PERMUTES = ("vext", "vrev32", "vrev64", "vtrn", "vswp", "vdup", "vzip", "vuzp")
SIMPLE = ("vadd", "vsub", "veor", "vorr", "vand", "vbic", "vmvn", "vmov", "vorn")


class Vsra(NamedTuple):
    """The one timing that is in doubt."""

    slots: int
    latency: int


QUICK, SLOW = Vsra(1, 5), Vsra(2, 7)


@dataclass(frozen=True)
class Insn:
    """`reads` gives each register the cycles by which it is needed earlier than an add needs it."""

    pipe: str
    reads: tuple[tuple[Hashable, int], ...]
    writes: tuple[Hashable, ...]
    latency: int
    slots: int = 1
    neon: bool = False


def registers(text: str) -> list[str]:
    """A q register is its two d registers."""
    found = []
    for kind, first, last, alias in REGISTER.findall(text):
        for n in range(int(first), int(last or first) + 1) if kind else ():
            found += [f"d{2 * n}", f"d{2 * n + 1}"] if kind == "q" else [f"{kind}{n}"]
        found += [ALIASES[alias]] if alias else []
    return found


def needed(names: list[str], early: int) -> tuple[tuple[Hashable, int], ...]:
    return tuple((name, early) for name in names)


def transfer(name: str, text: str) -> Insn:
    """A load or a store. Two words, or two d registers, move in each cycle."""
    neon, loads = name.startswith("v"), "ld" in name or "pop" in name
    if "[" in text:
        data, _, address = text.replace("[]", "").partition("[")
    else:
        address, _, data = ("sp!" + text if "pu" in name or "po" in name else text).partition("{")
    moved, base = registers(data), registers(address)
    moved *= 2 if name in ("ldrd", "strd") and len(moved) == 1 else 1
    stepped = base[:1] if "!" in address or "]," in address else []
    unaligned = neon and name not in ("vldr", "vstr") and ":" not in address
    reads = needed(base, 1) + (() if loads else needed(moved, 1 if neon else -1))
    return Insn(MEMORY, reads, (*stepped, *(moved if loads else [])), 1 if neon else 2,
                (len(moved) + 1) // 2 + unaligned, neon)


def vector(name: str, operands: list[list[str]], vsra: Vsra) -> Insn:
    result, sources = operands[0], [register for rest in operands[1:] for register in rest]
    wide = len(result) == 2
    if name in PERMUTES:
        both = name in ("vtrn", "vswp", "vzip", "vuzp")
        writes = result + sources * both
        return Insn(MEMORY, needed(writes if both else sources, 1), tuple(writes), 1,
                    1 + (wide and (both or name == "vext")), True)
    if name not in SHIFTS + SELECTS + SIMPLE:
        raise ValueError(f"the Cortex-A8 model has no rule for {name}")
    reads = needed(sources, name in SHIFTS) + needed(operands[-1] if name == "vsub" else [], 1)
    if name in ("vsri", "vsli", "vsra", *SELECTS) or name in ("vorr", "vbic") and not sources:
        reads += needed(result, {"vsri": 1, "vsli": 1, "vsra": -1}.get(name, 0))
    if name == "vsra":
        return Insn(ARITHMETIC, reads, tuple(result), vsra.latency, vsra.slots if wide else 1, True)
    return Insn(ARITHMETIC, reads, tuple(result), 2,
                1 + (wide and name in ("vsri", "vsli", *SELECTS)), True)


@functools.cache
def decode(line: str, vsra: Vsra = QUICK) -> Insn:
    mnemonic, _, text = " ".join(re.sub("[@;<].*", "", line).split()).partition(" ")
    name = mnemonic.partition(".")[0]
    if re.match("v?(ld|st|push|pop)", name):
        return transfer(name, text)
    operands = [registers(part) for part in text.split(",")]
    if name.startswith("v"):
        return vector(name, operands, vsra)
    sources = [register for operand in operands for register in operand]
    result = () if re.match(r"cm[pn]|cb|pld|tst|teq|b(?!ic|f[ci])|it", name) else tuple(sources[:1])
    if len(operands) > 2 or re.match("mov|mvn|rev|[us]xt|adr", name):
        sources = sources[len(result):]
    shifted = re.search(r"\b(ror|ls[lr]|asr|rev)", f"{name} {text}")
    return Insn(ARITHMETIC, needed(sources, 0) + needed(sources[-1:] if shifted else [], 1),
                result, 1)


class Unit:
    """An in-order unit that starts two instructions a cycle, at most one of them in `single`."""

    def __init__(self, *single: str) -> None:
        self.single = single
        self.now = 0
        self.started: list[str] = []

    def earliest(self, pipe: str, ready: int) -> int:
        full = len(self.started) > 1 or pipe in self.single and pipe in self.started
        return max(self.now + full, ready)

    def start(self, pipe: str, at: int, slots: int) -> None:
        """Nothing starts beside the later cycles of an instruction."""
        self.started = [*(self.started if at == self.now else []), pipe, *[pipe] * (slots > 1)]
        self.now = at + slots - 1


class Core:
    """Every instruction passes the integer unit, and NEON's then wait in a queue for their own."""

    def __init__(self) -> None:
        self.integer, self.neon = Unit(MEMORY), Unit(MEMORY, ARITHMETIC)
        self.queue = deque([0] * QUEUE, QUEUE)
        self.ready: dict[Hashable, int] = defaultdict(int)

    def times(self, insn: Insn) -> tuple[int, int]:
        """When the integer unit would start it, and when its own unit would."""
        general = self.queue[0] if insn.neon else 0
        vector_ready = 0
        for register, early in insn.reads:
            if is_general(register):
                general = max(general, self.ready[register] + early)
            else:
                vector_ready = max(vector_ready, self.ready[register] + early)
        first = self.integer.earliest(insn.pipe, general)
        own = self.neon.earliest(insn.pipe, max(first, vector_ready)) if insn.neon else first
        return first, own

    def run(self, insn: Insn) -> None:
        first, own = self.times(insn)
        self.integer.start(insn.pipe, first, insn.slots if insn.pipe is MEMORY else 1)
        if insn.neon:
            self.neon.start(insn.pipe, own, insn.slots)
            self.queue.append(own)
        for register in insn.writes:
            stepped = is_general(register) and insn.neon
            self.ready[register] = first + 1 if stepped else own + insn.slots - 1 + insn.latency

    def cycles(self) -> int:
        return max(self.integer.now, self.neon.now) + 1


def is_general(register: Hashable) -> bool:
    """A register is its name, or a tuple that starts with its name."""
    return isinstance(register, str | tuple) and register[0][0] == "r"
