# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""sign-module and verify-module, and insmod as far as its refusals."""

import bz2
import gzip
import lzma
import os
import struct

import pytest
from support import (
    PURE,
    algorithm,
    bad,
    children,
    der,
    flip,
    program,
    read,
    refused,
    run,
    tool,
    unpem,
    write,
)
from test_cms import signed_data, signer, usual_attributes

SIGN = ["sign-module", "-k", "key.pem", "--deterministic"]
VERIFY = ["verify-module", "-k", "pub.pem"]
CODECS = {
    "xz": (lzma.compress, lzma.decompress),
    "gz": (gzip.compress, gzip.decompress),
    "zst": (lambda data: tool("zstd", input=data), lambda data: tool("zstd", "-d", input=data)),
}


def module():
    """An object file that the kernel would refuse, had a check let it through."""
    source = b'char a[] __attribute__((section(".modinfo"))) = "name=a", b[200000] = "b";'
    tool("cc", "-xc", "-c", "-o", "a.ko", "-", input=source)
    return read("a.ko")


def appended(body, sig):
    return body + sig + struct.pack(">2xB5xI", 2, len(sig)) + b"~Module signature appended~\n"


def signed(body, *options):
    return run(*SIGN, *options, "-", input=body, fast=True)


def modinfo(field, name):
    return tool("modinfo", "-F", field, f"./{name}").decode().strip()


def test_format_and_signing_again():
    body = module()
    os.chmod("a.ko", 0o640)
    run("sign-module", "-k", "other.pem", "a.ko", fast=True)
    run(*SIGN, "a.ko")
    expected = appended(body, signed_data(signer(body, usual_attributes(body))))
    assert read("a.ko") == expected and os.stat("a.ko").st_mode & 0o777 == 0o640
    assert signed(appended(expected, b"another"), "-c", "cert.pem") == expected
    for key in "pub.pem", "cert.pem":
        assert run("verify-module", "-k", key, "a.ko") == b"a.ko: good signature\n"
    assert modinfo("signer", "a.ko").encode() in unpem(read("cert.pem"))
    assert modinfo("signer", "a.ko") and modinfo("sig_hashalgo", "a.ko") == "sha512"


def test_certificate_from_an_authority():
    name = der(0x30, der(0x31, der(0x30, der(6, b"\x55\4\3"), der(12, b"Example CA"))))
    fields = children(children(unpem(read("cert.pem")))[0])
    tbs = der(0x30, fields[0], der(2, b"\0\x99"), fields[2], name, *fields[4:7])
    sig = run("sign", "-k", "other.pem", "-", input=tbs, fast=True)
    write("issued.der", der(0x30, tbs, algorithm(PURE), der(3, b"\0", sig)))
    body = module()
    run(*SIGN, "-c", "issued.der", "a.ko", fast=True)
    assert (modinfo("signer", "a.ko"), modinfo("sig_key", "a.ko")) == ("Example CA", "99")
    for key in "pub.pem", "issued.der":
        run("verify-module", "-k", key, "a.ko")

    write("both.der", unpem(read("key.pem")) + read("issued.der"))
    run("sign-module", "-k", "both.der", "a.ko", says="used only if -c names it", fast=True)
    refused("is not for the key", *SIGN, "-c", "other-cert.pem", write("a.ko", body))
    refused("holds no certificate", *SIGN, "-c", "pub.pem", "a.ko")
    refused("need a pure one", "sign-module", "-k", "hash.der", "a.ko")
    assert read("a.ko") == body


def test_no_attributes():
    body = module()
    good = appended(body, signed_data(signer(body, [])))
    run(*VERIFY, write("a.ko", good))
    bad("altered since", *VERIFY, write("a.ko", flip(good, 1000)))


def test_each_refusal_has_its_message():
    body = module()
    good, sig = signed(body), signed_data(signer(body, usual_attributes(body)))
    with_content = signed_data(signer(body, []), content=der(0xA0, der(4, body)))
    theirs = run("sign-module", "-k", "other.pem", "-", input=body, fast=True)
    for says, wrong in [
        ("not signed", body),
        ("altered since it was signed", flip(good, 1000)),
        ("altered since it was signed", flip(good, 0)),
        ("altered: data follows", good + b"\n"),
        ("truncated: the module ends early", good[:len(body) - 1]),
        ("truncated: the module ends early", good[:10]),
        ("truncated: its signature ends early", good[:len(body) + 1]),
        ("truncated: its signature ends early", good[:-1]),
        ("signed by another key", theirs),
        ("damaged or forged", flip(good, -100)),
        ("trailer does not fit", flip(good, -32)),
        ("trailer does not fit", flip(good, -38)),
        ("trailer does not fit", good[-28:]),
        ("not valid CMS", appended(body, sig[:-1])),
        ("not valid CMS", appended(body, with_content)),
    ]:
        for command in "verify-module", "insmod":
            bad(says, command, "-k", "pub.pem", write("a.ko", wrong))


