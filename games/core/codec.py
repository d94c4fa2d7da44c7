"""The one JSON codec behind saves, replays and state hashes."""

from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def snapshot(value: object) -> msgspec.Raw:
    """The value as JSON, frozen at this moment, ready to be embedded in a file."""
    return msgspec.Raw(msgspec.json.encode(value))


def restore(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    """Read a value back, checking every type and bound. Raises msgspec.DecodeError."""
    return msgspec.json.decode(data, type=kind)


def clone(value: T) -> T:
    return restore(snapshot(value), type(value))


def plain(value: object) -> Any:
    """The value as dicts, lists, strings and numbers."""
    return msgspec.json.decode(snapshot(value))


def digest(state: object) -> str:
    # Through a clone, so that a float field that holds the int 0 hashes as it will once reloaded.
    return blake2b(msgspec.json.encode(clone(state)), digest_size=8).hexdigest()
