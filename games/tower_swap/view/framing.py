"""Where the board lies in the world, and how the camera frames it.

The world is measured in voxels, with x to the right, y towards the castle and z up. At rest the
camera looks north, 45 degrees down, so that a step north and a step up look alike. It is
orthographic.
"""

import math
from typing import NamedTuple

from panda3d.core import OrthographicLens, Point3

from games.kit.color import rgb
from games.kit.easing import lerp
from games.kit.rects import Point, Rect
from games.kit.scene3d.meshes import pick_ray
from games.kit.stage import Stage
from games.tower_swap.rules.tiles import SIZE, Side, cell_at, place
from games.tower_swap.view.camera import CameraMove

CELL_WIDTH, CELL_DEPTH = 15, 18
BOARD_MIDDLE = SIZE * CELL_DEPTH / 2
SEA_LEVEL = -7
SHORE = 47.5
"""How far from the middle the water begins."""
FORESHORTENING = 2 / 3
"""A voxel is three pixels wide and two tall."""
VOXEL_PIXELS = 3
MIN_WIDTH = 106
BELOW, ABOVE = 21, 159
"""How far the picture should reach from the board's front edge: the forecast, the castle's tip."""
MIN_CELL_POINTS = 44
OVER_UNITS, OVER_DRAGONS = 24, 90
"""How many voxels nearer than its place a thing is drawn, to show in front of these."""
_DISTANCE = 400

Place = tuple[float, float, float]


def world(column: float, row: float) -> Point:
    """From the rules' tiles to the ground."""
    return (column - (SIZE - 1) / 2) * CELL_WIDTH, (SIZE - 0.5 - row) * CELL_DEPTH


CELL_PLACES = [world(*place(cell)) for cell in range(SIZE * SIZE)]


class Spot(NamedTuple):
    """A place on the ground, in tiles."""

    column: float
    row: float

    @property
    def cell(self) -> int | None:
        column, row = math.floor(self.column + 0.5), math.floor(self.row + 0.5)
        return cell_at(column, row) if 0 <= column < SIZE and 0 <= row < SIZE else None

    @property
    def water(self) -> Side | None:
        """The side of the island that it is off, if it is in the sea."""
        x, y = world(*self)
        if y > SIZE * CELL_DEPTH or (abs(x) < SHORE and y > SEA_LEVEL):
            return None
        return Side.LEFT if x < 0 else Side.RIGHT


def voxel_size(pixels: Point, pixels_per_point: float) -> float:
    """How wide a voxel is on screen: whole pixels of the art, unless that wastes too much room."""
    width, height = pixels
    touchable = MIN_CELL_POINTS * pixels_per_point / (CELL_DEPTH * FORESHORTENING)
    whole_scene = height / ((BELOW + ABOVE) * FORESHORTENING)
    board_alone = height / ((SIZE * CELL_DEPTH + BELOW + 5) * FORESHORTENING)
    fitted = min(width / MIN_WIDTH, max(whole_scene, min(touchable, board_alone)))
    whole = fitted // VOXEL_PIXELS * VOXEL_PIXELS
    return whole if whole >= max(0.87 * fitted, touchable) else fitted


class Framing:
    """The scene's viewport, and the way between the screen's points and the world."""

    def __init__(self, stage: Stage, area: Rect, *, high_quality: bool) -> None:
        voxel = voxel_size((area.width * stage.scale, area.height * stage.scale), stage.scale)
        pixel_size = 1 if high_quality else max(1, voxel // VOXEL_PIXELS)
        lens = self._lens = OrthographicLens()
        self.viewport = stage.viewport(
            area, lens, pixel_size=pixel_size, samples=4 * high_quality, background=rgb("#176bc2")
        )
        self.scene = self.viewport.scene

        self._pixel = pixel_size / voxel, pixel_size / voxel / FORESHORTENING
        columns, rows = self.viewport.pixels
        width, height = columns * self._pixel[0], rows * self._pixel[1]
        lens.set_near_far(1, 2 * _DISTANCE)

        # The board is centred if the castle then fits. If not, the castle's tip is cut off.
        bottom = min(max(BOARD_MIDDLE - height / 2, ABOVE - height), -BELOW)
        bottom = round(bottom / self._pixel[1]) * self._pixel[1]
        self.expanse = Rect(-(columns // 2) * self._pixel[0], bottom, width, height)
        """The ground that is in view."""
        self.aim()
        self.viewport.cards.clip(self.viewport.area)
        self._pixel_points, self._shaken = pixel_size / stage.scale, (0, 0)

    def aim(self, move: CameraMove | None = None, depth: float = 0) -> None:
        """Put the camera so far into a move, or else at rest."""
        # A hair off the grid, where no edge can fall exactly on a pixel's centre.
        x, y = self.expanse.center
        x, y, zoom, swing, dip = x + self._pixel[0] / 100, y + self._pixel[1] / 100, 1.0, 0.0, 0.0
        if move:
            x, y = lerp(x, move.focus[0], depth), lerp(y, move.focus[1], depth)
            zoom, swing, dip = lerp(1, move.zoom, depth), move.swing * depth, move.dip * depth
        camera = self.viewport.camera
        camera.set_pos_hpr((x, y, 0), (-swing, dip - 45, 0))
        camera.set_y(camera, -_DISTANCE)
        width, height = self.expanse.width / zoom, self.expanse.height / zoom
        self._lens.set_film_size(width, height * math.sqrt(0.5))

    def shake(self, right: int, up: int) -> None:
        """Move the view by whole pixels, so the art stays sharp. Its edges repeat meanwhile."""
        if self._shaken != (right, up):
            self._shaken, view, step = (right, up), self.viewport, self._pixel_points
            view.cards.clear()
            view.cards.stretch(view.layer.sprite, view.area)
            if right or up:
                view.cards.stretch(view.layer.sprite, view.area.moved(-right * step, up * step))

    def pick(self, point: Point) -> Spot:
        """Where the camera's ray through a point of the screen meets the board."""
        film = self.viewport.film_point(point)
        ray = pick_ray(self.viewport.camera, film.x, film.y, self.scene)
        x, y, _ = ray.at_height(0)
        return Spot(x / CELL_WIDTH + (SIZE - 1) / 2, SIZE - 0.5 - y / CELL_DEPTH)

    def locate(self, column: float, row: float, height: float = 0) -> Point:
        return self.viewport.project(Point3(*world(column, row), height))
