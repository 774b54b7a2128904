# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 30 s
"""--ca and --crl: a table of chains, on which our verdicts must be those of OpenSSL 3.5."""

import json
import os
import subprocess
import time

import pytest
from pki import issue, issue_by_openssl, link, make_list, make_root, sign, theirs
from support import bad, flip, pem, read, refused, run, unpem, write

DAY = 86400
CODE = ["keyUsage=critical,digitalSignature", "extendedKeyUsage=codeSigning"]
CA = ["basicConstraints=critical,CA:TRUE", "keyUsage=critical,keyCertSign,cRLSign"]
CASES = []


def case(says):
    """Registers a function that returns the signer and options. `says` is None for a good chain."""
    def register(prepare):
        CASES.append(pytest.param(prepare, says, id=prepare.__name__))

    return register


def in_days(days):
    return ["--at", str(int(time.time()) + days * DAY)]


def lists(root=(), middle=()):
    return ["--crl", make_list("root", *root), "--crl", make_list("middle", *middle)]


def leaf_with(*extensions):
    issue_by_openssl("leaf", "middle", *extensions)
    return ["leaf"]


def under(*extensions, key=None):
    if key:
        theirs(f"genpkey -algorithm {key} -out other.key")
    issue_by_openssl("other", "root", *extensions)
    issue_by_openssl("leaf", "other", *CODE)
    return ["leaf"]


def forged(name, label):
    write(name, pem(label, flip(unpem(read(name)), -1)))


for title, says, prepare in [
    ("good", None, lambda: ["release"]),
    ("good with lists", None, lambda: ["release", *lists(middle=["device"])]),
    ("good tomorrow", None, lambda: ["release", *in_days(1), *lists()]),
    ("issued by OpenSSL", None, lambda: leaf_with(*CODE)),
    ("RSA issuer", None, lambda: under(*CA, key="RSA")),
    ("ECDSA issuer", None, lambda: under(*CA, key="EC -pkeyopt ec_paramgen_curve:P-256")),
    ("expired", r"signer's.*CN=release.*has expired", lambda: ["release", *in_days(11)]),
    ("expired issuer", r"issuer's.*CN=middle.*has expired", lambda: ["release", *in_days(101)]),
    ("future", "not yet valid.*Pi at boot.*--no-time", lambda: ["release", *in_days(-1)]),
    ("no time", None, lambda: ["release", "--no-time"]),
    ("revoked", r"signer's.*is revoked", lambda: ["release", *lists(middle=["release"])]),
    ("revoked issuer", r"issuer's.*is revoked", lambda: ["release", *lists(root=["middle"])]),
    ("revoked, no time", "is revoked", lambda: ["release", "--no-time", *lists(["middle"])]),
    ("stale list", "list is stale", lambda: ["release", *in_days(6), *lists()]),
    ("no list of the root", "no revocation list", lambda: ["release", *lists()[2:]]),
    ("no list of the issuer", "no revocation list", lambda: ["release", *lists()[:2]]),
    ("device", "lacks the key usage codeSigning", lambda: ["device"]),
    ("intermediate as signer", "codeSigning", lambda: ["middle"]),
    ("issuer is no CA", "is not a CA", lambda: under("basicConstraints=CA:FALSE")),
    ("issuer cannot issue", "is not a CA", lambda: under(CA[0], "keyUsage=cRLSign")),
    ("no key usage", "digitalSignature", lambda: leaf_with(CODE[1])),
    ("usage not critical", "digitalSig", lambda: leaf_with("keyUsage=digitalSignature", CODE[1])),
    ("other usage", "digitalSig", lambda: leaf_with("keyUsage=critical,nonRepudiation", CODE[1])),
    ("CA's usage", "a CA's key usage", lambda: leaf_with(CODE[0] + ",cRLSign", CODE[1])),
    ("server", "for servers", lambda: leaf_with(CODE[0], CODE[1] + ",serverAuth")),
    ("any use", "any use", lambda: leaf_with(CODE[0], CODE[1] + ",anyExtendedKeyUsage")),
    ("also mail", None, lambda: leaf_with(CODE[0], CODE[1] + ",emailProtection")),
    ("unknown extension", "critical ext", lambda: leaf_with(*CODE, "1.2.3=critical,DER:0500")),
]:
    CASES.append(pytest.param(prepare, says, id=title))


