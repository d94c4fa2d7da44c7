"""Goals, from a first touchdown to a dynasty."""

from games.core.sim.rules import Goal
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Stat
from games.pixel_gridiron.rules.league.standings import Career
from games.pixel_gridiron.rules.state import Game


def _by_defenders(game: Game, stat: Stat) -> int:
    return sum(
        line.get(stat, 0) for place, line in game.box_score.items() if place in roster.DEFENSE
    )


def _titles(game: Game) -> int:
    return game.league.titles if game.league else 0


GOALS: tuple[Goal[Game, Career], ...] = (
    Goal(
        "touchdown",
        "Score a touchdown",
        lambda game, _: game.stats.touchdowns > 0,
        rewards=("face Eyeblack",),
    ),
    Goal("win", "Win a game", lambda game, _: game.is_won, rewards=("hat Facemask",)),
    Goal("sacks", "Make 3 sacks in a game", lambda game, _: _by_defenders(game, Stat.SACKS) >= 3),
    Goal("long-kick", "Kick a field goal from 50 yards", lambda game, _: game.longest_kick >= 50),
    Goal(
        "return",
        "Run a return back for a touchdown",
        lambda game, _: _by_defenders(game, Stat.RETURN_TOUCHDOWNS) > 0,
        rewards=("emblem Football",),
    ),
    Goal(
        "comeback",
        "Win from 10 points behind",
        lambda game, _: game.is_won and game.worst_deficit >= 10,
    ),
    Goal("season", "Win 10 games in a season", lambda game, _: game.record[0] >= 10),
    Goal("title", "Win the title", lambda game, _: _titles(game) >= 1, rewards=("outfit Jersey",)),
    Goal("dynasty", "Win 3 titles", lambda game, _: _titles(game) >= 3, rewards=("pattern Yards",)),
    Goal("perfect", "Win the title unbeaten", lambda game, _: game.record == (13, 0)),
)
