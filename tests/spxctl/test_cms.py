# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 220 s
"""CMS: what we write, and what others may write, built here from raw signatures."""

import hashlib
import random

from support import (
    HASHES,
    PREHASH,
    PURE,
    SIGNATURE_SIZE,
    algorithm,
    bad,
    children,
    der,
    flip,
    pem,
    read,
    refused,
    run,
    unpem,
    write,
)

DATA, SIGNED_DATA = (bytes.fromhex("2a864886f70d0107") + bytes([n]) for n in (1, 2))
SHA512 = HASHES + b"\3"
VERIFY = ["verify", "-k", "pub.pem"]


def attribute(arc, *values):
    return der(0x30, der(6, bytes.fromhex("2a864886f70d0109"), bytes([arc])), der(0x31, *values))


def protection(*fields):
    return attribute(52, der(0x30, *fields))


def usual_attributes(content):
    return [attribute(3, der(6, DATA)), protection(algorithm(SHA512), der(0xA1, der(6, PURE))),
            attribute(4, der(4, hashlib.sha512(content).digest()))]


def named_by(cert):
    tbs = children(children(unpem(read(cert)))[0])
    return der(0x30, tbs[3], tbs[1])


def signer(content, attributes, key="key.pem", name=None, digest=SHA512):
    signed = der(0x31, *attributes) if attributes else content
    sig = run("sign", "-k", key, "--deterministic", "-", input=signed, fast=True)
    return der(0x30, der(2, b"\1"), name or named_by("cert.pem"), algorithm(digest),
               der(0xA0, *attributes) if attributes else b"", algorithm(PURE), der(4, sig))


def signed_data(*signers, content=b"", kind=DATA):
    inner = der(0x30, der(2, b"\1"), der(0x31, algorithm(SHA512)),
                der(0x30, der(6, kind), content), der(0x31, *signers))
    return der(0x30, der(6, SIGNED_DATA), der(0xA0, inner))


def signer_infos(cms):
    return children(children(children(cms)[1])[0])[-1]


def test_we_write_exactly_this():
    message = read("message")
    sig = run("sign", "-k", "key.pem", "--cms", "--deterministic", "-", input=message)
    assert sig == signed_data(signer(message, usual_attributes(message)))
    write("sig", sig)
    run(*VERIFY, "message", "sig")
    run(*VERIFY, "message", "-", input=b"text\r\n" + pem(b"CMS", sig).replace(b"\n", b"\r\n"))
    run(*VERIFY, "message", write("pkcs7", pem(b"PKCS7", sig)))
    bad("altered since", *VERIFY, write("changed", message + b"\n"), "sig")
    bad(r"another key \(.* CN=slh-dsa", "verify", "-k", "other.pem", "message", "sig")
    bad("damaged or forged", *VERIFY, "message", write("wrong", flip(sig, -1)))
    for wrong in sig[:-1], sig[:100], pem(b"CMS", sig)[:-40]:
        bad("truncated or damaged", *VERIFY, "message", write("wrong", wrong))
    bad("2 bytes follow the CMS signature", *VERIFY, "message", write("wrong", sig + b"\r\n"))
    refused("detached", *VERIFY, "sig")


def test_options_that_cms_lacks():
    sign = ["sign", "-k", "key.pem", "message"]
    run(*sign, "--cms", "-o", "sig", fast=True)
    refused("no context", *sign, "--cms", "--context", "a")
    refused("leave out --prehash", *sign, "--cms", "--prehash", "sha256")
    refused("leave out -c", *sign, "-c", "cert.pem")
    refused("no context", *VERIFY, "message", "sig", "--context", "a")
    refused("leave out --prehash", *VERIFY, "message", "sig", "--prehash", "sha256")
    bad("signature", "verify", "-k", "hash.der", "message", "sig")


def test_prehash_key():
    sign = ["sign", "-k", "hash.der", "--cms", "message"]
    refused("only with --prehash sha256", *sign)
    sig = run(*sign, "--prehash", "sha256", fast=True)
    run("verify", "-k", "hash.der", "message", write("sig", sig))
    bad("forged", *VERIFY, "message", write("sig", sig.replace(PREHASH, PURE)))


