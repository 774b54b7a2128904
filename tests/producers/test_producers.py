# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: ci, 10 s
# Needs: VECTORS
"""Files from other producers, each with what spxctl must make of it.

They are in VECTORS/files, where a file that is not listed here fails.
Names are PRODUCER-[hash-]SET.KIND.{der,pem}. Files with one stem hold one key.
"""

import functools
import re

import pytest
from common import need, vectors
from support import (
    SIGNATURES,
    algorithm,
    bad,
    children,
    der,
    flip,
    read,
    refused,
    run,
    tool,
    unpem,
    write,
)

FOLDER = vectors() / "files"
SETS = [f"{family}-{bits}{speed}" for family in ("sha2", "shake") for bits in (128, 192, 256)
        for speed in "sf"]
MESSAGE = FOLDER / "message.txt"
OPENSSL = "openssl35-sha2-128f"
RFC_KEY = "rfc9909-sha2-128s.pub.pem"


def binary(name):
    data = read(FOLDER / name)
    return unpem(data) if name.endswith(".pem") else data


def public_key_in(name):
    """The SubjectPublicKeyInfo, found without spxctl."""
    return binary(name) if ".pub." in name else children(children(binary(name))[0])[6]


def gives_key_of(witness, *options, prehash=None):
    """The file holds the same key as `witness`, under the identifier that its name implies."""
    def check(name):
        found = re.search(r"(sha2|shake)-\d+[sf]", name)
        is_prehash = "-hash-" in name if prehash is None else prehash
        arc = (35 if is_prehash else 20) + SETS.index(found[0] if found else "sha2-128s")
        expected = der(0x30, algorithm(SIGNATURES + bytes([arc])),
                       children(public_key_in(witness))[1])
        assert run("pubkey", "--der", "-k", FOLDER / name, *options, input=b"test\n") == expected
        if ".key." not in name:
            refused("is a public key", "sign", "-k", FOLDER / name, MESSAGE)
        elif is_prehash:
            refused("only with --prehash", "sign", "-k", FOLDER / name, MESSAGE)
    return check


def self_signed(name, prehash=None):
    gives_key_of(name, prehash=prehash)(name)
    refused("signature", "pubkey", "-k", write("altered", flip(binary(name), -1)))


def leaf(name):
    gives_key_of(name)(name)
    tbs, _, signature = children(binary(name))
    signed = write("tbs", tbs), write("sig", signature[5:])
    run("verify", "-k", FOLDER / "bc-chain-ca.cert.pem", *signed)
    bad("bad signature", "verify", "-k", FOLDER / name, *signed)


def experimental(right, *wrong):
    def check(name):
        path = FOLDER / name
        refused_as("unsupported algorithm")(name)
        refused("name the set with --algorithm", "pubkey", "-k", path)
        refused("never SLH-DSA", "pubkey", "-k", path, "--algorithm", "slh-dsa-sha2-128s")
        refused("never SPHINCS-256", "pubkey", "-k", path, "--algorithm", "sphincs256-sha256")
        for other in wrong:
            refused("another set or version", "pubkey", "-k", path, "--algorithm", other)
        raw = public_key_in(name.replace(".key.", ".cert."))[-32:]
        assert run("pubkey", "-k", path, "--algorithm", right).decode().split() == [
            "public", right, raw.hex()]
        if ".cert." in name:
            write("altered", flip(binary(name), -1))
            refused("does not verify", "pubkey", "-k", "altered", "--algorithm", right)
    return check


def refused_as(says):
    return lambda name: refused(says, "pubkey", "-k", FOLDER / name)


def encrypted(name):
    refused_as("is encrypted")(name)
    gives_key_of(f"{OPENSSL}.cert.der", "--passphrase-file", "-")(name)


def raw(context, other):
    def check(name):
        public = ["-k", FOLDER / "openssl36-sha2-128f.pub.der"]
        assert run("sign", "-k", FOLDER / f"{OPENSSL}.key.der", "--deterministic", "--context",
                   context, MESSAGE) == binary(name)
        run("verify", *public, "--context", context, MESSAGE, FOLDER / name)
        bad("bad signature", "verify", *public, "--context", other, MESSAGE, FOLDER / name)
    return check


def detached(name):
    for key in "openssl36-sha2-128f.pub.der", f"{OPENSSL}.cert.der":
        run("verify", "-k", FOLDER / key, MESSAGE, FOLDER / name)
    bad("altered since", "verify", "-k", FOLDER / key, write("other", b"other"), FOLDER / name)
    bad("another key", "verify", "-k", FOLDER / "bc-chain-ca.cert.pem", MESSAGE, FOLDER / name)


