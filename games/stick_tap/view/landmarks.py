"""What the upgrades put in the scene: buildings on islets, things in orbit, and clones.

Their models are drawn side by side into one picture, and placed from there as billboards. Those
that stand still become part of the backdrop, and so cost nothing from frame to frame.
"""

import math
from collections.abc import Sequence

from panda3d.core import OrthographicLens

from games.kit.color import WHITE, fade, mix
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.cards import Cards
from games.kit.easing import lerp, overshoot
from games.kit.rects import Point, Rect
from games.kit.scene3d.meshes import load_model
from games.stick_tap.art.scenery import SCENERY
from games.stick_tap.layout import Framing, Layout
from games.stick_tap.rules.tuning import UPGRADES
from games.stick_tap.view.backdrop import Backdrop, Look
from games.stick_tap.view.billboards import Billboard, Billboards
from games.stick_tap.view.studio import Studio, layer_on, light, project, use_shader

Slot = tuple[float, float, float]
"""A share of the way from the figure to the window's side, then a height and a size in units."""


_ROW = {upgrade.name: row for row, upgrade in enumerate(UPGRADES)}
BUILDINGS = {
    _ROW["Tap Empire"]: "castle",
    _ROW["Infinity Reactor"]: "reactor",
    _ROW["Void Dynasty"]: "pyramid",
    _ROW["Stellar Vault"]: "vault",
    _ROW["Time Breaker"]: "hourglass",
    _ROW["Reality Engine"]: "engine",
    _ROW["Sun Forge"]: "forge",
    _ROW["Black Hole Throne"]: "throne",
}
# fmt: off
PLOTS: tuple[tuple[Slot, Slot, Slot, Slot], ...] = (  # From back to front.
    # A wide window       with the shop open   A tall window        with the shop open
    ((-0.87, 1.75, 1.05), (-0.89, 1.85, 1.0),  (-0.84, 3.05, 0.85), (-0.58, 2.0, 0.8)),
    ((0.87, 1.75, 1.05),  (-0.69, 2.0, 0.95),  (0.84, 3.05, 0.85),  (0.58, 1.6, 0.8)),
    ((-0.58, 1.95, 1.1),  (-0.49, 1.9, 1.05),  (-0.8, 2.2, 0.9),    (-0.86, 2.2, 0.85)),
    ((0.58, 1.95, 1.1),   (-0.62, 0.95, 1.1),  (0.8, 2.2, 0.9),     (0.86, 2.3, 0.85)),
    ((-0.8, 0.3, 1.45),   (-0.85, 0.75, 1.25), (-0.84, 1.3, 0.95),  (-0.84, 1.3, 0.95)),
    ((0.8, 0.3, 1.45),    (-0.73, -0.2, 1.35), (0.84, 1.3, 0.95),   (0.86, 1.35, 0.95)),
    ((0.46, 0.72, 1.3),   (0.305, 0.85, 1.05), (0.76, 0.5, 1.05),   (0.72, 0.5, 1.05)),
    ((-0.46, 0.72, 1.4),  (-0.4, 0.72, 1.4),   (-0.76, 0.5, 1.1),   (-0.68, 0.5, 1.1)),
)
# fmt: on
ORBITERS = {
    _ROW["Moon Vault"]: ("moon", 0.78),
    _ROW["Galaxy Forge"]: ("galaxy", 0.95),
    _ROW["Cosmic Crown"]: ("crowned_planet", 0.85),
    _ROW["Million Miracle"]: ("diamond", 0.55),
    _ROW["Trillion Crown"]: ("great_crown", 0.95),
    _ROW["Omni Burst"]: ("burst", 0.6),
}
"""Each one's model, and its size in units."""
CLONE_FACTORY = _ROW["Clone Factory"]
CLONE_SPOTS = (-1.15, 2.3), (1.15, 2.3), (-2.15, -0.75), (1.75, -0.9), (-1.6, -1.75), (1.3, -1.9)
"""Where each level of the Clone Factory puts one, on the floor."""
CLONE_SIZE = 0.56
ORBIT_SECONDS, GROW_SECONDS = 70, 0.6
_LARGEST_CELL = 320


