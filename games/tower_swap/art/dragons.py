"""The dragons, seen from above. Each breed has an outline and a brightness of its own.

Shapes are given on a field of 56 by 52 with the spine at x = 0, and painted at any scale. The body
and the wings are separate pictures, so that the scene can beat the wings.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from games.kit.color import Color, darken, mix, rgb
from games.kit.draw2d.paint import Image
from games.kit.draw2d.pixel_canvas import Mask, PixelCanvas
from games.kit.rects import Point
from games.tower_swap.art.icons import on_square
from games.tower_swap.art.theme import INK
from games.tower_swap.rules.tuning import Breed

FIELD = 56, 52
BONE, FLAME, WHITE = rgb("#fff3d8"), rgb("#ffe45a"), rgb("#ffffff")


class Wing(NamedTuple):
    wrist: Point
    fingers: Sequence[Point]
    """Their tips, from the leading edge back."""
    scallop: float
    """How far the skin between two fingers draws in. Below 0 it bulges."""


BAT = Wing((13, 12), ((26.5, 20), (23, 32), (15, 35), (7, 34)), 0.24)
SWEPT = Wing((10, 17), ((23, 41), (13, 34), (6, 32)), 0.2)
STUBBY = Wing((15, 17), ((24, 24), (21, 33), (13, 35)), 0.1)
FEATHERED = Wing((14, 17), ((27, 12), (27, 18), (25, 23), (20, 27), (14, 29), (8, 30)), 0.22)
ROUND = Wing((12, 17), ((21, 12), (25, 23), (19, 31), (10, 37)), -0.22)
RAGGED = Wing((12, 15), ((24, 7), (27, 20), (24, 32), (15, 38), (7, 37)), 0.46)


class Look(NamedTuple):
    hide: str
    skin: str
    """Of the wings."""
    trim: str
    """Of the spine and the tail's tip."""
    wing: Wing
    girth: float = 5.5
    head: float = 1.15


LOOKS = {
    Breed.RED: Look("#e8352e", "#ff9c50", "#ffd84a", BAT),
    Breed.GREEN: Look("#4fd048", "#dcffc8", "#f6ff9a", SWEPT, girth=3.8, head=1.05),
    Breed.IRONBACK: Look("#8892ac", "#4c5470", "#e8eef8", STUBBY, girth=10),
    Breed.SOARER: Look("#f2f8ff", "#8fd0ff", "#3f8cf0", FEATHERED, girth=4.2, head=1.05),
    Breed.MENDER: Look("#f07cc0", "#ffe0f2", "#ffffff", ROUND, girth=7),
    Breed.SCORCHER: Look("#ff8a1e", "#ffe45a", "#3a2430", RAGGED),
    Breed.BOSS: Look("#8450d4", "#f0505c", "#ffc93a", BAT, girth=7.5, head=1.4),
    Breed.KING: Look("#a89cb0", "#ff5a1e", "#3a2430", RAGGED, girth=7, head=1.4),
    Breed.WHELP: Look("#a070f0", "#ff8a90", "#ffc93a", BAT, head=1.45),
    Breed.EMBER: Look("#ffb030", "#fff6c0", "#f0542c", RAGGED, head=1.45),
}


