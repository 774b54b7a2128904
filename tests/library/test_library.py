# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 15 s
"""libsphincsplus as a program sees it: its files, its header and its calls."""

import ctypes as c
import errno
import hashlib
import random
import re

import pytest
from common import TOP, build_spxctl, output
from support import PREHASH, PURE, SET, SIGNATURE_SIZE, flip, read, run, tool, unpem, write

HEADER = TOP / "lib/include/sphincsplus.h"
TARGETS = ("lib", "library-threads")
RAW, DER, PEM, TEXT = range(4)
PUBLIC_KEY, PRIVATE_KEY, SEED, SIGNATURE, RANDOMNESS = range(5)
DETERMINISTIC, IS_DIGEST, INTERNAL = 1, 2, 4
READER = c.CFUNCTYPE(c.c_ssize_t, c.c_void_p, c.c_uint64, c.POINTER(c.c_char_p))
MESSAGE = random.Random(1).randbytes(20000)
size_t = c.c_size_t

pytestmark = pytest.mark.usefixtures("in_empty_folder")
BUILD = build_spxctl(targets=TARGETS).parent
lib = c.CDLL(str(BUILD / "libsphincsplus.so"))
for function in "algorithm_name", "key_algorithm", "key_prehash", "strerror":
    getattr(lib, f"spx_{function}").restype = c.c_char_p


class Options(c.Structure):
    _fields_ = (("size", size_t), ("context", c.c_char_p), ("context_len", size_t),
                ("prehash", c.c_char_p), ("random", c.c_char_p), ("random_len", size_t),
                ("flags", c.c_uint), ("threads", c.c_uint), ("later", c.c_uint64))


def options(context=b"", prehash=None, random=None, flags=DETERMINISTIC, **more):
    members = {"size": Options.later.offset} | more
    return c.byref(Options(context=context, context_len=len(context), prehash=prehash, flags=flags,
                           random=random, random_len=len(random or b""), **members))


def make(call, *args):
    """The key, or the error."""
    key = c.c_void_p(1)
    error = getattr(lib, f"spx_key_{call}")(c.byref(key), *args)
    assert bool(error) != bool(key)
    return error or key


def from_seed(name=SET):
    size = lib.spx_algorithm_size(name.encode(), SEED)
    return make("from_seed", name.encode(), bytes(i % 256 for i in range(size)), size_t(size), None)


def decode(data, why=None):
    return make("decode", data, size_t(len(data)), None, why)


def filled(call, *args, size=50000):
    out = c.create_string_buffer(size)
    length = call(*args, out, size_t(size))
    assert length >= 0 or not any(out.raw)
    return out.raw[:length] if length >= 0 else length


def export(key, half, form, **size):
    return filled(getattr(lib, f"spx_key_export_{half}"), key, form, **size)


def sign(key, data=MESSAGE, size=50000, **mode):
    return filled(lib.spx_sign, key, options(**mode), data, size_t(len(data)), size=size)


def verify(key, sig, data=MESSAGE, **mode):
    return lib.spx_verify(key, options(**mode), data, size_t(len(data)), sig, size_t(len(sig)))


def stream(*passes):
    """Gives each pass its own message, in pieces of changing size. A number is an error."""
    left, state, sizes = list(passes), {}, random.Random(2)

    def reader(_, offset, data):
        if not offset:
            state["message"] = left.pop(0)
        if isinstance(state["message"], int):
            return state["message"]
        state["piece"] = state["message"][offset:offset + sizes.choice([1, 700, 4096, 9000])]
        data[0] = state["piece"]
        return len(state["piece"])

    return READER(reader)


def sign_stream(key, *passes, **mode):
    return filled(lib.spx_sign_stream, key, options(**mode), stream(*passes), None)


def test_exports_are_those_of_the_header():
    declared = set(re.findall(r"(?m)^(?!typedef)\w[\w *]*?(spx_\w+)\(", HEADER.read_text()))
    shared = tool("nm", "-D", "--defined-only", BUILD / "libsphincsplus.so", text=True)
    assert set(re.findall(r" [A-Z] (\w+)@@SPHINCSPLUS_1", shared)) == declared
    assert len(shared.splitlines()) == len(declared) + 1
    static = tool("nm", "-g", "--defined-only", BUILD / "libsphincsplus.a", text=True)
    assert set(re.findall(r" [A-Z] (\w+)", static)) == declared


