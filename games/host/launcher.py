"""The first screen: a card for each game."""

from functools import partial
from typing import TYPE_CHECKING

from games.kit.hud import Hud

if TYPE_CHECKING:
    from games.host.app import App


class Launcher:
    def __init__(self, app: "App") -> None:
        self._app = app

    def draw(self, hud: Hud) -> None:
        games = self._app.games
        for game, row in zip(games.values(), hud.area.inset(40).rows(5, 10), strict=False):
            hud.button(game.title, row, partial(self._app.play, game.id))

    def close(self) -> None:
        pass
