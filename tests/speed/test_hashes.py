# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: ci, 200 s
"""Each hash driver meets its modelled target against the kernel's own, and neither a driver
nor the lane library holds NEON for too long."""

import re

import hashes
import model
import pytest
import routines
import section_hashes
import targets

# Each way to fill a slice: wide and narrow, with long messages and with short ones.
SLICE_WORKS = {
    "sha256": ("sha256-spx/16384/1", "sha256-spx-mb/4096/5", "sha256-bytes/2048/5",
               "sha256-many/4096/5", "sha256-many/119/64", "sha256-fixed/64/64",
               "mgf1-many/115/64", "mgf1-many/16384/1"),
    "keccak": ("sha3-256-spx-mb/4096/5", "sha3-256-bytes/2048/5", "shake256-many/4096/4",
               "shake256-many/135/64", "shake256-many/8192/1"),
}


def neon_backends() -> list[str]:
    """Those that a Pi 4 can run, by their names: one lane needs no NEON."""
    return [name.removesuffix("/block") for name in routines.costs()
            if re.fullmatch(r"(sha256|keccak)/.*-x[2-9]/block", name)]


@pytest.mark.parametrize("row", section_hashes.comparisons(),
                         ids=lambda row: f"{row.driver}/{row.length}/{row.count}")
def test_driver_against_the_kernels(row, figure):
    figure(str(row))
    assert row.ratio >= row.target


@pytest.mark.parametrize("backend", neon_backends())
def test_longest_slice(backend, figure):
    with model.on(model.A72_CAUTIOUS):
        longest = hashes.longest_sections(backend, SLICE_WORKS[backend.split("/")[0]])
    assert longest, "it never takes the NEON unit"
    work, cycles = max(longest.items(), key=lambda item: item[1])
    figure(f"{backend}: the longest slice is {cycles:,.0f} cycles, in {work}, "
           f"target {targets.SECTION:,}")
    assert cycles <= targets.SECTION
