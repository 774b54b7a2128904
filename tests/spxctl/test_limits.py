# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Input at and past each limit, with little memory and CPU time to spend on it."""

import lzma
import os
import resource
import subprocess

import pytest
from support import SET, der, program, read, refused, run, tool, write
from test_cms import named_by, signed_data, signer
from test_modules import CODECS, appended, module

VERIFY = ["verify", "-k", "pub.pem"]
MAX_MODULE_MIB = 128


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


CAPPED = {"fast": True, "preexec_fn": cap}


def sparse(name, head, size):
    os.truncate(write(name, head), size)
    return name


def test_files():
    public = read("pub.pem")
    run("pubkey", "-k", write("padded", public.rjust(4 << 20, b"\n")), **CAPPED)
    for key in write("padded", public.rjust((4 << 20) + 1, b"\n")), "/dev/zero":
        refused("too large", "pubkey", "-k", key, **CAPPED)
    refused("over 8 MiB", *VERIFY, "message", sparse("sig", b"-----BEGIN CMS-----\n", 1 << 32),
            **CAPPED)
    refused("bad signature", *VERIFY, "message", sparse("sig", b"", 1 << 32), status=1, **CAPPED)
    refused("too large", "verify-module", "-k", "pub.pem",
            sparse("a.ko", b"", (MAX_MODULE_MIB << 20) + 1), **CAPPED)


def test_context_and_passphrase():
    sign = ["sign", "-k", "key.pem", "message", "--context"]
    run(*sign, "a" * 255, **CAPPED)
    refused("255", *sign, "a" * 256, **CAPPED)
    keygen = ["keygen", SET, "-o", "new.pem", "--passphrase-file"]
    refused("over 1023 bytes", *keygen, write("pass", b"a" * 1024), **CAPPED)
    refused("too large", *keygen, "/dev/zero", **CAPPED)


def test_nesting():
    message = read("message")
    info = signer(message, [])

    def nested(depth):
        content = b"\x24\x80" * depth + der(4, message) + bytes(2 * depth)
        return write("sig", signed_data(info, content=der(0xA0, content)))

    run(*VERIFY, nested(20), **CAPPED)
    for depth in 25, 1000000:
        refused("nested over 24 deep", *VERIFY, nested(depth), status=1, **CAPPED)


def test_signers():
    message = read("message")
    ours = signer(message, [])
    theirs = signer(message, [], key="other.pem", name=named_by("other-cert.pem"))
    run(*VERIFY, "message", write("sig", signed_data(*[theirs] * 15, ours)), **CAPPED)
    for count in 16, 1000:
        write("sig", signed_data(*[theirs] * count, ours))
        refused("first 16 signers", *VERIFY, "message", "sig", status=1, **CAPPED)


def peak_mib(status, says, *args, **options):
    done = subprocess.run(["/usr/bin/time", "-qf", "%M", "-o", "peak", program(True), *args],
                          capture_output=True, check=False, **options)
    assert done.returncode == status and says.encode() in done.stderr, done
    return int(read("peak")) >> 10


@pytest.mark.parametrize("suffix", CODECS)
def test_a_bomb_costs_no_more_than_the_limit(suffix, figure):
    name = write(f"bomb.ko.{suffix}", CODECS[suffix][0](bytes(8 << 20)) * 140)
    peak = peak_mib(2, f"{name} is too large", "verify-module", "-k", "pub.pem", name)
    figure(f"{name}, with 1,120 MiB of zeros: {peak} MiB resident")
    assert peak < MAX_MODULE_MIB + 24


def test_info_unpacks_no_more():
    """It looks at a module only on arm64, so uname is made to say that."""
    source = b"""#include <sys/utsname.h>
        int uname(struct utsname *u) { *u = (struct utsname){ .machine = "aarch64" }; return 0; }"""
    tool("cc", "-shared", "-fPIC", "-xc", "-o", "uname.so", "-", input=source)
    on_arm = {"env": os.environ | {"LD_PRELOAD": "./uname.so"}}
    name = write("bomb.ko.xz", lzma.compress(bytes(8 << 20)) * 40)
    assert peak_mib(0, "is too large", "info", name, **on_arm) < MAX_MODULE_MIB + 24
    write("a.ko.xz", appended(lzma.compress(module()), b"another"))
    assert b"signed after it was compressed" in run("info", "a.ko.xz", fast=True, **on_arm)


def test_an_endless_module_costs_no_more_than_the_limit():
    peak = peak_mib(2, "too large", "verify-module", "-k", "pub.pem", "/dev/zero")
    assert peak < MAX_MODULE_MIB + 24


def test_the_largest_module_is_held_once(figure):
    body, sign = module(), ["sign-module", "-k", "key.pem"]
    packed = CODECS["zst"][0](body.ljust((MAX_MODULE_MIB << 20) - 20000, b"\0"))
    for name in sparse("a.ko", body, (MAX_MODULE_MIB << 20) - 20000), write("a.ko.zst", packed):
        peak = max(peak_mib(0, "", *sign, name),
                   peak_mib(0, "", "verify-module", "-k", "pub.pem", name))
        figure(f"the largest {name}: {peak} MiB resident")
        assert peak < MAX_MODULE_MIB + 24
    refused("too large", *sign, sparse("a.ko", body, MAX_MODULE_MIB << 20), fast=True)
    assert os.path.getsize("a.ko") == MAX_MODULE_MIB << 20


def test_a_decoder_has_a_limit_of_its_own():
    good = run("sign-module", "-k", "key.pem", "-", input=module(), fast=True)
    for mib, status, says in (64, 0, ""), (96, 2, "window over 64 MiB"):
        filters = [{"id": lzma.FILTER_LZMA2, "preset": 0, "dict_size": mib << 20}]
        run("verify-module", "-k", "pub.pem", write("a.ko", lzma.compress(good, filters=filters)),
            status=status, says=says)


@pytest.mark.parametrize("suffix", ["", *CODECS])
def test_lack_of_memory_names_the_file_and_stops_no_other(suffix):
    """Halving the gap to the least memory that will do meets the last allocation that can fail."""
    body = module()
    pack = CODECS[suffix][0] if suffix else bytes
    large, small = pack(body + bytes(20 << 20)), body
    low, high = 24 << 20, 120 << 20
    while high - low > 16 << 10:
        middle = (low + high) // 2
        run("sign-module", "-k", "key.pem", write("large.ko", large), write("small.ko", small),
            status=(0, 2), says=r"\A(spxctl: large.ko: out of memory.*\n)?\Z", fast=True,
            preexec_fn=lambda size=middle: resource.setrlimit(resource.RLIMIT_AS, (size, size)))
        assert len(read("small.ko")) > len(small)
        low, high = (middle, high) if read("large.ko") == large else (low, middle)
    assert low > 24 << 20 and high < 120 << 20


def test_text_signatures(figure):
    for line in b"a:\n", b"a=b;", b"--ab\nb\n":
        head = b'Content-Type: multipart/signed; boundary="ab"' + (b";" if b";" in line else b"\n")
        body = (b"\n" if b"--" in line else b"") + line * (1 << 20)
        write("sig", (head + body)[:1 << 20])
        peak = peak_mib(2, "is text", *VERIFY, "message", "sig")
        figure(f"1 MiB of MIME made of {line}: {peak} MiB resident")
        assert peak < 96
    refused("over 8 MiB", *VERIFY, "message", write("sig", b"0" * ((8 << 20) + 1)), **CAPPED)
