"""Paints the faces of voxels: their grain, the sun and its shadows, dark corners, bright rims."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.kit.scene3d.geometry import Floats, unit
from models.sources.voxels import Ints, Mask, Voxels, rgb

TEXELS = (3, 2)
"""Across and up one face: as many as it has pixels on the screen."""
TO_SUN = unit(np.array([-0.66, -0.36, 0.66]))
SUNNY, SHADY = np.array([1.1, 1.05, 0.96]), np.array([0.52, 0.57, 0.78])
SHADOW_REACH = 40
SHADES = 10


class Face(NamedTuple):
    axis: int
    sign: int

    @property
    def normal(self) -> Floats:
        return np.array([self.sign if axis == self.axis else 0 for axis in range(3)], float)


class Lighting:
    """A model that turns is not `sunlit`: the shader lights its sides as they come round."""

    def __init__(self, voxels: Voxels, beside: Voxels | None, *, sunlit: bool) -> None:
        self._voxels = voxels
        self._sunlit = sunlit
        self._blocking = np.pad(voxels.solid | (beside.solid if beside else False), 1)

    def _blocked(self, points: Floats) -> Mask:
        cells = np.clip(np.floor(points).astype(int) + 1, 0, np.array(self._blocking.shape) - 1)
        blocked: Mask = self._blocking[cells[:, 0], cells[:, 1], cells[:, 2]]
        return blocked

    def paint(
        self, face: Face, rectangles: Sequence[Sequence[int]], detail: tuple[int, int]
    ) -> list[NDArray[np.uint8]]:
        """A picture for each (layer, u0, u1, v0, v1), with its bottom row first."""
        across, up = detail
        grids = [
            np.mgrid[layer : layer + 1, v0 * up : v1 * up, u0 * across : u1 * across][:, 0]
            for layer, u0, u1, v0, v1 in rectangles
        ]
        layer, v, u = np.concatenate([grid.reshape(3, -1) for grid in grids], axis=1)
        flat = np.column_stack([(u + 0.5) / across, (v + 0.5) / up])
        inside = np.insert(flat, face.axis, layer + 0.5, axis=1)
        texels = self._texels(face, inside, u * TEXELS[0] // across, v * TEXELS[1] // up)
        ends = np.cumsum([grid[0].size for grid in grids])
        pieces = zip(np.split(texels, ends[:-1]), grids, strict=True)
        return [piece.reshape(*grid[0].shape, 4) for piece, grid in pieces]

    def _texels(self, face: Face, inside: Floats, u: Ints, v: Ints) -> NDArray[np.uint8]:
        light = self._daylight(face, inside) * (1 - self._occlusion(face, inside))
        light = np.round(light * SHADES) / SHADES
        tint = SHADY + (SUNNY - SHADY) * light[:, None]
        tint *= self._rims(face, inside)[:, None]

        texels = np.zeros((len(inside), 4))
        cells = self._voxels.cells[tuple(inside.astype(int).T)]
        for index, material in enumerate(self._voxels.materials):
            here = cells == index
            if material is None or not here.any():
                continue
            colour = rgb(material.colour) * (1 if material.glows else tint[here])
            if material.grain:
                colour = colour * material.grain(u[here], v[here], face.axis == 2)[:, None]
            texels[here, :3] = colour
            texels[here, 3] = 0.5 if material.glows else 1
        return (np.clip(texels, 0, 1) * 255 + 0.5).astype(np.uint8)

    def _daylight(self, face: Face, inside: Floats) -> Floats:
        if not self._sunlit:
            return np.ones(len(inside))
        # Leaning each face away from the voxels around it makes stepped shapes look round.
        centres = np.floor(inside) + 0.5
        lean = np.tile(face.normal * 3, (len(inside), 1))
        for reach in (1, 2):
            for side in (np.array([reach, 0, 0]), np.array([-reach, 0, 0])):
                for lift in (0, 1):
                    lean -= self._blocked(centres + side + face.normal * lift)[:, None] * side / 3
        facing = np.clip((unit(lean) * TO_SUN).sum(axis=1) * 1.25 + 0.15, 0, 1.15)

        start = inside + face.normal * 1.1
        shaded = np.zeros(len(inside), bool)
        for step in np.arange(1.0, min(SHADOW_REACH, self._blocking.shape[2] * 1.5), 0.75):
            shaded |= self._blocked(start + TO_SUN * step)
        light: Floats = facing * np.where(shaded, 0.25, 1)
        return light

    def _occlusion(self, face: Face, inside: Floats) -> Floats:
        first, second = np.delete(np.identity(3), face.axis, axis=0)
        above = inside + face.normal
        hits = sum(
            self._blocked(above + (first * a + second * b) * reach).astype(float)
            for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))
            for reach in (0.4, 1.1)
        )
        darkness: Floats = np.minimum(hits * 0.16, 0.6)
        return darkness

    def _rims(self, face: Face, inside: Floats) -> Floats:
        """One bright texel along the front edge of a top, and one dark under an overhang."""
        if face.axis == 2:
            return np.where(self._blocked(inside - (0, 0.5, 0)), 1, 1.13)
        return np.where(self._blocked(inside - (0, 0, 0.5)), 1, 0.8)
