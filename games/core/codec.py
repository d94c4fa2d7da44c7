"""The one JSON codec behind saves, replays and state hashes."""

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import blake2b
from itertools import accumulate
from typing import Any, TypeVar

import msgspec

from games.core.added import without_unused_additions
from games.core.errors import FivefoldError
from games.core.names import printable

T = TypeVar("T")

MAX_BYTES = 16 << 20
MAX_VALUES = 1_500_000
"""Which bounds the memory that a file can claim, as its size alone does not."""
DEEPEST = 32

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{},"'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


class Unreadable(FivefoldError):
    """Why a file cannot be used, as a clause: "it is empty"."""


def snapshot(value: object) -> msgspec.Raw:
    """The value as JSON, frozen at this moment, ready to be embedded in a file."""
    return msgspec.Raw(msgspec.json.encode(value))


def restore(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    """Read a value back, checking every type and bound. Raises msgspec.DecodeError."""
    value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    return value


def clone(value: T) -> T:
    return restore(snapshot(value), type(value))


def plain(value: object) -> Any:
    """The value as dicts, lists, strings and numbers."""
    return msgspec.json.decode(snapshot(value))


def digest(state: object) -> str:
    # Through a clone, so that a float field that holds the int 0 hashes as it will once reloaded.
    data = msgspec.json.encode(without_unused_additions(clone(state)))
    return blake2b(data, digest_size=8).hexdigest()


def check_limits(data: bytes, max_bytes: int = MAX_BYTES) -> bytes:
    """A file's contents as UTF-8, once they are known to lie within the limits."""
    if len(data) > max_bytes:
        raise Unreadable(f"it is over the limit of {max_bytes / (1 << 20):g} MiB")
    try:
        data = data.decode(json.detect_encoding(data)).encode()
    except UnicodeError as error:
        raise Unreadable("it is not Unicode text") from error
    if not data.strip():
        raise Unreadable("it is empty")
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    if sum(map(marks.count, b"[{,")) > MAX_VALUES:
        raise Unreadable(f"it is over the limit of {MAX_VALUES:,} values")
    steps = re.sub(rb'"[^"]*"', b"", marks.replace(b'""', b"")).translate(_STEPS, b',"')
    if DEEPEST + 1 in accumulate(memoryview(steps).cast("b")):
        raise Unreadable(f"it is nested past the limit of {DEEPEST} levels")
    return data


def read(data: bytes, kind: type[T], max_bytes: int = MAX_BYTES) -> T:
    """A whole file, which may hold anything. Raises Unreadable."""
    with reading("it is damaged"):
        return restore(check_limits(data, max_bytes), kind)


@contextmanager
def reading(fault: str) -> Iterator[None]:
    """Whatever goes wrong in here is the file's fault, even if it trips a game's own checks."""
    gc.disable()  # JSON has no cycles, and looking for them would triple a long log's time.
    try:
        yield
    except FivefoldError:
        raise
    except Exception as error:
        raise Unreadable(f"{fault} ({printable(str(error), 140)})") from error
    finally:
        gc.enable()


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)
