"""What a stored type accepts, as plain data, and whether a later type still accepts all that."""

from enum import Enum

import msgspec
from msgspec import inspect

from games.core.added import added_fields

LOWER_BOUNDS, UPPER_BOUNDS = ("ge", "gt", "min_length"), ("le", "lt", "max_length")


def shape(kind):
    """All about a type that decides what it reads and writes: no defaults, no class names."""

    def describe(part):
        if isinstance(part, inspect.Metadata):
            return describe(part.type)
        if isinstance(part, inspect.StructType):
            fields = {field.encode_name: describe(field.type) for field in part.fields}
            marks = {"tag": part.tag, "array_like": part.array_like}
            marks["added"] = added_fields(part.cls) if isinstance(part.cls, type) else []
            return {"fields": fields} | {name: mark for name, mark in marks.items() if mark}
        if isinstance(part, inspect.Type):
            details = msgspec.structs.asdict(part).items()
            name = type(part).__name__.removesuffix("Type").lower()
            return {"is": name} | {k: describe(v) for k, v in details if v is not None}
        if isinstance(part, type) and issubclass(part, Enum):
            return [member.value for member in part]
        return [describe(item) for item in part] if isinstance(part, tuple) else part

    return describe(inspect.type_info(kind))


def narrowings(old, new, where):
    """Each way in which the new shape refuses or misreads a value of the old."""
    olds, news = (each.get("types", [each]) for each in (old, new))
    if len(olds) > 1 or len(news) > 1:
        for member in olds:
            alike = [n for n in news if _kind(n) == _kind(member)] or news
            yield from min((list(narrowings(member, n, where)) for n in alike), key=len)
    elif _words(old) and new == {"is": "str"}:
        return
    elif _kind(old) != _kind(new):
        yield f"{where} no longer takes {' '.join(map(str, filter(None, _kind(old))))}"
    elif "fields" in old:
        where = f"{where}.{old['tag']}" if "tag" in old else where
        for name in new["fields"].keys() - old["fields"].keys() - {*new.get("added", ())}:
            yield f"{where}.{name} is new, and is not marked Added"
        for name, field in old["fields"].items():
            if name in new["fields"]:
                yield from narrowings(field, new["fields"][name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
    else:
        yield from _narrower_details(old, new, where)


def _narrower_details(old, new, where):
    for word in _words(old):
        if word not in _words(new):
            yield f"{where} no longer takes {word!r}"
    for name in new.keys() - {"is", "values", "cls"}:
        was, now = old.get(name), new[name]
        if name in ("item_type", "key_type", "value_type"):
            yield from narrowings(was, now, f"{where}[]")
        elif name == "item_types" and len(was) == len(now):
            for index, pair in enumerate(zip(was, now, strict=True)):
                yield from narrowings(*pair, f"{where}[{index}]")
        elif was != now and not (
            was is not None
            and ((name in LOWER_BOUNDS and now < was) or (name in UPPER_BOUNDS and now > was))
        ):
            yield f"{where} has {name} {now}, and had {was}"


def _words(shape):
    return shape.get("values") or shape.get("cls") or []


def _kind(shape):
    kind = "word" if _words(shape) else shape.get("is", "struct")
    return kind, shape.get("tag"), shape.get("array_like")
