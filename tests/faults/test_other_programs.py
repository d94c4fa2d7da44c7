"""Drives, sync clients, virus scanners, editors and second copies use the data folder too."""

import errno
import json
import os
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

from games.cli import main as cli
from games.core import codec
from games.core.sim.rules import ticks
from games.core.storage import writer as writer_module
from games.core.storage.lock import AlreadyRunning
from games.host.app import open_app
from games.host.tick_sources import BotSource
from games.social.clans.client import ClanClient
from games.testing import DriverError
from games.tower_swap.game import GAME as TOWER_SWAP
from tests.core.desk import Desk, contents, profiles_in
from tests.faults.formats import unpack_release
from tests.faults.helpers import alone, fill_the_disk, shown, ticks_run
from tests.sample_game import GAME
from tests.social.clan_helpers import SCHEDULE, Week, ranking, table


def saved_tick(path):
    return json.loads(path.read_bytes())["runs"]["main"]["tick"]


def settle(driver):
    driver.app.writer.flush()
    driver.advance(0.05)


@pytest.fixture
def drive(tmp_path):
    """A real player's data folder, and a call that mounts it over the empty one."""
    real, home = tmp_path / "drive", tmp_path / "home"
    profiles = profiles_in(real)
    profiles.rename(profiles.current, "Ada")
    (real / "settings.json").write_text('{"shake": false}')
    with Desk(real, GAME) as desk:
        desk.play(ticks(70))
        desk.play(ticks(5))

    def mount(driver):
        driver.app.writer.flush()
        home.rename(tmp_path / "hidden")
        real.rename(home)
        return contents(home)

    return home, mount


def test_a_drive_that_is_mounted_before_any_play_is_simply_used(drive):
    home, mount = drive
    with alone(GAME, home) as driver:
        mount(driver)
        settle(driver)
        assert driver.app.community.profile.name == "Ada" and not driver.app.settings.shake
        driver.open(GAME.id)
        assert ticks_run(driver) == ticks(75)
        with pytest.raises(AlreadyRunning):
            Desk(home, GAME)


@pytest.mark.parametrize("answer", ["Use the one on disk", "Keep this one (0:03 played)"])
def test_with_a_drive_mounted_in_play_both_versions_are_kept(drive, answer):
    home, mount = drive
    path = home / "profiles/1/sample.json"
    with alone(GAME, home) as driver:
        driver.open(GAME.id)
        driver.advance(4)
        real = mount(driver)
        settle(driver)
        own = ticks_run(driver)
        driver.advance(5)
        assert "Two versions" in shown(driver) and ticks_run(driver) == own
        assert real.items() <= contents(home).items()
        driver.click(answer)
        settle(driver)
        assert "Two versions" not in shown(driver)
        driver.open(GAME.id)
    [other] = home.glob("profiles/1/set-aside/*sample.[0-9j]*")
    keeps_own = "Keep" in answer
    assert (saved_tick(path), saved_tick(other)) == (own, ticks(75))[:: 1 if keeps_own else -1]
    assert set(real.values()) <= set(contents(home).values())


def test_a_choice_between_two_saves_waits_for_the_launcher_and_the_next_start(tmp_path):
    with Desk(tmp_path / "laptop", GAME) as laptop:
        laptop.play(500)
    with alone(GAME, tmp_path / "home") as driver:
        driver.open(GAME.id)
        driver.advance(3.5)
        driver.app.writer.flush()
        path = shutil.copyfile(laptop.path, driver.app.store.save_path(GAME.id))
        driver.advance(3)
        settle(driver)
        driver.click("Ask me after this game")
        driver.click("Resume")
        driver.advance(6)
        own = ticks_run(driver)
        assert driver.app.state == "Playing"
    assert saved_tick(path) == 500
    with alone(GAME, tmp_path / "home") as driver:
        settle(driver)
        driver.click("Keep this one")
    assert [saved_tick(each) for each in (path, *path.parent.glob("set-aside/*"))] == [own, 500]


