"""Rounded boxes of any size, stretched from one small painted sprite."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Texture

from games.kit.color import CLEAR, WHITE, Color
from games.kit.draw2d import paint
from games.kit.draw2d.atlas import TOP_LEFT, to_texels
from games.kit.draw2d.cards import Cards, card_rows
from games.kit.draw2d.paint import Field
from games.kit.rects import Point, Rect

_MIDDLE = 4
"""Pixels that are stretched."""


class Box(NamedTuple):
    """How a panel, button or bar looks. Each distinct look is painted once, so animate the tint."""

    fill: Color = CLEAR
    fill_to: Color | None = None
    """The foot of a vertical gradient."""
    radius: float = 10
    border: Color | None = None
    border_width: float = 1
    shadow: Color | None = None
    shadow_offset: Point = (0, 3)
    shadow_blur: float = 0


class _Slices(NamedTuple):
    texture: Texture
    rows: Field
    """Up to nine cards, for the box at the size it was painted."""
    per_width: Field
    per_height: Field
    """What each further pixel of the box adds to them."""


def draw_box(cards: Cards, area: Rect, look: Box, tint: Color = WHITE) -> None:
    zoom = cards.zoom
    width, height = round(area.width * zoom), round(area.height * zoom)
    if width < 1 or height < 1:
        return
    least = 2 * _corner(look, zoom) + _MIDDLE
    size = min(width, least), height if look.fill_to else min(height, least)
    slices = cards.atlas.once((look, zoom, size), lambda: _slice(cards, look, size))
    rows = slices.rows + slices.per_width * (width - size[0])
    rows += slices.per_height * (height - size[1])
    rows[:, :2] = round(area.x * zoom) / zoom, round(area.y * zoom) / zoom
    rows[:, 12:] = tint
    cards.add_rows(slices.texture, rows, tinted=tint != WHITE)


def _margin(look: Box, zoom: float) -> int:
    """Pixels of shadow around the box."""
    reach = max(map(abs, look.shadow_offset)) + look.shadow_blur if look.shadow else 0
    return math.ceil(reach * zoom)


def _corner(look: Box, zoom: float) -> int:
    """Pixels from an edge of the box to where it is the same all along."""
    return math.ceil(max(look.radius, look.border_width) * zoom) + _margin(look, zoom) + 1


def _slice(cards: Cards, look: Box, size: tuple[int, int]) -> _Slices:
    zoom = cards.zoom
    margin, corner = _margin(look, zoom), _corner(look, zoom)
    whole = cards.atlas.add_texels(_paint(look, size, margin, zoom), TOP_LEFT, density=zoom)

    def spans(side: int, sliced: bool) -> list[tuple[float, float, int, int]]:
        """Each span's share of the sprite, and whether its start and its end move outward."""
        if not sliced or side < 2 * corner + _MIDDLE:
            return [(0, 1, 0, 0)]
        cut = (margin + corner) / (side + 2 * margin)
        return [(0, cut, 0, 0), (cut, 1 - cut, 0, 1), (1 - cut, 1, 1, 1)]

    pieces = [
        (across, down)
        for down in spans(size[1], not look.fill_to)
        for across in spans(size[0], True)
        if look.fill[3] or look.fill_to or not across[2:] == down[2:] == (0, 1)
    ]
    rows = card_rows([whole.part(x[0], y[0], x[1], y[1]) for x, y in pieces])
    rows[:, 4:8] -= margin / zoom
    per_width, per_height = np.zeros_like(rows), np.zeros_like(rows)
    per_width[:, (4, 6)] = [across[2:] for across, _ in pieces]
    per_height[:, (5, 7)] = [down[2:] for _, down in pieces]
    return _Slices(whole.texture, rows, per_width / zoom, per_height / zoom)


@lru_cache(256)
def _paint(look: Box, size: tuple[int, int], margin: int, zoom: float) -> paint.Image:
    canvas = paint.Canvas(size[0] + 2 * margin, size[1] + 2 * margin)
    shape = paint.box(margin, margin, *size, look.radius * zoom)
    if look.shadow:
        dx, dy = (round(offset * zoom) for offset in look.shadow_offset)
        canvas.fill(shape.moved(dx, dy), look.shadow, blur=look.shadow_blur * zoom)
        canvas.erase(shape.grown(-0.5))
    canvas.fill(shape, look.fill, look.fill_to)
    if look.border:
        canvas.fill(shape - shape.grown(-max(1, round(look.border_width * zoom))), look.border)
    return to_texels(canvas.image())
