# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: ci, 40 s
"""One build of the provider in OpenSSL 3.0, 3.5 and 4.0, against OpenSSL 3.5's own code."""

import os
import re
import subprocess

import pytest
from common import FULL, TOP, build_spxctl, need, openssl, output
from support import PREHASH, PURE, flip, read, tool, unpem, write

VERSIONS = ["3.0", "3.5", "4.0"]
SETS = [f"SLH-DSA-{family}-{bits}{speed}" for family in ("SHA2", "SHAKE")
        for bits in (128, 192, 256) for speed in "sf"]
SET = SETS[1]
LOAD = ["-provider", "sphincsplus", "-provider", "default", "-propquery", "?provider=sphincsplus"]
CA = b"""[ca]
default_ca = c
[c]
database = index
new_certs_dir = .
certificate = ca.pem
private_key = ca.key
default_md = default
default_days = 9
default_crl_days = 9
rand_serial = yes
policy = p
[p]
commonName = supplied
"""

pytestmark = pytest.mark.usefixtures("in_empty_folder")
os.environ["OPENSSL_MODULES"] = str(build_spxctl(targets=("lib",)).parent)


def command(version, load):
    def run(line, fails="", **options):
        name, *words = line.split()
        done = subprocess.run([openssl(version) / "bin/openssl", name, *load, *words], check=False,
                              capture_output=True, stdin=subprocess.DEVNULL, **options)
        assert done.returncode in ((1, 2, 4) if fails else (0,)), (line, done.stderr)
        assert re.search(fails.encode(), done.stdout + done.stderr), (line, done.stderr)
        return done.stdout

    return run


theirs = command("3.5", [])


@pytest.fixture(params=VERSIONS)
def ours(request):
    return command(request.param, LOAD)


@pytest.mark.parametrize("name", SETS)
def test_each_set_gives_openssl_s_bytes(name):
    ours = command(VERSIONS[SETS.index(name) % 3], LOAD)
    make = f"genpkey -algorithm {name} -pkeyopt hexseed:{'a5' * (int(name[-4:-1]) * 3 // 8)}"
    assert read(write("key", ours(make))) == theirs(make)
    for form in "-outform DER", "-pubout", "-pubout -outform DER", "-text", "-text_pub":
        assert ours(f"pkey -in key {form}") == theirs(f"pkey -in key {form}")
    sign = f"pkeyutl -sign -rawin -inkey key -in {write('message', bytes(5000))}"
    mode = "-pkeyopt context-string:ctx -pkeyopt deterministic:1"
    write("sig", ours(f"{sign} {mode}"))
    theirs(f"pkeyutl -verify -rawin -inkey key -in message -sigfile sig {mode}")
    # OpenSSL takes seconds to sign with the other sets.
    if FULL or name.endswith("f"):
        assert read("sig") == theirs(f"{sign} {mode}")


@pytest.mark.parametrize("reverse", [False, True])
def test_certificates_requests_and_lists(ours, reverse):
    maker, checker = (theirs, ours) if reverse else (ours, theirs)
    for name in "ca", "leaf":
        maker(f"genpkey -algorithm {SET} -out {name}.key")
    maker("req -x509 -key ca.key -subj /CN=ca -out ca.pem")
    maker("req -new -key leaf.key -subj /CN=leaf -out leaf.csr")
    maker("x509 -req -in leaf.csr -CA ca.pem -CAkey ca.key -out x509.pem")
    write("index", b"")
    maker(f"ca -config {write('ca.cnf', CA)} -batch -in leaf.csr -out leaf.pem")
    maker("ca -config ca.cnf -revoke leaf.pem")
    maker("ca -config ca.cnf -gencrl -out list.pem")

    checker("req -verify -noout -in leaf.csr")
    assert SET.encode() + b" Public-Key" in checker("x509 -text -noout -in leaf.pem")
    checker("verify -check_ss_sig -CAfile ca.pem ca.pem x509.pem leaf.pem")
    checker("verify -CAfile ca.pem -crl_check -CRLfile list.pem x509.pem")
    checker("verify -CAfile ca.pem -crl_check -CRLfile list.pem leaf.pem", fails="revoked")
    write("forged.der", flip(unpem(read("x509.pem")), -1))
    checker("verify -CAfile ca.pem forged.der", fails="signature failure")


