"""A block of voxels to sculpt in, and the materials that fill it.

One unit is one voxel. In x and y a shape takes every voxel whose centre it covers, so a block whose
bounds end in .5 has a middle voxel. In z, a range counts layers and leaves out its upper end.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from games.kit.scene3d.geometry import Floats

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Span = tuple[float, float]
Point = tuple[float, float, float]
Grain = Callable[[Ints, Ints, bool], Floats]
"""The brightness of texels, from their place across and up a face, and whether it is a top."""


def noise(a: Ints | int, b: Ints | int, salt: int = 0) -> Floats:
    """From 0 to 1. Made of integers, so that every platform builds the same bytes."""
    mixed = (np.asarray(a) * 374761393 + np.asarray(b) * 668265263 + salt * 982451653) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0x7FFFFFFF
    values: Floats = ((mixed ^ (mixed >> 16)) & 0xFFFF) / 0x10000
    return values


def swell(x: Floats | Ints, y: Floats | Ints, size: float, salt: int = 0) -> Floats:
    """Noise that varies smoothly, in patches of about that size."""
    column, row = np.floor(x / size).astype(np.int64), np.floor(y / size).astype(np.int64)
    s, t = (part * part * (3 - 2 * part) for part in (x / size - column, y / size - row))
    near = noise(column, row, salt) * (1 - s) + noise(column + 1, row, salt) * s
    far = noise(column, row + 1, salt) * (1 - s) + noise(column + 1, row + 1, salt) * s
    values: Floats = near * (1 - t) + far * t
    return values


def rgb(colour: int) -> Floats:
    return np.array([channel / 255 for channel in colour.to_bytes(3, "big")])


@dataclass(frozen=True)
class Material:
    colour: int
    grain: Grain | None = None
    glows: bool = False
    """It takes no shade, and lights up at dusk."""


class Voxels:
    def __init__(self, x: Span, y: Span, z: Span) -> None:
        self.corner = np.array([x[0], y[0], z[0]])
        self.cells = np.zeros([round(high - low) for low, high in (x, y, z)], np.uint8)
        self.materials: list[Material | None] = [None]

    @property
    def solid(self) -> Mask:
        return self.cells > 0

    def _number(self, material: Material | None) -> int:
        if material not in self.materials:
            self.materials.append(material)
        return self.materials.index(material)

    def put(self, material: Material | None, chosen: Mask) -> None:
        self.cells[chosen] = self._number(material)

    def add(self, other: "Voxels") -> None:
        """Copy in what is solid in a block that lies within this one."""
        start = (other.corner - self.corner).astype(int)
        window = self.cells[tuple(map(slice, start, start + other.cells.shape))]
        numbers = np.array([self._number(material) for material in other.materials])
        window[other.solid] = numbers[other.cells[other.solid]]

    def fill(
        self,
        material: Material | None,
        x: Span,
        y: Span,
        z: Span,
        where: Callable[[Floats, Floats, Floats], Mask] | None = None,
        *,
        pair: bool = False,
        paint: bool = False,
    ) -> None:
        """Set the voxels of a box whose centres pass a test. No material carves them away.

        `pair` repeats the shape across x = 0, and `paint` touches only what is already solid.
        """
        for side in (1, -1) if pair else (1,):
            spans = (sorted((x[0] * side, x[1] * side)), y, z)
            window = tuple(
                slice(max(0, ceil(low - start - 0.5)), max(0, floor(high - start - 0.5) + 1))
                for (low, high), start in zip(spans, self.corner, strict=True)
            )
            cells = self.cells[window]
            chosen = cells > 0 if paint else np.ones(cells.shape, bool)
            if where:
                i, j, k = np.indices(cells.shape, sparse=True)
                first = self.corner + [part.start for part in window] + 0.5
                chosen &= where((i + first[0]) * side, j + first[1], k + first[2])
            cells[chosen] = self._number(material)

    def cone(
        self, material: Material | None, at: Point, height: int, radii: Span, **how: bool
    ) -> None:
        """Upright and round, from the first radius at its foot to the second at its top."""
        (cx, cy, foot), (low, high), reach = at, radii, max(radii)

        def inside(x: Floats, y: Floats, z: Floats) -> Mask:
            radius = low + (high - low) * (z - foot - 0.5) / max(height - 1, 1)
            return (x - cx) ** 2 + (y - cy) ** 2 <= radius * radius

        across, along = (cx - reach, cx + reach), (cy - reach, cy + reach)
        self.fill(material, across, along, (foot, foot + height), inside, **how)

    def drum(
        self, material: Material | None, at: Point, height: int, radius: float, **how: bool
    ) -> None:
        self.cone(material, at, height, (radius, radius), **how)

    def ball(self, material: Material | None, at: Point, radii: Point, **how: bool) -> None:
        (cx, cy, cz), (a, b, c) = at, radii

        def inside(x: Floats, y: Floats, z: Floats) -> Mask:
            return ((x - cx) / a) ** 2 + ((y - cy) / b) ** 2 + ((z - cz) / c) ** 2 <= 1

        self.fill(material, (cx - a, cx + a), (cy - b, cy + b), (cz - c, cz + c), inside, **how)

    def pipe(
        self, material: Material | None, cx: float, y: Span, cz: float, radius: float, **how: bool
    ) -> None:
        """Round, and lying along y."""

        def inside(x: Floats, _: Floats, z: Floats) -> Mask:
            return (x - cx) ** 2 + (z - cz) ** 2 <= radius * radius

        self.fill(
            material, (cx - radius, cx + radius), y, (cz - radius, cz + radius), inside, **how
        )

    def plan(
        self, rows: str, key: dict[str, Material], back: float, z: Span, left: float | None = None
    ) -> None:
        """A drawing seen from above, whose first row lies at y = back. It is centred on x = 0."""
        lines = rows.split()
        start = -(len(lines[0]) - 1) / 2 if left is None else left
        for down, line in enumerate(lines):
            for across, mark in enumerate(line):
                if mark in key:
                    x, y = start + across, back - down
                    self.fill(key[mark], (x, x), (y, y), z)
