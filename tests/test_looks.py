"""Snapshots of our own screens. After a change that is meant, `make refresh` accepts it."""

from datetime import UTC, datetime

import pytest

from games.testing import Driver, Sim, expect
from tests.contract.subjects import playing
from tests.recorded_games import RECORDED


@pytest.mark.parametrize("game", RECORDED, ids=lambda game: game.id)
def test_a_game_in_play(game):
    sim = Sim(game, seed=1)
    sim.autoplay(seconds=20)
    with playing(game) as driver:
        driver.load(sim.state())
        driver.advance(0.5)
        expect(driver).to_match_snapshot(game.id)
        if driver.app.runner.stage.viewports:
            driver.app.settings.quality = "high"
            driver.app.apply_settings()
            driver.advance(0.5)
            expect(driver).to_match_snapshot(f"{game.id}-high")


def test_the_launcher_and_the_settings():
    with Driver((390, 640), games=RECORDED, now=datetime(2027, 3, 1, tzinfo=UTC)) as driver:
        driver.advance(1.5)
        expect(driver).to_match_snapshot("launcher")
        driver.get("Settings").click()
        driver.advance(0.5)
        expect(driver).to_match_snapshot("settings")
