"""Carrying the ball: steering, the juke, and how a runner finds daylight."""

from math import sqrt

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Juked, NotReady
from games.pixel_gridiron.rules.motion import clamp, gap, halt, head, length, run_to
from games.pixel_gridiron.rules.state import Game, Play, Player, PlayKind

_HEADINGS = (
    (1.0, 0.0),
    *((x, y * way) for x, y in ((0.92, 0.38), (0.71, 0.71), (0.26, 0.97)) for way in (-1, 1)),
)
_JUKE_MARGIN = 4


def top_speed(play: Play) -> float:
    if play.age < play.juke_ready_at - t.JUKE_COOLDOWN + t.JUKE_PLANT:
        return t.PLANT_SPEED
    return t.KICK_RETURN_SPEED if play.kind is PlayKind.KICK else t.CARRIER_SPEED


def steer_carrier(game: Game) -> None:
    """The Boars' carrier carries on with the play until the player first takes hold of him."""
    play = game.play
    carrier = play.offense[play.carrier]
    x, y = game.steer
    # A key that was held to chase the ball must not run it back the wrong way.
    stale = x <= 0 and play.age < play.switched_at + t.SWITCH_GRACE
    if play.returning and not play.steered and (stale or not (x or y)):
        return
    if x or y:
        play.steered = True
        head(carrier, x, y, top_speed(play) * min(1.0, length(x, y) * 1.5))
    elif play.steered:
        halt(carrier)
    elif play.can_pass:
        drop_back(play)
    else:
        if carrier.route and carrier.route[0][0] <= carrier.x + 4:
            del carrier.route[0]
        x, y = carrier.route[0] if carrier.route else (t.WIDTH, carrier.y)
        head(carrier, x - carrier.x, y - carrier.y, min(top_speed(play), t.COASTING_SPEED))


def drop_back(play: Play) -> None:
    passer = play.offense[play.carrier]
    x = clamp(play.line - t.DROP_DEPTH * play.forward, 8, t.WIDTH - 8)
    run_to(passer, x, passer.y, t.DROP_SPEED)


def threat(play: Play) -> float:
    """How far from the carrier the nearest defender is who is free to tackle him."""
    carrier, age = play.offense[play.carrier], play.age
    free = (man for man in play.defense if man.blocked_until <= age >= man.stunned_until)
    return min((gap(man, carrier) for man in free), default=t.WIDTH)


def daylight(play: Play) -> tuple[float, float]:
    """The heading that best trades ground gained against the defenders in the way."""
    carrier, forward = play.offense[play.carrier], play.forward
    near = []
    for man in play.defense:
        x, y = (man.x - carrier.x) * forward, man.y - carrier.y
        if -24 < x < 90 and -80 < y < 80:
            near.append((x, y, 17.0 if man.blocked_until > play.age else 56.0))
    behind_line = not play.can_pass and (play.line - carrier.x) * forward > 0
    to_lane = play.lane - carrier.y if behind_line and play.caught_at is None else 0.0
    best, best_value = _HEADINGS[0], -1e9
    for heading in _HEADINGS:
        ahead, across = heading[0] * 22, heading[1] * 22
        value = ahead - 0.5 * abs(to_lane - across) * (to_lane != 0) + carrier.vy * across * 0.002
        if not t.TOP + 6 < carrier.y + across < t.BOTTOM - 6:
            value -= 40
        for x, y, radius in near:
            x, y = x - ahead, y - across
            overlap = radius - sqrt(x * x + y * y)
            if overlap > 0:
                value -= overlap * overlap / radius
        if value > best_value:
            best, best_value = heading, value
    return best[0] * forward, best[1]


def juke(play: Play, lean: float, events: list[Event]) -> None:
    """Jump sideways, the way he leans or else away from the nearest defender, and stun two."""
    if play.age < play.juke_ready_at:
        events.append(NotReady())
        return
    carrier = play.offense[play.carrier]
    nearest = sorted(play.defense, key=lambda man: gap(man, carrier))
    for man in nearest[: t.JUKE_VICTIMS]:
        if gap(man, carrier) <= t.JUKE_RANGE:
            stun(play, man)
    shift = t.JUKE_SHIFT if (lean or carrier.y - nearest[0].y) > 0 else -t.JUKE_SHIFT
    if not t.TOP + _JUKE_MARGIN <= carrier.y + shift <= t.BOTTOM - _JUKE_MARGIN:
        shift = t.JUKE_SHIFT if carrier.y < t.MIDDLE else -t.JUKE_SHIFT
    events.append(Juked(carrier.x, carrier.y, carrier.y + shift))
    carrier.y += shift
    carrier.route = []
    play.juke_ready_at = play.age + t.JUKE_COOLDOWN


def stun(play: Play, man: Player) -> None:
    man.stunned_until = play.age + t.JUKE_STUN
    if man.blocked_until <= play.age:
        halt(man)
        man.vx = man.vy = 0.0
