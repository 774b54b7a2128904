# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Print the speed figures. FULL=1 covers all 12 sets. PEER=DIR and REFERENCE=DIR add
libraries that you have built: see docs/speed.md."""

import argparse
import importlib
import json
import os
import re
from pathlib import Path
from types import ModuleType

import baseline
import libraries
import model
from model import BenchError
from report import Request, Table

DOCS = model.TOP / "docs"
FIGURES = Path(__file__).with_name("figures.json")


def discover() -> dict[str, ModuleType]:
    """Each section_NAME.py here has ORDER, a number, and tables(Request) -> list[Table]."""
    modules = [importlib.import_module(path.stem)
               for path in sorted(Path(__file__).parent.glob("section_*.py"))]
    return {module.__name__.removeprefix("section_"): module
            for module in sorted(modules, key=lambda module: int(module.ORDER))}


def keep_figures(table: Table) -> None:
    """They are filed under the table's key, so that a new run replaces all of them."""
    tables = json.loads(FIGURES.read_text()) | {table.key: table.figures}
    FIGURES.write_text(json.dumps({key: tables[key] for key in sorted(tables) if tables[key]},
                                  indent=1) + "\n")


def publish(table: Table) -> None:
    """Replaces what stands between the table's two markers, if any page has them."""
    start, end = f"<!-- bench: {table.key} -->\n", "<!-- bench: end -->\n"
    for page in [model.TOP / "README.md", model.TOOL / "README.md", *sorted(DOCS.glob("*.md"))]:
        before, found, rest = page.read_text().partition(start)
        if not found:
            continue
        old, closed, after = rest.partition(end)
        if not closed or re.search("^<!-- bench:", old, re.M):
            raise BenchError(f"{page}: add {end.strip()} after {start.strip()}")
        page.write_text(f"{before}{start}{table.markdown()}\n{end}{after}")
        for name, text in table.files.items():
            (DOCS / name).write_text(text)
        keep_figures(table)
        return


def main() -> int:
    sections = discover()
    parser = argparse.ArgumentParser(prog="scripts/model/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION",
                        help=f"only these, of: {', '.join(sections)}")
    parser.add_argument("--docs", action="store_true",
                        help="as FULL=1, and rewrite the manual's tables and charts, "
                        "and figures.json")
    parser.add_argument("--baseline", action="store_true",
                        help="only rewrite baseline.json, which tests/speed compares with")
    args = parser.parse_args()
    if args.baseline:
        baseline.rewrite()
        return 0
    for name in set(args.sections) - set(sections):
        parser.error(f"no section {name}: choose from {', '.join(sections)}")
    wanted = [name for name in sections if name in (args.sections or sections)]
    for variable in "PEER", "REFERENCE":
        if args.docs and os.environ.pop(variable, ""):
            model.say(f"{variable} is left out: the docs show only peers from Debian's packages")
    # A folder that will not do is refused now, and not minutes from now.
    libraries.slhdsa_c()
    libraries.reference("128f-simple")

    request = Request(args.docs or os.environ.get("FULL", "") not in ("", "0"))
    print("Arm's cycles are modelled, for a Pi 4 unless noted: see docs/speed.md.\n", flush=True)
    missed = []
    for name in wanted:
        for table in sections[name].tables(request):
            print(table.markdown(), flush=True)
            missed += table.missed
            if args.docs:
                publish(table)
    for miss in missed:
        print(f"Target missed: {miss}")
    return int(bool(missed))


if __name__ == "__main__":
    model.main(main)
