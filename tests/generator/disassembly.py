# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""What an assembly file may hold, by its name, checked on the disassembled object."""

import re
import tempfile
from pathlib import Path

from programs import CROSS_COMPILE, run

SHIM = Path(__file__).resolve().parents[2] / "lib" / "shim"

EXTENSION = r"^(aes|sha\d|sm[34]|eor3|rax1|xar|bcax|pmull2?\s+v\d+\.1q)"
VECTOR = r"\s.*\b[vqdshb]\d+\b"
PLATFORM = r"\b[xw]18\b"
# Otherwise an instruction could hide from the other rules as a number.
DATA = r"^\."


def rules(path: Path) -> dict[str, str]:
    name = path.name
    if is_armv7(path):
        return {r"^v": "uses a vector register"} if name.endswith("-scalar.S") else {}
    forbidden = {PLATFORM: "touches x18", DATA: "is data among the code"}
    if not name.endswith(("-ce.S", "-sha3.S")):
        forbidden[EXTENSION] = "needs an extension that a Pi 4 lacks"
    if name.endswith("-scalar.S") or name == "keccak-arm64.S":
        forbidden[VECTOR] = "uses a vector register"
    return forbidden


def is_armv7(path: Path) -> bool:
    return path.parent.name == "arm" or "armhf" in path.name


def instructions(path: Path) -> list[str]:
    tools = "arm-linux-gnueabihf-" if is_armv7(path) else CROSS_COMPILE
    with tempfile.TemporaryDirectory() as folder:
        run([f"{tools}gcc", "-c", "-D__ASSEMBLY__", f"-I{SHIM}", path, "-o", f"{folder}/o"])
        listing = run([f"{tools}objdump", "-d", "--no-addresses", "--no-show-raw-insn",
                       f"{folder}/o"])
    return [" ".join(re.sub(r"<.*>|//.*", "", line).split())
            for line in listing.splitlines() if line.startswith("\t")]


def faults(path: Path) -> list[str]:
    code = instructions(path)
    if not code:
        return ["it holds no instruction"]
    return [f"'{line}' {reason}" for pattern, reason in rules(path).items()
            for line in filter(re.compile(pattern).search, code)]
