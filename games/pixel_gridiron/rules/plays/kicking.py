"""The kick meter, field goals, extra points and punts."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import downs
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Kicked
from games.pixel_gridiron.rules.motion import clamp
from games.pixel_gridiron.rules.season import Stats
from games.pixel_gridiron.rules.state import QUARTERBACK, Drive, Flight, Game, Outcome, Phase

POSTS_HALF_WIDTH = 24


def distance(drive: Drive) -> int:
    return 100 - drive.spot + t.POSTS_DEPTH


def is_punt(drive: Drive) -> bool:
    return distance(drive) > t.FIELD_GOAL_RANGE


def good_zone(drive: Drive) -> float:
    """How far from the meter's centre a kick is still good. It narrows with distance."""
    hardness = (distance(drive) - t.EASIEST_KICK) / (t.FIELD_GOAL_RANGE - t.EASIEST_KICK)
    return t.ZONE_WIDEST + (t.ZONE_NARROWEST - t.ZONE_WIDEST) * clamp(hardness, 0, 1)


def meter_at(age: float) -> float:
    """The meter sweeps from 0 to 1 and back."""
    return 1 - abs(age % (2 * t.METER_SWEEP) / t.METER_SWEEP - 1)


def punt_yards(meter: float) -> int:
    shortest, longest = t.PUNT_YARDS
    return round(longest - (longest - shortest) * abs(meter - 0.5) * 2)


def kick(game: Game, events: list[Event]) -> None:
    drive, play = game.drive, game.play
    if is_punt(drive):
        end = (
            drive.side.x_of(drive.spot + punt_yards(play.meter)),
            drive.y + (play.meter - 0.5) * 90,
        )
    else:
        # The edge of the good zone is the upright.
        wide = (play.meter - 0.5) / good_zone(drive) * POSTS_HALF_WIDTH
        end = drive.side.x_of(110), t.MIDDLE + clamp(wide, -110, 110)
    holder = play.offense[QUARTERBACK]
    play.flight = Flight((holder.x, holder.y), end, t.KICK_FLIGHT)
    game.enter(Phase.KICK)
    events.append(Kicked())


def land(game: Game, events: list[Event]) -> None:
    drive, meter = game.drive, game.play.meter
    yards = distance(drive)
    if is_punt(drive) and not drive.is_try:
        yards = punt_yards(meter)
        theirs = 100 - drive.spot - yards
        outcome = Outcome.PUNT if theirs > 0 else Outcome.TOUCHBACK
        downs.hand_over(game, theirs if theirs > 0 else t.TOUCHBACK_SPOT)
    elif abs(meter - 0.5) <= good_zone(drive):
        outcome = Outcome.EXTRA_POINT if drive.is_try else Outcome.FIELD_GOAL
        downs.credit(game, Stats(field_goals=1))
        downs.award(game, drive.side, t.EXTRA_POINT if drive.is_try else t.FIELD_GOAL)
        downs.hand_over(game)
    else:
        outcome = Outcome.NO_GOOD
        spot = t.START_SPOT if drive.is_try else max(t.TOUCHBACK_SPOT, 100 - drive.spot)
        downs.hand_over(game, spot)
    downs.announce(game, outcome, events, yards)
