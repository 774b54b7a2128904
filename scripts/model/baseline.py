# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The figures that baseline.json records, so that a test can notice a slowdown."""

import json
from pathlib import Path

import model
import routines
import signers
from model import Core

FILE = Path(__file__).with_name("baseline.json")


def figures(core: Core) -> dict[str, float]:
    """Portable C is left out: it is a reference, and its speed is the compiler's."""
    sets = signers.QUICK_SETS + (signers.SPHINCS256_SETS if core.cpu == "a72" else [])
    with model.on(core):
        costs = {f"{name}/{operation}": cost for name in sets
                 for operation, cost in signers.ours(name).items()}
        costs |= routines.costs("chosen" if core is model.A76 else "all")
    return {f"{core.name}/{name}": cost.cycles for name, cost in costs.items()
            if "/generic/" not in name}


def rewrite() -> None:
    rounded = {name: round(cycles, 1) for core in model.CORES
               for name, cycles in figures(core).items()}
    FILE.write_text(json.dumps(rounded, indent=1) + "\n")
