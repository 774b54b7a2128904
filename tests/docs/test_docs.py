# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 1 s
"""The links, anchors and source paths in every Markdown page lead somewhere, and
the README lists every page in docs/."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import pytest
from common import TOP

INDEX = "README.md"

# A path under one of these, in backquotes or starting an indented command, is the project's.
FOLDERS = ("compat|docs|kunit|lib|packaging|patches|samples|scripts|selftests|sphincsplus|"
           "tests|tools")
# Except the kernel's own, and a pattern such as section_NAME.py or *.S.
NOT_OURS = re.compile(r"scripts/sign-file|tools/testing/|[*{]|[A-Z]{3,}(?!\w*\.md)")

PLANTED = {
    "[a](missing.md)": "missing.md",
    "[a\nb](page.md#missing)": "page.md#missing",
    "[a](#in-code)\n```\n# In code\n```": "#in-code",
    "![a](../../outside.svg)": "../../outside.svg",
    "[a]: missing.md": "missing.md",
    "`scripts/missing --help`": "scripts/missing",
    "`tests/missing` and `lib/missing.c`": "tests/missing lib/missing.c",
    "Run:\n\n    FULL=1 tests/missing now": "tests/missing",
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
    paths += re.findall(rf"(?m)^    (?:\w+=\S+ )*((?:{FOLDERS})/\S*)", prose(page))
    return dead + [path for path in paths if not NOT_OURS.search(path)
                   and not (top / path).exists() and not (top / "sphincsplus" / path).exists()]


def unlisted(top: Path) -> list[str]:
    listed = {file for _, file, _ in links(top / INDEX)}
    return [page.name for page in sorted(top.glob("docs/*.md")) if page not in listed]


def pages() -> list[str]:
    folders = [path for path in TOP.iterdir() if re.fullmatch(FOLDERS, path.name)]
    found = [*TOP.glob("*.md"), *(page for folder in folders for page in folder.rglob("*.md"))]
    return sorted(str(page.relative_to(TOP)) for page in found)


@pytest.fixture
def top(tmp_path):
    """A project with one page, and a file just outside it."""
    (tmp_path / "top/docs").mkdir(parents=True)
    (tmp_path / "top/docs/page.md").touch()
    (tmp_path / "outside.svg").touch()
    return tmp_path / "top"


@pytest.mark.parametrize("text", PLANTED)
def test_planted_dead_end_is_found(top, text):
    page = top / "docs/page.md"
    page.write_text(f"# The x_y set\n{text}\n")
    assert dead_ends(page, top) == PLANTED[text].split()


@pytest.mark.parametrize("text, missing", [("[a](docs/page.md)", []), ("", ["page.md"])])
def test_planted_gap_in_the_index_is_found(top, text, missing):
    (top / INDEX).write_text(text)
    assert unlisted(top) == missing


def test_index_lists_every_page():
    assert unlisted(TOP) == []


@pytest.mark.parametrize("page", pages())
def test_page_has_no_dead_end(page):
    assert dead_ends(TOP / page, TOP) == []
