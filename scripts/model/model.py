# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Builds programs from tools/, runs them in the cycle model and keeps the results."""

import functools
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
BUILD = TOP / "build/bench"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sphincsplus/bench"
TOOL = TOP / "scripts/model/cycles"

# An outer make hands these down.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in
               ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "ARCH", "O", "SANITIZE", "CPPFLAGS")}


class BenchError(Exception):
    """No figure can be given; the message says why."""


@dataclass(frozen=True)
class Core:
    """`cpu` is for cycles/run. `armcap` keeps OpenSSL to the instructions that the board has."""

    name: str
    cpu: str
    board: str = ""
    cycles_per_ms: float = 0
    armcap: int = 0x01
    fit: int = 0


A53 = Core("a53", "a53", "Pi 3", 1.2e6)
A72 = Core("a72", "a72", "Pi 4", 1.5e6)
A72_CAUTIOUS = Core("a72-cautious", "a72", "Pi 4", 1.5e6, fit=1)
A76 = Core("a76", "a76", "Pi 5", 2.4e6, armcap=0x3d)
# It has every extension, and no cycles.
COUNTER = Core("max", "max")
CORES = (A53, A72, A72_CAUTIOUS, A76)

core = A72


@contextmanager
def on(other: Core) -> Iterator[None]:
    """Within this, programs run on that core, with the backends of its board."""
    global core
    before, core = core, other
    try:
        yield
    finally:
        core = before


@dataclass(frozen=True)
class Cost:
    """What cycles/run reports for a region. The A76 has no bound."""

    name: str
    insns: float
    cycles: float = 0
    bound: float = 0


@dataclass(frozen=True)
class Program:
    """Results are kept for as long as `version` stays the same."""

    name: str
    version: str
    build: Callable[[], Path]


def say(message: str) -> None:
    print(f"bench: {message}", file=sys.stderr, flush=True)


def digest(*parts: str | Path) -> str:
    """A short name for these strings, and for the contents of these files."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(
            part.read_bytes() if isinstance(part, Path) else part.encode()).digest())
    return total.hexdigest()[:16]


def call(*command: str | Path, progress: bool = False,
         errors_too: bool = False) -> bytes:
    """The output of a command that must succeed. With `progress`, its errors are shown."""
    stderr = None if progress else subprocess.STDOUT if errors_too else subprocess.PIPE
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=stderr,
                          env=ENVIRONMENT | {"OPENSSL_armcap": str(core.armcap)})
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").splitlines()[-20:]
        raise BenchError("\n".join([f"failed: {' '.join(map(str, command))}", *said]))
    return done.stdout


def cached(name: str, make: Callable[[], bytes]) -> Path:
    path = CACHE / name
    if not path.exists():
        data = make()
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = CACHE / f"{name}.{os.getpid()}"
        partial.write_bytes(data)
        partial.replace(path)
    return path


@functools.cache
def install() -> None:
    call(TOP / "tests/rig/need", "make", "gcc", "g++", "arm64-cc", "qemu-user", progress=True)


def build(name: str, *variables: str, host: bool = False) -> Path:
    """A program of tools/Makefile. Without -g, it is the same bytes in any clone."""
    install()
    folder = BUILD / ("host" if host else "arm64")
    call(TOP / "tests/rig/build", f"O={folder}", "CFLAGS=-O2",
         *([] if host else ["ARCH=arm64"]), *variables, name)
    return folder / name


@functools.cache
def program(name: str) -> Program:
    """One of our arm64 programs, whose results last until it or the model changes."""
    path = build(name)
    return Program(name, digest(path, TOOL / "plugin.cpp"), lambda: path)


def _output(what: Program, runner: Sequence[str | Path], args: Sequence[str | Path]) -> str:
    def run() -> bytes:
        say(" ".join([what.name, *(arg for arg in [*args, *runner[1:]] if isinstance(arg, str))]))
        return call(*runner, what.build(), *args, errors_too=True)

    key = digest(what.version, *sorted(TOOL.glob("*.hpp")), *runner[1:], *args)
    return cached(f"{what.name}-{key}", run).read_text()


def emulate(what: Program, *args: str | Path) -> str:
    """The output of a program that marks no region."""
    return _output(what, ["qemu-aarch64", "-cpu", f"cortex-{core.cpu}"], args)


def regions(what: Program, *args: str | Path, method: Sequence[str] = ()) -> list[Cost]:
    """The regions of one run, in order. `method` has options for cycles/run."""
    output = _output(what, [TOOL / "run", core.cpu, *method], args)
    if "crypto-extension" in output:
        raise BenchError(f"{what.name} ran crypto-extension instructions, "
                         f"which a {core.board} lacks")
    found = re.findall(r"^region: (.*?) +insns=(\S+)(?: cycles=(\S+))?(?: bound=(\S+))?",
                       output, re.M)
    return [Cost(name, float(insns), float(fits.split(",")[core.fit] or 0), float(bound or 0))
            for name, insns, fits, bound in found]


def main(body: Callable[[], int]) -> None:
    """Runs a command's body, and exits with its status or with 2 after an error."""
    try:
        sys.exit(body())
    except BenchError as error:
        say(str(error))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
