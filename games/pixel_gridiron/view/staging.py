"""From the state to a cast: where everyone stands in this frame, in which pose, and the ball."""

import math
from typing import NamedTuple

from games.core.sim.rules import TICK, ticks
from games.kit.easing import clamp, lerp
from games.pixel_gridiron.art.figures import RUN_FRAMES
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays import defending, kicking
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import (
    Flight,
    Game,
    Outcome,
    Phase,
    Play,
    Player,
    PlayKind,
    Side,
)

HAND_HEIGHT = 12
_BREAK = ticks(0.45)
"""How long the players take to jog up from the huddle."""
_FALL = 7
_BODY = 13
_SIDESTEP = 5
_TROT, _SPIKE = 20, 34
_KICK_ARCS = {
    Kick.PUNT: (360, 1),
    Kick.KICKOFF: (300, 1),
    Kick.FIELD_GOAL: (200, 1),
    Kick.EXTRA_POINT: (200, 1),
    Kick.ONSIDE: (110, 3),
}
_POINTS = (Outcome.TOUCHDOWN, Outcome.TWO_POINTS, Outcome.FIELD_GOAL, Outcome.EXTRA_POINT)


class Actor(NamedTuple):
    """In logical pixels, where he stands in this frame."""

    y: float
    x: float
    side: Side
    slot: int
    pose: str
    facing: int
    lift: float = 0
    outlined: bool = False
    has_ball: bool = False
    dazed: bool = False
    in_play: bool = False


class LooseBall(NamedTuple):
    x: float
    y: float
    height: float
    spin: int | None
    """Counts quarter turns; None for a ball at rest."""


def scored(game: Game) -> bool:
    return game.result is not None and game.result.outcome in _POINTS


def is_being_fielded(game: Game) -> bool:
    """Whether a kick is in the air that somebody is running to catch."""
    if game.phase is not Phase.KICK or not game.ruleset.returns:
        return False
    return kicking.kind(game) not in (Kick.FIELD_GOAL, Kick.EXTRA_POINT)


def cast(game: Game, blend: float, time: float, sidestep: float = 0) -> list[Actor]:
    """`sidestep` is the shift of the latest juke, which is drawn over a few frames."""
    play = game.play
    behind = (1 - blend) * TICK if game.phase in (Phase.LIVE, Phase.KICK) else 0
    actors = []
    for attacking, players in ((True, play.offense), (False, play.defense)):
        side = play.side if attacking else play.side.other
        forward = play.forward if attacking else -play.forward
        for slot, player in enumerate(players):
            x, y = player.x - player.vx * behind, player.y - player.vy * behind
            idle = "stand1" if (time * 1.6 + slot * 0.37) % 1 > 0.6 else "stand0"
            actor = Actor(y, x, side, slot, idle, forward)
            if game.phase is Phase.LIVE:
                actor = _in_play(game, player, actor, attacking, sidestep)
            elif game.phase in (Phase.RESULT, Phase.FINAL):
                actor = _after_play(game, player, actor, attacking, game.age + blend)
            else:
                actor = _before_play(game, player, actor, attacking, game.age + blend)
            actors.append(actor)
    for slot in s.RECEIVERS:
        actors[7 + slot] = _beside(actors[7 + slot], actors[slot])
    # From back to front, except that nobody ever hides the ball.
    return sorted(actors, key=lambda actor: (actor.has_ball, actor.y))


def _beside(defender: Actor, man: Actor) -> Actor:
    """A defender who is on top of his man is drawn a step aside, so that both show."""
    across = defender.x - man.x
    overlap = (_BODY - abs(across)) * clamp(2 - abs(defender.y - man.y) / 8)
    if overlap <= 0 or abs(across) > _BODY or defender.pose in ("dive", "flat"):
        return defender
    return defender._replace(x=defender.x + math.copysign(overlap, across))


def _stride(age: float, slot: int) -> str:
    return f"run{int(age / 4 + slot * 2) % RUN_FRAMES}"


def _is_steered(play: Play, actor: Actor, attacking: bool) -> bool:
    if actor.side is not Side.HOME:
        return False
    if not attacking:
        return actor.slot == (
            s.SAFETY if play.kind is PlayKind.KICK and not play.returning else play.defender
        )
    if play.returning:
        return actor.slot == play.carrier
    if play.flight and play.kind is not PlayKind.KICK:
        return actor.slot == play.flight.receiver and not play.flight.is_fumble
    return actor.slot == (s.BACK if play.kind is PlayKind.RUN else play.carrier)


