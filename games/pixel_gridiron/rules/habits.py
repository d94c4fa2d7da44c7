"""What each opponent likes to call from each formation. The play is not chosen until the call."""

from collections.abc import Sequence

from games.core.sim.rng import Rng
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.state import STOPS, Game, PlayKind
from games.pixel_gridiron.rules.tuning import Formation, Scheme

PLAYS = PlayKind.RUN, PlayKind.SLANTS, PlayKind.BOMB

# Of 100 ordinary downs, how many are each of the three plays.
_HABITS = {
    "Comets": {
        Formation.I_FORM: (36, 4, 2),
        Formation.SPREAD: (7, 26, 2),
        Formation.SHOTGUN: (4, 5, 14),
    },
    "Vipers": {
        Formation.I_FORM: (30, 6, 1),
        Formation.SPREAD: (26, 7, 1),
        Formation.SHOTGUN: (3, 14, 12),
    },
    "Owls": {
        Formation.I_FORM: (24, 2, 9),
        Formation.SPREAD: (4, 22, 3),
        Formation.SHOTGUN: (28, 3, 5),
    },
    "Rhinos": {
        Formation.I_FORM: (54, 4, 2),
        Formation.SPREAD: (3, 10, 9),
        Formation.SHOTGUN: (3, 13, 2),
    },
}


def habit(game: Game, formation: Formation) -> tuple[int, int, int]:
    return _HABITS[game.opponent.name].get(formation, (1, 1, 1))


def expected_call(game: Game) -> Scheme | None:
    """A call that the Boars have made twice in a row, and that the opponent now plays around."""
    calls = game.defense_calls
    return calls[0] if len(calls) == 2 and calls[0] is calls[1] else None


def odds(game: Game, formation: Formation) -> list[float]:
    """The weight of each play: the habit, bent by the down, the distance and the clock."""
    drive = game.drive
    run, slants, bomb = map(float, habit(game, formation))
    chasing = game.is_hurry_up and (game.quarter == 2 or game.lead(drive.side) < 0)
    if chasing or (drive.down >= 3 and drive.to_go >= 6):
        run *= 0.2
    elif drive.to_go <= 2 or (game.is_hurry_up and game.lead(drive.side) > 0):
        run *= 2.5
    bomb *= 0 if drive.spot >= 82 else 2 if drive.to_go > 12 else 1
    expected = expected_call(game)
    avoided = STOPS.get(expected, ()) if expected else ()
    return [
        weight * (t.AVOIDANCE if kind in avoided else 1)
        for kind, weight in zip(PLAYS, (run, slants, bomb), strict=True)
    ]


def choose_formation(game: Game) -> Formation:
    formations = list(_HABITS[game.opponent.name])
    return formations[_draw(game.rng, [sum(odds(game, each)) for each in formations])]


def choose_play(game: Game) -> PlayKind:
    return PLAYS[_draw(game.rng, odds(game, game.play.formation))]


def _draw(rng: Rng, weights: Sequence[float]) -> int:
    left = rng.random() * sum(weights)
    for number, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return number
    return 0
