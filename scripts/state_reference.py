"""The text of docs/states.md, from the games' structs and their docstrings."""

import ast
import inspect
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec import inspect as types

from games.core.sim.rng import Rng
from games.core.sim.rules import Event
from games.kit.screen import AnyGame
from games.testing.sim import run_actions
from tests.recorded_games import RECORDED

PAGE = Path(__file__).parents[1] / "docs/states.md"
_INTRO = """# States, actions and events

What `state()` returns, and what `Sim.step` takes and returns, for each game: see
[Testing](testing.md). `make refresh` writes this page from the games' source.

An action or an event is a dict that names its `type`, such as `{"type": "Hire", "unit": "guard"}`.
Times are in ticks, 60 to the second, unless they say otherwise.
Each `Rng` is a random generator's own state.
"""
_SIMPLE = {
    types.IntType: "int",
    types.FloatType: "float",
    types.StrType: "str",
    types.BoolType: "bool",
    types.NoneType: "None",
}


def describe(kind: types.Type, met: dict[type, types.StructType]) -> str:
    """In a few words. The structs that it names are added to `met`."""
    match kind:
        case types.Metadata():
            return describe(kind.type, met)
        case types.StructType():
            met.setdefault(kind.cls, kind)
            return kind.cls.__name__
        case types.UnionType():
            return " or ".join(describe(each, met) for each in kind.types)
        case types.EnumType():
            return "/".join(repr(each.value) for each in kind.cls)
        case types.LiteralType():
            return "/".join(map(repr, kind.values))
        case types.CollectionType():
            return f"list of {describe(kind.item_type, met)}"
        case types.TupleType():
            return f"[{', '.join(describe(each, met) for each in kind.item_types)}]"
        case types.DictType():
            return f"{{{describe(kind.key_type, met)}: {describe(kind.value_type, met)}}}"
    return _SIMPLE.get(type(kind), "any")


def summary(docstring: str | None) -> str:
    return " ".join((docstring or "").split("\n\n")[0].split()).replace("|", "\\|")


def field_docstrings(struct: type) -> dict[str, str]:
    """Python keeps no docstring of a field, so they are read from the source."""
    (definition,) = ast.parse(inspect.getsource(struct)).body
    return {
        ast.unparse(field.target): summary(ast.literal_eval(after.value))
        for field, after in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def keys(struct: type[Struct], met: dict[type, types.StructType]) -> str:
    fields = types.type_info(struct).fields
    return ", ".join(f"`{each.encode_name}` {describe(each.type, met)}" for each in fields)


def events_of(game: AnyGame) -> list[type[Event]]:
    package = ".".join(game.rules.state_type.__module__.split(".")[:2]) + "."
    found = {
        each
        for name, module in list(sys.modules.items())
        if name.startswith(package)
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Event) and each is not Event
    }
    return sorted(found, key=lambda event: event.__name__)


def section(game: AnyGame) -> Iterator[str]:
    state: Any = game.rules.state_type
    met: dict[type, types.StructType] = {}
    yield f"## {game.title}\n"
    for kind, names in (("Rulesets", game.rules.rulesets), ("Bots, the best first", game.bots)):
        yield f"{kind}: {', '.join(f'`{name}`' for name in names)}.\n"
    yield "| State key | Holds | Meaning |\n|---|---|---|"
    meanings = field_docstrings(state)
    for field in types.type_info(state).fields:
        holds = describe(field.type, met)
        yield f"| `{field.encode_name}` | {holds} | {meanings.get(field.name, '')} |"
    yield "\n| Action | Keys | Meaning |\n|---|---|---|"
    for action in run_actions(game):
        yield f"| `{action.__name__}` | {keys(action, met)} | {summary(action.__doc__)} |"
    yield "\n| Part | Keys |\n|---|---|"
    listed: set[type] = {Rng, *run_actions(game)}
    while parts := [part for part in met if part not in listed]:
        listed.update(parts)
        yield from (f"| {p.__name__} | {keys(p, met)} |" for p in parts)
    events = (
        f"`{event.__name__}({', '.join(event.__struct_encode_fields__)})`"
        for event in events_of(game)
    )
    yield f"\nEvents: {', '.join(events)}.\n"


def page() -> str:
    return "\n".join([_INTRO, *(line for game in RECORDED for line in section(game))])
