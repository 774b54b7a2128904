# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What a section of the report is given, and the tables that it returns."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import model

NUMBER = re.compile(r"([+-]?\d(?:[\d,.]*\d)?)")


@dataclass(frozen=True)
class Request:
    full: bool


@dataclass
class Table:
    """`key` names its place in docs/. The first `labels` columns are text, the rest figures."""

    key: str
    title: str
    header: list[str]
    labels: int = 1
    rows: list[list[str]] = field(default_factory=list)
    note: str = ""
    missed: list[str] = field(default_factory=list)
    # Files for docs/, by name.
    files: dict[str, str] = field(default_factory=dict)
    # Cycles for the modelled column of spxctl bench, as tools/bench/modelled.c names them.
    figures: dict[str, float] = field(default_factory=dict)

    def record(self, work: str, cycles: float) -> None:
        """Keeps a figure of the current core."""
        self.figures[f"{model.core.name}/{work}"] = round(cycles, 1)

    def record_operations(self, name: str, costs: dict[str, model.Cost], how: str = "") -> None:
        for operation, cost in costs.items():
            self.record(f"{name}/{operation}{how}", cost.cycles)

    def markdown(self) -> str:
        """Padded, so that it also reads well on a terminal."""
        widths = [max(3, *map(len, cells)) for cells in zip(self.header, *self.rows, strict=True)]

        def line(cells: list[str]) -> str:
            return "| " + " | ".join(
                cell.ljust(width) if column < self.labels else cell.rjust(width)
                for column, (cell, width) in enumerate(zip(cells, widths, strict=True))) + " |"

        rule = ["-" * (width - 1) + ("-" if column < self.labels else ":")
                for column, width in enumerate(widths)]
        lines = [f"{self.title}:", "", *map(line, [self.header, rule, *self.rows])]
        return "\n".join(lines + (["", self.note] if self.note else [])) + "\n"


def millions(value: float) -> str:
    """Three significant digits, or all those before the point."""
    value /= 1e6
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def milliseconds(cost: model.Cost) -> str:
    return millions(1e6 * cost.cycles / model.core.cycles_per_ms)


def peer_key(title: str) -> str:
    """OpenSSL 3.5.10 is recorded as openssl-3.5."""
    return ".".join(title.lower().replace(" ", "-").split(".")[:2])


def as_range(first: str, second: str) -> str:
    """Two versions of a text as one, with a range for each number that differs."""
    parts, others = NUMBER.split(first), NUMBER.split(second)
    if parts[::2] != others[::2]:
        return f"{first} or {second}"
    parts[1::2] = [one if one == other else
                   "–".join(sorted((one, other), key=lambda number: float(number.replace(",", ""))))
                   for one, other in zip(parts[1::2], others[1::2], strict=True)]
    return "".join(parts)


def both_fits(tables: Callable[[Request], list[Table]]) -> Callable[[Request], list[Table]]:
    """Gives each figure of the A72 as the range of its fits. Targets and records are optimistic."""
    def merged(request: Request) -> list[Table]:
        optimistic = tables(request)
        with model.on(model.A72_CAUTIOUS):
            cautious = tables(request)
        return [replace(one, rows=[[*map(as_range, *rows)]
                                   for rows in zip(one.rows, other.rows, strict=True)])
                for one, other in zip(optimistic, cautious, strict=True)]

    return merged
