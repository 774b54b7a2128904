# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Turns vector files into requests for test-driver, with the answers they must get.

A file has one `key = value` a line, and a blank line between cases.
"""

import errno
import hashlib
from dataclasses import dataclass

# NIST's name: ours, and hashlib's
PREHASHES = {
    **{f"SHA2-{bits}": (f"sha{bits}", f"sha{bits}") for bits in (224, 256, 384, 512)},
    **{f"SHA2-512/{bits}": (f"sha512-{bits}", f"sha512_{bits}") for bits in (224, 256)},
    **{f"SHA3-{bits}": (f"sha3-{bits}", f"sha3_{bits}") for bits in (224, 256, 384, 512)},
    **{f"SHAKE-{bits}": (f"shake{bits}", f"shake_{bits}") for bits in (128, 256)},
}


@dataclass(frozen=True)
class Case:
    kind: str  # keygen, siggen, sigver, cycle or hash
    subject: str  # the parameter set or the hash function
    id: str
    request: str
    status: int
    output: str

    def passes(self, answer):
        status, _, output = answer.partition(" ")
        if self.kind in ("siggen", "cycle"):
            # A signature is known by its SHA-256. What comes before it is given whole.
            plain = len(self.output) - 64
            output = output[:plain] + hashlib.sha256(bytes.fromhex(output[plain:])).hexdigest()
        return (int(status), output) == (self.status, self.output)


def records(path):
    for text in path.read_text().strip().split("\n\n"):
        pairs = (line.partition("=") for line in text.splitlines())
        yield {key.strip(): value.strip() for key, _, value in pairs}


def message(record):
    mode, data = record["mode"], record["msg"]
    if mode == "prehash":
        mode, name = PREHASHES[record["hash"]]
        state = hashlib.new(name, bytes.fromhex(data))
        data = state.hexdigest(int(mode[5:]) // 4) if "shake" in mode else state.hexdigest()
    return f"{mode} {record.get('ctx') or '-'} {data or '-'}"


def keygen(r):
    name = r["set"].lower()
    assert r["sk"].endswith(r["pk"])
    return Case("keygen", name, r["id"], f"keygen {name} {r['seed']}", 0, r["sk"])


def siggen(r):
    name = r["set"].lower()
    request = f"sign {name} {r['sk']} {message(r)} {r['opt_rand']}"
    return Case("siggen", name, r["id"], request, 0, r["sig_sha256"])


def sigver(r):
    name = r["set"].lower()
    status = 0 if r["valid"] == "1" else -errno.EKEYREJECTED
    request = f"verify {name} {r['pk']} {message(r)} {r['sig']}"
    return Case("sigver", name, r["id"], request, status, "")


def cycle(r):
    name = f"{'sphincs3' if r['version'] == 'r3' else 'sphincs31'}-{r['set']}"
    # The version's own choice is then left to the signer.
    opt_rand = "-" if r["source"] == "default-rand" else r["opt_rand"]
    request = f"cycle {name} {r['seed']} {r['msg'] or '-'} {opt_rand}"
    label = f"{r['source']}, {len(r['msg']) // 2} bytes"
    return Case("cycle", name, label, request, 0, r["pk"] + r["sig_sha256"])


def sphincs256(r):
    kind, name = r["kind"], f"sphincs256-{r.get('set', 'chacha12')}"
    if kind == "sign":
        return Case("cycle", name, f"{len(r['msg']) // 2} bytes",
                    f"cycle {name} {r['sk']} {r['msg'] or '-'} -", 0, r["pk"] + r["sig_sha256"])
    request = {"stream": f"secrets {name} {r['in']} {len(r['out']) // 2}",
               "d32": f"blake 32 {r['in'] or '-'}", "d64": f"blake 64 {r['in'] or '-'}"}
    return Case("hash", name, f"{kind} of {r['in'][:16]}",
                request.get(kind, f"node {name} {r['in']}"), 0, r["out"])


def digest(r):
    family, bits = r["hash"].split("-")
    if family in ("SHA", "SHA2"):
        request = f"sha2 {bits}"
    else:
        suffix = 0x06 if family == "SHA3" else 0x1F
        request = f"sponge {200 - int(bits) // 4} {suffix} {len(r['digest']) // 2}"
    return Case("hash", r["hash"].lower(), r["id"], f"{request} {r['msg'] or '-'}", 0, r["digest"])


def load(folder):
    cases = []
    for pattern, make in (
        ("slh-dsa/keygen.txt", keygen),
        ("slh-dsa/siggen/*.txt", siggen),
        ("slh-dsa/sigver/*.txt", sigver),
        ("sphincsplus/v3.1.txt", cycle),
        ("sphincsplus/round3.txt", cycle),
        ("sphincsplus/sphincs256.txt", sphincs256),
        ("hashes/*.txt", digest),
    ):
        paths = sorted(folder.glob(pattern))
        if not paths:
            raise FileNotFoundError(f"no vectors match {folder / pattern}")
        cases += [make(record) for path in paths for record in records(path)]
    return cases
