# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: ci, 45 s
"""KEYCTL_PKEY_SIGN runs at most 3% more instructions than the bare core does."""

import re

import model
import pytest
import signers
import targets
from common import RIG, output
from signers import QUICK_SETS, algorithm

LOAD = "insmod sphincsplus.ko crypto_extensions=0 tune=0 threads=1 cache_kib=0"


@pytest.fixture(scope="module", params=["6.12", "7.3"])
def guest(request):
    """A kernel, and the instructions of one signature there with each set."""
    steps = [LOAD, *(f"./model-syscall {algorithm(name)}" for name in QUICK_SETS)]
    text = output(RIG / "run", "--icount", "--file", model.build("model-syscall"), request.param,
                  "-c", " && ".join(steps), text=True)
    counts = map(int, re.findall(r"^\d+$", text, re.M))
    return request.param, dict(zip(QUICK_SETS, counts, strict=True))


@pytest.mark.parametrize("name", QUICK_SETS)
def test_overhead(guest, name, figure):
    kernel, counts = guest
    bare = signers.ours(name)["sign"].insns
    extra = counts[name] / bare - 1
    figure(f"{name} on {kernel}: {counts[name]:,} instructions, "
           f"{extra:+.2%} on the bare core's {bare:,.0f}")
    # Far fewer would mean that the counter missed the kernel, or that other code ran.
    assert abs(extra) <= targets.SYSCALL_OVERHEAD
