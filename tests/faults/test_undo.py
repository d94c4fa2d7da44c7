"""A restart, a replaced run and a deleted profile all come back, from inside the app."""

import time

import pytest

from games.core import codec
from games.testing import Driver
from tests.core.desk import profiles_in
from tests.faults.helpers import alone, every_game, shown, ticks_run
from tests.sample_game import GAME
from tests.social.clan_helpers import clan_of, ranking, table


@every_game
@pytest.mark.usefixtures("undrawn")
def test_a_restart_is_undone_from_the_pause_menu(game, playing):
    playing.advance(0.5)
    playing.press("escape")
    state, progress = playing.state(), codec.clone(playing.app.session.save.progress)
    assert "Undo restart" not in playing.buttons()
    for _ in ("ask", "confirm"):
        playing.click("Restart")
    assert playing.state() != state
    playing.press("escape")
    playing.click("Undo restart")
    run = playing.app.session.run
    assert playing.app.state == "Playing" and playing.app.session.save.progress == progress
    assert run.seed == 1 and 30 <= run.tick <= 33


def test_runs_that_seeded_opens_replaced_are_offered_in_a_later_sitting(tmp_path):
    with alone(GAME, tmp_path) as driver:
        for seed, seconds in (None, 5), (5, 2), (6, 1):
            driver.open(GAME.id, seed=seed)
            driver.advance(seconds)
    with alone(GAME, tmp_path) as driver:
        driver.open(GAME.id)
        driver.press("escape")
        driver.click("Undo restart")
        driver.click("0:05 played")
        assert 300 <= ticks_run(driver) <= 302 and len(driver.app.session.replaced) == 2


def test_a_deleted_profile_leaves_its_clan_and_is_restored_with_everything(tmp_path):
    def wait_for(*names):
        deadline = time.monotonic() + 30
        while [name for _, name, _ in ranking(table(blue))] != [*names]:
            assert time.monotonic() < deadline
            driver.advance(0.02)

    _, (red, blue) = clan_of(tmp_path, "Red", "Blue")
    (red.profile.folder / "keepsake").write_text("mine")
    profiles = profiles_in(tmp_path / "home0")
    profiles.switch(profiles.create("Green"))
    with Driver((640, 600), tmp_path / "home0") as driver:
        for button in "Profile", "Delete Red", "Delete":
            driver.click(button)
        wait_for("Blue")
        assert not red.profile.folder.exists()
        driver.click("Restore Red")
        wait_for("Blue", "Red")
        assert "DELETED" not in shown(driver)
    assert red.profile in profiles_in(tmp_path / "home0").all
    assert (red.profile.folder / "keepsake").read_text() == "mine"
