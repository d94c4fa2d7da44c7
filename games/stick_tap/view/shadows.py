"""The figure's shadow: a real one on High quality, and otherwise a few soft blots."""

import numpy as np
from panda3d.core import NodePath, PerspectiveLens, Point3, Vec3

from games.kit.color import CLEAR
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.cards import Cards, card_rows
from games.kit.rects import Rect
from games.kit.scene3d.geometry import Floats
from games.stick_tap.art.shapes import disc
from games.stick_tap.layout import Framing
from games.stick_tap.view.puppet import spheres
from games.stick_tap.view.studio import FLOOR_SQUEEZE, Studio, add_mesh, layer_on

SLANT = 0.3, 0.26
"""How far right and away a blot falls for each unit of height."""
# Five spheres stand for each of the five long capsules, and one for each hand, foot and the head.
_CASTING = np.array([*range(25), 27, 32, 37, 42, 47])
_DARKNESS = np.outer([0.38] * 25 + [0.7, 1.2, 0.7, 1.2, 0.8], (0, 0, 0.1, 1))
_MIDDLE, _TO_SUN = Point3(0, 0, 1.7), Vec3(-0.5, -0.62, 0.9)
_SILHOUETTE_PIXELS = 512


class Blots:
    def __init__(self, blob: Sprite, home: Framing) -> None:
        across, down = home.unit, home.unit * FLOOR_SQUEEZE
        self._texture, self._feet = blob.texture, home[:2]
        self._cast = np.array([(1, 0), (0, 1), SLANT]) * (across, -down)
        self._rows = card_rows([blob] * len(_CASTING))
        self._edges = np.array((-across, -down, across, down))

    def draw(self, cards: Cards, capsules: Floats, placement: Floats) -> None:
        """Spheres along each limb cast one each: the higher they are, the wider and fainter.

        `placement` is the matrix that takes the figure's capsules into the world.
        """
        balls, rows = spheres(capsules, 5)[_CASTING], self._rows
        centres, radii = balls[:, :3] @ placement[:3, :3] + placement[3, :3], balls[:, 3:]
        reach = radii * 1.3 + 0.14 + 0.07 * centres[:, 2:]
        rows[:, :2] = centres @ self._cast + self._feet
        rows[:, 4:8] = reach * self._edges
        rows[:, 12:] = radii / reach * _DARKNESS
        cards.add_rows(self._texture, rows, tinted=True)


class CastShadow:
    """The figure is drawn from the sun, hat and all, and the floor looks itself up in that."""

    def __init__(self, studio: Studio) -> None:
        lens, side = PerspectiveLens(), _SILHOUETTE_PIXELS / studio.stage.scale
        lens.set_fov(8, 8)
        lens.set_near_far(20, 60)
        self._sun = studio.stage.viewport(
            Rect(0, 0, side, side), lens, smooth=True, background=CLEAR
        )
        self._sun.cards.clear()
        self._sun.camera.set_pos(_MIDDLE + _TO_SUN * 30)
        self._sun.camera.look_at(_MIDDLE)

        self.viewport = studio.viewport(studio.around(2.8, 2.8, 0), depth=False)
        self._floor = layer_on(
            add_mesh(self.viewport.scene, disc((3.3, 0), 24), "figure/shadow"), 0
        )
        to_sun = self._sun.scene.get_mat(self._sun.camera) * lens.get_projection_mat()
        self._floor.set_shader_input("to_sun", to_sun)
        self._floor.set_texture(self._sun.layer.sprite.texture)

    def cast_by(self, figure: NodePath) -> None:
        self._sun.scene.set_state(figure.get_parent().get_state())
        figure.instance_to(self._sun.scene)
