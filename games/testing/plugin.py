"""The `driver` fixture, which pytest finds by itself wherever Fivefold is installed."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from games.testing.driver import Driver


@pytest.fixture
def driver(tmp_path: Path) -> Iterator[Driver]:
    """The app on its launcher, at 1280x720, with an empty data folder."""
    with Driver(home=tmp_path / "home") as running:
        yield running
