"""The kick meter, and every kick from the boot until it comes down."""

from enum import Enum, auto

from games.core.sim.rules import TICK_RATE, Event, ticks
from games.pixel_gridiron.rules import downs, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Kicked
from games.pixel_gridiron.rules.league.roster import KICKER, Stat, Trait
from games.pixel_gridiron.rules.motion import clamp, gap, halt, head, length, move, run_to
from games.pixel_gridiron.rules.plays import returns
from games.pixel_gridiron.rules.season import Stats
from games.pixel_gridiron.rules.state import (
    CENTRE,
    QUARTERBACK,
    SAFETY,
    Drive,
    Flight,
    Game,
    Outcome,
    Phase,
    Play,
    Player,
    Side,
)

POSTS_HALF_WIDTH = 24
_PUNT_LANES = 0, 18, -84, 84, -18, -50, 50


class Kick(Enum):
    EXTRA_POINT = auto()
    FIELD_GOAL = auto()
    PUNT = auto()
    KICKOFF = auto()
    ONSIDE = auto()


def distance(drive: Drive) -> int:
    return 100 - drive.spot + t.POSTS_DEPTH


def _leg(game: Game) -> int:
    """The yards that the kicker has on an average one."""
    return round(t.LEG_EDGE * lineups.edge(game, game.drive.side, KICKER, Trait.POWER))


def kind(game: Game) -> Kick:
    """Which kick the situation calls for."""
    drive = game.drive
    if drive.is_kickoff:
        return Kick.ONSIDE if game.play.is_onside else Kick.KICKOFF
    if drive.is_try:
        return Kick.EXTRA_POINT
    reach = t.LONG_KICK_RANGE if _is_last_chance(game) else t.FIELD_GOAL_RANGE
    return Kick.FIELD_GOAL if distance(drive) <= reach + _leg(game) else Kick.PUNT


def _is_last_chance(game: Game) -> bool:
    """Whether a punt is no use: the half is ending, or three points would save the game."""
    if not (game.ruleset.long_kicks and game.is_hurry_up):
        return False
    lead = game.lead(game.drive.side)
    saves_game = game.quarter == 4 and -t.FIELD_GOAL <= lead < 0
    needs_points = game.quarter == 2 or lead <= 0
    return game.is_drill or saves_game or (needs_points and game.time_at_snap <= ticks(10))


def can_kick_onside(game: Game) -> bool:
    """Only a side that is behind may."""
    return game.drive.is_kickoff and game.lead(game.drive.side) < 0


def good_zone(game: Game) -> float:
    """How far from the meter's centre a kick is still good. It narrows with distance."""
    drive = game.drive
    if drive.is_kickoff:
        return t.ONSIDE_ZONE
    reach = t.FIELD_GOAL_RANGE + _leg(game)
    hardness = (distance(drive) - t.EASIEST_KICK) / (reach - t.EASIEST_KICK)
    zone = t.ZONE_WIDEST + (t.ZONE_NARROWEST - t.ZONE_WIDEST) * clamp(hardness, 0, 1)
    beyond = (distance(drive) - reach) / (t.LONG_KICK_RANGE - t.FIELD_GOAL_RANGE)
    zone += (t.LONG_KICK_ZONE - t.ZONE_NARROWEST) * clamp(beyond, 0, 1)
    return zone * (1 + t.AIM_EDGE * lineups.edge(game, drive.side, KICKER, Trait.SKILL))


def meter_at(age: float) -> float:
    """The meter sweeps from 0 to 1 and back."""
    return 1 - abs(age % (2 * t.METER_SWEEP) / t.METER_SWEEP - 1)


def punt_yards(game: Game, meter: float) -> int:
    shortest, longest = t.PUNT_YARDS
    bonus = _leg(game) + t.RETURNED_PUNT_BONUS * game.ruleset.returns
    return round(longest - (longest - shortest) * abs(meter - 0.5) * 2) + bonus