def _before_play(game: Game, player: Player, actor: Actor, attacking: bool, age: float) -> Actor:
    play, slot = game.play, actor.slot
    pose = actor.pose
    on_the_line = slot >= (s.CENTRE if attacking else s.TOP_END)
    if game.phase is Phase.CALL:
        left = 1 - age / (_BREAK - slot % 3 * 3)
        if left > 0 and play.kind is None:
            x, y = actor.x - 20 * left * actor.facing, lerp(actor.y, game.drive.y, 0.16 * left)
            actor, pose = actor._replace(x=x, y=y), _stride(age, slot)
    elif game.phase is Phase.KICK and attacking and slot == s.QUARTERBACK:
        pose = "kick" if age < 24 else "stand0"
    elif is_being_fielded(game):
        if abs(player.vx) + abs(player.vy) > 12:
            actor, pose = actor._replace(facing=1 if player.vx > 0 else -1), _stride(age, slot)
    elif game.phase is Phase.KICK and not attacking and age < 30 and slot % 3:
        return actor._replace(pose="catch", lift=9 * math.sin(age / 30 * math.pi))
    elif on_the_line and not game.drive.is_kickoff:
        pose = "block0" if game.phase is Phase.KICK else "crouch"
        actor = actor._replace(x=actor.x - 3 * actor.facing)
    else:
        pose = _stride(age, slot) if abs(player.vx) + abs(player.vy) > 12 else "stand1"
    return actor._replace(pose=pose, outlined=_is_steered(play, actor, attacking))


def _in_play(game: Game, player: Player, actor: Actor, attacking: bool, sidestep: float) -> Actor:
    play, slot, age = game.play, actor.slot, game.play.age
    flight, y, lift, dazed = play.flight, actor.y, 0.0, False
    carrying = attacking and slot == play.carrier
    moving = abs(player.vx) + abs(player.vy) > 12
    pose = _stride(age, slot) if moving else "stand1"
    facing = actor.facing
    backpedalling = play.can_pass and (carrying or not attacking) and abs(player.vx) < 48
    if abs(player.vx) > 10 and not backpedalling:
        facing = 1 if player.vx > 0 else -1

    if player.blocked_until > age:
        pose, facing = f"block{(age // 8 + slot) % 2}", actor.facing
        actor = actor._replace(x=actor.x - 3 * facing)  # At arm's length, so that both show.
    elif player.stunned_until > age:
        since_dive = age - play.dive_ready_at + t.JUKE_COOLDOWN
        if not attacking and slot == play.defender and since_dive < t.DIVE + t.DIVE_RECOVERY:
            pose, lift = ("dive", 5) if defending.is_diving(play) else ("flat", 0)
        else:
            pose, dazed = "crouch", True
    elif flight and flight.is_fumble:
        pass
    elif flight and carrying:
        pose, facing = ("release" if flight.flown < 16 else pose), actor.facing
    elif flight:
        to_come = flight.length - flight.flown
        if to_come < 10 and math.dist((player.x, player.y), flight.end) < t.CONTEST_REACH + 4:
            pose, lift = "catch", (10 - to_come) * 0.6
    elif carrying and play.can_pass and (play.aim or age > 30) and not moving:
        pose = "wind up"
    if carrying:
        y -= sidestep * clamp(1 - (age - play.juke_ready_at + t.JUKE_COOLDOWN) / _SIDESTEP)
    steered = _is_steered(play, actor, attacking)
    has_ball = carrying and not flight
    return Actor(y, actor.x, actor.side, slot, pose, facing, lift, steered, has_ball, dazed, True)


def _after_play(game: Game, player: Player, actor: Actor, attacking: bool, age: float) -> Actor:
    play, slot = game.play, actor.slot
    if game.result is None:
        return _rejoicing(actor, age) if (actor.side is Side.HOME) == game.is_won else actor
    carrying = attacking and slot == play.carrier and play.kind is not None and not play.flight
    stopping = not attacking and slot == play.stopper
    taken = game.result.outcome in (Outcome.INTERCEPTED, Outcome.ONSIDE_FAILED)
    if taken and not play.returning:
        return _rejoicing(actor, age)._replace(has_ball=True) if stopping else actor
    if scored(game) and attacking:
        return _celebrating(play, actor, age)
    if play.stopper is not None and (carrying or stopping):
        other = play.defense[play.stopper] if carrying else play.offense[play.carrier]
        # The tackler takes the legs, and the carrier pitches forward out of his arms.
        fallen = clamp(age / _FALL)
        facing = actor.facing if carrying else 1 if other.x > player.x else -1
        x = actor.x + 7 * facing if carrying else other.x + 7 * play.forward - 16 * facing
        return actor._replace(
            x=lerp(actor.x, x, fallen),
            y=lerp(actor.y, other.y - 6, fallen * stopping),
            pose="dive" if age < _FALL else "flat",
            facing=facing,
            lift=6 * clamp(1 - age / _FALL) + 2 * (_FALL + 2 < age < _FALL + 6),
            has_ball=carrying,
        )
    if abs(player.vx) + abs(player.vy) > 12:
        actor = actor._replace(
            pose=_stride(play.age + age, slot), facing=1 if player.vx > 0 else -1
        )
    return actor._replace(has_ball=carrying)


