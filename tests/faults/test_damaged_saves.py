"""Saves that are damaged, or from a newer version."""

import json
import shutil

import pytest

from games.catalog import GAMES
from games.core import codec
from games.testing import Driver
from tests.core.desk import Desk, contents
from tests.faults.helpers import SMALL, alone, every_game, shown


def edited(change):
    def damage(data):
        save = json.loads(data)
        change(save)
        return json.dumps(save).encode()

    return damage


def state(save):
    return save["runs"]["main"]["state"]


def negate(save):
    counts = [name for name, value in state(save).items() if type(value) is int]
    state(save).update(dict.fromkeys(counts, -7))


WHOLE, RUN = ("progress", "records", "runs"), ("runs",)
DAMAGE = {
    "empty": (lambda data: b"", WHOLE),
    "zeroed": (lambda data: bytes(len(data)), WHOLE),
    "truncated": (lambda data: data[: len(data) // 2], WHOLE),
    "not text": (lambda data: data.replace(b"main", b"m\xffin"), WHOLE),
    "not an object": (lambda data: b"[]", WHOLE),
    "wrong type": (edited(lambda save: save["records"].update(ticks_played="many")), ("records",)),
    "no progress": (edited(lambda save: save.update(progress=7)), ("progress",)),
    "impossible": (edited(negate), RUN),
    "falsely over": (edited(lambda save: save["runs"]["main"].update(over_at=1)), RUN),
    "field lost": (edited(lambda save: state(save).pop(next(iter(state(save))))), RUN),
    "field misspelt": (lambda data: data.replace(b'"runs"', b'"ruins"'), RUN),
    "another game's": (edited(lambda save: save.update(game="../elsewhere")), WHOLE),
    "too deep": (lambda data: data[:-1] + b',"x":' + b"[" * 5000 + b"]" * 5000 + b"}", WHOLE),
}
"""Each with the parts of the save that it costs."""


def play_twice(home, game):
    with Desk(home, game) as desk:
        previous = desk.play(100)
        desk.play(20)
    return desk.path, previous


@every_game
@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_set_aside_and_what_it_lost_comes_from_a_backup(game, kind, tmp_path):
    path, previous = play_twice(tmp_path, game)
    (damage, lost), latest = DAMAGE[kind], json.loads(path.read_bytes())
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with Desk(tmp_path, game) as desk:
        assert codec.plain(desk.load()) == latest | {part: previous[part] for part in lost}
        played = desk.play(20)
        assert desk.set_aside() == [damaged]
    [notice] = desk.told
    assert game.title in notice and "newest good backup" in notice
    with Desk(tmp_path, game) as desk:
        assert codec.plain(desk.load()) == played and not desk.told


@every_game
def test_the_player_is_told_and_other_games_are_untouched(game, tmp_path):
    paths = {other.id: play_twice(tmp_path, other)[0] for other in GAMES}
    paths[game.id].write_bytes(b"{")
    others = {path: data for path, data in contents(tmp_path).items() if game.id not in path.name}
    with Driver(SMALL, tmp_path) as driver:
        assert f"Your {game.title} save could not be loaded" in shown(driver)
        driver.click("OK")
        assert "could not be loaded" not in shown(driver)
        driver.open(game.id)
        assert driver.app.session.run.tick == 100
    assert others.items() <= contents(tmp_path).items()


@every_game
@pytest.mark.usefixtures("undrawn")
def test_with_every_backup_bad_too_all_are_kept_and_a_new_game_starts(game, tmp_path):
    with Desk(tmp_path, game) as desk:
        desk.play(3700)
    files = [desk.path, *desk.backups()]
    assert len(files) == 3
    for number, path in enumerate(files):
        path.write_bytes(b"bad %d" % number)
    with alone(game, tmp_path) as driver:
        driver.open(game.id)
        driver.advance(1)
        assert "so a new game has taken its place" in shown(driver)
        assert driver.app.session.run.tick == 60
    assert desk.set_aside() == [b"bad 0", b"bad 1", b"bad 2"]


@every_game
@pytest.mark.usefixtures("undrawn")
def test_a_save_from_a_newer_version_is_left_untouched(game, tmp_path):
    path, _ = play_twice(tmp_path, game)
    path.write_text('{"version": 999, "game": ["anything"], "runs": 3}')
    before = contents(tmp_path)
    with alone(game, tmp_path) as driver:
        assert f"Your {game.title} save is from a newer version" in shown(driver)
        assert "Update Fivefold" in shown(driver)
        driver.open(game.id)
        driver.advance(4)
        driver.app.restart()
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("undrawn")
def test_copying_the_data_folder_carries_everything_over(tmp_path):
    here, there, states = tmp_path / "here", tmp_path / "a new pläce", {}
    with Driver(SMALL, here) as driver:
        driver.app.settings.music_volume = 0.1
        driver.app.apply_settings()
        for game in GAMES:
            driver.open(game.id, seed=1)
            driver.advance(1)
            states[game.id] = driver.state()
    shutil.copytree(here, there, copy_function=shutil.copyfile)
    shutil.rmtree(here)
    with Driver(SMALL, there) as driver:
        assert driver.app.settings.music_volume == 0.1 and "OK" not in driver.buttons()
        for game in GAMES:
            assert (
                codec.plain(driver.app.store.load(game.id, game.rules).runs["main"].state)
                == states[game.id]
            )
