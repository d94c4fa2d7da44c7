"""Which part of the world is on screen."""

from math import ceil

from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.rules.land import Land
from games.kit.rects import Pixels, Point, Rect
from games.kit.stage import pixels_per_point


class Camera:
    """Works in pixels of the art, each of which covers a whole number of the screen's.

    It moves by whole screen pixels, so the picture scrolls without shimmer or seams.
    """

    def __init__(self, screen: Pixels, land: Land) -> None:
        self._screen = screen
        self._world = land.width // PIXEL, land.height // PIXEL
        fills_screen = max(
            ceil(side / room) for side, room in zip(screen, self._world, strict=True)
        )
        self.zoom = max(round(PIXEL * pixels_per_point(screen)), fills_screen)
        self.origin = (0, 0)
        """The screen pixel of the world's top left corner."""
        self.view = Rect(0, 0, 0, 0)

    def snapped(self, x: float, y: float) -> Point:
        return round(x * self.zoom) / self.zoom, round(y * self.zoom) / self.zoom

    def follow(self, spot: Point) -> None:
        """Centre on the spot, as far as the edges of the world allow."""
        zoom = self.zoom
        left, top = (
            min(max(round(at * zoom) - side // 2, 0), room * zoom - side)
            for at, side, room in zip(spot, self._screen, self._world, strict=True)
        )
        self.origin = -left, -top
        self.view = Rect(left / zoom, top / zoom, self._screen[0] / zoom, self._screen[1] / zoom)

    def to_screen(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom


def in_art(spot: Point) -> tuple[int, int]:
    """The pixel of the art that a place in the world falls on."""
    return round(spot[0] / PIXEL), round(spot[1] / PIXEL)
