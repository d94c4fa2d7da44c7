"""Paints the grass and everything that is marked on it, at any size."""

from typing import NamedTuple

import numpy as np

from games.kit.color import Color, darken, fade, lighten, mix, rgb
from games.pixel_gridiron.art.canvas import Canvas
from games.pixel_gridiron.art.teams import BOARS, CHALK, CYAN, INK, YELLOW, Team, badge
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays.kicking import POSTS_HALF_WIDTH
from games.pixel_gridiron.rules.state import Side

STRIPES = rgb("#3d9a45"), rgb("#348a3d")
SURROUND = rgb("#276f38")
_MARKINGS = mix(CHALK, STRIPES[0], 0.22)
_WORN = rgb("#7d9445")
_DIGITS = {
    "0": ".WWWW. WW..WW WW..WW WW..WW WW..WW WW..WW WW..WW WW..WW .WWWW.",
    "1": "..WW.. .WWW.. ..WW.. ..WW.. ..WW.. ..WW.. ..WW.. ..WW.. .WWWW.",
    "2": ".WWWW. WW..WW ....WW ....WW ..WWW. .WW... WW.... WW.... WWWWWW",
    "3": ".WWWW. WW..WW ....WW ....WW ..WWW. ....WW ....WW WW..WW .WWWW.",
    "4": "...WW. ..WWW. .WWWW. WW.WW. WW.WW. WWWWWW ...WW. ...WW. ...WW.",
    "5": "WWWWWW WW.... WW.... WWWWW. ....WW ....WW ....WW WW..WW .WWWW.",
}
_ARROW = "..W .WW WWW .WW ..W"


class Ground(NamedTuple):
    """A picture of the stadium: its size, and where the logical screen lies in it."""

    width: int
    height: int
    left: float
    top: float
    scale: float
    """Its pixels to one logical pixel."""

    def x(self, logical: float) -> int:
        return round(self.left + logical * self.scale)

    def y(self, logical: float) -> int:
        return round(self.top + logical * self.scale)

    @property
    def tiny(self) -> bool:
        """Too small for full-sized people."""
        return self.scale < 0.5


