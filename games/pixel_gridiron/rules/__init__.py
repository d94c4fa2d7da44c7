"""The rules of Pixel Gridiron. A run is one week's game, and the season is the progress."""

from games.core.sim.rules import Goal, Record, Rules
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.pixel_gridiron.rules.actions import AnyAction
from games.pixel_gridiron.rules.season import Season
from games.pixel_gridiron.rules.state import Game
from games.pixel_gridiron.rules.step import new_game, step


def _bank_run(season: Season, game: Game) -> None:
    """An abandoned game leaves no mark: its week is played again."""
    if game.is_over:
        season.add(game.score, game.stats)


RULES: Rules[Game, Season] = Rules(
    rulesets=by_name(Ruleset(name=CLASSIC, title="Classic", summary="The first release's rules.")),
    default_ruleset=CLASSIC,
    state_type=Game,
    action_type=AnyAction,
    progress_type=Season,
    new_state=new_game,
    step=step,
    is_over=lambda game: game.is_over,
    bank_run=_bank_run,
    is_won=lambda game: game.is_won,
    records=(
        Record("points", "Most points", lambda game: game.score.home or None),
        Record("wins", "Wins in a season", lambda game: game.record[0] or None),
        Record("play", "Longest play", lambda game: game.longest_play or None, "{:.0f} yd".format),
    ),
    goals=(
        Goal("touchdown", "Score a touchdown", lambda game, _: game.stats.touchdowns > 0),
        Goal("win", "Win a game", lambda game, _: game.is_won),
        Goal("season", "Win 10 games in a season", lambda game, _: game.record[0] >= 10),
    ),
)
