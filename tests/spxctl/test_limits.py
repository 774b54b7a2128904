# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Input at and past each limit, with little memory and CPU time to spend on it."""

import os
import resource

from support import SET, der, read, refused, run, write
from test_cms import named_by, signed_data, signer

VERIFY = ["verify", "-k", "pub.pem"]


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
    refused("too large", "verify-module", "-k", "pub.pem", sparse("a.ko", b"", (1 << 30) + 1),
            **CAPPED)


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
