"""Routes, the throw, and who comes down with the ball."""

from games.core.sim.rules import TICK_RATE, Event
from games.pixel_gridiron.rules import downs, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Caught, Thrown
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Stat
from games.pixel_gridiron.rules.motion import clamp, gap, halt, head, length
from games.pixel_gridiron.rules.plays import returns, running, steering
from games.pixel_gridiron.rules.season import Stats
from games.pixel_gridiron.rules.state import (
    RECEIVERS,
    Flight,
    Game,
    Outcome,
    Play,
    Player,
    PlayKind,
    Point,
    Side,
)

_CORNER = 7
"""A receiver plants for his break this far before the corner of the route."""


def run_route(game: Game, slot: int) -> None:
    play = game.play
    receiver = play.offense[slot]
    if play.flight and play.flight.receiver == slot:
        _run_under(receiver, play.flight)
        return
    route = receiver.route
    if route and length(route[0][0] - receiver.x, route[0][1] - receiver.y) < _CORNER:
        del route[0]
        if route and not play.is_covered:
            bite = game.rng.between(*t.STANCES[play.scheme].bite)
            bite += game.ruleset.deep_bite * (play.kind is PlayKind.BOMB)
            play.defense[slot].reacts_at = play.age + bite
    if route:
        head(receiver, route[0][0] - receiver.x, route[0][1] - receiver.y, t.ROUTE_SPEED)
    else:
        halt(receiver)


def _run_under(receiver: Player, flight: Flight) -> None:
    """Pace the run so as to arrive with the ball."""
    x, y = flight.end[0] - receiver.x, flight.end[1] - receiver.y
    seconds = max(flight.length - flight.flown, 4) / TICK_RATE
    head(receiver, x, y, min(t.ROUTE_SPEED, length(x, y) / seconds / receiver.pace))


def _further_on(receiver: Player, distance: float) -> Point:
    x, y = receiver.x, receiver.y
    for next_x, next_y in receiver.route:
        leg = length(next_x - x, next_y - y)
        if leg > distance:
            return x + (next_x - x) * distance / leg, y + (next_y - y) * distance / leg
        x, y, distance = next_x, next_y, distance - leg
    return x, y


def _arm(passer: Player) -> float:
    """Multiplies the speed and the range of his passes."""
    return 1 + t.ARM_EDGE * passer.power


def _air_time(passer: Player, x: float, y: float) -> float:
    return length(x - passer.x, y - passer.y) / (t.PASS_SPEED * _arm(passer))


def lead(play: Play, slot: int) -> Point:
    """Where a ball thrown now would meet this receiver in stride."""
    passer, receiver = play.offense[play.carrier], play.offense[slot]
    x, y = receiver.x, receiver.y
    for _ in range(3):
        x, y = _further_on(receiver, _air_time(passer, x, y) * t.ROUTE_SPEED * receiver.pace)
    return x, y


def intended(play: Play, x: float, y: float) -> tuple[int, Point]:
    """The receiver whom an aim is meant for, and the aim drawn a little toward his lead."""
    leads = [(slot, *lead(play, slot)) for slot in RECEIVERS]
    slot, lead_x, lead_y = min(leads, key=lambda at: length(at[1] - x, at[2] - y))
    share = min(t.ASSIST_SHARE, t.ASSIST_LIMIT / (length(lead_x - x, lead_y - y) or 1.0))
    return slot, _in_range(play, x + (lead_x - x) * share, y + (lead_y - y) * share)


def _in_range(play: Play, x: float, y: float) -> Point:
    passer = play.offense[play.carrier]
    x, y = x - passer.x, y - passer.y
    scale = min(1.0, t.PASS_RANGE * _arm(passer) / (length(x, y) or 1.0))
    return clamp(passer.x + x * scale, 0.0, t.WIDTH), clamp(passer.y + y * scale, 0.0, t.HEIGHT)


def throw_at(game: Game, x: float, y: float, events: list[Event]) -> None:
    _throw(game, *intended(game.play, x, y), events)


