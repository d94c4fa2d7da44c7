"""Space, the stars and the floor. None of it moves, so it is drawn once."""

import numpy as np
from panda3d.core import (
    CallbackData,
    NodePath,
    OmniBoundingVolume,
    PythonCallbackObject,
)

from games.kit.color import BLACK
from games.kit.geometry import Mesh
from games.kit.meshes import Instances
from games.kit.rects import Rect
from games.stick_tap.layout import Framing
from games.stick_tap.shapes import disc, sheet
from games.stick_tap.studio import AHEAD, EYE, UP, Studio, add_mesh, layer_on

FLOOR_RADIUS = 3.3
STARS = 1500


def star_batch(parent: NodePath, order: int) -> Instances:
    """Points of light, a row each: x, y, z and radius, then a colour and its strength."""
    path = layer_on(add_mesh(parent, _square(2), "star"), order)
    return Instances(path, {"place": 4, "tint": 4})


def _square(points_a_side: int) -> Mesh:
    x, y = np.meshgrid(*[np.linspace(-1, 1, points_a_side)] * 2)
    return sheet(np.stack([x, y, 0 * x], axis=-1))


class Backdrop:
    def __init__(self, studio: Studio, other_framing: Framing) -> None:
        area, scale = studio.stage.area, studio.stage.scale
        left, top = studio.to_home((0, 0), other_framing)
        right, bottom = studio.to_home((area.right, area.bottom), other_framing)
        left, top = (np.floor(min(edge, 0) * scale + 1e-6) / scale for edge in (left, top))
        whole = Rect(left, top, max(right, area.right) - left, max(bottom, area.bottom) - top)
        self.viewport = studio.viewport(whole, background=BLACK)
        scene = self.viewport.scene

        sky = layer_on(add_mesh(scene, _square(64), "sky"), 0)
        sky.node().set_bounds(OmniBoundingVolume())
        sky.node().set_final(True)
        star_batch(scene, 1).fill(_stars(least_radius=18 / studio.home.unit / scale))
        floor = add_mesh(scene, disc(np.linspace(1.05, 0, 4), 32), "floor")
        layer_on(floor, 2).set_scale(FLOOR_RADIUS)

        self._drawn = False
        self._region = self.viewport.camera.node().get_display_region(0)
        self._region.set_draw_callback(PythonCallbackObject(self._draw))

    def update(self) -> None:
        if self._drawn:
            self._region.set_active(False)
            self.viewport.buffer.disable_clears()

    def _draw(self, drawing: CallbackData) -> None:
        drawing.upcall()
        self._drawn = True


def _stars(least_radius: float) -> np.ndarray:
    random = np.random.default_rng(7)
    depth = random.uniform(14, 30, (STARS, 1))
    across, up = random.uniform(-0.95, 0.95, (2, STARS, 1))
    places = np.array(EYE) + depth * (np.array(AHEAD) + across * (1, 0, 0) + up * np.array(UP))
    size = random.random((STARS, 1)) ** 5
    radius = np.maximum(0.04 + 0.06 * size, least_radius * depth / 100)
    colors = random.uniform((0.8, 0.86, 1), 1, (STARS, 3))
    return np.hstack([places, radius, colors, random.uniform(0.25, 0.9, (STARS, 1)) + size])