@case("leads to an unknown root")
def unknown_root():
    issue("leaf", "stranger", "--code-signing")
    return ["leaf"]


@case("is an unknown root")
def embedded_root_is_no_anchor():
    write("stranger.chain", read("stranger.crt"))
    issue("leaf", "stranger", "--code-signing")
    return ["leaf"]


@case("unknown root|forged")
def root_of_the_same_name():
    run("cert", "-k", "stranger.key", "--subject", "/CN=root", "-o", "stranger.crt")
    issue("leaf", "stranger", "--code-signing")
    return ["leaf"]


@case("damaged or forged")
def forged_certificate():
    forged("release.crt", b"CERTIFICATE")
    link("release", "middle")
    return ["release"]


@case("list is forged")
def forged_list():
    options = lists()
    forged("middle.crl", b"X509 CRL")
    return ["release", *options]


@case("path length")
def too_long():
    issue_by_openssl("top", "root", CA[0] + ",pathlen:0", CA[1])
    issue("lower", "top", "--intermediate")
    issue("leaf", "lower", "--code-signing")
    return ["leaf"]


@case(None)
def rsa_root():
    theirs("req -x509 -newkey rsa:2048 -noenc -subj /CN=rsa -keyout root.key -out root.crt")
    issue_by_openssl("leaf", "root", *CODE)
    return ["leaf"]


@pytest.mark.parametrize("prepare, says", CASES)
def test_verdict_is_that_of_openssl(prepare, says):
    name, *options = prepare()
    check = ["verify", "--ca", "root.crt", *options, "message", sign(name)]
    if says:
        bad(says, *check)
    else:
        assert run(*check).startswith(f"message: good signature from CN={name}".encode())

    words = {"--at": "-attime", "--no-time": "-no_check_time", "--crl": "-CRLfile"}
    options = ["-crl_check_all"] * ("--crl" in options) + [words.get(w, w) for w in options]
    try:
        theirs(f"verify -purpose codesign -trusted root.crt -untrusted {name}.chain", *options,
               f"{name}.crt")
    except subprocess.CalledProcessError as error:
        assert says and error.returncode == 2, error.stderr
    else:
        assert not says


def test_no_time_takes_old_lists_and_the_newest_decides():
    old = "-crl_lastupdate 20200101000000Z -crl_nextupdate 20200102000000Z"
    options = lists()
    theirs(f"ca -config ca.cnf -keyfile middle.key -cert middle.crt -gencrl {old} -out old.crl")
    check = ["verify", "--ca", "root.crt", "--crl", "old.crl", "message", sign("release")]
    bad("stale", *check, *options[:2])
    run(*check, *options[:2], "--no-time")
    bad("is revoked", *check, *lists(middle=["release"]), "--no-time")


def test_chain_from_folders_in_any_form():
    sign("release", embed=False)
    bad("signer is unknown .*neither embedded", "verify", "--ca", "root.crt", "message", "sig")
    bad("unknown root", "verify", "--ca", "release.chain", "message", "sig")
    os.makedirs("ca/sub")
    write("ca/root.der", unpem(read("root.crt")))
    write("ca/chain.pem", read("release.chain").decode().replace("\n", "\r\n").encode("utf-16"))
    write("ca/README", b"Our roots.\n")
    write("ca/root.crl", unpem(read(make_list("root"))))
    write("ca/middle.crl", read(make_list("middle")))
    check = ["verify", "--ca", "stranger.crt", "--ca", "ca", "--crl", "ca", "message", "sig"]
    run(*check)
    for damaged in read("middle.crl")[:-100], unpem(read("middle.crl"))[:-1], b"":
        write("ca/newer.crl", damaged)
        refused("newer.crl is " + ("truncated or damaged" if damaged else "empty"), *check)


