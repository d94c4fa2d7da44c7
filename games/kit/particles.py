"""The motion of particles, flat or in space. Each one's path is a formula of its age."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

_PLACE, _VELOCITY, _GRAVITY, _COLOR = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 13)
_AGE, _LIFE, _SIZE, _DRAG, _GROW = range(13, 18)


class LiveParticles(NamedTuple):
    """Arrays with a row for each particle."""

    places: NDArray[np.float32]
    colors: NDArray[np.float32]
    sizes: NDArray[np.float32]
    spent: NDArray[np.float32]
    """The share of its life that is over."""


class ParticlePool:
    """Holds a fixed number, and the oldest give way. Whoever owns it draws them."""

    def __init__(self, capacity: int, dimensions: int = 2) -> None:
        self._rows = np.zeros((capacity, _GROW + 1), np.float32)
        self._dimensions = dimensions
        self._next = 0
        self._seconds_left = 0.0

    def emit(
        self,
        place: ArrayLike,
        velocities: ArrayLike,
        *,
        color: ArrayLike,
        life: ArrayLike,
        size: ArrayLike,
        gravity: ArrayLike = 0,
        drag: float = 3,
        grow: float = 1,
        delay: float = 0,
    ) -> None:
        """One particle for each velocity. The other arrays hold one value, or one for each.

        `gravity` is a vector, `color` is RGBA, and `grow` is the size at the end, as a factor.
        """
        count = np.shape(velocities)[0]
        new = np.zeros((count, _GROW + 1), np.float32)
        for columns, vectors in ((_PLACE, place), (_VELOCITY, velocities), (_GRAVITY, gravity)):
            new[:, columns][:, : self._dimensions] = vectors
        new[:, _COLOR], new[:, _LIFE], new[:, _SIZE] = color, life, size
        new[:, (_AGE, _DRAG, _GROW)] = -delay, max(drag, 0.01), grow
        self._rows[np.arange(self._next, self._next + count) % len(self._rows)] = new
        self._next = (self._next + count) % len(self._rows)
        self._seconds_left = max(self._seconds_left, delay + float(new[:, _LIFE].max(initial=0)))

    def advance(self, dt: float) -> LiveParticles | None:
        """Let time pass. Returns None once all have died."""
        if self._seconds_left <= 0:
            return None
        self._seconds_left -= dt
        ages = self._rows[:, _AGE]
        ages += dt
        live = self._rows[(ages >= 0) & (ages < self._rows[:, _LIFE])]
        age, drag = live[:, _AGE, None], live[:, _DRAG, None]
        places = live[:, _PLACE] + live[:, _VELOCITY] * ((1 - np.exp(-drag * age)) / drag)
        places += live[:, _GRAVITY] * (age * age / 2)
        spent = live[:, _AGE] / live[:, _LIFE]
        sizes = live[:, _SIZE] * (1 + (live[:, _GROW] - 1) * spent)
        return LiveParticles(places[:, : self._dimensions], live[:, _COLOR], sizes, spent)
