"""The glowing ring. The torus is drawn once, without colour, and coloured as it is shown."""

import math

import numpy as np

from games.kit.assets import shader
from games.kit.color import WHITE
from games.kit.draw2d.cards import Cards
from games.kit.scene3d.geometry import merge
from games.kit.scene3d.meshes import shared_vectors
from games.kit.scene3d.viewports import Viewport
from games.stick_tap.art.shapes import disc, torus
from games.stick_tap.art.skins import Palette
from games.stick_tap.view.billboards import Billboards
from games.stick_tap.view.studio import Studio, add_mesh, layer_on

RADIUS, THICKNESS, HALO = 1.72, 0.08, 0.6
BLOOM = 0.42
_SIDES = 96


class Ring:
    def __init__(self, studio: Studio, backdrop: Viewport, *, blooms: bool) -> None:
        wide, deep = studio.around(RADIUS + HALO, 0, 0), studio.around(0, RADIUS + HALO, 0.1)
        area = deep._replace(x=wide.x, width=wide.width)
        if blooms:
            scale = studio.stage.scale
            area = area.inset(0, -round(BLOOM * studio.home.unit * scale) / scale)
        self.viewport = studio.viewport(area, depth=False)

        away = np.linspace(1, -1, 13)
        paint = np.outer(0.9 * (1 - np.abs(away)) ** 2.2, (0, 0, 0, 1))
        halo = disc(RADIUS + HALO * away, _SIDES).painted(paint.repeat(_SIDES + 1, axis=0))
        tube = torus(RADIUS, THICKNESS, _SIDES, 16).moved(z=THICKNESS)
        layer_on(add_mesh(self.viewport.scene, merge([halo, tube]), "ring"), 0)
        self._blooms = blooms
        self._at_rest = Billboards(self.viewport, backdrop, "neon", 4)
        self._resting_neon = shared_vectors(self._at_rest.path, "neon", 3)
        self._billboard = [(self.viewport.area, self.viewport.layer.sprite.uv, WHITE)]
        path = self.viewport.cards.path
        path.set_shader(shader("card", "stick_tap/neon"), 1)
        path.set_shader_input("picture", self.viewport.layer.sprite.texture)
        self._neon = shared_vectors(path, "neon", 3)

    def bloom_on(self, cards: Cards, unit: float) -> None:
        """Spill its light over all that lies beneath this layer."""
        area = self.viewport.area
        cards.stretch(self.viewport.layer.sprite, area)
        cards.path.set_state(self.viewport.cards.path.get_state())
        cards.path.set_shader(shader("card", "stick_tap/bloom"), 1)
        cards.path.set_shader_input(
            "reach", (BLOOM * unit / area.width, BLOOM * unit / area.height)
        )

    def draw(self, colors: Palette, flash: float, time: float, *, changing: bool) -> None:
        """On Low quality it is part of the backdrop, unless its colours are `changing`."""
        if not (changing or self._blooms):
            self._resting_neon[:] = colors.glow, colors.ring, (1.7, 0.3, 1.06, 0)
            self._at_rest.show(self._billboard)
            self.viewport.cards.path.hide()
            return
        brightness = 1 + 0.06 * math.sin(time * 1.6) + flash * 1.6
        turning = 1.7 * math.cos(time * 0.4), 1.5 * math.sin(time * 0.4), brightness, 0
        self._neon[:] = colors.glow, colors.ring, turning
        self._at_rest.show([])
        self.viewport.cards.path.show()
