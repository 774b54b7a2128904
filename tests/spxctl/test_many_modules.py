# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Several modules at once: results and messages are as if each had waited for the last."""

import errno
import lzma
import os
import random
import re
import resource
import signal
import subprocess

import pytest
from support import flip, program, read, refused, run, tool, write
from test_limits import peak_mib
from test_modules import CODECS, SIGN, VERIFY, module, signed

pytestmark = pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="needs two CPUs")

# Runs ACTION before each fsync() of a temporary file, of which there have been `begun`.
HOOK = """
#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static _Atomic int begun;

static int meet_another(int ms)
{
	while (begun < 2 && ms--)
		usleep(1000);
	return begun >= 2;
}

int fsync(int fd)
{
	struct stat st;

	if (!fstat(fd, &st) && S_ISREG(st.st_mode)) {
		int number = ++begun;

		ACTION;
	}
	return 0;
}
"""
ONE_AT_A_TIME = "if (number == 1 && meet_another(500)) _exit(9)"


def during_writes(action, **options):
    source = HOOK.replace("ACTION", action).encode()
    tool("cc", "-shared", "-fPIC", "-xc", "-o", "hook.so", "-", input=source)
    return {"fast": True, "env": os.environ | {"LD_PRELOAD": "./hook.so"}, **options}


def copies(data, count):
    return [write(f"{i}.ko", data) for i in range(count)]


def slow(body):
    return lzma.compress(body + random.Random(0).randbytes(1 << 20), preset=0)


def temporaries():
    return [name for name in os.listdir() if name.startswith(".spxctl-")]


def test_files_are_in_hand_together():
    run(*SIGN, *copies(module(), 2), **during_writes("if (!meet_another(60000)) _exit(9)"))


def test_each_file_gets_its_own_signature():
    body, codecs = module(), [(bytes, bytes), *CODECS.values()] * 3
    bodies = {f"{i}.ko": body + bytes(i) for i in range(len(codecs))}
    files = list(zip(bodies, codecs, strict=True))
    run(*SIGN, *(write(name, pack(bodies[name])) for name, (pack, _) in files))
    for name, (_, unpack) in files:
        assert unpack(read(name)) == signed(bodies[name])


def test_lines_keep_the_order_of_the_arguments():
    body = module()
    good, large = signed(body), signed(body + bytes(30 << 20))
    kinds = [(large, "good signature"), (good, "good signature"), (flip(large, 1000), "altered"),
             (body, "not signed"), (good, "good signature"), (b"", "not a kernel module")] * 2
    names = [write(f"{i}.ko", data) for i, (data, _) in enumerate(kinds)]
    done = subprocess.run([program(), *VERIFY, *names], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, check=False, timeout=300)
    assert done.returncode == 2
    for line, name, (_, says) in zip(done.stdout.splitlines(), names, kinds, strict=True):
        assert re.match(f"(spxctl: )?{name}.*{says}", line), done.stdout


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_one_file_under_two_names(link):
    body = module()
    if link:
        link("a.ko", "b.ko")
    names = ["a.ko", "b.ko" if link else "./a.ko"]
    run(*SIGN, *names * 2, **during_writes(ONE_AT_A_TIME))
    assert {read(name) for name in names} == {signed(body)}
    assert os.path.islink("b.ko") == (link is os.symlink)


def test_a_fatal_error_ends_the_run_at_its_file():
    body = module()
    first, last = write("first.ko", slow(body)), write("last.ko", body)
    shown = run(*SIGN, first, "-", "a.ko", "-", last, input=body, status=2,
                says=r"\Aspxctl: only one argument can be standard input.*\n\Z")
    assert shown == read("a.ko") == signed(body) and read(last) == body
    run(*VERIFY, first)


def test_a_fatal_error_waits_for_work_in_hand():
    """A library without its functions is fatal. This one loads while a later file is written."""
    if b"libz.so" in tool("ldd", program(True)):
        pytest.skip("this system's libcrypto needs zlib itself")
    source = b"int usleep(int); __attribute__((constructor)) void slow(void) { usleep(300000); }"
    tool("cc", "-shared", "-fPIC", "-xc", "-o", "libz.so.1", "-", input=source)
    body, options = module(), during_writes("sleep(1)")
    options["env"]["LD_LIBRARY_PATH"] = "."
    fatal = [write(name, CODECS["gz"][0](body)) for name in ("b.ko", "c.ko")]
    refused(r"\Aspxctl: libz.so.1 has no .*\n\Z", *SIGN, fatal[0], "a.ko", fatal[1], **options)
    assert not temporaries() and read("a.ko") in (body, signed(body))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_whole_files(number):
    """It arrives while one thread writes and the other does not."""
    body = module()
    names = [write("slow.ko", slow(body)), *copies(body, 200)]
    action = f"if (number == 1) kill(getpid(), {number:d}); usleep(200000)"
    run(*SIGN, *names, status=-number,
        **during_writes(action, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)))
    assert not temporaries()
    assert {read(name) for name in names[1:]} == {body, signed(body)}


def test_an_ignored_signal_stays_ignored():
    ignore = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)}
    run(*SIGN, *copies(module(), 4), **during_writes("kill(getpid(), SIGHUP)", **ignore))


def test_a_failed_write_harms_no_other():
    body = module()
    names = copies(body, 6)
    write(names[1], body + bytes(1 << 20))
    refused(rf"\Aspxctl: cannot write 1.ko: {os.strerror(errno.EIO)}; nothing was changed\n\Z",
            *SIGN, *names, **during_writes("if (st.st_size > 1 << 20) return errno = EIO, -1"))
    assert read(names.pop(1)) == body + bytes(1 << 20) and not temporaries()
    assert {read(name) for name in names} == {signed(body)}


def test_little_memory_means_one_file_at_a_time():
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (400 << 20,) * 2)}
    run(*SIGN, *copies(module(), 2), **during_writes(ONE_AT_A_TIME, **limit))


def test_memory_does_not_grow_with_the_files():
    two_cpus = sorted(os.sched_getaffinity(0))[:2]
    bombs = copies(CODECS["zst"][0](bytes(8 << 20)) * 20, 6)
    peak = peak_mib(2, "5.ko is too large", *VERIFY, *bombs,
                    preexec_fn=lambda: os.sched_setaffinity(0, two_cpus))
    assert peak < 2 * 256
