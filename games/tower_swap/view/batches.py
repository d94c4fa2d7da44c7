"""Everything that moves is drawn by one of these, each in a single draw call."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import starmap
from struct import Struct

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    ColorBlendAttrib,
    GeomNode,
    NodePath,
    Texture,
)

from games.kit.assets import shader
from games.kit.color import rgb
from games.kit.draw2d.atlas import set_filtering
from games.kit.draw2d.pixel_canvas import PixelCanvas
from games.kit.scene3d.geometry import Mesh, merge
from games.kit.scene3d.meshes import (
    Instances,
    geom_node,
    load_model,
    mesh_of,
    never_cull,
    shared_vectors,
)
from games.tower_swap.art.emblems import EMBLEMS
from games.tower_swap.art.icons import IconCanvas
from games.tower_swap.art.theme import INK
from games.tower_swap.rules.tiles import Terrain
from games.tower_swap.view.sunlight import SUN

Row = Sequence[float]
SOLID = "tower_swap/solid"
SHADOWED = "tower_swap/shadowed"
QUAD = [(0, 1, 2), (0, 2, 3)]


class Turn(IntEnum):
    """What follows the pieces, in order. The nearest go first, so nothing hidden is shaded."""

    TILES = 0
    LAND = 1
    SEA = 2
    DECALS = 3


def pixel_texture(image: NDArray[np.uint8]) -> Texture:
    """From RGBA rows, the top one first."""
    texture = Texture("pixels")
    texture.setup_2d_texture(
        image.shape[1], image.shape[0], Texture.T_unsigned_byte, Texture.F_rgba
    )
    texture.set_ram_image_as(image[::-1].tobytes(), "RGBA")
    set_filtering(texture, smooth=False)
    return texture


class Crowd:
    """Instances that are gathered afresh for each frame, row by row or in whole tables."""

    def __init__(self, shape: NodePath, columns: Mapping[str, int]) -> None:
        self.path = shape
        self._instances = Instances(shape, columns)
        self._width = sum(columns.values())
        self._pack = Struct(f"{self._width}f").pack
        self._rows: list[Row] = []
        self._tables: list[ArrayLike] = []
        self._drawn: list[Row] | None = None
        self._warming = 4
        self.add = self._rows.append
        self.add_all = self._rows.extend
        self.add_table = self._tables.append

    def flush(self) -> None:
        # At first there is also a copy of no size, so its shader is never compiled in mid-fight.
        if self._warming:
            self._warming -= 1
            self._rows.append((0,) * self._width)
        if self._tables or self._rows != self._drawn:
            packed = b"".join(starmap(self._pack, self._rows))
            rows = np.frombuffer(packed, np.float32).reshape(-1, self._width)
            self._instances.fill(np.concatenate([*self._tables, rows], dtype=np.float32))
            self._drawn = None if self._tables else self._rows.copy()
        self._rows.clear()
        self._tables.clear()


def tiles(scene: NodePath, surface: str) -> Crowd:
    """The board's squares: x, y, z, size, picture, roll, flash, how far it has faded back."""
    box = load_model("tower_swap/tile", scene)
    box.set_shader(shader("tower_swap/tile", surface))
    box.hide(SUN)
    box.set_bin("fixed", Turn.TILES)
    return Crowd(box, {"place": 4, "look": 4})


def blocks(scene: NodePath) -> Crowd:
    """For sparks, shots and bars: x, y, z, width, height, red, green, blue, how much nearer."""
    top = Mesh.of([(-1, -1, 1), (1, -1, 1), (1, 1, 1), (-1, 1, 1)], QUAD).scaled(0.5, 0.5, 0.5)
    cube = merge([top, top.turned("x", 90).painted((0.8, 0.78, 0.84, 1))])
    path = scene.attach_new_node(geom_node("blocks", cube))
    path.set_shader(shader("tower_swap/block"))
    path.hide(SUN)
    return Crowd(path, {"place": 3, "size": 2, "tint": 3, "nearer": 1})


