import pytest

from games.testing import Driver
from tests.sample_game import GAME


@pytest.fixture
def sample(tmp_path):
    """A Driver in the sample game."""
    with Driver(home=tmp_path, games=[GAME]) as driver:
        driver.open("sample", seed=1)
        yield driver
