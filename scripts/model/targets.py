# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What the project promises of its speed, on one modelled Cortex-A72 unless noted."""

# The most cycles for keygen, sign and verify.
OPERATIONS = {
    "SHA2-128f": {"keygen": 1.9e6, "sign": 44e6, "verify": 3.1e6},
    "SHAKE-128f": {"keygen": 4.7e6, "sign": 108e6, "verify": 6.6e6},
}
# The most cycles per lane for the kernels of the backends that a Pi 4 is given.
KERNELS = {("sha256", "block"): 415, ("sha256", "chain16"): 375, ("keccak", "block"): 1010}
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
# What stands in for that with the crypto extensions, which the model cannot run.
SECTION_INSTRUCTIONS = 160_000
# The share by which a figure may exceed its baseline, and the system call the bare core.
REGRESSION = 0.02
SYSCALL_OVERHEAD = 0.03
