# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""The command line, its manual, and what reaches a terminal."""

import os
import re
import subprocess

from common import TOP
from support import SET, at_terminal, program, read, refused, run, tool

COMMANDS = ["keygen", "pubkey", "req", "cert", "add", "sign", "verify", "sign-module",
            "verify-module", "insmod", "show", "list", "info", "selftest", "bench", "help"]


def options_of(command):
    text = run(command, "--help", fast=True).decode()
    assert run("help", command, fast=True).decode() == text
    assert text.startswith(f"usage: spxctl {command} ")
    return set(re.findall(r"(?m)^ +(?:-\w, )?(--[a-z-]+)", text))


def complete(*words):
    script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _spxctl; '
              'printf "%s\\n" "${COMPREPLY[@]}"')
    return set(tool("bash", "-c", script, TOP / "tools/spxctl/completion.bash", program(True),
                    *words).decode().split())


def test_help_and_version():
    assert re.findall(r"(?m)^  (\S+)", run("--help").decode()) == COMMANDS
    assert re.fullmatch(rb"spxctl \d+\.\d+\.\d+\n", run("--version"))
    refused("^usage: spxctl")


def test_manual_docs_and_completion_know_every_option():
    manual = read(TOP / "tools/spxctl/spxctl.1").decode().replace("\\-", "-")
    page = read(TOP / "docs/spxctl.md").decode()
    assert complete("") >= set(COMMANDS)
    for command in COMMANDS:
        options = options_of(command)
        assert options and complete(command, "--") == options
        assert f".B {command}" in manual and f"`{command}" in page
        for option in options if command != "bench" else ():
            assert option in manual and option in page, option


def test_completion_of_values():
    sets = complete("keygen", "")
    assert len(sets) == 12
    refused(" ".join(sorted(sets, key=lambda s: (s[:-1], s[-1] == "f"))), "keygen", "x", "-o", "y")
    assert len(complete("keygen", "sp")) == 36 + 36 + 5
    refused("exists", "keygen", max(complete("keygen", "sp")), "-o", "message")
    assert len(complete("sign", "--prehash", "")) == 12
    assert complete("sign", "--prehash", "=", "shake1") == {"shake128"}
    assert complete("add", "key.pem", "@u") == {"@u", "@us"}


def test_manual_has_no_warnings():
    done = subprocess.run(["groff", "-man", "-ww", "-z", TOP / "tools/spxctl/spxctl.1"],
                          capture_output=True, check=True)
    assert not done.stderr, done.stderr


def test_mistakes():
    for says, line in [
        ("unknown command", "sing"),
        ("unknown option --bogus", "sign --bogus"),
        ("unknown option -x", "sign -x"),
        ("-k needs a value", "sign message -k"),
        ("-k KEY is missing", "sign message"),
        ("-o FILE is missing", f"keygen {SET}"),
        ("too few", "sign -k key.pem"),
        ("too many", "sign -k key.pem message message"),
        ("verify takes no --cms", "verify --cms -k key.pem message message"),
        ("given twice", "sign -k key.pem -k other.pem message"),
        ("unknown hash md5: choose from sha224", "sign -k key.pem --prehash md5 message"),
        ("pairs of hex", "sign -k key.pem --context-hex abc message"),
        ("pairs of hex", "sign -k key.pem --context-hex xy message"),
        ("not both", "sign -k key.pem --context a --context-hex 61 message"),
        ("has 256 bytes", f"sign -k key.pem --context {'a' * 256} message"),
        ("only one argument", "sign -k - -"),
        ("cannot read missing: No such file", "sign -k key.pem missing"),
        ("cannot read .: Is a directory", "sign -k key.pem ."),
        ("cannot read the key missing", "sign -k missing message"),
        ("not a key's name", "pubkey -k %demo"),
        ("not a name in the keyring", "pubkey -k 4294967297"),
    ]:
        refused(says, *line.split())


def test_a_number_that_is_also_a_file():
    os.rename("key.pem", "123")
    refused(r"write \./123", "pubkey", "-k", "123")
    assert run("pubkey", "-k", "./123") == read("pub.pem")


def test_control_characters_are_escaped():
    refused(r"a\\x1b\[2J\\x0a\\xc2\\x9b\\xff\\xe2\\x80\\xae é", "pubkey", "-k",
            b"a\x1b[2J\n\xc2\x9b\xff\xe2\x80\xae \xc3\xa9")


def test_no_binary_at_a_terminal():
    for line in "sign -k key.pem message", "pubkey --der -k key.pem", "sign-module -k key.pem -":
        status, screen = at_terminal(line.split())
        assert status == 2 and b"this is a terminal" in screen, screen


def test_progress_at_a_terminal():
    status, screen = at_terminal(["sign", "-k", "key.pem", "--cms", "-", "-o", "sig"],
                                 [(rb"\rsigning: \d+ s", lambda child: child.stdin.close())],
                                 stdin=subprocess.PIPE)
    assert status == 0 and re.search(rb"\r +\r$", screen), screen


def test_info_and_bench_need_no_module():
    assert re.search(rb"backends for key files:\n  sha256: \w+", run("info"))
    assert b"128f" in run("bench", "--list", fast=True)
    refused("spxctl bench", "bench", "--bogus", fast=True)
