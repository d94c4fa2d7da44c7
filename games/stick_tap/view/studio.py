"""One fixed camera, seen through several viewports.

Without a GPU every pixel counts, so the picture is cut into windows that each cost only what they
need: the backdrop and the ring are seldom drawn, and only the figure's window in every frame. Their
lenses are all offset pieces of the same film.
"""

from itertools import product

import numpy as np
from panda3d.core import (
    ColorBlendAttrib,
    DirectionalLight,
    Fog,
    NodePath,
    PerspectiveLens,
    Point3,
    Vec3,
)

from games.kit.assets import shader
from games.kit.color import CLEAR, Color
from games.kit.draw2d.cards import Cards
from games.kit.rects import Point, Rect
from games.kit.scene3d.geometry import Mesh
from games.kit.scene3d.meshes import geom_node
from games.kit.scene3d.viewports import Viewport
from games.kit.stage import Stage
from games.stick_tap.layout import Framing

EYE, TARGET = Point3(0, -9.5, 3), Point3(0, 0, 1.4)
AHEAD = (TARGET - EYE).normalized()
UP = Vec3(1, 0, 0).cross(AHEAD)
FEET_DEPTH = -EYE.dot(AHEAD)
(_, _AHEAD_Y, _AHEAD_Z), (_, _UP_Y, _UP_Z), _EYE_UP = AHEAD, UP, EYE.dot(UP)
FLOOR_SQUEEZE = -EYE.z / EYE.y
"""How much shorter a step away from the camera looks than a step sideways."""
SUNLIGHT, SUN_DIRECTION = (0.56, 0.55, 0.42, 1), Vec3(0.5, 0.62, -0.6)
FOG_COLOR, FOG_DENSITY = (0.035, 0.05, 0.16), 0.05


def project(framing: Framing, x: float, y: float, z: float) -> Point:
    """From the world to the stage's points."""
    nearness = FEET_DEPTH / (FEET_DEPTH + y * _AHEAD_Y + z * _AHEAD_Z)
    up = (y * _UP_Y + z * _UP_Z - _EYE_UP) * nearness + _EYE_UP
    return framing.x + x * nearness * framing.unit, framing.y - up * framing.unit


class Studio:
    """Viewports are drawn for one framing, and slid and shrunk as cards to show any other."""

    def __init__(self, stage: Stage, home: Framing, other: Framing) -> None:
        self.stage = stage
        self.other = other
        self._shrinks = other.unit != home.unit
        self.home = self.framing = home

    def around(self, across: float, deep: float, top: float) -> Rect:
        """What a box standing on the floor round the feet covers, in whole pixels."""
        corners = product((-across, across), (-deep, deep), (0, top))
        points = np.array([project(self.home, *corner) for corner in corners]) * self.stage.scale
        least, most = np.floor(points.min(axis=0)), np.ceil(points.max(axis=0))
        return Rect(*(float(side / self.stage.scale) for side in (*least, *(most - least))))

    def viewport(
        self,
        area: Rect,
        *,
        depth: bool = True,
        background: Color = CLEAR,
        samples: int = 0,
        pixel_size: float = 1,
    ) -> Viewport:
        lens = PerspectiveLens()
        viewport = self.stage.viewport(
            area,
            lens,
            pixel_size=pixel_size,
            smooth=self._shrinks,
            background=background,
            samples=samples,
            depth=depth,
        )
        (x, y), home = viewport.area.center, self.home
        lens.set_film_size(*viewport.area[2:])
        lens.set_focal_length(home.unit * FEET_DEPTH)
        lens.set_film_offset(x - home.x, home.y - y - _EYE_UP * home.unit)
        lens.set_near_far(4, 60)
        viewport.camera.set_pos(EYE)
        viewport.camera.look_at(TARGET)
        light(viewport.scene)
        return viewport

    def show(self, cards: Cards, shake: Point = (0, 0)) -> None:
        """Move a layer that was drawn for the home framing to the present one."""
        home, now, scale = self.home, self.framing, self.stage.scale
        factor = now.unit / home.unit
        x, y = now.x - home.x * factor + shake[0], now.y - home.y * factor + shake[1]
        cards.look((x * scale, y * scale), scale * factor)

    def from_home(self, point: Point) -> Point:
        """Where a point of the home framing lies on the stage now."""
        home, now = self.home, self.framing
        factor = now.unit / home.unit
        return now.x + (point[0] - home.x) * factor, now.y + (point[1] - home.y) * factor

    def to_home(self, point: Point, framing: Framing | None = None) -> Point:
        """Where a point of the stage lies in the home framing."""
        home, now = self.home, framing or self.framing
        factor = home.unit / now.unit
        return home.x + (point[0] - now.x) * factor, home.y + (point[1] - now.y) * factor


def light(scene: NodePath) -> None:
    sun, fog = DirectionalLight("sun"), Fog("fog")
    sun.set_color(SUNLIGHT)
    sun.set_direction(SUN_DIRECTION.normalized())
    fog.set_color(*FOG_COLOR)
    fog.set_exp_density(FOG_DENSITY)
    scene.set_light(scene.attach_new_node(sun))
    scene.set_fog(fog)


def add_mesh(parent: NodePath, mesh: Mesh, vertex: str, fragment: str | None = None) -> NodePath:
    path = parent.attach_new_node(geom_node(vertex.rpartition("/")[2], mesh))
    use_shader(path, vertex, fragment)
    return path


def use_shader(path: NodePath, vertex: str, fragment: str | None = None) -> None:
    path.set_shader(shader(f"stick_tap/{vertex}", f"stick_tap/{fragment or vertex}"))


def layer_on(path: NodePath, order: int, *, solid: bool = False) -> NodePath:
    """Lay premultiplied colours over the picture, in this order. Solids hide what is behind."""
    blend = ColorBlendAttrib
    path.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    path.set_bin("fixed", order)
    path.set_depth_write(solid)
    return path
