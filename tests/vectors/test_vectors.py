# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Runs SLH-DSA, SPHINCS+ v3.1 and hash vectors through the user-space build; prints TAP.

Portable C runs natively and takes every case. Each arm64 backend takes the hash
vectors, the "f" sets and one signature for each "s" set of SLH-DSA. Unless FULL=1
is set, native signing with those "s" sets is sampled, and an arm64 backend takes
one case of each "f" set of v3.1.
"""

import argparse
import itertools
import os
import platform
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import vector_cases

ROOT = Path(__file__).resolve().parents[2]
HASHES = ("sha256", "sha512", "keccak", "haraka")
FULL = os.environ.get("FULL") == "1"
SAMPLE = 8
TIMEOUT = 3600
# With SVE or SME, QEMU clears the rest of a long register after each NEON instruction.
CPU = "max,sve=off,sme=off"


def build(arch):
    """Returns the command that runs test-driver for this architecture."""
    make = ["make", "-s", f"-j{os.cpu_count()}", "-C", ROOT / "tools", f"ARCH={arch}"]
    # A folder of its own, since other tests may be building at the same time.
    folder = ROOT / "build/vectors" / arch
    subprocess.run([*make, f"O={folder}", "test-driver"], check=True, stdout=sys.stderr)
    emulator = [] if arch == host_arch() else ["qemu-aarch64", "-cpu", CPU]
    return [*emulator, folder / "test-driver"]


def host_arch():
    return platform.machine().replace("aarch64", "arm64")


def hashes_of(subject):
    if "haraka" in subject:
        return {"haraka"}
    if "shake" in subject or subject.startswith("sha3"):
        return {"keccak"}
    if subject.startswith(("slh-dsa", "sphincs31")):
        return {"sha256"} if "128" in subject else {"sha256", "sha512"}
    return {"sha512"} if subject.endswith("512") else {"sha256"}


def is_slow(case):
    return case.kind in ("keygen", "siggen", "cycle") and bool(re.search(r"\ds\b", case.subject))


def groups(cases):
    def key(case):
        return case.subject

    return [(name, list(group)) for name, group in itertools.groupby(sorted(cases, key=key), key)]


def native_jobs(cases):
    command = [*build(host_arch()), *["generic"] * len(HASHES), "1", "64"]
    for subject, group in groups(cases):
        slow = [case for case in group if is_slow(case) and case.kind == "siggen"]
        left_out = set() if FULL else set(slow) - set(slow[::SAMPLE])
        yield f"generic: {subject}", command, [case for case in group if case not in left_out]
        if left_out:
            yield f"generic: {subject} # SKIP {len(left_out)} more signatures need FULL=1", None, []


def arm64_jobs(cases):
    driver = build("arm64")
    listing = subprocess.run([*driver, "list"], check=True, capture_output=True, text=True)
    backends = {name: [] for name in HASHES}
    for name, backend, usable in map(str.split, listing.stdout.splitlines()):
        if usable == "0":
            yield f"arm64 {name} {backend} # SKIP this CPU lacks its instructions", None, []
        elif backend != "generic":
            backends[name].append(backend)

    # The SHA-2 sets use two hashes, so their backends are tested in pairs. The
    # number of workers and the cache take turns, which covers those pairwise too.
    turn, left_out = itertools.count(), 0
    for subject, group in groups(cases):
        names = sorted(hashes_of(subject))
        signatures = [case for case in group if is_slow(case) and case.kind == "siggen"]
        for i in range(max(len(backends[name]) for name in names)):
            chosen = {name: backends[name][i % len(backends[name])] for name in names}
            t = next(turn)
            setup = [chosen.get(name, "generic") for name in HASHES]
            setup += [str(1 + t % 4), str(t // 4 % 2 * 64)]
            taken = [case for case in group if not is_slow(case)]
            taken += [signatures[t % len(signatures)]] if signatures else []
            if subject.startswith("sphincs31") and taken and not FULL:
                left_out += len(taken) - 1
                taken = [taken[t % len(taken)]]
            if taken:
                yield f"arm64 {' '.join(chosen.values())}: {subject}", [*driver, *setup], taken
    if left_out:
        yield f"arm64: sphincs31 # SKIP {left_out} more runs of a case need FULL=1", None, []


def run(job):
    """Returns the job's TAP line, without its number, and any complaints."""
    name, command, cases = job
    if not command:
        return name, []
    start = time.monotonic()
    requests = "".join(case.request + "\n" for case in cases)
    try:
        done = subprocess.run(
            command, input=requests, capture_output=True, text=True, timeout=TIMEOUT, check=False
        )
    except subprocess.TimeoutExpired:
        return name, ["timed out"]
    answers = done.stdout.splitlines()
    if done.returncode or not cases or len(answers) != len(cases):
        summary = f"exit status {done.returncode}, {len(answers)} of {len(cases)} answers"
        return name, [summary, *done.stderr.splitlines()]
    wrong = [f"{c.kind} {c.id}" for c, a in zip(cases, answers, strict=True) if not c.passes(a)]
    return f"{name} ({len(cases)} cases, {time.monotonic() - start:.0f} s)", wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds slh-dsa/, sphincsplus/ and hashes/")
    parser.add_argument("filter", nargs="*", help="run only the tests whose names hold all these")
    args = parser.parse_args()

    cases = vector_cases.load(args.folder)
    jobs = [*native_jobs(cases), *arm64_jobs(cases)]
    jobs = [job for job in jobs if all(word in job[0] for word in args.filter)]
    print(f"TAP version 13\n1..{len(jobs)}", flush=True)
    failed = not jobs
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for number, (name, complaints) in enumerate(pool.map(run, jobs), 1):
            print("".join(f"# {line}\n" for line in complaints), end="")
            print(f"{'not ok' if complaints else 'ok'} {number} {name}", flush=True)
            failed |= bool(complaints)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
