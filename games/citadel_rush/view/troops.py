"""The fighters on the field: tokens that hop along, lunge as they strike and flash when struck."""

import math
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from games.citadel_rush.art import tokens
from games.citadel_rush.art.palette import EMBER, GREEN, INK, SHADES
from games.citadel_rush.rules.rulesets import Stats
from games.citadel_rush.rules.state import Battle, Fighter
from games.citadel_rush.rules.tuning import SPACING, Kind
from games.citadel_rush.view.layout import Layout
from games.core.sim.rules import TICK
from games.kit.color import WHITE, fade
from games.kit.draw2d.atlas import CENTER, TOP_LEFT, Sprite
from games.kit.draw2d.paint import Field, Image
from games.kit.easing import clamp, overshoot
from games.kit.rects import Point
from games.kit.stage import Stage

SIZES: dict[Kind, float] = {"guard": 1, "archer": 0.9, "knight": 1.12, "scout": 0.96, "elite": 1.14}
_FAN_OUT = 56
"""All come out of the gate itself, and have reached their files this far from it."""
_KINDS = list(SIZES)
_ROWS = {"archer": 0, "knight": 1, "guard": 2, "elite": 1}
"""Where all share one queue, each kind is still drawn in a row of its own."""
_DRAWING_ORDER = attrgetter("file", "marched")
FLASH, ARRIVAL, LUNGE = 0.14, 0.3, 0.28
"""Seconds."""


@dataclass(slots=True)
class Pose:
    """What the picture adds to a fighter. Losing it, as a resize does, changes nothing."""

    born: float = -math.inf
    struck: float = -math.inf


def paint_tokens(layout: Layout, scale: float) -> dict[Kind, Image]:
    return {k: tokens.token(k, round(2 * layout.radius * scale * SIZES[k])) for k in SHADES}


