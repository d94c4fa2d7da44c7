"""Flying cubes: the debris, smoke and spray of everything that happens."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.kit.color import Color, rgb
from games.kit.easing import ease_out
from games.kit.particles import ParticlePool
from games.tower_swap.view.batches import Batches, Shape
from games.tower_swap.view.framing import CELL_DEPTH, CELL_WIDTH, Place

CAPACITY = 400
FLARE_SECONDS = 0.32
NEARER = 15
"""Sparks near the ground pass over most units, and beneath the dragons."""


class Burst(NamedTuple):
    """In voxels and seconds. Each cube takes from half to all of the speeds, life and size."""

    cubes: int
    outward: float
    upward: float
    life: float
    size: float
    gravity: float = 0
    drag: float = 4


def palette(*codes: str) -> list[Color]:
    return [rgb(code) for code in codes]


@dataclass
class _Flare:
    at: Place
    radius: float
    tint: Color
    age: float


class Sparks:
    def __init__(self) -> None:
        self._pool = ParticlePool(CAPACITY, dimensions=3)
        self._flares: deque[_Flare] = deque(maxlen=8)
        self._random = np.random.default_rng(0)

    def burst(self, at: Place, burst: Burst, colours: Sequence[Color], delay: float = 0) -> None:
        count = burst.cubes
        turn, outward, upward, life, size = self._random.uniform(0.5, 1, (5, count))
        angle = (np.arange(count) + turn * 2) / count * math.tau
        outward *= burst.outward
        velocities = np.cos(angle) * outward, np.sin(angle) * outward * 1.2, upward * burst.upward
        self._pool.emit(
            at,
            np.column_stack(velocities),
            color=np.resize(colours, (count, 4)),
            life=life * burst.life,
            size=size * burst.size,
            gravity=(0, 0, -burst.gravity),
            drag=burst.drag,
            delay=delay,
        )

    def flare(self, at: Place, radius: float, tint: Color, delay: float = 0) -> None:
        """A ball of light that burns out, and a ring that spreads to a radius in tiles."""
        self._flares.append(_Flare(at, radius, tint, -delay))

    def draw(self, batches: Batches, dt: float, *, flashes: bool) -> None:
        for flare in self._flares:
            flare.age += dt
            if 0 < (spent := flare.age / FLARE_SECONDS) < 1:
                at, tint, reach = flare.at, flare.tint[:3], 2 * flare.radius * ease_out(0.1 + spent)
                width, depth, opacity = (
                    reach * CELL_WIDTH,
                    reach * CELL_DEPTH,
                    min(1, 2 - 2 * spent),
                )
                batches.decals.add((*at, Shape.RING, width, depth, *tint, opacity, NEARER))
                if flashes and spent < 0.6:  # Beneath the dragons, which it would hide.
                    ball = width * 0.6, depth * 0.75
                    batches.decals.add((*at, Shape.DISC, *ball, *tint, 1 - spent / 0.6, 0))
        if live := self._pool.advance(dt):
            size, nearer = live.sizes * (1 - live.spent**2), np.full(len(live.sizes), NEARER)
            rows = live.places, size, size, live.colors[:, :3], nearer
            batches.blocks.add_table(np.column_stack(rows))
