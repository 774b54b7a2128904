# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The outside programs that the generator runs."""

import os
import subprocess
from pathlib import Path

from ir import GenError

CROSS_COMPILE = os.environ.get("CROSS_COMPILE", "aarch64-linux-gnu-")


def run(command: list[str | Path], stdin: str = "") -> str:
    try:
        done = subprocess.run(command, input=stdin, text=True, capture_output=True, check=False)
    except FileNotFoundError:
        raise GenError(f"{command[0]} is missing: install it") from None
    if done.returncode:
        raise GenError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout
