# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Runs a 32-bit program in the model of the Cortex-A8, one traced instruction at a time."""

import functools
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import a8
import model

# An instruction's function, and its text.
Trace = list[tuple[str, str]]


def build(name: str, *variables: str) -> Path:
    folder = model.BUILD / "armhf"
    model.call(model.TOP / "tests/rig/need", "make", "armhf-cc", "qemu-user", progress=True)
    model.call(model.TOP / "tests/rig/build", f"O={folder}", "CFLAGS=-O2", "ARCH=armhf",
               *variables, name)
    return folder / name


@functools.cache
def regions(program: Path, *args: str) -> dict[str, tuple[int, Trace]]:
    """By name: the units of work in each region that mark.h marks, and its instructions."""
    listing = model.call("arm-linux-gnueabihf-objdump", "-d", "--no-show-raw-insn", program)
    text = {int(address, 16): line
            for address, line in re.findall(r"^ *([0-9a-f]+):\t(.*)", listing.decode(), re.M)}
    with tempfile.NamedTemporaryFile("r") as log:
        # QEMU 8.1 renamed that setting.
        names = model.call("env", "QEMU_SINGLESTEP=1", "QEMU_ONE_INSN_PER_TB=1", "qemu-arm", "-cpu",
                           "cortex-a8", "-d", "exec,nochain", "-D", log.name, program, *args)
        steps = re.findall(r"\[\w+/(\w+)/.*\] ?(.*)", log.read())
    marks = [n for n, (_, function) in enumerate(steps) if function == "mark"]
    traces = [[(function, text[int(address, 16)]) for address, function in steps[start + 1:end]]
              for start, end in zip(marks[::2], marks[1::2], strict=True)]
    return {name: (int(units), trace) for (units, name), trace in
            zip(re.findall(r"(\d+) (.*)", names.decode()), traces, strict=True)}


def cycles(trace: Trace, vsra: a8.Vsra = a8.QUICK) -> int:
    core = a8.Core()
    for _, line in trace:
        core.run(a8.decode(line, vsra))
    return core.cycles()


def costs(program: Path, *args: str, vsra: a8.Vsra = a8.QUICK) -> dict[str, float]:
    return {name: cycles(trace, vsra) / units
            for name, (units, trace) in regions(program, *args).items()}


def sections(trace: Trace) -> Iterator[Trace]:
    """From each renewal of a slice to the wipe that ends it."""
    start = None
    for n, (function, _) in enumerate(trace):
        if function == "spx_slice_renew" and start is None:
            start = n
        elif function == "spx_simd_wipe" and start is not None:
            yield trace[start:n]
            start = None
