# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""On no core is a 128f operation or a hash routine over its modelled target, or 2% slower than
its baseline."""

import json

import baseline
import model
import pytest
import targets

BEFORE = json.loads(baseline.FILE.read_text())
NOW = {name: cycles for core in model.CORES for name, cycles in baseline.figures(core).items()}
LIMITS = {f"a72/{name}/{operation}": cycles for name, row in targets.OPERATIONS.items()
          for operation, cycles in row.items()}
LIMITS |= {f"{core.name}/{name}": cycles for core, row in targets.ROUTINES.items()
           for name, cycles in row.items()}
UPDATE = "if that is intended, run scripts/model/run --baseline"


@pytest.mark.parametrize("name", NOW | BEFORE)
def test_against_the_baseline(name, figure):
    assert name in NOW, f"it is gone: {UPDATE}"
    assert name in BEFORE, f"it is not in the baseline: {UPDATE}"
    change = NOW[name] / BEFORE[name] - 1
    figure(f"{name}: {NOW[name]:,.0f} cycles, {change:+z.2%} on the baseline")
    assert change <= targets.REGRESSION, UPDATE


@pytest.mark.parametrize("name", LIMITS)
def test_against_the_target(name, figure):
    figure(f"{name}: {NOW[name]:,.0f} cycles, target {LIMITS[name]:,.0f}")
    assert NOW[name] <= LIMITS[name]
