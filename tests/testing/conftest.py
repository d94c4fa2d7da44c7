import pytest

from games.template.game import GAME
from tests.contract.subjects import playing


@pytest.fixture
def stars():
    """A Driver in a new run of the template, whose looks and rules no game's changes can move."""
    with playing(GAME) as driver:
        yield driver
