"""The defender whom the player steers: who he is, the help that he gets, and his dive."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Dived, NotReady, Switched
from games.pixel_gridiron.rules.motion import gap, head, length
from games.pixel_gridiron.rules.plays import defending
from games.pixel_gridiron.rules.state import Game, Play, Player, Point, Side

_LOOK_AHEAD = 0.6
"""A defender is well placed if he is near where the carrier will be in this many seconds."""
_HELD_UP, _LOYALTY = 80, 30


def steer_defender(game: Game, events: list[Event]) -> None:
    """The outlined defender plays himself until the player moves him."""
    play, active = game.play, game.ruleset.active_defense
    defender = play.defense[play.defender]
    if defender.stunned_until > play.age:
        if not defending.is_diving(play):
            defender.want_x = defender.want_y = 0.0
            if active and play.age >= play.switched_at + t.SWITCH_GRACE:
                switch(play, events)
    elif game.steer == (0, 0):
        play.hustling = False
        if play.age % 15 == 0 and not play.can_pass:
            # The outline must not flit between two defenders who are about as near.
            play.defender = _nearest(play, _ball(play), _LOYALTY)
        elif active and play.age % 15 == 7 and _can_reach(play) and game.rng.chance(t.OWN_DIVE):
            dive(game, events)
    elif defender.blocked_until > play.age:
        if active and play.age % 3 == 0:
            _fight_block(play, defender)
    elif active:
        _steer_with_help(play, defender, game.steer)
    else:
        head(defender, *game.steer, defending.chase_speed(play, defender, _carrier(play).x))
        defender.reacts_at = play.age + 8


def _carrier(play: Play) -> Player:
    return play.offense[play.carrier]


def _can_reach(play: Play) -> bool:
    defender = play.defense[play.defender]
    ready = play.age >= max(play.dive_ready_at, defender.blocked_until)
    return ready and not play.flight and gap(defender, _carrier(play)) < t.JUKE_RANGE


def _ball(play: Play) -> Point:
    """Where it is held, or where it will come down."""
    carrier = _carrier(play)
    return play.flight.end if play.flight else (carrier.x, carrier.y)


def _steer_with_help(play: Play, defender: Player, steer: Point) -> None:
    """Steered roughly at the ball, he takes a good angle to it and runs harder."""
    ball_x, ball_y = _ball(play)
    x, y, tilt = ball_x - defender.x, ball_y - defender.y, length(*steer) or 1.0
    steer_x, steer_y, distance = steer[0] / tilt, steer[1] / tilt, length(x, y)
    speed = defending.chase_speed(play, defender, ball_x)
    # At arm's length the direction to the ball swings faster than anyone can follow.
    play.hustling = distance < 2 * t.TACKLE_REACH or (
        steer_x * x + steer_y * y >= t.ASSIST_CONE * distance
    )
    if play.hustling and play.flight:
        head(defender, x, y, min(speed * t.HUSTLE, 6 * distance))
    elif play.hustling:
        defending.pursue(play, defender)
        own = speed * (1 - t.ASSIST_PULL) / t.ASSIST_PULL
        x, y = defender.want_x + steer_x * own, defender.want_y + steer_y * own
        head(defender, x, y, speed * t.HUSTLE)
    elif play.switched_at and play.age < play.switched_at + t.SWITCH_GRACE:
        return
    else:
        head(defender, steer_x, steer_y, speed)
    defender.reacts_at = play.age + 8


def _fight_block(play: Play, defender: Player) -> None:
    """A defender who is pushing wears a block down sooner."""
    for blocker in play.offense:
        if blocker.blocked_until == defender.blocked_until:
            blocker.blocked_until -= 1
            break
    defender.blocked_until -= 1


def _nearest(play: Play, place: Point, loyalty: float) -> int:
    def remoteness(slot: int) -> float:
        defender = play.defense[slot]
        held_up = max(defender.blocked_until, defender.stunned_until) > play.age
        distance = length(defender.x - place[0], defender.y - place[1])
        return distance + _HELD_UP * held_up - loyalty * (slot == play.defender)

    return min(range(7), key=remoteness)


def _take_best_placed(play: Play, loyalty: float, events: list[Event]) -> None:
    x, y = _ball(play)
    if not (play.flight or play.can_pass):
        x += t.CARRIER_SPEED * _LOOK_AHEAD * play.forward
    best = _nearest(play, (x, y), loyalty)
    play.switched_at = max(1, play.age)
    if best != play.defender:
        play.defender, play.dive_ready_at, play.hustling = best, 0, False
        events.append(Switched())


def switch(play: Play, events: list[Event]) -> None:
    _take_best_placed(play, -t.WIDTH, events)


def follow_ball(game: Game, events: list[Event]) -> None:
    """At a handoff, a throw or a turnover, control passes to whoever is best placed."""
    if game.ruleset.active_defense and game.play.side is Side.AWAY:
        _take_best_placed(game.play, 0, events)


def dive(game: Game, events: list[Event]) -> None:
    """Leap at the carrier. A miss leaves the defender on the ground."""
    play = game.play
    defender, carrier = play.defense[play.defender], _carrier(play)
    if play.age < max(play.dive_ready_at, defender.blocked_until, defender.stunned_until):
        events.append(NotReady())
        return
    x, y = carrier.x + carrier.vx * 0.15, carrier.y + carrier.vy * 0.15
    if play.flight and game.ruleset.active_defense:
        x, y = play.flight.end
    head(defender, x - defender.x, y - defender.y, t.DIVE_SPEED)
    defender.vx, defender.vy = defender.want_x, defender.want_y
    defender.stunned_until = play.age + t.DIVE + t.DIVE_RECOVERY
    play.dive_ready_at = play.age + t.JUKE_COOLDOWN
    events.append(Dived(defender.x, defender.y))
