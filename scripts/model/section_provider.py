# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The library, and the provider through EVP, measured beside OpenSSL 4.0 on this x86-64 host."""

import contextlib
import statistics

import model
import section_x86 as x86
import signers
from report import Request, Table, millions

ORDER = 16

# The most that EVP may take, as a multiple of the library's time.
MOST = 1.03
TURNS = {"sign": {"f": 60, "s": 12}, "verify": {"f": 400, "s": 400}}


def measure(name: str) -> dict[str, list[list[float]]]:
    """By operation, the milliseconds of each turn: the library's, the provider's and OpenSSL's."""
    folder = model.call(model.TOP / "tests/rig/openssl", "4.0", progress=True).decode().strip()
    library = model.build("timed-library", host=True)
    evp = model.build("timed-evp", f"OPENSSL={folder}", host=True)
    provider = library.with_name("sphincsplus.so")
    model.call(model.TOP / "scripts/build-spxctl", "", "--packages", progress=True)
    model.build(str(provider), host=True)

    model.say(f"measuring {name}")
    algorithm = signers.algorithm(name)
    with contextlib.ExitStack() as stack:
        commands = (library, algorithm), (evp, algorithm, provider), (evp, algorithm)
        racers = [stack.enter_context(x86.started(*command)) for command in commands]

        # Whoever follows OpenSSL finds the CPU's caches cold, so the first two swap places.
        def take_turn(request: str, swap: int) -> list[float]:
            times = x86.take_turn([racers[swap], racers[1 - swap], racers[2]], request)
            return [times[swap], times[1 - swap], times[2]]

        return {operation: [take_turn(f"{operation} {turn}", turn // 4 % 2)
                            for turn in range(TURNS[operation][name[-1]])]
                for operation in x86.OPERATIONS}


def tables(request: Request) -> list[Table]:
    if not x86.ON_X86:
        return []
    table = Table("provider", f"**Measured** milliseconds on one thread of an {x86.cpu()}, and two "
                  f"ratios: EVP to the library, and OpenSSL {x86.openssl()[0]} to EVP", ["Set"])
    table.header += [word for operation in x86.OPERATIONS for word in (operation, "EVP", "OpenSSL")]
    for name in signers.SETS:
        if not request.full and "128" not in name:
            continue
        row = [name]
        for operation, turns in measure(name).items():
            cost = statistics.median(evp / ours for ours, evp, _ in turns)
            lead = statistics.median(theirs / evp for _, evp, theirs in turns)
            row += [millions(1e6 * statistics.median(turn[0] for turn in turns)), f"{cost:.3f}x",
                    f"{lead:.2f}x"]
            if cost > MOST:
                table.missed.append(f"x86-64, {name}, {operation}: EVP takes {cost:.3f} times as "
                                    f"long as the library, not {MOST}")
        table.rows.append(row)
    return [table]
