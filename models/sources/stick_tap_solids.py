"""Simple solids that Stick Tap's models are put together from."""

import numpy as np
from numpy.typing import ArrayLike

from games.kit.scene3d.geometry import Mesh, merge, unit
from games.stick_tap.art.shapes import sheet, spun


def faceted(mesh: Mesh) -> Mesh:
    """With a flat normal for each triangle."""
    corners = mesh.positions[mesh.triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    kept = np.linalg.norm(normals, axis=1) > 1e-9
    colours = mesh.colours[mesh.triangles[kept]].reshape(-1, 4)
    count = 3 * int(kept.sum())
    return Mesh.of(corners[kept], np.arange(count), unit(normals[kept]).repeat(3, axis=0), colours)


def lathe(profile: ArrayLike, sides: int = 16) -> Mesh:
    """A smooth solid from points of (radius, height), from the bottom up."""
    points = np.asarray(profile, float)
    outwards = unit(np.gradient(points, axis=0))[:, ::-1] * (1, -1)
    return sheet(spun(points, sides), spun(outwards, sides))


def cone(bottom: float, top: float, height: float, sides: int = 14) -> Mesh:
    """Between two radii, standing on the origin, with a flat lid."""
    wall = lathe([(bottom, 0), (top, height)], sides)
    return merge([wall, lathe([(top, height), (0, height)], sides)]) if top else wall


def block(width: float, depth: float, height: float, taper: float = 1) -> Mesh:
    """Standing on the origin. Its top is `taper` times as wide as its base."""
    half = 0.5**0.5
    profile = [(0, 0), (half, 0), (half * taper, 1), (0, 1)]
    return faceted(sheet(spun(np.array(profile), 4)).turned("z", 45).scaled(width, depth, height))


def tube(path: ArrayLike, radii: ArrayLike, sides: int = 10) -> Mesh:
    """A round limb along points of (x, z)."""
    x, z = np.asarray(path, float).T
    centres = np.column_stack([x, 0 * x, z])
    ahead = unit(np.gradient(centres, axis=0))
    away = np.array([0.0, 1.0, 0.0])
    angles = np.linspace(0, 2 * np.pi, sides + 1)[None, :, None]
    normals = np.cross(away, ahead)[:, None] * np.cos(angles) + away * np.sin(angles)
    widths = np.broadcast_to(np.asarray(radii, float), x.shape)
    return sheet(centres[:, None] + normals * widths[:, None, None], normals)
