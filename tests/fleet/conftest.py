# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""A small fleet's certificates, made once. Each test starts in a folder with copies of them."""

import os

import pytest
from common import need
from pki import issue, make_root
from support import program, read, write


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    need("kmod", "zstd")
    program()
    before = os.getcwd()
    os.chdir(tmp_path_factory.mktemp("fleet"))
    write("message", b"release 1\n")
    make_root("root")
    make_root("stranger")
    issue("middle", "root", "--intermediate", "--days", "100")
    issue("release", "middle", "--code-signing", "--days", "10")
    issue("device", "middle")
    files = {name: read(name) for name in os.listdir()}
    os.chdir(before)
    return files


@pytest.fixture(autouse=True)
def among_samples(samples, in_empty_folder):
    for name, data in samples.items():
        write(name, data)
