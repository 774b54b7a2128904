# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Raw signatures: their modes, their input and their output."""

import os
import resource
import signal
import stat
import subprocess
import time

import pytest
from common import FULL
from support import (
    SET,
    SIGNATURE_SIZE,
    bad,
    der,
    flip,
    header,
    program,
    read,
    refused,
    run,
    tool,
    write,
)
from test_cms import DATA, SIGNED_DATA, signer_infos

MEMORY_KIB = 32 * 1024
SIGN = ["sign", "-k", "key.pem"]
VERIFY = ["verify", "-k", "pub.pem"]


def test_round_trip():
    run(*SIGN, "message", "-o", "sig", umask=0o027)
    sig = read("sig")
    assert len(sig) == SIGNATURE_SIZE and os.stat("sig").st_mode & 0o777 == 0o640
    assert run(*SIGN, "message", fast=True) != sig
    for key in "pub.pem", "cert.pem", "key.pem":
        assert run("verify", "-k", key, "message", "sig") == b"message: good signature\n"
    run(*VERIFY, "-", "sig", input=read("message"))
    run(*VERIFY, "message", "-", input=sig)
    bad("bad signature", "verify", "-k", "other.pem", "message", "sig")
    bad("bad signature", *VERIFY, write("changed", flip(read("message"), 0)), "sig")
    for wrong in flip(sig, 0), flip(sig, -1), sig[:-1], sig + b"\0", b"", sig * 5:
        bad("bad signature", *VERIFY, "message", write("wrong", wrong))
    refused("give FILE, then SIG", *VERIFY, "sig")


def test_modes_stay_apart():
    modes = [[], ["--context", "a"], ["--prehash", "sha256"], ["--prehash", "SHAKE128"],
             ["--prehash", "sha256", "--context-hex", "00" * 255]]
    write("digest", bytes(32))
    for made in modes:
        run(*SIGN, "digest", "-o", "sig", *made, fast=True)
        for checked in modes:
            run(*VERIFY, "digest", "sig", *checked, status=int(made != checked),
                says="" if made == checked else "bad signature")
    run(*SIGN, "--context", "ab", "message", "-o", "sig", fast=True)
    run(*VERIFY, "--context-hex", "6162", "message", "sig")
    refused("too short.*--prehash sha256", *SIGN, "--prehash", "sha224", "message")


def test_prehash_key_never_changes_mode():
    run("sign", "-k", "hash.der", "--prehash", "sha256", "message", "-o", "sig", fast=True)
    run(*VERIFY, "--prehash", "sha256", "message", "sig")
    for options in [], ["--prehash", "sha512"]:
        for line in "sign message", "verify message sig":
            refused("only with --prehash sha256", *line.split(), "-k", "hash.der", *options)


def test_pipes_sign_as_files_do():
    sign = [*SIGN, "--deterministic"]
    for size in 0, 1, 1 << 18, (1 << 19) + 1:
        data = os.urandom(size)
        sig = run(*sign, write("file", data), fast=True)
        assert run(*sign, "-", input=data, fast=size < 1 << 19) == sig
        run(*VERIFY, "file", "-", input=sig)
    with open(write("file", b"read" + data), "rb", buffering=0) as file:
        file.read(4)
        assert run(*sign, "-", stdin=file, fast=True) == sig
    refused("cannot be read twice.*TMPDIR", *sign, "-", input=data,
            env=os.environ | {"TMPDIR": "/nonexistent"})
    refused("cannot read standard input", *sign, "-", preexec_fn=lambda: os.close(0))


def test_changing_input_gives_no_signature():
    """This file has one length and one time, and other bytes at each read."""
    write("sig", b"old")
    refused("changed while it was being signed", *SIGN, "/proc/sys/kernel/random/uuid", "-o", "sig")
    assert read("sig") == b"old"


def test_full_disk_leaves_the_old_file():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    write("sig", b"old")
    before = sorted(os.listdir())
    refused("File too large; nothing was changed", *SIGN, "message", "-o", "sig", preexec_fn=limit,
            fast=True)
    assert read("sig") == b"old" and sorted(os.listdir()) == before
    with open("/dev/full", "wb") as full:
        for args in ["pubkey", "-k", "key.pem"], ["--version"]:
            run(*args, stdout=full, status=2, says="cannot write to standard output")
    refused("in the folder missing: No such", *SIGN, "message", "-o", "missing/sig")
    refused("is a folder", *SIGN, "message", "-o", ".")


def test_interrupt_leaves_the_old_file():
    write("sig", b"old")
    before = sorted(os.listdir())
    with subprocess.Popen([program(True), *SIGN, "-", "-o", "sig"], stdin=subprocess.PIPE) as child:
        child.stdin.write(bytes(1 << 20))
        child.terminate()
        assert child.wait() == -signal.SIGTERM
    assert read("sig") == b"old" and sorted(os.listdir()) == before


