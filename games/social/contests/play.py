"""A contest that is on screen, and when its result is due."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.core.session import Session
from games.core.sim.rules import ticks
from games.core.sim.run import Run
from games.kit.menus.dialog import Dialog
from games.social.contests.contest import Contest, Score

RESULT_AFTER = ticks(2.5)
"""The game's own ending is seen first."""

ResultMaker = Callable[[Contest, Score | None], Dialog]


@dataclass
class ContestPlay:
    session: Session[Any, Any]
    contest_of: Callable[[Run[Any]], Contest]
    make_result: ResultMaker
    _announced: Run[Any] | None = None

    @property
    def contest(self) -> Contest:
        """That of the present run, which may have begun before midnight."""
        return self.contest_of(self.session.run)

    def due_result(self) -> Dialog | None:
        """Once for each run, a little after its end."""
        run = self.session.run
        if run.over_at is None or run.tick < run.over_at + RESULT_AFTER or run is self._announced:
            return None
        self._announced = run
        return self.make_result(self.contest, self.contest.score(run.state))
