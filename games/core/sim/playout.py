"""Bots playing the rules alone, as fast as they can: for balance tests and staged scenes."""

from collections.abc import Callable

from games.core.sim.rules import Bot, Progress, Rules, State, ticks


def play_out(
    rules: Rules[State, Progress],
    bot: Bot[State],
    state: State,
    seconds: float,
    until: Callable[[State], bool] | None = None,
) -> int:
    """Let the bot play until the run is over, or `until` holds. Returns the ticks played."""
    finished = until or rules.is_over
    limit = ticks(seconds)
    for tick in range(limit):
        if finished(state):
            return tick
        rules.step(state, bot.act(state))
    return limit
