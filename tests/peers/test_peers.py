# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: all, 100 s
"""make bench takes PEER= and REFERENCE= as built libraries, and refuses bare source.

The libraries here are stand-ins, which replay the signatures of the workload.
"""

import os
import subprocess

import libraries
import model
import pytest
import signers
from common import TOP, output

REPLAY = """
#include <string.h>
#include "scripts/model/signing/workload.h"

static const unsigned char signatures[] = { %s };
#define SIZE (sizeof(signatures) / SPX_MESSAGES)

static size_t sign(unsigned char *sig)
{
    memcpy(sig, signatures, SIZE);
    return SIZE;
}

static int is_valid(const unsigned char *sig, const unsigned char *message)
{
    return !memcmp(sig, signatures + message[0] / SPX_MESSAGE_SIZE * SIZE, SIZE);
}
"""
SETS = [f"slh_dsa_{name.lower().replace('-', '_')}" for name in signers.SETS]

# For each variable: the set, the library's name, its headers and its functions.
STAND_INS = {
    "PEER": ("SHA2-128f", "libslh.a", {"slh_dsa.h": f"""
        #include <stddef.h>
        typedef char slh_param_t;
        extern const slh_param_t {", ".join(SETS)};
        const char *slh_alg_id();
        size_t slh_pk_sz(), slh_sign();
        int slh_keygen_internal(), slh_verify();
        """}, f"""
        const char {", ".join(SETS)};
        const char *slh_alg_id() {{ return "SLH-DSA-SHA2-128f"; }}
        size_t slh_pk_sz() {{ return 32; }}
        int slh_keygen_internal() {{ return 0; }}
        size_t slh_sign(void *sig) {{ return sign(sig); }}
        int slh_verify(void *message, size_t len, void *sig) {{ return is_valid(sig, message); }}
        """),
    "REFERENCE": ("sphincs31-haraka-128f-simple", "libsphincs-haraka-128f-simple.a", {"api.h": """
        #define CRYPTO_SECRETKEYBYTES 64
        #define CRYPTO_PUBLICKEYBYTES 32
        int crypto_sign_seed_keypair(), crypto_sign_signature(), crypto_sign_verify();
        """, "randombytes.h": ""}, """
        int crypto_sign_seed_keypair() { return 0; }
        int crypto_sign_signature(void *sig, size_t *len) { *len = sign(sig); return 0; }
        int crypto_sign_verify(void *sig, size_t len, void *m) { return !is_valid(sig, m); }
        """),
}


@pytest.fixture(params=STAND_INS)
def variable(request, tmp_path, monkeypatch):
    """The variable under test, which names a folder with only a stand-in's headers."""
    folder = tmp_path / "a peer"
    (folder / "include").mkdir(parents=True)
    for name, text in STAND_INS[request.param][2].items():
        (folder / "include" / name).write_text(text)
    for name in STAND_INS:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(request.param, str(folder))
    monkeypatch.chdir(folder)
    return request.param


def build_stand_in(variable, signatures):
    _, archive, _, functions = STAND_INS[variable]
    output("aarch64-linux-gnu-gcc", f"-I{TOP}", "-O2", "-c", "-xc", "-", "-o", "peer.o", text=True,
           input=REPLAY % ",".join(map(str, signatures)) + functions)
    output("aarch64-linux-gnu-ar", "rcs", archive, "peer.o")


def costs(variable, monkeypatch, tmp_path, change=bytes):
    name = STAND_INS[variable][0]
    build_stand_in(variable, change(signers.signatures(name).read_bytes()))
    # No result may come from an earlier run.
    monkeypatch.setattr(model, "CACHE", tmp_path / "cache")
    if variable == "PEER":
        return signers.slhdsa_c(libraries.slhdsa_c()).costs(name)
    return signers.whole(signers.reference(libraries.reference("128f-simple"), "128f-simple"), name)


def refusal(variable):
    done = subprocess.run(["make", "-s", "-C", TOP, "bench", f"{variable}={os.getcwd()}"],
                          capture_output=True, text=True, env=model.ENVIRONMENT, check=False)
    assert done.returncode and not done.stdout, done
    assert f"{variable} takes a folder with a static arm64 library" in done.stderr
    return done.stderr


def test_library_is_linked_and_modelled(variable, monkeypatch, tmp_path):
    found = costs(variable, monkeypatch, tmp_path)
    assert tuple(found) == signers.OPERATIONS
    # It copies 17,088 bytes to sign, and does nothing to make a key.
    assert found["sign"].cycles > 1000 > found["keygen"].cycles > 0


def test_library_that_signs_wrongly_gives_no_figure(variable, monkeypatch, tmp_path):
    with pytest.raises(model.BenchError, match="the signature differs"):
        costs(variable, monkeypatch, tmp_path, lambda signatures: signatures[::-1])


def test_bare_source_is_refused(variable):
    with open("sign.c", "w") as source:
        source.write("#error this must never be compiled\n")
    assert "holds source code but no such library" in refusal(variable)


def test_folder_without_a_library_is_refused(variable):
    assert "has 0 such libraries" in refusal(variable)


def test_library_without_headers_is_refused(variable):
    build_stand_in(variable, bytes(4))
    os.rename("include", "elsewhere")
    assert " has no " in refusal(variable)
