"""Thins and ad-hoc signs 64-bit Mach-O files, which Apple's own tools do only on a Mac.

Freezing appends Python's code to the program and rewrites the paths in libraries. Their
signatures go stale, and Apple silicon refuses to run code whose signature does not match.
"""

import hashlib
import struct
from collections.abc import Iterator

_UNIVERSAL = b"\xca\xfe\xba\xbe"
_PROCESSORS = {"x86_64": 0x1000007, "arm64": 0x100000C}
_HEADER_SIZE, _PROGRAM = 32, 2
_SYMBOLS, _SEGMENT, _SIGNATURE = 0x2, 0x19, 0x1D
_PAGE_BITS, _SEGMENT_ALIGNMENT = 12, 0x4000

# A signature's numbers are big-endian, unlike the rest of the file.
_NO_REQUIREMENTS = struct.pack(">III", 0xFADE0C01, 12, 0)
_NO_CERTIFICATE = struct.pack(">II", 0xFADE0B01, 8)
_DIRECTORY = struct.Struct(">9I4B4I4Q")
_AD_HOC, _SHA256, _HASH_SIZE = 2, 2, 32


def thinned(data: bytes, processor: str) -> bytes | None:
    """Only the code for this processor, or None if the file has none."""
    wanted = _PROCESSORS[processor]
    if not data.startswith(_UNIVERSAL):
        return data if struct.unpack_from("<I", data, 4)[0] == wanted else None
    (count,) = struct.unpack_from(">I", data, 4)
    parts = [struct.unpack_from(">I4xII", data, 8 + 20 * index) for index in range(count)]
    end = max(start + size for _, start, size in parts)
    for kind, start, size in parts:
        if kind == wanted:
            code, appended = data[start : start + size], data[end:]
            # The frozen program finds what was appended to it by its place in the file.
            return code.ljust(end, b"\0") + appended if appended else code
    return None


def signed(
    data: bytes, identifier: str, *, info: bytes = b"", seal: bytes = b""
) -> tuple[bytes, bytes]:
    """The signed file, and the hash that names its code.

    A bundle's program also vouches for the bundle's Info.plist and for its seal.
    """
    code = bytearray(data)
    command = _signature_command(code)
    start, size = struct.unpack_from("<II", code, command + 8)
    if start + size == len(code):
        del code[start:]
    code += bytes(-len(code) % 16)
    vouched = [seal, _NO_REQUIREMENTS, info] if info else [_NO_REQUIREMENTS, b""]

    # The header is hashed with the rest, so it must first be told how long the signature will be.
    size = len(_signature(_directory(code, identifier, vouched)))
    struct.pack_into("<II", code, command + 8, len(code), size)
    _claim_tail(code, size)
    directory = _directory(code, identifier, vouched)
    return bytes(code) + _signature(directory), hashlib.sha256(directory).digest()[:20]


def _commands(code: bytearray, kind: int) -> Iterator[int]:
    """Where each load command of this kind starts."""
    at = _HEADER_SIZE
    for _ in range(struct.unpack_from("<I", code, 16)[0]):
        found, size = struct.unpack_from("<II", code, at)
        if found == kind:
            yield at
        at += size


def _segment(code: bytearray, name: bytes) -> int:
    return next(
        at for at in _commands(code, _SEGMENT) if code[at + 8 : at + 24] == name.ljust(16, b"\0")
    )


def _signature_command(code: bytearray) -> int:
    """Intel code may never have been signed, and then the command is added."""
    if existing := next(_commands(code, _SIGNATURE), None):
        return existing
    count, size = struct.unpack_from("<II", code, 16)
    at = _HEADER_SIZE + size
    if any(code[at : at + 16]):
        raise ValueError("the header has no room for a signature's load command")
    struct.pack_into("<II", code, 16, count + 1, size + 16)
    struct.pack_into("<4I", code, at, _SIGNATURE, 16, 0, 0)
    return at


def _claim_tail(code: bytearray, signature_size: int) -> None:
    """Apple's tools reject bytes that belong to nothing, so the last table and segment grow."""
    symbols = next(_commands(code, _SYMBOLS))
    (names_start,) = struct.unpack_from("<I", code, symbols + 16)
    struct.pack_into("<I", code, symbols + 20, len(code) - names_start)
    last = _segment(code, b"__LINKEDIT")
    (start,) = struct.unpack_from("<Q", code, last + 40)
    size = len(code) + signature_size - start
    struct.pack_into("<3Q", code, last + 32, size + -size % _SEGMENT_ALIGNMENT, start, size)


def _directory(code: bytearray, identifier: str, vouched: list[bytes]) -> bytes:
    """A hash of each thing vouched for, and of each page of the file."""
    page = 1 << _PAGE_BITS
    pages = [bytes(code[at : at + page]) for at in range(0, len(code), page)]
    hashes = b"".join(
        hashlib.sha256(part).digest() if part else bytes(_HASH_SIZE) for part in vouched + pages
    )
    name = identifier.encode() + b"\0"
    hashes_start = _DIRECTORY.size + len(name)
    text_start, text_size = struct.unpack_from("<QQ", code, _segment(code, b"__TEXT") + 40)
    fields = {
        "magic": 0xFADE0C02,
        "length": hashes_start + len(hashes),
        "version": 0x20400,
        "flags": _AD_HOC,
        "first page's hash": hashes_start + _HASH_SIZE * len(vouched),
        "identifier": _DIRECTORY.size,
        "special slots": len(vouched),
        "pages": len(pages),
        "signed length": len(code),
        "hash size": _HASH_SIZE,
        "hash type": _SHA256,
        "platform": 0,
        "page bits": _PAGE_BITS,
        **dict.fromkeys(("spare", "scatter", "team", "spare too", "length beyond 4 GB"), 0),
        "text start": text_start,
        "text size": text_size,
        "is the program": struct.unpack_from("<I", code, 12)[0] == _PROGRAM,
    }
    return _DIRECTORY.pack(*fields.values()) + name + hashes


def _signature(directory: bytes) -> bytes:
    slots = {0: directory, 2: _NO_REQUIREMENTS, 0x10000: _NO_CERTIFICATE}
    index, at = b"", 12 + 8 * len(slots)
    for slot, blob in slots.items():
        index += struct.pack(">II", slot, at)
        at += len(blob)
    whole = struct.pack(">III", 0xFADE0CC0, at, len(slots)) + index + b"".join(slots.values())
    return whole + bytes(-len(whole) % 16)
