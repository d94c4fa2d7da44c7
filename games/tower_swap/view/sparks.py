"""Flying cubes: the debris, smoke and spray of everything that happens."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.kit.color import rgb
from games.kit.easing import ease_out
from games.tower_swap.view.batches import Batches, Shape
from games.tower_swap.view.framing import CELL_DEPTH, CELL_WIDTH, NEARER, Place

CAPACITY = 400
FLARE_SECONDS = 0.32
_PLACE, _VELOCITY, _TINT = slice(0, 3), slice(3, 6), slice(6, 9)
_AGE, _LIFE, _SIZE, _GRAVITY, _DRAG = range(9, 14)


class Burst(NamedTuple):
    """In voxels and seconds. Each cube takes from half to all of the speeds, life and size."""

    cubes: int
    outward: float
    upward: float
    life: float
    size: float
    gravity: float = 0
    drag: float = 4


def palette(*codes: str) -> list[Sequence[float]]:
    return [rgb(code)[:3] for code in codes]


@dataclass
class _Flare:
    at: Place
    radius: float
    tint: Sequence[float]
    age: float


class Sparks:
    """A fixed pool, in which the oldest give way."""

    def __init__(self) -> None:
        self._pool = np.zeros((CAPACITY, 14), np.float32)
        self._flares: deque[_Flare] = deque(maxlen=8)
        self._next = 0
        self._quiet_in = 0.0
        self._random = np.random.default_rng(0)

    def burst(
        self, at: Place, burst: Burst, colours: Sequence[Sequence[float]], delay: float = 0
    ) -> None:
        count = burst.cubes
        turn, outward, upward, life, size = self._random.uniform(0.5, 1, (5, count))
        angle = (np.arange(count) + turn * 2) / count * math.tau
        new = np.empty((count, 14), np.float32)
        x, y, z = at[0], at[1] - 2 * NEARER, at[2] + 2 * NEARER
        new[:] = x, y, z, 0, 0, 0, 0, 0, 0, -delay, 0, 0, burst.gravity, burst.drag
        new[:, 3] = np.cos(angle) * outward * burst.outward
        new[:, 4] = np.sin(angle) * outward * burst.outward * 1.2
        new[:, 5] = upward * burst.upward
        new[:, _TINT] = np.resize(colours, (count, 3))
        new[:, _LIFE], new[:, _SIZE] = life * burst.life, size * burst.size
        self._pool[np.arange(self._next, self._next + count) % CAPACITY] = new
        self._next = (self._next + count) % CAPACITY
        self._quiet_in = max(self._quiet_in, delay + burst.life)

    def flare(self, at: Place, radius: float, tint: Sequence[float], delay: float = 0) -> None:
        """A ball of light that burns out, and a ring that spreads to a radius in tiles."""
        self._flares.append(_Flare(at, radius, tint, -delay))

    def draw(self, batches: Batches, dt: float, *, flashes: bool) -> None:
        for flare in self._flares:
            flare.age += dt
            if 0 < (spent := flare.age / FLARE_SECONDS) < 1:
                (x, y, z), reach = flare.at, 2 * flare.radius * ease_out(0.1 + spent)
                at, size = (
                    (x, y - 2 * NEARER, z + 2 * NEARER),
                    (reach * CELL_WIDTH, reach * CELL_DEPTH),
                )
                batches.decals.add((*at, Shape.RING, *size, *flare.tint, min(1, 2 - 2 * spent)))
                if flashes and spent < 0.6:
                    ball = size[0] * 0.6, size[1] * 0.75
                    batches.decals.add((*at, Shape.DISC, *ball, *flare.tint, 1 - spent / 0.6))
        if self._quiet_in <= 0:
            return
        self._quiet_in -= dt
        ages = self._pool[:, _AGE]
        ages += dt
        live = self._pool[(ages > 0) & (ages < self._pool[:, _LIFE])]
        age, drag = live[:, _AGE], live[:, _DRAG]
        rows = np.empty((len(live), 8), np.float32)
        coasted = (1 - np.exp(-drag * age)) / drag
        rows[:, :3] = live[:, _PLACE] + live[:, _VELOCITY] * coasted[:, None]
        rows[:, 2] -= live[:, _GRAVITY] * age * age / 2
        rows[:, 3] = rows[:, 4] = live[:, _SIZE] * (1 - (age / live[:, _LIFE]) ** 2)
        rows[:, 5:] = live[:, _TINT]
        batches.blocks.add_table(rows)
