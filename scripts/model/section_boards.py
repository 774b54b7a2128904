# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keygen, sign and verify on a Pi 3 and a Pi 5, beside OpenSSL 4.0."""

import hashes
import model
import signers
import targets
from model import A53, A76, Core
from report import Request, Table, millions, peer_key
from signers import OPERATIONS, QUICK_SETS

ORDER = 12

MESSAGE = 65536


def over_openssl(name: str, operation: str = "sign") -> float:
    theirs = signers.openssl(signers.NEWEST).costs(name)[operation]
    return theirs.cycles / signers.ours(name)[operation].cycles


def sha256_driver() -> float:
    """Cycles a block, for a long message."""
    work = f"sha256-spx/{MESSAGE}/1"
    return hashes.ours([work])[work] / (MESSAGE // 64)


def operations(core: Core, sets: list[str]) -> Table:
    peer = signers.openssl(signers.NEWEST)
    table = Table(core.name, f"Millions of cycles on a {core.board}, and how many times as long "
                  f"{peer.title} takes", ["Set"])
    table.header += [word for operation in OPERATIONS for word in (operation, "Ratio")]
    with model.on(core):
        table.rows = [[name, *(cell for operation, cost in signers.ours(name).items() for cell in
                               (millions(cost.cycles), f"{over_openssl(name, operation):.2f}x"))]
                      for name in sets]
        for name in sets:
            table.record_operations(name, signers.ours(name))
            table.record_operations(name, peer.costs(name), f"/{peer_key(peer.title)}")
    return table


def pi3(sets: list[str]) -> Table:
    table = operations(A53, sets)
    with model.on(A53):
        table.missed = [f"{name} signs {over_openssl(name):.2f}x as fast as OpenSSL on a Pi 3, "
                        f"not {least}x" for name, least in targets.OVER_OPENSSL_ON_A53.items()
                        if over_openssl(name) < least]
        driver = sha256_driver()
        table.record("hash/sha256/sha256-spx", driver)
    table.note = (f"The driver `sha256-spx` takes {driver:.0f} cycles for each block of a long "
                  f"message. The kernel's code was measured at {targets.KERNEL_SHA256_ON_A53}.")
    if driver >= targets.KERNEL_SHA256_ON_A53:
        table.missed.append(table.note)
    return table


def tables(request: Request) -> list[Table]:
    # An "s" set has about the ratios of its "f" set, and would take minutes.
    sets = [name for name in signers.SETS if name.endswith("f")] if request.full else QUICK_SETS
    return [pi3(sets), operations(A76, sets)]
