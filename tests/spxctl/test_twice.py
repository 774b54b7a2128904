# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""--twice. tests/core glitches the signature itself, and tests/library a pre-hash."""

import os
import re

import pytest
from support import read, refused, run, tool, write

SIGN = ["sign", "-k", "key.pem", "--deterministic"]
# Spoils one long update of one digest.
GLITCH = b"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stddef.h>

int EVP_DigestUpdate(void *ctx, const void *data, size_t len)
{
	int (*real)(void *, const void *, size_t) = dlsym(RTLD_NEXT, "EVP_DigestUpdate");
	static int calls;

	return real(ctx, data, len - (len > 1000 && !calls++));
}
"""


def bytes_read(*args):
    def so_far():
        return int(re.search(rb"rchar: (\d+)", read("/proc/self/io"))[1])

    before = so_far()
    run(*args, fast=True)
    return so_far() - before


@pytest.mark.parametrize("mode", [[], ["--cms"], ["--prehash", "shake256"]])
def test_signature_is_the_same(mode):
    signatures = [run(*SIGN, *mode, *more, "message", fast=True) for more in ([], ["--twice"])]
    assert signatures[0] == signatures[1]


def test_hedged_signature_of_a_pipe_verifies():
    run("sign", "-k", "key.pem", "--twice", "-", "-o", "sig", input=read("message"))
    run("verify", "-k", "pub.pem", "message", "sig")


def test_each_computation_reads_the_message():
    size = 8 << 20
    write("large", bytes(size))
    assert bytes_read(*SIGN, "large") // size == 2
    assert bytes_read(*SIGN, "--twice", "large") // size == 4


def test_glitched_digest_is_not_signed():
    mode = ["--cms"]
    tool("gcc", "-shared", "-fPIC", "-o", "glitch.so", write("glitch.c", GLITCH))
    glitched = {"fast": True, "env": {**os.environ, "LD_PRELOAD": "./glitch.so"}}
    write("long", bytes(5000))
    assert run(*SIGN, *mode, "long", **glitched) != run(*SIGN, *mode, "long", fast=True)
    refused("fault in memory", *SIGN, *mode, "--twice", "long", "-o", "sig", **glitched)
    assert not os.path.exists("sig")
