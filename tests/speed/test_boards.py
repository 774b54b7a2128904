# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""A Pi 3 keeps its modelled lead, and the models keep the errors that the manual states."""

import model
import pytest
import section_boards
import section_calibration
import targets
from report import as_range


@pytest.mark.parametrize("name, least", targets.OVER_OPENSSL_ON_A53.items())
def test_a_pi3_against_openssl(name, least, figure):
    with model.on(model.A53):
        ratio = section_boards.over_openssl(name)
    figure(f"{name}: {ratio:.2f} times OpenSSL 4.0 on a Pi 3, target {least}")
    assert ratio >= least


def test_a_pi3_against_the_kernels_sha256(figure):
    with model.on(model.A53):
        cycles = section_boards.sha256_driver()
    figure(f"sha256-spx: {cycles:.0f} cycles a block on a Pi 3")
    assert cycles < targets.KERNEL_SHA256_ON_A53


@pytest.mark.parametrize("core, scalar, vector",
                         [(model.A53, 0.05, 0.05), (model.A76, 0.05, 0.25)], ids=("a53", "a76"))
def test_calibration(core, scalar, vector):
    errors = section_calibration.errors(core)
    assert len(errors) == 8
    for name, error in errors.items():
        assert abs(error) <= (vector if "NEON" in name or "instructions" in name else scalar), name


@pytest.mark.parametrize("first, second, both", [
    ("2.38x", "2.10x", "2.10–2.38x"), ("~1,963", "~998", "~998–1,963"),
    ("39.7 (100, 100)", "45.1 (100, 100)", "39.7–45.1 (100, 100)"),
    ("SHA2-128f", "SHA2-128f", "SHA2-128f"), ("neon", "scalar", "neon or scalar")])
def test_two_fits_make_a_range(first, second, both):
    assert as_range(first, second) == both
