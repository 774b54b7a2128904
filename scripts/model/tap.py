# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Test Anything Protocol output."""


def report(results: list[tuple[bool, str]]) -> int:
    """Prints whether each check passed, with its text, and returns the exit status."""
    print(f"TAP version 13\n1..{len(results)}")
    for number, (passed, text) in enumerate(results, start=1):
        print(f"{'ok' if passed else 'not ok'} {number} - {text}")
    return 0 if results and all(passed for passed, _ in results) else 1
