import pytest

from games.host.runner import GameRunner
from tests.faults.helpers import alone


@pytest.fixture
def playing(game, tmp_path):
    """A Driver in a new run of the game."""
    with alone(game, tmp_path / "home") as driver:
        driver.open(game.id, seed=1)
        yield driver


@pytest.fixture
def undrawn(monkeypatch):
    """For a test of what is saved, in which drawing the game would be most of the cost."""
    monkeypatch.setattr(GameRunner, "draw", lambda runner, dt: None)