def attached(name):
    """The signer's certificate is inside. So is the content, the first OCTET STRING."""
    path = FOLDER / name
    write("cert", tool("openssl", "pkcs7", "-inform", "DER", "-in", path, "-print_certs"))
    run("verify", "-k", "cert", path)
    outline = tool("openssl", "asn1parse", "-inform", "DER", "-in", path)
    at, skip = re.search(rb"(\d+):d=\d+ +hl=(\d+) l= *\d+ prim: OCTET STRING", outline).groups()
    write("sig", flip(read(path), int(at) + int(skip)))
    bad("altered since", "verify", "-k", "cert", "sig")
    bad("another key", "verify", "-k", FOLDER / f"{OPENSSL}.cert.der", path)


def message(name):
    run("verify", "-k", FOLDER / f"{OPENSSL}.cert.der", FOLDER / name,
        FOLDER / "openssl36-sha2-128f.sig")


PAIRS = [f"openssl35-{name}" for name in SETS] + [
    "bc-sha2-128s", "bc-hash-sha2-128s", "bc-hash-shake-192s", "botan-shake-128f",
    "crypto4a-hash-shake-128s", "entrust-hash-sha2-192s", "leancrypto-shake-128s"]
EXPECTED = {
    **{f"{stem}.cert.der": self_signed for stem in PAIRS},
    **{f"{stem}.key.der": gives_key_of(f"{stem}.cert.der") for stem in PAIRS},
    "entrust-hash-sha2-192s.pub.der": gives_key_of("entrust-hash-sha2-192s.cert.der"),
    "sanctum-sha2-192s.cert.der": self_signed,
    "sanctum-sha2-192s.key.pem": gives_key_of("sanctum-sha2-192s.cert.der"),
    "rfc9909-sha2-128s.cert.pem": self_signed,
    "rfc9909-sha2-128s.key.pem": gives_key_of(RFC_KEY),
    RFC_KEY: gives_key_of("rfc9909-sha2-128s.cert.pem"),
    "bc179-sha2-128s.key.der": gives_key_of(RFC_KEY),
    "bc180-sha2-128s.key.der": gives_key_of(RFC_KEY),
    "bc-chain-ca.cert.pem": self_signed,
    "bc-chain-leaf.cert.pem": leaf,
    "bc-chain-leaf.key.pem": gives_key_of("bc-chain-leaf.cert.pem"),
    # A pure key, whose self-signature is HashSLH-DSA.
    "redhound-hash-sha2-128s.cert.der": functools.partial(self_signed, prehash=False),
    "redhound-hash-sha2-128s.key.der": gives_key_of("redhound-hash-sha2-128s.cert.der"),
    "seventhsense-sha2-128s.cert.der": self_signed,
    "seventhsense-sha2-128s.key.der": refused_as("other data follows"),
    "openssl36-sha2-128f-text.key.pem": gives_key_of(f"{OPENSSL}.cert.der"),
    "openssl36-sha2-128f.pub.der": gives_key_of(f"{OPENSSL}.cert.der"),
    "openssl36-sha2-128s-text.cert.pem": self_signed,
    "openssl36-sha2-128f-encrypted.key.pem": encrypted,
    "openssl36-sha2-128f.sig": raw("", "example"),
    "openssl36-sha2-128f-ctx.sig": raw("example", ""),
    "message.txt": message,
    **{f"{stem}.cms.der": detached for stem in [
        "openssl36-sha2-128f-attrs", "openssl40-sha2-128f-noattr",
        "openssl40-sha2-128f-noattr-keyid"]},
    **{f"{stem}.cms.der": attached for stem in [
        "openssl35-sha2-128s", "openssl35-shake-128s", "cryptonext-sha2-128s",
        "cryptonext-shake-192s", "bc-sha2-128s", "bc-hash-shake-128s"]},
    **{f"legacy-oqs2022.{kind}.der": experimental(
        "sphincs3-sha2-128f-robust", "sphincs3-sha2-128f-simple", "sphincs31-sha2-128f-robust")
       for kind in ("cert", "key")},
    **{f"legacy-{rest}": experimental(
        "sphincs31-sha2-128s-simple", "sphincs31-sha2-128s-robust", "sphincs3-sha2-128s-simple")
       for rest in ["oqs2023.cert.der", "oqs2023.key.der", "entrust-crlf.cert.pem"]},
    "legacy-digicert-76col.cert.pem": experimental(
        "sphincs31-shake-128s-simple", "sphincs31-shake-128s-robust"),
}


@pytest.fixture(scope="module", autouse=True)
def packages():
    need("openssl")


@pytest.mark.parametrize("name", sorted({*EXPECTED, *(path.name for path in FOLDER.iterdir())}))
def test_file(name, in_empty_folder):
    assert name in EXPECTED, "an unknown file: add what it should do to EXPECTED"
    assert (FOLDER / name).is_file(), "the file is missing"
    EXPECTED[name](name)
