# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Runs the benchmark, and reads its reports."""

import json
import subprocess

from common import build, output


def bench(*arguments, **options):
    options = {"stdout": subprocess.PIPE, **options}
    return subprocess.run([build("spx-bench-dynamic"), *arguments], check=False,
                          stderr=subprocess.PIPE, text=True, **options)


def emulated(cpu, *arguments):
    """As parse(), for a run on that Arm core."""
    return parse(output("qemu-aarch64", "-cpu", cpu, build("spx-bench", "arm64"), "--json",
                        *arguments))


def parse(text):
    """A report and its rows by name, once what holds for any report is checked."""
    report = json.loads(text)
    for row in report["rows"]:
        assert row["failure"] is None, row
        assert (row["ns"] is not None) == (row["samples"] > 0) == (row["skipped"] is None), row
        assert (row["cycles"] is not None) == (row["source"] not in (None, "clock")), row
        for figure in filter(None, (row["ns"], row["cycles"])):
            assert 0 < figure["q1"] <= figure["median"] <= figure["q3"], row
            assert len(figure["raw"]) == row["samples"], row
    return report, {row["name"]: row for row in report["rows"]}


def noted(report, words):
    return any(words in note for note in report["notes"])
