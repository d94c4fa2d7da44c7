"""What earlier versions stored still opens, and no format changes unannounced."""

import json

import pytest

from games.core import codec
from games.core.sim import replay
from games.core.storage import settings
from games.core.storage.migrations import current_version
from tests.core.desk import Desk
from tests.faults import formats
from tests.faults.formats import FIXTURES
from tests.faults.helpers import every_game

RECORD = "then run `python -m tests.faults.formats` (see docs/saves.md)"


def recorded(path):
    assert path.exists(), f"this version has no fixtures yet: add what it needs, {RECORD}"
    return json.loads(path.read_text())


def holds(found, expected):
    """Later versions may add to what is stored, but never drop or alter it."""
    if isinstance(expected, dict):
        return all(name in found and holds(found[name], expected[name]) for name in expected)
    return found == expected


@every_game
@pytest.mark.parametrize("stage", formats.SECONDS)
@pytest.mark.parametrize("version", range(1, current_version() + 1))
def test_a_real_save_of_every_version_opens_with_its_contents(game, stage, version, tmp_path):
    folder, name = FIXTURES / "saves" / f"version-{version}", f"{game.id}.{stage}"
    expected = recorded(folder / "expected.json")
    if name not in expected:
        pytest.skip("the game is newer than that version")
    data = (folder / f"{name}.json").read_bytes()
    with Desk(tmp_path, game) as desk:
        desk.path.parent.mkdir(parents=True)
        desk.path.write_bytes(data)
        assert holds(formats.figures(game, desk.load()), expected[name])
        if version == current_version():
            assert codec.plain(desk.load()) == json.loads(data)
        assert desk.play(300)["runs"]["main"]["tick"] == expected[name]["tick"] + 300
    assert not desk.told


@every_game
def test_a_save_s_format_changes_only_with_a_migration(game):
    assert formats.save_shape(game) == recorded(formats.saves_folder() / "shapes.json")[game.id], (
        f"the save's format has changed: add a migration, {RECORD}"
    )


@every_game
def test_a_replay_s_format_and_outcome_change_only_with_the_revision(game):
    path, advice = formats.replay_path(game), f"raise the revision of {game.id}'s rules, {RECORD}"
    assert formats.replay_shape(game) == recorded(path.with_suffix(".shape.json")), advice
    try:
        replay.verify(game.rules, replay.read(path, {game.id: game.rules}))
    except replay.ReplayError as error:
        pytest.fail(f"{error}: {advice}")


@every_game
def test_a_replay_from_other_rules_says_so(game):
    other = recorded(formats.replay_path(game)) | {"revision": game.rules.revision + 1}
    with pytest.raises(replay.ReplayError, match="recorded with other rules"):
        replay.decode(json.dumps(other).encode(), {game.id: game.rules})


def test_settings_are_only_ever_added():
    released, now = recorded(FIXTURES / "settings-shape.json"), formats.shape(settings.Settings)
    assert {name: now["fields"].get(name) for name in released} == released, (
        "a setting that changes its meaning needs a new name"
    )
