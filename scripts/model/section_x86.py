# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Signing and verifying on this x86-64 host, measured beside OpenSSL 4.0."""

import contextlib
import functools
import os
import platform
import re
import statistics
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import model
import signers
from model import BenchError
from report import Request, Table, millions

ORDER = 15

ON_X86 = platform.machine() == "x86_64"
OPERATIONS = ("sign", "verify")
# The least ratio of OpenSSL's time to ours, for the first entry that a set's name starts with.
TARGETS = {
    "SHA2-128": {"sign": 2.3, "verify": 2.0},
    "SHA2": {"sign": 2.0, "verify": 1.7},
    "SHAKE": {"sign": 2.8, "verify": 2.2},
}
# The turns that each signer takes with an "f" set and an "s" set. They cycle through the
# workload's four messages, each of which must be signed before it is verified.
TURNS = {"sign": {"f": 24, "s": 8}, "verify": {"f": 200, "s": 200}}


@dataclass(frozen=True)
class Race:
    """Median CPU milliseconds, and the median of the ratios within one turn."""

    ours: float
    theirs: float
    ratio: float


def cpu_field(name: str) -> str:
    found = re.search(rf"^{name}\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.M)
    return found[1] if found else ""


def cpu() -> str:
    return "{} (family {}, model {})".format(*map(cpu_field, ("model name", "cpu family", "model")))


@functools.cache
def openssl() -> tuple[str, Path]:
    """Its version, and our driver linked with it."""
    root, version = signers.sysroot(signers.NEWEST, "amd64")
    return version, model.build("timed-openssl", f"SYSROOT={root}", host=True)


@contextlib.contextmanager
def started(*command: str | Path) -> Iterator[subprocess.Popen[str]]:
    """All run on one core, so that whatever slows it slows them alike."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as signer:
        os.sched_setaffinity(signer.pid, {max(os.sched_getaffinity(0))})
        yield signer


def take_turn(racers: Sequence[subprocess.Popen[str]], request: str) -> list[float]:
    """The milliseconds that each takes. They must all make the same signature."""
    answers = []
    for signer in racers:
        assert signer.stdin and signer.stdout
        print(request, file=signer.stdin, flush=True)
        answers.append(signer.stdout.readline().split())
        if not answers[-1] or answers[-1][1:] != answers[0][1:]:
            raise BenchError(f"{signer.args!r} gave no answer, or another one, to: {request}")
    return [int(answer[0]) / 1e6 for answer in answers]


@functools.cache
def races(name: str) -> dict[str, Race]:
    """By operation."""
    programs = model.build("timed-core", host=True), openssl()[1]
    model.say(f"measuring {name}")
    results = {}
    with contextlib.ExitStack() as stack:
        racers = [stack.enter_context(started(path, signers.algorithm(name))) for path in programs]
        for operation in OPERATIONS:
            turns = [take_turn(racers, f"{operation} {turn}")
                     for turn in range(TURNS[operation][name[-1]])]
            results[operation] = Race(statistics.median(ours for ours, _ in turns),
                                      statistics.median(theirs for _, theirs in turns),
                                      statistics.median(theirs / ours for ours, theirs in turns))
    return results


def signing(sets: list[str]) -> dict[str, tuple[float, float]]:
    """Milliseconds for a signature of each set: ours, and OpenSSL's. Empty on another host."""
    return {name: (races(name)["sign"].ours, races(name)["sign"].theirs)
            for name in sets if ON_X86}


def tables(request: Request) -> list[Table]:
    if not ON_X86:
        return []
    table = Table("x86", f"**Measured** milliseconds on one thread of an {cpu()}, beside OpenSSL "
                  f"{openssl()[0]}", ["Set"])
    table.header += [word for operation in OPERATIONS for word in (operation, "OpenSSL", "Ratio")]
    for name in signers.SETS:
        targets = next(least for start, least in TARGETS.items() if name.startswith(start))
        row = [name]
        for operation, race in races(name).items():
            row += [millions(1e6 * race.ours), millions(1e6 * race.theirs), f"{race.ratio:.2f}x"]
            if race.ratio < targets[operation]:
                table.missed.append(f"x86-64, {name}, {operation}: {race.ratio:.2f} times "
                                    f"OpenSSL's speed, not {targets[operation]}")
        table.rows.append(row)
    return [table]
