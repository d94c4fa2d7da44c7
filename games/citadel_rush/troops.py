"""The fighters on the field: tokens that hop along, lunge as they strike and flash when struck."""

import math
from dataclasses import dataclass

from games.citadel_rush import art_tokens
from games.citadel_rush.layout import Layout
from games.citadel_rush.palette import EMBER, GREEN, INK, LIVERIES
from games.citadel_rush.rules.state import Battle, Fighter
from games.citadel_rush.rules.tuning import Kind, Stats, stats_in
from games.kit.atlas import TOP_LEFT, Sprite
from games.kit.color import WHITE, fade
from games.kit.easing import overshoot
from games.kit.paint import Image
from games.kit.rects import Point
from games.kit.stage import Stage

SIZES: dict[Kind, float] = {"guard": 1, "archer": 0.9, "knight": 1.12, "scout": 0.96, "elite": 1.14}
FLASH, ARRIVAL, LUNGE = 0.14, 0.3, 0.28
"""Seconds."""


@dataclass(slots=True)
class Pose:
    """What the picture adds to a fighter. Losing it, as a resize does, changes nothing."""

    row: float
    """Across the lane, from -1 to 1."""
    born: float = -math.inf
    struck: float = -math.inf


class Troops:
    def __init__(self, stage: Stage, layout: Layout) -> None:
        self.shadows, self.tokens, self.gauges = stage.cards(), stage.cards(), stage.cards()
        self.flashes = stage.cards()
        self._layout = layout
        self._poses: dict[int, Pose] = {}
        self._time = 0.0

        def sprite(image: Image, anchor: Point = (0.5, 0.5)) -> Sprite:
            return stage.atlas.add(image, anchor, density=stage.scale)

        across = 2 * layout.radius * stage.scale
        self.sprites = {k: sprite(art_tokens.token(k, round(across * SIZES[k]))) for k in LIVERIES}
        self._shadow = sprite(art_tokens.shadow(round(across * 0.42)))
        self._flash = sprite(art_tokens.disc(round(across)))
        width, height, rim = round(across * 0.8), max(round(across * 0.1), 3), round(stage.scale)
        self._rim = rim / stage.scale
        self._trough = sprite(art_tokens.pill(width + 2 * rim, height + 2 * rim, INK), TOP_LEFT)
        self._bars = [sprite(art_tokens.pill(width, height, c), TOP_LEFT) for c in (GREEN, EMBER)]

        # On a narrow stage tokens are wider than their places in the queue, so they fan out
        # across the lane, and the two sides are drawn a little apart.
        self._left, self._unit = layout.x(0), layout.unit
        self._spread = min(layout.lanes[0].height / 2 - layout.radius * 1.75, layout.radius * 2.2)
        self._apart = max(layout.radius - 18 * layout.unit, 0)

    def place(self, fighter: Fighter, lane: int) -> Point:
        x = self._left + fighter.x * self._unit + self._apart * (1 if fighter.is_enemy else -1)
        pose = self._poses.get(fighter.id)
        return x, self._layout.y(lane) + 4 + (pose.row if pose else _row(fighter)) * self._spread

    def arrive(self, fighter: Fighter) -> None:
        self._poses[fighter.id] = Pose(row=0, born=self._time)

    def flash(self, fighter: Fighter) -> None:
        if pose := self._poses.get(fighter.id):
            pose.struck = self._time

    def forget(self, fighter: Fighter) -> None:
        self._poses.pop(fighter.id, None)

    def draw(self, battle: Battle, blend: float, dt: float) -> None:
        self._time += dt
        for layer in self.shadows, self.tokens, self.gauges, self.flashes:
            layer.clear()
        table, settle = stats_in(battle.wave), 1 - math.exp(-4 * dt)
        for index, lane in enumerate(battle.lanes):
            fighters = lane.units + lane.enemies
            for fighter in fighters:
                pose = self._poses.get(fighter.id) or Pose(_row(fighter))
                pose.row += (_row(fighter) - pose.row) * settle
                self._poses[fighter.id] = pose
            middle = self._layout.y(index) + 4
            for fighter in sorted(fighters, key=lambda fighter: self._poses[fighter.id].row):
                self._draw_fighter(fighter, table[fighter.kind], middle, battle.tick, blend)

    def _draw_fighter(
        self, fighter: Fighter, stats: Stats, middle: float, tick: int, blend: float
    ) -> None:
        pose, sprite, enemy = self._poses[fighter.id], self.sprites[fighter.kind], fighter.is_enemy
        radius = sprite.edges[2]
        forward = fighter.stride * (blend - 1) * self._unit - self._apart
        hop = 0.0
        if fighter.doing == "march":
            hop = abs(math.sin(fighter.marched * 0.3 + fighter.id)) * radius * 0.16
        elif fighter.doing != "wait":
            since = (
                siege_beat(fighter, stats, tick) if fighter.doing == "siege" else -fighter.reload
            )
            thrust = max(1 - (since % stats.reload + blend) / 60 / LUNGE, 0)
            forward += thrust * thrust * radius * (-0.25 if stats.ranged else 0.5)
        x = self._left + fighter.x * self._unit + (-forward if enemy else forward)
        ground = middle + pose.row * self._spread
        age, y = self._time - pose.born, ground - hop
        scale = 0.3 + 0.7 * overshoot(age / ARRIVAL) if age < ARRIVAL else 1

        self.shadows.add(self._shadow, x, ground + radius * 0.9, scale=scale * SIZES[fighter.kind])
        self.tokens.add(sprite, x, y, scale=scale)
        if (glare := 1 - (self._time - pose.struck) / FLASH) > 0:
            self.flashes.add(
                self._flash, x, y, scale=SIZES[fighter.kind], tint=fade(WHITE, glare * 0.8)
            )
        trough, bar = self._trough, self._bars[enemy]
        left, top = x - trough.edges[2] / 2, ground - radius * 1.2 - trough.edges[3]
        self.gauges.add(trough, left, top)
        if fighter.hp < stats.hp:
            bar = bar.part(0, 0, max(fighter.hp / stats.hp, 0.06), 1)
        self.gauges.add(bar, left + self._rim, top + self._rim)


def siege_beat(fighter: Fighter, stats: Stats, tick: int) -> int:
    """Ticks since a besieger's last blow. The harm is continuous; the blows are only for show."""
    return (tick + fighter.id * 7) % stats.reload


def _row(fighter: Fighter) -> float:
    """Archers keep to the edges, clear of those who pass. Others close in when they fight."""
    scatter = fighter.id * 0.618 % 1 * 2 - 1
    if fighter.kind == "archer":
        return math.copysign(0.75, scatter) + scatter * 0.25
    return scatter * (0.3 if fighter.doing in ("fight", "siege") else 0.7)