def kick(game: Game, events: list[Event]) -> None:
    drive, play, rng = game.drive, game.play, game.rng
    x_of, hang = drive.side.x_of, t.KICK_FLIGHT
    match kind(game):
        case Kick.PUNT:
            x = x_of(min(108, drive.spot + punt_yards(game, play.meter)))
            end = x, drive.y + (play.meter - 0.5) * 90
            hang = t.PUNT_HANG if game.ruleset.returns else hang
        case Kick.KICKOFF:
            x = x_of(min(108, drive.spot + rng.between(*t.KICKOFF_YARDS) + _leg(game) // 2))
            end, hang = (x, drive.y + rng.uniform(-40, 40)), t.KICKOFF_FLIGHT
        case Kick.ONSIDE:
            end = x_of(drive.spot + t.ONSIDE_YARDS), drive.y + rng.choice((-60, 60))
            hang = t.ONSIDE_FLIGHT
        case _:
            # The edge of the good zone is the upright.
            wide = (play.meter - 0.5) / good_zone(game) * POSTS_HALF_WIDTH
            end = x_of(110), t.MIDDLE + clamp(wide, -110, 110)
    holder = play.offense[QUARTERBACK]
    play.flight = Flight((holder.x, holder.y), end, hang)
    game.enter(Phase.KICK)
    events.append(Kicked())


def follow(game: Game, events: list[Event]) -> None:
    """One tick of a kick in the air."""
    play, flight = game.play, game.play.flight
    if not flight or flight.flown == flight.length:
        _land(game, events)
        return
    if game.ruleset.returns:
        if flight.flown % 12 == 0:
            _chase(play, flight, kind(game))
        move(play.offense + play.defense)
    flight.flown += 1


def _chase(play: Play, flight: Flight, kicked: Kick) -> None:
    """The kicking side runs down the field in its lanes, and the other falls back to block."""
    x, y = flight.end
    if kicked is Kick.ONSIDE:
        for slot, player in enumerate(play.offense[1:] + play.defense):
            run_to(player, x + (slot - 6) * 3 * play.forward, (2 * y + player.y) / 3, t.COVER_SPEED)
    elif kicked in (Kick.PUNT, Kick.KICKOFF):
        speed = t.COVER_SPEED if kicked is Kick.PUNT else t.DEFENDER_SPEED
        for slot in range(1, 7):
            cover, blocker = play.offense[slot], play.defense[slot]
            lane = y + _PUNT_LANES[slot] if kicked is Kick.PUNT else cover.y
            head(cover, x - cover.x, 4 * (lane - cover.y), min(speed, 2 * abs(x - cover.x)))
            run_to(blocker, x - 60 * play.forward, lane, speed * 0.7)
        returner = play.defense[SAFETY]
        seconds = max(flight.length - flight.flown - 12, 6) / TICK_RATE
        run_to(returner, x, y, min(130, length(x - returner.x, y - returner.y) / seconds))
    else:
        for slot, rusher in enumerate(play.defense):
            depth = 10 if slot >= CENTRE else 20
            run_to(rusher, play.line + depth * play.forward, rusher.y, t.DEFENDER_SPEED)
        for blocker in play.offense[CENTRE:]:
            halt(blocker)


def _land(game: Game, events: list[Event]) -> None:
    drive, play, kicked = game.drive, game.play, kind(game)
    ball = Player(*play.flight.end) if play.flight else play.defense[SAFETY]
    landed = round(drive.side.yards_at(ball.x))
    on_target = abs(play.meter - 0.5) <= good_zone(game)
    if kicked is Kick.ONSIDE:
        kept = game.rng.chance(t.ONSIDE_CHANCE[on_target])
        winners = play.offense if kept else play.defense
        slot = min(range(7), key=lambda slot: gap(winners[slot], ball))
        if kept:
            play.carrier, play.flight = slot, None
            game.drive = downs.first_down(drive.side, landed)
        else:
            play.stopper, play.flight = slot, None
            downs.hand_over(game, 100 - landed)
        downs.announce(game, Outcome.ONSIDE if kept else Outcome.ONSIDE_FAILED, events)
    elif kicked in (Kick.FIELD_GOAL, Kick.EXTRA_POINT):
        _judge_kick_at_goal(game, on_target, events)
    elif landed >= 100:
        downs.hand_over(game, t.START_SPOT if drive.is_kickoff else t.TOUCHBACK_SPOT)
        downs.announce(game, Outcome.TOUCHBACK, events, landed - drive.spot)
    elif game.ruleset.returns:
        game.enter(Phase.LIVE)
        returns.begin(game, SAFETY, Outcome.KICKOFF if drive.is_kickoff else Outcome.PUNT, events)
    else:
        downs.hand_over(game, 100 - landed)
        downs.announce(game, Outcome.PUNT, events, landed - drive.spot)


def _judge_kick_at_goal(game: Game, good: bool, events: list[Event]) -> None:
    drive, outcome = game.drive, Outcome.NO_GOOD
    if good:
        outcome = Outcome.EXTRA_POINT if drive.is_try else Outcome.FIELD_GOAL
        downs.credit(game, Stats(field_goals=1))
        downs.award(game, drive.side, t.EXTRA_POINT if drive.is_try else t.FIELD_GOAL)
        if drive.side is Side.HOME and game.league:
            lineups.credit(game, KICKER, Stat.EXTRA_POINTS if drive.is_try else Stat.FIELD_GOALS)
            game.longest_kick = max(game.longest_kick, distance(drive))
    if good or drive.is_try:
        downs.kick_off(game, drive.side)
    else:
        downs.hand_over(game, max(t.TOUCHBACK_SPOT, 100 - drive.spot))
    downs.announce(game, outcome, events, distance(drive))
