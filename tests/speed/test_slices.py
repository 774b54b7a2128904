# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Fail if signing, verifying or tuning holds NEON for too long, with any set on any backend."""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import model
import tap
import targets

SHAPES = ("128s", "128f", "192s", "192f", "256s", "256f")
# The simple sets of v3.1 run the same code as those of FIPS 205.
FAMILIES = {"sha256": ("slh-dsa-sha2-{}", "sphincs31-sha2-{}-robust"),
            "keccak": ("slh-dsa-shake-{}", "sphincs31-shake-{}-robust"),
            "haraka": ("sphincs31-haraka-{}-simple", "sphincs31-haraka-{}-robust")}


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
        # Then SHA-256 runs inside the sections, although it needs none.
        function, others = "sha256", [["sha256=generic"], ["sha256=scalar-x1"]]
        shapes = tuple(shape for shape in shapes if not shape.startswith("128"))
    return [["sample", backend, *other, family.format(shape)]
            for family in FAMILIES[function] for shape in shapes for other in others]


def groups(shapes: tuple[str, ...]) -> Iterator[Group]:
    for line in model.emulate(model.program("model-sections"), "backends").splitlines():
        backend, needs = line.split()
        yield Group(backend, needs == "neon", samples(backend, shapes))
    yield Group("tuning", True, [["tune"]])
    yield Group("tuning with extensions", False, [["tune-extensions"]])


def judge(group: Group) -> tuple[bool, str]:
    def longest(run: list[str]) -> float:
        found = model.regions(model.program("model-sections"), *run,
                              method=["--reuse", "section"] if group.modelled else ["--count"])
        return max(cost.cycles if group.modelled else cost.insns for cost in found)

    most, run = max((longest(run), run) for run in group.runs)
    limit, unit = ((targets.SECTION, "cycles") if group.modelled else
                   (targets.SECTION_INSTRUCTIONS, "instructions"))
    return most <= limit, (f"{group.name}: {most:,.0f} {unit}, target {limit:,}; "
                           f"the longest of {len(group.runs)} runs is {' '.join(run[2:] or run)}")


def main() -> int:
    argparse.ArgumentParser(prog="scripts/model/check-sections", description=__doc__).parse_args()
    shapes = SHAPES if os.environ.get("FULL") == "1" else ("128f", "256s")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return tap.report(list(pool.map(judge, groups(shapes))))


if __name__ == "__main__":
    model.main(main)
