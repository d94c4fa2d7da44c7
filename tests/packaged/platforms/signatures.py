"""Reads and checks a Mach-O file's signature, sharing no code with what writes ours."""

import hashlib
import struct

SHA256 = 2


def slices(data):
    if data[:4] != b"\xca\xfe\xba\xbe":
        return [data]
    entries = struct.iter_unpack(">5I", data[8 : 8 + 20 * int.from_bytes(data[4:8])])
    return [data[start : start + size] for _, _, start, size, _ in entries]


def load_commands(code):
    at = 32
    for _ in range(int.from_bytes(code[16:20], "little")):
        kind, size = struct.unpack_from("<II", code, at)
        yield kind, code[at : at + size]
        at += size


def signature_place(code):
    """Its start and its size."""
    (body,) = [body for kind, body in load_commands(code) if kind == 0x1D]
    return struct.unpack_from("<II", body, 8)


def read_signature(signature):
    """Its parts by their slots, and the part that holds the SHA-256 hashes."""
    magic, _, count = struct.unpack_from(">3I", signature)
    assert magic == 0xFADE0CC0
    blobs = {
        slot: signature[at : at + int.from_bytes(signature[at + 4 : at + 8])]
        for slot, at in struct.iter_unpack(">II", signature[12 : 12 + 8 * count])
    }
    (directory,) = [
        blob for blob in blobs.values() if blob[:4] == b"\xfa\xde\x0c\x02" and blob[37] == SHA256
    ]
    return blobs, directory


def page_hashes(signature):
    _, directory = read_signature(signature)
    start, _, _, pages = struct.unpack_from(">4I", directory, 16)
    assert pages
    return directory[start : start + 32 * pages]


def verify(code, *, info=None, seal=None):
    """Returns the identifier, the flags and the hash that names the code."""
    commands = list(load_commands(code))
    place = signature_place(code)
    (last,) = [body for kind, body in commands if kind == 0x19 and b"__LINKEDIT" in body[:24]]
    mapped, start, size = struct.unpack_from("<3Q", last, 32)
    assert sum(place) == start + size == len(code), "the signature must end the file"
    assert mapped >= size
    assert place[0] % 16 == 0

    blobs, directory = read_signature(code[place[0] :])
    flags, hashes, name, specials, pages, limit = struct.unpack_from(">6I", directory, 12)
    page = 1 << directory[39]
    assert (limit, pages) == (place[0], -(-limit // page))

    parts = {n: code[n * page : min(limit, (n + 1) * page)] for n in range(pages)}
    parts |= {-n: part for n, part in {1: info, 2: blobs.get(2), 3: seal}.items() if part}
    assert min(parts) >= -specials
    for slot, part in parts.items():
        at = hashes + 32 * slot
        assert directory[at : at + 32] == hashlib.sha256(part).digest(), f"slot {slot} is stale"
    identifier = directory[name : directory.index(0, name)].decode()
    return identifier, flags, hashlib.sha256(directory).digest()[:20]