class Troops:
    def __init__(self, stage: Stage, layout: Layout, *, files: bool) -> None:
        self.tokens, self._flashes = stage.cards(), stage.cards()
        self._layout = layout
        self._poses: dict[int, Pose] = {}
        self._time = 0.0

        def sprite(image: Image, anchor: Point = CENTER) -> Sprite:
            return stage.atlas.add(image, anchor, density=stage.scale)

        across = 2 * layout.radius * stage.scale
        self.sprites = {k: sprite(art) for k, art in paint_tokens(layout, stage.scale).items()}
        self._shadow = sprite(tokens.shadow(round(across * 0.42)))
        self.sprites["knight"] = sprite(tokens.knight(round(across * SIZES["knight"])), (0.41, 0.5))
        self._tokens = [self.sprites[kind] for kind in _KINDS]
        self._flash = sprite(tokens.disc(round(across)))
        width, height, rim = round(across * 0.8), max(round(across * 0.1), 3), round(stage.scale)
        self._rim = rim / stage.scale
        self._trough = sprite(tokens.pill(width + 2 * rim, height + 2 * rim, INK), TOP_LEFT)
        self._bars = [sprite(tokens.pill(width, height, c), TOP_LEFT) for c in (GREEN, EMBER)]

        # On a narrow stage tokens are wider than their places in a file, so they zigzag, and the
        # two sides are drawn a little apart.
        self._left, self._unit = layout.x(0), layout.unit
        self._spread = min(layout.lanes[0].height / 2 - layout.radius * 1.1, layout.radius * 3.2)
        narrow = SPACING * layout.unit < 1.8 * layout.radius
        self._zigzag = min(self._spread * 0.28, layout.radius * 0.9) if narrow else 0
        self._apart = max(layout.radius - 18 * layout.unit, 0)
        self._files = files
        self._middles = [lane.center[1] + layout.radius * 0.1 for lane in layout.lanes]

    def place(self, fighter: Fighter, lane: int) -> Point:
        x = self._left + fighter.marched * self._unit - self._apart
        if fighter.is_enemy:
            x = self._layout.area.width - x
        file = fighter.file if self._files else _ROWS.get(fighter.kind, fighter.id % 2 * 2)
        aside = (file - 1) * (self._spread - self._zigzag) + (fighter.id % 3 - 1) * self._zigzag
        if fighter.marched < _FAN_OUT:
            aside *= fighter.marched / _FAN_OUT
        return x, self._middles[lane] + aside

    def arrive(self, fighter: Fighter) -> None:
        self._poses[fighter.id] = Pose(born=self._time)

    def flash(self, fighter: Fighter) -> None:
        self._poses.setdefault(fighter.id, Pose()).struck = self._time

    def forget(self, fighter: Fighter) -> None:
        self._poses.pop(fighter.id, None)

    def draw(self, battle: Battle, blend: float, dt: float) -> None:
        self._time += dt
        self.tokens.clear()
        self._flashes.clear()
        table, radius, rows = battle.stats, self._layout.radius, []
        for index, lane in enumerate(battle.lanes):
            for fighter in sorted(lane.units + lane.enemies, key=_DRAWING_ORDER):
                kind, (x, y) = fighter.kind, self.place(fighter, index)
                stats, enemy, grown, hop = table[kind], fighter.is_enemy, 1.0, 0.0
                if fighter.doing == "march":
                    forward = -fighter.stride * (1 - blend) * self._unit
                    hop = abs(math.sin(fighter.marched * 0.3 + fighter.id)) * radius * 0.16
                else:
                    forward = _lunge(fighter, stats, battle.tick, blend) * radius
                x += -forward if enemy else forward
                if pose := self._poses.get(fighter.id):
                    grown = self._animate(pose, SIZES[kind], x, y - hop)
                health = max(fighter.hp / stats.hp, 0.06)
                rows.append((x, y, hop, grown, SIZES[kind], _KINDS.index(kind), health, enemy))
        if rows:
            self._add_cards(np.array(rows, np.float32))

    def _animate(self, pose: Pose, size: float, x: float, y: float) -> float:
        """Flash a fighter that was just struck. Returns how far a new one has grown."""
        if (glare := 1 - (self._time - pose.struck) / FLASH) > 0:
            self._flashes.add(self._flash, x, y, scale=size, tint=fade(WHITE, glare * 0.8))
        age = self._time - pose.born
        return 0.3 + 0.7 * overshoot(age / ARRIVAL) if age < ARRIVAL else 1

    def _add_cards(self, rows: Field) -> None:
        """All the shadows lie under all the tokens, and those under all the health bars."""
        x, y, hop, grown, size, kind, health, enemy = rows.T
        cards, radius = self.tokens, size * self._layout.radius
        cards.add_many(self._shadow, np.array([x, y + radius * 0.9]).T, scale=grown * size)
        cards.add_many(self._tokens, np.array([x, y - hop]).T, which=kind, scale=grown)
        corners = np.array([x - self._trough.width / 2, y - radius * 0.94 - self._trough.height]).T
        cards.add_many(self._trough, corners)
        filled = np.array([health, np.ones_like(health)]).T
        cards.add_many(self._bars, corners + self._rim, which=enemy, scale=filled)


def _lunge(fighter: Fighter, stats: Stats, tick: int, blend: float) -> float:
    """How far forward its last blow still carries it, in radii. An Archer recoils instead."""
    if fighter.doing == "fight":
        since = stats.reload - fighter.reload
    elif fighter.doing == "siege":
        since = siege_beat(fighter, stats, tick)
    else:
        return 0
    thrust = clamp(1 - (since + blend) * TICK / LUNGE)
    return thrust * thrust * (-0.25 if stats.ranged else 0.5)


def siege_beat(fighter: Fighter, stats: Stats, tick: int) -> int:
    """Ticks since a besieger's last blow. The harm is continuous; the blows are only for show."""
    return (tick + fighter.id * 7) % stats.reload
