# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The figures that baseline.json records, so that a test can notice a slowdown."""

import json
from pathlib import Path

import kernels
import signers

FILE = Path(__file__).with_name("baseline.json")


def figures() -> dict[str, float]:
    """Portable C is left out: it is a reference, and its speed is the compiler's."""
    cycles = {f"{name}/{operation}": cost.cycles for name in signers.QUICK_SETS
              for operation, cost in signers.ours(name).items()}
    return cycles | {name: cost.cycles for name, cost in kernels.on_pi4().items()
                     if "/generic/" not in name}


def rewrite() -> None:
    rounded = {name: round(cycles, 1) for name, cycles in figures().items()}
    FILE.write_text(json.dumps(rounded, indent=1) + "\n")
