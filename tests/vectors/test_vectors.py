# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: ci, 700 s
# Needs: VECTORS
"""Runs SLH-DSA, SPHINCS+, SPHINCS-256 and hash vectors through the user-space build.

They are in the folders slh-dsa, sphincsplus and hashes of VECTORS.

This host takes every case, in portable C. Each backend of arm64, of ARMv7 and of this host takes
the hash vectors, the "f" sets and one signature for each "s" set of SLH-DSA. Unless FULL=1 is set,
the slowest of that work is sampled, and what is left out is reported as skipped.
"""

import itertools
import re
from collections import defaultdict
from dataclasses import replace

import pytest
import vector_cases
from common import FULL, HOST, build, need, output, vectors

HASHES = ("sha256", "sha512", "keccak", "haraka")
SIGNING = ("keygen", "siggen", "cycle")
SAMPLE = 8
# arm64 has this many Keccak backends, which so take every case between them.
ARM64_SAMPLE = 12
TIMEOUT = 3600
# With SVE or SME, QEMU clears the rest of a long register after each NEON instruction.
EMULATORS = {"arm64": ["qemu-aarch64", "-cpu", "max,sve=off,sme=off"],
             "armhf": ["qemu-arm", "-cpu", "cortex-a8"]}


def driver_for(arch):
    emulator = [] if arch == HOST else EMULATORS[arch]
    return [*emulator, build("test-driver", arch)]


def listed(driver):
    """Each backend's hash, its name, and whether it can run here. The best come first."""
    lines = output(*driver, "list", text=True).splitlines()
    return [(name, backend, usable == "1") for name, backend, usable in map(str.split, lines)]


def job(name, command, cases):
    return pytest.param(command, cases, id=name)


def skipped(name, reason):
    return pytest.param(None, [], id=name, marks=pytest.mark.skip(reason=f"{name}: {reason}"))


def hashes_of(subject):
    if subject.startswith("sphincs256"):
        return {subject.partition("-")[2]}
    if "haraka" in subject:
        return {"haraka"}
    if "shake" in subject or subject.startswith("sha3"):
        return {"keccak"}
    if subject.startswith(("slh-dsa", "sphincs3")):
        only_sha256 = "128" in subject or subject.startswith("sphincs3-")
        return {"sha256"} if only_sha256 else {"sha256", "sha512"}
    return {"sha512"} if subject.endswith("512") else {"sha256"}


def with_backend(case, backend):
    """A function that only SPHINCS-256 has takes its backend after the set's name."""
    if not case.subject.startswith("sphincs256") or hashes_of(case.subject) <= set(HASHES):
        return case
    return replace(case, request=case.request.replace(case.subject, f"{case.subject}/{backend}"))


def is_slow(case):
    return case.kind in SIGNING and bool(re.search(r"\ds\b", case.subject))


def groups(cases):
    def key(case):
        return case.subject

    return [(name, list(group)) for name, group in itertools.groupby(sorted(cases, key=key), key)]


def native_jobs(cases):
    """The "s" sets of SPHINCS+ run on the host's best backends, which is ten times as quick."""
    driver = driver_for(HOST)
    best = {name: backend for name, backend, usable in reversed(listed(driver)) if usable}
    for subject, group in groups(cases):
        slow = [case for case in group if is_slow(case) and case.kind == "siggen"]
        left_out = set() if FULL else set(slow) - set(slow[::SAMPLE])
        portable = FULL or not (subject.startswith("sphincs3") and is_slow(group[0]))
        setup = ["generic" if portable else best[name] for name in HASHES]
        yield job(f"{'generic' if portable else 'best'}: {subject}", [*driver, *setup, "1", "64"],
                  [with_backend(case, "generic") for case in group if case not in left_out])
        if left_out:
            yield skipped(f"generic: more {subject}", f"{len(left_out)} signatures need FULL=1")


def share(group, turn, arch, full=FULL):
    """The cases of one set that a backend takes. The turn says which, where there is a choice."""
    def one_of(cases):
        return cases and [cases[turn % len(cases)]]

    subject = group[0].subject
    quick = [case for case in group if case.kind not in SIGNING]
    signing = [case for case in group if case.kind in SIGNING and not is_slow(case)]
    slow = one_of([case for case in group if is_slow(case) and case.kind == "siggen"])
    if full:
        return quick + signing + slow
    if subject.startswith("slh-dsa"):
        step = ARM64_SAMPLE if arch == "arm64" != HOST else 1
        return quick + signing[turn % step::step] + slow * (arch == HOST or "128" in subject)
    # Under emulation, the smallest size of each family stands for SPHINCS+.
    wanted = arch == HOST or not re.match(r"sphincs31?-.*(192|256)", subject)
    return quick + one_of(signing) * wanted


def backend_jobs(cases, arch):
    driver = driver_for(arch)
    backends = defaultdict(list)
    for name, backend, usable in listed(driver):
        if not usable:
            yield skipped(f"{arch} {name} {backend}", "this CPU lacks its instructions")
        elif backend != "generic":
            backends[name].append(backend)

    # The SHA-2 sets use two hashes, so their backends are tested in pairs. The
    # number of workers and the cache take turns, which covers those pairwise too.
    turn, left_out = itertools.count(), 0
    for subject, group in groups(cases):
        names = sorted(hashes_of(subject))
        for i in range(max(len(backends[name]) for name in names)):
            chosen = {name: backends[name][i % len(backends[name])] for name in names}
            t = next(turn)
            setup = [chosen.get(name, "generic") for name in HASHES]
            setup += [str(1 + t % 4), str(t // 4 % 2 * 64)]
            taken = share(group, t, arch)
            left_out += len(share(group, t, arch, full=True)) - len(taken)
            taken = [with_backend(case, chosen[names[0]]) for case in taken]
            if taken:
                title = f"{arch} {' '.join(chosen.values())}: {subject}"
                yield job(title, [*driver, *setup], taken)
    if left_out:
        yield skipped(f"{arch}: more", f"{left_out} runs of a case need FULL=1")


need("armhf-cc")
CASES = vector_cases.load(vectors())
JOBS = [*native_jobs(CASES), *backend_jobs(CASES, "arm64"), *backend_jobs(CASES, "armhf")]
JOBS += backend_jobs(CASES, HOST) if HOST == "x86_64" else []


@pytest.mark.parametrize("command, cases", JOBS)
def test_answers(command, cases):
    requests = "".join(case.request + "\n" for case in cases)
    answers = output(*command, input=requests, text=True, timeout=TIMEOUT).splitlines()
    assert 0 < len(answers) == len(cases)
    wrong = [f"{c.kind} {c.id}" for c, a in zip(cases, answers, strict=True) if not c.passes(a)]
    assert wrong == []
