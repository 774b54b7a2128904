# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 2 s
"""The check of the layers passes the project, and finds each planted include."""

import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[2]


def check(top):
    return subprocess.run([TOP / "scripts/check-layers", top], stdout=subprocess.PIPE, text=True)


def test_the_project_keeps_its_layers():
    assert (check(TOP).returncode, check(TOP).stdout) == (0, "")


@pytest.mark.parametrize(("file", "include", "says"), [
    ("sphincsplus/key.c", '"kernel/module.h"', "above it"),
    ("sphincsplus/slh/wots.c", '"../params.h"', "above it"),
    ("sphincsplus/family/sha2.c", '"../scheme.h"', "above it"),
    ("sphincsplus/hash/stream.c", "<sphincsplus/family/family.h>", "above it"),
    ("sphincsplus/arch/arm64/cpu.c", '"../../hash/slice.h"', "above it"),
    ("keccak-arm64-glue.c", '"sphincsplus/hash/sponge.h"', "above it"),
    ("tools/spxctl/main.c", '"kunit/support.h"', "above it"),
    ("sphincsplus/slh/wots.c", '"xmss.h"', "circle"),
    ("sphincsplus/new/file.c", '"../key.h"', "in no layer"),
])
def test_a_planted_include_is_found(tmp_path, file, include, says):
    subprocess.run([TOP / "scripts/copy-source", tmp_path], check=True)
    (tmp_path / file).parent.mkdir(exist_ok=True)
    with (tmp_path / file).open("a") as source:
        print(f"#include {include}", file=source)
    done = check(tmp_path)
    assert done.returncode == 1
    assert says in done.stdout
