"""Time away, measured on a wall clock that may be wrong, or be set to cheat."""

from typing import Annotated

from msgspec import Meta, Struct

from games.core.added import Added

WRONG_BY = 30 * 24 * 3600
"""A clock that has gone back further than this was, or now is, simply wrong."""
_LAST_MOMENT = 1e12

Moment = Annotated[float, Meta(ge=-_LAST_MOMENT, le=_LAST_MOMENT)]


class Clock(Struct):
    """A mark is a time up to which all is accounted for, so that no stretch counts twice.

    A clock that was once ahead leaves a mark that is not reached for long. When it is put right,
    a second mark starts as far past the present as was paid early, and the nearer mark applies.
    """

    marks: Annotated[list[Moment], Meta(max_length=2)] = []
    most_paid: Added[Annotated[int, Meta(ge=0)]] = 0
    """The most seconds that one absence has been paid for."""

    def time_away(self, now: float, played: float, limit: int | None = None) -> int:
        """Whole seconds since the last call, of which the last `played` were spent in play.

        The game pays for at most `limit` seconds of one absence.
        """
        marks = [mark + played for mark in self.marks] or [now]
        nearest = min(marks, key=lambda mark: abs(now - mark))
        away = max(0, int(now - nearest))
        if away:
            marks = [nearest + away]
            self.most_paid = max(self.most_paid, min(away, limit or away, WRONG_BY))
        elif nearest - now > WRONG_BY:
            marks = [now, max(marks)]
        elif limit and nearest - now > limit:
            marks = [now + min(self.most_paid, limit), max(marks)]
        self.marks = [max(-_LAST_MOMENT, min(mark, _LAST_MOMENT)) for mark in marks]
        return away