def test_attached_content():
    message = read("message")
    pieces = b"\x24\x80" + der(4, message[:9]) + der(4) + der(0x24, der(4, message[9:])) + bytes(2)
    for info in signer(message, usual_attributes(message)), signer(message, []):
        for content in der(4, message), pieces:
            sig = signed_data(info, content=der(0xA0, content))
            run(*VERIFY, write("sig", sig))
            bad("altered", *VERIFY, write("wrong", sig.replace(b"\n998\n", b"\n000\n")))
        run(*VERIFY, "message", "sig")
        bad("altered", *VERIFY, "key.pem", "sig")
    for content in der(2, message), b"\x24\x80" * 5000 + bytes(10000):
        bad("damaged", *VERIFY, write("sig", signed_data(info, content=der(0xA0, content))))


def test_attributes_are_checked():
    message = read("message")
    kind, protected, digest = usual_attributes(message)
    sha1 = attribute(4, der(4, hashlib.sha1(message).digest()))
    run(*VERIFY, "message", write("sig", signed_data(signer(message, [kind, digest]))))
    for says, sig in [
        ("not valid CMS", signed_data()),
        ("not valid CMS", signed_data(signer(message, [kind]))),
        ("not valid CMS", signed_data(signer(message, [digest]))),
        ("not valid CMS", signed_data(signer(message, [kind, digest, digest]))),
        ("not valid CMS", signed_data(signer(message, []), kind=SIGNED_DATA)),
        ("forged", signed_data(signer(message, [kind, digest]), kind=SIGNED_DATA)),
        ("forged", signed_data(signer(message, [kind, protected, digest], digest=HASHES + b"\1"))),
        ("other than SHA-2", signed_data(signer(message, [kind, sha1], digest=b"+\x0e\3\2\x1a"))),
    ]:
        bad(says, *VERIFY, "message", write("sig", sig))


def test_algorithm_protection_is_compared_whole():
    message = read("message")
    kind, protected, digest = usual_attributes(message)
    hashed, signed, number = algorithm(SHA512), der(0xA1, der(6, PURE)), der(2, b"\1")
    assert [kind, protected, digest] == sorted([kind, protected, digest]), "DER's order"

    def signed_with(*middle):
        return write("sig", signed_data(signer(message, [kind, *middle, digest])))

    run(*VERIFY, "message", signed_with(protection(der(0x30, der(6, SHA512), der(5)), signed)))
    for wrong in [[protected, protected], [protection(hashed)],
                  [protection(hashed, der(0xA1, der(6, PREHASH)))],
                  [protection(hashed, signed, der(0xA2, der(6, SHA512)))],
                  [protection(der(0x30, der(6, SHA512), number), signed)],
                  [protection(hashed, der(0xA1, der(6, PURE), number))]]:
        bad("forged", *VERIFY, "message", signed_with(*wrong))
    for at, oid in (2, SHA512), (4, PURE):
        fields = children(signer(message, [kind, protected, digest]))
        fields[at] = der(0x30, der(6, oid), der(5))
        run(*VERIFY, "message", write("sig", signed_data(der(0x30, *fields))))
        fields[at] = der(0x30, der(6, oid), number)
        bad("forged", *VERIFY, "message", write("sig", signed_data(der(0x30, *fields))))


def test_several_signers():
    message = read("message")
    theirs = signer(message, [], key="other.pem", name=named_by("other-cert.pem"))
    write("sig", signed_data(theirs, signer(message, usual_attributes(message))))
    run(*VERIFY, "-", "sig", input=message)
    run("verify", "-k", "other-pub.pem", "message", "sig")
    bad("altered, or signed by another", *VERIFY, "message", write("sig", signed_data(theirs)))


def test_signer_names_are_escaped():
    name = der(0x30, der(0x31, der(0x30, der(6, b"\x55\4\3"), der(12, b"a\x1b[2J\xc2\x9b"))))
    info = signer(b"", usual_attributes(b""), "other.pem", der(0x30, name, der(2, b"\7")))
    bad(r"CN=a\\x1B\[2J\\xC2\\x9B, serial 07", *VERIFY, "message", write("sig", signed_data(info)))


def test_no_mutation_passes_for_other_content():
    message, generator = read("message"), random.Random(1)
    info = signer(message, usual_attributes(message))
    sig = signed_data(info, content=b"\xa0\x80\x24\x80" + der(4, b"other") + bytes(4))
    for _ in range(100):
        wrong = bytearray(sig)
        at = generator.randrange(len(sig) - SIGNATURE_SIZE)
        wrong[at:at + generator.randrange(3)] = [generator.choice([0, 0x80, 0x84, 0xFF, at % 256])]
        refused(".", *VERIFY, write("sig", wrong), status=(1, 2))
