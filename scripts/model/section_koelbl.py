# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Kölbl's five functions, measured on this x86-64 host by spxctl bench --paper koelbl."""

import json
import tempfile
from pathlib import Path

import model
import section_x86
from report import Request, Table, millions

ORDER = 73

RUNS = "101"
MACHINES = ("Skylake", "Ryzen")


def tables(request: Request) -> list[Table]:
    if not section_x86.ON_X86:
        return []
    with tempfile.TemporaryDirectory() as folder:
        chart = Path(folder) / "koelbl.svg"
        report = json.loads(model.call(model.build("spx-bench", host=True), "--paper", "koelbl",
                                       "--runs", RUNS, "--json", "--svg", chart))
        files = {chart.name: chart.read_text()}
    table = Table("koelbl-x86", "Millions of cycles for a signature, and cycles for one F or H. "
                  f"Ours are **measured** on one thread of an {section_x86.cpu()}",
                  ["Function", *(f"His {machine}" for machine in MACHINES), "Ours",
                   "Milliseconds", "F", "H"], files=files)
    rows = {row["name"].removeprefix("koelbl/"): row for row in report["rows"]}
    cycles = {name: row["estimated_cycles"] or row["cycles"]["median"]
              for name, row in rows.items()}
    for function in (name.removesuffix("/sign") for name in rows if name.endswith("/sign")):
        row = rows[f"{function}/sign"]
        table.rows.append([f"`{function}`",
                           *(f"{row['published_on'][machine] / 1e6:.2f}" for machine in MACHINES),
                           millions(cycles[f"{function}/sign"]), millions(row["ns"]["median"]),
                           *(f"{cycles[f'{function}/{node}']:.0f}" for node in "fh")])
    if report["source"] == "clock":
        table.note = ("This host has no cycle counter, so our cycles are "
                      "[estimated from the time](measuring.md#sources-of-cycles).")
    return [table]
