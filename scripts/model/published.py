# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The papers' own figures, which stand once, in the sources of spxctl bench."""

import re

import model


def lines(paper: str, table: str) -> dict[str, list[float]]:
    """The figures on each line of one array in tools/bench/PAPER.c."""
    source = (model.TOP / f"tools/bench/{paper}.c").read_text()
    body = source.split(f" {table}[] = {{")[1].split("\n};")[0]
    return {name: [*map(float, figures.split(","))]
            for name, figures in re.findall(r'{ "([^"]+)", { ([^}]*) }', body)}
