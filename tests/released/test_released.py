# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# Tier: test, 30 s
"""Every file that the release stored still opens, and every name that it offered is still there."""

import re
import shutil
from pathlib import Path

import pytest
from common import RIG, TOP, build_spxctl, output
from support import children

HERE = Path(__file__).resolve().parent
FILES = HERE / "files"
PASSPHRASE = ["--passphrase-file", FILES / "passphrase"]
SIGNING = {"raw": [], "context": ["--context", "release"], "prehash": ["--prehash", "sha512"],
           "cms": ["--cms"]}
KEY_KINDS = ("key", "pub", "crt")

# In a guest: the names in /proc/crypto, and each file through the keyring.
GUEST = r"""
set -e
insmod sphincsplus.ko tune=0 crypto_extensions=0
awk '$1 == "name" { name = $3 } $1 == "driver" { print "algorithm", name, $3 }' /proc/crypto
cd files
for file in *.key.* *.pub.* *.crt.*; do
    key=$(../spxctl add --passphrase-file passphrase --description $file $file)
    echo "added $file"
    [ $file != "${file#*.pub.}" ] || continue
    for sig in ${file%%.*}.*.sig; do
        case $sig in
        *.raw.sig) keyctl pkey_verify $key 0 message $sig ;;
        *.context.sig) keyctl pkey_verify $key 0 message $sig enc=ctx:72656c65617365 ;;
        *.prehash.sig)
            openssl dgst -sha512 -binary message >/tmp/digest
            keyctl pkey_verify $key 0 /tmp/digest $sig hash=sha512 ;;
        *) continue ;;
        esac
        echo "verified $sig"
    done
done
"""


def listed(name):
    return (HERE / f"{name}.txt").read_text().splitlines()


def stored(*kinds):
    return sorted(path.name for kind in kinds for path in FILES.glob(f"*.{kind}.*"))


def of_same_key(name, kind):
    return max(FILES.glob(f"{name.split('.')[0]}.{kind}.*"))


def split_module(path):
    """All but the signature and its length; and the signature."""
    data = path.read_bytes()
    start = -40 - int.from_bytes(data[-32:-28], "big")
    return data[:start] + data[-40:-32] + data[-28:], data[start:-40]


def assert_only_protection_is_new(made, old):
    """The release wrote no CMSAlgorithmProtection, so the signature's value differs too."""
    def parts(cms):
        kind, wrapped = children(cms)
        *fields, signers = children(children(wrapped)[0])
        (signer,) = children(signers)
        *names, attributes, algorithm, value = children(signer)
        return [kind, fields, names, algorithm, len(value)], children(attributes)

    fields, (content_type, protection, digest) = parts(made)
    assert (fields, [content_type, digest]) == parts(old)
    assert children(protection)[0] == bytes.fromhex("06092a864886f70d010934")


@pytest.fixture(scope="module")
def spxctl():
    return lambda *args: output(build_spxctl(), *args, cwd=FILES)


@pytest.fixture(scope="module")
def module():
    return Path(output(RIG / "module", "6.12", text=True).strip())


@pytest.fixture(scope="module")
def guest():
    return output(RIG / "run", "--smp", "2", "--file", FILES, "--file", build_spxctl("arm64"),
                  "6.12", "-c", GUEST, text=True).splitlines()


def test_every_file_has_a_test():
    known = {"message", "passphrase", *stored(*KEY_KINDS, *SIGNING, "module")}
    assert known == {path.name for path in FILES.iterdir()}


@pytest.mark.parametrize("name", stored(*KEY_KINDS))
def test_key_file_gives_its_public_key(spxctl, name):
    assert spxctl("pubkey", "-k", name, *PASSPHRASE) == of_same_key(name, "pub").read_bytes()


def test_key_gives_the_same_certificate(spxctl):
    made = spxctl("cert", "-k", "sha2.key.pem", "--deterministic", "--der")
    assert made == (FILES / "sha2.crt.der").read_bytes()


@pytest.mark.parametrize("name", stored(*SIGNING))
def test_signature_verifies(spxctl, name):
    options = SIGNING[name.split(".")[1]] if "cms" not in name else []
    spxctl("verify", "-k", of_same_key(name, "pub"), *options, "message", name)


@pytest.mark.parametrize("name", stored("raw", "context", "prehash"))
def test_signature_is_made_again(spxctl, name):
    options = SIGNING[name.split(".")[1]]
    made = spxctl("sign", "-k", of_same_key(name, "key"), "--deterministic", *options, "message")
    assert made == (FILES / name).read_bytes()


@pytest.mark.parametrize("name", stored("cms"))
def test_cms_is_made_again_with_one_more_attribute(spxctl, name):
    made = spxctl("sign", "-k", of_same_key(name, "key"), "--deterministic", "--cms", "message")
    assert_only_protection_is_new(made, (FILES / name).read_bytes())


@pytest.mark.parametrize("name", stored("module"))
def test_module_verifies(spxctl, name):
    spxctl("verify-module", "-k", of_same_key(name, "crt"), name)


def test_module_is_signed_again_with_one_more_attribute(spxctl, tmp_path):
    copy = Path(shutil.copy(FILES / "sha2.module.elf", tmp_path))
    spxctl("sign-module", "-k", "sha2.key.pem", "--deterministic", copy)
    spxctl("verify-module", "-k", "sha2.crt.der", copy)
    (body, made), (old_body, old) = split_module(copy), split_module(FILES / copy.name)
    assert body == old_body
    assert_only_protection_is_new(made, old)


@pytest.mark.parametrize("line", listed("flags"), ids=lambda line: line.split()[0])
def test_command_has_its_flags(spxctl, line):
    command, *flags = line.split()
    assert set(flags) <= set(re.findall(r"-[-\w]+", spxctl(command, "--help").decode()))


def test_make_has_its_targets():
    rules = output("make", "-C", TOP, "-pn", "lint", text=True)
    assert set(listed("targets")) <= set(re.findall(r"(?m)^([\w-]+):", rules))


def test_headers_declare_the_same():
    names = re.findall(r"(\w+)\([^*]", "\n".join(listed("symbols")))
    source = ["#include <crypto/sphincsplus.h>", "#include <crypto/sphincsplus-lanes.h>",
              *(f"void *declared_{name} = {name};" for name in names), *listed("symbols"),
              *(f'_Static_assert({fact}, "");' for fact in listed("constants"))]
    output("cc", "-fsyntax-only", "-w", f"-I{TOP}/include", f"-I{TOP}/lib/shim", "-xc", "-",
           input="\n".join(source), text=True)


def test_module_exports_its_symbols(module):
    names = {re.search(r"(\w+)\(", line)[1] for line in listed("symbols")}
    exported = re.findall(r"(?m)^\S+\t(\w+)\t\S+\tEXPORT_SYMBOL_GPL\t$",
                          (module / "Module.symvers").read_text())
    assert names <= set(exported)


def test_module_has_its_parameters(module):
    found = output("/sbin/modinfo", "-p", module / "sphincsplus.ko", text=True)
    assert set(listed("parameters")) <= set(re.findall(r"(?m)^(\w+):", found))


def test_kernel_offers_the_algorithms(guest):
    assert {f"algorithm {line}" for line in listed("algorithms")} <= set(guest)


def test_keyring_takes_the_files(guest):
    wanted = [f"added {name}" for name in stored(*KEY_KINDS)]
    wanted += [f"verified {name}" for name in stored("raw", "context", "prehash")]
    assert set(wanted) <= set(guest)