def _throw(game: Game, slot: int, aim: Point, events: list[Event]) -> None:
    play, rng = game.play, game.rng
    passer = play.offense[play.carrier]
    (x, y), (least, most) = aim, t.SCATTER
    distance = length(x - passer.x, y - passer.y)
    scatter = distance * (least + (most - least) * distance / t.PASS_RANGE)
    scatter *= 1 - t.AIM_EDGE * passer.skill
    if game.ruleset.pass_rush and running.threat(play) < t.PRESSURE:
        scatter *= t.PRESSURE_SCATTER
    x, y = _in_range(play, x + rng.uniform(-scatter, scatter), y + rng.uniform(-scatter, scatter))
    air = max(1, round(_air_time(passer, x, y) * TICK_RATE))
    play.flight = Flight((passer.x, passer.y), (x, y), air, receiver=slot)
    play.can_pass, play.aim = False, None
    halt(passer)
    _run_under(play.offense[slot], play.flight)
    for defender in play.defense:
        defender.reacts_at = max(defender.reacts_at, play.age + rng.between(*t.BALL_REACTION))
    steering.follow_ball(game, events)
    events.append(Thrown())


def throw_to(game: Game, slot: int, events: list[Event]) -> None:
    """The passer picks the spot himself, and is not as good at it as a careful aim."""
    play, rng = game.play, game.rng
    x, y = lead(play, slot)
    passer = play.offense[play.carrier]
    error = t.GUESSED_LEAD * length(x - passer.x, y - passer.y)
    _throw(game, slot, (x + rng.uniform(-error, error), y + rng.uniform(-error, error)), events)


def come_down(game: Game, flight: Flight, events: list[Event]) -> None:
    """An open receiver nearly always holds on. With a defender there too, it is a toss-up."""
    play, rules = game.play, game.ruleset
    ball = Player(*flight.end)
    receiver = min(RECEIVERS, key=lambda slot: gap(play.offense[slot], ball))
    defender = min(range(7), key=lambda slot: gap(play.defense[slot], ball))
    reached = gap(play.offense[receiver], ball) <= t.CATCH_REACH
    reach = t.COVERED_REACH if play.is_covered else t.CONTEST_REACH
    contested = gap(play.defense[defender], ball) <= reach
    hands, hawk = play.offense[receiver].skill, play.defense[defender].skill
    if play.hustling and defender == play.defender:
        hawk += t.HUSTLE_HANDS
    if not (t.TOP < ball.y < t.BOTTOM and 0 < ball.x < t.WIDTH):
        catch, pick = 0.0, 0.0
    elif reached and contested:
        catch = t.COVERED_CATCH if play.is_covered else t.CONTESTED_CATCH
        catch += t.HANDS_EDGE * (hands - hawk)
        pick = rules.contested_pick + t.PICK_EDGE * hawk
    elif reached:
        catch, pick = t.OPEN_CATCH + (1 - t.OPEN_CATCH) * hands, 0.0
    else:
        catch, pick = 0.0, rules.stray_pick + t.PICK_EDGE * hawk if contested else 0.0

    luck = game.rng.random()
    if luck < catch:
        play.carrier, play.flight, play.caught_at = receiver, None, play.age
        play.steered, play.juke_ready_at = False, play.age + t.GATHER
        catcher = play.offense[receiver]
        catcher.y = clamp(catcher.y, t.TOP + 1.0, t.BOTTOM - 1.0)
        for player in play.offense:
            player.route = []
        events.append(Caught(ball.x, ball.y))
    elif luck < catch + pick:
        _intercept(game, defender, ball.x, events)
    else:
        downs.incomplete(game, events)


def _intercept(game: Game, defender: int, x: float, events: list[Event]) -> None:
    play = game.play
    place = roster.PASSER if play.side is Side.HOME else roster.DEFENSE[defender]
    lineups.credit(game, place, Stat.INTERCEPTIONS)
    if game.ruleset.returns and not game.drive.is_try:
        downs.credit(game, Stats(interceptions=1))
        returns.begin(game, defender, Outcome.INTERCEPTED, events)
    else:
        play.flight, play.stopper = None, defender
        downs.intercepted(game, x, events)


def openness(play: Play, slot: int) -> float:
    """How far the nearest defender looks like being from a ball led to this receiver now."""
    x, y = lead(play, slot)
    seconds = _air_time(play.offense[play.carrier], x, y)
    return min(
        length(man.x + man.vx * seconds - x, man.y + man.vy * seconds - y) for man in play.defense
    )