def test_a_folder_that_is_deleted_in_play_is_written_again(tmp_path):
    with Desk(tmp_path / "home", GAME) as desk:
        saved = desk.play(100)
        (tmp_path / "home").rename(tmp_path / "bin")
        desk.writer.write(tmp_path / "home" / "another", b"")
    assert json.loads(desk.path.read_bytes()) == saved and not desk.told


def refuse_reads(patch, name, times):
    opened, left = Path.open, iter(range(times))

    def open_unless_held(path, mode="r", *rest, **named):
        if path.name == name and "r" in mode and next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return opened(path, mode, *rest, **named)

    patch.setattr(Path, "open", open_unless_held)


def test_one_refused_read_is_tried_again(tmp_path, monkeypatch):
    with Desk(tmp_path, GAME) as desk:
        saved = desk.play(30)
    ada = profiles_in(tmp_path).create("Ada")
    before = contents(tmp_path)
    for name in "sample.json", "profile.json":
        with monkeypatch.context() as patch, Desk(tmp_path, GAME) as desk:
            refuse_reads(patch, name, 2)
            assert codec.plain(desk.load()) == saved and profiles_in(tmp_path).all[1] == ada
        assert not desk.told and contents(tmp_path) == before


def test_a_file_that_stays_unreadable_is_never_condemned(tmp_path, monkeypatch):
    monkeypatch.setattr(writer_module, "QUIET_RETRIES", (0,))
    with Desk(tmp_path, GAME) as desk:
        desk.play(30)
    profiles_in(tmp_path).create("Ada")
    before, told = contents(tmp_path), []
    with Desk(tmp_path, GAME) as desk:
        with monkeypatch.context() as patch:
            refuse_reads(patch, "profile.json", 99)
            refuse_reads(patch, "sample.json", 99)
            assert not profiles_in(tmp_path, told.append).all[1].stored
            session = desk.session()
            assert "left untouched" in desk.told[0] and "Nothing is changed" in told[0]
            session.write()
            assert not desk.writer.flush()
        desk.writer.flush()
        assert [*desk.writer.conflicts] == [desk.path]
    assert before.items() <= contents(tmp_path).items()


@pytest.mark.parametrize(("seconds", "at_quit"), [(0.05, False), (0.3, True)])
def test_a_file_that_is_held_for_a_moment_is_written_quietly(
    seconds, at_quit, tmp_path, monkeypatch
):
    def replace_unless_held(path, target):
        if time.monotonic() < free_at:
            raise PermissionError(errno.EACCES, "Access is denied")
        os.replace(path, target)  # noqa: PTH105

    with Desk(tmp_path, GAME) as desk:
        session = desk.session()
        session.tick([])
        free_at = time.monotonic() + seconds
        monkeypatch.setattr(Path, "replace", replace_unless_held)
        session.write()
        assert at_quit or desk.writer.flush()
    assert saved_tick(desk.path) == 1 and not desk.told


def test_quitting_unsaved_asks_first_and_offers_another_place(tmp_path, monkeypatch):
    home, stick = tmp_path / "home", tmp_path / "stick"
    stick.mkdir()
    profiles_in(home).create("Ada")
    monkeypatch.setattr(Path, "home", lambda: stick)
    written = writer_module.write_atomically

    def write_unless_full(path, data):
        if home in path.parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        written(path, data)

    monkeypatch.setattr(writer_module, "write_atomically", write_unless_full)
    with alone(GAME, home) as driver:
        driver.open(GAME.id)
        driver.advance(1)
        driver.app.quit()
        driver.advance(0.05)
        driver.click("Try again")
        assert not driver.app.quitting and "no space left on device" in shown(driver)
        driver.click("Save somewhere else")
        while "No folders in here." not in shown(driver):
            driver.advance(0.02)
        driver.click("Use this folder")
        driver.click("Quit")
        assert driver.app.quitting
    [copy] = stick.iterdir()
    with Desk(copy, GAME) as desk:
        assert desk.session().run.tick == 60 and profiles_in(copy).all[1].name == "Ada"


