"""Plays one of a game's lessons again and again."""

from collections.abc import Sequence
from typing import Any

from games.core.sim.records import Records
from games.core.sim.rules import Action, Event, ProgressAction, Restart, ticks
from games.kit.screen import AnyGame, Lesson


class LessonSource:
    watching = True

    def __init__(self, game: AnyGame, lesson: Lesson[Any]) -> None:
        self.progress, self.records = game.rules.progress_type(), Records()
        self._game, self._lesson = game, lesson
        self._begin()

    def advance(self, actions: Sequence[Action] = ()) -> Sequence[Event]:
        if self._ticks_left == 0:
            self._begin()
            return ()
        self._ticks_left -= 1
        moves = self._bot.act(self.state)
        return self._game.rules.step(
            self.state, [move for move in moves if not isinstance(move, Restart | ProgressAction)]
        )

    def _begin(self) -> None:
        self.state = self._lesson.start()
        self._bot = (self._lesson.bot or next(iter(self._game.bots.values())))(1)
        self._ticks_left = ticks(self._lesson.seconds)
