# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Check the project's assembly files and their generator. Prints TAP."""

import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import disassembly
import selftest
from generate import TOP, discover, render
from ir import GenError, Source
from programs import run


class Skip(Exception):
    """The test cannot run here."""


def assembly_files() -> list[Path]:
    tops = [path for path in TOP.iterdir() if path.name != "build" and path.name[0] != "."]
    return sorted([*TOP.glob("*.S"), *(path for top in tops for path in top.rglob("*.S"))])


def is_current(module: str, source: Source) -> None:
    path = TOP / source.path
    if not path.exists() or path.read_text() != render(module, source, list(source.kernels())):
        raise GenError("it differs from its description: run scripts/gen/generate")


def obeys_rules(path: Path) -> None:
    if faults := disassembly.faults(path):
        raise GenError("\n".join(faults[:10]))


def clang_assembles() -> None:
    if not shutil.which("clang"):
        raise Skip("clang is not installed")
    for path in assembly_files():
        run(["clang", "--target=aarch64-linux-gnu", "-c", "-D__ASSEMBLY__",
             f"-I{disassembly.SHIM}", path, "-o", "/dev/null"])


def tests() -> Iterator[tuple[str, Callable[[], None]]]:
    yield "random programs survive reordering and register allocation", selftest.random_programs
    for module, source in discover():
        yield f"{source.path} is current", partial(is_current, module, source)
    yield "the disassembly check finds planted instructions", selftest.planted_instructions
    for path in assembly_files():
        yield f"{path.relative_to(TOP)} holds only what it may", partial(obeys_rules, path)
    yield "clang assembles every file", clang_assembles


def main() -> int:
    plan = list(tests())
    failed = False
    print(f"TAP version 13\n1..{len(plan)}")
    for number, (name, test) in enumerate(plan, 1):
        try:
            test()
            print(f"ok {number} - {name}")
        except Skip as reason:
            print(f"ok {number} - {name} # SKIP {reason}")
        except GenError as error:
            failed = True
            print(f"not ok {number} - {name}")
            for line in str(error).splitlines():
                print(f"# {line}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
