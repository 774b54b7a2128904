# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""A bar chart of ratios, as SVG."""

import math
from html import escape

COLOURS = ("#1f6feb", "#9aa4af")
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 640, 96, 44, 52, 11, 8


def bars(title: str, series: dict[str, dict[str, float]]) -> str:
    """One group of bars for each row, which every series has. The line at 1 is drawn dark."""
    rows = list(next(iter(series.values())))
    most = math.ceil(max(max(values.values()) for values in series.values()))
    unit = (WIDTH - LEFT - RIGHT) / most
    pitch = BAR * len(series) + GAP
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
    for place, row in enumerate(rows):
        parts.append(text(LEFT - 8, TOP + (place + 0.5) * pitch, row, ' text-anchor="end"'))
    for index, (name, values) in enumerate(series.items()):
        x = LEFT + 110 * index
        parts += [box(x, 29, 10, 10, COLOURS[index]), text(x + 14, 38, name)]
        for place, row in enumerate(rows):
            y, width = TOP + place * pitch + index * BAR, values[row] * unit
            parts += [box(LEFT, y, width, BAR - 1, COLOURS[index]),
                      text(LEFT + width + 4, y + 9, f"{values[row]:.1f}")]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
                      f'height="{bottom + 24}" font-family="sans-serif" font-size="11">',
                      *parts, "</svg>", ""])