class Shape(IntEnum):
    DISC = 0
    PATCH = 1
    CORNERS = 2
    RING = 3
    ARROW = 4
    FRAME = 5
    CROSS = 6
    AREA = 7
    SQUARE = 8
    HILL = 9
    DRIFT = 10
    VENT = 11
    STEP_UP = 12
    """From here on they are small, and drawn at the size at which they are painted."""
    STEP_LEFT = 13
    STEP_RIGHT = 14
    STOP = 15
    HILL_SIGN = 16
    DRIFT_SIGN = 17
    VENT_SIGN = 18


_SHEET_SIDE = 5
"""Shapes to a row of their sheet, and rows to it."""
_OUTLINED = Shape.CORNERS, Shape.ARROW, Shape.FRAME, Shape.CROSS
TERRAIN_SHAPES = {
    Terrain.HILL: (Shape.HILL, Shape.HILL_SIGN),
    Terrain.DRIFT: (Shape.DRIFT, Shape.DRIFT_SIGN),
    Terrain.VENT: (Shape.VENT, Shape.VENT_SIGN),
}
"""The rim around a cell, and the sign in its corner."""
_TERRAIN_INKS = {
    Terrain.HILL: ("#6ac040", "#3c8a34", "#6a4424"),
    Terrain.DRIFT: ("#ffffff", "#dceefc", "#8ab4e0"),
    Terrain.VENT: ("#ffe860", "#ff7424", "#3a1c24"),
}
"""The rim of grass, snow or lava around a cell, from its outside in."""


