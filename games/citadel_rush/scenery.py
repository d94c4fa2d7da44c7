"""The night sky and the three lanes."""

import math

from games.citadel_rush import art_ground, art_tokens
from games.citadel_rush.layout import Layout
from games.citadel_rush.palette import CREAM, DEEP, DUSK, GOLD, NIGHT
from games.core.rng import Rng
from games.kit.atlas import FEET, TOP_LEFT, Sprite
from games.kit.boxes import Box, draw_box
from games.kit.cards import Cards
from games.kit.color import fade, rgb
from games.kit.easing import approach
from games.kit.paint import gradient
from games.kit.rects import Rect
from games.kit.stage import Stage

LANE = Box(rgb("#1b5560"), rgb("#184a57"), radius=12, border=rgb("#3a8791"), border_width=1.5)
CHOSEN_LANE = LANE._replace(fill=rgb("#2a8385"), fill_to=rgb("#227078"))
OUTLINE = Box(radius=13, border=GOLD, border_width=3)


class Scenery:
    def __init__(self, stage: Stage, layout: Layout, selected: int) -> None:
        self._layout = layout
        self._sky, self.ground, self.marks = stage.cards(), stage.cards(), stage.cards()
        self._shown: int | None = None
        self._outline_at = float(selected)
        self._time = 0.0

        add, scale, lane = stage.atlas.add, stage.scale, layout.lanes[0]
        grain = min(max(layout.radius / 25, 0.7), 1)
        road = art_ground.road(lane.height / grain, scale * grain)
        self._road = add(road, TOP_LEFT, density=scale)
        self._chevron = add(art_ground.chevron(scale * grain), density=scale)
        self._pine = add(art_ground.pine(scale * layout.fort_scale), FEET, density=scale)
        self._paint_sky(stage)

    def draw(self, selected: int, dt: float) -> None:
        self._time += dt
        if selected != self._shown:
            self._shown = selected
            self._lay_lanes(selected)
        layout, marks = self._layout, self.marks
        marks.clear()
        self._outline_at = approach(self._outline_at, selected, 24, dt)
        y = layout.y(self._outline_at)
        draw_box(marks, layout.lanes[0].moved(0, y - layout.y(0)).inset(-1), OUTLINE)
        for i in range(3):  # Chevrons show where the next hire will set out.
            glow = 0.5 + 0.4 * math.sin(self._time * 5 - i * 1.1)
            x = layout.front + self._chevron.width * (1.2 + i)
            marks.add(self._chevron, x, y + 4, tint=fade(GOLD, glow))

    def _lay_lanes(self, selected: int) -> None:
        ground, layout = self.ground, self._layout
        ground.clear()
        for index, lane in enumerate(layout.lanes):
            draw_box(ground, lane, CHOSEN_LANE if index == selected else LANE)
            _repeat(ground, self._road, lane.inset(layout.front * 0.75, 0), index * 87)
        if layout.front > 90:
            for lane, spot in (0, 0.2), (0, 0.4), (2, 0.4), (2, 0.22):
                y = layout.y(lane) + layout.lanes[0].height * (0.62 - spot * 1.3)
                for x in layout.front * spot, layout.area.width - layout.front * spot:
                    ground.add(self._pine, x, y)

    def _paint_sky(self, stage: Stage) -> None:
        sky, add, scale, layout = self._sky, stage.atlas.add, stage.scale, self._layout
        above, below = layout.area.split_y(layout.lanes[0].y + 12)
        sky.stretch(add(gradient([NIGHT, DUSK])), above)
        sky.stretch(add(gradient([DEEP, DUSK])), below.split_y(layout.panel.y - below.y + 16)[0])
        size = min(above.height / 140, 1)
        hills = add(art_ground.hills(scale * size), TOP_LEFT, density=scale)
        _repeat(sky, hills, above.split_y(-hills.height)[1], 0)

        stars, rng = stage.cards(), Rng.seeded(2)
        stars.path.reparent_to(sky.path, 9)
        star = add(art_tokens.sparkle(round(9 * scale)), density=scale)
        for _ in range(int(above.width / 22)):
            x, y = rng.uniform(0, above.width), rng.uniform(0, above.height - hills.height)
            if not layout.title.joined(layout.status).contains((x, y)):
                size, glow = rng.uniform(0.3, 0.9), rng.uniform(0.25, 0.8)
                stars.add(star, x, y, scale=size, tint=fade(CREAM, glow))
        if layout.roomy:
            stars.add(add(art_ground.moon(scale), density=scale), above.width * 0.32, 38)


def _repeat(cards: Cards, tile: Sprite, area: Rect, shift: float) -> None:
    cards.clip(area)
    for count in range(math.ceil((area.width + shift) / tile.width)):
        cards.add(tile, area.x - shift + count * tile.width, area.y)
    cards.clip(None)
