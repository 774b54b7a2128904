# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The Haraka sets. REFERENCE=DIR adds the SPHINCS+ reference code."""

import libraries
import model
import signers
import targets
from model import Cost, Program
from report import Request, Table, both_fits, millions

ORDER = 60

KINDS = ("simple", "robust")
TARGET_SET, OVER_REFERENCE = "128f-simple", 2.0


def algorithm(name: str) -> str:
    return f"sphincs31-haraka-{name}"


def costs(signer: Program, name: str) -> list[Cost]:
    """The signer must make the signature that portable C makes, or there is no figure."""
    return list(signers.whole(signer, algorithm(name), "--sample").values())


def operations(key: str, sizes: list[str]) -> Table:
    names = [f"{size}-{kind}" for size in sizes for kind in KINDS]
    peers = {name: libraries.reference(name) for name in names}
    table = Table(key, "Haraka on NEON, one worker and no cache, in millions of cycles",
                  ["Set", "keygen", "sign", "verify"],
                  note="These are modelled from sampled windows.")
    if any(peers.values()):
        table.header += ["Reference keygen", "sign", "verify", "Ratio, sign"]
    for name, peer in peers.items():
        ours = costs(model.program("model-core"), name)
        table.record_operations(algorithm(name), {cost.name: cost for cost in ours})
        row = [name, *(millions(cost.cycles) for cost in ours)]
        if peer:
            theirs = costs(signers.reference(peer, name), name)
            ratio = theirs[1].cycles / ours[1].cycles
            row += [*(millions(cost.cycles) for cost in theirs), f"{ratio:.2f}x"]
            if name == TARGET_SET and ratio < OVER_REFERENCE:
                table.missed.append(f"{algorithm(name)} signs {ratio:.2f}x as fast as the "
                                    f"reference code, not {OVER_REFERENCE}x")
        table.rows.append(row)
    return table


def sections() -> Table:
    table = Table("haraka-sections",
                  "Haraka: NEON sections of keygen, sign and verify of 65,535 bytes, in cycles",
                  ["Set", "Median", "Longest"])
    cycles = sorted(cost.cycles for cost in model.regions(
        model.program("model-sections"), algorithm(TARGET_SET), method=["--reuse", "section"]))
    table.rows.append([TARGET_SET, f"{cycles[len(cycles) // 2]:,.0f}", f"{cycles[-1]:,.0f}"])
    if cycles[-1] > targets.SECTION:
        table.missed.append(f"a Haraka section takes {cycles[-1]:,.0f} cycles, "
                            f"not at most {targets.SECTION:,}")
    return table


@both_fits
def tables(request: Request) -> list[Table]:
    fast = ["128f", "192f", "256f"] if request.full else ["128f"]
    found = [operations("haraka-fast", fast), sections()]
    if request.full:
        found.append(operations("haraka-small", ["128s", "192s", "256s"]))
    return found
