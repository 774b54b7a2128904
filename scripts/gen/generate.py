# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Write the generated assembly files from their descriptions and recorded orders."""

import argparse
import dataclasses
import importlib
import re
import sys
from pathlib import Path

import anneal
import emit
import orders
import passes
from ir import GenError, Routine, Search, Source

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[1]


def discover() -> list[tuple[str, Source]]:
    """Every Source, with the name of its module: any here that defines SOURCES."""
    modules = [path.stem for path in sorted(HERE.glob("*.py"))
               if re.search(r"^SOURCES\b", path.read_text(), re.MULTILINE)]
    return [(name, source) for name in modules for source in importlib.import_module(name).SOURCES]


def render(module: str, source: Source, routines: list[Routine]) -> str:
    for routine in routines:
        passes.prepare(routine)
        orders.apply(routine)
    return emit.source_text(source, module, routines)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/gen/generate", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="only routines with this in their name, and the files that hold them")
    parser.add_argument("--anneal", action="store_true",
                        help="first search for better orders, onwards from the recorded ones")
    parser.add_argument("--seed", type=int, default=1, help="of the search")
    for setting in dataclasses.fields(Search):
        parser.add_argument(f"--{setting.name}", type=type(setting.default),
                            help="replaces the routine's own setting: see Search in ir.py")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    settings = {setting.name: value for setting in dataclasses.fields(Search)
                if (value := getattr(arguments, setting.name)) is not None}
    unmatched = set(arguments.names)
    for module, source in discover():
        chosen = [routine for routine in source.routines()
                  if any(name in routine.name for name in arguments.names or [""])]
        for routine in chosen:
            unmatched -= {name for name in unmatched if name in routine.name}
            if arguments.anneal and routine.search:
                passes.prepare(routine)
                search = dataclasses.replace(routine.search, **settings)
                anneal.improve(routine, search, arguments.seed)
        if chosen:
            (TOP / source.path).write_text(render(module, source, list(source.routines())))
    if unmatched:
        raise GenError(f"no routine has '{min(unmatched)}' in its name: "
                       "sphincsplus/arch/arm64/routines.h lists them")


if __name__ == "__main__":
    try:
        main()
    except GenError as error:
        sys.exit(f"generate: {error}")
