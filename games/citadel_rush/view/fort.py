"""One side's wall, gatehouses and castle, which crack, burn and fall as their health goes."""

import math
from typing import NamedTuple

from games.citadel_rush.art import forts
from games.citadel_rush.art.palette import BLUE, RED, Shades
from games.citadel_rush.view.layout import Layout
from games.kit.draw2d.atlas import CENTER, FEET, TOP_LEFT, Sprite
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Image
from games.kit.easing import smooth
from games.kit.rects import Point
from games.kit.stage import Stage

COLLAPSE = 2.0
"""Seconds that a castle takes to fall."""

# Each appears below a health: across the castle in its own units, and up it as a share.
CRACKS = ((90, 61, 0.6), (76, -25, 0.44), (62, -62, 0.2), (44, 24, 0.44), (28, -42, 0.6))
FIRES = ((50, 22, 0.6), (32, -54, 0.7), (16, 54, 0.1))
GATE_CRACKS = ((84, 0, 20), (70, 2, -20), (55, 2, 20), (38, 0, -20))
"""The health, the lane, and how far across its gatehouse."""


class FortArt(NamedTuple):
    castle: Image
    ruin: Image
    gatehouse: Image
    wall: Image
    bastion: Image
    glow: Image
    crack: Image
    flame: Image
    flags: list[Image]


def _gate_scale(layout: Layout) -> float:
    """A small castle would leave its gatehouses too small to read."""
    return 1.3 if layout.fort_scale < 0.5 else 1


def paint_fort(shades: Shades, layout: Layout, scale: float) -> FortArt:
    density = scale * layout.fort_scale
    height = min(round(layout.lanes[0].height * 1.3 / layout.fort_scale), 260)
    return FortArt(
        forts.castle(shades, height, density),
        forts.ruin(shades, density),
        forts.gatehouse(shades, density * _gate_scale(layout)),
        forts.wall(shades, density),
        forts.bastion(shades, density),
        forts.glow(density),
        forts.crack(density),
        forts.flame(density),
        [forts.flag(shades, frame, density) for frame in range(forts.FLAG_FRAMES)],
    )


class Fort:
    def __init__(self, stage: Stage, layout: Layout, health: float, *, enemy: bool) -> None:
        self.shades = shades = RED if enemy else BLUE
        self._layout = layout
        self._flip = enemy
        self._jolts = [0.0, 0.0, 0.0]
        self._time = 0.0
        self._fallen_for = 0 if health else COLLAPSE

        def sprite(image: Image, anchor: Point = FEET) -> Sprite:
            return stage.atlas.add(image, anchor, density=stage.scale)

        art = paint_fort(shades, layout, stage.scale)
        self._castle, self._ruin = sprite(art.castle), sprite(art.ruin)
        self._gatehouse, self._wall = sprite(art.gatehouse), sprite(art.wall, TOP_LEFT)
        self._bastion, self._glow = sprite(art.bastion, CENTER), sprite(art.glow, CENTER)
        self._crack, self._flame = sprite(art.crack, CENTER), sprite(art.flame)
        self._flags = [sprite(flag, (0.1, 1)) for flag in art.flags]

    def gate(self, lane: int) -> Point:
        """Where besiegers strike."""
        return self._x(0), self._layout.y(lane)

    def fires(self, health: float) -> list[Point]:
        return [self._on_castle(x, up * bool(health)) for below, x, up in FIRES if health < below]

    @property
    def is_falling(self) -> bool:
        return 0 < self._fallen_for < COLLAPSE * 0.8

    def foot(self) -> Point:
        """A spot that runs to and fro along it."""
        return self._on_castle(62 * math.sin(self._time * 17), 0.08)

    def heart(self) -> Point:
        return self._on_castle(0, 0.35)

    def jolt(self, lane: int) -> None:
        self._jolts[lane] = 1

    def build_wall(self, ground: Cards, cards: Cards) -> None:
        lanes, x = self._layout.lanes, self._x(-forts.WALL_WIDTH - 6)
        for lane in lanes:
            ground.add(self._glow, self._x(0), lane.center[1] + 8)
        lengths = (lanes[-1].bottom - lanes[0].y) / self._wall.height
        for count in range(math.ceil(lengths)):
            piece = self._wall.part(0, 0, 1, min(lengths - count, 1))
            cards.add(piece, x, lanes[0].y + count * self._wall.height, flip=self._flip)
        for y in lanes[0].y, lanes[-1].bottom - self._bastion.height * 0.3:
            cards.add(self._bastion, self._x(-forts.WALL_WIDTH + 18), y, flip=self._flip)

    def draw(self, cards: Cards, health: float, dt: float) -> None:
        self._time += dt
        self._fallen_for += 0 if health else dt
        self._jolts = [max(jolt - dt * 5, 0) for jolt in self._jolts]
        shakes = [2.5 * jolt * math.sin(self._time * 60) for jolt in self._jolts]
        self._draw_gatehouse(cards, 0, health, shakes[0])
        self._draw_castle(cards, health, shakes[1])
        self._draw_gatehouse(cards, 2, health, shakes[2])

    def _draw_gatehouse(self, cards: Cards, lane: int, health: float, shake: float) -> None:
        x = self._x(-forts.GATEHOUSE_WIDTH / 2 * _gate_scale(self._layout)) + shake
        y = self._layout.y(lane) + self._gatehouse.height * 0.42
        cards.add(self._gatehouse, x, y, flip=self._flip)
        for below, cracked_lane, across in GATE_CRACKS:
            if health < below and cracked_lane == lane:
                dx = across * self._layout.fort_scale * _gate_scale(self._layout)
                cards.add(
                    self._crack,
                    x + dx,
                    y - self._gatehouse.height * 0.58,
                    scale=0.8,
                    flip=across < 0,
                )

    def _draw_castle(self, cards: Cards, health: float, shake: float) -> None:
        def put(sprite: Sprite, across: float, up: float, flip: bool = self._flip) -> None:
            x, y = self._on_castle(across, up)
            cards.add(sprite, x + shake, y, flip=flip)

        if health:
            flag = self._flags[int(self._time * 9) % len(self._flags)]
            roof = (forts.KEEP_TOP - 12) * self._layout.fort_scale
            put(flag, 10, 1 - roof / self._castle.height, flip=not self._flip)
            put(self._castle, 0, 0)
            for below, across, up in CRACKS:
                if health < below:
                    put(self._crack, across, up, flip=across < 0)
        else:
            sunk = smooth(self._fallen_for / (COLLAPSE * 0.8)) * 0.94
            if self.is_falling:  # It shudders, and sinks behind its own ruin.
                put(self._castle.part(0, 0, 1, 0.94 - sunk), 3 * math.sin(self._time * 50), -sunk)
            put(self._ruin, 0, 0)
        for number, (x, y) in enumerate(self.fires(health)):
            flicker = math.sin(self._time * 13 + number * 2)
            foot = y if health else y - self._ruin.height * 0.3
            cards.add(self._flame, x, foot, scale=1 - flicker * 0.08, scale_y=1 + flicker * 0.14)

    def _on_castle(self, across: float, up: float) -> Point:
        foot = self._layout.y(1) + min(
            self._layout.lanes[1].height * 0.52, self._castle.height * 0.42
        )
        return self._x(across - forts.CASTLE_WIDTH / 2), foot - up * self._castle.height

    def _x(self, from_front: float) -> float:
        x = self._layout.front + from_front * self._layout.fort_scale
        return self._layout.area.width - x if self._flip else x
