"""A player's dailies: each day's challenges, with their targets and the player's results."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from games.core.background import BackgroundTask
from games.kit.screen import AnyGame
from games.social.contests.contest import Contest
from games.social.contests.schedule import Schedule
from games.social.daily.medals import Targets, find_targets
from games.social.daily.results import DailyResults


class TargetFinder:
    """Lets the bots play in the background, one daily at a time, and remembers their results."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        self._tasks: dict[str, BackgroundTask[Targets]] = {}

    def targets(self, daily: Contest, results: DailyResults) -> Targets | None:
        """None until they are known: ask again later. They join a result that lacks them."""
        result = results.of(daily)
        if result.targets:
            return result.targets
        if daily.name not in self._tasks and all(task.done for task in self._tasks.values()):
            work = partial(find_targets, daily, self._games[daily.game].bots)
            self._tasks[daily.name] = BackgroundTask(work)
        targets = self._tasks[daily.name].result if daily.name in self._tasks else None
        if targets and result.attempts:
            result.targets = targets
            results.save(daily, result)
        return targets

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()


def share_line(
    day: date, games: Mapping[str, AnyGame], schedule: Schedule, results: DailyResults
) -> str:
    """The day's results as one line of text, to paste to a friend."""
    parts = []
    for daily in schedule.dailies(day):
        result = results.of(daily)
        if result.finished:
            figure = "no score" if result.best is None else daily.records[0].show(result.best)
            medal = result.medal(daily)
            parts.append(f"{games[daily.game].title} {figure}" + (f" ({medal})" if medal else ""))
    return " | ".join([f"Fivefold daily {day}", *parts, f"streak {results.streak(day)}"])
