# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The papers' tables, on this host and on emulated Arm cores, and the modelled column."""

import json
import os

import pytest
import section_mgf1
from bench_reports import bench, emulated, noted, parse
from common import HOST, TOP

ONCE = "--runs", "1"
on_x86 = pytest.mark.skipif(HOST != "x86_64", reason="needs an x86-64 host")

# For each paper: filters for its quick rows, how many they match, and one published figure.
PAPERS = {
    "lehmann": (["n/55/", "/2039/", "128f-robust/"], 13,
                "128f-robust/sign/sphincsx4", {"Pi 4": 200052774}),
    "linde": ([], 4, "64/x4", {"Cortex-A8": 11494}),
    "becker": (["keccak/", "128f-robust/keygen"], 13,
               "128f-robust/keygen", {"Cortex-A710": 3743e3}),
    "koelbl": (["l/*/[fh]", "chacha12/sign"], 11,
               "chacha12/sign", {"Cortex-A57": 193.51e6}),
    "banegas": (["hash/", "keccak/", "thread/", "sign/threads=1"], 11,
                "keccak/masked-neon", {"Cortex-A55": 117233, "Cortex-A77": 391236}),
}

# A row of each kind that the manual has a figure for, and its name among those of the A72.
MODELLED = {
    (): {
        "backend/sha256/generic/block": "sha256/generic/block",
        "backend/sha256/neon-x4/sign-sha2-128f": "SHA2-128f/sign",
        "backend/haraka/neon-x4/sign-haraka-128f-simple": "sphincs31-haraka-128f-simple/sign",
        "backend/keccak/masked-neon/block": "keccak/masked-neon/block",
        "multibuffer/sha256-spx-mb/4096x8/process": "sha256-spx-mb/4096x8",
        "slh-dsa-shake-128f/keygen/process/masking=2": "SHAKE-128f/keygen/masking=2",
        "slh-dsa-sha2-128f/sign/process/threads=1": "SHA2-128f/sign",
        "backend/sha256/scalar-x1/sign-sha2-128f": None,
    },
    ("--paper", "lehmann"): {
        "lehmann/55/x4": "lehmann/55/x4",
        "lehmann/128f-simple/verify/x4": "sphincs3-sha2-128f-simple/verify",
        "lehmann/128f-simple/verify/c": None,
    },
    ("--paper", "becker"): {
        "becker/keccak/lazy-x1": "keccak/lazy-x1/block",
        "becker/128f-robust/keygen": "sphincs31-shake-128f-robust/keygen",
    },
}


def figures():
    """As the build reads them: the baseline's come first."""
    tables = json.loads((TOP / "scripts/model/figures.json").read_text())
    found = {name: cycles for table in reversed(tables.values()) for name, cycles in table.items()}
    return found | json.loads((TOP / "scripts/model/baseline.json").read_text())


@pytest.mark.parametrize("paper", PAPERS)
def test_a_core_with_every_extension_runs_the_rows(paper):
    filters, count, name, published = PAPERS[paper]
    report, rows = emulated("max", "--paper", paper, *ONCE, *filters)
    assert [row["samples"] for row in rows.values()] == [1] * count, rows
    assert rows[f"{paper}/{name}"]["published_on"] == pytest.approx(published)
    assert noted(report, "were measured on a")


def test_lehmann_has_three_signers_for_every_operation():
    names = bench("--paper", "lehmann", "--list").stdout.split()
    assert sum(name.endswith("/c") for name in names) == 5 + 12 * 3
    assert sum(name.endswith("/sphincsx4") for name in names) == 12 * 3
    _, rows = parse(bench("--paper", "lehmann", "--json", *ONCE, "256f-robust/sign/[cs]").stdout)
    assert [(row["backend"], row["published"]) for row in rows.values()] == [
        ("generic", 994728438), ("generic-x4", 980529480)]


def test_each_core_gets_its_column_of_beckers_table():
    for cpu, count, cycles in [("cortex-a72", 5, 709), ("cortex-a53", 5, 1418), ("max", 11, 701)]:
        _, rows = emulated(cpu, "--paper", "becker", *ONCE, "keccak/")
        assert rows["becker/keccak/lazy-x1"]["published"] == cycles, cpu
        assert [row["skipped"] for row in rows.values()] == (
            [None] * count + ["needs Arm's SHA-3 instructions"] * (11 - count)), cpu


@on_x86
def test_a_row_that_cannot_run_says_why():
    result = bench("--paper", "linde", *ONCE)
    assert result.returncode == 0 and "skipped: needs NEON (published: 6240)" in result.stdout
    assert bench("--paper", "linde", "--list").stdout.split() == ["linde/32/c", "linde/64/c"]
    result = bench("--paper", "linde", "64/x4")
    assert result.returncode == 2 and "linde/64/x4 cannot run: needs NEON" in result.stderr


@on_x86
def test_koelbl_on_x86_is_beside_both_of_his_columns():
    report, rows = parse(bench("--paper", "koelbl", "--json", "--source", "clock", *ONCE).stdout)
    assert len(rows) == 15 and all(row["estimated_cycles"] for row in rows.values())
    assert rows["koelbl/sha256/sign"]["published_on"] == {"Skylake": 142060000, "Ryzen": 53330000}
    assert noted(report, "superseded")


@pytest.mark.parametrize("cpus", [1, 2])
def test_thread_scaling_ends_with_all_cpus(cpus):
    allowed = sorted(os.sched_getaffinity(0))[:cpus]
    if len(allowed) < cpus:
        pytest.skip("needs two CPUs")
    _, rows = parse(bench("--paper", "banegas", "--json", *ONCE, "threads=",
                          preexec_fn=lambda: os.sched_setaffinity(0, allowed)).stdout)
    assert [(row["threads"], row["published"], row["skipped"]) for row in rows.values()] == [
        (1, 40, None), (2, 114, "needs a second CPU" if cpus == 1 else None)]


@pytest.mark.parametrize("options", MODELLED, ids=" ".join)
def test_rows_show_the_figures_that_the_manual_has(options):
    wanted = MODELLED[options]
    _, rows = emulated("cortex-a72", *options, *ONCE, *wanted)
    assert {name: rows[name]["modelled"] for name in wanted} == {
        name: key and figures()[f"a72/{key}"] for name, key in wanted.items()}


def test_only_a_surplus_block_in_mgf1_predicts_lehmanns_slow_sets():
    assert [sum(map(section_mgf1.compressions, section_mgf1.messages(32, 1, True, surplus)))
            for surplus in (False, True)] == [3, 5]
    table, = section_mgf1.tables(None)
    errors = {row[0]: [abs(float(cell[:-1])) for cell in row[2::2]] for row in table.rows}
    assert len(errors) == 12 and all(surplus < 3 for _, surplus in errors.values())
    assert [name for name, (right, _) in errors.items() if right > 3] == ["256s-robust",
                                                                         "256f-robust"]
    assert table.markdown() in (TOP / "docs/papers.md").read_text()
