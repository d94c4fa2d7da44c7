"""What gathers at the enemy's gates: a count of each kind, and arrows down the road."""

import math

from games.citadel_rush.art import ground, tokens
from games.citadel_rush.art.palette import CREAM, INK, MIST, RED, ROSE
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.tuning import LANES
from games.citadel_rush.view.layout import Layout
from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.draw2d.cards import Cards
from games.kit.easing import overshoot
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font, Typesetter

SCOUT, ELITE = "☠", "♜"
_POP = 0.3
"""Seconds for which a new count swells."""
_MAX_ARROWS = 8


class Gates:
    def __init__(self, stage: Stage, layout: Layout) -> None:
        """The signs go over all that is on the stage so far."""
        self._layout = layout
        self._arrow = stage.atlas.add(
            ground.chevron(stage.scale * layout.grain * 1.5), density=stage.scale
        )
        self._counts: list[tuple[int, int]] = []
        self._changed = [-math.inf] * LANES
        self._time = 0.0
        self._signs = stage.cards()
        self._type = Typesetter(self._signs, {SCOUT: tokens.skull, ELITE: tokens.rook})

    def draw(self, road: Cards, battle: Battle, dt: float) -> None:
        self._time += dt
        shown = bool(battle.level.lean) and not battle.outcome
        counts = [battle.gathering(lane) for lane in range(LANES)] if shown else []
        stirring = self._time - max(self._changed) < _POP + dt
        for lane, (old, new) in enumerate(zip(self._counts, counts, strict=False)):
            if old != new:
                self._changed[lane] = self._time
        if stirring or counts != self._counts:
            self._signs.clear()
            for lane, count in enumerate(counts):
                if any(count) or not battle.enemies_left:
                    self._draw_sign(lane, *count, main=sum(count) == max(map(sum, counts)))
        self._counts = counts
        for lane, count in enumerate(counts):
            self._draw_arrows(road, lane, min(sum(count), _MAX_ARROWS))

    def _draw_arrows(self, road: Cards, lane: int, count: int) -> None:
        layout, pitch = self._layout, self._arrow.width * 1.05
        for place in range(count):
            glow = (0.5 + 0.3 * math.sin(self._time * 5 - place * 0.9)) * (1 - place / 14)
            x = layout.area.width - layout.front - pitch * (place + 1)
            road.add(self._arrow, x, layout.y(lane) + 4, flip=True, tint=fade(ROSE, glow))

    def _draw_sign(self, lane: int, scouts: int, elites: int, *, main: bool) -> None:
        layout = self._layout
        size = 26 if layout.front > 140 else 17
        rows = [f"{sign} {n}" for sign, n in ((SCOUT, scouts), (ELITE, elites)) if n] or ["Quiet"]
        quiet = not (scouts or elites)
        font = Font(Face.HEAVY, size * 0.72 if quiet else size, MIST if quiet else WHITE)
        look = Box(rgb("#141a33", 0.94), radius=size * 0.45, border=MIST if quiet else ROSE)
        if main and not quiet:
            look = Box(RED.main, RED.dark, radius=size * 0.45, border=CREAM, border_width=2.5)
        width, pitch = min(size * 3.2, layout.front - 8), size * 1.2
        x = layout.area.width - width / 2 - min(layout.front * 0.05, 8)  # Clear of the gate.
        area = Rect.around(x, layout.y(lane) + 4, width, pitch * len(rows) + size * 0.4)
        swell = 1.35 - 0.35 * overshoot((self._time - self._changed[lane]) / _POP)
        draw_box(self._signs, area.moved(0, 3), Box(fade(INK, 0.6), radius=look.radius))
        draw_box(self._signs, area, look)
        for text, row in zip(rows, area.inset(0, size * 0.2).rows(len(rows)), strict=True):
            self._type.write(text, *row.center, font, room=width - 6, scale=swell)
