# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Finds the library of a peer, which the user has built. Nothing here compiles a peer."""

import os
from dataclasses import dataclass
from pathlib import Path

import model
from model import BenchError


@dataclass(frozen=True)
class Library:
    archive: Path
    headers: Path

    def variables(self) -> list[str]:
        """For the rule in programs.mk that links our driver with it."""
        return [f"PEER_LIBRARY={self.archive}", f"PEER_HEADERS={self.headers}"]

    def version(self) -> str:
        return model.digest(self.archive, *sorted(self.headers.rglob("*.h")))


def find(variable: str, pattern: str, header: str) -> Library | None:
    """The one that this environment variable leads to, if it is set."""
    if not os.environ.get(variable):
        return None
    top = Path(os.environ[variable]).resolve()
    folders = [top / name for name in (".", "lib", "include", "ref")]
    archives = [path for folder in folders for path in sorted(folder.glob(pattern))]
    headers = [folder for folder in folders if (folder / header).is_file()]
    if not archives and any(path for folder in folders for path in folder.glob("*.c")):
        problem = "holds source code but no such library, and this project does not compile peers"
    elif len(archives) != 1:
        problem = f"has {len(archives)} such libraries"
    elif not headers:
        problem = f"has no {header}"
    else:
        return Library(archives[0], headers[0])
    raise BenchError(f"{variable} takes a folder with a static arm64 library that you have built, "
                     f"named {pattern}, and its header {header}. {top} {problem}: "
                     "see docs/speed.md")


def slhdsa_c() -> Library | None:
    return find("PEER", "*.a", "slh_dsa.h")


def reference(name: str) -> Library | None:
    """The SPHINCS+ reference code is built for one set at a time, such as 128f-simple."""
    return find("REFERENCE", f"libsphincs-haraka-{name}.a", "api.h")
