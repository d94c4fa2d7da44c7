"""The ridges behind each world: mountains, dunes, towers, gears, trees or clouds."""

from collections.abc import Callable
from functools import cache

import numpy as np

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


def _humps(x: Floats, random: np.random.Generator, radius: float, teeth: int = 0) -> Floats:
    centres = np.arange(-0.9, 0.9, radius * (2.1 if teeth else 1.25))[:, None]
    radii = radius * random.uniform(0.6, 1.1, centres.shape)
    across = ((x - centres - random.uniform(0, radius * 0.4, centres.shape)) / radii).clip(-1, 1)
    cogs = 0.2 * (np.sin(np.arccos(across) * teeth) > 0.2)
    heights: Floats = (np.sqrt(1 - across**2) * radii * (1 + cogs)).max(axis=0)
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
    "clockwork": lambda x, random: _humps(x, random, 0.13, teeth=14),
    "verdant": lambda x, random: _dunes(x, random) + _humps(x, random, 0.024),
    "zenith": lambda x, random: 0.5 * _humps(x, random, 0.12) + 0.7 * _humps(x, random, 0.035),
}


@cache
def skyline(world_key: str) -> Mesh:
    """For skyline.vert, from back to front. The first world's lies out of sight."""
    profile = _PROFILES.get(world_key, lambda x, _: 0 * x - 2 * _DEPTH)
    random, ridges = np.random.default_rng(len(world_key)), []
    for nearness, base in zip((0, 0.55, 1), _BASES, strict=True):
        crest = base + profile(_X, random)
        # Below the lowest crest a few wide triangles do what many thin ones would.
        foot = np.full_like(crest, crest.min() - 0.03)
        for x, low, high, top in (
            (_X, foot, crest, crest),
            (_X[[0, -1]], foot[:2] - _DEPTH, foot[:2], foot[:2] + 0.06),
        ):
            y = np.array([low, high])
            strip = sheet(np.stack(np.broadcast_arrays(x, y, nearness), axis=-1))
            below = np.repeat((top - y).reshape(-1, 1), 2, axis=1)
            ridges.append(Mesh.of(strip.positions, strip.triangles, uvs=below))
    return merge(ridges)
