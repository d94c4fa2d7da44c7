"""The rules of Pixel Gridiron. A run is one week's game, and the seasons are the progress."""

from operator import attrgetter

from games.core.codec import clone
from games.core.sim.rules import Challenge, Record, Rules
from games.pixel_gridiron.rules.actions import AnyAction
from games.pixel_gridiron.rules.goals import GOALS
from games.pixel_gridiron.rules.league.standings import Career
from games.pixel_gridiron.rules.rulesets import RULESETS
from games.pixel_gridiron.rules.state import Game
from games.pixel_gridiron.rules.step import new_game, step


def _bank_run(career: Career, game: Game) -> None:
    """An abandoned game is played again, by the same roster: a draft is not held twice."""
    if game.league:
        career.league = clone(game.league)
    elif game.is_over and not game.is_drill:
        career.add(game.score, game.stats)


RULES: Rules[Game, Career] = Rules(
    rulesets=RULESETS,
    default_ruleset="league",
    state_type=Game,
    action_type=AnyAction,
    progress_type=Career,
    new_state=new_game,
    step=step,
    is_over=attrgetter("is_over"),
    bank_run=_bank_run,
    is_won=lambda game: game.is_won,
    classic_win_goals=("win",),
    records=(
        Record("points", "Most points", lambda game: game.score.home or None),
        Record("wins", "Wins in a season", lambda game: game.record[0] or None),
        Record("play", "Longest play", lambda game: game.longest_play or None, "{:.0f} yd".format),
    ),
    goals=GOALS,
    daily=Challenge(
        ruleset="drill",
        score=Record("drill", "Drill score", lambda game: game.drill_score or None),
        medal_bots=("rookie", "person", "competent"),
    ),
)
