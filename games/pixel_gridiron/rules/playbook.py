"""Formations and routes, drawn as (depth, across) from the ball and then put on the field."""

from typing import NamedTuple

from games.core.sim.rng import Rng
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.motion import clamp
from games.pixel_gridiron.rules.state import Drive, Play, Player, PlayKind, Point, Side
from games.pixel_gridiron.rules.tuning import Formation, Scheme

Offsets = tuple[tuple[int, int], ...]
Routes = dict[PlayKind, tuple[Offsets, ...]]

# A wide receiver's routes run from where he stands, and across counts toward the middle.
_CROSSING: Routes = {
    PlayKind.SLANTS: (((28, 0), (76, 116)), ((40, 0), (72, 120)), ((22, -8), (88, 100))),
    PlayKind.BOMB: (
        ((112, -4), (380, 76)),
        ((96, 16), (380, -20)),
        ((84, -14), (380, -14)),
    ),
}
# The back's run from the ball, to either side.
_SWINGS: Routes = {
    PlayKind.SLANTS: (((-30, 40), (-2, 76), (24, 124)), ((-28, 42), (10, 58), (64, -16))),
    PlayKind.BOMB: (((-30, 42), (20, 54), (280, 20)), ((-30, 46), (16, 66), (260, 60))),
}
# In these, each receiver keeps to his own part of the field.
_SEPARATE: Routes = {
    **_CROSSING,
    PlayKind.SLANTS: (((22, -6), (88, 68)), ((36, -6), (104, 66)), ((48, -8), (112, 64))),
}
_FLATS: Routes = {
    PlayKind.SLANTS: (((-40, 44), (-20, 84), (0, 128)),),
    PlayKind.BOMB: (((-32, 46), (16, 52), (150, 0)), ((-34, 48), (-8, 80), (60, 96))),
}


class _Shape(NamedTuple):
    passer: int
    back: tuple[int, int]
    split: int
    """From the ball to a wide receiver."""
    gap: int
    """From the ball to a guard."""
    wide_routes: Routes = _SEPARATE
    back_routes: Routes = _FLATS


_SHAPES = {
    Formation.TIGHT: _Shape(-32, (-54, 0), 92, 22, _CROSSING, _SWINGS),
    Formation.OPEN: _Shape(-32, (-56, 0), 104, 30),
    Formation.I_FORM: _Shape(-28, (-54, 0), 72, 30),
    Formation.SPREAD: _Shape(-32, (-46, -28), 118, 30),
    Formation.SHOTGUN: _Shape(-58, (-54, 26), 98, 30),
}
_KICKING = ((-56, 0), (-72, 10), (-14, -44), (-14, 44), (-8, 0), (-9, -22), (-9, 22))
_PUNT_RETURNER = 42 * t.YARD
# A kickoff's two lines start close together, far down the field, so that the return is short.
_KICKOFF_LANES = (-22, -112, 112, 22, -66, 66)


def formation_places(formation: Formation) -> Offsets:
    passer, back, split, gap, *_ = _SHAPES[formation]
    return (passer, 0), back, (-8, -split), (-8, split), (-8, 0), (-9, -gap), (-9, gap)


def _place(play: Play, depth: float, y: float) -> Point:
    x = play.line + depth * play.forward
    return clamp(x, 8.0, t.WIDTH - 8.0), clamp(y, t.TOP + 20.0, t.BOTTOM - 20.0)


def line_up(drive: Drive, scheme: Scheme, formation: Formation = Formation.TIGHT) -> Play:
    side = drive.side
    forward = 1 if side is Side.HOME else -1
    play = Play(side, forward, side.x_of(drive.spot), side.x_of(drive.marker), [], [], scheme)
    play.formation = formation
    play.offense = [Player(0, 0) for _ in range(7)]
    play.defense = [Player(0, 0) for _ in range(7)]
    line_up_to_snap(play, drive)
    return play


def _stand(play: Play, players: list[Player], offsets: Offsets, y: float) -> None:
    for player, (depth, across) in zip(players, offsets, strict=True):
        player.x, player.y = _place(play, depth, y + across)
        player.route = []


def line_up_to_snap(play: Play, drive: Drive) -> None:
    _stand(play, play.offense, formation_places(play.formation), drive.y)
    for player, place in zip(play.defense, defensive_places(play, drive), strict=True):
        player.x, player.y = place


def defensive_places(play: Play, drive: Drive) -> list[Point]:
    stance, (_, _, split, gap, *_) = t.STANCES[play.scheme], _SHAPES[play.formation]
    # With their backs to the goal line, defenders have less ground to guard.
    deepest = (100 - drive.spot) * t.YARD + 26
    backer = min(stance.backer_depth, deepest - 8)
    corner = min(stance.corner_depth, deepest - 8)
    places = (
        (min(stance.safety_depth, deepest + 12), 0),
        (backer, -gap - 8),
        (corner, 4 - split),
        (corner, split - 4),
        (backer, gap + 8),
        (10, -gap - 2),
        (10, gap + 2),
    )
    return [_place(play, depth, drive.y + across) for depth, across in places]


def draw_up(play: Play, drive: Drive, rng: Rng) -> None:
    """Give out the routes of the play that was called."""
    back, shape = play.offense[s.BACK], _SHAPES[play.formation]
    if play.kind is PlayKind.RUN:
        play.lane = drive.y + rng.choice((0, 0, -1, 1)) * (shape.gap + 24)
        back.route = [_place(play, -14, play.lane), _place(play, 48, play.lane)]
    elif play.kind in shape.wide_routes:
        for slot, inward in ((s.TOP_WIDE, 1), (s.BOTTOM_WIDE, -1)):
            wide = play.offense[slot]
            route = rng.choice(shape.wide_routes[play.kind])
            wide.route = [_place(play, depth, wide.y + across * inward) for depth, across in route]
        way = rng.choice((-1, 1))
        swing = rng.choice(shape.back_routes[play.kind])
        back.route = [_place(play, depth, drive.y + across * way) for depth, across in swing]


def line_up_to_kick(play: Play, drive: Drive, *, returned: bool) -> None:
    _stand(play, play.offense, _KICKING, drive.y)
    if returned:
        returner = play.defense[s.SAFETY]
        returner.x, returner.y = _place(play, _PUNT_RETURNER, drive.y)


def line_up_for_kickoff(drive: Drive) -> Play:
    play = line_up(drive, Scheme.BASE)
    stand_for_kickoff(play, drive)
    return play


def stand_for_kickoff(play: Play, drive: Drive) -> None:
    _stand(play, play.offense, ((-12, 0), *((170, y) for y in _KICKOFF_LANES)), drive.y)
    _stand(play, play.defense, ((470, 0), *((270, y) for y in _KICKOFF_LANES)), drive.y)


def line_up_for_onside(play: Play, drive: Drive) -> None:
    _stand(play, play.offense, ((-12, 0), *((-8, y) for y in _KICKOFF_LANES)), drive.y)
    _stand(play, play.defense, ((200, 0), *((124, y) for y in _KICKOFF_LANES)), drive.y)