def test_a_good_chain_does_not_excuse_the_signature():
    check = ["verify", "--ca", "root.crt"]
    bad("altered since", *check, write("other", b"release 2\n"), sign("release"))
    bad("not the bytes", *check, "-", "sig", input=b"release 2\n")
    bad("damaged or forged", *check, "message", write("bad", flip(read("sig"), -1)))


def test_openssl_takes_an_embedded_chain_and_the_reverse():
    verify = "cms -verify -binary -purpose any -CAfile root.crt -inform DER -content message -in"
    assert theirs(verify, sign("release")) == read("message")
    assert len(read(sign("release", embed=False))) < 18000
    for more in "", "-keyid":
        theirs("cms -sign -binary -md sha512 -signer release.crt -inkey release.key "
               f"-certfile middle.crt -in message -nodetach -out mime {more}")
        run("verify", "--ca", "root.crt", "mime")


def test_keys_beside_roots():
    run("sign", "-k", "device.key", "message", "-o", "raw")
    run("keygen", "slh-dsa-sha2-192f", "-o", "large.key")
    keys = ["-k", "large.key", "-k", "root.crt", "-k", "device.crt"]
    for sig in "raw", sign("device"):
        said = run("verify", *keys, "--ca", "root.crt", "-", sig, input=read("message"))
        assert said == b"standard input: good signature from CN=device,O=Fleet\n"
        bad("signature|another key", "verify", *keys[:4], "message", sig)
    refused("names no signer for --ca", "verify", "--ca", "root.crt", "message", "raw")
    # A key is trusted whatever its dates, and its line is the released one.
    sign("release")
    run("verify", "-k", "release.crt", "--ca", "root.crt", *in_days(999), "message", "sig")
    assert run("verify", "-k", "release.crt", "message", "sig") == b"message: good signature\n"


def test_json_and_quiet():
    check = ["verify", "--ca", "root.crt", "message", sign("release")]
    assert run(*check, "--quiet") == b""
    fingerprint = json.loads(run("show", "--json", "release.crt"))[0]["fingerprint"]
    assert json.loads(run(*check, "--json")) == {
        "file": "message", "valid": True, "status": 0, "signer": "CN=release,O=Fleet",
        "fingerprint": fingerprint}
    late = json.loads(run(*check, "--json", *in_days(11), status=1, says="expired"))
    assert not late["valid"] and late["status"] == 1 and "has expired" in late["error"]


def test_times():
    make_root("root", "--days", "2")
    issue("leaf", "root", "--code-signing")
    check = ["verify", "--ca", "root.crt", "message", sign("leaf"), "--at"]
    tomorrow = time.gmtime(time.time() + DAY)
    for form in "%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%d %H:%M:%S", "@%s":
        run(*check, time.strftime(form, tomorrow))
    for text in "2027-02-30", "tomorrow", "@", "-5":
        refused("is no time", *check, text)


def test_mistakes():
    sign("release")
    for says, line in [("--crl needs --ca", f"-k root.crt --crl {make_list('root')}"),
                       ("--at needs --ca", "-k root.crt --at 0"),
                       ("not both", "--ca root.crt --at 0 --no-time"),
                       ("-k KEY is missing", ""),
                       ("root.key holds no certificate", "--ca root.key"),
                       ("root.crt holds no revocation list", "--ca root.crt --crl root.crt"),
                       ("cannot read missing", "--ca missing")]:
        refused(says, "verify", *line.split(), "message", "sig")
    refused("give -c CHAIN", "sign", "--cms", "--embed-chain", "-k", "root.key", "message")
    refused("truncated or damaged", "sign", "--cms", "--embed-chain", "-k", "release.key",
            "-c", write("cut", read("release.chain")[:-99]), "message")
