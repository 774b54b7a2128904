#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
"""Write the first inputs of each fuzz target into FOLDER/TARGET.

Keys and signatures are those that stand-ins.c takes, so every seed is small.
"""

import argparse
import base64
import gzip
import hashlib
import lzma
import struct
from collections.abc import Iterator
from pathlib import Path

SET = b"slh-dsa-sha2-128f"
PRIVATE = bytes(range(1, 65))
PUBLIC = PRIVATE[32:]
GOOD = b"good signature"
MESSAGE = b"message"

PURE, PREHASH = "608648016503040315", "608648016503040324"
SHA256, SHA512 = "608648016503040201", "608648016503040203"
LEGACY, ECDSA, PBES2 = "2bce0f06040d", "2a8648ce3d040302", "2a864886f70d01050d"
DATA, SIGNED_DATA = "2a864886f70d010701", "2a864886f70d010702"
PKCS9 = "2a864886f70d0109"

HOSTILE = "a\n\x1b[2J\x7f\x9b\u061c\u200f\u2028\u202e\u2066 \xe9\u20ac\U0001f511"


def der(tag: int, *parts: bytes) -> bytes:
    size = sum(map(len, parts))
    digits = size.to_bytes((size.bit_length() + 7) // 8, "big")
    length = bytes([size]) if size < 128 else bytes([0x80 | len(digits)]) + digits
    return bytes([tag]) + length + b"".join(parts)


def seq(*parts: bytes) -> bytes:
    return der(0x30, *parts)


def indefinite(tag: int, *parts: bytes) -> bytes:
    return bytes([tag, 0x80]) + b"".join(parts) + bytes(2)


def oid(arcs: str) -> bytes:
    return der(6, bytes.fromhex(arcs))


def pem(label: str, data: bytes) -> bytes:
    body = base64.encodebytes(data).decode()
    return f"-----BEGIN {label}-----\n{body}-----END {label}-----\n".encode()


def public_key(algorithm: str = PURE, raw: bytes = PUBLIC) -> bytes:
    return seq(seq(oid(algorithm)), der(3, b"\0", raw))


def private_key(algorithm: str = PURE, raw: bytes = PRIVATE, more: bytes = b"") -> bytes:
    return seq(der(2, bytes([bool(more)])), seq(oid(algorithm)), der(4, raw), more)


def name(text: bytes, kind: str = "550403", tag: int = 12) -> bytes:
    return der(0x31, seq(oid(kind), der(tag, text)))


def extension(arc: int, value: bytes) -> bytes:
    return seq(oid(f"551d{arc:02x}"), der(1, b"\xff"), der(4, value))


def certificate(subject: bytes = name(b"CA"), key: bytes = public_key(), algorithm: str = PURE,
                extensions: bytes = b"") -> bytes:
    validity = seq(der(0x17, b"700101000000Z") * 2)
    tbs = seq(der(0xA0, der(2, b"\2")), der(2, b"\7"), seq(oid(algorithm)), seq(name(b"CA")),
              validity, seq(subject), key, extensions and der(0xA3, seq(extensions)))
    return seq(tbs, seq(oid(algorithm)), der(3, b"\0", GOOD))


def certificates() -> Iterator[bytes]:
    issuer = der(0xA1, der(0x82, b"dns"), der(0xA4, seq(name(b"CA"))))
    yield certificate()
    yield certificate(extensions=extension(14, der(4, b"id")) + extension(15, der(3, b"\2\x84"))
                      + extension(19, seq(der(1, b"\xff"), der(2, b"\0")))
                      + extension(35, seq(der(0x80, b"id"), issuer, der(0x82, b"\7"))))
    yield certificate(name(b"Example", "55040a") + name(HOSTILE.encode()), algorithm=ECDSA)
    yield certificate(name(HOSTILE.encode("utf-16-be"), PKCS9 + "01", 0x1E))
    yield certificate(name(b"o" * 130, "55040a") + name("\u20ac".encode() * 44),
                      extensions=extension(14, der(4, bytes(70))))
    for arc, n in (0x24, 16), (0x26, 24), (0x29, 16), (0x2E, 32):
        algorithm = f"{PURE[:-2]}{arc:02x}"
        yield certificate(key=public_key(algorithm, PRIVATE[:2 * n]), algorithm=algorithm)
    yield certificate(key=private_key())
    # DER whose fields hold PEM
    other = pem("PUBLIC KEY", public_key(raw=PRIVATE[:32]))
    yield certificate(name(other), public_key(ECDSA))
    yield certificate(name(pem("PUBLIC KEY", public_key(LEGACY))))
    yield certificate(name(pem("ENCRYPTED PRIVATE KEY", b"")))


def payload() -> Iterator[bytes]:
    key, cert = pem("PRIVATE KEY", private_key()), pem("CERTIFICATE", certificate())
    yield from certificates()
    yield b"private %s %s\n" % (SET, PRIVATE.hex().encode())
    yield b"\xef\xbb\xbfpublic sphincs31-shake-128s-robust %s\r\n" % PUBLIC.hex().upper().encode()
    yield b"private sphincs256-haraka " + b"5a" * 1088
    yield b"new " + SET
    yield public_key()
    yield public_key(LEGACY)
    yield private_key(PREHASH, der(4, PRIVATE), der(0xA0) + der(0x81, b"\0", PUBLIC))
    yield private_key() + certificate()
    yield b"der\n" + certificate() + private_key()
    yield b"text\r\n" + pem("PUBLIC KEY", public_key()) + key
    yield cert + pem("X509 CERTIFICATE", certificate())
    yield pem("CERTIFICATE", certificate(key=public_key(ECDSA))) + cert + key
    yield key + pem("CERTIFICATE", certificate(key=public_key(raw=PRIVATE[:32]))) + cert
    yield seq(seq(oid(PBES2)), der(4, private_key()))


def encoding() -> Iterator[bytes]:
    yield b"raw"
    yield b"deterministic,ctx:01fF"
    yield b"ctx:" + b"a5" * 255
    yield b"is:%s:%s,raw,ctx:" % (SET, PUBLIC.hex().encode())
    yield b"is:sphincs31-haraka-256f-simple:" + PRIVATE.hex().encode()


def keyfile() -> Iterator[bytes]:
    sealed = seq(seq(oid(PBES2), seq()), der(4, private_key()))
    text = pem("ENCRYPTED PRIVATE KEY", sealed) + pem("CERTIFICATE", certificate())
    yield from payload()
    yield text
    yield text.decode().encode("utf-16")
    yield PRIVATE
    yield PUBLIC.hex(":").encode()
    yield base64.encodebytes(private_key())
    yield pem("TRUSTED CERTIFICATE", certificate() + seq())
    yield seq(oid(SIGNED_DATA), der(0xA0, seq(der(2, b"\1"), der(0x31), seq(oid(DATA)),
                                              der(0xA0, certificate()), der(0x31))))
    yield pem("PUBLIC KEY", public_key()).decode().encode("utf-16-be")
    yield private_key(LEGACY, der(4, PRIVATE))
    yield pem("PRIVATE KEY", private_key(LEGACY, der(4, PRIVATE + PUBLIC)))
    yield certificate(key=public_key(LEGACY), algorithm=LEGACY)
    yield pem("PUBLIC KEY", private_key(LEGACY, der(4, PRIVATE)))
    yield pem("OTHER", public_key(LEGACY)) + pem("PUBLIC KEY", public_key())
    for character in HOSTILE:
        yield character.encode()


def attribute(arc: int, value: bytes) -> bytes:
    return seq(oid(f"{PKCS9}{arc:02x}"), der(0x31, value))


def attributes(content: bytes, digest: str = "sha512") -> bytes:
    return attribute(3, oid(DATA)) + attribute(4, der(4, hashlib.new(digest, content).digest()))


def signer(signed: bytes, identity: bytes = der(0x80, hashlib.sha256(PUBLIC).digest()[:20]),
           digest: str = SHA512, algorithm: str = PURE, signature: bytes = GOOD) -> bytes:
    return seq(der(2, b"\1"), identity, seq(oid(digest)), signed and der(0xA0, signed),
               seq(oid(algorithm)), der(4, signature))


def signed_data(signers: bytes, content: bytes = b"") -> bytes:
    return seq(oid(SIGNED_DATA), der(0xA0, seq(
        der(2, b"\1"), der(0x31, seq(oid(SHA512))), seq(oid(DATA), content), der(0x31, signers))))


def cms() -> Iterator[bytes]:
    usual = signer(attributes(MESSAGE))
    stranger = signer(b"", seq(seq(name(HOSTILE.encode())), der(2, b"\7")), signature=b"bad")
    protection = attribute(52, seq(seq(oid(SHA256)), der(0xA1, oid(PURE))))
    pieces = indefinite(0x24, der(4, MESSAGE[:3]), der(4), der(0x24, der(4, MESSAGE[3:])))
    deep = der(4, MESSAGE)
    for _ in range(22):
        deep = indefinite(0x24, deep)

    yield signed_data(usual)
    yield b"text\n" + pem("CMS", signed_data(signer(b"")))
    yield pem("PKCS7", signed_data(stranger))
    yield signed_data(usual).hex().encode("utf-16")
    yield b"Content-Type: application/pkcs7-mime\n\n" + base64.encodebytes(signed_data(usual))
    yield signed_data(stranger + usual, der(0xA0, der(4, MESSAGE)))
    yield signed_data(signer(attributes(MESSAGE, "sha256") + protection, digest=SHA256))
    yield signed_data(signer(attributes(MESSAGE), algorithm=PREHASH))
    yield signed_data(stranger * 16 + usual)
    yield signed_data(signer(b""), der(0xA0, deep))
    yield indefinite(0x30, oid(SIGNED_DATA), indefinite(0xA0, indefinite(
        0x30, der(2, b"\1"), der(0x31), indefinite(0x30, oid(DATA), indefinite(0xA0, pieces)),
        der(0xA0), der(0xA1), der(0x31, usual))))


def elf(bits: int, order: str) -> bytes:
    """A relocatable object with eight bytes in one section, and a section with none."""
    word = "Q" if bits == 64 else "I"
    header = struct.Struct(f"{order}16sHHI3{word}I6H")
    section = struct.Struct(f"{order}II4{word}II2{word}")
    ident = b"\x7fELF" + bytes([bits // 32, 1 if order == "<" else 2, 1])
    return (header.pack(ident, 1, 183, 1, 0, 0, header.size + 8, 0, header.size, 0, 0,
                        section.size, 2, 0) + b"contents"
            + section.pack(0, 1, 0, 0, header.size, 8, 0, 0, 1, 0)
            + section.pack(0, 8, 0, 0, header.size, 4096, 0, 0, 1, 0))


def with_trailer(body: bytes, signed: bytes) -> bytes:
    signature = signed_data(signer(signed))
    trailer = struct.pack(">2xB5xI", 2, len(signature))
    return body + signature + trailer + b"~Module signature appended~\n"


def zstd(data: bytes, zeros: int = 0) -> bytes:
    """A frame of one stored block, and a last one of repeated zeros (RFC 8878, 3.1.1)."""
    return (b"\x28\xb5\x2f\xfd\0\x38" + (len(data) << 3).to_bytes(3, "little") + data
            + (zeros << 3 | 3).to_bytes(3, "little") + b"\0")


def module() -> Iterator[bytes]:
    body = elf(64, "<")
    signed = with_trailer(body, attributes(body))
    yield body
    yield signed
    yield with_trailer(signed, b"")
    yield with_trailer(elf(32, ">"), b"")
    # The table of sections, and a section, whose ends pass 2**64
    for offset in 40, 72 + 24:
        yield body[:offset] + struct.pack("<q", -4) + body[offset + 8:]
    yield body[:40] + struct.pack("<q", -96) + body[48:]
    yield zstd(signed)
    yield with_trailer(zstd(body), b"")
    yield zstd(body, 120000)
    for image in signed, body + bytes(120000):
        yield gzip.compress(image, mtime=0)
        yield lzma.compress(image, check=lzma.CHECK_NONE, preset=0)


def release() -> Iterator[bytes]:
    short, long = b"0a" * 32, b"F9" * 64
    yield short + b"  a/b\n" + long + b" *./c..\r\n\n"
    yield b"\xef\xbb\xbf\\" + short + b"  a\\n\\\\/.\\r./b"
    yield b"SHA256 (a) = b/.) = " + short + b"\nSHA512 (..a/) = " + long
    yield short + b"  a/../b"
    yield b"/C=DE/O=a\\/b+CN=" + HOSTILE.encode() + b"/"
    yield from keyfile()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    top: Path = parser.parse_args().folder
    for target in payload, encoding, keyfile, cms, module, release:
        folder = top / target.__name__
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(target()):
            (folder / f"{number:02}").write_bytes(seed)


if __name__ == "__main__":
    main()
