# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""A bar chart of ratios, as SVG."""

import math
from html import escape

from report import as_range

COLOUR, PALE = "#1f6feb", "#a5c5f7"
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 640, 104, 56, 36, 11, 8


def bars(title: str, groups: dict[str, dict[str, list[float]]]) -> str:
    """A heading for each group, and a bar for each of its rows.

    A bar is pale from its least value to its greatest. The line at 1 is drawn dark.
    """
    rows = [row for name, group in groups.items() for row in [(name, []), *group.items()]]
    most = math.ceil(max(value for _, values in rows for value in values))
    unit = (WIDTH - LEFT - RIGHT) / most
    pitch = BAR + GAP
    bottom = TOP + pitch * len(rows)

    def text(x: float, y: float, words: str, more: str = "") -> str:
        return f'<text x="{x:.0f}" y="{y:.0f}"{more}>{escape(words, quote=False)}</text>'

    def box(x: float, y: float, width: float, height: float, colour: str) -> str:
        return f'<path d="M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}H{x:.0f}z" fill="{colour}"/>'

    parts = [box(0, 0, WIDTH, bottom + 24, "#fff"),
             text(8, 18, title, ' font-size="13" font-weight="bold"')]
    for ratio in range(most + 1):
        x = LEFT + ratio * unit
        parts += [box(x, TOP - 4, 1, bottom - TOP + 4, "#444" if ratio == 1 else "#e3e6ea"),
                  text(x, bottom + 14, f"{ratio}x", ' text-anchor="middle"')]
    for place, (name, values) in enumerate(rows):
        y = TOP + place * pitch
        if not values:
            parts.append(text(8, y + 9, name, ' font-weight="bold"'))
            continue
        low, high = min(values), max(values)
        parts += [text(LEFT - 8, y + 9, name, ' text-anchor="end"'),
                  box(LEFT, y, high * unit, BAR - 1, PALE),
                  box(LEFT, y, low * unit, BAR - 1, COLOUR),
                  text(LEFT + high * unit + 4, y + 9, as_range(f"{low:.1f}", f"{high:.1f}"))]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
                      f'height="{bottom + 24}" font-family="sans-serif" font-size="11">',
                      *parts, "</svg>", ""])
