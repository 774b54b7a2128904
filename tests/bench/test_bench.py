# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: all, 110 s
"""The benchmark for real hardware: on this host, in a guest with a PMU and in one without."""

import json
import os
import re
import time
from pathlib import Path

import pytest
from bench_reports import bench, noted, parse
from common import RIG, TOP, build, output

HERE = Path(__file__).resolve().parent
ROW = "lehmann/55/c"
VERIFY = "slh-dsa-sha2-128f/verify"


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


def near(value, wanted, share):
    assert abs(value / wanted - 1) <= share, f"{value} is not within {share} of {wanted}"


def test_help_and_bad_usage():
    result = bench("--help")
    assert (result.returncode, result.stdout.startswith("usage:")) == (0, True)
    for arguments, message in [(["--nonsense"], "--help"), (["--seconds"], "--help"),
                               (["--seconds", "0"], "1 to"), (["--seconds", "-1"], "1 to"),
                               (["--seconds", "9x"], "1 to"), (["--source", "tsc"], "perf-user"),
                               (["--runs", "0"], "1 to"), (["--runs", "100001"], "1 to"),
                               (["--runs", ""], "1 to"), (["--csv", "--json"], "only one"),
                               (["--paper", "nobody"], "koelbl or banegas"),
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
    assert noted(report, "Time ran out") and report["rows"][-1]["skipped"] == "out of time"


def test_multibuffer_and_masking_rows_give_right_results():
    _, rows = parse(bench("--json", "--runs", "1", "multibuffer/", "masked", "128f*masking").stdout)
    assert all(row["samples"] == 1 for row in rows.values())
    assert set(rows) >= {"multibuffer/sha256-spx-mb/4096x3/process",
                         "multibuffer/sha3-256-spx-mb/4096x8/process",
                         "backend/keccak/masked-scalar/block",
                         "slh-dsa-shake-128f/keygen/process/masking=1",
                         "slh-dsa-shake-128f/sign/process/masking=2"}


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


def test_multibuffer_drivers_are_timed_through_af_alg(with_pmu):
    _, rows = parse(with_pmu["multibuffer"])
    assert [(name, row["samples"], row["source"]) for name, row in rows.items()] == [
        (f"multibuffer/{load}/kernel", 1, "clock")
        for load in ("sha256-spx-mb/4096x1", "sha256-spx-mb/4096x8", "sha3-256-spx-mb/4096x8")]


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