class _Sheet:
    """The picture of all the models: two rows of large cells, and one of small ones."""

    def __init__(self, studio: Studio, *, fine: bool) -> None:
        stage, lens = studio.stage, OrthographicLens()
        # Finer than it is shown, which smooths the edges.
        cell = (
            min(2 * round(1.1 * studio.home.unit * stage.scale), _LARGEST_CELL * (1 + fine))
            / stage.scale
        )
        self.viewport = viewport = stage.viewport(
            Rect(0, 0, 4 * cell, 2.5 * cell), lens, smooth=True, background=(0, 0, 0, 0)
        )
        viewport.cards.clear()
        self.look = Look(viewport.scene)
        lens.set_film_size(8, 5)
        lens.set_near_far(-4, 4)
        viewport.camera.set_p(-12)
        light(viewport.scene)
        models = layer_on(load_model("stick_tap/landmarks", viewport.scene), 0, solid=True)
        use_shader(viewport.scene, "landmark")
        self._parts = {part.name: part for part in models.children}
        self.sprites: dict[str, Sprite] = {}
        large = list(BUILDINGS.values())
        small = [*(model for model, _ in ORBITERS.values()), "clone"]
        cells = [(name, 2 * (at % 4), 2 * (at // 4), 2) for at, name in enumerate(large)]
        for name, x, y, side in cells + [(name, at, 4, 1) for at, name in enumerate(small)]:
            self._parts[name].set_pos(viewport.camera, x + side / 2 - 4, 0, 2.5 - y - side / 2)
            self._parts[name].set_scale(0.485 * side)
            part = viewport.layer.sprite.part(x / 8, y / 5, (x + side) / 8, (y + side) / 5)
            self.sprites[name] = part._replace(edges=(-0.5, -0.5, 0.5, 0.5))
        clone = self.sprites["clone"]
        self.sprites["clone"] = clone.part(0.2, 0, 0.8, 1)
        if not fine:  # One node is quicker to check for changes than fifteen.
            models.flatten_strong()

    def turn(self, time: float) -> None:
        """Rock what is in orbit, which has the picture drawn again."""
        for index, (model, _) in enumerate(ORBITERS.values()):
            self._parts[model].set_h(24 * math.sin(time * 0.6 + index))


class Landmarks:
    def __init__(self, studio: Studio, backdrop: Backdrop, layout: Layout, *, fine: bool) -> None:
        self._studio, self._layout, self._fine = studio, layout, fine
        self._sheet = _Sheet(studio, fine=fine)
        self._billboards = Billboards(self._sheet.viewport, backdrop.viewport, "billboard", 5)
        self._slots: dict[int, Billboard] = {}
        self._plots = dict(zip(BUILDINGS, PLOTS, strict=True))
        self._fog = WHITE
        self._ages: dict[int, float] = {}
        self._openness = 0.0
        self._levels = [0] * len(UPGRADES)
        """As they were last drawn."""

    def show(self, world_key: str) -> None:
        self._sheet.look.show(world_key)
        self._fog = mix(SCENERY[world_key].accent, (0.3, 0.3, 0.45, 1), 0.6)
        self._slots, self._ages = {}, {}
        # Each world deals the plots out differently.
        rows, turn = list(BUILDINGS), 3 * list(SCENERY).index(world_key) % len(PLOTS)
        self._plots = dict(zip(rows[turn:] + rows[:turn], PLOTS, strict=True))

    def grow(self, row: int, time: float) -> Point | None:
        """Have an upgrade's model spring up, if it has one that is new. Returns where."""
        if self._levels[row]:
            return None
        if row in BUILDINGS:
            self._ages[row] = 0
            return self._slot(row)[0].center
        if row in ORBITERS:
            self._ages[row] = 0
            return self._orbit(list(ORBITERS).index(row), time)[1:]
        return None

    def draw(
        self, cards: Cards, levels: Sequence[int], openness: float, time: float, dt: float
    ) -> None:
        if openness != self._openness:
            self._slots = {}
        self._openness, self._levels = openness, list(levels)
        if self._ages:
            self._ages = {row: age + dt for row, age in self._ages.items() if age < GROW_SECONDS}
        if self._fine:
            self._sheet.turn(time)
        self._draw_buildings(cards, levels)
        sprites, home = self._sheet.sprites, self._studio.home
        orbiting = [
            (*self._orbit(index, time), row) for index, row in enumerate(ORBITERS) if levels[row]
        ]
        for nearness, x, y, row in sorted(orbiting):
            model, size = ORBITERS[row]
            size *= home.unit * (0.72 + 0.38 * nearness) * self._growth(row)
            tint = fade(mix(self._fog, WHITE, 0.55 + 0.45 * nearness), 0.85 + 0.15 * nearness)
            cards.add(sprites[model], x, y, scale=size, tint=tint)
        for index, (x, y) in enumerate(CLONE_SPOTS[: levels[CLONE_FACTORY]]):
            hop = abs(math.sin(time * 4.2 + index * 0.9))
            size = home.unit * CLONE_SIZE * (1 - 0.09 * y)
            x, y = project(home, x, y, 0.12 * hop)
            tall = size * (0.92 + 0.08 * hop)
            cards.add(sprites["clone"], x, y - tall * 0.45, scale=size, scale_y=tall)

    def _draw_buildings(self, cards: Cards, levels: Sequence[int]) -> None:
        """They are cards while they grow or make way for the shop, and on High quality."""
        resting = self._openness in (0, 1) and not self._fine
        standing = []
        for row in self._plots:
            if levels[row] and resting and row not in self._ages:
                standing.append(self._slot(row))
            elif levels[row]:
                area, _, tint = self._slot(row)
                size = area.width * self._growth(row)
                cards.add(self._sheet.sprites[BUILDINGS[row]], *area.center, scale=size, tint=tint)
        self._billboards.show(standing)

    def _growth(self, row: int) -> float:
        return overshoot(self._ages[row] / GROW_SECONDS) if row in self._ages else 1

    def _slot(self, row: int) -> Billboard:
        """Where a building stands, and the tint of the fog before it."""
        if row in self._slots:
            return self._slots[row]
        layout, studio, plot = self._layout, self._studio, self._plots[row]
        closed, opened = plot[2:] if layout.portrait else plot[:2]
        share, height, size = (
            lerp(*pair, self._openness) for pair in zip(closed, opened, strict=True)
        )
        now, home = studio.framing, studio.home
        room = min(now.x / now.unit, 5.6)
        size *= 1 if layout.portrait else min(1, 0.3 + room / 7.4)
        tint = mix(WHITE, self._fog, min(max(height, 0) * 0.17, 0.35))
        x, y = home.x + share * room * home.unit, home.y - height * home.unit
        area = Rect.around(x, y, size * home.unit, size * home.unit)
        self._slots[row] = area, self._sheet.sprites[BUILDINGS[row]].uv, tint
        return self._slots[row]

    def _orbit(self, index: int, time: float) -> tuple[float, float, float]:
        """How near it is, from 0 to 1, and where. The orbit lies behind the figure, tilted."""
        angle = math.tau * (time / ORBIT_SECONDS + index / len(ORBITERS) + 0.45)
        now: Framing = self._studio.framing
        left = right = min(now.x / now.unit, 5.6) - 0.55
        if not self._layout.portrait:
            right = lerp(right, (self._layout.shop.x - now.x) / now.unit - 0.4, self._openness)
        across, nearness = math.cos(angle), 0.5 + 0.5 * math.sin(angle)
        height = (4.3 if self._layout.portrait else 3.25) - 0.5 * nearness
        height -= 0.7 * self._openness * self._layout.portrait
        home = self._studio.home
        x = home.x + lerp(-left, right, 0.5 + 0.5 * across) * home.unit
        return nearness, x, home.y - height * home.unit
