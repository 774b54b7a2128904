# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The cost per lane of the hash routines on the current core, as HASH/BACKEND/ROUTINE."""

import model
from model import Cost

ALL = ("block", "short", "permute256", "chain16", "chain24", "chain32")


def costs(backends: str = "all") -> dict[str, Cost]:
    """Or the "chosen" backends alone. llvm-mca is slow, and so gets less to do."""
    calls, routines = ("8", ("block", "chain16")) if model.core is model.A76 else ("32", ALL)
    regions = model.regions(model.program("model-routines"), calls, backends, *routines)
    return {cost.name: cost for cost in regions}


def chosen() -> list[str]:
    """The backends that the board is given, as HASH/BACKEND."""
    return model.emulate(model.program("model-routines"), "8", "chosen").split()
