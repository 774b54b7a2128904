# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Running spxctl under ASan and UBSan, and a little DER."""

import base64
import os
import re
import select
import subprocess
import termios
import time
from pathlib import Path

from common import build_spxctl

SET = "slh-dsa-sha2-128f"
SIGNATURE_SIZE = 17088
SIGNATURES = bytes.fromhex("6086480165030403")
HASHES = bytes.fromhex("6086480165030402")
PURE, PREHASH = SIGNATURES + bytes([21]), SIGNATURES + bytes([36])

# A sanitizer's usual status is 1, which would pass for "bad signature".
os.environ.update(ASAN_OPTIONS="exitcode=99", UBSAN_OPTIONS="exitcode=99", LC_ALL="C.UTF-8")
os.environ["PATH"] += ":/usr/sbin:/sbin"


def program(fast=False):
    """The build under test; or the plain one, where the sanitizers would be in the way."""
    return str(build_spxctl(sanitized=not fast))


def run(*args, status=0, says="", fast=False, **options):
    """Returns standard output. `says` is a pattern for standard error, which is otherwise empty."""
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    options.setdefault("stdout", subprocess.PIPE)
    options.setdefault("timeout", 900)
    done = subprocess.run([program(fast), *args], stderr=subprocess.PIPE, check=False,
                          start_new_session=True, **options)
    errors = done.stderr.decode()
    story = f"spxctl {args}: status {done.returncode}, not {status} and /{says}/:\n{errors}"
    assert done.returncode in (status if isinstance(status, tuple) else (status,)), story
    assert re.search(says, errors) if says else not errors, story
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", errors), story
    return done.stdout


def refused(says, *args, status=2, **options):
    assert not run(*args, status=status, says=says, **options), "a refusal has no output"


def bad(says, *args, **options):
    refused(says, *args, status=1, **options)


def type_unseen(terminal, text):
    """A prompt can appear a moment before echo goes off."""
    deadline = time.monotonic() + 10
    while termios.tcgetattr(terminal)[3] & termios.ECHO and time.monotonic() < deadline:
        time.sleep(0.01)
    os.write(terminal, text)


def at_terminal(args, replies=(), **options):
    """Runs at a terminal of its own. Each reply is (prompt, action). Gives status and screen."""
    ours, theirs = os.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs} | options
    take = 'exec 3<>"$0" && exec "$@"'
    screen, seen, replies = b"", 0, list(replies)
    with subprocess.Popen(["sh", "-c", take, os.ttyname(theirs), program(True), *args],
                          start_new_session=True, **streams) as child:
        deadline = time.monotonic() + 60
        while True:
            ended = child.poll() is not None
            if select.select([ours], [], [], 0.05)[0]:
                screen += os.read(ours, 65536)
            elif ended:
                break
            if replies and re.search(replies[0][0], screen[seen:]):
                action, seen = replies.pop(0)[1], len(screen)
                if callable(action):
                    action(child)
                else:
                    type_unseen(ours, action)
            if time.monotonic() > deadline:
                child.kill()
    os.close(ours)
    os.close(theirs)
    assert not replies, screen
    return child.returncode, screen


def tool(*args, **options):
    return subprocess.run(args, check=True, stdout=subprocess.PIPE, **options).stdout


def write(name, data):
    Path(name).write_bytes(data)
    return name


def read(name):
    return Path(name).read_bytes()


def flip(data, at):
    changed = bytearray(data)
    changed[at] ^= 1
    return bytes(changed)


def header(tag, size):
    digits = size.to_bytes((size.bit_length() + 7) // 8, "big")
    return bytes([tag, size]) if size < 128 else bytes([tag, 0x80 | len(digits)]) + digits


def der(tag, *parts):
    return header(tag, sum(map(len, parts))) + b"".join(parts)


def children(element):
    """The whole elements inside a DER element."""
    def split(data):
        extra = data[1] - 0x80 if data[1] & 0x80 else 0
        return 2 + extra, int.from_bytes(data[2:2 + extra], "big") if extra else data[1]

    found, rest = [], element[split(element)[0]:]
    while rest:
        size = sum(split(rest))
        found.append(rest[:size])
        rest = rest[size:]
    return found


def algorithm(oid):
    return der(0x30, der(6, oid))


def pem(label, data, width=64):
    text = base64.b64encode(data)
    lines = [text[i:i + width] for i in range(0, len(text), width)]
    return b"\n".join([b"-----BEGIN %s-----" % label, *lines, b"-----END %s-----\n" % label])


def unpem(text):
    return base64.b64decode(re.search(rb"BEGIN [^-]*-----([^-]*)", text)[1])
