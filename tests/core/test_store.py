import json
import os
from dataclasses import replace

import pytest

from games.core import codec
from games.core.sim.rules import Migration, ticks
from games.core.storage.store import BACKUP_MINUTES
from tests.core.desk import Desk, contents
from tests.sample_game import GAME


def minute_of(path):
    return json.loads(path.read_bytes())["records"]["ticks_played"] // ticks(60)


def play_minutes(desk, count):
    save = desk.load()
    for _ in range(count):
        save.records.ticks_played += ticks(60)
        desk.store.write(save)
    desk.writer.flush()


def test_a_new_player_has_no_files_and_no_notice(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        assert desk.load().runs == {}
    assert desk.told == [] and not (tmp_path / "profiles").exists()


def test_each_load_is_a_copy_and_only_the_first_reads_the_disk(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        saved = desk.play(30)
    with Desk(tmp_path, GAME) as desk:
        desk.load().runs["main"].state.score = 9
        desk.path.unlink()
        assert codec.plain(desk.load()) == saved


def test_nothing_is_written_when_nothing_has_changed(tmp_path, monkeypatch):
    with Desk(tmp_path, GAME) as desk:
        desk.play(30)
    syncs = []
    monkeypatch.setattr(os, "fsync", syncs.append)
    with Desk(tmp_path, GAME) as desk:
        desk.play(0)
        assert not syncs
        desk.play(1)
        assert syncs


def test_backups_stay_spread_out(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        play_minutes(desk, 256)
        assert len(desk.backups()) == len(BACKUP_MINUTES) + 1
        assert sorted(map(minute_of, desk.backups())) == [192, 240, 252, 255, 255, 256]


def test_the_newest_good_backup_is_chosen(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        play_minutes(desk, 22)
    for path in (desk.path, *(path for path in desk.backups() if minute_of(path) > 20)):
        path.write_bytes(b"\0" * 100)
    with Desk(tmp_path, GAME) as desk:
        assert desk.load().records.ticks_played == ticks(60 * 20)
        assert len(desk.set_aside()) == 3 and minute_of(desk.path) == 20


def test_a_missing_save_comes_back_from_its_backup(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        play_minutes(desk, 2)
    desk.path.unlink()
    with Desk(tmp_path, GAME) as desk:
        assert desk.load().records.ticks_played == ticks(60)
    assert "it is missing" in desk.told[0]


def test_a_folder_where_the_save_belongs_is_set_aside(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        desk.path.mkdir(parents=True)
        saved = desk.play(5)
    assert json.loads(desk.path.read_bytes()) == saved and "not a file" in desk.told[0]


def test_a_save_that_was_tidied_in_an_editor_loads(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        saved = desk.play(200)
    text = json.dumps(saved, indent=2, sort_keys=True)
    desk.path.write_text(text, "utf-8-sig", newline="\r\n")
    with Desk(tmp_path, GAME) as desk:
        assert desk.load().runs["main"].tick == 200 and not desk.told


def test_an_old_save_goes_through_each_later_migration_and_is_kept_as_it_was(tmp_path):
    def rename(state):
        state["x"] = state.pop("place")

    def double(state):
        state["x"] *= 2

    with Desk(tmp_path, GAME) as desk:
        old = desk.play(200)
    run = old["runs"]["main"]
    run["state"]["place"], run["log"]["moves"] = 21, [[0, {"type": "Retired"}]]
    del run["state"]["x"]
    desk.path.write_text(json.dumps(old | {"game_version": 1}))
    original = desk.path.read_bytes()
    steps = [Migration(state=step) for step in (pytest.fail, rename, double)]
    with Desk(tmp_path, replace(GAME, rules=replace(GAME.rules, migrations=steps))) as desk:
        assert desk.load().runs["main"].state.x == 42
        assert desk.play(1)["game_version"] == 3
    assert not desk.told and original in contents(tmp_path).values()