def _rejoicing(actor: Actor, age: float) -> Actor:
    hop = math.sin(age / 5 + actor.slot * 2.1)
    return actor._replace(pose="cheer0" if hop > -0.3 else "cheer1", lift=max(0, 7 * hop))


def _spike_place(play: Play) -> s.Point:
    scorer = play.offense[play.carrier]
    return clamp(scorer.x + 20 * play.forward, 40, t.WIDTH - 40), scorer.y


def _celebrating(play: Play, actor: Actor, age: float) -> Actor:
    """The scorer spikes the ball, and his team-mates run to join him."""
    if play.kind is PlayKind.KICK and not play.returning:
        return _rejoicing(actor, age)
    x, y = _spike_place(play)
    if actor.slot == play.carrier:
        actor = actor._replace(x=lerp(actor.x, x, clamp(age / _TROT)), has_ball=age < _SPIKE)
        if age < _TROT:
            return actor._replace(pose=_stride(age, 0))
        if age < _SPIKE + 10:
            return actor._replace(pose="wind up" if age < _SPIKE else "release")
        return _rejoicing(actor, age)
    turn = (actor.slot - (actor.slot > play.carrier) - 2.5) * 0.72
    goal = x - 44 * math.cos(turn) * play.forward, clamp(y + 42 * math.sin(turn), t.TOP, t.BOTTOM)
    share = clamp(age * TICK * 90 / (math.dist((actor.x, actor.y), goal) or 1))
    actor = actor._replace(x=lerp(actor.x, goal[0], share), y=lerp(actor.y, goal[1], share))
    return _rejoicing(actor, age) if share == 1 else actor._replace(pose=_stride(age, actor.slot))


def arc(start: s.Point, end: s.Point, share: float) -> tuple[float, float, float]:
    """A pass, so far along: its place on the ground and its height."""
    height = HAND_HEIGHT + math.dist(start, end) * 0.56 * share * (1 - share)
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share), height


def _hopping(share: float, rise: float, hops: int) -> float:
    """The height of a ball that covers its ground in so many hops, each lower than the last."""
    hop, part = divmod(share * hops, 1)
    return 4 + rise * part * (1 - part) / (1 + hop)


def loose_ball(game: Game, blend: float) -> LooseBall | None:
    """The ball, unless someone holds it."""
    play, age = game.play, game.age + blend
    flight, holder = play.flight, play.offense[play.carrier]
    if flight and game.phase in (Phase.LIVE, Phase.KICK):
        flown = max(0, flight.flown - 1 + blend)
        share = flown / flight.length
        x, y, height = arc(flight.start, flight.end, share)
        if game.phase is Phase.KICK:
            rise, hops = _KICK_ARCS[kicking.kind(game)]
            height = _hopping(share, rise, hops)
        elif flight.is_fumble:
            height = _hopping(share, 90, 3)
        return LooseBall(x, y, height, int(flown / 3))
    if flight:
        return _bouncing(flight, age)
    if play.kind is PlayKind.KICK and game.phase in (Phase.SET, Phase.METER):
        return LooseBall(holder.x + 11 * play.forward, holder.y, 3, 2)
    if scored(game) and age >= _SPIKE:
        x, y = _spike_place(play)
        spike = Flight((x, y - 9), (x + 10 * play.forward, y), 1)
        return _bouncing(spike, age - _SPIKE, height=56)
    if game.phase in (Phase.CALL, Phase.SET) or play.kind is None:
        return LooseBall(play.line, game.drive.y + 1, 2, None)
    return None


def _bouncing(flight: Flight, age: float, height: float = 14) -> LooseBall:
    (from_x, from_y), (x, y) = flight.start, flight.end
    rolled = 36 * (1 - math.exp(-age / 14)) / (math.dist(flight.start, flight.end) or 1)
    bounce = height * math.exp(-age / 28) * abs(math.sin(age / (5 + height / 8)))
    spin = int(age / 4) if age < 52 else None
    return LooseBall(x + (x - from_x) * rolled, y + (y - from_y) * rolled, 2 + bounce, spin)
