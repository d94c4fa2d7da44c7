"""Smooth solids, for the scene and for the sources of its models."""

import numpy as np
from numpy.typing import ArrayLike

from games.kit.color import Color
from games.kit.scene3d.geometry import Floats, Mesh, unit


def sheet(points: Floats, normals: ArrayLike = (0, 0, 1)) -> Mesh:
    """A surface through rows of points. From its front, rows run right and are stacked upwards."""
    rows, columns, _ = points.shape
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    facing = np.broadcast_to(np.asarray(normals, float), points.shape).reshape(-1, 3)
    return Mesh.of(points, np.stack([a, b, c, a, c, d], axis=-1), facing)


def square(points_a_side: int) -> Mesh:
    """From -1 to 1 in x and y."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, points_a_side)] * 2)
    return sheet(np.stack([x, y, 0 * x], axis=-1))


def soft_edged(mesh: Mesh, from_edge: ArrayLike) -> Mesh:
    """Alpha tells surface.frag where a flat shape ends: it falls to 0 at the outline."""
    return mesh.painted(np.column_stack([mesh.colours[:, :3], np.ravel(from_edge) / 2]))


def tinted(mesh: Mesh, colour: Color) -> Mesh:
    """Painted, but with its soft edges kept."""
    return mesh.painted(mesh.colours * colour)


def spun(profile: Floats, sides: int) -> Floats:
    """Rows of (radius, height), each swung once round the z axis."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    radius, height = profile[:, :1], profile[:, 1:]
    return np.stack(
        np.broadcast_arrays(radius * np.cos(angles), radius * np.sin(angles), height), axis=-1
    )


def arc(start: float, end: float, steps: int) -> Floats:
    """Points on the unit circle, between angles in degrees."""
    angles = np.radians(np.linspace(start, end, steps + 1))
    return np.column_stack([np.cos(angles), np.sin(angles)])


def sphere(radius: float, sides: int = 12, *, from_latitude: float = -90) -> Mesh:
    normals = spun(arc(from_latitude, 90, round(sides * (90 - from_latitude) / 360)), sides)
    return sheet(normals * radius, normals)


def torus(radius: float, thickness: float, sides: int, facets: int) -> Mesh:
    section = arc(-90, 270, facets)
    return sheet(spun(section * thickness + (radius, 0), sides), spun(section, sides))


def disc(radii: ArrayLike, sides: int) -> Mesh:
    """Flat rings that face up, from the outermost radius inwards."""
    return sheet(spun(np.column_stack([radii, np.zeros_like(radii)]), sides))


def hose(sides: int, cap_steps: int, length_steps: int) -> Mesh:
    """A capsule for limb.vert to bend: a unit sphere, whose middle ring comes many times over.

    The first texture coordinate says how far along the limb a vertex belongs.
    """
    middle = np.tile((1.0, 0.0), (length_steps - 1, 1))
    profile = np.concatenate([arc(-90, 0, cap_steps), middle, arc(0, 90, cap_steps)])
    along = np.pad(np.linspace(0, 1, length_steps + 1), cap_steps, mode="edge")
    ball = sheet(spun(profile, sides))
    uvs = np.column_stack([along, along]).repeat(sides + 1, axis=0)
    return Mesh.of(ball.positions, ball.triangles, ball.positions, uvs=uvs)


def gem_star(radius: float, depth: float) -> Mesh:
    """Five points with flat facets, standing upright and facing both ways along y."""
    x, z = (arc(90, 450, 10) * np.resize((radius, radius * 0.48), 11)[:, None]).T
    rim = np.column_stack([x, np.zeros(11), z])
    front = [((0, -depth, 0), rim[i], rim[i + 1]) for i in range(10)]
    back = [((0, depth, 0), rim[i + 1], rim[i]) for i in range(10)]
    corners = np.array(front + back)
    normals = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    star = Mesh.of(corners, np.arange(60), normals.repeat(3, axis=0))
    return soft_edged(star, np.tile((1, 0, 0), 20))
