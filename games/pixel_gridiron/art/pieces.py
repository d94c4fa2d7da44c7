"""Pictures for How to play's reference: players, badges, formations and routes."""

from itertools import pairwise

import numpy as np

from games.core.sim.rng import Rng
from games.kit.draw2d.paint import Image
from games.pixel_gridiron.art import figures
from games.pixel_gridiron.art.canvas import Canvas
from games.pixel_gridiron.art.teams import BOARS, CYAN, INK, VISITORS, YELLOW, badge
from games.pixel_gridiron.art.turf import STRIPES
from games.pixel_gridiron.rules import downs, playbook
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.state import PlayKind, Side

_SIDE, _SCALE = 40, 0.14


def _centred(art: Canvas, side: int) -> Image:
    square = Canvas(side, side)
    scale = side / max(art.width, art.height)
    square.stamp_centred(art.enlarged(int(scale) or scale), side / 2, side / 2)
    return square.image()


def player(pose: str, side: int) -> Image:
    return _centred(figures.figure(figures.POSES[pose], BOARS, len(pose) % 3), side)


def crest(team: str, side: int) -> Image:
    return _centred(badge(VISITORS[team]), side)


def diagram(call: PlayKind | t.Scheme | t.Formation, side: int) -> Image:
    """A chalkboard of the Boars' play or defence, or of an opponent's formation."""
    attacker = Side.HOME if isinstance(call, PlayKind) else Side.AWAY
    drive = downs.first_down(attacker, 30)
    scheme = call if isinstance(call, t.Scheme) else t.Scheme.BALANCED
    play = playbook.line_up(
        drive, scheme, call if isinstance(call, t.Formation) else t.Formation.OPEN
    )
    if isinstance(call, PlayKind):
        play.kind = call
        playbook.draw_up(play, drive, Rng.seeded(1))
    board = Canvas(_SIDE, _SIDE, STRIPES[1])
    line = _SIDE // 2 - (0 if isinstance(call, t.Formation) else 7 * play.forward)

    def at(x: float, y: float) -> tuple[int, int]:
        return round(line + (x - play.line) * _SCALE), round(_SIDE / 2 + (y - t.MIDDLE) * _SCALE)

    board.box(line, 0, 1, _SIDE, STRIPES[0])
    is_defense = isinstance(call, t.Scheme)
    for man in play.defense if is_defense else play.offense:
        route = man.route
        if call is t.Scheme.ALL_OUT and abs(man.x - play.line) < 30 > abs(man.y - t.MIDDLE) - 20:
            route = [(play.line + 70, (man.y + t.MIDDLE) / 2)]
        for start, end in pairwise([(man.x, man.y), *route]):
            for x, y in np.linspace(start, end, _SIDE):
                board.box(*at(x, y), 1, 1, YELLOW)
        x, y = at(man.x, man.y)
        board.box(
            x - 1, y - 1, 3, 3, VISITORS["Comets"].jersey if isinstance(call, t.Formation) else CYAN
        )
    return _centred(board.outlined(INK), side)
