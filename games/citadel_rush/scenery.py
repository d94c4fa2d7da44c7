"""The night sky and the three lanes, with their signs and alarms."""

import math

import numpy as np

from games.citadel_rush import art_ground, art_tokens
from games.citadel_rush.layout import Layout
from games.citadel_rush.palette import CREAM, DEEP, DUSK, GOLD, MIST, NIGHT, RED, ROSE
from games.citadel_rush.rules.state import Battle
from games.core.rng import Rng
from games.core.settings import Settings
from games.kit.atlas import FEET, TOP_LEFT, Sprite
from games.kit.boxes import Box, draw_box
from games.kit.cards import Cards
from games.kit.color import WHITE, fade, rgb
from games.kit.easing import approach
from games.kit.fonts import Face
from games.kit.paint import gradient
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text import Font, Typesetter

LANE = Box(rgb("#1b5560"), rgb("#184a57"), radius=12, border=rgb("#3a8791"), border_width=1.5)
CHOSEN_LANE = LANE._replace(fill=rgb("#2a8385"), fill_to=rgb("#227078"))
OUTLINE = Box(radius=13, border=GOLD, border_width=3)
ALARM = Box(radius=10, border=ROSE, border_width=3)
SIGN = Box(rgb("#0d2a3d"), radius=7, border=LANE.border)
ALARM_SIGN = Box(RED.main, RED.dark, radius=7, border=ROSE)
WARNING = "⚠"


class Scenery:
    def __init__(self, stage: Stage, layout: Layout, settings: Settings, selected: int) -> None:
        self._settings = settings
        self._layout = layout
        self._sky, self._stars, self._ground, self._marks = (stage.cards() for _ in range(4))
        self._type = Typesetter(self._marks, {WARNING: art_tokens.warning})
        self._font = Font(Face.HEAVY, 12, spacing=0.08)
        self._shown: int | None = None
        self._outline_at = float(selected)
        self._time = 0.0

        add, scale, lane = stage.atlas.add, stage.scale, layout.lanes[0]
        grain = min(max(layout.radius / 25, 0.7), 1)
        road = art_ground.road(lane.height / grain, scale * grain)
        self._road = add(road, TOP_LEFT, density=scale)
        self._chevron = add(art_ground.chevron(scale * grain), density=scale)
        self._pine = add(art_ground.pine(scale * layout.fort_scale), FEET, density=scale)
        self._firefly = add(art_ground.firefly(scale * grain), density=scale)
        low, high = (
            (layout.front, lane.y + 20, 0.3),
            (lane.right - layout.front, layout.panel.y - 30, 0.8),
        )
        self._fireflies = np.random.default_rng(3).uniform(low, high, (int(lane.width / 80), 3))
        self._paint_sky(stage)

    def draw(self, battle: Battle, dt: float) -> None:
        selected = battle.selected
        self._time += dt
        if selected != self._shown:
            self._shown = selected
            self._lay_lanes(selected)
        layout, marks = self._layout, self._marks
        marks.clear()
        self._outline_at = approach(self._outline_at, selected, 24, dt)
        y = layout.y(self._outline_at)
        draw_box(marks, layout.lanes[0].moved(0, y - layout.y(0)).inset(-1), OUTLINE)
        for index, lane in enumerate(battle.lanes):
            besieged = lane.gate_under_attack and not battle.outcome
            self._draw_signs(index, chosen=index == selected, besieged=besieged)
        self._draw_fireflies()
        for i in range(3):  # Chevrons show where the next hire will set out.
            glow = 0.5 + 0.4 * math.sin(self._time * 5 - i * 1.1)
            x = layout.front + self._chevron.width * (1.2 + i)
            marks.add(self._chevron, x, y + 4, tint=fade(GOLD, glow))

    def _draw_signs(self, index: int, *, chosen: bool, besieged: bool) -> None:
        """The lane's name, which turns into an alarm while its gate is under attack."""
        lane, marks = self._layout.lanes[index], self._marks
        text, look, color = f"LANE {index + 1}", SIGN, GOLD if chosen else MIST
        if besieged:
            pulse = 0.75 + 0.25 * math.sin(self._time * 7) if self._settings.flashes else 1
            draw_box(marks, lane.inset(3), ALARM, fade(WHITE, pulse))
            text, look, color = f"{WARNING} {text} UNDER ATTACK", ALARM_SIGN, WHITE
        font = self._font.colored(color)
        sign = Rect(self._layout.front + 10, lane.y - 4, self._type.width(text, font) + 18, 20)
        draw_box(marks, sign, look)
        self._type.write(text, *sign.center, font)

    def _draw_fireflies(self) -> None:
        """Each circles its own spot, at its own pace."""
        x, y, pace = self._fireflies.T
        turn = self._time * pace + x
        places = np.column_stack([x + 26 * np.sin(turn), y + 9 * np.sin(turn * 1.7)])
        self._marks.add_many(self._firefly, places, scale=np.abs(np.sin(turn * 1.3)))

    def _lay_lanes(self, selected: int) -> None:
        ground, layout = self._ground, self._layout
        ground.clear()
        for index, lane in enumerate(layout.lanes):
            draw_box(ground, lane, CHOSEN_LANE if index == selected else LANE)
            _repeat(ground, self._road, lane.inset(layout.front * 0.75, 0), index * 87)
        if layout.front > 90:
            for index, spot, down in (
                (0, 0.38, 0.42),
                (0, 0.19, 0.6),
                (2, 0.38, 0.55),
                (2, 0.2, 0.82),
            ):
                y = layout.lanes[index].y + layout.lanes[index].height * down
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

        stars, rng = self._stars, Rng.seeded(2)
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
