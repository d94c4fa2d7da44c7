"""What gives a map its own face: regions, a brook, ponds and landmarks.

It is all worked out from where the deposits lie, so the rules and the saves know nothing of it, and
it never stands in anyone's way. Places are in pixels of the art.
"""

from functools import lru_cache
from math import dist, hypot
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import PATH, Land
from games.frontier_crown.rules.state import Frontier
from games.kit.draw2d.paint import Field
from games.kit.rects import Point

SIGNPOSTS = ((-800, 250), (-26, 196))
"""From the kingdom's centre."""
_REGION_SIZE = 400
_BROOK_STEP = 48
_CELL, _REACH = 128, (-60, 60)


class Region(NamedTuple):
    name: str
    shift: tuple[int, int, int]
    """Added to the grass's red, green and blue."""
    growth: tuple[str, ...]
    """Painters in art/plants.py, the commoner ones more than once."""
    landmark: str
    """A painter in art/landmarks.py, or a pond."""


REGIONS = (
    Region("meadow", (0, 0, 0), ("poppies", "daisies", "daisies", "cornflowers", "bush"), "hives"),
    Region("fernwood", (-26, -20, -6), ("fern", "fern", "bush", "bush", "toadstools"), "camp"),
    Region("heath", (9, -7, 2), ("heather", "heather", "heather", "gorse", "slab"), "stones"),
    Region("prairie", (38, 14, 6), ("tussock", "tussock", "tussock", "poppies"), "windmill"),
    Region("marsh", (-20, -4, 16), ("reeds", "reeds", "puddle", "puddle", "fern"), "pond"),
    Region("downs", (18, 16, 18), ("slab", "daisies", "blossom", "gorse", "slab"), "watchtower"),
)


class Landmark(NamedTuple):
    kind: str
    x: int
    y: int


class Pond(NamedTuple):
    x: int
    y: int
    radius: int
    """Across. It is squashed to 0.6 of that from north to south."""


