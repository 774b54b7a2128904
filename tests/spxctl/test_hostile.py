# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Files that are made to mislead: text for the terminal, and one key inside another."""

import os
import unicodedata

from support import PURE, algorithm, bad, children, der, pem, read, refused, run, unpem, write
from test_cms import VERIFY, signed_data, signer

LEGACY = bytes.fromhex("2bce0f06040d")
OLD_SET = "sphincs31-sha2-128f-simple"

# Controls, separators of lines and paragraphs, and Unicode's Bidi_Control.
DISRUPTIVE = "".join(
    c for c in map(chr, range(1, 0x10000))
    if unicodedata.category(c) in ("Cc", "Zl", "Zp") or c in "\u061c\u200e\u200f"
    or unicodedata.bidirectional(c) in ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI",
                                        "PDI"))


def name(text, tag=12):
    return der(0x30, der(0x31, der(0x30, der(6, b"\x55\4\3"), der(tag, text))))


def certificate(subject, key):
    tbs = der(0x30, der(2, b"\7"), algorithm(PURE), name(b"CA"), der(0x30), name(subject), key)
    return der(0x30, tbs, algorithm(PURE), der(3, b"\0signature"))


def legacy_key(version=b"\0"):
    raw = bytes.fromhex(run("keygen", OLD_SET, "-o", "-", fast=True).split()[2].decode())
    return raw, der(0x30, der(2, version), algorithm(LEGACY), der(4, der(4, raw)))


def test_no_character_of_a_name_disrupts_a_line():
    text = DISRUPTIVE.encode() + b"\x9b\xc0\x8a\xe0\x82\x9b"
    escaped = "".join(rf"\\x{byte:02x}" for byte in text)
    for locale in "C.UTF-8", "C":
        refused(rf"\A[ -~]* key {escaped}: [ -~]*\n\Z", "pubkey", "-k", text,
                env=os.environ | {"LC_ALL": locale})


def test_no_character_of_a_signer_disrupts_a_line():
    fields = children(signer(b"", [], "other.pem"))
    for start in range(0, len(DISRUPTIVE), 20):
        text = DISRUPTIVE[start:start + 20]
        for issuer in name(text.encode()), name(text.encode("utf-16-be"), 0x1E):
            info = der(0x30, fields[0], der(0x30, issuer, der(2, b"\n")), *fields[2:])
            bad(r"\A[ -~]*issuer CN=[ -~]*, serial 0a\)\n\Z", *VERIFY, "message",
                write("sig", signed_data(info)))


def test_der_is_not_searched_for_pem():
    ours = unpem(read("pub.pem"))
    foreign = der(0x30, algorithm(b"\x2b\x65\x70"), der(3, bytes(33)))
    old = pem(b"PRIVATE KEY", legacy_key()[1])
    for inner in read("other-pub.pem"), old, pem(b"ENCRYPTED PRIVATE KEY", b""):
        for prefix in b"", b"der\n":
            write("file", prefix + certificate(inner, ours))
            assert run("pubkey", "-k", "file") == read("pub.pem")
            write("file", prefix + certificate(inner, foreign))
            refused("not an SLH-DSA key", "pubkey", "-k", "file")
            refused("not an SLH-DSA key", "pubkey", "-k", "file", "--algorithm", OLD_SET)


def test_a_block_that_the_keyring_skips_is_skipped():
    write("file", pem(b"OTHER", legacy_key()[1]) + read("pub.pem"))
    assert run("pubkey", "-k", "file") == read("pub.pem")


def test_legacy_keys_are_checked_and_kept_like_others():
    raw, key = legacy_key()
    as_old = ["pubkey", "--algorithm", OLD_SET, "-k"]
    for form in key, pem(b"PUBLIC KEY", key):
        assert run(*as_old, write("file", form)).split()[2] == raw[32:].hex().encode()
        refused("holds a private key", "pubkey", "-k", "key.pem", "-o", "file")
    public = [algorithm(LEGACY), der(3, b"\0", raw[32:])]
    run(*as_old, write("file", der(0x30, *public)))
    for says, form in [("PKCS#8 version", legacy_key(b"\1\1")[1]),
                       ("holds a private key", certificate(b"a", key)),
                       ("wrong form", der(0x30, *public, der(5)))]:
        refused(says, *as_old, write("file", form))