def test_needs_only_libc_and_never_prints_or_exits():
    dynamic = tool("readelf", "-d", BUILD / "libsphincsplus.so", text=True)
    assert re.findall(r"NEEDED.*\[(?!ld-linux)(.*)\]", dynamic) == ["libc.so.6"]
    assert "[libsphincsplus.so.1]" in dynamic
    imports = tool("nm", "-D", "-u", BUILD / "libsphincsplus.so", text=True)
    assert "malloc" in imports
    assert not re.findall(r"print|puts|write|std(?:err|out)|exit|abort|assert|syslog", imports)


@pytest.mark.parametrize("compiler, language, standard", [("gcc", "c", "c99"),
                                                          ("g++", "c++", "c++11")])
def test_header_and_static_archive(compiler, language, standard):
    write("main", b"""#include <sphincsplus.h>
        int main(void) {
            struct spx_options options = SPX_OPTIONS_INIT;
            struct spx_key *key;
            return spx_key_generate(&key, "SLH-DSA-SHA2-128f", &options);
        }""")
    tool(compiler, f"-std={standard}", "-pedantic", "-Wall", "-Wextra", "-Werror",
         f"-I{HEADER.parent}", "-x", language, "main", "-x", "none", BUILD / "libsphincsplus.a")
    tool("./a.out")


def test_threads_fork_and_failed_allocations(figure):
    output(BUILD / "library-threads", "fork")
    sanitized = build_spxctl(sanitized=True, targets=TARGETS).parent
    figure(output(sanitized / "library-threads", text=True).strip())


def test_algorithms_and_sizes():
    names = [lib.spx_algorithm_name(size_t(i)) for i in range(90)]
    assert names[1] == SET.encode() and names[-1] is None and len(set(names)) == 90
    assert [lib.spx_algorithm_size(b"SLH-DSA-SHAKE-192s", i) for i in range(6)] == [
        48, 96, 72, 16224, 24, -errno.EINVAL]
    assert max(lib.spx_algorithm_size(name, SIGNATURE) for name in names) == 49856
    assert lib.spx_algorithm_size(b"rsa", SEED) == make("generate", b"rsa", None) == -errno.ENOPKG


@pytest.mark.parametrize("name", [SET, "slh-dsa-shake-256f", "sphincs31-haraka-128f-simple",
                                  "sphincs256-chacha12"])
def test_keys_agree_with_spxctl_in_every_form(name):
    key = from_seed(name)
    assert lib.spx_key_algorithm(key) == name.encode()
    raw, public = export(key, "private", RAW), export(key, "public", RAW)
    write("key", export(key, "private", TEXT))
    signature = run("sign", "-k", "key", "--deterministic", write("message", MESSAGE), fast=True)
    forms = [TEXT, PEM, DER] if name.startswith("slh") else [TEXT]
    assert export(key, "public", forms[:2][-1]) == run("pubkey", "-k", "key", fast=True)
    for copy in (make("copy", key, None), *(decode(export(key, "private", f)) for f in forms),
                 make("import_private", name.encode(), raw, size_t(len(raw)), None)):
        assert lib.spx_key_is_private(copy) and sign(copy) == signature
    for half in (make("import_public", name.encode(), public, size_t(len(public))),
                 *(decode(export(key, "public", f)) for f in forms)):
        assert verify(half, signature) == 0
        assert sign(half) == export(half, "private", RAW) == -errno.ENOKEY
    assert lib.spx_key_export_public(key, RAW, None, size_t(0)) == len(public)
    assert export(key, "public", RAW, size=len(public) - 1) == -errno.EOVERFLOW


def test_bad_keys():
    der, why = export(from_seed(), "private", DER), c.c_char_p()
    for data, error, says in [(flip(der, 30), errno.EKEYREJECTED, b"seeds do not give"),
                              (der[:-1], errno.EBADMSG, b"truncated"),
                              (b"", errno.EBADMSG, b"not an SLH-DSA key"),
                              (b"new " + SET.encode(), errno.EBADMSG, b"holds none")]:
        assert decode(data, c.byref(why)) == -error and says in why.value
    assert make("import_public", SET.encode(), der, size_t(31)) == -errno.EINVAL
    assert export(from_seed("sphincs3-sha2-128f-simple"), "public", PEM) == -errno.EOPNOTSUPP