class _Sketch(PixelCanvas):
    """Whatever is painted is mirrored across the spine."""

    def __init__(self, scale: float) -> None:
        super().__init__(2 * round(FIELD[0] * scale / 2), round(FIELD[1] * scale))
        self.pixel = 1 / scale
        self.east = (self.x - self.width / 2) / scale
        self.__dict__.update(x=abs(self.east), y=self.y / scale)

    def stroke(self, start: Point, end: Point, radii: Point) -> Mask:
        """A line that tapers, and is never thinner than a pixel."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        along = np.clip(((self.x - x) * dx + (self.y - y) * dy) / (dx * dx + dy * dy), 0, 1)
        radius = np.maximum(radii[0] + (radii[1] - radii[0]) * along, self.pixel * 0.6)
        inside: Mask = np.hypot(self.x - x - along * dx, self.y - y - along * dy) <= radius
        return inside

    def mass(self, mask: Mask, colour: Color) -> None:
        """A rounded part: a shadow all round it, and light on its upper left."""
        near = [np.roll(mask, way, axis) for axis in (0, 1) for way in (1, -1)]
        self.fill(np.logical_or.reduce(near) & self.solid, darken(colour, 0.5))
        self.fill(mask, colour)
        self.fill(mask & ~(near[1] & near[3]), darken(colour, 0.26))
        self.fill(mask & ~(near[0] & near[2]), mix(colour, WHITE, 0.3))


def wings(breed: Breed, scale: float) -> PixelCanvas:
    look, art = LOOKS[breed], _Sketch(scale)
    (wrist, fingers, scallop), hide, skin = look.wing, rgb(look.hide), rgb(look.skin)
    edge: list[Point] = [(2, 21), wrist]
    for (x, y), (next_x, next_y) in pairwise([*fingers, (2, 30)]):
        middle_x, middle_y = (x + next_x) / 2, (y + next_y) / 2
        edge += (
            (x, y),
            (
                middle_x + (wrist[0] - middle_x) * scallop,
                middle_y + (wrist[1] - middle_y) * scallop,
            ),
        )
    membrane = art.polygon([*edge, (2, 30)])
    art.fill(membrane, skin)
    art.fill(membrane & art.oval(*wrist, 8, 9), mix(skin, hide, 0.2))
    for finger in fingers[1:]:
        art.fill(art.stroke(wrist, finger, (0.8, 0.4)), darken(hide, 0.2))
    arm = art.stroke((2, 22), wrist, (2, 1.6)) | art.stroke(wrist, fingers[0], (1.6, 0.5))
    art.fill(arm, hide)
    art.fill(arm & ~np.roll(arm, 1, 0), mix(hide, WHITE, 0.3))
    return _outlined(art)


def body(breed: Breed, scale: float) -> PixelCanvas:
    look, art = LOOKS[breed], _Sketch(scale)
    hide, trim, girth = rgb(look.hide), rgb(look.trim), look.girth
    art.mass(art.stroke((girth * 0.6, 33), (girth * 0.6 + 3, 38), (2.4, 1.4)), darken(hide, 0.15))
    art.mass(art.stroke((0, 32), (0, 47), (3.2, 0.9)) | art.oval(0, 19, 3.2, 6), hide)
    art.mass(art.oval(0, 28, girth, 8.5), hide)
    if breed is Breed.IRONBACK:
        for y in (33, 28, 23):
            art.mass(art.oval(0, y, 9 - abs(y - 28) * 0.4, 3.6), mix(hide, trim, 0.5))
            art.fill(art.stroke((7, y), (10.5, y + 1), (1.2, 0.3)), BONE)
        art.mass(art.oval(0, 47, 4, 3.6), trim)
    elif breed is Breed.MENDER:
        cross = (art.x < 1.6) & (abs(art.y - 28) < 5) | (art.x < 5) & (abs(art.y - 28) < 1.6)
        art.fill(cross, trim)
        art.mass(art.oval(1.6, 47, 2.2, 3), trim)
    else:
        for y in range(20, 42, 4):
            art.fill(art.x + abs(art.y - y) < (2.4 if 22 < y < 34 else 1.6), trim)
        forked = breed in (Breed.SOARER, Breed.GREEN)
        tip = [(0, 43), (5, 51), (0, 47)] if forked else [(0, 45), (4, 44), (0, 51.5)]
        art.fill(art.polygon(tip), FLAME if look.wing is RAGGED else trim)
    if breed.is_boss:
        for y in (24, 28, 32):
            art.fill(art.stroke((3.4, y), (girth - 1.6, y + 1.4), (0.8, 0.3)), rgb(look.skin))
    _head(art, breed)
    return _outlined(art)


def _head(art: _Sketch, breed: Breed) -> None:
    look = LOOKS[breed]
    hide, size = rgb(look.hide), look.head
    horn = rgb(look.skin) if breed is Breed.KING else BONE

    def at(x: float, y: float) -> Point:
        return x * size, 1.5 + y * size

    art.fill(art.stroke(at(3.8, 9.5), at(7.6, 13), (1.4 * size, 0.4)), horn)
    art.mass(
        art.oval(*at(0, 8.4), 5.2 * size, 4.2 * size) | art.oval(*at(0, 4), 3.2 * size, 4 * size),
        mix(hide, WHITE, 0.16),
    )
    art.fill(art.oval(*at(1.3, 2), 0.75 * size, 0.75 * size), INK)
    art.fill(art.oval(*at(2.9, 7.4), 2 * size, 1.9 * size), INK)
    art.fill(art.oval(*at(2.9, 7.2), 1.3 * size, 1.2 * size), FLAME)
    if breed.is_boss:
        art.fill(art.stroke(at(2.8, 6.4), at(2.8, 8), (0.3, 0.3)), INK)
        art.fill(art.stroke(at(1.2, 7), at(4.6, 9.2), (0.7, 1.2)), darken(hide, 0.55))
    if breed is Breed.KING:
        crown = [at(0, 10.4), at(3.6, 10.4), at(4.6, 14.6), at(2, 12.6), at(0, 15.4)]
        art.mass(art.polygon(crown), rgb("#ffd84a"))


def _outlined(art: PixelCanvas) -> PixelCanvas:
    return PixelCanvas.of(PixelCanvas.of(art.pixels).outlined(INK).pixels[1:-1, 1:-1])


def portrait(breed: Breed, side: int) -> Image:
    """The whole dragon on a clear square, in pixels that grow with it."""
    scale = (side // max(1, side // 36) - 1) / FIELD[0]
    return on_square(wings(breed, scale).stamp(body(breed, scale), 0, 0).image(), side)
