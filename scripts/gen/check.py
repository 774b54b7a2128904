# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Prove that the committed assembly is what the descriptions give. Prints TAP."""

import sys
from collections.abc import Callable, Iterator
from functools import partial

from generate import TOP, discover, render
from ir import GenError, Source


def is_current(module: str, source: Source) -> None:
    path = TOP / source.path
    if not path.exists() or path.read_text() != render(module, source, list(source.kernels())):
        raise GenError("it differs from its description: run scripts/gen/generate")


def tests() -> Iterator[tuple[str, Callable[[], None]]]:
    for module, source in discover():
        yield f"{source.path} is current", partial(is_current, module, source)


def main() -> int:
    plan = list(tests())
    failed = False
    print(f"TAP version 13\n1..{len(plan)}")
    for number, (name, test) in enumerate(plan, 1):
        try:
            test()
            print(f"ok {number} - {name}")
        except GenError as error:
            failed = True
            print(f"not ok {number} - {name}")
            for line in str(error).splitlines():
                print(f"# {line}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
