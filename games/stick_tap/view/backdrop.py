"""Space, the stars and the floor. None of it moves, so it is drawn once."""

import math

import numpy as np

from games.kit.color import BLACK
from games.kit.rects import Rect
from games.kit.scene3d.geometry import Floats, Mesh
from games.kit.scene3d.meshes import Instances, never_cull
from games.kit.scene3d.viewports import Viewport
from games.stick_tap.art.shapes import disc, sheet
from games.stick_tap.view.studio import AHEAD, EYE, UP, Studio, add_mesh, layer_on

FLOOR_RADIUS = 3.3
STARS = 1500


def _square(points_a_side: int) -> Mesh:
    x, y = np.meshgrid(*[np.linspace(-1, 1, points_a_side)] * 2)
    return sheet(np.stack([x, y, 0 * x], axis=-1))


def draw_backdrop(studio: Studio) -> Viewport:
    """It is large enough to fill the stage in either framing."""
    area, scale = studio.stage.area, studio.stage.scale
    left, top = studio.to_home((0, 0), studio.other)
    right, bottom = studio.to_home((area.right, area.bottom), studio.other)
    left, top = (math.floor(min(edge, 0) * scale + 1e-6) / scale for edge in (left, top))
    whole = Rect(left, top, max(right, area.right) - left, max(bottom, area.bottom) - top)
    viewport = studio.viewport(whole, still=True, background=BLACK)

    sky = layer_on(add_mesh(viewport.scene, _square(48), "sky"), 0)
    never_cull(sky.node())
    stars = layer_on(add_mesh(viewport.scene, _square(2), "star"), 1)
    Instances(stars, {"place": 4, "tint": 4}).fill(_stars(studio.home.unit * scale))
    floor = add_mesh(viewport.scene, disc(np.linspace(1.05, 0, 4), 32), "floor")
    layer_on(floor, 2).set_scale(FLOOR_RADIUS)
    return viewport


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
