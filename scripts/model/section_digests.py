# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Four SHA-256 digests: Lehmann's Table C.2, and van der Linde's Tables 5.1 and 5.2."""

import hashes
import published
from report import Request, Table, both_fits

ORDER = 69


def digests(paper: str, source: str, work: str, title: str, note: str) -> Table:
    table = Table(paper, f"{title}, in cycles for four SHA-256 messages",
                  ["Bytes", "His C", "His x4", "His gain", "Our C", "Our x4", "Our gain"],
                  labels=0, note=note)
    his = published.lines(paper, source)
    ours = hashes.ours([f"sha256-{way}/{length}/4" for length in his for way in ("c", work)])

    def cells(c: float, x4: float) -> list[str]:
        return [f"{c:,.0f}", f"{x4:,.0f}", f"{1 - x4 / c:.1%}"]

    for length, figures in his.items():
        c, x4 = (ours[f"sha256-{way}/{length}/4"] for way in ("c", work))
        table.rows.append([f"{int(length):,}", *cells(*figures), *cells(c, x4)])
        table.record(f"{paper}/{length}/c", c)
        table.record(f"{paper}/{length}/x4", x4)
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    return [digests("lehmann", "table_c2", "many", "Table C.2",
                    "His are measured on a Pi 4, and ours are modelled for it."),
            digests("linde", "tables_5_1_and_2", "fixed", "Tables 5.1 and 5.2",
                    "His are measured on a Cortex-A8, and ours are modelled for a Pi 4.")]
