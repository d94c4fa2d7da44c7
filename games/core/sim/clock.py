"""Time away, measured on a wall clock that may be wrong, or be set to cheat."""

from typing import Annotated

from msgspec import Meta, Struct

WRONG_BY = 30 * 24 * 3600
"""A clock that has gone back further than this was, or now is, simply wrong."""
_LAST_MOMENT = 1e12

Moment = Annotated[float, Meta(ge=-_LAST_MOMENT, le=_LAST_MOMENT)]


class Clock(Struct):
    """A mark is a time up to which all is accounted for. Marks only move forward.

    So no stretch of time counts twice. A clock that was once years ahead would leave a mark that
    is never reached again; then a second mark starts at the present, and the nearer one applies.
    """

    marks: Annotated[list[Moment], Meta(max_length=2)] = []

    def time_away(self, now: float, played: float) -> int:
        """Whole seconds since the last call, of which the last `played` were spent in play."""
        marks = [mark + played for mark in self.marks] or [now]
        nearest = min(marks, key=lambda mark: abs(now - mark))
        away = max(0, int(now - nearest))
        marks[marks.index(nearest)] += away
        if nearest - now > WRONG_BY:
            marks = [now, max(marks)]
        self.marks = [max(-_LAST_MOMENT, min(mark, _LAST_MOMENT)) for mark in marks]
        return away