def test_certificate_gives_its_key():
    write("key", export(from_seed(), "private", PEM))
    assert unpem(read("key")) == export(from_seed(), "private", DER)
    assert verify(decode(run("cert", "-k", "key", fast=True)), sign(from_seed())) == 0


@pytest.mark.parametrize("name", ["sha256", "sha384", "sha512", "sha512-256", "sha3-256",
                                  "sha3-384", "sha3-512", "shake128", "shake256", "sha224",
                                  "sha512-224", "sha3-224"])
def test_prehash_is_the_digest_under_its_identifier(name):
    arcs = ["sha256", "sha384", "sha512", "sha224", "sha512-224", "sha512-256", "sha3-224",
            "sha3-256", "sha3-384", "sha3-512", "shake128", "shake256"]
    state = hashlib.new(re.sub(r"-|(?<=shake)", "_", name), MESSAGE)
    digest = state.digest(int(name[5:]) // 4) if "shake" in name else state.digest()
    prefix = b"\1\3ctx" + bytes.fromhex("06096086480165030402") + bytes([arcs.index(name) + 1])
    key, mode = from_seed(), {"prehash": name.encode(), "context": b"ctx"}
    expected = sign(key, prefix + digest, flags=DETERMINISTIC | INTERNAL)
    assert verify(key, expected, **mode) == 0
    assert verify(key, expected, digest, flags=IS_DIGEST, **mode) == 0
    assert verify(key, expected, digest + b"x", flags=IS_DIGEST, **mode) == -errno.EINVAL
    assert sign_stream(key, MESSAGE, **mode) == (-errno.ERANGE if "224" in name else expected)


def test_randomness():
    key = from_seed()
    assert sign(key, flags=0) != sign(key, flags=0)
    assert sign(key, flags=0, random=bytes(range(32, 48))) == sign(key)
    assert verify(key, sign(key, random=bytes(16))) == 0
    assert sign(key, random=bytes(16)) != sign(key)


def test_refused_options():
    key = from_seed()
    hashed = decode(export(key, "private", DER).replace(PURE, PREHASH))
    assert lib.spx_key_prehash(make("copy", hashed, None)) == b"sha256"
    assert verify(key, sign(hashed, prehash=b"sha256"), prehash=b"sha256") == 0
    assert sign(hashed) == sign(hashed, flags=INTERNAL) == -errno.EPERM
    assert sign(from_seed("sphincs3-sha2-128f-simple"), context=b"a") == -errno.EOPNOTSUPP
    assert sign(key, prehash=b"md5") == -errno.ENOPKG
    assert sign(key, size=SIGNATURE_SIZE - 1) == -errno.EOVERFLOW
    for mode in ({"context": bytes(256)}, {"flags": 8}, {"flags": IS_DIGEST}, {"random": bytes(15)},
                 {"flags": INTERNAL, "context": b"a"}, {"size": 0},
                 {"size": c.sizeof(Options), "later": 1}):
        assert lib.spx_check_options(key, options(**mode), 1) == -errno.EINVAL, mode
    assert lib.spx_check_options(key, options(size=c.sizeof(Options)), 1) == 0


def test_bad_signatures():
    key = from_seed()
    good = sign(key)
    for sig, mode in (flip(good, 9000), {}), (good[:-1], {}), (b"", {}), (good, {"context": b"a"}):
        assert verify(key, sig, **mode) == -errno.EKEYREJECTED
    assert lib.spx_verify_stream(key, None, stream(MESSAGE), None, good, size_t(len(good))) == 0
    assert lib.spx_verify_stream(key, None, stream(-errno.EPIPE), None, good,
                                 size_t(len(good))) == -errno.EPIPE


@pytest.mark.parametrize("size", [0, 1, 4095, 4096, 4097, 20000])
def test_passes_must_agree(size):
    key, message = from_seed(), MESSAGE[:size]
    assert sign_stream(key, message, message, threads=2) == sign(key, message)
    places = {0, size // 2, size - 1, *random.Random(size).choices(range(size or 1), k=40)}
    others = [message + b"\0"]
    others += [message[:-1], *(flip(message, i) for i in places)] if size else []
    others += [message[4096:8192] + message[:4096] + message[8192:]] * (size > 8192)
    assert {sign_stream(key, message, other) for other in others} == {-errno.ESTALE}
    assert sign_stream(key, message, -errno.EPIPE) == -errno.EPIPE
    lib.spx_key_sign_twice(key)
    assert sign_stream(key, message, message, message, others[0]) == -errno.ESTALE