def test_quitting_does_not_ask_once_the_disk_has_room_again(tmp_path, monkeypatch):
    with alone(GAME, tmp_path) as driver:
        driver.open(GAME.id)
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            driver.advance(4)
            assert not driver.app.writer.flush()
        driver.app.quit()
        assert driver.app.quitting and saved_tick(driver.app.store.save_path(GAME.id)) == 240


def test_a_second_copy_says_so_and_does_not_play(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FIVEFOLD_HOME", str(tmp_path))
    with Desk(tmp_path, GAME) as first:
        first.play(30)
        before = contents(tmp_path)
        with pytest.raises(DriverError, match="already running"):
            alone(GAME, tmp_path)
        for command in [], ["play", "stick-tap"]:
            assert cli.main(command) == 1
            assert "Fivefold is already running" in capsys.readouterr().err
        assert contents(tmp_path) == before and not first.told
    with alone(GAME, tmp_path), pytest.raises(AlreadyRunning):
        Desk(tmp_path, GAME)


def test_a_demo_writes_nothing_and_leads_to_no_launcher_beside_another_copy(tmp_path):
    with alone(GAME) as driver:
        engine = driver.app.engine
    with Desk(tmp_path, GAME) as first:
        first.play(30)
        before = contents(tmp_path)
        with closing(open_app(engine, [GAME], tmp_path)) as app:
            app.present(GAME, BotSource(GAME, 1))
            app.settings.shake = False
            app.apply_settings()
            app.step(0.1)
            app.leave()
            app.step(0.1)
            [quit] = app.overlay.hud.buttons.pressable
            assert quit.texts[0] == "Quit" and app.writer.flush()
        assert contents(tmp_path) == before


TYPED = (
    '// Caf\xe9\n{"quality": "High", /* loud */ "bindings": {"sample": {\n'
    '"score": {"keys": ["K"], "pad": [],},},},}'
).encode("cp1252")


def test_settings_work_as_people_type_them_and_what_they_typed_is_kept(tmp_path):
    dotfile, path = tmp_path / "dotfile.json", tmp_path / "settings.json"
    dotfile.write_bytes(TYPED)
    path.symlink_to(dotfile)
    with alone(GAME, tmp_path) as driver:
        assert driver.app.settings.quality == "high" and not driver.app.overlay.dialogs
        driver.open(GAME.id)
        driver.press("k")
        assert driver.state()["score"] == 1
        driver.app.apply_settings()
        settle(driver)
        assert path.read_bytes() == TYPED
        driver.app.settings.shake = False
        driver.app.apply_settings()
        settle(driver)
        assert "that you edited is kept in" in shown(driver)
    assert path.is_symlink() and json.loads(dotfile.read_bytes())["shake"] is False
    assert [*contents(tmp_path / "set-aside").values()] == [TYPED]


def test_settings_that_are_edited_while_it_runs_can_be_taken_up(tmp_path):
    with alone(GAME, tmp_path) as driver:
        (tmp_path / "settings.json").write_bytes(TYPED)
        driver.app.apply_settings()
        settle(driver)
        driver.click("Use the one on disk")
        settle(driver)
        assert driver.app.settings.quality == "high"
    assert (tmp_path / "settings.json").read_bytes() == TYPED


def test_a_byte_order_mark_is_fine_in_every_file(tmp_path):
    def everything():
        profiles = profiles_in(home)
        client = ClanClient(home, profiles.current, SCHEDULE)
        with Desk(home, TOWER_SWAP) as desk:
            best = desk.store.kept_replay(TOWER_SWAP.id, TOWER_SWAP.rules, "best")
            found = codec.plain([desk.load(), best, client.membership()]), desk.told
        return found, profiles.all, profiles.current, ranking(table(client, Week(2026, 53)))

    home = unpack_release(tmp_path) / "home"
    profiles_in(home).switch(profiles_in(home).all[0])
    before = everything()
    for path, data in contents(home).items():
        path.write_bytes(b"\xef\xbb\xbf" + data)
    assert everything() == before
