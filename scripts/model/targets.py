# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What the project promises of its speed, on one modelled Cortex-A72 unless noted.

For that core, a target is for the optimistic fit unless it names the other.
"""

from model import A53, A72, A72_CAUTIOUS, A76

# The most cycles for keygen, sign and verify.
OPERATIONS = {
    "SHA2-128f": {"keygen": 1.9e6, "sign": 44e6, "verify": 3.1e6},
    "SHAKE-128f": {"keygen": 4.7e6, "sign": 108e6, "verify": 6.6e6},
}
OPERATIONS |= {f"sphincs256-{function}": {"sign": cycles} for function, cycles in {
    "chacha12": 95e6, "keccak800": 195e6, "sha256": 235e6, "haraka": 275e6,
    "simpira": 400e6}.items()}
# The most cycles per lane.
ROUTINES = {
    A53: {"sha256/hybrid-x5/chain16": 480, "sha256/scalar-x1/block": 975,
          "sha512/scalar-x1/block": 1230, "keccak/lazy-a53-x1/block": 1420},
    A72: {"sha256/neon-x4/block": 415, "sha256/neon-x4/chain16": 360,
          "keccak/scalar-x1/block": 1000},
    A72_CAUTIOUS: {"sha256/neon-x4/chain16": 410, "keccak/scalar-x1/block": 1040},
    A76: {"sha512/hybrid-x4/block": 560},
}
# The most cycles on a Cortex-A8: for four messages of that length, and for one lane's chain step.
ARMV7 = {"32": 3300, "64": 5800, "chain": 720}
# The least ratio of OpenSSL 4.0's cycles to ours, for a signature on a Cortex-A53.
OVER_OPENSSL_ON_A53 = {"SHA2-128f": 2.2, "SHAKE-128f": 1.45}
# The cycles a block that Polyakov measured there for the SHA-256 code that the kernel has.
KERNEL_SHA256_ON_A53 = 992
# The least ratio of OpenSSL 3.5's cycles to ours, for every set of a family.
OVER_OPENSSL = {"SHA2": {"sign": 4.0, "verify": 3.5}, "SHAKE": {"sign": 2.0, "verify": 1.9}}
# The most that a robust 128f signature of v3.1 takes, as a multiple of a simple one.
ROBUST_OVER_SIMPLE = {"sha2": 2.2, "shake": 2.0}

LANES_FULL = 0.97
FOUR_WORKERS = 3.7
CACHE_GAIN = 0.12
WORKSPACE_PER_WORKER = 256 * 1024
# The most cycles between taking the NEON unit and giving it back.
SECTION = 100_000
# What stands in for that with the crypto extensions, which only llvm-mca can run.
SECTION_INSTRUCTIONS = 160_000
# The share by which a figure may exceed its baseline, and the system call the bare core.
REGRESSION = 0.02
SYSCALL_OVERHEAD = 0.03
