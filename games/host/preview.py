"""A game played live by a bot into a texture: for the launcher's cards, and How to play."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from panda3d.core import GraphicsOutput

from games.host.crash_guard import CrashGuard
from games.host.lesson_source import LessonSource
from games.host.runner import GameRunner
from games.host.tick_sources import BotSource, TickSource, warm_up
from games.kit.color import WHITE, fade
from games.kit.draw2d.buffers import discard, texture_buffer
from games.kit.draw2d.cards import Cards
from games.kit.easing import smooth
from games.kit.rects import Rect
from games.kit.screen import AnyGame, Lesson
from games.kit.services import HostServices
from games.kit.stage import MIN_PIXELS, StageSize

# Building a screen takes a moment, so it waits until the focus has come to rest. Meanwhile the bot
# plays up to the thick of the game, a little in each frame.
_DELAY, _FADE = 0.45, 0.3
_QUICK_FRAME, _SLOW_FRAME = 1 / 45, 1 / 8


class Preview:
    def __init__(
        self, services: HostServices, crash_guard: CrashGuard, new_seed: Callable[[], int]
    ) -> None:
        self._new_seed = new_seed
        self.runner: GameRunner | None = None
        self._services = services
        self._crash_guard = crash_guard
        self._subject: object = None
        self._drawn = False
        self._source: TickSource | None = None
        self._buffer: GraphicsOutput | None = None
        self._steps: Iterator[object] | None = None
        self._laid_out = self._built = False
        self._age = self._unplayed = 0.0
        self._scenes_due = self._picture_due = True

    def draw(
        self, cards: Cards, area: Rect, dt: float, game: AnyGame, lesson: Lesson[Any] | None = None
    ) -> None:
        """Call it in every frame for as long as it is wanted. It fades in once it is ready."""
        if game.id in self._crash_guard.unfit_for_preview:
            return
        if self._subject != (game.id, lesson):
            self.close()
            self._subject = game.id, lesson
        self._drawn = True
        self._age += dt
        with self._crash_guard.preview(game):
            self._source = source = self._source or (
                LessonSource(game, lesson)
                if lesson
                else BotSource(game, self._new_seed(), encore=True)
            )
            with self._crash_guard.preview(game, source):
                if self.runner and self.runner.stage.loading:
                    self._age = _DELAY  # It fades in only once its shaders are compiled.
                elif self.runner and self._built:
                    self._play(self.runner, dt)
                else:
                    self._steps = self._steps or self._build(game, source, area, cards.zoom)
                    self._prepare(game, source, self._steps, dt)
        if game.id in self._crash_guard.unfit_for_preview:
            self.close()
        if self._built:
            cards.stretch(self._sprite, area, fade(WHITE, smooth((self._age - _DELAY) / _FADE)))

    @property
    def resting(self) -> bool:
        """Whether its picture stays as it is in this frame."""
        return self._built and not self._picture_due

    def close_if_unused(self) -> None:
        """At the end of each frame that was laid out."""
        if not self._drawn:
            self.close()
        self._drawn = False

    def set_rendering(self, rendering: bool) -> None:
        if self.runner and self._buffer:
            rendering &= self._laid_out
            self.runner.prepare(rendering, scenes=self._scenes_due)
            self._buffer.set_active(rendering and self._picture_due)
        self._scenes_due = self._picture_due = True  # For a screenshot, which may come next.

    def close(self) -> None:
        if self.runner:
            self.runner.close()
        if self._buffer:
            discard(self._buffer)
        self.runner = self._buffer = self._subject = self._source = self._steps = None
        self._laid_out = self._built = False
        self._age = self._unplayed = 0

    def _play(self, runner: GameRunner, dt: float) -> None:
        """With no GPU two frames share the work: one plays and composes, the next draws in 3D."""
        sharing = 0 < dt < _QUICK_FRAME and not self._services.high_quality()
        resting = sharing and not self._unplayed
        self._unplayed += dt
        if not resting:
            runner.frame(self._unplayed, untouched=True)
            self._unplayed = 0
        self._scenes_due, self._picture_due = resting or not sharing, not resting

    def _prepare(
        self, game: AnyGame, source: TickSource, steps: Iterator[object], dt: float
    ) -> None:
        if isinstance(source, BotSource):
            warm_up(source, game, min(self._age / _DELAY, 1))
        if self._age >= _DELAY:
            self._age = _DELAY
            for _ in steps:
                if dt < _SLOW_FRAME:  # Else a step a frame would take seconds.
                    return
            self._built = self._picture_due = True

    def _build(
        self, game: AnyGame, source: TickSource, area: Rect, zoom: float
    ) -> Iterator[object]:
        """In steps, one for each frame."""
        width, height = (max(1, round(side * zoom)) for side in area[2:])
        factor = math.ceil(MIN_PIXELS / min(width, height))  # A stage any smaller is squeezed.
        pixels = width * factor, height * factor
        self._buffer, self._sprite = texture_buffer(self._services.output, pixels, smooth=True)
        self._buffer.set_clear_color((0, 0, 0, 1))
        self._buffer.set_active(False)
        services = self._services.for_preview(self._buffer)
        yield from game.preload_steps(
            source.state, StageSize.on(self._buffer, services.settings.ui_scale)
        )
        self.runner = GameRunner(game, source, services)
        yield None
        self.runner.draw(0)
        yield None
        self._laid_out, self._picture_due = True, False  # The scenes' shaders are compiled first.
        yield None
