# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The ARMv7 routines meet their modelled targets, and no NEON section is long, since there
nothing can preempt one."""

import pytest
from section_armv7 import lanes, sections, streams


@pytest.mark.parametrize("make", [lanes, streams, sections])
def test_targets(make, figure):
    table = make()
    for row in table.rows:
        figure(", ".join(filter(None, row)))
    assert table.rows and not table.missed