def test_other_files_are_left_alone():
    body, text = module(), read("message")
    for says, wrong in [("not a kernel module", text), ("not a kernel module", b""),
                        ("not a kernel module", read("/bin/sh")), ("truncated", body[:-1]),
                        ("truncated", signed(body)[:-1])]:
        refused(says, *SIGN, write("b.ko", wrong))
        assert read("b.ko") == wrong
    write("b.ko", appended(text, signed_data(signer(text, []))))
    refused("not a kernel module", *VERIFY, "b.ko")
    refused("not a kernel module", "insmod", "-k", "pub.pem", write("b.ko", b""))


def test_one_failure_stops_no_other():
    write("b.ko", module())
    refused("cannot read missing.ko", *SIGN, "missing.ko", "a.ko", fast=True)
    assert run(*VERIFY, "b.ko", "a.ko", status=1, says="b.ko") == b"a.ko: good signature\n"
    run(*VERIFY, "missing.ko", "b.ko", status=2, says="(?s)missing.ko.*b.ko")


def test_compressed():
    body = module()
    good = signed(body)
    for suffix, (pack, unpack) in CODECS.items():
        name = write(f"a.ko.{suffix}", pack(body))
        bad("not signed", *VERIFY, name)
        run(*SIGN, name)
        run(*VERIFY, name)
        packed = read(name)
        assert unpack(packed) == good
        bad("truncated", *VERIFY, write("wrong", packed[:-9]))
        bad("altered", *VERIFY, write("wrong", packed + b"more than a header"))
        bad("altered", *VERIFY, write("wrong", pack(flip(good, 1000))))
    assert read("a.ko.xz")[7] == lzma.CHECK_CRC32
    assert modinfo("signer", "a.ko.xz") == modinfo("signer", "a.ko.zst") != ""


def test_only_a_regular_file_is_signed_in_place():
    body = module()
    os.mkfifo("fifo")
    for name in "/dev/stdin", "/dev/fd/0", "fifo", "/dev/null":
        refused("not a regular file.*give - for", *SIGN, name, write("b.ko", body), input=body,
                timeout=20, fast=True)
        assert read("b.ko") == signed(body)


def test_signature_outside_the_compression():
    body = module()
    good = signed(body)
    for pack, unpack in CODECS.values():
        packed = pack(body)
        outside = appended(packed, signed_data(signer(packed, [])))
        for form in outside, appended(outside, b"another"), appended(pack(good), b"another"):
            for command in "verify-module", "insmod":
                refused("signature outside its compression", command, "-k", "pub.pem",
                        write("b.ko", form))
            run(*SIGN, "b.ko", fast=True)
            assert unpack(read("b.ko")) == good
        bad("altered|truncated", *VERIFY, write("b.ko", appended(packed[:-9], b"another")))


def test_compression_in_other_shapes():
    good = signed(module())
    for pack, _ in CODECS.values():
        run(*VERIFY, write("b.ko", pack(good[:1000]) + pack(good[1000:])))
    run(*VERIFY, write("b.ko", tool("pzstd", "-c", input=good)))
    # A last block that is stored, so that the file itself ends with the marker.
    stored = b"\x28\xb5\x2f\xfd\0\x58" + (20000 << 3 | 1).to_bytes(3, "little") + good[-20000:]
    run(*VERIFY, write("b.ko", tool("zstd", input=good[:-20000]) + stored))
    for says, form in [("but bzip2 data", bz2.compress(good)),
                       ("but gzip data", lzma.compress(gzip.compress(good))),
                       ("window over 64 MiB", tool("zstd", "--long=27", input=good))]:
        refused(says, *VERIFY, write("b.ko", form))


def test_a_missing_library_stops_no_other():
    without = {"env": os.environ | {"LD_LIBRARY_PATH": "."}, "fast": True}
    if b"libz.so" in tool("ldd", program(True)):
        pytest.skip("this system's libcrypto needs zlib itself")
    good = signed(module())
    write("libz.so.1", b"")
    shown = run(*VERIFY, write("a.ko.gz", gzip.compress(good)), write("a.ko", good), status=2,
                says="a.ko.gz needs a library .*libz.so.1", **without)
    assert shown == b"a.ko: good signature\n"
