"""What moves on the floor: the figure's shadow, the ring, its ripples and its rising motes."""

from itertools import cycle

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath

from games.kit.easing import ease_out
from games.kit.geometry import Floats, Mesh
from games.kit.meshes import Instances
from games.stick_tap.backdrop import star_batch
from games.stick_tap.figure import LIMB_COLUMNS
from games.stick_tap.shapes import disc, hose, torus
from games.stick_tap.skins import Palette
from games.stick_tap.studio import Studio, add_mesh, layer_on

RADIUS, THICKNESS, HALO = 1.72, 0.085, 0.62
RIPPLE_SECONDS = 0.55
MOTES = 18


def _band(radii: tuple[float, ...], strengths: tuple[float, ...], sides: int) -> Mesh:
    colours = np.ones((len(radii), 4))
    colours[:, 3] = strengths
    return disc(radii, sides).painted(colours.repeat(sides + 1, axis=0))


class Ring:
    def __init__(self, studio: Studio) -> None:
        wide, deep = studio.around(RADIUS + HALO, 0, 0), studio.around(0, RADIUS + HALO, 0.5)
        self.viewport = studio.viewport(deep._replace(x=wide.x, width=wide.width).inset(-16, 0))
        scene = self.viewport.scene

        shadow = layer_on(add_mesh(scene, hose(10, 3, 2), "shadow", "glow"), 0)
        # Where limbs overlap, the deeper shadow stands: they do not add up.
        shadow.set_attrib(ColorBlendAttrib.make(ColorBlendAttrib.M_max))
        self._shadow = Instances(shadow, LIMB_COLUMNS)

        radii = tuple(RADIUS + HALO * share for share in (1, 0.55, 0.22, 0, -0.22, -0.55, -1))
        halo = _band(radii, (0, 0.08, 0.26, 0.6, 0.26, 0.08, 0), 48)
        self._halo = layer_on(add_mesh(scene, halo, "halo", "glow"), 1)
        ripple = _band((1, 0.95, 0.72), (0, 1, 0), 40)
        self._ripples = [layer_on(add_mesh(scene, ripple, "halo", "glow"), 2) for _ in range(3)]
        self._ripple_ages = [1.0] * len(self._ripples)
        self._next_ripple = cycle(range(len(self._ripples)))
        layer_on(add_mesh(scene, torus(RADIUS, THICKNESS, 72, 8), "ring"), 3).set_z(THICKNESS)

        self._motes = star_batch(scene, 4)
        self._mote_rows = np.zeros((MOTES, 8), np.float32)
        self._mote_luck = np.random.default_rng(3).random((2, MOTES))

    def ripple(self) -> None:
        self._ripple_ages[next(self._next_ripple)] = 0

    def draw(
        self,
        figure: NodePath,
        silhouette: Floats,
        colors: Palette,
        flash: float,
        time: float,
        dt: float,
    ) -> None:
        self._shadow.path.set_transform(figure.get_transform())
        self._shadow.fill(silhouette)
        self.viewport.scene.set_shader_input("time", time)
        self._halo.set_shader_input("strength", 0.95 + 0.08 * np.sin(time * 1.6) + flash * 1.5)
        for index, ripple in enumerate(self._ripples):
            age = self._ripple_ages[index] = self._ripple_ages[index] + dt / RIPPLE_SECONDS
            if age < 1:
                ripple.show()
                ripple.set_scale(0.5 + (RADIUS - 0.45) * ease_out(age))
                ripple.set_shader_input("strength", 0.6 * (1 - age))
            else:
                ripple.hide()

        start, pace = self._mote_luck
        lap, age = np.divmod(start + time * (0.22 + 0.2 * pace), 1)
        angle, rows = lap * 2.4 + start * 40, self._mote_rows
        rows[:, 0], rows[:, 1], rows[:, 2] = (
            RADIUS * np.cos(angle),
            RADIUS * np.sin(angle),
            age * 0.62,
        )
        rows[:, 3], rows[:, 4:7], rows[:, 7] = (
            0.045 + 0.035 * pace,
            colors.glow[:3],
            4.5 * age * (1 - age),
        )
        self._motes.fill(rows)
