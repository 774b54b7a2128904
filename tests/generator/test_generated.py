# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 15 s
"""Each generated assembly file is current, and every assembly file holds only what it may."""

import disassembly
import pytest
from common import TOP, need
from generate import discover, render
from programs import run

need("armhf-cc")
SOURCES = {str(source.path): (module, source) for module, source in discover()}


def assembly_files():
    tops = [path for path in TOP.iterdir() if path.name != "build" and path.name[0] != "."]
    found = [*TOP.glob("*.S"), *(path for top in tops for path in top.rglob("*.S"))]
    return sorted(str(path.relative_to(TOP)) for path in found if "x86" not in path.name)


@pytest.mark.parametrize("name", SOURCES)
def test_file_is_current(name):
    module, source = SOURCES[name]
    is_current = (TOP / name).read_text() == render(module, source, list(source.routines()))
    assert is_current, "it differs from its description: run scripts/gen/generate"


@pytest.mark.parametrize("name", assembly_files())
def test_file_holds_only_what_it_may(name):
    assert disassembly.faults(TOP / name)[:10] == []


def test_clang_assembles_every_file():
    need("clang")
    for name in assembly_files():
        target = "armv7" if disassembly.is_armv7(TOP / name) else "aarch64"
        run(["clang", f"--target={target}-linux-gnu", "-c", "-D__ASSEMBLY__",
             f"-I{disassembly.SHIM}", TOP / name, "-o", "/dev/null"])
