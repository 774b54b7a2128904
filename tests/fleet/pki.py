# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Making certificates, lists and signatures. NAME has NAME.key, NAME.crt and NAME.chain."""

import os
import subprocess

from common import openssl
from support import SET, read, run, tool, write


def theirs(line, *more, **options):
    """OpenSSL 3.5, with its own code."""
    return tool(openssl("3.5") / "bin/openssl", *line.split(), *more, stderr=subprocess.PIPE,
                **options)


def keygen(name):
    if not os.path.exists(f"{name}.key"):
        run("keygen", SET, "-o", f"{name}.key", fast=True)
    return f"{name}.key"


def make_root(name, *more):
    run("cert", "-k", keygen(name), "--subject", f"/CN={name}", *more, "-o", f"{name}.crt")
    write(f"{name}.chain", b"")


def link(name, issuer):
    write(f"{name}.chain", read(f"{name}.crt") + read(f"{issuer}.chain"))


def issue(name, issuer, *more):
    run("req", "-k", keygen(name), "--subject", f"/O=Fleet/CN={name}", "-o", f"{name}.csr")
    run("cert", "-k", f"{issuer}.key", "-c", f"{issuer}.crt", "--request", f"{name}.csr", *more,
        "-o", f"{name}.crt")
    link(name, issuer)


def issue_by_openssl(name, issuer, *extensions):
    request = theirs(f"req -new -key {keygen(name)} -subj /CN={name}")
    write("extensions", "\n".join(extensions).encode())
    theirs(f"x509 -req -CA {issuer}.crt -CAkey {issuer}.key -extfile extensions -out {name}.crt",
           input=request)
    link(name, issuer)


def make_list(issuer, *revoked, key=None, days=5):
    write("index", b"")
    write("ca.cnf", b"[ca]\ndefault_ca=c\n[c]\ndatabase=index\ndefault_md=default\n")
    ca = f"ca -config ca.cnf -keyfile {key or issuer}.key -cert {issuer}.crt"
    for name in revoked:
        theirs(f"{ca} -revoke {name}.crt")
    return write(f"{issuer}.crl", theirs(f"{ca} -gencrl -crldays {days}"))


def sign(name, path="message", embed=True):
    run("sign", "--cms", "-k", f"{name}.key", "-c", f"{name}.chain", path, "-o", "sig",
        *["--embed-chain"] * embed, fast=True)
    return "sig"
