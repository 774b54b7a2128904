# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The benchmark's samples, its CSV and its charts."""

import csv
import math
import re
import statistics
from xml.etree import ElementTree

import pytest
from bench_reports import bench, noted, parse

ROW = "lehmann/55/c"
SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("runs", [1, 2, 150])
def test_runs_gives_the_samples_behind_the_figures(runs):
    ns = parse(bench("--json", "--runs", str(runs), ROW).stdout)[1][ROW]["ns"]
    assert len(ns["raw"]) == runs
    quartiles = statistics.quantiles(ns["raw"], method="inclusive") if runs > 1 else ns["raw"] * 3
    assert [ns["q1"], ns["median"], ns["q3"]] == pytest.approx(quartiles, abs=0.02)


def test_the_time_limit_cuts_the_runs_short_and_says_so():
    report, rows = parse(bench("--json", "--runs", "100000", "--seconds", "1", ROW).stdout)
    assert rows[ROW]["samples"] < 100000 and noted(report, "too few samples")


def test_csv_has_the_rows_of_the_json():
    arguments = "--paper", "banegas", "--runs", "2", "banegas/[dk]"
    result = bench("--csv", *arguments)
    lines = list(csv.DictReader(result.stdout.splitlines()))
    _, rows = parse(bench("--json", *arguments).stdout)
    assert [line["name"] for line in lines] == list(rows) and len(lines) == 6
    for line, row in zip(lines, rows.values(), strict=True):
        assert None not in line and None not in line.values(), line
        assert (int(line["samples"]), line["skipped"]) == (row["samples"], row["skipped"] or "")
        assert bool(line["ns"]) == bool(row["ns"]) and line["published_unit"] == "op/s"
        assert row["published_on"] == {line["published_on"]: float(line["published"]),
                                       line["published_2_on"]: float(line["published_2"])}
    assert "- The nearest published figures" in result.stderr


@pytest.mark.parametrize("filters, logarithmic", [(["/55/c", "/119/c"], False),
                                                  (["128f-simple/keygen/c", "128s-simple/keygen/c"],
                                                   True)])
def test_chart_puts_the_published_figures_on_its_axis(tmp_path, filters, logarithmic):
    chart = tmp_path / "chart.svg"
    result = bench("--paper", "lehmann", "--runs", "1", "--json", "--svg", chart, *filters)
    _, rows = parse(result.stdout)
    root = ElementTree.parse(chart).getroot()
    texts = {text.text: float(text.get("x")) for text in root.iter(f"{SVG}text")}
    assert {name.removeprefix("lehmann/") for name in rows} < set(texts)
    # This machine's own figures may spread a narrow table enough to need that scale too.
    on_log_scale = any("logarithmic" in text for text in texts)
    assert on_log_scale or not logarithmic

    def scale(value):
        return math.log(value) if on_log_scale else value

    ticks = [(scale(float(found[1]) * 1000 ** " kMG".index(found[2] or " ")), float(text.get("x")))
             for text in root.iter(f"{SVG}text") if text.get("text-anchor") == "middle"
             and (found := re.fullmatch(r"([\d.]+)([kMG]?)", text.text))]
    slope, start = statistics.linear_regression(*zip(*ticks, strict=True))
    # The first diamond is the legend's.
    diamonds = re.findall(r"M([\d.]+) \d+m-5 0l", chart.read_text())[1:]
    assert [*map(float, diamonds)] == pytest.approx(
        [start + slope * scale(row["published"]) for row in rows.values()], abs=1)


@pytest.mark.parametrize("name, reason", [("missing/chart.svg", "No such"), ("", "Is a directory")])
def test_an_unwritable_chart_is_refused_before_the_run(tmp_path, name, reason):
    result = bench("--svg", tmp_path / name, ROW)
    assert (result.returncode, result.stdout) == (2, "") and reason in result.stderr, result


@pytest.mark.parametrize("mistake", [["no-such-row"], ["--list"], ["--runs", "0"]])
def test_a_mistake_leaves_the_chart_as_it_was(tmp_path, mistake):
    old, new = tmp_path / "old.svg", tmp_path / "new.svg"
    old.write_text("old")
    assert [bench("--svg", chart, *mistake).returncode for chart in (old, new)] == [2, 2]
    assert old.read_text() == "old" and not new.exists()


def test_a_chart_on_a_full_disk_costs_no_report():
    result = bench("--json", "--runs", "1", "--svg", "/dev/full", ROW)
    assert result.returncode == 2 and "No space" in result.stderr, result
    assert parse(result.stdout)[1][ROW]["samples"] == 1
