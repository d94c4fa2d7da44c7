"""The lie of the land: its edges, the kingdom and the path, which follow from its size alone."""

from itertools import pairwise
from math import sqrt
from typing import Annotated

from msgspec import Meta, Struct

from games.frontier_crown.rules import tuning

Point = tuple[float, float]


def distance(a: Point, b: Point) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)


def _cut_corners(line: list[Point]) -> list[Point]:
    cuts = [
        (ax + (bx - ax) * share, ay + (by - ay) * share)
        for (ax, ay), (bx, by) in pairwise(line)
        for share in (0.25, 0.75)
    ]
    return [line[0], *cuts[1:-1], line[-1]]


PATH = _cut_corners(_cut_corners(list(tuning.PATH_BENDS)))
"""The path's centre line, relative to the kingdom's centre."""


def distance_to_stretch(spot: Point, a: Point, b: Point) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    along = (spot[0] - a[0]) * across + (spot[1] - a[1]) * down
    share = min(1.0, max(0.0, along / (across * across + down * down)))
    return distance(spot, (a[0] + across * share, a[1] + down * share))


class Land(Struct, frozen=True):
    columns: Annotated[int, Meta(ge=tuning.COLUMNS, le=tuning.MAX_TILES)] = tuning.COLUMNS
    rows: Annotated[int, Meta(ge=tuning.ROWS, le=tuning.MAX_TILES)] = tuning.ROWS

    @property
    def width(self) -> int:
        return self.columns * tuning.TILE

    @property
    def height(self) -> int:
        return self.rows * tuning.TILE

    @property
    def start(self) -> Point:
        return self.width * tuning.START[0], self.height * tuning.START[1]

    @property
    def kingdom(self) -> Point:
        return self.width * tuning.KINGDOM[0], self.height * tuning.KINGDOM[1]

    def holds(self, spot: Point) -> bool:
        return 0 <= spot[0] <= self.width and 0 <= spot[1] <= self.height

    def is_near_path(self, spot: Point, margin: float) -> bool:
        """Whether the spot is less than `margin` from the path's centre line."""
        centre_x, centre_y = self.kingdom
        x, y = spot[0] - centre_x, spot[1] - centre_y
        return any(
            distance_to_stretch((x, y), a, b) < margin
            for a, b in pairwise(PATH)
            if b[0] - margin < x < a[0] + margin  # The path only ever runs west.
        )

    def nearest_footing(self, x: float, y: float) -> Point:
        """The closest place to stand: inside the world and outside the kingdom's wall."""
        x = min(max(x, tuning.FROM_SIDES), self.width - tuning.FROM_SIDES)
        y = min(max(y, tuning.FROM_TOP), self.height - tuning.FROM_BOTTOM)
        centre_x, centre_y = centre = self.kingdom
        gap = distance((x, y), centre)
        if gap >= tuning.KINGDOM_WALL:
            return float(x), float(y)
        if not gap:
            return centre_x, centre_y + tuning.KINGDOM_WALL
        push = tuning.KINGDOM_WALL / gap
        return centre_x + (x - centre_x) * push, centre_y + (y - centre_y) * push
