# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: ci, 35 s
"""Signing, verifying and tuning never hold NEON for too long, with any set on any backend.

FULL=1 takes all six shapes of set.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import model
import pytest
import targets
from common import FULL

SHAPES = ("128s", "128f", "192s", "192f", "256s", "256f") if FULL else ("128f", "256s")
# The simple sets of v3.1 run the same code as those of FIPS 205.
FAMILIES = {"sha256": ("slh-dsa-sha2-{}", "sphincs31-sha2-{}-robust", "sphincs3-sha2-{}-robust"),
            "keccak": ("slh-dsa-shake-{}", "sphincs31-shake-{}-robust"),
            "haraka": ("sphincs31-haraka-{}-simple", "sphincs31-haraka-{}-robust",
                       "sphincs3-haraka-{}-simple")}
SPHINCS256 = {"sha256": ["sphincs256-sha256"], "haraka": ["sphincs256-haraka"]}


@dataclass(frozen=True)
class Group:
    """Runs of model-sections. An A72 lacks the extensions, so those are only counted."""

    name: str
    modelled: bool
    runs: list[list[str]]


def samples(backend: str, shapes: tuple[str, ...]) -> list[list[str]]:
    function = backend.partition("=")[0]
    others: list[list[str]] = [[]]
    if function == "keccak":
        others = [[f"masking={level}"] for level in range(3)]
    elif function == "sha256":
        others = [[], ["sha512=generic"]]
    elif function == "sha512":
        # Then SHA-256 runs inside the slices, although it needs none.
        function, others = "sha256", [["sha256=generic"], ["sha256=scalar-x1"]]
        shapes = tuple(shape for shape in shapes if not shape.startswith("128"))
    # Round 3 has no SHA-512.
    families = FAMILIES[function][:2] if backend.startswith("sha512") else FAMILIES[function]
    runs = [[*other, family.format(shape)]
            for family in families for shape in shapes for other in others]
    runs += [[name] for name in SPHINCS256.get(backend.partition("=")[0], [])]
    return [["sample", backend, *run] for run in runs]


def groups(shapes: tuple[str, ...]) -> Iterator[Group]:
    for line in model.emulate(model.program("model-sections"), "backends").splitlines():
        backend, needs = line.split()
        yield Group(backend, needs == "neon", samples(backend, shapes))
    for function in "chacha12", "keccak800", "simpira":
        yield Group(function, True, [["sample", f"sphincs256-{function}"]])
    yield Group("tuning", True, [["tune"]])
    yield Group("tuning with extensions", False, [["tune-extensions"]])


@pytest.mark.parametrize("group", list(groups(SHAPES)), ids=lambda group: group.name)
def test_longest_slice(group, figure):
    def longest(run: list[str]) -> float:
        with model.on(model.A72_CAUTIOUS if group.modelled else model.COUNTER):
            found = model.regions(model.program("model-sections"), *run,
                                  method=["--reuse", "section"])
        return max(cost.cycles if group.modelled else cost.insns for cost in found)

    most, run = max((longest(run), run) for run in group.runs)
    limit, unit = ((targets.SECTION, "cycles") if group.modelled else
                   (targets.SECTION_INSTRUCTIONS, "instructions"))
    figure(f"{group.name}: {most:,.0f} {unit}, target {limit:,}; "
           f"the longest of {len(group.runs)} runs is {' '.join(run[2:] or run)}")
    assert most <= limit
