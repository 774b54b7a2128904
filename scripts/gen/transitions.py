# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Registers for masked code, in which no value may replace one that unmasks it.

Writing v over u shows the weight of u ^ v. Shares are not the only bad pairs: so
are p0 & q0 and p0 & q1, for one. So the loop is run, on many masks for each of
several secrets, and a pair is safe if that weight does not follow the secret.
This only guides the allocation. tests/leakage/check judges the result.
"""

import operator
import random
from collections.abc import Callable, Sequence

import isa
from ir import Block, GenError, Insn, Search, Value
from isa import Bank
from regalloc import Placed, PlacedBlock, SelfPlacing, place

# Each word of a secret is all zeros or all ones, which makes all 64 bits samples alike.
SECRETS = 24
SAMPLES = 64
BITS = 64 * SAMPLES
ONES = (1 << BITS) - 1
# Chance alone spreads the weights over about 1/32 of the bits.
TOLERANCE = BITS // 12

LOGIC: dict[str, Callable[[int, int], int]] = {
    "eor": operator.xor,
    "and": operator.and_,
    "bic": lambda a, b: a & (b ^ ONES),
    "orn": lambda a, b: a | (b ^ ONES),
}

# For each secret, a word's samples: SAMPLES of bit 0, then of bit 1, and so on.
Samples = list[int]
PUBLIC = [0] * SECRETS


def rotated(word: Samples, amount: int | str) -> Samples:
    bits = int(amount) * SAMPLES
    return [(x >> bits | x << BITS - bits) & ONES for x in word] if bits else word


def safe(old: Samples, new: Samples) -> bool:
    weights = [(a ^ b).bit_count() for a, b in zip(old, new, strict=True)]
    return max(weights) - min(weights) < TOLERANCE


def clear(register: int) -> Placed:
    return Placed(isa.MOV_IMM, {"d": register}, {"i": 0})


class Masked(SelfPlacing):
    """One loop, whose secrets stay behind `state` from one iteration to the next.

    `pairs` has the offsets of the two shares of each word, and `masks` those of
    words that are only random.
    """

    def __init__(self, name: str, search: Search, pairs: Sequence[tuple[int, int]],
                 masks: Sequence[int]) -> None:
        super().__init__(name, 1, search)
        self.state = self.args[0]
        self.pairs = pairs
        self.masks = masks

    def fresh_memory(self) -> dict[int, Samples]:
        draw = random.Random(0).getrandbits
        memory = {at: [draw(BITS) for _ in range(SECRETS)]
                  for at in [*self.masks, *(second for _, second in self.pairs)]}
        for first, second in self.pairs:
            memory[first] = [mask ^ ONES * draw(1) for mask in memory[second]]
        return memory

    def results(self, insn: Insn, ins: list[Samples], memory: dict[int, Samples]) -> list[Samples]:
        name, immediate = insn.op.text.split()[0], insn.imms.get("i", 0)
        if name in LOGIC:
            return [[*map(LOGIC[name], ins[0], rotated(ins[1], immediate))]]
        if name == "ror":
            return [rotated(ins[0], immediate)]
        if self.state in insn.ins and insn.op.loads:
            return [memory[int(immediate) + 8 * n] for n in range(len(insn.outs))]
        if self.state in insn.ins and insn.op.stores:
            memory.update((int(immediate) + 8 * n, word) for n, word in enumerate(ins[:-1]))
            return []
        if any(word is not PUBLIC for word in ins):
            raise GenError(f"'{insn.op.text}' cannot be sampled: add it to transitions.py, or "
                           "if it is a spill, keep fewer values")
        return [PUBLIC] * len(insn.outs)

    def sample(self, loop: Block, memory: dict[int, Samples]) -> dict[Value, Samples]:
        words = dict.fromkeys(loop.live_in, PUBLIC)
        for insn in loop.insns:
            outs = self.results(insn, [words[value] for value in insn.ins], memory)
            words.update(zip(insn.outs, outs, strict=True))
        return words

    def place_loop(self, loop: Block, homes: dict[Value, int]) -> list[Placed]:
        """Take the safe register that was freed last; if none is safe, clear one first."""
        memory = self.fresh_memory()
        words, next_words = self.sample(loop, memory), self.sample(loop, memory)
        last_use = {value: insn for insn in loop.insns for value in insn.ins}
        free = [n for n in self.target.registers(Bank.X)
                if n not in {homes[value] for value in loop.live_in}]
        held = dict.fromkeys(free, PUBLIC)
        first: dict[int, tuple[Insn, Value]] = {}
        cleared: dict[Insn, list[int]] = {insn: [] for insn in loop.insns}

        for insn in loop.insns:
            idle = list(free)
            free += [homes[value] for value in dict.fromkeys(insn.ins) if homes[value] in held
                     and last_use[value] is insn and value not in loop.live_out]
            for name, value in zip(insn.op.outputs, insn.outs, strict=True):
                if name == "t":
                    homes[value] = homes[insn.input("t")]
                    continue
                home = next((n for n in reversed(free) if safe(held[n], words[value])), None)
                if home is None:
                    home = next((n for n in idle if n in free), None)
                    if home is None:
                        raise GenError("no register is safe, nor free to clear: anneal again")
                    cleared[insn].append(home)
                free.remove(home)
                homes[value], held[home] = home, words[value]
                first.setdefault(home, (insn, value))

        for home, (insn, value) in first.items():
            if not safe(held[home], next_words[value]):
                cleared[insn].append(home)
        return [placed for insn in loop.insns
                for placed in (*map(clear, cleared[insn]), place(insn, homes))]

    def place(self) -> list[PlacedBlock]:
        entry, loop, end = self.blocks
        if end.insns or not loop.again or len(loop.carries) != 1:
            raise GenError("a masked routine ends in one loop, with one variable")
        # Before the loop there are only two addresses: the state's and the variable.
        homes = {value: int(value is not self.state)
                 for value in [*loop.carries, *(insn.outs[0] for insn in entry.insns)]}
        homes[self.args[0]] = 0
        code = self.place_loop(loop, homes)
        # No share is left for the caller's code to overwrite with its partner.
        wipe = [clear(n) for n in self.target.scratch[Bank.X][2:]]
        return [PlacedBlock(entry, [place(insn, homes) for insn in entry.insns], None),
                PlacedBlock(loop, code, homes[loop.again]), PlacedBlock(end, wipe, None)]
