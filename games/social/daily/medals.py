"""Bronze, silver and gold: what three of a game's bots reach on the day's own seed."""

from collections.abc import Callable, Mapping
from typing import Any

from games.core.sim.playout import play_out
from games.core.sim.rules import BotMaker, Record
from games.social.contests.contest import Contest, Score

MEDALS = ("bronze", "silver", "gold")
MAX_SECONDS = 900

Targets = tuple[float, ...]
"""The figure that each medal takes, from bronze up. A bot that fails leaves one medal fewer."""


def bot_score(
    daily: Contest, make_bot: BotMaker[Any], checkpoint: Callable[[], None] = lambda: None
) -> Score | None:
    state, bot = daily.start().state, make_bot(daily.seed)
    for _ in range(MAX_SECONDS):
        checkpoint()
        if not play_out(daily.rules, bot, state, seconds=1):
            break
    return daily.score(state)


def find_targets(
    daily: Contest, bots: Mapping[str, BotMaker[Any]], checkpoint: Callable[[], None] = lambda: None
) -> Targets:
    """On some seeds a weaker bot does better, so the results are put in order."""
    names = daily.rules.daily.medal_bots if daily.rules.daily else ()
    scores = [score for name in names if (score := bot_score(daily, bots[name], checkpoint))]
    return tuple(score.figures[0] for score in sorted(scores, key=daily.merit))


def medal_for(record: Record[Any], figure: float | None, targets: Targets) -> str | None:
    """Equalling a target earns its medal."""
    if figure is None:
        return None
    sign = -1 if record.lower_is_better else 1
    reached = sum(sign * figure >= sign * target for target in targets)
    return MEDALS[reached - 1] if reached else None
