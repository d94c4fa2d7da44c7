"""Paints the grass and everything that is marked on it, at any size."""

from typing import NamedTuple

import numpy as np

from games.kit.color import Color, darken, fade, lighten, mix, rgb
from games.kit.draw2d.paint import Image, enlarge, pixel_art
from games.pixel_gridiron.art.pixels import blank, fill, lettering, outlined, paste, paste_centred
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


def paint_turf(image: Image, ground: Ground, visitors: Team) -> None:
    top, bottom = ground.y(t.TOP), ground.y(t.BOTTOM)

    def band(left: float, right: float, color: Color) -> None:
        x = ground.x(left)
        fill(image, x, top, ground.x(right) - x, bottom - top, color)

    fill(image, 0, 0, ground.width, ground.height, SURROUND)
    for yard in range(0, 100, 5):
        band(Side.HOME.x_of(yard), Side.HOME.x_of(yard + 5), STRIPES[yard // 5 % 2])
    _roughen(image, ground)
    for team, left, turn in ((BOARS, 0, 1), (visitors, t.WIDTH - t.END_ZONE, -1)):
        band(left, left + t.END_ZONE, team.end_zone)
        _letter_end_zone(image, ground, team, left, turn)
    _chalk_lines(image, ground)
    _number_lines(image, ground)
    _paint_emblem(image, ground)


def _roughen(image: Image, ground: Ground) -> None:
    """Tufts of grass all over, and bald patches down the middle where the linemen dig in."""
    rng = np.random.default_rng(7)
    count = ground.width * ground.height // 70
    xs, ys = rng.integers(0, ground.width, count), rng.integers(1, max(2, ground.height), count)
    shade = rng.choice((0.92, 0.94, 1.07), (count, 1))
    for rise in (0, 1):
        rows = (ys - rise).clip(0, ground.height - 1)
        image[rows, xs, :3] = image[rows, xs, :3] * shade
    for x, y in rng.normal((t.WIDTH / 2, t.MIDDLE), (190, 20), (round(330 * ground.scale), 2)):
        fill(image, ground.x(x), ground.y(y), 2, 1, fade(_WORN, 0.45))


def _letter_end_zone(image: Image, ground: Ground, team: Team, left: int, turn: int) -> None:
    area = image[
        max(0, ground.y(t.TOP)) : max(0, ground.y(t.BOTTOM)),
        max(0, ground.x(left)) : max(0, ground.x(left + t.END_ZONE)),
    ]
    ys, xs = np.indices(area.shape[:2])
    diagonals = (xs + ys * turn) % 16 < 8
    area[diagonals, :3] = area[diagonals, :3] * 0.88
    size = max(1, round(ground.scale * 4.4))
    x, y = ground.x(left + t.END_ZONE / 2 + 14 * turn), ground.y(t.MIDDLE)
    for color, drop in ((darken(team.end_zone, 0.5), 2), (CHALK, 0)):
        word = np.rot90(enlarge(lettering(team.name.upper(), color), size), turn)
        paste_centred(image, outlined(word, darken(team.end_zone, 0.5)), x + drop, y + drop)


def _chalk_lines(image: Image, ground: Ground) -> None:
    top, bottom = ground.y(t.TOP), ground.y(t.BOTTOM)
    tick = max(2, round(5 * ground.scale))
    for yard in range(101):
        x = ground.x(Side.HOME.x_of(yard))
        if yard % 100 == 0:
            fill(image, x - 1, top, 2, bottom - top, CHALK)
        elif yard % 5 == 0:
            fill(image, x, top, 1, bottom - top, fade(CHALK, 0.4 if yard % 10 else 0.75))
        else:
            hashes = (ground.y(t.MIDDLE + way * (t.HASH + 14)) - tick // 2 for way in (-1, 1))
            for y in (top + 2, bottom - 2 - tick, *hashes):
                fill(image, x, y, 1, tick, fade(CHALK, 0.45))
    left, right, border = ground.x(0), ground.x(t.WIDTH), 2 if ground.tiny else 3
    for y in (top - border, bottom):
        fill(image, left - border, y, right - left + 2 * border, border, CHALK)
    for x in (left - border, right - 1):
        fill(image, x, top, border + 1, bottom - top, CHALK)
    pylon = outlined(
        pixel_art("O O o", {"O": rgb("#ff8a2a"), "o": rgb("#d95f12")}).repeat(2, 1), INK
    )
    for x in (t.END_ZONE, t.WIDTH - t.END_ZONE):
        for y in (top - 2, bottom - 1):
            paste_centred(image, pylon, ground.x(x), y)


def _number_lines(image: Image, ground: Ground) -> None:
    art = {key: pixel_art(rows, {"W": _MARKINGS}) for key, rows in _DIGITS.items()}
    arrow = pixel_art(_ARROW, {"W": _MARKINGS})
    for yard in range(10, 100, 10):
        x = ground.x(Side.HOME.x_of(yard))
        for y in (ground.y(t.TOP + 36) - 4, ground.y(t.BOTTOM - 36) - 4):
            paste(image, art[str(min(yard, 100 - yard) // 10)], x - 8, y)
            paste(image, art["0"], x + 3, y)
            if yard < 50 and not ground.tiny:
                paste(image, arrow, x - 14, y + 2)
            elif yard > 50 and not ground.tiny:
                paste(image, arrow[:, ::-1], x + 12, y + 2)


def _paint_emblem(image: Image, ground: Ground) -> None:
    """Faded into the grass, so that it never hides a player."""
    x, y, size = ground.x(t.WIDTH / 2), ground.y(t.MIDDLE), 1 if ground.tiny else 2
    radius = 13 * size
    area = image[max(0, y - radius) : max(0, y + radius), max(0, x - radius) : max(0, x + radius)]
    painted = area.copy()
    ys, xs = np.indices(area.shape[:2])
    reach = np.hypot(xs - radius + 0.5, ys - radius + 0.5)
    painted[reach < radius] = 235, 240, 235, 255
    painted[reach < radius - size] = 16, 48, 70, 255
    paste_centred(painted, enlarge(badge(BOARS), size), radius, radius)
    area[:] = area * 0.62 + painted * 0.38


def dashed_line(ground: Ground) -> Image:
    """The line of scrimmage."""
    width = 1 if ground.tiny else 2
    image = blank(width, max(1, ground.y(t.BOTTOM) - ground.y(t.TOP)))
    for y in range(0, len(image), 5 * width):
        fill(image, 0, y, width, 3 * width, CYAN)
    return image


def goalposts(scale: float) -> Image:
    """For the left end, lying the same way as the lettering, with the uprights outward."""
    half, upright, post = (round(length * scale) for length in (POSTS_HALF_WIDTH, 17, 5))
    pipe = 1 if scale < 0.5 else 2
    image = blank(upright + post + pipe, 2 * half + pipe)
    fill(image, upright, half, post, pipe, darken(YELLOW, 0.2))
    fill(image, upright + post - pipe, half - 1, 2 * pipe, pipe + 2, CHALK)
    fill(image, upright - pipe, 0, pipe, 2 * half, YELLOW)
    for y in (0, 2 * half):
        fill(image, 0, y, upright, pipe, YELLOW)
        fill(image, 0, y, upright, pipe - 1, lighten(YELLOW, 0.5))
        fill(image, 0, y, pipe, pipe, rgb("#ff5a3c"))
    return outlined(image, INK)
