# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""verify --check, and folders of modules."""

import json
import lzma
import os

import pytest
from pki import issue, sign
from support import bad, read, refused, run, tool, write

NAMES = ["a", "sub/b c", "-", "new\nline\\"]
CHECK = ["verify", "--check", "--ca", "root.crt", "SUMS", "sig"]
MODULE = b'char x[] __attribute__((section(".modinfo"))) = "name=b";'
ZERO = "0" * 64


def signed(text):
    sign("release", write("SUMS", text))


@pytest.fixture
def release():
    os.mkdir("sub")
    for name in NAMES:
        write(name, name.encode() * 50000)
    signed(tool("sha256sum", *(f"./{name}" for name in NAMES)))


@pytest.mark.parametrize("command", ["sha256sum", "sha512sum -b", "sha512sum --tag"])
@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_every_form_of_list(release, command, end):
    signed(tool(*command.split(), *(f"./{name}" for name in NAMES)).replace(b"\n", end))
    said = run(*CHECK).decode().splitlines()
    assert said[:2] == ["./a: OK", "./sub/b c: OK"] and len(said) == 5
    assert said[-1] == "SUMS: good signature from CN=release,O=Fleet"


def test_list_from_a_pipe_with_a_raw_signature(release):
    signed(b"\xef\xbb\xbf" + tool("sha256sum", "a") + tool("sha256sum", "-", input=read("-")))
    run("sign", "-k", "device.key", "SUMS", "-o", "raw")
    assert not run("verify", "--check", "-q", "-k", "device.crt", "-", "raw", input=read("SUMS"))


def test_each_bad_file_is_named(release):
    os.remove("a")
    write("-", b"changed")
    said = run(*CHECK, "--json", status=1, says=r"(?s)a: missing.*-: changed.*not all its files")
    result = json.loads(said)
    assert not result["valid"]
    assert [(row["file"][2:], row["valid"]) for row in result["files"]] == list(
        zip(NAMES, [False, True, False, True], strict=True))
    assert b"good signature" not in run(*CHECK, status=1, says="missing")


def test_nothing_is_opened_for_a_bad_signature(release):
    write("SUMS", read("SUMS") + f"{ZERO}  missing\n".encode())
    bad(r"^spxctl: SUMS: altered since it was signed\n$", *CHECK)


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo, lambda name: os.symlink("moved", name)])
@pytest.mark.parametrize("name", ["a", "sub"])
def test_only_regular_files(release, make, name):
    os.rename(name, "moved")
    make(name)
    run(*CHECK, status=1, says="not a regular file|missing", timeout=60)


@pytest.mark.parametrize("text, says", [
    ("", "empty list"), ("\n\n", "empty list"),
    (f"{ZERO}  /etc/hostname\n", "line 1 has an absolute"),
    (f"{ZERO}  a\n{ZERO}  sub/../a\n", r"line 2 has \.\."), (f"{ZERO}  ..", r"has \.\."),
    (f"{ZERO}0  a", "malformed"), (f"{ZERO} a", "malformed"), (f"{ZERO}  ", "malformed"),
    (f"{'g' * 64}  a", "malformed"), (f"{ZERO}  a\0b", "malformed"),
    (f"\\{ZERO}  a\\t", "malformed"), (f"SHA512 (a) = {ZERO}", "malformed"),
    ("# comment", "malformed"), ("\ufeff".encode("utf-16") * 9, "UTF-16"),
])
def test_refused_lists(text, says):
    signed(text.encode() if isinstance(text, str) else text)
    refused(says, *CHECK)


@pytest.fixture
def modules():
    os.makedirs("tree/deep/er")
    tool("gcc", "-c", "-xc", "-", "-o", "tree/b.ko", input=MODULE)
    write("tree/deep/er/a.ko.xz", lzma.compress(read("tree/b.ko")))
    write("tree/modules.dep", b"")
    os.mkdir("outside")
    write("outside/c.ko", read("tree/b.ko"))
    os.symlink("../outside", "tree/build")


def test_folders(modules):
    check = ["verify-module", "--ca", "root.crt", "tree"]
    bad("not signed", *check)
    run("sign-module", "-k", "release.key", "-c", "release.chain", "--embed-chain", "tree")
    assert run(*check).decode().splitlines() == [
        f"tree/{name}: good signature from CN=release,O=Fleet"
        for name in ("b.ko", "deep/er/a.ko.xz")]
    assert [row["signed"] for name in ("outside/c.ko", "tree/deep/er/a.ko.xz")
            for row in json.loads(run("show", "--json", name))[:1]] == [False, True]
    assert b"middle" in tool("modinfo", "-F", "signer", "tree/b.ko")
    os.symlink("../outside/c.ko", "tree/link.ko")
    rows = json.loads(run(*check, "--json", status=1, says="link.ko: not signed"))
    assert [row["status"] for row in rows] == [0, 0, 1]
    bad("unknown root", "insmod", "--ca", "stranger.crt", "tree/b.ko")
    os.mkdir("none")
    refused("none holds no module", *check[:-1], "none")


def test_signature_past_the_kernel_s_limit(modules):
    issue("lower", "middle", "--intermediate")
    issue("leaf", "lower", "--code-signing")
    refused("too large for the kernel's 65,535: embed fewer", "sign-module", "-k", "leaf.key",
            "-c", "leaf.chain", "--embed-chain", "tree/b.ko")
    assert read("tree/b.ko") == read("outside/c.ko")
