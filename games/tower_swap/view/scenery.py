"""The island, the sea and the castle, and the light that falls on them."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, SamplerState

from games.kit.assets import shader
from games.kit.color import rgb
from games.kit.easing import approach, smooth
from games.kit.rects import Point, Rect
from games.kit.scene3d.geometry import Mesh
from games.kit.scene3d.meshes import geom_node, load_model, mesh_of, never_cull, shared_vectors
from games.tower_swap.art.climates import CLIMATES, RAIN, STORM_LIGHT, Weather
from games.tower_swap.art.icons import COAT_OF_ARMS
from games.tower_swap.rules.rulesets import STORMS, Island
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.view.batches import SHADOWED, SOLID, Batches, Shape, Turn, pixel_texture
from games.tower_swap.view.framing import BOARD_MIDDLE, OVER_UNITS, SEA_LEVEL, SHORE, Place
from games.tower_swap.view.sunlight import SUN, Sunlight

DUSK_STEPS = 24
SEA_RATE = 20
"""On Low, the times a second that the sea moves on. Its ripples take four to drift a pixel."""

FALLEN = 4
"""The castle's last stage of ruin."""
CHIMNEYS: tuple[Place, ...] = ((-55, 120, 14), (31.5, 128, 24))
PENNANTS = ((-42, 116, 35), 2), ((42, 116, 35), 1)
"""Where each flies, and the stage of ruin that brings it down."""
LAMPS = [(-89, 51, 22, 17), *((x, y, 5, 8) for x in (-47, 47) for y in (-3, 35, 71))]
GULLS: tuple[Point, ...] = ((-82, 62), (-76, 50), (84, 22))
WOUNDS: tuple[Place, ...] = ((-23, 116, 7), (24, 116, 6), (42, 116, 10), (-2, 115, 15))
"""What burns from each stage of ruin on."""


_SPECKS = np.random.default_rng(0).random((40, 3))
_TONGUES = np.arange(18)
_FLAME = np.array(
    [
        (1.3, 1.2, 0.5),
        (1.3, 0.9, 0.2),
        (1.2, 0.5, 0.15),
        (0.9, 0.25, 0.15),
        *[(0.35, 0.32, 0.38)] * 2,
    ]
)


def ruin(state: State) -> int:
    """The first heart lost shows at once, and the last one brings down the keep."""
    lost = state.full_hearts - state.hearts
    return math.ceil(lost / state.full_hearts * (FALLEN - 1)) if state.hearts else FALLEN


