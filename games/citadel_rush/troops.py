"""The fighters on the field: tokens that hop along, lunge as they strike and flash when struck."""

import math
from dataclasses import dataclass

from games.citadel_rush import art_tokens
from games.citadel_rush.layout import Layout
from games.citadel_rush.palette import EMBER, GREEN, INK, LIVERIES
from games.citadel_rush.rules.state import Battle, Fighter
from games.citadel_rush.rules.tuning import SPACING, Kind, Stats, stats_in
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

    flank: int = 0
    """Which half of the lane it keeps to, -1 or 1. Neighbours in a queue take turns."""
    row: float = 0
    """Where it is across the lane, from -1 to 1."""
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
        self._spread = min(layout.lanes[0].height / 2 - layout.radius * 1.3, layout.radius * 3.2)
        self._narrow = SPACING * layout.unit < 1.8 * layout.radius
        self._apart = max(layout.radius - 18 * layout.unit, 0)

    def place(self, fighter: Fighter, lane: int) -> Point:
        x = self._left + fighter.x * self._unit + self._apart * (1 if fighter.is_enemy else -1)
        pose = self._poses.get(fighter.id)
        return x, self._layout.y(lane) + 4 + (pose.row if pose else 0) * self._spread

    def arrive(self, fighter: Fighter) -> None:
        self._poses[fighter.id] = Pose(born=self._time)

    def flash(self, fighter: Fighter) -> None:
        if pose := self._poses.get(fighter.id):
            pose.struck = self._time

    def forget(self, fighter: Fighter) -> None:
        self._poses.pop(fighter.id, None)

    def draw(self, battle: Battle, blend: float, dt: float) -> None:
        self._time += dt
        for layer in self.shadows, self.tokens, self.gauges, self.flashes:
            layer.clear()
        # On the first frame, everyone is in place already.
        table, settle = stats_in(battle.wave), 1 - math.exp(-4 * dt) if self._time > dt else 1
        for index, lane in enumerate(battle.lanes):
            posed = self._line_up(lane.units, settle) + self._line_up(lane.enemies, settle)
            middle = self._layout.y(index) + 4
            for fighter, pose in sorted(posed, key=lambda pair: pair[1].row):
                self._draw_fighter(fighter, pose, table[fighter.kind], middle, battle.tick, blend)

    def _line_up(self, column: list[Fighter], settle: float) -> list[tuple[Fighter, Pose]]:
        """Archers keep to a verge, clear of those who pass. The rest close in to fight."""
        posed, last_flank = [], {True: 1, False: -1}
        for fighter in column:
            archer = fighter.kind == "archer"
            pose = self._poses.get(fighter.id)
            if pose is None:
                pose = self._poses[fighter.id] = Pose()
            last_flank[archer] = pose.flank = pose.flank or -last_flank[archer]
            if archer:
                wanted = pose.flank if self._narrow else pose.flank * 0.08 - 0.92
            elif self._narrow:
                wanted = pose.flank * (0.18 if fighter.doing in ("fight", "siege") else 0.36)
            else:
                wanted = 0.3 + pose.flank * (0.3 if fighter.doing == "wait" else 0.12)
            pose.row += (wanted - pose.row) * settle
            posed.append((fighter, pose))
        return posed

    def _draw_fighter(
        self, fighter: Fighter, pose: Pose, stats: Stats, middle: float, tick: int, blend: float
    ) -> None:
        sprite, enemy = self.sprites[fighter.kind], fighter.is_enemy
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
