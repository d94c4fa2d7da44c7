"""Fields that join a stored type after its release, without disturbing what was stored before."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any, TypeVar

from msgspec import NODEFAULT, Meta, Struct, json, structs, to_builtins

T = TypeVar("T")

_MARK = Meta(description="added after the first release")
Added = Annotated[T, _MARK]
"""Marks a new field, which needs a default.

A file may lack it, and a state's hash leaves it out while it holds its default. So an old replay
keeps its hashes as long as its ruleset never sets the field.
"""


def without_unused_additions(value: object) -> Any:
    """The value as plain data, less each `Added` field that holds its default."""
    plain = to_builtins(value, str_keys=True, enc_hook=json.decode)  # The hook is for Raw.
    _prune(value, plain)
    return plain


def added_fields(kind: type[Struct]) -> list[str]:
    """By their keys in a file."""
    return [key for _, key, _ in _additions(kind)]


def _prune(value: object, plain: Any) -> None:
    pairs: Iterable[tuple[object, Any]]
    if isinstance(value, Struct) and isinstance(plain, dict):
        for name, key, default in _additions(type(value)):
            if getattr(value, name) == default():
                plain.pop(key, None)
        names = zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True)
        pairs = [(getattr(value, name), plain[key]) for name, key in names if key in plain]
    elif isinstance(value, dict):
        pairs = zip(value.values(), plain.values(), strict=True)
    elif isinstance(value, list | tuple):
        pairs = zip(value, plain, strict=True)
    else:
        return
    for part, plain_part in pairs:
        if isinstance(plain_part, dict | list | tuple):
            _prune(part, plain_part)


@cache
def _additions(kind: type[Struct]) -> list[tuple[str, str, Callable[[], object]]]:
    """Each added field's name, its key in a file, and what makes its default."""

    def maker(field: structs.FieldInfo) -> Callable[[], object]:
        if field.default_factory is not NODEFAULT:
            return field.default_factory  # type: ignore[no-any-return]
        if field.default is NODEFAULT:
            raise TypeError(f"{kind.__name__}.{field.name} is Added, so it needs a default")
        return lambda: field.default

    return [
        (field.name, field.encode_name, maker(field))
        for field in structs.fields(kind)
        if _MARK in getattr(field.type, "__metadata__", ())
    ]