@pytest.mark.parametrize("reverse", [False, True])
def test_encrypted_keys_and_raw_signatures(ours, reverse):
    maker, checker = (theirs, ours) if reverse else (ours, theirs)
    maker(f"genpkey -algorithm {SET} -aes-256-cbc -pass pass:word -out key")
    assert b"ENCRYPTED" in read("key")
    checker("pkey -in key -passin pass:wrong", fails=".")
    checker("pkey -in key -passin pass:word -pubout -outform DER -out public")
    write("message", b"one")
    maker("pkeyutl -sign -rawin -inkey key -passin pass:word -in message -out sig")
    check = "pkeyutl -verify -rawin -pubin -keyform DER -inkey public -in message -sigfile sig"
    checker(check)
    write("message", b"two")
    checker(check, fails="Failure")


@pytest.mark.parametrize("version", VERSIONS[1:])
def test_cms(version):
    ours = command(version, LOAD)
    ours(f"req -x509 -newkey {SET} -noenc -subj /CN=a -keyout key -out cert")
    write("message", b"text")
    for maker, checker in (ours, theirs), (theirs, ours):
        maker("cms -sign -binary -md sha512 -signer cert -inkey key -in message -nodetach -out cms")
        assert checker("cms -verify -binary -CAfile cert -in cms") == b"text"


def test_bad_input(ours):
    der = ours(f"genpkey -algorithm {SET} -outform DER")
    write("message", b"text")
    write("key", der)
    only = command("3.0", LOAD)
    only(f"pkey -inform DER -in {write('damaged', flip(der, 30))}", fails="Could not read")
    ours(f"pkey -inform DER -in {write('hashed', der.replace(PURE, PREHASH))}", fails=".")
    ours(f"genpkey -algorithm {SET} -pkeyopt hexseed:00", fails="length is wrong")
    sign = "pkeyutl -sign -rawin -keyform DER -inkey key -in message"
    ours(f"{sign} -pkeyopt context-string:{'a' * 256}", fails="wrong type or length")
    ours(f"{sign} -pkeyopt hextest-entropy:00", fails="wrong type or length")
    only(sign.replace("-rawin", ""), fails="whole messages")
    ours("pkey -in keyring:no-such-key", fails="keyring:no-such-key: ")


@pytest.mark.parametrize("version", VERSIONS)
def test_configuration_of_the_manual_prefers_it(version):
    text = re.search(r"```ini\n(.*?)```", read(TOP / "docs/provider.md").decode(), re.S)[1]
    plain = command(version, [])

    def run(line, config, **more):
        return plain(line, env=os.environ | {"OPENSSL_CONF": write("cnf", config.encode())}, **more)

    # Only this provider words the refusal so.
    run(f"genpkey -algorithm {SET} -pkeyopt hexseed:00", text, fails="length is wrong")
    run(f"genpkey -algorithm {SET}", text)
    assert b"sphincsplus" not in run("list -providers", text.replace("= all", "= many"))


@pytest.mark.parametrize("version", VERSIONS)
def test_under_the_sanitizers(version, figure):
    need("pkgconf")
    build = build_spxctl(sanitized=True).parent
    flags = tool("pkg-config", "--cflags", "--libs", "libcrypto", text=True,
                 env=os.environ | {"PKG_CONFIG_PATH": str(openssl(version))}).split()
    tool("gcc", "-g", "-Wall", "-Werror", "-fsanitize=address,undefined",
         "-fno-sanitize-recover=all", TOP / "tests/provider/evp.c",
         TOP / "tests/library/faults.c", *build.glob("obj/lib/provider/*.o"),
         build / "libspx-internal.a", *flags,
         "-l:libkeyutils.so.1", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=pthread_create")
    figure("OpenSSL " + output("./a.out", text=True).strip())
