"""Triangle meshes as plain arrays: what model sources make, and what becomes a GeomNode."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import cos, radians, sin

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Mesh:
    """In Panda3D's axes (x right, y away, z up). A triangle's front runs anticlockwise."""

    positions: Floats
    normals: Floats
    colours: Floats
    """Red, green, blue and alpha, from 0 to 1."""
    triangles: NDArray[np.uint32]
    uvs: Floats | None = None
    texture: NDArray[np.uint8] | None = None
    """RGBA rows from the top, for a model file to embed. All of its parts share one array."""

    @classmethod
    def of(
        cls,
        positions: ArrayLike,
        triangles: ArrayLike,
        normals: ArrayLike = (0, 0, 1),
        colours: ArrayLike = (1, 1, 1, 1),
        uvs: ArrayLike | None = None,
        texture: NDArray[np.uint8] | None = None,
    ) -> "Mesh":
        """Normals and colours are given for each vertex, or once for all of them."""
        points = np.asarray(positions, float).reshape(-1, 3)
        return cls(
            points,
            np.broadcast_to(np.asarray(normals, float), points.shape),
            np.broadcast_to(np.asarray(colours, float), (len(points), 4)),
            np.asarray(triangles, np.uint32).reshape(-1, 3),
            None if uvs is None else np.asarray(uvs, float).reshape(-1, 2),
            texture,
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, positions=self.positions + np.array((x, y, z)))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Mesh":
        """A negative factor mirrors, and the faces still point outwards."""
        factors = np.array((x, y, z))
        return replace(
            self,
            positions=self.positions * factors,
            normals=unit(self.normals / factors),
            triangles=self.triangles if x * y * z > 0 else self.triangles[:, ::-1],
        )

    def turned(self, axis: str, degrees: float) -> "Mesh":
        """Anticlockwise about "x", "y" or "z", as seen from that axis's positive end."""
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        turn = np.identity(3)
        turn[first, first] = turn[second, second] = cos(radians(degrees))
        turn[first, second] = sin(radians(degrees))
        turn[second, first] = -turn[first, second]
        return replace(self, positions=self.positions @ turn, normals=self.normals @ turn)

    def painted(self, colours: ArrayLike) -> "Mesh":
        return replace(
            self, colours=np.broadcast_to(np.asarray(colours, float), self.colours.shape)
        )


def unit(vectors: Floats) -> Floats:
    """Each vector along the last axis, brought to length 1."""
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / lengths


def merge(meshes: Iterable[Mesh]) -> Mesh:
    """One mesh, and so one draw call. It has texture coordinates only if all of the parts do."""
    parts = list(meshes)
    starts = np.cumsum([0, *(len(part.positions) for part in parts[:-1])], dtype=np.uint32)
    uvs = [part.uvs for part in parts if part.uvs is not None]
    return Mesh(
        np.concatenate([part.positions for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate(uvs) if len(uvs) == len(parts) else None,
        parts[0].texture,
    )
