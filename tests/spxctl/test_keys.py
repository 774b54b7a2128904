# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""keygen, pubkey and cert, and key files as people save them."""

import codecs
import hashlib
import os
import re

import pytest
from support import (
    PURE,
    SET,
    algorithm,
    at_terminal,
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


def mode(name):
    return os.stat(name).st_mode & 0o777


def test_keygen_writes_rfc_9909():
    run("keygen", "SLH-DSA-SHA2-128f", "-o", "new.pem", umask=0)
    key = unpem(read("new.pem"))
    assert mode("new.pem") == 0o600 and read("new.pem") == pem(b"PRIVATE KEY", key)
    assert key == der(0x30, der(2, b"\0"), algorithm(PURE), der(4, key[-64:]))
    assert key != unpem(read("key.pem"))
    public = der(0x30, algorithm(PURE), der(3, b"\0", key[-32:]))
    assert run("pubkey", "-k", "new.pem") == pem(b"PUBLIC KEY", public)
    assert run("pubkey", "-k", "-", "--der", input=key) == public
    assert len(run("keygen", SET, "--der", "-o", "-")) == len(key)


def test_algorithm_must_be_the_keys_own():
    assert run("pubkey", "-k", "key.pem", "--algorithm", SET) == run("pubkey", "-k", "key.pem")
    refused("not for sphincs31", "pubkey", "-k", "key.pem",
            "--algorithm", "sphincs31-sha2-128f-simple")
    refused("unknown algorithm", "pubkey", "-k", "key.pem", "--algorithm", "rsa")


def test_keygen_never_overwrites_unasked():
    before = read("key.pem")
    os.symlink("nowhere", "dangling")
    for name in "key.pem", "message", "dangling":
        refused("exists: .* --force", "keygen", SET, "-o", name)
    assert read("key.pem") == before and not os.path.exists("nowhere")
    os.chmod("key.pem", 0o666)
    run("keygen", SET, "-o", "key.pem", "--force")
    assert read("key.pem") != before and mode("key.pem") == 0o600


def test_no_form_of_private_key_is_overwritten():
    text = run("keygen", "sphincs31-sha2-128f-simple", "-o", "-")
    pair = run("cert", "-k", "key.pem", "--der") + unpem(read("key.pem"))
    for data in codecs.BOM_UTF8 + text, b"\n  " + text, text.replace(b" ", b"\t"), pair:
        refused("holds a private key", "pubkey", "-k", "key.pem", "-o", write("other", data))
        assert read("other") == data


@pytest.mark.parametrize(("name", "public_size"),
                         [("sphincs3-haraka-128f-robust", 32), ("sphincs256-simpira", 1056)])
def test_a_legacy_scheme_has_text_keys_and_raw_signatures(name, public_size):
    run("keygen", name, "-o", "old.key")
    kind, named, digits = run("pubkey", "-k", "old.key").split()
    assert (kind, named.decode(), len(digits)) == (b"public", name, 2 * public_size)
    write("old.pub", codecs.BOM_UTF8 + b"public %s %s\r\n" % (named, digits.upper()))
    run("sign", "-k", "old.key", write("text", b"a"), "-o", "old.sig")
    run("verify", "-k", "old.pub", "text", "old.sig")
    bad("bad signature", "verify", "-k", "old.pub", write("other", b"b"), "old.sig")
    refused("has no identifier", "cert", "-k", "old.key")
    refused("takes no context", "sign", "-k", "old.key", "--context", "a", "text", "-o", "-")
    refused("wrong length", "pubkey", "-k", write("cut", read("old.key")[:-3]))
    refused("holds a private key", "pubkey", "-k", "key.pem", "-o", "old.key")


def test_a_pipe_is_read_once_under_any_name():
    for key, data in ("/dev/stdin", "-"), ("-", "/dev/fd/0"), ("/dev/stdin", "/dev/stdin"):
        refused("only one argument", "sign", "-k", key, data, input=read("key.pem"))


def test_keygen_spares_a_file_that_appears_meanwhile():
    def intrude(child):
        write("new.pem", b"theirs")

    status, screen = at_terminal(["keygen", SET, "--encrypt", "-o", "new.pem"],
                                 [(b"Passphrase", b"a\n"), (b"Verifying", intrude), (b"", b"a\n")])
    assert status == 2 and b"File exists" in screen and read("new.pem") == b"theirs", screen


def test_keygen_into_a_redirection():
    with open("new.pem", "wb") as out:
        os.chmod("new.pem", 0o644)
        run("keygen", SET, "-o", "-", stdout=out)
    assert mode("new.pem") == 0o600


def test_no_output_replaces_a_key():
    write("other.der", unpem(read("other.pem")))
    before = read("key.pem")
    refused("is also an input", "pubkey", "-k", "key.pem", "-o", "./key.pem", "--force")
    refused("is also an input", "sign", "-k", "key.pem", "message", "-o", "message")
    for name in "other.pem", "other.der":
        refused("holds a private key", "cert", "-k", "key.pem", "-o", name)
    assert read("key.pem") == before
    run("pubkey", "-k", "key.pem", "-o", "other.pem", "-f")
    assert read("other.pem") == read("pub.pem")


def test_saved_forms_give_the_same_key():
    clean = read("key.pem")
    key, crlf = unpem(clean), clean.replace(b"\n", b"\r\n")
    wide = "Schlüssel \U0001f511\r\n" + crlf.decode()
    text = f"private {SET} {key[-64:].hex()}\r\n"
    for form in [
        key, b"der\n" + key, crlf, clean.replace(b"\n", b"\r"), codecs.BOM_UTF8 + clean,
        clean.rstrip(), pem(b"PRIVATE KEY", key, 76), pem(b"PRIVATE KEY", key, 7),
        clean.replace(b"\n", b"\n\n"), b"  " + clean.replace(b"\n", b"\n\t  "),
        b"private notes\n" + clean + b"more\n", clean + read("cert.pem"), read("cert.pem") + clean,
        codecs.BOM_UTF16_LE + wide.encode("utf-16-le"), wide.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + wide.encode("utf-16-be"), wide.encode("utf-16-be"),
        text.encode(), text.encode("utf-16"), read("cert.pem").decode().encode("utf-16"),
    ]:
        assert run("pubkey", "-k", "-", input=form) == read("pub.pem"), form


def test_bad_files_name_their_cause():
    clean = read("key.pem")
    key = unpem(clean)
    foreign = tool("openssl", "genpkey", "-algorithm", "ed25519")
    for says, form in [
        ("is empty", b""), ("not an SLH-DSA key", b"hello\n"), ("not an SLH-DSA key", foreign),
        ("not an SLH-DSA key", b"\xff\xfe"), ("truncated", key[:-1]), ("truncated", clean[:-30]),
        ("different keys", clean + read("other.pem")), ("damaged", flip(key, -1)),
        ("not for the key", clean + read("other-cert.pem")), ("too large", bytes(5 << 20)),
        ("signature", flip(unpem(read("cert.pem")), -1)), ("holds none", f"new {SET}".encode()),
    ]:
        refused(says, "pubkey", "-k", write("bad", form))
    for command in ["cert"], ["sign", "message"], ["sign-module", "message"]:
        refused("is a public key", *command, "-k", "cert.pem")


def test_encrypted_keys():
    write("pass", codecs.BOM_UTF8 + b"two words\r\nnot this\n")
    run("keygen", SET, "--passphrase-file", "pass", "-o", "new.pem", fast=True)
    assert mode("new.pem") == 0o600
    scheme, sealed = children(unpem(read("new.pem")))
    derive, cipher = children(children(scheme)[1])
    salt, iv = children(children(derive)[1])[0][2:], children(cipher)[1][2:]
    secret = hashlib.pbkdf2_hmac("sha256", b"two words", salt, 600000)
    key = tool("openssl", "enc", "-d", "-aes-256-cbc", "-K", secret.hex(), "-iv", iv.hex(),
               input=sealed[2:])
    assert run("pubkey", "--der", "-k", "new.pem", "--passphrase-file", "-", input=b"two words",
               fast=True)[-32:] == key[-32:]
    refused("is encrypted: pass --passphrase-file", "pubkey", "-k", "new.pem")
    refused("is to be encrypted", "keygen", SET, "--encrypt", "-o", "no.pem")
    refused("is empty", "keygen", SET, "--passphrase-file", "/dev/null", "-o", "no.pem")
    assert not os.path.exists("no.pem")


def seal(key, passphrase):
    """PBES2 with one iteration, made without spxctl."""
    salt, iv, pkcs5 = b"s" * 8, b"i" * 16, bytes.fromhex("2a864886f70d0105")
    secret = hashlib.pbkdf2_hmac("sha1", passphrase, salt, 1, 16)
    sealed = tool("openssl", "enc", "-aes-128-cbc", "-K", secret.hex(), "-iv", iv.hex(), input=key)
    derive = der(0x30, der(6, pkcs5, b"\x0c"), der(0x30, der(4, salt), der(2, b"\1")))
    cipher = der(0x30, der(6, bytes.fromhex("608648016503040102")), der(4, iv))
    return der(0x30, der(0x30, der(6, pkcs5, b"\x0d"), der(0x30, derive, cipher)), der(4, sealed))


def test_encrypted_forms():
    key = unpem(read("key.pem"))
    sealed = seal(key, b"test")
    text = pem(b"ENCRYPTED PRIVATE KEY", sealed)
    version_2 = der(0x30, der(2, b"\1"), *children(key)[1:], der(0x81, b"\0", key[-32:]))
    opened = ["pubkey", "-k", "sealed", "--passphrase-file", write("pass", b"test\n")]
    for form in [sealed, seal(version_2, b"test"), text.decode().encode("utf-16"),
                 read("cert.pem") + text + read("pub.pem")]:
        write("sealed", form)
        assert run(*opened) == read("pub.pem")
    for says, form in [("passphrase is wrong", seal(key, b"other")),
                       ("passphrase is wrong", seal(b"good padding", b"test")),
                       ("several encrypted", text + text),
                       ("cannot undo", sealed.replace(b"\x01\x05\x0d", b"\x01\x05\x7f", 1)),
                       ("not for the key", text + read("other-cert.pem"))]:
        write("sealed", form)
        refused(says, *opened)

    write("sealed", text)
    status, screen = at_terminal(["pubkey", "-k", "sealed", "-o", "out"],
                                 [(b"Passphrase: ", b"test\n")])
    assert status == 0 and b"test" not in screen and read("out") == read("pub.pem"), screen


def test_passphrase_file_as_openssl_reads_it():
    """It keeps a byte-order mark and a carriage return as parts of the passphrase."""
    foreign = tool("openssl", "genpkey", "-algorithm", "ed25519")
    for line in b"test\r", codecs.BOM_UTF8 + b"test":
        opened = ["pubkey", "-k", "sealed", "--passphrase-file", write("pass", line + b"\nmore\n")]
        write("sealed", tool("openssl", "pkcs8", "-topk8", "-passout", "file:pass", input=foreign))
        refused("not an SLH-DSA key", *opened)
        for passphrase in line, b"test":
            write("sealed", seal(unpem(read("key.pem")), passphrase))
            assert run(*opened) == read("pub.pem")
        write("sealed", seal(unpem(read("key.pem")), b"other"))
        refused("passphrase is wrong", *opened)


def test_certificate_follows_from_the_public_key():
    digest = hashlib.sha256(unpem(read("pub.pem"))[-32:]).digest()
    serial = bytes([0x40 | digest[0] & 0x3F]) + digest[1:16]
    shown = tool("openssl", "x509", "-in", "cert.pem", "-noout", "-serial", "-issuer", "-subject",
                 "-dates", "-nameopt", "RFC2253", "-ext",
                 "subjectKeyIdentifier,keyUsage,basicConstraints").decode()
    for part in [f"serial={serial.hex().upper()}\n", f"issuer=CN={SET} key {digest[:8].hex()}\n",
                 f"subject=CN={SET} key {digest[:8].hex()}\n", digest[:20].hex(":").upper(),
                 "1970 GMT", "9999 GMT", "CA:TRUE", "Digital Signature, Certificate Sign"]:
        assert part in shown, shown

    tbs, _, signature = children(unpem(read("cert.pem")))
    run("verify", "-k", "pub.pem", write("tbs", tbs), write("sig", signature[5:]))
    again = [run("cert", "-k", "key.pem", "--deterministic", "--der", fast=True) for _ in range(2)]
    assert again[0] == again[1] and children(again[0])[0] == tbs


def test_certificate_of_a_prehash_key():
    tbs, _, signature = children(run("cert", "-k", "hash.der", "--der"))
    run("verify", "-k", "hash.der", "--prehash", "sha256", write("tbs", tbs),
        write("sig", signature[5:]))


def test_version_3_1_keys_are_text():
    name = "sphincs31-sha2-128f-simple"
    run("keygen", name, "-o", "old.key")
    assert re.fullmatch(f"private {name} [0-9a-f]{{128}}\n", read("old.key").decode())
    run("pubkey", "-k", "old.key", "-o", "old.pub")
    assert read("old.pub") == f"public {name} ".encode() + read("old.key")[-65:]
    run("sign", "-k", "old.key", "message", "-o", "sig", fast=True)
    run("verify", "-k", "old.pub", "message", "sig")
    write("new.pub", read("old.pub").replace(name.encode(), SET.encode()))
    bad("bad signature", "verify", "-k", "new.pub", "message", "sig")

    refused("holds a private key", "pubkey", "-k", "key.pem", "-o", "old.key")
    for line in "cert", "pubkey --der", "sign --cms message", "sign-module message":
        refused("no identifier", *line.split(), "-k", "old.key")
    for option in "--der", "--encrypt":
        refused("no identifier", "keygen", name, option, "-o", "new")
    for line in "sign --context a message", "verify --prehash sha256 message sig":
        refused("no context and no --prehash", *line.split(), "-k", "old.key")
