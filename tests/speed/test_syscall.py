# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Fail if KEYCTL_PKEY_SIGN runs over 3% more instructions than the bare core does."""

import argparse
import re

import model
import signers
import tap
import targets
from signers import QUICK_SETS, algorithm

LOAD = "insmod sphincsplus.ko crypto_extensions=0 tune=0 threads=1 cache_kib=0"


def count(kernel: str) -> list[int]:
    """The instructions of one signature with each set, in a guest."""
    steps = [LOAD, *(f"./model-syscall {algorithm(name)}" for name in QUICK_SETS)]
    output = model.call(model.TOP / "tests/rig/run", "--icount", "--file",
                        model.build("model-syscall"), kernel, "-c", " && ".join(steps),
                        progress=True).decode()
    counts = [int(line) for line in re.findall(r"^\d+$", output, re.M)]
    if len(counts) != len(QUICK_SETS):
        raise model.BenchError(f"the guest gave no count for some set:\n{output}")
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/model/syscall", description=__doc__)
    parser.add_argument("kernels", nargs="*", metavar="KERNEL", default=["6.12", "7.3"],
                        help="as for tests/rig/run; by default 6.12 and 7.3")
    results = []
    for kernel in parser.parse_args().kernels:
        for name, insns in zip(QUICK_SETS, count(kernel), strict=True):
            bare = signers.ours(name)["sign"].insns
            extra = insns / bare - 1
            # Far fewer would mean that the counter missed the kernel, or that other code ran.
            results.append((abs(extra) <= targets.SYSCALL_OVERHEAD,
                            f"{name} on {kernel}: {insns:,} instructions, "
                            f"{extra:+.2%} on the bare core's {bare:,.0f}"))
    return tap.report(results)


if __name__ == "__main__":
    model.main(main)