@cache
def _shape_sheet() -> Texture:
    """White on clear and premultiplied, each the size of one cell."""
    down, across = np.indices((36, 45))
    x, y = abs(across - 22), abs(down - 17.5)
    inset, radius = np.minimum(22 - x, 17.5 - y), np.hypot(x / 22.5, y / 18)
    slope = down - x * 0.8
    opacity = {
        Shape.DISC: radius < 1,
        Shape.PATCH: np.where(inset < 2, inset > 0, np.where((across + down) % 8 < 2, 0.45, 0.12)),
        Shape.CORNERS: (inset > 0) & (inset < 4) & (x > 9) & (y > 6),
        Shape.RING: abs(radius - 0.96) < 0.035,
        Shape.ARROW: (slope > 5) & (slope < 15) & (x < 15),
        Shape.FRAME: (inset > 0) & (inset < 3),
        Shape.CROSS: (abs(x - y) < 4) & (x + y < 24),
        Shape.SQUARE: inset >= 0,
        Shape.AREA: np.where(radius > 0.95, radius < 1, 0.12),
        Shape.STEP_UP: (abs(down - x - 15.5) < 1.6) & (x < 5),
        Shape.STEP_LEFT: (abs(across - y - 19.5) < 1.6) & (y < 5),
        Shape.STEP_RIGHT: (abs(across + y - 24.5) < 1.6) & (y < 5),
        Shape.STOP: (abs(down + abs(across - 21) - 19.5) < 1.6) & (across > 17) & (across < 27),
    }
    sheet = np.zeros((_SHEET_SIDE**2, 36, 45, 4))
    for shape, drawn in opacity.items():
        cell = sheet[shape]
        if shape in _OUTLINED or shape >= Shape.STEP_UP:
            padded = np.pad(drawn, 1)
            cell[..., 3] = (
                padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]
            )
        cell[:] = np.maximum(cell, drawn[..., None])
    for terrain, (rim, sign) in TERRAIN_SHAPES.items():
        cell = sheet[rim]
        width = 2.2 + 1.1 * np.sin(across * 0.55 + down * 0.7) + 5 * (radius > 1.2)
        for ink, reach in reversed(list(zip(_TERRAIN_INKS[terrain], (-1.6, 0, 1.2), strict=True))):
            cell[inset < width + reach] = rgb(ink)
        plaque = PixelCanvas(45, 36)
        plaque.fill(plaque.oval(22.5, 18, 6.6, 6.6), INK)
        emblem = IconCanvas.parse(EMBLEMS[terrain])
        plaque.stamp(emblem, 22 - emblem.width // 2, 17 - emblem.height // 2)
        sheet[sign] = plaque.image() / 255
    rows = sheet.reshape(-1, _SHEET_SIDE, 36, 45, 4)[::-1]
    return pixel_texture((np.vstack([np.hstack(row) for row in rows]) * 255).astype(np.uint8))


def decals(scene: NodePath) -> Crowd:
    """Flat marks and shadows: x, y, z, shape, width, depth, colour, opacity, how much nearer."""
    square = Mesh.of([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], QUAD).scaled(0.5, 0.5)
    path = scene.attach_new_node(geom_node("decals", square))
    path.set_shader(shader("tower_swap/decal"))
    path.set_shader_input("sheet_side", float(_SHEET_SIDE))
    path.set_shader_input("first_cropped", float(Shape.STEP_UP))
    path.hide(SUN)
    path.set_texture(_shape_sheet())
    path.set_bin("fixed", Turn.DECALS)
    path.set_depth_write(False)
    blend = ColorBlendAttrib
    path.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    return Crowd(path, {"place": 4, "size": 2, "tint": 4, "nearer": 1})


@cache
def piece_meshes() -> tuple[dict[str, Mesh], Texture]:
    model = load_model("tower_swap/pieces", NodePath("pieces"))
    return {part.name: mesh_of(part) for part in model.children}, model.find_texture("*")


class Pieces:
    """Unlike models, joined into one mesh whose vertices each know the number of their pose.

    It is joined again only when the set of models changes, as after a merge.
    """

    CAPACITY = 112

    def __init__(self, scene: NodePath) -> None:
        self._meshes, texture = piece_meshes()
        self._node = GeomNode("pieces")
        never_cull(self._node)
        path = scene.attach_new_node(self._node)
        path.set_texture(texture)
        path.set_shader(shader("tower_swap/piece", SOLID))
        self._poses = shared_vectors(path, "poses", 2 * self.CAPACITY).reshape(self.CAPACITY, 8)
        self._wanted: list[tuple[str, Row]] = []
        self._drawn: list[tuple[str, Row]] = []
        self._joined: list[str] = []

    def add(
        self,
        name: str,
        place: Row,
        size: float = 1,
        heading: float | None = None,
        roll: float = 0,
        flash: float = 0,
    ) -> None:
        """Only a part that was made to turn has a heading: anticlockwise from north."""
        self._wanted.append((name, (*place, size, heading or 0, roll, flash, heading is None)))

    def flush(self) -> None:
        wanted, self._wanted = sorted(self._wanted[: self.CAPACITY]), []
        if wanted == self._drawn:
            return
        self._drawn, names = wanted, [name for name, _ in wanted]
        if wanted:
            self._poses[: len(wanted)] = [pose for _, pose in wanted]
        if names != self._joined:
            self._joined = names
            meshes = enumerate(self._meshes[name] for name in names)
            numbered = (mesh.painted(mesh.colours * (1, 1, 1, slot / 128)) for slot, mesh in meshes)
            self._node.remove_all_geoms()
            if names:
                self._node.add_geoms_from(geom_node("pieces", merge(numbered)))


class Batches:
    def __init__(self, scene: NodePath, board: NodePath, *, live_shadows: bool) -> None:
        self.live_shadows = live_shadows
        surface = SHADOWED if live_shadows else SOLID
        self.resting_tiles, self.resting_pieces = tiles(board, surface), Pieces(board)
        """These are drawn again only when they change."""
        self.tiles, self.pieces = tiles(scene, surface), Pieces(scene)
        self.blocks = blocks(scene)
        self.decals = decals(scene)

    def flush(self) -> None:
        self.resting_tiles.flush()
        self.resting_pieces.flush()
        for batch in (self.tiles, self.pieces, self.blocks, self.decals):
            batch.flush()