def banner_cloth(avatar: NDArray[np.uint8] | None) -> NDArray[np.uint8]:
    """Sixteen texels of picture, in a gold border, above a fringe."""
    crimson, gold = (np.array(rgb(code)) * 255 for code in ("#a82440", "#ffc93a"))
    picture = COAT_OF_ARMS if avatar is None else avatar
    rows, columns = (np.arange(16) * side // 16 for side in picture.shape[:2])
    picture = picture[np.ix_(rows, columns)]
    opacity = picture[..., 3:] / 255
    cloth = np.full((20, 18, 4), gold)
    cloth[1:17, 1:17] = picture * opacity + crimson * (1 - opacity)
    cloth[18:, ::2] *= 0.75
    cloth[..., 3] = 255
    return cloth.astype(np.uint8)


def fire(clock: float) -> NDArray[np.float64]:
    """Blocks that rise, narrow to a point, and turn from yellow through red to smoke."""
    age = (clock * 0.7 + _TONGUES / len(_TONGUES)) % 1
    rows = np.zeros((len(age), 9))
    rows[:, 0] = np.sin(_TONGUES * 2.4) * 2.6 * np.abs(1 - age * 1.7) + age * age * 3
    rows[:, 1], rows[:, 2] = -3, age * 16
    rows[:, 3] = rows[:, 4] = 2.2 - 1.3 * age
    rows[:, 5:8] = _FLAME[(age * len(_FLAME)).astype(int)]
    return rows


def _around_the_board(grid: Mesh, waters: Rect) -> Mesh:
    """The sea's unit grid, less what the island would hide: testing its depth takes time too."""
    x, y = (grid.positions[:, :2] * waters[2:] + waters[:2]).T
    hidden = (abs(x) < SHORE - 2) & (y > 2) & (y < 2 * BOARD_MIDDLE - 2 * SEA_LEVEL)
    return replace(grid, triangles=grid.triangles[~hidden[grid.triangles].all(axis=1)])


class Scenery:
    def __init__(
        self,
        scene: NodePath,
        sea: NodePath,
        land: NodePath,
        expanse: Rect,
        avatar: NDArray[np.uint8] | None,
        state: State,
        *,
        high_quality: bool,
    ) -> None:
        self._island, self._expanse = state.ruleset.island, expanse
        climate = CLIMATES[self._island]
        stormy = state.ruleset in STORMS
        self._weather = RAIN if stormy else climate.weather
        self._skies = np.array([climate.morning, climate.dusk]) * (STORM_LIGHT if stormy else 1)
        self._hour = float(state.is_night)
        self.dusk = -1.0
        """From 0 to 1, in steps too small to see: the land is drawn again at each."""
        self._sky = shared_vectors(scene, "sky", 3)
        self._sunlight = Sunlight(scene) if high_quality else None
        land.set_shader(shader("tower_swap/scenery", SHADOWED if high_quality else SOLID))
        land.hide(SUN)  # Its own shadows are painted on.
        land.set_bin("fixed", Turn.LAND)
        land.set_shader_input("overlay", (0, 0, 0, 0))
        load_model(f"{climate.folder}/island", land)
        load_model(f"{climate.folder}/islets", land)
        self._castle = load_model("tower_swap/castle", land)
        self._stage = -1
        self._hurt = self._reddened = 0.0

        corners = [(-6, 110.5, 10), (6, 110.5, 10), (6, 110.5, 30), (-6, 110.5, 30)]
        cloth = Mesh.of(corners, [(0, 1, 2), (0, 2, 3)], uvs=[(0, 0), (1, 0), (1, 1), (0, 1)])
        self._banner = land.attach_new_node(geom_node("banner", cloth))
        self._banner.set_texture(pixel_texture(banner_cloth(avatar)))

        model = load_model("tower_swap/sea", NodePath("sea"))
        chart = model.find_texture("*")
        chart.wrap_u = chart.wrap_v = SamplerState.WM_repeat
        sea.set_texture(chart)
        sea.set_shader(shader("tower_swap/water", "tower_swap/sunlit_water" * high_quality))
        shared_vectors(sea, "waters", 3)[:, :3] = climate.waters
        shared_vectors(sea, "lamps", len(LAMPS))[:] = LAMPS
        self._clock = shared_vectors(sea, "time", 1)
        sea.set_bin("fixed", Turn.SEA)
        sea.set_depth_write(not high_quality)  # On Low it is drawn before what dips into it.
        sea.hide(SUN)
        near, grid = expanse.moved(0, -SEA_LEVEL).inset(-7), mesh_of(model)
        self._near_sea, self._wide_sea = (
            sea.attach_new_node(geom_node("sea", mesh))
            for mesh in (_around_the_board(grid, near), grid)
        )
        for part, waters in ((self._near_sea, near), (self._wide_sea, near.inset(-120))):
            part.set_shader_input("expanse", waters)
            never_cull(part.node())
        self.widen(False)

    def widen(self, wide: bool) -> None:
        """A camera that has left its place sees more of the sea."""
        self._near_sea.hide() if wide else self._near_sea.show()
        self._wide_sea.show() if wide else self._wide_sea.hide()

    def hurt(self) -> None:
        self._hurt = 1.0

    def draw(self, state: State, batches: Batches, clock: float, dt: float) -> None:
        wanted = state.progress() * 0.4 if state.phase is Phase.COUNTDOWN else float(state.is_night)
        self._hour = approach(self._hour, wanted, 2.5, dt)
        if (dusk := round(self._hour * DUSK_STEPS) / DUSK_STEPS) != self.dusk:
            self.dusk = self._sky[1, 3] = dusk
            morning, evening = self._skies
            self._sky[:, :3] = morning + (evening - morning) * smooth(dusk)
        if self._sunlight:
            self._sunlight.set_hour(self._hour)
        self._clock[0, 0] = clock if self._sunlight else int(clock * SEA_RATE) / SEA_RATE

        self._hurt = max(0.0, self._hurt - dt * 4)
        if (reddened := math.ceil(self._hurt * 5) * 0.07) != self._reddened:
            self._reddened = reddened
            self._castle.set_shader_input("overlay", (1, 0.25, 0.2, reddened))
        if ruin(state) != self._stage:
            self._show_stage(ruin(state))

        if self._island is Island.GREENHAVEN:
            batches.pieces.add("sails", (85, 62, 14), roll=-clock * 0.7)
        bob = math.sin(clock * 1.5)
        afloat = 80, 29, SEA_LEVEL - 2 + bob * 0.6
        batches.pieces.add("ship", afloat, heading=0.45, roll=math.cos(clock) * 0.05)
        self._draw_smoke(batches, clock)
        self._draw_pennants(batches, clock)
        if self._weather:
            batches.blocks.add_table(self._specks(self._weather, clock))
        elif self.dusk < 0.9:
            self._draw_gulls(batches, clock)
        if self.dusk > 0.05:
            self._draw_halos(batches, clock)

    def _show_stage(self, stage: int) -> None:
        self._stage = stage
        for part in self._castle.children:
            part.show() if part.name == f"stage{stage}" else part.hide()
        self._banner.hide() if stage == FALLEN else self._banner.show()

    def _specks(self, weather: Weather, clock: float) -> NDArray[np.float64]:
        """They keep off the board, where they would be taken for shots."""
        (left, front, width, depth), (across, along, pace) = self._expanse, _SPECKS.T
        travel = clock * (0.6 + 0.6 * pace)
        x = left + (across * width + weather.wind * travel + np.sin(travel + across * 40)) % width
        y = front - 40 + (along * depth + weather.rise * travel) % depth
        rows = np.zeros((len(x), 9))
        rows[:] = 0, 0, 40, 0.7, 0.5, *weather.tint, 0
        rows[:, 0], rows[:, 1] = x, y
        if weather is RAIN:
            rows[:, 3:5] = 0.34, 1.8
        return np.compress((abs(x) > SHORE) | (abs(y + 40 - BOARD_MIDDLE) > BOARD_MIDDLE), rows, 0)

    def _draw_smoke(self, batches: Batches, clock: float) -> None:
        add = batches.blocks.add
        for x, y, z in CHIMNEYS[: 1 if self._stage > 2 else 2]:
            for puff in range(3):
                age = (clock * 0.3 + puff / 3) % 1
                size = 2.2 * math.sin(age * math.pi)
                add((x + age * age * 6, y, z + age * 13, size, size, 0.92, 0.92, 0.96, 0))
        flames = fire(clock) if self._stage else 0
        for x, y, z in WOUNDS[: self._stage]:
            batches.blocks.add_table(flames + np.array((x, y, z, *[0] * 6)))

    def _draw_pennants(self, batches: Batches, clock: float) -> None:
        for (x, y, z), falls_at in PENNANTS:
            if self._stage < falls_at:
                batches.blocks.add((x, y - 3, z + 2, 0.7, 2, 0.4, 0.24, 0.14, 0))
                for link in range(3):
                    ripple = math.sin(clock * 6 - link * 1.3 + x) * 0.3 * (link + 1)
                    at = x + 1.2 + link * 1.6, y - 3, z + 3.5 + ripple
                    batches.blocks.add((*at, 1.7, 1.6 - link * 0.45, 1.05, 0.25, 0.24, 0))

    def _draw_halos(self, batches: Batches, clock: float) -> None:
        for x, y, z, size in LAMPS:
            glow = self.dusk * (0.2 + 0.03 * math.sin(clock * 9 + x + y))
            for width in (size, size * 0.62):
                size_and_tint = width, width * 1.5, 1.3, 0.95, 0.4
                batches.decals.add((x, y, z, Shape.DISC, *size_and_tint, glow, OVER_UNITS))

    def _draw_gulls(self, batches: Batches, clock: float) -> None:
        add = batches.blocks.add
        # They fly out to sea as the dragons come.
        for gull, (x, y) in enumerate(GULLS):
            angle, beat = clock * 0.4 + gull * 2.2, math.sin(clock * 7 + gull) * 0.9
            x, y = (
                x + math.cos(angle) * 17 + math.copysign(90 * self._hour, x),
                y + math.sin(angle) * 12,
            )
            add((x, y, 34, 1, 0.8, 1, 1, 1, 0))
            for side in (-1, 1):
                add((x + side * 1.2, y, 34.6 + beat * 0.5, 1.4, 0.5, 1, 1, 1, 0))
                add((x + side * 2.4, y, 34.6 + beat * 1.5, 1, 0.5, 0.6, 0.65, 0.75, 0))
