# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""req and cert, as OpenSSL 3.5 reads what they write; and show, list and info."""

import hashlib
import json
import re

import pytest
from pki import issue, make_list, sign, theirs
from support import PREHASH, PURE, bad, flip, read, refused, run, unpem, write

ISSUE = ["cert", "-k", "middle.key", "-c", "middle.chain", "--request"]
HOSTILE = 'a"\\\x1b[2J\x9b\u202e \xe9\U0001f511'


def show(*args):
    return json.loads(run("show", "--json", *args))


def extensions(cert):
    text = theirs("x509 -noout -ext basicConstraints,keyUsage,extendedKeyUsage", input=cert)
    return [line.strip() for line in text.decode().splitlines() if line.startswith(" ")]


@pytest.mark.parametrize("subject", ["/CN=a", "/C=DE/O=A b/OU=x\\/y/CN=\xe9=1", "/O=a+CN=b\\+c/",
                                     "/2.5.4.3=a/emailAddress=a@example.org"])
def test_subjects_are_those_of_openssl(subject):
    request = run("req", "-k", "device.key", "--subject", subject)
    expected = theirs("req -new -utf8 -key device.key -subj", subject)
    read_back = "req -verify -noout -subject -pubkey -nameopt dump_all,dump_der,oneline"
    assert theirs(read_back, input=request) == theirs(read_back, input=expected)


def test_profiles():
    ca, leaf = ["CA:TRUE"], ["CA:FALSE", "Digital Signature"]
    assert extensions(read("root.crt")) == [*ca, "Digital Signature, Certificate Sign, CRL Sign"]
    assert extensions(read("middle.crt")) == [*ca, "Certificate Sign, CRL Sign"]
    assert extensions(read("device.crt")) == leaf
    assert extensions(read("release.crt")) == [*leaf, "Code Signing"]
    assert extensions(run("cert", "-k", "root.key", "--leaf")) == leaf
    theirs("verify -x509_strict -check_ss_sig -trusted root.crt -untrusted middle.crt",
           "root.crt", "middle.crt", "device.crt", "release.crt")
    theirs("x509 -in release.crt -checkend 863000")
    assert show("device.crt")[0]["not_after"] == "9999-12-31T23:59:59Z"


def test_own_name_keeps_the_own_serial():
    plain, leaf, named = (show(write("crt", run("cert", "-k", "root.key", *more)))[0]
                          for more in ([], ["--leaf", "--days", "1"], ["--subject", "/CN=root"]))
    assert (plain["subject"], plain["serial"]) == (leaf["subject"], leaf["serial"])
    assert len({plain["serial"], named["serial"], show("root.crt")[0]["serial"]}) == 3


@pytest.mark.parametrize("key", ["SLH-DSA-SHAKE-128f", "rsa:2048"])
def test_extensions_of_a_request_are_not_copied(key):
    request = theirs(f"req -new -newkey {key} -noenc -keyout k -subj /CN=greedy -outform DER "
                     "-addext basicConstraints=CA:TRUE -addext extendedKeyUsage=codeSigning")
    cert = write("crt", run(*ISSUE, "-", "--subject", "/CN=modest", input=request))
    assert extensions(read(cert)) == ["CA:FALSE", "Digital Signature"]
    assert theirs("x509 -noout -subject -pubkey -in crt") == (
        b"subject=CN=modest\n" + theirs("pkey -pubout -in k"))
    theirs("verify -trusted root.crt -untrusted middle.crt crt")
    bad("request's signature is bad", *ISSUE, write("forged", flip(request, -1)))


