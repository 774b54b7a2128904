#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""usage: run [host | with-pmu | without-pmu ...]

Test the benchmark on this host and in two guests, or in those named. Prints TAP.
"""

import functools
import json
import os
import re
import subprocess
import sys
import time
import traceback
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[2]
BUILD = TOP / "build"
ROW = "lehmann/55/c"
VERIFY = "slh-dsa-sha2-128f/verify"

tests = {"host": [], "with-pmu": [], "without-pmu": []}


def test(group):
    return tests[group].append


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def programs(arch):
    folder = BUILD / arch
    output("make", "-C", TOP / "tools", f"-j{os.cpu_count()}", f"ARCH={arch}", f"O={folder}",
           "spx-bench", "spx-bench-dynamic")
    return folder / "spx-bench", folder / "spx-bench-dynamic"


def bench(*arguments, **options):
    program = programs(os.uname().machine.replace("aarch64", "arm64"))[1]
    options = {"stdout": subprocess.PIPE, **options}
    return subprocess.run([program, *arguments], check=False, stderr=subprocess.PIPE, text=True,
                          **options)


def boot(kernel, script, options, files):
    """The script's output, by the names in its "== NAME" lines."""
    files = [word for file in (*programs("arm64"), *files) for word in ("--file", file)]
    text = output(TOP / "tests/rig/run", *options, *files, kernel, HERE / script)
    _, *parts = re.split(r"^== (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@functools.cache
def with_pmu():
    return boot("6.12", "with-pmu.sh", ["--icount"], [])


@functools.cache
def without_pmu():
    selftests, probe = TOP / "selftests", programs("arm64")[0].with_name("pmccntr")
    output("aarch64-linux-gnu-gcc", "-O2", "-o", probe, selftests / "pmccntr.c")
    return boot("7.3", "without-pmu.sh", ["--cpu", "cortex-a72,pmu=off", "--smp", "2"],
                [selftests / "lib.sh", selftests / "cycle-counter.sh", probe])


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


@test("host")
def help_and_bad_usage():
    result = bench("--help")
    assert (result.returncode, result.stdout.startswith("usage:")) == (0, True)
    for arguments, message in [(["--nonsense"], "--help"), (["--seconds"], "--help"),
                               (["--seconds", "0"], "1 to"), (["--seconds", "-1"], "1 to"),
                               (["--seconds", "9x"], "1 to"), (["--source", "tsc"], "perf-user"),
                               ([ROW, "no-such-row"], 'matches "no-such-row"')]:
        result = bench(*arguments)
        assert (result.returncode, result.stdout) == (2, ""), result
        assert message in result.stderr, result


@test("host")
def filters_choose_rows():
    assert bench("--list", ROW, "LEHMANN/2?39/c").stdout.split() == [ROW, "lehmann/2039/c"]
    assert bench("--list", "s/sign").returncode == 2
    assert len(bench("--list", "--slow", "s/sign/process/threads=1/cached").stdout.split()) >= 2


@test("host")
def table_and_progress():
    result = bench("--source", "clock", "--seconds", "30", ROW)
    assert result.returncode == 0 and "[1/1]" in result.stderr, result
    assert os.uname().release in result.stdout and "governor" in result.stdout
    assert re.search(rf"^{ROW} +- +- .* [1-9][0-9.]* [nu]s .* 5332$", result.stdout, re.MULTILINE)


@test("host")
def time_limit_holds_and_skips_are_named():
    bench("--help")
    start = time.monotonic()
    report, rows = parse(bench("--json", "--seconds", "1").stdout)
    assert time.monotonic() - start < 20
    assert list(rows) == bench("--list").stdout.split()
    assert report["rows"][0]["samples"] and not report["rows"][-1]["samples"]
    assert noted(report, "Time ran out")


@test("host")
def papers_have_their_tables_and_figures():
    assert bench("--paper", "nobody").returncode == 2
    names = bench("--paper", "lehmann", "--list").stdout.split()
    assert len([name for name in names if name.endswith("/c")]) == 5 + 12 * 3
    _, rows = parse(bench("--paper", "lehmann", "--json", "128f-robust/sign/c").stdout)
    assert [(row["published"], row["samples"] > 0) for row in rows.values()] == [(202340830, True)]

    report, rows = parse(bench("--paper", "becker", "--json", "generic", "128f*verify").stdout)
    assert list(rows) == ["becker/keccak/generic", "becker/128f-robust/verify"]
    assert all(row["published"] and row["samples"] for row in rows.values())
    assert noted(report, "were measured on a Cortex-")


@test("host")
def each_core_gets_its_column_of_beckers_table():
    for cpu, count, cycles in [("cortex-a72", 5, 709), ("cortex-a53", 5, 1418), ("max", 10, 701)]:
        _, rows = parse(output("qemu-aarch64", "-cpu", cpu, programs("arm64")[0], "--json",
                               "--seconds", "2", "--paper", "becker", "keccak/"))
        assert (len(rows), rows["becker/keccak/lazy-x1"]["published"]) == (count, cycles), cpu


@test("host")
def a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        result = bench(ROW, stdout=full)
    assert result.returncode == 2 and "cannot write" in result.stderr, result


@test("with-pmu")
def each_source_is_chosen_in_turn_and_all_agree():
    cycles = parse(with_pmu()["perf"])[1][ROW]["cycles"]["median"]
    for source in ("perf", "counter", "perf-user", "clock"):
        report, rows = parse(with_pmu()[source])
        assert report["source"] == rows[ROW]["source"] == source
        near(rows[ROW]["ns"]["median"], cycles, 0.03)
        near((rows[ROW]["cycles"] or rows[ROW]["ns"])["median"], cycles, 0.03)


@test("with-pmu")
def kernel_mode_is_counted_or_there_are_no_cycles():
    in_process = parse(with_pmu()["perf"])[1][f"{VERIFY}/process"]["cycles"]["median"]
    for source in ("perf", "counter"):
        near(parse(with_pmu()[source])[1][f"{VERIFY}/keyring"]["cycles"]["median"], in_process, 0.3)
    assert parse(with_pmu()["perf-user"])[1][f"{VERIFY}/keyring"]["source"] == "clock"


@test("with-pmu")
def a_user_makes_more_keys_than_the_quota_holds():
    assert parse(with_pmu()["perf-user"])[1]["slh-dsa-sha2-128f/keygen/keyring"]["samples"] > 50


@test("with-pmu")
def modelled_figures_are_those_of_the_baseline():
    baseline = json.loads((TOP / "scripts/model/baseline.json").read_text())
    _, rows = parse(with_pmu()["perf"])
    for where in ("process", "keyring"):
        assert rows[f"{VERIFY}/{where}"]["modelled"] == baseline["SHA2-128f/verify"]
    assert rows["backend/sha256/scalar-x1/block"]["modelled"] == baseline["sha256/scalar-x1/block"]


@test("with-pmu")
def it_runs_with_no_module_and_says_what_is_missing():
    report, rows = parse(with_pmu()["no-module"])
    assert rows[ROW]["cycles"] and report["module"] is None and report["emulated"]
    assert noted(report, "not loaded") and noted(report, "No OpenSSL rows")
    assert with_pmu()["no-counter"] == "status 2\n"


@test("with-pmu")
def losing_the_counter_is_noticed():
    report, rows = parse(with_pmu()["lost"])
    assert [row["source"] for row in rows.values()] == ["counter", "clock", "clock"]
    assert noted(report, "were lost")


@test("without-pmu")
def the_module_refuses_the_counter():
    tap = without_pmu()["selftest"]
    assert tap.count("\nok ") == tap.count("with no PMU") == 3 and "status" not in tap, tap


@test("without-pmu")
def every_kind_of_row_gives_a_time():
    report, rows = parse(without_pmu()["rows"])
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


@test("without-pmu")
def rows_follow_the_machine():
    names = without_pmu()["list"].split()
    assert "backend/sha256/neon-x4/chain16" in names
    assert not [name for name in names if re.match("backend/(keccak/.*sha3|sha512/ce)", name)]
    niced = without_pmu()["niced"]
    assert "process/threads=2" in niced and "keyring/threads=2" not in niced


@test("without-pmu")
def low_voltage_and_heat_are_noted():
    for name, wanted in [("0 79999", False), ("1 79999", True), ("0 80000", True)]:
        assert noted(parse(without_pmu()[f"sensors {name}"])[0], "low voltage") == wanted, name


def main(groups):
    if set(groups) - set(tests):
        sys.exit(__doc__)
    chosen = [function for group in groups or tests for function in tests[group]]
    print(f"1..{len(chosen)}", flush=True)
    failed = False
    for number, function in enumerate(chosen, 1):
        verdict = "ok"
        try:
            function()
        except subprocess.CalledProcessError as error:
            sys.exit(f"{error.stdout}\nBail out! {error}")
        except (AssertionError, LookupError, TypeError, ValueError):
            verdict, failed = "not ok", True
            print("#| " + traceback.format_exc().rstrip().replace("\n", "\n#| "))
        print(verdict, number, function.__name__.replace("_", " "), flush=True)
    return failed


sys.exit(main(sys.argv[1:]))
