# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""NIST's vectors through EVP, in the host's libcrypto.

OpenSSL has no pre-hash mode, so those cases are encoded here and signed in internal mode. Unless
FULL=1 is set, one signature in sixteen is made with the "s" sets.
"""

import ctypes as c
import functools
import hashlib

import pytest
from common import FULL, build_spxctl, vectors
from vector_cases import message, records

FOLDER = vectors() / "slh-dsa"
HASH_ARCS = ["sha256", "sha384", "sha512", "sha224", "sha512-224", "sha512-256", "sha3-224",
             "sha3-256", "sha3-384", "sha3-512", "shake128", "shake256"]
INTEGER, OCTETS = 1, 5
OURS = b"provider=sphincsplus"
crypto = c.CDLL("libcrypto.so.3")


class Param(c.Structure):
    _fields_ = (("key", c.c_char_p), ("type", c.c_uint), ("data", c.c_char_p),
                ("size", c.c_size_t), ("returned", c.c_size_t))


def params(values):
    rows = [(name.encode(), OCTETS, value, len(value)) if isinstance(value, bytes)
            else (name.encode(), INTEGER, value.to_bytes(4, "little"), 4)
            for name, value in values.items()]
    return (Param * (len(rows) + 1))(*rows)


def new(function, *args):
    getattr(crypto, function).restype = c.c_void_p
    made = c.c_void_p(getattr(crypto, function)(*args))
    assert made, function
    return made


@functools.cache
def context():
    made = new("OSSL_LIB_CTX_new")
    new("OSSL_PROVIDER_load", made, bytes(build_spxctl(targets=("lib",)).parent / "sphincsplus.so"))
    return made


def begin(operation, half, r, raw, mode):
    """Returns the EVP_MD_CTX, and the data and its length."""
    name, _, data = message(r).split()
    data, ctx = bytes.fromhex(data.strip("-")), bytes.fromhex(r.get("ctx", ""))
    if name in HASH_ARCS:
        oid = bytes.fromhex("06096086480165030402") + bytes([HASH_ARCS.index(name) + 1])
        data = bytes([1, len(ctx)]) + ctx + oid + data
    mode |= {"context-string": ctx} if name == "pure" else {"message-encoding": 0}
    key = new(f"EVP_PKEY_new_raw_{half}_key_ex", context(), r["set"].encode(), OURS, raw,
              c.c_size_t(len(raw)))
    state = new("EVP_MD_CTX_new")
    init = getattr(crypto, f"EVP_Digest{operation}Init_ex")
    assert init(state, None, None, context(), OURS, key, params(mode)) == 1
    return state, data, c.c_size_t(len(data))


def test_keygen():
    cases = list(records(FOLDER / "keygen.txt"))
    assert len(cases) >= 12
    for r in cases:
        ctx = new("EVP_PKEY_CTX_new_from_name", context(), r["set"].encode(), OURS)
        key, raw, size = c.c_void_p(), c.create_string_buffer(128), c.c_size_t(128)
        assert crypto.EVP_PKEY_keygen_init(ctx) == 1
        assert crypto.EVP_PKEY_CTX_set_params(ctx, params({"seed": bytes.fromhex(r["seed"])})) == 1
        assert crypto.EVP_PKEY_generate(ctx, c.byref(key)) == 1
        assert crypto.EVP_PKEY_get_raw_private_key(key, raw, c.byref(size)) == 1
        assert raw.raw[:size.value].hex() == r["sk"], r["id"]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("siggen/*.txt")), ids=lambda path: path.stem)
def test_siggen(path):
    cases = list(records(path))
    taken = cases if FULL or path.stem.endswith("f") else cases[::16]
    for r in taken:
        mode = ({"deterministic": 1} if r["deterministic"] == "1"
                else {"test-entropy": bytes.fromhex(r["opt_rand"])})
        state, *data = begin("Sign", "private", r, bytes.fromhex(r["sk"]), mode)
        sig, size = c.create_string_buffer(50000), c.c_size_t(50000)
        assert crypto.EVP_DigestSign(state, sig, c.byref(size), *data) == 1
        assert hashlib.sha256(sig.raw[:size.value]).hexdigest() == r["sig_sha256"], r["id"]
    assert taken


@pytest.mark.skipif(not FULL, reason='the other signatures of the "s" sets need FULL=1')
def test_nothing_was_sampled():
    assert len(list(FOLDER.glob("siggen/*.txt"))) == 12


@pytest.mark.parametrize("path", sorted(FOLDER.glob("sigver/*.txt")), ids=lambda path: path.stem)
def test_sigver(path):
    verdicts = set()
    for r in records(path):
        state, *data = begin("Verify", "public", r, bytes.fromhex(r["pk"]), {})
        sig = bytes.fromhex(r["sig"])
        assert crypto.EVP_DigestVerify(state, sig, c.c_size_t(len(sig)), *data) == int(r["valid"])
        verdicts.add(r["valid"])
    assert verdicts == {"0", "1"}
