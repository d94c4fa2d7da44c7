"""The ridges behind each world: mountains, dunes, towers, gears, trees or clouds."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from games.kit.scene3d.geometry import Floats, Mesh, merge
from games.stick_tap.art.shapes import sheet

_X = np.concatenate([[-3], np.linspace(-0.8, 0.8, 801), [3]])
"""Directions from the camera, as are the heights. A wide window reaches 0.5 to either side."""
_BASES = 0.015, -0.035, -0.1
_DEPTH = 1.2

Profile = Callable[[Floats, np.random.Generator], Floats]


def _jagged(x: Floats, random: np.random.Generator, width: float) -> Floats:
    corners = np.cumsum(random.uniform(0.5, 1.5, int(2.4 / width)) * width) - 1.1
    heights = random.random(len(corners)) * 0.6 + np.arange(len(corners)) % 2 * 0.4
    return np.interp(x, corners, heights)


def _humps(x: Floats, random: np.random.Generator, radius: float) -> Floats:
    centres = np.arange(-0.9, 0.9, radius * 1.25)[:, None]
    radii = radius * random.uniform(0.6, 1.1, centres.shape)
    across = ((x - centres - random.uniform(0, radius * 0.4, centres.shape)) / radii).clip(-1, 1)
    heights: Floats = (np.sqrt(1 - across**2) * radii).max(axis=0)
    return heights - radius * 0.4


def _volcanoes(x: Floats, random: np.random.Generator) -> Floats:
    centres = np.arange(-0.8, 0.8, 0.46)[:, None] + random.uniform(0, 0.3)
    apart = np.abs(x - centres).min(axis=0)
    cones = np.interp(apart, (0, 0.014, 0.02, 0.06, 0.13, 0.25), (0.1, 0.102, 0.11, 0.06, 0.02, 0))
    return np.asarray(cones + 0.01 * _jagged(x, random, 0.012))


def _towers(x: Floats, random: np.random.Generator) -> Floats:
    lots = np.searchsorted(np.cumsum(random.uniform(0.012, 0.04, 80)) - 0.9, x)
    return np.asarray(0.1 * random.random(81)[lots] ** 2.2 * np.minimum(0.25 + np.abs(x) * 4, 1))


def _dunes(x: Floats, random: np.random.Generator) -> Floats:
    phase = x * 13 + random.uniform(0, 6)
    crests: Floats = 0.018 * np.sin(phase + 0.7 * np.sin(phase)) + 0.012 * np.sin(phase * 0.43)
    return crests + 0.02


_PROFILES: dict[str, Profile] = {
    "aurora": lambda x, random: 0.05 * _jagged(x, random, 0.09) + 0.022 * _jagged(x, random, 0.005),
    "ember": _volcanoes,
    "pulsar": _towers,
    "bazaar": _dunes,
    "glacier": lambda x, random: 0.1 * _jagged(x, random, 0.06) + 0.012 * _jagged(x, random, 0.012),
    "clockwork": lambda x, random: 0.3 * _towers(x, random) - 0.02,
    "verdant": lambda x, random: _dunes(x, random) + _humps(x, random, 0.024),
    "zenith": lambda x, random: 0.5 * _humps(x, random, 0.12) + 0.7 * _humps(x, random, 0.035),
}


def _strip(x: ArrayLike, y: ArrayLike, nearness: float, below_crest: ArrayLike) -> Mesh:
    """From rows of points."""
    x, y, z, below = np.broadcast_arrays(x, y, nearness, below_crest)
    strip = sheet(np.stack([x, y, z], axis=-1))
    return Mesh.of(strip.positions, strip.triangles, uvs=np.repeat(below.ravel(), 2))


def _gears(base: float, nearness: float, random: np.random.Generator) -> Iterator[Mesh]:
    x = -0.85 + random.uniform(0, 0.2)
    while x < 0.85:
        teeth = int(random.integers(9, 18))
        radius = teeth * 0.0065
        steps = np.arange(4 * teeth + 1)
        angles = -2 * np.pi * (steps + 0.2 * (steps % 2)) / (4 * teeth)
        rim = radius + 0.014 * (steps % 4 < 2)
        radii = np.array([0 * rim + radius * share for share in (0.3, 0.55)] + [rim])
        x += radius
        y = base + random.uniform(-0.02, 0.03) + radii * np.sin(angles)
        yield _strip(x + radii * np.cos(angles), y, nearness, np.array([[0], [0.04], [0]]))
        x += radius + random.uniform(0.01, 0.2)


@cache
def skyline(world_key: str) -> Mesh:
    """For skyline.vert, from back to front. The first world's lies out of sight."""
    profile = _PROFILES.get(world_key, lambda x, _: 0 * x - 2 * _DEPTH)
    random, parts = np.random.default_rng(len(world_key)), list[Mesh]()
    for nearness, base in zip((0, 0.55, 1), _BASES, strict=True):
        if world_key == "clockwork":
            parts += _gears(base, nearness, random)
        crest = base + profile(_X, random)
        # Below the lowest crest, two wide triangles do what many thin ones would.
        foot = crest.min() - 0.03
        heights = np.array([0 * crest + foot, crest])
        parts.append(_strip(_X, heights, nearness, crest - heights))
        parts.append(_strip(_X[[0, -1]], [[foot - _DEPTH], [foot]], nearness, [[_DEPTH], [0.06]]))
    return merge(parts)
