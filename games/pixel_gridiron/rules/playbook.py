"""Formations and routes, drawn as (depth, across) from the ball and then put on the field."""

from games.core.sim.rng import Rng
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.motion import clamp
from games.pixel_gridiron.rules.state import Drive, Play, Player, PlayKind, Point, Side
from games.pixel_gridiron.rules.tuning import Scheme

SPLIT = 92
FORMATION = ((-32, 0), (-54, 0), (-8, -SPLIT), (-8, SPLIT), (-8, 0), (-9, -22), (-9, 22))
KICK_FORMATION = ((-56, 0), (-72, 10), (-14, -44), (-14, 44), (-8, 0), (-9, -22), (-9, 22))
LANES = (0, 0, -46, 46)

# A wide receiver's routes run from where he stands, and across counts toward the middle.
WIDE_ROUTES = {
    PlayKind.SLANTS: (((28, 0), (76, 116)), ((40, 0), (72, 120)), ((22, -8), (88, 100))),
    PlayKind.BOMB: (
        ((112, -4), (380, 76)),
        ((96, 16), (380, -20)),
        ((84, -14), (380, -14)),
    ),
}
# The back's run from the ball, to either side.
BACK_ROUTES = {
    PlayKind.SLANTS: (((-30, 40), (-2, 76), (24, 124)), ((-28, 42), (10, 58), (64, -16))),
    PlayKind.BOMB: (((-30, 42), (20, 54), (280, 20)), ((-30, 46), (16, 66), (260, 60))),
}


def _place(play: Play, depth: float, y: float) -> Point:
    x = play.line + depth * play.forward
    return clamp(x, 8.0, t.WIDTH - 8.0), clamp(y, t.TOP + 20.0, t.BOTTOM - 20.0)


def line_up(drive: Drive, scheme: Scheme) -> Play:
    side = drive.side
    forward = 1 if side is Side.HOME else -1
    play = Play(side, forward, side.x_of(drive.spot), side.x_of(drive.marker), [], [], scheme)
    play.offense = [Player(*_place(play, depth, drive.y + across)) for depth, across in FORMATION]
    play.defense = [Player(*place) for place in defensive_places(play, drive)]
    return play


def defensive_places(play: Play, drive: Drive) -> list[Point]:
    stance = t.STANCES[play.scheme]
    # With their backs to the goal line, defenders have less ground to guard.
    deepest = (100 - drive.spot) * t.YARD + 26
    backer = min(stance.backer_depth, deepest - 8)
    corner = min(stance.corner_depth, deepest - 8)
    places = (
        (min(stance.safety_depth, deepest + 12), 0),
        (backer, -30),
        (corner, 4 - SPLIT),
        (corner, SPLIT - 4),
        (backer, 30),
        (10, -24),
        (10, 24),
    )
    return [_place(play, depth, drive.y + across) for depth, across in places]


def draw_up(play: Play, drive: Drive, rng: Rng) -> None:
    """Give out the routes of the play that was called."""
    back = play.offense[s.BACK]
    if play.kind is PlayKind.RUN:
        play.lane = drive.y + rng.choice(LANES)
        back.route = [_place(play, -14, play.lane), _place(play, 48, play.lane)]
    elif play.kind in WIDE_ROUTES:
        for slot, inward in ((s.TOP_WIDE, 1), (s.BOTTOM_WIDE, -1)):
            wide = play.offense[slot]
            route = rng.choice(WIDE_ROUTES[play.kind])
            wide.route = [_place(play, depth, wide.y + across * inward) for depth, across in route]
        way = rng.choice((-1, 1))
        swing = rng.choice(BACK_ROUTES[play.kind])
        back.route = [_place(play, depth, drive.y + across * way) for depth, across in swing]


def line_up_to_kick(play: Play, drive: Drive) -> None:
    play.offense = [Player(*_place(play, d, drive.y + across)) for d, across in KICK_FORMATION]
