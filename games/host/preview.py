"""The focused card's game, played live by a bot into a texture."""

import secrets

from panda3d.core import GraphicsOutput

from games.host.faults import Faults
from games.host.feeds import BotFeed, warm_up
from games.host.show import Show, Venue
from games.kit.buffers import set_drawing, texture_buffer
from games.kit.cards import Cards
from games.kit.color import WHITE, fade
from games.kit.easing import smooth
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.stage import LEAST_SHORT_SIDE

# Building a screen takes a moment, so it waits until the focus has come to rest.
_DELAY, _FADE = 0.45, 0.3


class Preview:
    def __init__(self, venue: Venue, faults: Faults) -> None:
        self.show: Show | None = None
        self._venue = venue
        self._faults = faults
        self._game: AnyGame | None = None
        self._buffer: GraphicsOutput | None = None
        self._age = 0.0

    def follow(self, game: AnyGame | None) -> None:
        if game is not self._game:
            self.close()
            self._game = None if game and game.id in self._faults.unfit_for_preview else game

    def draw(self, cards: Cards, area: Rect, dt: float) -> bool:
        """Returns whether the picture hides what is beneath it."""
        self._age += dt
        if self._game is None or self._age < _DELAY:
            return False
        if self.show is None:
            self._age = _DELAY
            with self._faults.preview(self._game):
                self._start(self._game, area, cards.zoom)
        if self.show:
            with self._faults.preview(self._game, self.show.feed):
                self.show.frame(dt)
        if self._game.id in self._faults.unfit_for_preview:
            self.close()
            return False
        cards.stretch(self._sprite, area, fade(WHITE, smooth((self._age - _DELAY) / _FADE)))
        return self._age >= _DELAY + _FADE

    def set_rendering(self, rendering: bool) -> None:
        if self.show and self._buffer:
            self.show.stage.set_active(rendering)
            set_drawing(self._buffer, rendering)

    def close(self) -> None:
        if self.show:
            self.show.close()
        if self._buffer:
            self._buffer.get_engine().remove_window(self._buffer)
        self.show, self._buffer, self._game, self._age = None, None, None, 0

    def _start(self, game: AnyGame, area: Rect, zoom: float) -> None:
        width, height = round(area.width * zoom), round(area.height * zoom)
        # A small card is drawn at twice its size, where the game's text and pixels still hold.
        factor = 2 if height < LEAST_SHORT_SIDE else 1
        pixels = width * factor, height * factor
        self._buffer, self._sprite = texture_buffer(self._venue.output, pixels, smooth=True)
        self._buffer.set_clear_color((0, 0, 0, 1))
        feed = BotFeed(game, secrets.randbits(16), encore=True)
        with self._faults.preview(game, feed):
            warm_up(feed, game)
            self.show = Show(game, feed, self._venue.backstage(self._buffer))
