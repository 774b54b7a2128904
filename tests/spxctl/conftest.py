# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Each test starts in a folder of its own, with the same few files."""

import pytest
from common import need
from support import PREHASH, PURE, SET, program, run, unpem, write


@pytest.fixture(scope="session")
def samples():
    """Two keys and their files, made once. hash.der is key.pem under its HashSLH-DSA identifier."""
    need("openssl", "kmod", "zstd", "groff-base", "time")
    # The first build must not count against a test's time limit.
    program()
    files = {"message": b"".join(b"%d\n" % i for i in range(1000))}
    for key, public, cert in ("key", "pub", "cert"), ("other", "other-pub", "other-cert"):
        private = files[f"{key}.pem"] = run("keygen", SET, "-o", "-", fast=True)
        files[f"{public}.pem"] = run("pubkey", "-k", "-", input=private, fast=True)
        files[f"{cert}.pem"] = run("cert", "-k", "-", input=private, fast=True)
    files["hash.der"] = unpem(files["key.pem"]).replace(PURE, PREHASH, 1)
    return files


@pytest.fixture(autouse=True)
def among_samples(samples, in_empty_folder):
    for name, data in samples.items():
        write(name, data)
