"""Records what this version stores, for every later version to be tested against.

python -m tests.faults.formats [--replace]

What has been recorded for a version of the saves, or a revision of a game's rules, is kept unless
--replace is given, which is only right while that version has not been released.
"""

import json
import sys
from enum import Enum
from pathlib import Path

import msgspec
from msgspec import inspect

from games.catalog import GAMES
from games.core import codec
from games.core.sim import replay
from games.core.sim.rules import ticks
from games.core.storage import saves, settings
from games.core.storage.migrations import current_version
from games.host.tick_sources import BotSource

FIXTURES = Path(__file__).parent.parent / "fixtures"
SECONDS = {
    "early": dict.fromkeys((game.id for game in GAMES), 20),
    "late": {
        "tower-swap": 1500,
        "stick-tap": 3600,
        "citadel-rush": 380,
        "frontier-crown": 200,
        "pixel-gridiron": 1750,
    },
}
REPLAY_SECONDS = 90


def shape(kind):
    """All about a type that decides what it reads and writes: no defaults, no class names."""

    def describe(part):
        if isinstance(part, inspect.Metadata):
            return describe(part.type)
        if isinstance(part, inspect.StructType):
            fields = {field.encode_name: describe(field.type) for field in part.fields}
            marks = {"tag": part.tag, "array_like": part.array_like}
            return {"fields": fields} | {name: mark for name, mark in marks.items() if mark}
        if isinstance(part, inspect.Type):
            details = msgspec.structs.asdict(part).items()
            name = type(part).__name__.removesuffix("Type").lower()
            return {"is": name} | {k: describe(v) for k, v in details if v is not None}
        if isinstance(part, type) and issubclass(part, Enum):
            return [member.value for member in part]
        return [describe(item) for item in part] if isinstance(part, tuple) else part

    return describe(inspect.type_info(kind))


def save_shape(game):
    rules = game.rules
    keys = {"records": [r.key for r in rules.records], "goals": [g.key for g in rules.goals]}
    return shape(saves.save_type(rules)) | keys


def replay_shape(game):
    return shape(replay.replay_type(game.rules)) | {"start": shape(game.rules.state_type)}


def figures(game, save):
    """What a player would notice, which has to come through every migration."""
    run = save.runs[saves.MAIN_SLOT]
    return {
        "records": codec.plain(save.records),
        "progress": codec.plain(save.progress),
        "tick": run.tick,
        "this run": {record.key: record.measure(run.state) for record in game.rules.records},
    }


def played(game, seconds, seed=1, bot=None):
    source = BotSource(game, seed, bot, encore=True)
    for _ in range(ticks(seconds)):
        source.advance()
    return source.session


def save_of(session):
    session.write()
    session.save.runs[saves.MAIN_SLOT] = session.run.saved()
    return session.save


def saves_folder():
    return FIXTURES / "saves" / f"version-{current_version()}"


def replay_path(game):
    return FIXTURES / "replays" / f"{game.id}-1.1.json"


def _write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    print(path.relative_to(FIXTURES.parent.parent))


def _lines(by_name):
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in by_name.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def record_saves(folder):
    expected = {}
    for game in GAMES:
        for stage, seconds in SECONDS.items():
            save = save_of(played(game, seconds.get(game.id, 600)))
            _write(folder / f"{game.id}.{stage}.json", msgspec.json.encode(save))
            expected[f"{game.id}.{stage}"] = figures(game, save)
    _write(folder / "expected.json", _lines(expected))
    _write(folder / "shapes.json", _lines({game.id: save_shape(game) for game in GAMES}))


def record(replace):
    if replace or not saves_folder().exists():
        record_saves(saves_folder())
    for game in GAMES:
        if replace or not (path := replay_path(game)).exists():
            path = replay_path(game)
            _write(path, msgspec.json.encode(played(game, REPLAY_SECONDS).run.replay()))
            _write(path.with_suffix(".shape.json"), _lines(replay_shape(game)))
    path = FIXTURES / "settings-shape.json"
    kept = {} if replace or not path.exists() else json.loads(path.read_text())
    _write(path, _lines(shape(settings.Settings)["fields"] | kept))


if __name__ == "__main__":
    record(replace="--replace" in sys.argv)