def paint_turf(image: Canvas, ground: Ground, visitors: Team) -> None:
    top, bottom = ground.y(t.TOP), ground.y(t.BOTTOM)

    def band(left: float, right: float, color: Color) -> None:
        x = ground.x(left)
        image.box(x, top, ground.x(right) - x, bottom - top, color)

    image.box(0, 0, ground.width, ground.height, SURROUND)
    for yard in range(0, 100, 5):
        band(Side.HOME.x_of(yard), Side.HOME.x_of(yard + 5), STRIPES[yard // 5 % 2])
    _roughen(image, ground)
    for team, left, turn in ((BOARS, 0, 1), (visitors, t.WIDTH - t.END_ZONE, -1)):
        band(left, left + t.END_ZONE, _end_zone(team))
        _letter_end_zone(image, ground, team, left, turn)
    _chalk_lines(image, ground)
    _number_lines(image, ground)
    _paint_emblem(image, ground)


def _roughen(image: Canvas, ground: Ground) -> None:
    """Tufts of grass all over, and bald patches down the middle where the linemen dig in."""
    rng, rgba = np.random.default_rng(7), image.image()
    count = ground.width * ground.height // 70
    xs, ys = rng.integers(0, ground.width, count), rng.integers(1, max(2, ground.height), count)
    shade = rng.choice((0.92, 0.94, 1.07), (count, 1))
    for rise in (0, 1):
        rows = (ys - rise).clip(0, ground.height - 1)
        rgba[rows, xs, :3] = rgba[rows, xs, :3] * shade
    for x, y in rng.normal((t.WIDTH / 2, t.MIDDLE), (190, 20), (round(330 * ground.scale), 2)):
        image.box(ground.x(x), ground.y(y), 2, 1, fade(_WORN, 0.45))


def _letter_end_zone(image: Canvas, ground: Ground, team: Team, left: int, turn: int) -> None:
    area = image.image()[
        max(0, ground.y(t.TOP)) : max(0, ground.y(t.BOTTOM)),
        max(0, ground.x(left)) : max(0, ground.x(left + t.END_ZONE)),
    ]
    ys, xs = np.indices(area.shape[:2])
    diagonals = (xs + ys * turn) % 16 < 8
    area[diagonals, :3] = area[diagonals, :3] * 0.92
    # Tone on tone, so that players who stand on the letters can still be told apart.
    word = Canvas.lettering(team.name.upper(), mix(_end_zone(team), team.jersey, 0.36))
    word = word.enlarged(max(1, round(ground.scale * 4.4))).turned(-turn)
    image.stamp_centred(word, ground.x(left + t.END_ZONE / 2 + 2 * turn), ground.y(t.MIDDLE))


def _end_zone(team: Team) -> Color:
    return darken(team.end_zone, 0.38)


def _chalk_lines(image: Canvas, ground: Ground) -> None:
    top, bottom = ground.y(t.TOP), ground.y(t.BOTTOM)
    tick = max(2, round(5 * ground.scale))
    for yard in range(101):
        x = ground.x(Side.HOME.x_of(yard))
        if yard % 100 == 0:
            image.box(x - 1, top, 2, bottom - top, CHALK)
        elif yard % 5 == 0:
            image.box(x, top, 1, bottom - top, fade(CHALK, 0.4 if yard % 10 else 0.75))
        else:
            hashes = (ground.y(t.MIDDLE + way * (t.HASH + 14)) - tick // 2 for way in (-1, 1))
            for y in (top + 2, bottom - 2 - tick, *hashes):
                image.box(x, y, 1, tick, fade(CHALK, 0.45))
    left, right, border = ground.x(0), ground.x(t.WIDTH), 2 if ground.tiny else 3
    for y in (top - border, bottom):
        image.box(left - border, y, right - left + 2 * border, border, CHALK)
    for x in (left - border, right - 1):
        image.box(x, top, border + 1, bottom - top, CHALK)
    pylon = Canvas.drawn("OO OO oo", {"O": rgb("#ff8a2a"), "o": rgb("#d95f12")}).outlined(INK)
    for x in (t.END_ZONE, t.WIDTH - t.END_ZONE):
        for y in (top - 2, bottom - 1):
            image.stamp_centred(pylon, ground.x(x), y)


def _number_lines(image: Canvas, ground: Ground) -> None:
    art = {key: Canvas.drawn(rows, {"W": _MARKINGS}) for key, rows in _DIGITS.items()}
    arrow = Canvas.drawn(_ARROW, {"W": _MARKINGS})
    for yard in range(10, 100, 10):
        x = ground.x(Side.HOME.x_of(yard))
        for y in (ground.y(t.TOP + 36) - 4, ground.y(t.BOTTOM - 36) - 4):
            image.stamp(art[str(min(yard, 100 - yard) // 10)], x - 8, y)
            image.stamp(art["0"], x + 3, y)
            if yard < 50 and not ground.tiny:
                image.stamp(arrow, x - 14, y + 2)
            elif yard > 50 and not ground.tiny:
                image.stamp(arrow.mirrored(), x + 12, y + 2)


def _paint_emblem(image: Canvas, ground: Ground) -> None:
    """Faded into the grass, so that it never hides a player."""
    x, y, size = ground.x(t.WIDTH / 2), ground.y(t.MIDDLE), 1 if ground.tiny else 2
    radius = 13 * size
    area = image.image()[
        max(0, y - radius) : max(0, y + radius), max(0, x - radius) : max(0, x + radius)
    ]
    painted = Canvas.of(area)
    for reach, color in ((radius, rgb("#ebf0eb")), (radius - size, rgb("#103046"))):
        painted.fill(painted.oval(radius, radius, reach, reach), color)
    painted.stamp_centred(badge(BOARS).enlarged(size), radius, radius)
    area[:] = area * 0.76 + painted.image() * 0.24


def dashed_line(ground: Ground) -> Canvas:
    """The line of scrimmage."""
    width = 1 if ground.tiny else 2
    image = Canvas(width, max(1, ground.y(t.BOTTOM) - ground.y(t.TOP)))
    for y in range(0, image.height, 5 * width):
        image.box(0, y, width, 3 * width, CYAN)
    return image


def goalposts(scale: float) -> Canvas:
    """For the left end, lying the same way as the lettering, with the uprights outward."""
    half, upright, post = (round(length * scale) for length in (POSTS_HALF_WIDTH, 17, 5))
    pipe = 1 if scale < 0.5 else 2
    image = Canvas(upright + post + pipe, 2 * half + pipe)
    image.box(upright, half, post, pipe, darken(YELLOW, 0.2))
    image.box(upright + post - pipe, half - 1, 2 * pipe, pipe + 2, CHALK)
    image.box(upright - pipe, 0, pipe, 2 * half, YELLOW)
    for y in (0, 2 * half):
        image.box(0, y, upright, pipe, YELLOW)
        image.box(0, y, upright, pipe - 1, lighten(YELLOW, 0.5))
        image.box(0, y, pipe, pipe, rgb("#ff5a3c"))
    return image.outlined(INK)
