# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""A bar chart of ratios, as SVG."""

import math
from html import escape

COLOUR = "#1f6feb"
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 640, 96, 44, 36, 11, 8


def bars(title: str, rows: dict[str, float]) -> str:
    """One bar for each row. The line at 1 is drawn dark."""
    most = math.ceil(max(rows.values()))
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
    for place, (name, value) in enumerate(rows.items()):
        y, width = TOP + place * pitch, value * unit
        parts += [text(LEFT - 8, y + 9, name, ' text-anchor="end"'),
                  box(LEFT, y, width, BAR - 1, COLOUR),
                  text(LEFT + width + 4, y + 9, f"{value:.1f}")]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
                      f'height="{bottom + 24}" font-family="sans-serif" font-size="11">',
                      *parts, "</svg>", ""])
