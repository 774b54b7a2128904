# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The rig, for the tests that are written in Python."""

import functools
import os
import platform
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[1]
RIG = TOP / "tests/rig"
HOST = platform.machine().replace("aarch64", "arm64")
FULL = os.environ.get("FULL") == "1"


def output(*command, **options):
    """The standard output of a command that must succeed."""
    done = subprocess.run(command, check=False, stdout=subprocess.PIPE, **options)
    assert done.returncode == 0, f"{command} failed, after printing:\n{done.stdout}"
    return done.stdout


def need(*packages):
    output(RIG / "need", *packages)


@functools.cache
def build(program, arch=HOST):
    """The path of a program of tools/Makefile."""
    output(RIG / "build", f"ARCH={arch}", program)
    return TOP / "build" / arch / program


@functools.cache
def build_spxctl(arch=HOST, sanitized=False, targets=()):
    """The path of spxctl. Further targets of tools/Makefile are built beside it."""
    folder = TOP / "build" / ("sanitized" if sanitized else arch)
    output(TOP / "scripts/build-spxctl", arch, f"O={folder}", *targets,
           f"SANITIZE={'address,undefined' if sanitized else ''}")
    return folder / "spxctl"


@functools.cache
def openssl(version):
    """The folder of Debian's OpenSSL 3.0, 3.5 or 4.0: see tests/rig/openssl."""
    return Path(output(RIG / "openssl", version, text=True).strip())


def vectors():
    """The folder of outside files. Without it, the calling module is skipped."""
    if not os.environ.get("VECTORS"):
        pytest.skip("needs VECTORS=DIR", allow_module_level=True)
    return Path(os.environ["VECTORS"]).resolve()
