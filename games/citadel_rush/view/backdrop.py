"""What stands still: the night sky, the three lanes and the control panel's backing.

The pieces meet and do not overlap, since each pixel that is drawn twice costs time.
"""

import math
from itertools import pairwise

from games.citadel_rush.art import ground, tokens
from games.citadel_rush.art.palette import (
    CHOSEN_TURF,
    CREAM,
    DEEP,
    DUSK,
    INK,
    LANE_EDGE,
    NIGHT,
    PANEL,
    PANEL_EDGE,
    TURF,
)
from games.citadel_rush.view.layout import Layout
from games.core.sim.rng import Rng
from games.kit.color import Color, fade
from games.kit.draw2d.atlas import FEET, TOP_LEFT, Sprite
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Image, gradient
from games.kit.rects import Rect
from games.kit.stage import Stage

CORNER = 12
BORDER = Box(radius=CORNER, border=LANE_EDGE, border_width=1.5)
PINES = ((0, 0.38, 0.42), (0, 0.19, 0.6), (2, 0.38, 0.55), (2, 0.2, 0.82))
"""Behind each wall: the lane, then the share of the way across the yard and down the lane."""


class Backdrop:
    def __init__(self, stage: Stage, layout: Layout) -> None:
        self._layout = layout
        self._selected: int | None = None
        _paint_sky(stage, layout)
        self._ground = stage.cards()
        add, scale = stage.atlas.add, stage.scale
        self._roads = {
            turf: add(paint_road(turf, layout, scale), TOP_LEFT, density=scale)
            for turf in (TURF, CHOSEN_TURF)
        }
        self._pine = add(ground.pine(scale * layout.fort_scale), FEET, density=scale)

    def select(self, selected: int) -> None:
        if selected == self._selected:
            return
        self._selected = selected
        ground, layout = self._ground, self._layout
        ground.clear()
        for index, lane in enumerate(layout.lanes):
            turf, road = (
                CHOSEN_TURF if index == selected else TURF,
                lane.inset(layout.front * 0.7, 0),
            )
            yard = road.x - lane.x + CORNER
            for end in lane.split_x(yard)[0], lane.split_x(-yard)[1]:
                draw_box(ground, end, Box(*turf, radius=CORNER))
            _repeat(ground, self._roads[turf], road, shift=index * 87)
            draw_box(ground, lane, BORDER)
        for index, across, down in PINES if layout.front > 90 else ():
            y = layout.lanes[index].y + layout.lanes[index].height * down
            for x in layout.front * across, layout.area.width - layout.front * across:
                ground.add(self._pine, x, y)


def paint_road(turf: tuple[Color, Color], layout: Layout, scale: float) -> Image:
    return ground.road(turf, layout.lanes[0].height / layout.grain, scale * layout.grain)


def paint_hills(layout: Layout, scale: float) -> Image:
    return ground.hills(scale * min((layout.lanes[0].y + CORNER) / 140, 1))


def _paint_sky(stage: Stage, layout: Layout) -> None:
    sky, stars = stage.cards(), stage.cards()
    add, scale = stage.atlas.add, stage.scale
    above, below = layout.area.split_y(layout.panel.y)[0].split_y(layout.lanes[0].y + CORNER)
    _wash(stage, sky, above, NIGHT, DUSK)
    _wash(stage, sky, layout.panel, *PANEL)
    sky.stretch(add(gradient([PANEL_EDGE, INK], height=4)), layout.panel.split_y(2)[0])
    blue, margin = add(gradient([DEEP, DUSK])), layout.lanes[0].x + CORNER
    gaps = [
        Rect(0, upper.bottom - 1, below.width, lower.y - upper.bottom + 2)
        for upper, lower in pairwise([*layout.lanes, layout.panel])
    ]
    for strip in below.split_x(margin)[0], below.split_x(-margin)[1], *gaps:
        _show_part(sky, blue, below, strip)
    hills = add(paint_hills(layout, scale), TOP_LEFT, density=scale)
    _repeat(sky, hills, above.split_y(-hills.height)[1])

    star, rng = add(tokens.sparkle(round(9 * scale)), density=scale), Rng.seeded(2)
    for _ in range(int(above.width / 22)):
        x, y = rng.uniform(0, above.width), rng.uniform(0, above.height - hills.height)
        if not layout.title.joined(layout.status).contains((x, y)):
            stars.add(
                star, x, y, scale=rng.uniform(0.3, 0.9), tint=fade(CREAM, rng.uniform(0.3, 1))
            )
    if layout.roomy:
        stars.add(add(ground.moon(scale), density=scale), above.width * 0.32, 38)


def _wash(stage: Stage, cards: Cards, area: Rect, top: Color, foot: Color) -> None:
    """A gradient, tiled pixel for pixel: that is a plain copy, where stretching would filter."""
    strip = gradient([top, foot], round(area.height * stage.scale)).repeat(256, axis=1)
    _repeat(cards, stage.atlas.add(strip, TOP_LEFT, density=stage.scale), area)


def _repeat(cards: Cards, tile: Sprite, area: Rect, shift: float = 0) -> None:
    for count in range(math.ceil((area.width + shift) / tile.width)):
        whole = Rect(area.x - shift + count * tile.width, area.y, tile.width, tile.height)
        _show_part(cards, tile, whole, area)


def _show_part(cards: Cards, sprite: Sprite, whole: Rect, window: Rect) -> None:
    """What can be seen through a window of a sprite that is stretched over `whole`."""
    if seen := whole.overlap(window):
        left, right = ((x - whole.x) / whole.width for x in (seen.x, seen.right))
        top, bottom = ((y - whole.y) / whole.height for y in (seen.y, seen.bottom))
        cards.stretch(sprite.part(left, top, right, bottom), seen)
