# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Fail if a hash driver misses its modelled target against the kernel's own."""

import argparse

import model
import section_hashes
import tap


def main() -> int:
    argparse.ArgumentParser(prog="scripts/bench/check-hashes", description=__doc__).parse_args()
    return tap.report([(row.ratio >= row.target, str(row)) for row in section_hashes.comparisons()])


if __name__ == "__main__":
    model.main(main)
