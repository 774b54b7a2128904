#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Check that the links, anchors and source paths in every Markdown page lead somewhere, and that
docs/README.md lists every page in docs/. Prints TAP."""

import argparse
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

TOP = Path(__file__).resolve().parents[1]
INDEX = "docs/README.md"

# A path under one of these, alone in backquotes or starting a command there, is the project's.
FOLDERS = "compat|docs|kunit|packaging|patches|samples|scripts|selftests|sphincsplus|tools"
# Except the kernel's own, and a pattern such as section_NAME.py or *.S.
NOT_OURS = re.compile(r"scripts/sign-file|tools/testing/|[*{]|[A-Z]{3,}(?!\w*\.md)")

PLANTED = {
    "[a](missing.md)": "missing.md",
    "[a\nb](page.md#missing)": "page.md#missing",
    "[a](#in-code)\n```\n# In code\n```": "#in-code",
    "![a](../../outside.svg)": "../../outside.svg",
    "[a]: missing.md": "missing.md",
    "`scripts/missing --help`": "scripts/missing",
    "[a](#the-x_y-set-1) [b](https://example.org/x) `[c](d)` `docs/page.md`\n# The `x_y` set!": "",
}


def prose(page: Path) -> str:
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text())


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    titles = re.findall(r"(?m)^#+ +(.*?) *$", re.sub(r"\]\([^)]*\)", "", prose(page)))
    slugs = Counter(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{slug}-{i}" if i else slug for slug, count in slugs.items() for i in range(count)}


def links(page: Path) -> Iterator[tuple[str, Path, str]]:
    """Each relative link: as written, its file, and its anchor."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r"\]\(([^)\s]+)", text) + re.findall(r"(?m)^\[[^]]+\]: +(\S+)", text):
        if not re.match(r"[a-z]+:", link):
            name, _, anchor = unquote(link).partition("#")
            yield link, (page.parent / name).resolve() if name else page, anchor


def dead_ends(page: Path, top: Path) -> list[str]:
    dead = [link for link, file, anchor in links(page)
            if not file.is_relative_to(top) or not file.exists()
            or (anchor and file.suffix == ".md" and anchor not in anchors(file))]
    paths = re.findall(rf"`((?:{FOLDERS})/[^`\s]*)", prose(page))
    return dead + [path for path in paths if not NOT_OURS.search(path)
                   and not (top / path).exists() and not (top / "sphincsplus" / path).exists()]


def unlisted(top: Path) -> list[str]:
    listed = {top / INDEX} | {file for _, file, _ in links(top / INDEX)}
    return [page.name for page in sorted(top.glob("docs/*.md")) if page not in listed]


def misjudged() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        top = Path(folder, "top").resolve()
        page = top / "docs/page.md"
        page.parent.mkdir(parents=True)
        (top.parent / "outside.svg").touch()
        for text, fault in PLANTED.items():
            page.write_text(f"# The x_y set\n{text}\n")
            if dead_ends(page, top) != fault.split():
                yield repr(text)
        for text, missing in ("[a](page.md)", []), ("", ["page.md"]):
            (top / INDEX).write_text(text)
            if unlisted(top) != missing:
                yield f"the index {text!r}"


def main() -> int:
    argparse.ArgumentParser(prog="tests/docs/test_docs.py", description=__doc__).parse_args()
    folders = [path for path in TOP.iterdir() if re.fullmatch(FOLDERS, path.name)]
    pages = [*TOP.glob("*.md"), *(page for folder in folders for page in folder.rglob("*.md"))]
    results = [("planted faults are found", list(misjudged())),
               (f"{INDEX} lists every page", unlisted(TOP))]
    results += [(f"{page.relative_to(TOP)} has no dead end", dead_ends(page, TOP))
                for page in sorted(pages)]

    print(f"TAP version 13\n1..{len(results)}")
    for number, (name, faults) in enumerate(results, 1):
        for fault in faults:
            print(f"#| {fault}")
        print(f"{'not ok' if faults else 'ok'} {number} {name}")
    return int(any(faults for _, faults in results))


if __name__ == "__main__":
    sys.exit(main())