def test_mistakes():
    write("hash.der", unpem(read("root.key")).replace(PURE, PREHASH, 1))
    for says, line in [
        ("not a CA", "cert -k device.key -c device.crt --request device.csr"),
        ("is not for the key", "cert -k root.key -c middle.crt --request device.csr"),
        ("give both", "cert -k root.key --request device.csr"),
        ("is issued", "cert -k root.key --intermediate"),
        ("leave out --leaf", f"{' '.join(ISSUE)} device.csr --intermediate --code-signing"),
        ("no certificate request", f"{' '.join(ISSUE)} device.crt"),
        ("device.csr", f"{' '.join(ISSUE)} device.csr -o device.csr"),
        ("--days takes", "cert -k root.key --days 0"),
        ("--days takes", "cert -k root.key --days -1"),
        ("--days takes", "cert -k root.key --days 1y"),
        ("--subject DN is missing", "req -k root.key"),
        ("not of the form", "req -k root.key --subject CN=a"),
        ("not of the form", "req -k root.key --subject /"),
        ("is empty", "req -k root.key --subject /CN="),
        ("cannot have XX=a", "req -k root.key --subject /XX=a"),
        ("cannot have C=", "req -k root.key --subject /C=Germany"),
        ("need a pure one", "req -k hash.der --subject /CN=a"),
        ("cannot sign", "req -k root.crt --subject /CN=a"),
    ]:
        refused(says, *line.split())


def test_show_knows_each_kind():
    raw = unpem(read("release.key"))[-64:]
    key = {"algorithm": "slh-dsa-sha2-128f", "fingerprint": hashlib.sha256(raw[32:]).hexdigest()}
    assert show("release.key") == [{"type": "private key", **key}]
    assert show(write("pub", run("pubkey", "--der", "-k", "release.key"))) == [
        {"type": "public key", **key}]
    assert show("release.csr") == [
        {"type": "certificate request", **key, "subject": "CN=release,O=Fleet"}]
    cert, issuer = show("release.chain")
    assert cert.items() >= {**key, "issuer": issuer["subject"], "role": "code signing"}.items()
    assert theirs("x509 -noout -serial -in release.crt")[7:-1].decode().lower() == cert["serial"]
    signature, *embedded = show(sign("release"))
    assert embedded == [cert, issuer] and signature["signers"] == [
        {"algorithm": key["algorithm"], "digest": "sha512", "issuer": cert["issuer"],
         "serial": cert["serial"]}]
    assert show(make_list("middle", "device"))[0]["revoked"] == 1
    assert key["algorithm"] in show(write("raw", bytes(17088)))[0]["algorithms"]
    refused("not an SLH-DSA key", "show", "message")
    refused("is empty", "show", write("empty", b""))
    refused("damaged|truncated", "show", write("cut", read("sig")[:-1]))


def test_show_prints_no_secret():
    write("pass", b"word")
    write("both", read("root.key") + read("root.crt"))
    theirs("pkey -in root.key -aes256 -passout file:pass -out sealed")
    assert show("sealed") == [{"type": "encrypted private key"}]
    secret = unpem(read("root.key"))[-64:-32].hex()
    for args in ["root.key"], ["both"], ["sealed", "--passphrase-file", "pass"]:
        said = run("show", *args).decode() + json.dumps(show(*args))
        assert "type: private key" in said
        assert not any(secret[i:i + 8] in said for i in range(57))


def test_text_from_a_certificate_stays_text():
    subject = "/CN=" + HOSTILE.replace("\\", "\\\\")
    run("req", "-k", "release.key", "--subject", subject, "-o", "release.csr")
    issue("release", "middle", "--code-signing", "--subject", subject)
    check = ["verify", "--ca", "root.crt", "message", sign("release")]
    for said in run("show", "release.crt"), run("show", "sig"), run(*check):
        assert "\xe9\U0001f511".encode() in said
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", said.decode())
    bad("expired", *check, "--at", "2100-01-01")
    said = run(*check, "--json")
    assert said.isascii() and json.loads(said)["signer"] == show("release.crt")[0]["subject"]
    assert json.loads(said)["signer"].endswith("[2J\x9b\u202e \xe9\U0001f511")


def test_list_and_info():
    rows = json.loads(run("list", "--json"))
    assert len(rows) == 89 == len(run("list").splitlines()) - 1
    assert rows[0] == {"name": "slh-dsa-sha2-128s", "public_key": 32, "private_key": 64,
                       "signature": 7856, "scheme": "FIPS 205"}
    info = json.loads(run("info", "--json"))
    assert f"sha256: {info['backends']['sha256']}\n".encode() in run("info")
