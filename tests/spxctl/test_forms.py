# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Keys, certificates and signatures in the containers that other tools and people put them in.

Each is read, or else named with status 2. None is called altered, damaged or bad.
"""

import base64
import bz2
import codecs
import gzip
import json
import lzma
import os

import pytest
from support import (
    PURE,
    SET,
    algorithm,
    bad,
    children,
    der,
    flip,
    pem,
    read,
    refused,
    run,
    tool,
    unpem,
    write,
)
from test_cms import VERIFY, signed_data, signer, usual_attributes
from test_hostile import name
from test_modules import module

SIGN = ["sign", "-k", "key.pem", "--deterministic"]


def named(says, *args, **options):
    refused(rf"\A(?!.*(altered|damaged|bad signature)).*{says}", *args, **options)


def as_text(data):
    """As base64, xxd, od, openssl and PowerShell write it."""
    wrapped = base64.encodebytes(data)
    return [base64.b64encode(data), wrapped, wrapped.replace(b"\n", b"\r\n"),
            codecs.BOM_UTF8 + wrapped, wrapped.decode().encode("utf-16"),
            data.hex().encode(), data.hex("\n", -30).upper().encode() + b"\n",
            data.hex(" ").encode(), data.hex(":").encode(), data.hex().encode("utf-16-le")]


@pytest.fixture
def foreign():
    """An ECDSA key in ec.key and its certificate in ec.crt, which any OpenSSL can sign with."""
    tool("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
         "-noenc", "-subj", "/CN=Root", "-keyout", "ec.key", "-out", "ec.crt")
    return ["-signer", "ec.crt", "-inkey", "ec.key"]


def issued(serial=b"\x42"):
    """A certificate for key.pem, from an authority whose key is other.pem."""
    fields = children(children(unpem(read("cert.pem")))[0])
    tbs = der(0x30, fields[0], der(2, serial), fields[2], name(b"Authority"), *fields[4:7])
    sig = run("sign", "-k", "other.pem", "-", input=tbs, fast=True)
    return pem(b"CERTIFICATE", der(0x30, tbs, algorithm(PURE), der(3, b"\0", sig)))


def bundles(*certs):
    text = b"".join(certs)
    pkcs7 = tool("openssl", "crl2pkcs7", "-nocrl", "-certfile", write("certs", text))
    trusted = [tool("openssl", "x509", "-addtrust", "codeSigning", input=cert) for cert in certs]
    return [text, text.decode().encode("utf-16"), b"".join(map(unpem, certs)), pkcs7, unpem(pkcs7),
            base64.encodebytes(unpem(pkcs7)), b"".join(trusted)]


def test_the_key_picks_its_certificate_from_a_chain(foreign):
    leaf, others = issued(), [read("other-cert.pem"), read("ec.crt")]
    sign = [*SIGN, "--cms", "message", "-c"]
    expected = run(*sign, write("leaf", leaf), fast=True)
    assert name(b"Authority") in expected
    for form in [*bundles(leaf, *others), b"".join([*others, leaf, leaf]),
                 b"der\n" + unpem(read("key.pem")) + unpem(leaf), read("other.pem") + leaf]:
        assert run(*sign, write("chain", form), fast=True) == expected
    for form in bundles(*others):
        named("is not for the key", *sign, write("chain", form))
    refused("different certificates for one key", *sign, write("chain", leaf + issued(b"\7")))
    refused("self-signature", *sign, write("chain", flip(unpem(read("cert.pem")), -1)))
    refused("truncated", *sign, write("chain", leaf[:-40]))
    module()
    run("sign-module", "-k", "key.pem", "-c", write("chain", b"".join([leaf, *others])), "a.ko")
    assert name(b"Authority") in read("a.ko")


def test_a_bundle_is_a_key_only_if_it_has_one():
    for form in bundles(read("cert.pem")):
        assert run("pubkey", "-k", "-", input=form) == read("pub.pem")
    for form in bundles(read("cert.pem"), read("other-cert.pem")):
        named("different keys: keep only one", "pubkey", "-k", "-", input=form)
    cut = pem(b"PRIVATE KEY", unpem(read("key.pem"))[:-1])
    refused("truncated", "pubkey", "-k", "-", input=cut + read("cert.pem"))


def test_a_signature_does_not_vouch_for_itself():
    kind, wrapped = children(run(*SIGN, "--cms", "message", fast=True))
    *fields, signers = children(children(wrapped)[0])
    inner = der(0x30, *fields, der(0xA0, unpem(read("cert.pem"))), signers)
    sig = der(0x30, kind, der(0xA0, inner))
    run(*VERIFY, "message", write("sig", sig))
    for form in sig, pem(b"PKCS7", sig):
        named("but a CMS signature", "verify", "-k", write("key", form), "message", "sig")


def test_der_keys_without_pem_lines():
    for file in "key.pem", "pub.pem", "cert.pem":
        for form in as_text(unpem(read(file))):
            assert run("pubkey", "-k", "-", input=form) == read("pub.pem"), form


@pytest.mark.parametrize("bits", [128, 192, 256])
def test_bare_keys(bits):
    chosen = f"slh-dsa-sha2-{bits}f"
    key = run("keygen", chosen, "--der", "-o", "-", fast=True)
    public = run("pubkey", "-k", "-", input=key, fast=True)
    for raw in key[-bits // 2:], key[-bits // 4:]:
        for form in raw, *as_text(raw):
            assert run("pubkey", "-k", write("bare", form), "--algorithm", chosen,
                       fast=bits > 128) == public
            named("name its set with --algorithm", "pubkey", "-k", "bare")


def test_bare_keys_work_with_every_command():
    raw = unpem(read("key.pem"))[-64:]
    private, public = (["--algorithm", SET, "-k", write(file, data)]
                       for file, data in (("bare.key", raw), ("bare.pub", raw[32:])))
    module()
    run("sign-module", *private, "a.ko", fast=True)
    run("verify-module", *public, "a.ko")
    bad("altered", "insmod", *public, write("a.ko", flip(read("a.ko"), 1000)))
    assert run("pubkey", "-k", "-", input=run("cert", *private, fast=True)) == read("pub.pem")


def test_nothing_is_taken_for_another_bare_key():
    raw = unpem(read("key.pem"))[-64:]
    ed25519 = tool("openssl", "genpkey", "-algorithm", "ed25519", "-outform", "DER")
    for says, form, chosen in [
        ("not a key of slh-dsa-shake-128f", raw, "shake-128f"),
        ("not a key of slh-dsa-sha2-192f", raw, "sha2-192f"),
        (f"is a private key of {SET}", raw, "sha2-256f"),
        ("not an SLH-DSA key", ed25519, "sha2-192f"),
        ("truncated", unpem(read("key.pem"))[:64], "sha2-256f"),
        ("not an SLH-DSA key", b"thirty-two bytes of plain text.\n", "sha2-128f"),
    ]:
        named(says, "pubkey", "-k", write("bare", form), "--algorithm", f"slh-dsa-{chosen}")
    assert run("pubkey", "-k", "-", input=read("pub.pem").rjust(128, b"\xe9")) == read("pub.pem")
    for start in codecs.BOM_UTF16_LE, b"a\0b\0", b"\x30\x1e":
        public = start + raw[32 + len(start):]
        assert run("pubkey", "--der", "-k", "-", "--algorithm", SET, input=public)[-32:] == public


def test_no_such_private_key_is_overwritten(foreign):
    key = unpem(read("key.pem"))
    store = tool("openssl", "pkcs12", "-export", "-in", "ec.crt", "-inkey", "ec.key", "-passout",
                 "pass:")
    streamed = b"\x30\x80" + b"".join(children(store)) + bytes(2)
    for form in key[-64:], *as_text(key[-64:]), *as_text(key), store, streamed:
        refused("holds a private key", "pubkey", "-k", "key.pem", "-o", write("old", form))
        assert read("old") == form
    run("pubkey", "-k", "key.pem", "-o", write("old", key[-32:]))


def test_other_formats_are_named(foreign):
    request = tool("openssl", "req", "-new", "-key", "ec.key", "-subj", "/CN=a")
    sealed = tool("openssl", "cms", "-encrypt", "-in", "message", "-outform", "PEM", "ec.crt")
    store = tool("openssl", "pkcs12", "-export", "-in", "ec.crt", "-inkey", "ec.key", "-passout",
                 "pass:")
    sig = run(*SIGN, "message", fast=True)
    for says, form in [
        ("PKCS#12: convert it", store), ("PKCS#12", base64.encodebytes(store)),
        ("certificate request", request), ("certificate request", unpem(request)),
        ("CMS that is encrypted", sealed), ("CMS that is encrypted", unpem(sealed)),
        ("another algorithm's key", tool("openssl", "ec", "-in", "ec.key")),
        ("OpenSSH", pem(b"OPENSSH PRIVATE KEY", b"key")), ("OpenSSH", b"ssh-ed25519 AAAA a@b\n"),
        ("OpenPGP", pem(b"PGP SIGNATURE", b"packet")), ("OpenPGP", b"\x88\x75" + bytes(0x75)),
        ("Java keystore", b"\xfe\xed\xfe\xed" + bytes(99)), ("zip", b"PK\3\4" + sig[:99]),
        ("gzip", gzip.compress(sig)), ("xz", lzma.compress(sig)), ("bzip2", bz2.compress(sig)),
        ("JSON", json.dumps({"value": sig.hex()}).encode()), ("kernel module", module()),
    ]:
        write("file", form)
        named(f"not a signature, but .*{says}", *VERIFY, "message", "file")
        named(f"not a key or a certificate, but .*{says}", "pubkey", "-k", "file")
        named(says, *SIGN, "--cms", "message", "-c", "file")
    for says, file in ("certificate", "cert.pem"), ("public key", "pub.pem"), ("key", "key.pem"):
        for form in read(file), unpem(read(file)):
            named(f"{says}: give it to -k", *VERIFY, "message", write("file", form))
    named("certificates, and no signature", *VERIFY, "message",
          write("file", bundles(read("cert.pem"))[4]))


@pytest.mark.parametrize("mode", [[], ["--cms"]], ids=["raw", "cms"])
def test_signatures_as_text(mode):
    sig = run(*SIGN, *mode, "message", fast=True)
    write("changed", flip(read("message"), 0))
    armoured = pem(b"PKCS #7 SIGNED DATA" if mode else b"SIGNATURE", sig)
    for form in [*as_text(sig), armoured, armoured.decode().encode("utf-16"),
                 b"notes\n" * 20000 + read("cert.pem") + armoured]:
        run(*VERIFY, "message", write("sig", form))
        bad("altered|bad signature", *VERIFY, "changed", "sig")
    for wrong in sig[:-1], sig + b"\0":
        write("sig", base64.b64encode(wrong))
        bad("truncated|follow|bad signature", *VERIFY, "message", "sig")
    for form in armoured.replace(b"\n", b"\n> "), armoured.replace(b"\n", b"\\n"):
        named("is text, but not", *VERIFY, "message", write("sig", form))


def test_raw_signatures_of_other_kinds():
    sig = run(*SIGN, "message", fast=True)
    named("followed by its message: take the first 17088", *VERIFY, "message",
          write("sig", sig + read("message")))
    bad("bad signature", *VERIFY, write("one", b"a"), write("sig", sig + b"\n"))
    for start in b'{"', codecs.BOM_UTF16_LE:
        bad("it has 51266 bytes", *VERIFY, "message", write("sig", start + sig * 3))
    run("keygen", "slh-dsa-sha2-192f", "-o", "larger.pem", fast=True)
    named("another key: its size is that of slh-dsa-sha2-128f", "verify", "-k", "larger.pem",
          "message", write("sig", sig), status=1)


def test_swapped_arguments():
    raw, cms = (run(*SIGN, *mode, "message", fast=True) for mode in ([], ["--cms"]))
    os.truncate(write("large", b""), 1 << 32)
    for sig in raw, cms, pem(b"CMS", cms), base64.b64encode(raw):
        for file in "message", "cert.pem", "large", write("a.gz", gzip.compress(b"")):
            named("swapped", *VERIFY, write("sig", sig), file)
    named("swapped", *VERIFY, "-", "message", input=raw)


def test_smime(foreign):
    """OpenSSL 3.0 cannot sign with SLH-DSA, but it wraps our CMS as it does its own."""
    content = b"one\r\ntwo\r\n"
    info = signer(content, usual_attributes(content))
    attached = signed_data(info, content=der(0xA0, der(4, content)))
    opaque = tool("openssl", "cms", "-cmsout", "-inform", "DER", input=attached)
    theirs = tool("openssl", "cms", "-sign", *foreign, "-subject", "a", input=content)
    start, end = theirs.index(b"\n\nMII") + 2, theirs.rindex(b"\n------")
    multipart = theirs[:start] + base64.encodebytes(signed_data(info)) + theirs[end:]
    assert b"pkcs7-mime" in opaque and b"multipart/signed" in multipart

    for form in opaque, opaque.replace(b"\n", b"\r\n"), opaque.decode().encode("utf-16"):
        run(*VERIFY, write("sig", form))
    for form in opaque, multipart:
        run(*VERIFY, write("file", content), write("sig", form))
        bad("altered since", *VERIFY, "message", "sig")
    named("S/MIME with a detached signature", *VERIFY, "sig")
    bad("another key", *VERIFY, "file", write("sig", theirs))
    bad("altered since", *VERIFY, write("sig", tool("openssl", "cms", "-cmsout", "-inform", "DER",
                                                   input=attached.replace(b"two\r", b"owt\r"))))
    named("S/MIME, but over 1 MiB", *VERIFY, write("sig", opaque.ljust((1 << 20) + 1, b"\n")))
    named("S/MIME, but libcrypto", *VERIFY, write("sig", b"Content-Type: text/plain\n\n" + opaque))


@pytest.mark.parametrize("options", [[], ["-text"]], ids=["plain", "header"])
@pytest.mark.parametrize("data", [b"one\ntwo\n", b"a\r\n\n \nb\r\r\nc\rd\r", b"a\nb\0c\nd\n\0e\n",
                                  b"a" * 1022 + b"\r\n" + b"b" * 300000 + b"\n"],
                         ids=["lines", "mixed", "binary", "long"])
def test_signed_as_text(foreign, data, options):
    """OpenSSL itself says which bytes it signs without -binary."""
    theirs = tool("openssl", "cms", "-sign", *foreign, *options, "-nodetach", "-outform", "DER",
                  "-in", write("file", data))
    content = tool("openssl", "cms", "-verify", "-noverify", "-binary", "-inform", "DER",
                   input=theirs)
    assert content != data
    for attributes in usual_attributes(content), []:
        write("sig", signed_data(signer(content, attributes)))
        named("CRLF line ends.*-binary", *VERIFY, "file", "sig")
        named("not a pipe", *VERIFY, "-", "sig", input=data, status=1)
        bad("altered since", *VERIFY, write("changed", flip(data, 0)), "sig")
        run(*VERIFY, write("signed", content), "sig")


def test_an_issuer_is_not_shown_as_the_signer():
    run(*SIGN, "--cms", "-c", write("leaf", issued()), "message", "-o", "sig", fast=True)
    bad(r"another key \(its certificate has issuer CN=Authority, serial 42\)", "verify", "-k",
        "other.pem", "message", "sig")
