"""The glowing ring. The torus is drawn once, without colour, and coloured as it is shown."""

import math

import numpy as np

from games.kit.assets import shader
from games.kit.scene3d.geometry import merge
from games.kit.scene3d.meshes import shared_vectors
from games.stick_tap.art.shapes import disc, torus
from games.stick_tap.art.skins import Palette
from games.stick_tap.view.studio import Studio, add_mesh, layer_on

RADIUS, THICKNESS, HALO = 1.72, 0.08, 0.6
_SIDES = 96


class Ring:
    def __init__(self, studio: Studio) -> None:
        wide, deep = studio.around(RADIUS + HALO, 0, 0), studio.around(0, RADIUS + HALO, 0.1)
        area = deep._replace(x=wide.x, width=wide.width)
        self.viewport = studio.viewport(area, still=True)

        away = np.linspace(1, -1, 13)
        paint = np.outer(0.9 * (1 - np.abs(away)) ** 2.2, (0, 0, 0, 1))
        halo = disc(RADIUS + HALO * away, _SIDES).painted(paint.repeat(_SIDES + 1, axis=0))
        tube = torus(RADIUS, THICKNESS, _SIDES, 16).moved(z=THICKNESS)
        layer_on(add_mesh(self.viewport.scene, merge([halo, tube]), "ring"), 0)
        self.viewport.cards.path.set_shader(shader("card", "stick_tap/neon"), 1)
        self._neon = shared_vectors(self.viewport.cards.path, "neon", 3)

    def draw(self, colors: Palette, flash: float, time: float) -> None:
        brightness = 1 + 0.06 * math.sin(time * 1.6) + flash * 1.6
        turning = 1.7 * math.cos(time * 0.4), 1.5 * math.sin(time * 0.4), brightness, 0
        self._neon[:] = colors.glow, colors.ring, turning
