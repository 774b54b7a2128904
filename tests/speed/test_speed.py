# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Fail if a 128f operation or a kernel is over its target, or 2% slower than its baseline."""

import argparse
import json
from pathlib import Path

import kernels
import model
import signers
import tap
import targets

BASELINE = Path(__file__).with_name("baseline.json")
UPDATE = "if that is intended, run tests/speed/check --update"


def figures() -> dict[str, float]:
    """Portable C is left out: it is a reference, and its speed is the compiler's."""
    cycles = {f"{name}/{operation}": cost.cycles for name in signers.QUICK_SETS
              for operation, cost in signers.ours(name).items()}
    return cycles | {name: cost.cycles for name, cost in kernels.on_pi4().items()
                     if "/generic/" not in name}


def limits() -> dict[str, float]:
    most = {f"{name}/{operation}": cycles for name, row in targets.OPERATIONS.items()
            for operation, cycles in row.items()}
    return most | {f"{kernels.chosen()[function]}/{kernel}": cycles
                   for (function, kernel), cycles in targets.KERNELS.items()}


def against_baseline(name: str, now: float | None, before: float | None) -> tuple[bool, str]:
    if now is None or before is None:
        return False, f"{name} is {'gone' if now is None else 'not in the baseline'}: {UPDATE}"
    change = now / before - 1
    text = f"{name}: {now:,.0f} cycles, {change:+z.2%} on the baseline"
    return (True, text) if change <= targets.REGRESSION else (False, f"{text}: {UPDATE}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/speed/check", description=__doc__)
    parser.add_argument("--update", action="store_true",
                        help="first rewrite the baseline; the targets still apply")
    update = parser.parse_args().update
    now = figures()
    if update:
        rounded = {name: round(cycles, 1) for name, cycles in now.items()}
        BASELINE.write_text(json.dumps(rounded, indent=1) + "\n")
    try:
        baseline = json.loads(BASELINE.read_text())
    except (OSError, ValueError) as error:
        raise model.BenchError(f"{BASELINE}: {error}; restore it, or use --update") from error

    results = [against_baseline(name, now.get(name), baseline.get(name)) for name in now | baseline]
    results += [(now[name] <= most, f"{name}: {now[name]:,.0f} cycles, target {most:,.0f}")
                for name, most in limits().items()]
    return tap.report(results)


if __name__ == "__main__":
    model.main(main)
