"""The short moves of the camera, which otherwise never stirs."""

from typing import NamedTuple

from games.kit.easing import smooth
from games.kit.rects import Point

EASE_SECONDS = 0.6


class CameraMove(NamedTuple):
    focus: Point
    """The place on the ground that it closes in on."""
    zoom: float
    swing: float
    """Degrees round to the west, at the end. It drifts there all the while."""
    dip: float
    """Degrees down towards the horizon."""
    seconds: float


class Director:
    """Plays one move at a time: in, along, and out again."""

    def __init__(self) -> None:
        self.move: CameraMove | None = None
        self._age = 0.0

    def begin(self, move: CameraMove) -> None:
        if self.move is None:
            self.move, self._age = move, 0

    def advance(self, dt: float) -> tuple[CameraMove, float] | None:
        """The move as it stands, and how far into it the camera is, from 0 to 1."""
        self._age += dt
        if self.move is None or self._age >= self.move.seconds:
            self.move = None
            return None
        move, age = self.move, self._age
        depth = smooth(min(age, move.seconds - age) / EASE_SECONDS)
        return move._replace(swing=move.swing * (0.4 + 0.6 * age / move.seconds)), depth
