"""What earlier versions stored still opens, and no format or ruleset changes unannounced."""

import json
from dataclasses import replace
from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

from games.core.added import Added
from games.core.sim import replay
from games.core.storage import settings
from tests.core.desk import Desk
from tests.faults import formats
from tests.faults.shapes import narrowings, shape
from tests.recorded_games import RECORDED
from tests.sample_game import GAME

"""A game that has never been released needs no fixtures."""


def each(pattern):
    """Every recorded game's files or folders of one kind."""
    found = [(g, path) for g in RECORDED for path in sorted(formats.folder_of(g).glob(pattern))]
    names = [f"{game.id}-{path.name}" for game, path in found]
    return pytest.mark.parametrize(("game", "path"), found, ids=names)


def check_saves(game, folder, home):
    for stage, expected in json.loads((folder / "expected.json").read_text()).items():
        with Desk(home / stage, game) as desk:
            desk.path.parent.mkdir(parents=True)
            desk.path.write_bytes((folder / f"{stage}.json").read_bytes())
            assert formats.holds(formats.figures(game, desk.load()), expected)
            assert desk.play(300)["runs"]["main"]["tick"] == expected["tick"] + 300
        assert not desk.told


@each("saves-*")
def test_a_real_save_of_every_version_opens_with_its_contents(game, path, tmp_path):
    check_saves(game, path, tmp_path)


@each("saves-*")
def test_a_game_s_stored_types_narrow_only_with_a_migration(game, path):
    old, new = json.loads((path / "shape.json").read_text()), formats.game_shape(game)
    assert {*old["records"]} <= {*new["records"]} and {*old["goals"]} <= {*new["goals"]}
    migrations = game.rules.migrations[int(path.suffix[1:]) :]
    unmigrated = [
        part for part in ("progress", "state") if not any(vars(m)[part] for m in migrations)
    ]
    found = [
        way for part in ("actions", *unmigrated) for way in narrowings(old[part], new[part], part)
    ]
    assert not found, "see 'Changing a game' in docs/saves.md"


@each("replays/*.json")
def test_a_ruleset_never_changes(game, path):
    try:
        replay.verify(game.rules, replay.read(path, {game.id: game.rules}))
    except replay.ReplayError as error:
        pytest.fail(
            f"{error}. If {path.stem} has been released, make the change in a new ruleset. "
            f"If not, run `python -m tests.faults.formats {game.id} --replace`."
        )


@pytest.mark.parametrize("game", RECORDED, ids=lambda game: game.id)
def test_the_present_format_and_every_ruleset_are_recorded(game):
    needed = [
        formats.saves_folder(game),
        *(formats.replay_path(game, r) for r in game.rules.rulesets),
    ]
    missing = [path.name for path in needed if not path.exists()]
    assert not missing, f"run `python -m tests.faults.formats {game.id}`"


def test_the_command_records_a_new_game(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "FIXTURES", tmp_path)
    formats.record(GAME)
    check_saves(GAME, formats.saves_folder(GAME), tmp_path)
    recording = replay.read(formats.replay_path(GAME, "classic"), {GAME.id: GAME.rules})
    assert replay.verify(GAME.rules, recording).score == 10
    with pytest.raises(replay.ReplayError, match="does not verify"):
        replay.verify(replace(GAME.rules, step=lambda state, actions: []), recording)


def struct(*fields, tag=None):
    return defstruct("Stored", fields, tag=tag)


Small, Large = Annotated[int, Meta(ge=0, le=5)], Annotated[int, Meta(ge=-1, le=9)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (Small, Large),
        (Small, int),
        (list[Small], list[Small | None]),
        (tuple[int, Literal["a"]], tuple[int, Literal["a", "b"]]),
        (struct(("a", int)), struct(("a", int), ("b", Added[Small], 0))),
        (struct(tag="Walk"), struct(tag="Walk") | struct(tag="Run")),
    ],
)
def test_a_type_may_widen_but_not_narrow(old, new):
    assert not list(narrowings(shape(old), shape(new), "it"))
    assert list(narrowings(shape(new), shape(old), "it"))


def test_a_new_field_must_be_marked_added():
    old, new = struct(("a", int)), struct(("a", int), ("b", int, 0))
    assert list(narrowings(shape(old), shape(new), "it")) == [
        "it.b is new, and is not marked Added"
    ]


def test_settings_are_only_ever_added():
    released = json.loads((formats.FIXTURES / "settings-shape.json").read_text())
    now = shape(settings.Settings)["fields"]
    found = [way for name in released for way in narrowings(released[name], now[name], name)]
    assert not found, "a setting that changes its meaning needs a new name"
