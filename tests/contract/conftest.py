"""One suite that every game in the catalog must pass."""

import pytest

from games.catalog import GAMES


@pytest.fixture(params=GAMES, ids=lambda game: game.id)
def game(request):
    return request.param
