# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The cost of keygen, sign and verify, for our core and for its peers."""

import functools
import re
from dataclasses import dataclass, field
from pathlib import Path

import model
from libraries import Library
from model import Cost, Program

OPERATIONS = ("keygen", "sign", "verify")
SETS = [f"{family}-{level}{kind}" for family in ("SHA2", "SHAKE")
        for level in (128, 192, 256) for kind in "fs"]
QUICK_SETS = ["SHA2-128f", "SHAKE-128f"]
SPHINCS256_SETS = [f"sphincs256-{function}"
                   for function in ("chacha12", "keccak800", "sha256", "haraka", "simpira")]
# The Debian release that has OpenSSL 4.0, the fastest peer.
NEWEST = "experimental"
SOURCES = model.TOP / "scripts/model/signing"

# Peers take minutes, so their figures outlast edits of their drivers and of plugin.cpp.
# Raise this with an edit that changes what they would report.
PEER_METHOD = "1"


def algorithm(name: str) -> str:
    return name if name.startswith("sphincs") else f"slh-dsa-{name.lower()}"


@functools.cache
def signatures(name: str) -> Path:
    """The workload's signatures. Every signer must make the first, and accept them all."""
    return model.cached(
        f"signatures-{name}-{model.digest(SOURCES / 'workload.h')}",
        lambda: model.call(model.build("model-signatures", host=True), algorithm(name)))


def whole(signer: Program, name: str, *method: str) -> dict[str, Cost]:
    """Each operation as one region."""
    costs = model.regions(signer, algorithm(name), signatures(name), "verify", method=method)
    return {cost.name: cost for cost in costs}


@dataclass
class Tiled:
    """One of our operations: its serial parts, and between them its rounds of tiles."""

    serial: list[Cost]
    rounds: list[list[Cost]] = field(default_factory=list)

    def total(self) -> Cost:
        parts = self.serial + [tile for tiles in self.rounds for tile in tiles]
        return Cost(parts[0].name, sum(part.insns for part in parts),
                    sum(part.cycles for part in parts), sum(part.bound for part in parts))

    def elapsed(self, workers: int) -> float:
        """Tiles are claimed in order, each by the worker that is free first."""
        cycles = sum(part.cycles for part in self.serial)
        for tiles in self.rounds:
            busy = [0.0] * workers
            for tile in tiles:
                busy[busy.index(min(busy))] += tile.cycles
            cycles += max(busy)
        return cycles


def tiled(name: str, *options: str) -> dict[str, Tiled]:
    """Our operations. Options, which are model-core's, do not change verification."""
    operations: list[Tiled] = []
    tiles: list[Cost] = []
    for cost in model.regions(model.program("model-core"), algorithm(name), signatures(name),
                              "sign" if options else "verify", "tiles", *options,
                              method=["--reuse", "tile"]):
        if cost.name == "tile":
            tiles.append(cost)
        elif cost.name == "serial":
            operations[-1].serial.append(cost)
            operations[-1].rounds.append(tiles)
            tiles = []
        else:
            operations.append(Tiled([cost]))
    return {operation.serial[0].name: operation for operation in operations}


def ours(name: str) -> dict[str, Cost]:
    if model.core is model.A76:
        return whole(model.program("model-core"), name)
    return {operation: parts.total() for operation, parts in tiled(name).items()}


@dataclass(frozen=True)
class Peer:
    title: str
    program: Program

    def costs(self, name: str) -> dict[str, Cost]:
        return whole(self.program, name, *([] if name in QUICK_SETS else ["--sample"]))


def _peer(title: str, name: str, variables: list[str], *version: str | Path) -> Peer:
    # Two versions of a peer have one file name, so each run links its own again.
    return Peer(title, Program(name, model.digest(PEER_METHOD, *version),
                               lambda: model.build(name, *variables)))


def sysroot(*suite: str) -> tuple[Path, str]:
    """Debian's OpenSSL and its version. The arguments are those of tests/rig/sysroot."""
    root = Path(model.call(model.TOP / "tests/rig/sysroot", *suite, progress=True).decode().strip())
    header = (root / "usr/include/openssl/opensslv.h").read_text()
    return root, re.findall(r'OPENSSL_VERSION_STR "(.*)"', header)[0]


@functools.cache
def openssl(*suite: str, program: str = "model-openssl") -> Peer:
    """That of Debian 13, which Raspberry Pi OS ships; or that of another Debian release."""
    root, version = sysroot(*suite)
    return _peer(f"OpenSSL {version}", program, [f"SYSROOT={root}"],
                 root / "usr/lib/aarch64-linux-gnu/libcrypto.a")


def slhdsa_c(library: Library) -> Peer:
    return _peer("slhdsa-c", "model-slhdsa-c", library.variables(), library.version())


def reference(library: Library, name: str) -> Program:
    """The SPHINCS+ reference code, for one Haraka set such as 128f-simple."""
    return _peer("reference", f"model-reference-{name}", library.variables(),
                 library.version()).program