class Scenery:
    def __init__(self, land: Land, map_id: int, deposits: tuple[Point, ...]) -> None:
        self.land, self.seed = land, map_id
        self.size = width, height = land.width // PIXEL, land.height // PIXEL
        self.kingdom = round(land.kingdom[0] / PIXEL), round(land.kingdom[1] / PIXEL)
        self._start = land.start[0] / PIXEL, land.start[1] / PIXEL
        self.deposits = np.array(deposits, np.float32).reshape(-1, 2) / PIXEL
        rng = Random(map_id)

        columns, rows = round(width / _REGION_SIZE), round(height / _REGION_SIZE)
        self.centres = [
            (
                (column + rng.uniform(0.2, 0.8)) * width / columns,
                (row + rng.uniform(0.2, 0.8)) * height / rows,
            )
            for row in range(rows)
            for column in range(columns)
        ]
        self._centre_array = np.array(self.centres)
        self.regions: list[int] = []
        """For each centre, an index into REGIONS. Each kind comes up once before any repeats."""
        while len(self.regions) < len(self.centres):
            self.regions += rng.sample(range(len(REGIONS)), len(REGIONS))

        self._brook = self._find_brook(rng)
        """Its middle, in each row of pixels."""
        slope, down = np.gradient(self._brook), np.arange(height)
        self._brook_width = (7.5 + 2 * np.sin(down / 37 + map_id % 7)) * np.hypot(1, slope)
        self.ponds: list[Pond] = []
        self.landmarks: list[Landmark] = []
        bends, steps = np.array(PATH) / PIXEL + self.kingdom, np.linspace(0, len(PATH) - 1, 200)
        self.path = np.stack([np.interp(steps, range(len(PATH)), axis) for axis in bends.T], axis=1)
        """Places along it, a few pixels apart."""
        crossing = np.abs(self.path[:, 0] - self._brook[self.path[:, 1].astype(int)]).argmin()
        self.bridge: Point = tuple(self.path[crossing].tolist())
        self._place_landmarks(rng)
        self._obstacles = self._index_obstacles()

    def region_at(self, x: float, y: float) -> Region:
        nearest = np.square(self._centre_array - (x, y)).sum(axis=1).argmin()
        return REGIONS[self.regions[nearest]]

    def region_shift(
        self, x: Field, y: Field, ragged: Field | float, strength: float = 1
    ) -> NDArray[np.int32]:
        """Each pixel's region's shift, as a sum for packed colours. Borders are half and half."""
        middle = float(x.mean()), float(y.mean())
        reach = hypot(np.ptp(x), np.ptp(y)) + 80
        gaps = np.linalg.norm(self._centre_array - middle, axis=1)
        near = np.flatnonzero(gaps < gaps.min() + reach).tolist()
        bent_x, bent_y = x + 22 * np.sin(y / 41), y + 22 * np.sin(x / 53)
        fields = np.array(
            [np.hypot(bent_x - self.centres[n][0], bent_y - self.centres[n][1]) for n in near]
        )
        counts = fields < fields.min(axis=0) + 30 + ragged * 11
        counts |= fields == fields.min(axis=0)
        shifts = np.array([REGIONS[self.regions[n]].shift for n in near], np.float32) * strength
        mixed = (
            np.tensordot(counts.astype(np.float32), shifts, (0, 0)) / counts.sum(axis=0)[..., None]
        )
        packed: NDArray[np.int32] = mixed.astype(np.int32) @ np.array(
            (1, 1 << 8, 1 << 16), np.int32
        )
        return packed

    def from_water(self, x: Field, y: Field) -> Field:
        """About how far each pixel is from the brook or a pond. It is negative in the water."""
        row = np.clip(y, 0, self.size[1] - 1).astype(np.intp)
        gap = (np.abs(x - self._brook[row]) / self._brook_width[row] - 1) * 8
        for pond in self.ponds:
            if x.min() - 90 < pond.x < x.max() + 90 and y.min() - 70 < pond.y < y.max() + 70:
                across, down = x - pond.x, (y - pond.y) / 0.6
                lobes = 1 + 0.1 * np.sin(np.arctan2(down, across) * 3 + pond.x)
                gap = np.minimum(gap, (np.hypot(across, down) - pond.radius * lobes) * 0.8)
        return np.asarray(gap, np.float32)

    def shore_gap(self, x: float, y: float) -> float:
        """`from_water` for one place, less exactly."""
        row = min(max(int(y), 0), self.size[1] - 1)
        gap = float(abs(x - self._brook[row]) / self._brook_width[row] - 1) * 8
        for pond_x, pond_y, radius in self.ponds:
            if abs(x - pond_x) < 160:
                gap = min(gap, (hypot(x - pond_x, (y - pond_y) / 0.6) - radius) * 0.8)
        return gap

    def brook_at(self, y: int) -> int:
        return int(self._brook[min(max(y, 0), self.size[1] - 1)])

    def is_open(self, x: float, y: float, margin: float) -> bool:
        """Whether there is only grass here: no water, path, kingdom, deposit or landmark."""
        for at_x, at_y, across, down in self._obstacles.get((x // _CELL, y // _CELL), ()):
            if abs(x - at_x) < across + margin and abs(y - at_y) < down + margin:
                return False
        return (
            self.shore_gap(x, y) > margin
            and dist((x, y), self.kingdom) > tuning.KINGDOM_RING / PIXEL + margin
        )

    def _index_obstacles(self) -> dict[tuple[float, float], list[tuple[float, ...]]]:
        """Each one's middle and half sizes, listed under every cell from which it can matter."""
        boxes = [(x, y - 4, 15, 15) for x, y in self.deposits.tolist()]
        boxes += [(x, y - 3, 30, 12) for _, x, y in self.landmarks]
        boxes += [(x, y, 12, 12) for x, y in (self._start, *self.path.tolist())]
        boxes += [(self.kingdom[0] + x, self.kingdom[1] + y, 10, 8) for x, y in SIGNPOSTS]
        cells: dict[tuple[float, float], list[tuple[float, ...]]] = {}
        for box in boxes:
            x, y = box[:2]
            for cell in {((x + dx) // _CELL, (y + dy) // _CELL) for dx in _REACH for dy in _REACH}:
                cells.setdefault(cell, []).append(box)
        return cells

    def _clearance(self, spots: Field, obstacles: Field) -> Field:
        """From each spot to the nearest obstacle, as far as that is under 150."""
        low, high = spots.min(axis=0) - 150, spots.max(axis=0) + 150
        near = obstacles[((obstacles > low) & (obstacles < high)).all(axis=1)]
        gaps = np.hypot(spots[:, :1] - near[:, 0], spots[:, 1:] - near[:, 1])
        return np.asarray(gaps.min(axis=1, initial=150), np.float32)

    def _find_brook(self, rng: Random) -> Field:
        """From north to south between the start and the kingdom, winding round the deposits."""
        west, east = self._start[0] + 110, self.kingdom[0] - 220
        rows = np.arange(-_BROOK_STEP, self.size[1] + 2 * _BROOK_STEP, _BROOK_STEP)
        columns = np.arange(west, min(east, west + 520), 12, dtype=np.float32)
        middle, phase = rng.uniform(west + 70, west + 330), rng.uniform(0, 6)
        turns = np.abs(columns[:, None] - columns[None])
        turns = np.where(turns > 40, 1e6, turns * 0.02)
        costs, choices = np.zeros(len(columns)), []
        for y in rows:  # The cheapest course, by dynamic programming.
            choices.append((costs[None] + turns).argmin(axis=1))
            spots = np.stack([columns, np.full_like(columns, y)], axis=1)
            crowding = np.clip(62 - self._clearance(spots, self.deposits), 0, None) ** 2
            straying = np.abs(columns - middle - 70 * np.sin(y / 75 + phase)) * 0.05
            costs = (costs[None] + turns).min(axis=1) + crowding + straying
        course = [int(costs.argmin())]
        for choice in reversed(choices[1:]):
            course.append(int(choice[course[-1]]))
        straight = np.interp(np.arange(-20, self.size[1] + 20), rows, columns[course[::-1]])
        window = np.hanning(41)
        return np.convolve(straight, window / window.sum(), "valid").astype(np.float32)

    def _place_landmarks(self, rng: Random) -> None:
        """One in sight of the start, and one in each region, each in the widest gap near by."""
        rows = np.arange(0, self.size[1], 24)
        brook = np.stack([self._brook[rows], rows], axis=1)
        taken = np.vstack([self.deposits, self.path[::4], brook, [self._start]]).astype(np.float32)
        for x, y in self._start, *self.centres:
            spots = np.array(
                [(x + rng.uniform(-170, 170), y + rng.uniform(-80, 110)) for _ in range(40)]
            )
            spots = spots.clip(90, np.subtract(self.size, 70)).astype(np.float32)
            from_kingdom = np.linalg.norm(spots - self.kingdom, axis=1) - 130
            room = np.minimum(self._clearance(spots, taken), from_kingdom)
            for other in [it[1:] for it in self.landmarks] + [it[:2] for it in self.ponds]:
                if dist(other, (x, y)) < 400:
                    room *= np.linalg.norm(spots - other, axis=1) > 190
            if room.max() < 56:
                continue
            at_x, at_y = map(int, spots[room.argmax()])
            kind = self.region_at(at_x, at_y).landmark
            is_twin = any(
                it.kind == kind and dist(it[1:], (at_x, at_y)) < 520 for it in self.landmarks
            )
            if kind == "pond" or is_twin or (room.max() > 100 and rng.random() < 0.25):
                self.ponds.append(Pond(at_x, at_y, int(min(room.max() * 0.9 - 26, 62))))
            else:
                self.landmarks.append(Landmark(kind, at_x, at_y + 12))


_cached = lru_cache(2)(Scenery)


def scenery_of(state: Frontier) -> Scenery:
    return _cached(state.land, state.map_id, tuple(deposit.spot for deposit in state.deposits))