def test_links_modes_and_pipes_as_output():
    export = ["pubkey", "-k", "pub.pem", "-o"]
    os.chmod(write("target", b"old"), 0o604)
    os.symlink("target", "link")
    with open("target", "rb") as old:
        run(*export, "link")
        assert old.read() == b"old"
    assert os.path.islink("link") and read("target") == read("pub.pem")
    assert os.stat("target").st_mode & 0o777 == 0o604

    os.mkfifo("fifo")
    with open(os.open("fifo", os.O_RDONLY | os.O_NONBLOCK), "rb") as fifo:
        run(*export, "fifo")
        assert fifo.read() == read("pub.pem") and stat.S_ISFIFO(os.stat("fifo").st_mode)
    with open(write("log", b"old"), "ab") as log:
        run(*export, "/dev/stdout", stdout=log)
    assert read("log") == b"old" + read("pub.pem")


def test_an_open_descriptor_is_not_replaced():
    export = ["pubkey", "-k", "pub.pem", "-o"]
    for name in "/dev/fd/%d", "/proc/self/fd/%d":
        with open(write("log", b"old"), "ab") as log:
            run(*export, name % log.fileno(), pass_fds=[log.fileno()])
        assert read("log") == b"old" + read("pub.pem")
    with open(write("log", b"old"), "ab") as log:
        tool(program(), *export, "/dev/stderr", stderr=log)
    assert read("log") == b"old" + read("pub.pem")


def test_a_dangling_link_is_followed():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))

    export = ["pubkey", "-k", "pub.pem", "-o"]
    os.mkdir("folder")
    os.symlink("folder/next", "link")
    os.symlink("target", "folder/next")
    refused("nothing was changed", *export, "link", preexec_fn=limit, fast=True)
    assert os.listdir("folder") == ["next"]
    run(*export, "link", umask=0o027)
    assert read("folder/target") == read("pub.pem")
    assert os.stat("folder/target").st_mode & 0o777 == 0o640

    os.unlink("folder/target")
    run("keygen", SET, "--force", "-o", "link")
    assert os.stat("folder/target").st_mode & 0o777 == 0o600
    os.symlink("missing/target", "nowhere")
    refused("cannot write nowhere: No such", *export, "nowhere")
    assert all(map(os.path.islink, ["link", "folder/next", "nowhere"]))


def test_output_never_goes_into_our_own_input():
    export = ["pubkey", "-k", "pub.pem", "-o"]
    os.symlink("/dev/stdin", "link")
    for name in "/dev/stdin", "/dev/fd/0", "link":
        refused("leads to spxctl itself", *export, name, input=b"")
    ends = os.pipe()
    refused("leads to spxctl itself", *export, f"/dev/fd/{ends[0]}", pass_fds=ends)
    for end in ends:
        os.close(end)


def test_a_link_that_the_kernel_refuses_is_left():
    os.symlink("loop", "loop")
    refused("cannot write loop: Too many levels", "pubkey", "-k", "pub.pem", "-o", "loop")
    assert os.path.islink("loop")


def test_a_file_costs_its_size_or_nothing():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (112 << 20, 112 << 20))

    for size, says in (65 << 20, "not a kernel module"), (2 << 30, "too large"):
        os.truncate(write("large", b""), size)
        refused(says, "verify-module", "-k", "pub.pem", "large", preexec_fn=limit, fast=True)


def test_every_core_works():
    cores = min(len(os.sched_getaffinity(0)), 4)
    if cores == 1:
        pytest.skip("one core")
    threads = 0
    with subprocess.Popen([program(True), "keygen", "slh-dsa-shake-192s", "-o", "new"]) as child:
        while threads < cores and child.poll() is None:
            threads = len(os.listdir(f"/proc/{child.pid}/task"))
            time.sleep(0.001)
        child.kill()
    assert threads >= cores
    return None


def within_memory(*args):
    """GNU time forks it, since a child of Python would start with Python's own peak."""
    subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "peak", program(True), *args], check=True,
                   stdout=subprocess.DEVNULL)
    print(f"#| {' '.join(args)}: {int(read('peak'))} KiB")
    assert int(read("peak")) < MEMORY_KIB


def test_large_file_in_little_memory():
    size = (4 << 30) + 1 if FULL else 48 << 20
    os.truncate(write("large", b""), size)
    for mode in [], ["--cms"]:
        within_memory(*SIGN, *mode, "large", "-o", "sig")
        within_memory(*VERIFY, "large", "sig")

    start = (b"\x30\x80" + der(6, SIGNED_DATA) + b"\xa0\x80\x30\x80" + der(2, b"\1") + der(0x31)
             + b"\x30\x80" + der(6, DATA) + b"\xa0\x80" + header(4, size))
    os.truncate(write("attached", start), len(start) + size)
    with open("attached", "ab") as file:
        file.write(bytes(4) + signer_infos(read("sig")) + bytes(6))
    within_memory(*VERIFY, "attached")

    with open("large", "r+b") as file:
        file.seek(size - 1)
        file.write(b"x")
    bad("altered", *VERIFY, "large", "sig", fast=True)
