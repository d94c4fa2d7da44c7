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
        self.zoom = self._usual_zoom = max(round(PIXEL * pixels_per_point(screen)), fills_screen)
        self.origin = (0, 0)
        """The screen pixel of the world's top left corner."""
        self.view = Rect(0, 0, 0, 0)

    def close_in(self, close: bool) -> None:
        """Half as close again, if the window is wide enough to show a village so."""
        usual = self._usual_zoom
        self.zoom = usual + usual // 2 if close and self._screen[0] / usual >= 570 else usual

    def snapped(self, x: float, y: float) -> Point:
        return round(x * self.zoom) / self.zoom, round(y * self.zoom) / self.zoom

    def follow(self, spot: Point, pixel: Point | None = None) -> None:
        """Put the spot in the middle, or on this pixel, as far as the world's edges allow."""
        zoom, pixel = self.zoom, pixel or (self._screen[0] // 2, self._screen[1] // 2)
        left, top = (
            min(max(round(at * zoom) - int(to), 0), room * zoom - side)
            for at, to, side, room in zip(spot, pixel, self._screen, self._world, strict=True)
        )
        self.origin = -left, -top
        self.view = Rect(left / zoom, top / zoom, self._screen[0] / zoom, self._screen[1] / zoom)

    def to_screen(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom


def in_art(spot: Point) -> tuple[int, int]:
    """The pixel of the art that a place in the world falls on."""
    return round(spot[0] / PIXEL), round(spot[1] / PIXEL)
