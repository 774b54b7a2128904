# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The ARMv7 routines in the model of the Cortex-A8, beside van der Linde's and OpenSSL's."""

import a8
import model
import published
import signers
import targets
import traced
from report import Request, Table

ORDER = 17

FORMS = ("neon-x4", "shift-x4")
LANES = {"32": "Four messages of 32 bytes", "64": "Four messages of 64 bytes",
         "block": "A block, per lane", "chain": "A chain step, per lane",
         "SHA-256": "A block of one long message"}
# The cycles a block that Polyakov measured for OpenSSL's code.
MEASURED = {"SHA-256": 800, "SHA-256 without NEON": 986, "SHA-512": 2982, "Keccak": 4080}


def ours(vsra: a8.Vsra = a8.QUICK) -> dict[str, float]:
    return traced.costs(traced.build("model-armv7"), "speed", vsra=vsra)


def lanes() -> Table:
    table = Table("armv7-lanes", "SHA-256 in four lanes, in modelled cycles of a Cortex-A8",
                  ["Work", "`neon-x4`", "With a slow `vsra`", "`shift-x4`", "Target",
                   "Van der Linde"],
                  note="His are measured, and leave out the transposition, which ours include.")
    quick, slow, his = ours(), ours(a8.SLOW), published.lines("linde", "tables_5_1_and_2")
    for work, title in LANES.items():
        cycles, most = quick[f"neon-x4 {work}"], targets.ARMV7.get(work)
        figures = [cycles, slow[f"neon-x4 {work}"], quick[f"shift-x4 {work}"], most,
                   his[work][1] if work in his else None]
        table.rows.append([title, *(f"{figure:,.0f}" if figure else "" for figure in figures)])
        if most and cycles > most:
            table.missed.append(f"ARMv7: {title}: {cycles:,.0f} cycles, not {most:,}")
    for form, way in zip(FORMS, ("x4", "x4-shift"), strict=True):
        table.figures[f"a8/sha256/{form}/block"] = round(quick[f"{form} block"], 1)
        table.figures |= {f"a8/linde/{length}/{way}": quick[f"{form} {length}"] for length in his}
    return table


def streams() -> Table:
    root, version = signers.sysroot(signers.NEWEST, "armhf")
    theirs = traced.costs(traced.build("model-armv7-openssl", f"SYSROOT={root}"))
    mine = ours() | {"SHA-256": ours()["neon-x4 SHA-256"]}
    table = Table("armv7-streams", "One long message, in cycles a block on a Cortex-A8",
                  ["Hash", "Ours", f"OpenSSL {version}", "Ratio", "OpenSSL, measured",
                   "Model's error"])
    for name, measured in MEASURED.items():
        table.rows.append([name, f"{mine[name]:,.0f}", f"{theirs[name]:,.0f}",
                           f"{theirs[name] / mine[name]:.2f}x", f"{measured:,}",
                           f"{theirs[name] / measured - 1:+.0%}"])
        if mine[name] > theirs[name] and "without" not in name:
            table.missed.append(f"ARMv7: {name} is slower than OpenSSL's")
    table.figures = {"a8/sha512/neon-x1/block": round(mine["SHA-512"], 1),
                     "a8/keccak/neon-x1/block": round(mine["Keccak"], 1)}
    return table


def sections() -> Table:
    table = Table("armv7-sections", "ARMv7: the longest NEON section, in modelled cycles",
                  ["Work", "Sections", "Longest"])
    model.say("tracing the NEON sections of ARMv7")
    for name, (_, trace) in traced.regions(traced.build("model-armv7"), "sections").items():
        cycles = [*map(traced.cycles, traced.sections(trace))]
        table.rows.append([name, str(len(cycles)), f"{max(cycles):,}"])
        # A much shorter one would mean that the work does not fill a section.
        if not targets.SECTION / 3 < max(cycles) <= targets.SECTION:
            table.missed.append(f"ARMv7: the longest section of {name} takes {max(cycles):,} "
                                f"cycles, and the limit is {targets.SECTION:,}")
    return table


def tables(request: Request) -> list[Table]:
    return [lanes(), streams(), sections()]
