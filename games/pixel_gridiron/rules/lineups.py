"""Who takes the field: the formation, each player's ratings, and whose figures a play goes to."""

from collections.abc import Sequence

from games.pixel_gridiron.rules import habits, playbook
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import AVERAGE, Stat, Trait
from games.pixel_gridiron.rules.state import FREE_BACKER, Game, Play, Player, Side
from games.pixel_gridiron.rules.tuning import Scheme


def take_the_field(game: Game) -> None:
    """Line up for the next snap."""
    drive, rules = game.drive, game.ruleset
    if drive.is_kickoff:
        game.play = playbook.line_up_for_kickoff(drive)
    elif drive.side is Side.AWAY and rules.active_defense:
        game.play = playbook.line_up(drive, Scheme.BALANCED, habits.choose_formation(game))
        game.play.defender = FREE_BACKER  # The one man who has nobody to cover.
    else:
        leaning = (game.opponent.favourite,) * 2 if drive.side is Side.HOME else ()
        scheme = game.rng.choice(t.USUAL_SCHEMES + leaning)
        game.play = playbook.line_up(drive, scheme, rules.formation)
    play = game.play
    _rate(game, play.side, play.offense, roster.OFFENSE)
    _rate(game, play.side.other, play.defense, roster.DEFENSE)


def edge(game: Game, side: Side, place: int, trait: Trait) -> float:
    """How far above average a player is, from -0.6 to about 1. Outside a league, nobody is."""
    league = game.league
    if league is None:
        return 0.0
    if side is Side.HOME:
        rating = league.roster[place].rating(trait)
    elif place == roster.KICKER:
        rating = sum(league.rivals[game.rival]) // 2
    else:
        rating = league.rivals[game.rival][place in roster.DEFENSE]
    return (rating - AVERAGE) / AVERAGE


def _rate(game: Game, side: Side, players: Sequence[Player], places: Sequence[int]) -> None:
    if game.league:
        for player, place in zip(players, places, strict=True):
            player.pace = 1 + t.PACE_EDGE * edge(game, side, place, Trait.SPEED)
            player.power = edge(game, side, place, Trait.POWER)
            player.skill = edge(game, side, place, Trait.SKILL)


def roster_place(play: Play, slot: int) -> int:
    """Of the Boar in this slot. On a return, the defence has the ball."""
    return (roster.OFFENSE if play.snapped_by is Side.HOME else roster.DEFENSE)[slot]


def credit(game: Game, place: int, stat: Stat, amount: int = 1) -> None:
    """Add to one of the Boars' figures for this game. A try adds only to the kicker's."""
    if game.league and (stat is Stat.EXTRA_POINTS or not game.drive.is_try):
        game.box_score[place] = roster.total(game.box_score.get(place, {}), {stat: amount})
