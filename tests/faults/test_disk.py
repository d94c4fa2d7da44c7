"""A disk that is full, read-only or hung, and a second copy on the same folder."""

import errno
import json
import os
import threading
from pathlib import Path

import pytest

from games.core import codec
from games.core.sim.rules import ticks
from tests.core.desk import Desk, contents
from tests.faults.helpers import alone, every_game, failing, fill_the_disk, shown, ticks_run


def make_read_only(patch):
    """Permissions would not bind a test that is run as root."""
    opened, refuse = Path.open, failing(errno.EROFS)
    patch.setattr(os, "open", refuse)
    patch.setattr(os, "rename", refuse)
    patch.setattr(
        Path,
        "open",
        lambda path, mode="r", *rest, **named: (refuse if "w" in mode else opened)(
            path, mode, *rest, **named
        ),
    )


@every_game
@pytest.mark.parametrize("trouble", [fill_the_disk, make_read_only])
@pytest.mark.usefixtures("undrawn")
def test_play_goes_on_and_saving_resumes(game, trouble, tmp_path, monkeypatch):
    with Desk(tmp_path, game) as desk:
        desk.play(60)
    before = contents(tmp_path)
    with monkeypatch.context() as patch:
        trouble(patch)
        with alone(game, tmp_path) as driver:
            driver.open(game.id)
            warned = []
            for seconds in (3, 0.2, 6, 3):
                driver.advance(seconds)
                driver.app.writer.flush()
                warned.append("Cannot save" in shown(driver))
            assert warned[1] and not any(warned[2:])
            assert desk.path.read_bytes() == before[desk.path]
            driver.open(game.id)
            assert ticks_run(driver) == 60 + ticks(12.2)
            patch.undo()
            driver.app.writer.flush()
            assert json.loads(desk.path.read_bytes())["runs"]["main"]["tick"] == ticks_run(driver)
            driver.advance(0.2)
            assert "Saving works again" in shown(driver)


@every_game
def test_a_damaged_save_in_a_read_only_folder_is_set_aside_later(game, tmp_path, monkeypatch):
    with Desk(tmp_path, game) as desk:
        previous = desk.play(10)
        desk.play(10)
    desk.path.write_bytes(b"damaged")
    with Desk(tmp_path, game) as desk:
        with monkeypatch.context() as patch:
            make_read_only(patch)
            assert codec.plain(desk.load()) == previous
            latest = desk.play(30)
        assert desk.set_aside() == [b"damaged"]
    assert json.loads(desk.path.read_bytes()) == latest


@every_game
@pytest.mark.usefixtures("undrawn")
def test_no_frame_waits_for_the_disk(game, playing, monkeypatch):
    driver, go_on, gave_up = playing, threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: go_on.wait(60) or gave_up.append(True))
    driver.advance(4)
    driver.press("escape")
    driver.click("Back to games")
    driver.open(game.id)
    assert ticks_run(driver) >= 240
    assert not gave_up and not driver.app.store.save_path(game.id).exists()
    go_on.set()
