import pytest

from tests.faults.helpers import alone


@pytest.fixture
def playing(game, tmp_path):
    """A Driver in a new run of the game."""
    with alone(game, tmp_path / "home") as driver:
        driver.open(game.id, seed=1)
        yield driver
