"""The sky, the skyline and the floor. They change only with the world."""

import math

import numpy as np
from panda3d.core import NodePath

from games.kit.color import BLACK
from games.kit.rects import Rect
from games.kit.scene3d.geometry import Floats
from games.kit.scene3d.meshes import Instances, never_cull, shared_vectors
from games.stick_tap.art.scenery import SCENERY
from games.stick_tap.art.shapes import disc, square
from games.stick_tap.view.skylines import skyline
from games.stick_tap.view.studio import AHEAD, EYE, UP, Studio, add_mesh, layer_on

FLOOR_RADIUS = 3.3
STARS = 1500


class Look:
    """The world's colours, for the shaders of a scene: see look.glsl."""

    def __init__(self, scene: NodePath) -> None:
        self._vectors = shared_vectors(scene, "look", 9)

    def show(self, world_key: str) -> None:
        self._vectors[:8] = SCENERY[world_key][:8]
        self._vectors[8] = list(SCENERY).index(world_key)


class Backdrop:
    def __init__(self, studio: Studio) -> None:
        """It is large enough to fill the stage in either framing."""
        area, scale = studio.stage.area, studio.stage.scale
        left, top = studio.to_home((0, 0), studio.other)
        right, bottom = studio.to_home((area.right, area.bottom), studio.other)
        left, top = (math.floor(min(edge, 0) * scale + 1e-6) / scale for edge in (left, top))
        whole = Rect(left, top, max(right, area.right) - left, max(bottom, area.bottom) - top)
        self.viewport = studio.viewport(whole, depth=False, background=BLACK)
        scene = self.viewport.scene
        self._look = Look(scene)

        sky = layer_on(add_mesh(scene, square(80), "backdrop/sky"), 0)
        never_cull(sky.node())
        stars = layer_on(add_mesh(scene, square(2), "backdrop/star"), 1)
        Instances(stars, {"place": 4, "tint": 4}).fill(_stars(studio.home.unit * scale))
        self._skyline = scene.attach_new_node("skyline")
        floor = add_mesh(scene, disc(np.linspace(1.05, 0, 4), 32), "backdrop/floor")
        layer_on(floor, 3).set_scale(FLOOR_RADIUS)

    def show(self, world_key: str) -> None:
        self._look.show(world_key)
        self._skyline.remove_node()
        self._skyline = layer_on(
            add_mesh(self.viewport.scene, skyline(world_key), "backdrop/skyline"), 2
        )
        never_cull(self._skyline.node())


def _stars(pixels_a_unit: float) -> Floats:
    """A row each: a place and a radius, never so small as to fall between pixels, then a tint."""
    random = np.random.default_rng(7)
    depth = random.uniform(14, 30, (STARS, 1))
    across, up = random.uniform(-0.95, 0.95, (2, STARS, 1))
    places = np.array(EYE) + depth * (np.array(AHEAD) + across * (1, 0, 0) + up * np.array(UP))
    size = random.random((STARS, 1)) ** 5
    radius = np.maximum(0.04 + 0.06 * size, 0.2 * depth / pixels_a_unit)
    colors = random.uniform((0.8, 0.86, 1), 1, (STARS, 3))
    return np.hstack([places, radius, colors, random.uniform(0.25, 0.9, (STARS, 1)) + size])
