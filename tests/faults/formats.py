"""Records what this version stores, for every later version to be tested against.

python -m tests.faults.formats [GAME...] [--replace]

For each game it records what is missing: saves of the present format, the shape of its stored
types, and a replay of each ruleset. --replace records those again, which is only right while they
have not been released. The replay of `classic` is never replaced.
"""

import argparse
import json
import tarfile
from pathlib import Path

import msgspec

from games.catalog import GAMES
from games.core import codec
from games.core.sim import replay
from games.core.sim.records import figures as run_figures
from games.core.sim.rules import ticks
from games.core.sim.rulesets import CLASSIC
from games.core.storage import saves, settings
from games.core.storage.migrations import VERSION
from games.host.tick_sources import BotSource
from tests.faults.shapes import shape

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVE_SECONDS = {"early": 20, "late": 400}
REPLAY_SECONDS = 120


def game_shape(game):
    rules = game.rules
    return {
        "progress": shape(rules.progress_type),
        "state": shape(rules.state_type),
        "actions": shape(rules.action_type),
        "records": [record.key for record in rules.records],
        "goals": [goal.key for goal in rules.goals],
    }


def save_shape(game):
    return shape(saves.save_type(game.rules))


def replay_shape(game):
    return shape(replay.replay_type(game.rules)) | {"start": shape(game.rules.state_type)}


def figures(game, save):
    """What a player would notice, which has to come through every migration."""
    run = save.runs[saves.MAIN_SLOT]
    return {
        "records": codec.plain(save.records),
        "progress": codec.plain(save.progress),
        "tick": run.tick,
        "this run": dict.fromkeys(game_shape(game)["records"]) | run_figures(game.rules, run.state),
    }


def holds(found, expected):
    """Later versions may add to what is stored, but never drop or alter it."""
    if isinstance(expected, dict):
        names = expected.keys() - {"best_replay"}  # It follows the headline record, and is unseen.
        return all(name in found and holds(found[name], expected[name]) for name in names)
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def played(game, seconds, ruleset=None, *, encore=True):
    source = BotSource(game, 1, ruleset=ruleset, encore=encore)
    source.session.keep_time(1.8e9, 0)
    for _ in range(ticks(seconds)):
        source.advance()
    return source.session


def save_of(session):
    session.write()
    session.save.runs[saves.MAIN_SLOT] = session.run.saved()
    return session.save


def folder_of(game):
    return FIXTURES / "games" / game.id


def saves_folder(game):
    """Named for the version that all games share, and the number of the game's migrations."""
    return folder_of(game) / f"saves-{VERSION}.{len(game.rules.migrations)}"


def replay_path(game, ruleset):
    return folder_of(game) / "replays" / f"{ruleset}.json"


def late_save(game):
    """The recorded one, which costs no time, unless the game is too new to have one."""
    path = saves_folder(game) / "late.json"
    return path.read_bytes() if path.exists() else msgspec.json.encode(save_of(played(game, 60)))


def unpack_release(folder, commit="a318ee2"):
    """A data folder (`home`), replays and `expected.json`, all written by a released build."""
    with tarfile.open(FIXTURES / "released" / f"{commit}.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


def _write(path, data):
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(path)


def _lines(by_name):
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in by_name.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def record(game, replace=False):
    folder = saves_folder(game)
    if replace or not folder.exists():
        expected = {}
        for stage, seconds in SAVE_SECONDS.items():
            save = save_of(played(game, seconds))
            _write(folder / f"{stage}.json", msgspec.json.encode(save))
            expected[stage] = figures(game, save)
        _write(folder / "expected.json", _lines(expected))
        _write(folder / "shape.json", _lines(game_shape(game)))
    for ruleset in game.rules.rulesets:
        path = replay_path(game, ruleset)
        if not path.exists() or (replace and ruleset != CLASSIC):
            run = played(game, REPLAY_SECONDS, ruleset, encore=False).run
            _write(path, msgspec.json.encode(run.replay()))


def record_settings():
    path = FIXTURES / "settings-shape.json"
    _write(path, _lines(shape(settings.Settings)["fields"] | json.loads(path.read_text())))


if __name__ == "__main__":
    by_id = {game.id: game for game in GAMES}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--replace", action="store_true", help="record unreleased ones again")
    options = parser.parse_args()
    if unknown := set(options.games) - set(by_id):
        parser.error(f"no game {unknown.pop()}; there are {', '.join(by_id)}")
    for game_id in options.games or by_id:
        record(by_id[game_id], options.replace)
    if not options.games:
        record_settings()
