# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Costs of the hash drivers and the lane library, and of Linux 6.12's own drivers."""

import hashlib
import re
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import model
from model import BenchError, Program

FOLDER = model.TOP / "scripts/model/hashing"
RIG = model.TOP / "tests/rig"
PEER_FILES = ("arch/arm64/crypto/sha256-glue.c", "arch/arm64/crypto/sha512-armv8.pl",
              "crypto/sha3_generic.c", "include/crypto/sha256_base.h")
KERNEL = "6.12"


def rig_path(script: str) -> Path:
    return Path(model.call(RIG / script, KERNEL, progress=True).decode().strip())


def expected(work: str) -> str:
    """What hashlib makes of the messages that the programs describe."""
    name, length, count = [*work.split("/"), "1"][:3]
    stride = int(length) if name == "sha256-fixed" else 64

    def digest(start: int) -> bytes:
        message = bytes(i % 251 for i in range(start, start + int(length)))
        if name.startswith("shake256"):
            return hashlib.shake_256(message).digest(32)
        if name.startswith("sha3-256"):
            return hashlib.sha3_256(message).digest()
        return hashlib.sha256(message + bytes(4 if name.startswith("mgf1") else 0)).digest()

    return b"".join(digest(i * stride) for i in range(int(count))).hex()


def check_digests(program: Program, works: Sequence[str], *options: str) -> None:
    output = model.emulate(program, *options, *works)
    results = dict(re.findall(r"^result (\S+) (\S+)$", output, re.M))
    for work in works:
        if results.get(work) != expected(work):
            raise BenchError(f"{program.name} gives a wrong digest for {work}")


def cycles(program: Program, works: Sequence[str]) -> dict[str, float]:
    check_digests(program, works)
    return {cost.name: cost.cycles for cost in model.regions(program, *works)}


def ours(works: Sequence[str]) -> dict[str, float]:
    """Each is WORK/LENGTH/COUNT, as in scripts/model/hashing/ours.c."""
    return cycles(model.program("model-hashes"), works)


def longest_sections(backend: str, works: Sequence[str]) -> dict[str, float]:
    """Cycles, for each piece of work that uses NEON. Each has 4 KiB or more, and so runs once."""
    program = model.program("model-hash-sections")
    check_digests(program, works, "-b", backend)
    regions: dict[str, list[float]] = {}
    for cost in model.regions(program, "-b", backend, *works):
        if cost.name in works:
            own = regions[cost.name] = []
        own.append(cost.cycles)
    return {work: max(own[:-1]) for work, own in regions.items() if own[:-1]}


def linux(works: Sequence[str]) -> dict[str, float]:
    """Each is DRIVER/LENGTH."""
    source = rig_path("kernel-source")
    version = model.digest(*(source / name for name in PEER_FILES), *sorted(FOLDER.glob("*.*")))
    build = partial(model.build, "model-hash-peers", f"LINUX={source}")
    return cycles(Program("model-hash-peers", version, build), works)


def in_guest() -> dict[str, int]:
    """Instructions for whole requests on a stock kernel; hashing/wake-up names them."""
    kernel = rig_path("kernel")

    def run() -> bytes:
        folder = model.BUILD / "wake-up"
        shutil.copytree(FOLDER / "wake-up", folder, dirs_exist_ok=True)
        model.call("make", "-C", kernel / "build", f"M={folder}", "ARCH=arm64",
                   "CROSS_COMPILE=aarch64-linux-gnu-", "modules")
        return model.call(RIG / "run", "--icount", "--file", folder / "spx_wake_up.ko", KERNEL,
                          "-c", "insmod sphincsplus.ko crypto_extensions=0 tune=0 && "
                          "insmod spx_wake_up.ko && dmesg | grep wake-up:", progress=True)

    key = model.digest(kernel.name, model.program("model-hashes").version,
                       *sorted((FOLDER / "wake-up").iterdir()),
                       *sorted((model.TOP / "sphincsplus/hash").glob("*.[ch]")))
    log = model.cached(f"wake-up-{key}", run).read_text()
    return {name: int(count) for name, count in re.findall(r"wake-up: (\S+) (\d+)", log)}
