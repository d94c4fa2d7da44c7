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
from games.kit.scene3d.underlays import Underlay
from games.tower_swap.art.icons import EMBLEM
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.view.batches import SOLID, Batches, Shape, Turn, pixel_texture
from games.tower_swap.view.framing import BOARD_MIDDLE, SEA_LEVEL, SHORE, Place

# The light from the west, the light from the east, and the fog.
MORNING = np.array([(1.03, 1.01, 0.97), (0.97, 1.0, 1.02), (0.78, 0.91, 0.98)])
DUSK = np.array([(1.22, 0.88, 0.72), (0.76, 0.7, 0.98), (0.9, 0.5, 0.55)])

DUSK_STEPS = 24

FALLEN = 4
"""The castle's last stage of ruin."""
CHIMNEYS: tuple[Place, ...] = ((-55, 120, 14), (31.5, 128, 24))
PENNANTS = ((-42, 116, 35), 2), ((42, 116, 35), 1)
"""Where each flies, and the stage of ruin that brings it down."""
LAMPS = [(-89, 51, 22, 17), *((x, y, 5, 8) for x in (-47, 47) for y in (-3, 35, 71))]
GULLS: tuple[Point, ...] = ((-82, 62), (-76, 50), (84, 22))
WOUNDS: tuple[Place, ...] = ((-23, 116, 7), (24, 116, 6), (42, 116, 10), (-2, 115, 15))
"""What burns from each stage of ruin on."""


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
    picture = EMBLEM if avatar is None else avatar
    rows, columns = (np.arange(16) * side // 16 for side in picture.shape[:2])
    picture = picture[np.ix_(rows, columns)]
    opacity = picture[..., 3:] / 255
    cloth = np.full((20, 18, 4), gold)
    cloth[1:17, 1:17] = picture * opacity + crimson * (1 - opacity)
    cloth[18:, ::2] *= 0.75
    cloth[..., 3] = 255
    return cloth.astype(np.uint8)


def _fire(clock: float) -> NDArray[np.float64]:
    """Blocks that rise, narrow to a point, and turn from yellow through red to smoke."""
    age = (clock * 0.7 + _TONGUES / len(_TONGUES)) % 1
    rows = np.empty((len(age), 8))
    rows[:, 0] = np.sin(_TONGUES * 2.4) * 2.6 * np.abs(1 - age * 1.7) + age * age * 3
    rows[:, 1], rows[:, 2] = -3, age * 16
    rows[:, 3] = rows[:, 4] = 2.2 - 1.3 * age
    rows[:, 5:] = _FLAME[(age * len(_FLAME)).astype(int)]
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
        still: Underlay,
        expanse: Rect,
        avatar: NDArray[np.uint8] | None,
        state: State,
    ) -> None:
        self._still = still
        self._hour = float(state.is_night)
        self.dusk = -1.0
        """From 0 to 1, in steps too small to see: the land is drawn again at each."""
        self._sky = shared_vectors(scene, "sky", 3)
        land = still.scene.attach_new_node("land")
        land.set_shader(shader("tower_swap/scenery", SOLID))
        land.set_bin("fixed", Turn.LAND)
        land.set_shader_input("overlay", (0, 0, 0, 0))
        load_model("tower_swap/island", land)
        load_model("tower_swap/islets", land)
        self._castle = load_model("tower_swap/castle", land)
        self._stage = -1
        self._hurt = self._reddened = 0.0

        corners = [(-6, 110.5, 10), (6, 110.5, 10), (6, 110.5, 30), (-6, 110.5, 30)]
        cloth = Mesh.of(corners, [(0, 1, 2), (0, 2, 3)], uvs=[(0, 0), (1, 0), (1, 1), (0, 1)])
        self._banner = land.attach_new_node(geom_node("banner", cloth))
        self._banner.set_texture(pixel_texture(banner_cloth(avatar)))

        model, waters = (
            load_model("tower_swap/sea", NodePath("sea")),
            expanse.moved(0, -SEA_LEVEL).inset(-7),
        )
        chart = model.find_texture("*")
        chart.wrap_u = chart.wrap_v = SamplerState.WM_repeat
        sea = scene.attach_new_node(geom_node("sea", _around_the_board(mesh_of(model), waters)))
        sea.set_texture(chart)
        sea.set_shader(shader("tower_swap/water"))
        sea.set_shader_input("expanse", waters)
        never_cull(sea.node())
        sea.set_bin("fixed", Turn.SEA)
        sea.set_depth_write(False)

    def hurt(self) -> None:
        self._hurt = 1.0

    def draw(self, state: State, batches: Batches, clock: float, dt: float) -> None:
        wanted = state.progress() * 0.4 if state.phase is Phase.COUNTDOWN else float(state.is_night)
        self._hour = approach(self._hour, wanted, 2.5, dt)
        if (dusk := round(self._hour * DUSK_STEPS) / DUSK_STEPS) != self.dusk:
            self.dusk = self._sky[1, 3] = dusk
            self._sky[:, :3] = MORNING + (DUSK - MORNING) * smooth(dusk)
            self._still.touch()
        self._sky[0, 3] = clock

        self._hurt = max(0.0, self._hurt - dt * 4)
        if (reddened := math.ceil(self._hurt * 5) * 0.07) != self._reddened:
            self._reddened = reddened
            self._castle.set_shader_input("overlay", (1, 0.25, 0.2, reddened))
            self._still.touch()
        if ruin(state) != self._stage:
            self._show_stage(ruin(state))

        batches.pieces.add("sails", (85, 62, 14), roll=-clock * 0.7)
        bob = math.sin(clock * 1.5)
        afloat = 80, 29, SEA_LEVEL - 2 + bob * 0.6
        batches.pieces.add("ship", afloat, heading=0.45, roll=math.cos(clock) * 0.05)
        self._draw_smoke(batches, clock)
        self._draw_pennants(batches, clock)
        if self.dusk < 0.9:
            self._draw_gulls(batches, clock)
        if self.dusk > 0.05:
            self._draw_halos(batches, clock)

    def _show_stage(self, stage: int) -> None:
        self._stage = stage
        self._still.touch()
        for part in self._castle.children:
            part.show() if part.name == f"stage{stage}" else part.hide()
        self._banner.hide() if stage == FALLEN else self._banner.show()

    def _draw_smoke(self, batches: Batches, clock: float) -> None:
        add = batches.blocks.add
        for x, y, z in CHIMNEYS[: 1 if self._stage > 2 else 2]:
            for puff in range(3):
                age = (clock * 0.3 + puff / 3) % 1
                size = 2.2 * math.sin(age * math.pi)
                add((x + age * age * 6, y, z + age * 13, size, size, 0.92, 0.92, 0.96))
        fire = _fire(clock) if self._stage else 0
        for x, y, z in WOUNDS[: self._stage]:
            batches.blocks.add_table(fire + np.array((x, y, z, 0, 0, 0, 0, 0)))

    def _draw_pennants(self, batches: Batches, clock: float) -> None:
        for (x, y, z), falls_at in PENNANTS:
            if self._stage < falls_at:
                batches.blocks.add((x, y - 3, z + 2, 0.7, 2, 0.4, 0.24, 0.14))
                for link in range(3):
                    ripple = math.sin(clock * 6 - link * 1.3 + x) * 0.3 * (link + 1)
                    at = x + 1.2 + link * 1.6, y - 3, z + 3.5 + ripple
                    batches.blocks.add((*at, 1.7, 1.6 - link * 0.45, 1.05, 0.25, 0.24))

    def _draw_halos(self, batches: Batches, clock: float) -> None:
        for x, y, z, size in LAMPS:
            glow = self.dusk * (0.2 + 0.03 * math.sin(clock * 9 + x + y))
            for width in (size, size * 0.62):
                at = x, y - 12, z + 12
                batches.decals.add((*at, Shape.DISC, width, width * 1.5, 1.3, 0.95, 0.4, glow))

    def _draw_gulls(self, batches: Batches, clock: float) -> None:
        add = batches.blocks.add
        # They fly out to sea as the dragons come.
        for gull, (x, y) in enumerate(GULLS):
            angle, beat = clock * 0.4 + gull * 2.2, math.sin(clock * 7 + gull) * 0.9
            x, y = (
                x + math.cos(angle) * 17 + math.copysign(90 * self._hour, x),
                y + math.sin(angle) * 12,
            )
            add((x, y, 34, 1, 0.8, 1, 1, 1))
            for side in (-1, 1):
                add((x + side * 1.2, y, 34.6 + beat * 0.5, 1.4, 0.5, 1, 1, 1))
                add((x + side * 2.4, y, 34.6 + beat * 1.5, 1, 0.5, 0.6, 0.65, 0.75))
