# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The hash drivers beside the kernel's, and the lane library."""

from dataclasses import dataclass

import hashes
from report import Request, Table, both_fits

ORDER = 50

PEERS = {"sha256": ("sha256-arm64", "sha256-arm64-neon"), "sha3-256": ("sha3-256-generic",)}
BLOCK = {"sha256": 64, "sha3-256": 136}
LONG = 65536
LENGTHS = {"sha256": (16, 64, 256, 512, 4096, LONG), "sha3-256": (16, 256, 4096, LONG)}
# The least ratio of the kernel's cycles to ours. On other input it is 1.
TARGETS = {("sha256-spx", LONG, 1): 1.15, ("sha3-256-spx", LONG, 1): 1.5,
           ("sha256-spx-mb", 4096, 8): 1.5}


@dataclass(frozen=True)
class Comparison:
    """Cycles per digest, with `count` messages of `length` bytes in flight."""

    driver: str
    peer: str
    length: int
    count: int
    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    @property
    def target(self) -> float:
        return TARGETS.get((self.driver, self.length, self.count), 1)

    def __str__(self) -> str:
        return (f"{self.driver}, {self.count} of {self.length} bytes: {self.ratio:.2f} times "
                f"{self.peer}, target {self.target:.2f}")


def comparisons() -> list[Comparison]:
    rows = [(name, f"{name}-spx", length, 1) for name in PEERS for length in LENGTHS[name]]
    rows += [("sha256", "sha256-spx-mb", 4096, count) for count in (1, 2, 3, 4, 8)]
    rows += [("sha256", "sha256-spx-mb", 64, 8), ("sha3-256", "sha3-256-spx-mb", 4096, 8)]
    ours = hashes.ours([f"{driver}/{length}/{count}" for _, driver, length, count in rows])
    linux = hashes.linux([f"{peer}/{length}" for name, peers in PEERS.items() for peer in peers
                          for length in LENGTHS[name]])
    result = []
    for name, driver, length, count in rows:
        theirs, peer = min((linux[f"{peer}/{length}"], peer) for peer in PEERS[name])
        each = ours[f"{driver}/{length}/{count}"] / count
        result.append(Comparison(driver, peer, length, count, each, theirs))
    return result


def drivers() -> Table:
    table = Table("hash-drivers", "Cycles per digest, beside Linux 6.12's best driver for a Pi 4",
                  ["Driver", "Peer", "Bytes", "In flight", "Ours", "Peer's", "Ratio", "Target"],
                  labels=2)
    for row in comparisons():
        table.rows.append([row.driver, row.peer, f"{row.length:,}", str(row.count),
                           f"{row.ours:,.0f}", f"{row.theirs:,.0f}", f"{row.ratio:.2f}",
                           f"{row.target:.2f}"])
        algorithm = row.driver.partition("-spx")[0]
        if row.driver.endswith("-mb"):
            table.record(f"{row.driver}/{row.length}x{row.count}", row.ours)
        elif row.length == LONG:
            blocks = LONG // BLOCK[algorithm] + 1
            table.record(f"hash/{algorithm}/{row.driver}", row.ours / blocks)
            table.record(f"hash/{algorithm}/{row.peer}", row.theirs / blocks)
        if row.ratio < row.target:
            table.missed.append(str(row))
    return table


def requests() -> Table:
    table = Table("hash-requests", f"Instructions in Linux {hashes.KERNEL}, until the caller has "
                  "every digest", ["Requests", "sha256-spx", "sha256-spx-mb"])
    counts = hashes.in_guest()
    for label, work in (("One of 16 bytes", "16/1"), ("Eight of 4 KiB, in one burst", "4096/8")):
        table.rows.append([label, *(f"{counts[f'{name}/{work}']:,}" for name in table.header[1:])])
    wake_up = counts["sha256-spx-mb/16/1"] - counts["sha256-spx/16/1"]
    table.note = (f"The wake-up costs {wake_up:,} instructions: the queue, the switch to the "
                  "worker, and the switch back.")
    return table


def library() -> Table:
    table = Table("hash-library", "Cycles per message in a batch of 64, and alone",
                  ["Call", "Bytes", "In a batch", "Alone"], note="Each output is 32 bytes.")
    rows = [("spx_sha256_many", "sha256-many", 32), ("spx_sha256_many32", "sha256-fixed", 32),
            ("spx_sha256_many", "sha256-many", 64), ("spx_sha256_many64", "sha256-fixed", 64),
            ("spx_sha256_many", "sha256-many", 1024), ("spx_mgf1_sha256_many", "mgf1-many", 38),
            ("spx_shake256_many", "shake256-many", 64)]
    counts = (64, 1)
    ours = hashes.ours([f"{work}/{length}/{n}" for _, work, length in rows for n in counts])
    for call, work, length in rows:
        table.rows.append([f"`{call}()`", f"{length:,}",
                           *(f"{ours[f'{work}/{length}/{n}'] / n:,.0f}" for n in counts)])
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    return [drivers(), requests(), library()]
