# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Fail if a hash driver misses its modelled target against the kernel's own, or if
a driver or the lane library holds NEON for too long."""

import argparse
import re

import hashes
import kernels
import model
import section_hashes
import tap
import targets

# Each way to fill a section: wide and narrow, with long messages and with short ones.
SECTION_WORKS = {
    "sha256": ("sha256-spx/16384/1", "sha256-spx-mb/4096/5", "sha256-bytes/2048/5",
               "sha256-many/4096/5", "sha256-many/119/64", "sha256-fixed/64/64",
               "mgf1-many/115/64", "mgf1-many/16384/1"),
    "keccak": ("sha3-256-spx-mb/4096/5", "sha3-256-bytes/2048/5", "shake256-many/4096/4",
               "shake256-many/135/64", "shake256-many/8192/1"),
}


def sections(backend: str) -> tuple[bool, str]:
    longest = hashes.longest_sections(backend, SECTION_WORKS[backend.split("/")[0]])
    if not longest:
        return False, f"{backend} opens no NEON section"
    work, cycles = max(longest.items(), key=lambda item: item[1])
    return (cycles <= targets.SECTION, f"{backend}: the longest NEON section is {cycles:,.0f} "
            f"cycles, in {work}, target {targets.SECTION:,}")


def neon_backends() -> list[str]:
    """Those that a Pi 4 can run, by their names: one lane needs no NEON."""
    return [name.removesuffix("/block") for name in kernels.on_pi4()
            if re.fullmatch(r"(sha256|keccak)/.*-x[2-9]/block", name)]


def main() -> int:
    argparse.ArgumentParser(prog="scripts/model/check-hashes", description=__doc__).parse_args()
    results = [(row.ratio >= row.target, str(row)) for row in section_hashes.comparisons()]
    return tap.report([*results, *map(sections, neon_backends())])


if __name__ == "__main__":
    model.main(main)
