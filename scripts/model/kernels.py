# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The cost per lane of the hash kernels, by the names that model-kernels gives them."""

import model
from model import Cost


def on_pi4() -> dict[str, Cost]:
    return {cost.name: cost for cost in model.regions(model.program("model-kernels"), "pi4")}


def on_newer_cores() -> dict[str, Cost]:
    costs = model.regions(model.program("model-kernels"), "newer", method=["--count"])
    return {cost.name: cost for cost in costs}


def chosen() -> dict[str, str]:
    """For each hash function, the backend that a Pi 4 is given, as HASH/BACKEND."""
    lines = model.emulate(model.program("model-kernels"), "pi4").split()
    return {line.split("/")[0]: line for line in lines}
