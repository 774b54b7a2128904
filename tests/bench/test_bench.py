# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: all, 110 s
"""The benchmark for real hardware: on this host, in a guest with a PMU and in one without."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

import pytest
from common import RIG, TOP, build, output

HERE = Path(__file__).resolve().parent
ROW = "lehmann/55/c"
VERIFY = "slh-dsa-sha2-128f/verify"


def bench(*arguments, **options):
    options = {"stdout": subprocess.PIPE, **options}
    return subprocess.run([build("spx-bench-dynamic"), *arguments], check=False,
                          stderr=subprocess.PIPE, text=True, **options)


def boot(kernel, script, options, files):
    """The script's output, by the names in its "== NAME" lines."""
    programs = [build(name, "arm64") for name in ("spx-bench", "spx-bench-dynamic")]
    files = [word for file in (*programs, *files) for word in ("--file", file)]
    text = output(RIG / "run", *options, *files, kernel, HERE / script, text=True)
    _, *parts = re.split(r"^== (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.fixture(scope="module")
def with_pmu():
    return boot("6.12", "with-pmu.sh", ["--icount"], [])


@pytest.fixture(scope="module")
def without_pmu(tmp_path_factory):
    selftests, probe = TOP / "selftests", tmp_path_factory.mktemp("probe") / "pmccntr"
    output("aarch64-linux-gnu-gcc", "-O2", "-o", probe, selftests / "pmccntr.c")
    return boot("7.3", "without-pmu.sh", ["--cpu", "cortex-a72,pmu=off", "--smp", "2"],
                [*(selftests / name for name in ("lib.sh", "tap.sh", "cycle-counter.sh")), probe])


def parse(text):
    """A report and its rows by name, once what holds for any report is checked."""
    report = json.loads(text)
    for row in report["rows"]:
        assert row["failure"] is None, row
        assert (row["ns"] is not None) == (row["samples"] > 0), row
        assert (row["cycles"] is not None) == (row["source"] not in (None, "clock")), row
        for figure in filter(None, (row["ns"], row["cycles"])):
            assert 0 < figure["q1"] <= figure["median"] <= figure["q3"], row
    return report, {row["name"]: row for row in report["rows"]}


def noted(report, words):
    return any(words in note for note in report["notes"])


def near(value, wanted, share):
    assert abs(value / wanted - 1) <= share, f"{value} is not within {share} of {wanted}"


def test_help_and_bad_usage():
    result = bench("--help")
    assert (result.returncode, result.stdout.startswith("usage:")) == (0, True)
    for arguments, message in [(["--nonsense"], "--help"), (["--seconds"], "--help"),
                               (["--seconds", "0"], "1 to"), (["--seconds", "-1"], "1 to"),
                               (["--seconds", "9x"], "1 to"), (["--source", "tsc"], "perf-user"),
                               ([ROW, "no-such-row"], 'matches "no-such-row"')]:
        result = bench(*arguments)
        assert (result.returncode, result.stdout) == (2, ""), result
        assert message in result.stderr, result


def test_filters_choose_rows():
    assert bench("--list", ROW, "LEHMANN/2?39/c").stdout.split() == [ROW, "lehmann/2039/c"]
    assert bench("--list", "s/sign").returncode == 2
    assert len(bench("--list", "--slow", "s/sign/process/threads=1/cached").stdout.split()) >= 2


def test_table_and_progress():
    result = bench("--source", "clock", "--seconds", "30", ROW)
    assert result.returncode == 0 and "[1/1]" in result.stderr, result
    assert os.uname().release in result.stdout and "governor" in result.stdout
    assert re.search(rf"^{ROW} +- +- .* [1-9][0-9.]* [nu]s .* 5332$", result.stdout, re.MULTILINE)


def test_time_limit_holds_and_skips_are_named():
    bench("--help")
    start = time.monotonic()
    report, rows = parse(bench("--json", "--seconds", "1").stdout)
    assert time.monotonic() - start < 20
    assert list(rows) == bench("--list").stdout.split()
    assert report["rows"][0]["samples"] and not report["rows"][-1]["samples"]
    assert noted(report, "Time ran out")


def test_papers_have_their_tables_and_figures():
    assert bench("--paper", "nobody").returncode == 2
    names = bench("--paper", "lehmann", "--list").stdout.split()
    assert len([name for name in names if name.endswith("/c")]) == 5 + 12 * 3
    _, rows = parse(bench("--paper", "lehmann", "--json", "128f-robust/sign/c").stdout)
    assert [(row["published"], row["samples"] > 0) for row in rows.values()] == [(202340830, True)]

    report, rows = parse(bench("--paper", "becker", "--json", "generic", "128f*verify").stdout)
    assert list(rows) == ["becker/keccak/generic", "becker/128f-robust/verify"]
    assert all(row["published"] and row["samples"] for row in rows.values())
    assert noted(report, "were measured on a Cortex-")


def test_each_core_gets_its_column_of_beckers_table():
    for cpu, count, cycles in [("cortex-a72", 5, 709), ("cortex-a53", 5, 1418), ("max", 11, 701)]:
        _, rows = parse(output("qemu-aarch64", "-cpu", cpu, build("spx-bench", "arm64"), "--json",
                               "--seconds", "2", "--paper", "becker", "keccak/"))
        assert (len(rows), rows["becker/keccak/lazy-x1"]["published"]) == (count, cycles), cpu


def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        result = bench(ROW, stdout=full)
    assert result.returncode == 2 and "cannot write" in result.stderr, result


def test_each_source_is_chosen_in_turn_and_all_agree(with_pmu):
    cycles = parse(with_pmu["perf"])[1][ROW]["cycles"]["median"]
    for source in ("perf", "counter", "perf-user", "clock"):
        report, rows = parse(with_pmu[source])
        assert report["source"] == rows[ROW]["source"] == source
        near(rows[ROW]["ns"]["median"], cycles, 0.03)
        near((rows[ROW]["cycles"] or rows[ROW]["ns"])["median"], cycles, 0.03)


def test_kernel_mode_is_counted_or_there_are_no_cycles(with_pmu):
    in_process = parse(with_pmu["perf"])[1][f"{VERIFY}/process"]["cycles"]["median"]
    for source in ("perf", "counter"):
        near(parse(with_pmu[source])[1][f"{VERIFY}/keyring"]["cycles"]["median"], in_process, 0.3)
    assert parse(with_pmu["perf-user"])[1][f"{VERIFY}/keyring"]["source"] == "clock"


def test_a_user_makes_more_keys_than_the_quota_holds(with_pmu):
    assert parse(with_pmu["perf-user"])[1]["slh-dsa-sha2-128f/keygen/keyring"]["samples"] > 50


def test_modelled_figures_are_those_of_the_baseline(with_pmu):
    baseline = json.loads((TOP / "scripts/model/baseline.json").read_text())
    _, rows = parse(with_pmu["perf"])
    for where in ("process", "keyring"):
        assert rows[f"{VERIFY}/{where}"]["modelled"] == baseline["a72/SHA2-128f/verify"]
    routine = "sha256/scalar-x1/block"
    assert rows[f"backend/{routine}"]["modelled"] == baseline[f"a72/{routine}"]


def test_it_runs_with_no_module_and_says_what_is_missing(with_pmu):
    report, rows = parse(with_pmu["no-module"])
    assert rows[ROW]["cycles"] and report["module"] is None and report["emulated"]
    assert noted(report, "not loaded") and noted(report, "No OpenSSL rows")
    assert with_pmu["no-counter"] == "status 2\n"


def test_losing_the_counter_is_noticed(with_pmu):
    report, rows = parse(with_pmu["lost"])
    assert [row["source"] for row in rows.values()] == ["counter", "clock", "clock"]
    assert noted(report, "were lost")


def test_the_module_refuses_the_counter(without_pmu):
    tap = without_pmu["selftest"]
    assert tap.count("\nok ") == tap.count("with no PMU") == 3 and "status" not in tap, tap


def test_every_kind_of_row_gives_a_time(without_pmu):
    report, rows = parse(without_pmu["rows"])
    assert report["source"] == "clock" and report["emulated"] and report["openssl"]
    assert all(row["samples"] for row in rows.values())
    for name in ("hash/sha256/sha256-spx", "hash/sha3-256/sha3-256-spx", "hash/sha256/openssl",
                 "lehmann/119/x4", f"{VERIFY}/openssl",
                 "slh-dsa-sha2-128f/sign/keyring", "slh-dsa-sha2-128f/sign/keyring/threads=2",
                 "slh-dsa-sha2-128f/sign/keyring/threads=2/cached"):
        assert name in rows, name
    assert any(re.fullmatch("hash/sha256/sha256-(?!spx).*", name) for name in rows), rows
    x4, c = (rows[f"lehmann/119/{name}"] for name in ("x4", "c"))
    assert (c["published"], x4["published"]) == (8148, 6521)
    near(1 - x4["saving"], x4["ns"]["median"] / c["ns"]["median"], 0.001)


def test_rows_follow_the_machine(without_pmu):
    names = without_pmu["list"].split()
    assert "backend/sha256/neon-x4/chain16" in names
    assert not [name for name in names if re.match("backend/(keccak/.*sha3|sha512/ce)", name)]
    niced = without_pmu["niced"]
    assert "process/threads=2" in niced and "keyring/threads=2" not in niced


def test_low_voltage_and_heat_are_noted(without_pmu):
    for name, wanted in [("0 79999", False), ("1 79999", True), ("0 80000", True)]:
        assert noted(parse(without_pmu[f"sensors {name}"])[0], "low voltage") == wanted, name
