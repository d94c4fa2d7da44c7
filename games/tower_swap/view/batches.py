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
from games.kit.draw2d.atlas import set_filtering
from games.kit.scene3d.geometry import Mesh, merge
from games.kit.scene3d.meshes import (
    Instances,
    geom_node,
    load_model,
    mesh_of,
    never_cull,
    shared_vectors,
)
from games.kit.scene3d.underlays import Underlay

Row = Sequence[float]
SOLID = "tower_swap/solid"
SOLID_DRAGONS, FLAT_DRAGONS = ("red", "green", "boss"), ("flat red", "flat green", "boss")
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

    def hide(self) -> None:
        self.path.hide()
        self._drawn = None

    def flush(self) -> bool:
        """Returns whether it looks any different."""
        # At first there is also a copy of no size, so its shader is never compiled in mid-fight.
        if self._warming:
            self._warming -= 1
            self._rows.append((0,) * self._width)
        changed = bool(self._tables) or self._rows != self._drawn
        if changed:
            packed = b"".join(starmap(self._pack, self._rows))
            rows = np.frombuffer(packed, np.float32).reshape(-1, self._width)
            self._instances.fill(np.concatenate([*self._tables, rows], dtype=np.float32))
            self._drawn = None if self._tables else self._rows.copy()
        self._rows.clear()
        self._tables.clear()
        return changed


def tiles(scene: NodePath) -> Crowd:
    """The board's squares: x, y, z, size, picture, roll, flash, how far it has faded back."""
    box = load_model("tower_swap/tile", scene)
    box.set_shader(shader("tower_swap/tile", SOLID))
    box.set_bin("fixed", Turn.TILES)
    return Crowd(box, {"place": 4, "look": 4})


def blocks(scene: NodePath) -> Crowd:
    """Plain boxes, for sparks, shots and health bars: x, y, z, width, height, red, green, blue."""
    top = Mesh.of([(-1, -1, 1), (1, -1, 1), (1, 1, 1), (-1, 1, 1)], QUAD).scaled(0.5, 0.5, 0.5)
    cube = merge([top, top.turned("x", 90).painted((0.8, 0.78, 0.84, 1))])
    path = scene.attach_new_node(geom_node("blocks", cube))
    path.set_shader(shader("tower_swap/block"))
    return Crowd(path, {"place": 3, "size": 2, "tint": 3})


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


_OUTLINED = Shape.CORNERS, Shape.ARROW, Shape.FRAME, Shape.CROSS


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
    }
    sheet = np.zeros((36, 45 * len(Shape), 4))
    for shape, drawn in opacity.items():
        cell = sheet[:, 45 * shape : 45 * shape + 45]
        if shape in _OUTLINED:
            padded = np.pad(drawn, 1)
            cell[..., 3] = (
                padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]
            )
        cell[:] = np.maximum(cell, drawn[..., None])
    return pixel_texture((sheet * 255).astype(np.uint8))


def decals(scene: NodePath) -> Crowd:
    """Flat marks and shadows: x, y, z, shape, width, depth, red, green, blue, opacity."""
    square = Mesh.of([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], QUAD).scaled(0.5, 0.5)
    path = scene.attach_new_node(geom_node("decals", square))
    path.set_shader(shader("tower_swap/decal"))
    path.set_shader_input("shapes", float(len(Shape)))
    path.set_texture(_shape_sheet())
    path.set_bin("fixed", Turn.DECALS)
    path.set_depth_write(False)
    blend = ColorBlendAttrib
    path.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    return Crowd(path, {"place": 4, "size": 2, "tint": 4})


@cache
def _piece_meshes() -> tuple[dict[str, Mesh], Texture]:
    model = load_model("tower_swap/pieces", NodePath("pieces"))
    return {part.name: mesh_of(part) for part in model.children}, model.find_texture("*")


class Pieces:
    """Unlike models, joined into one mesh whose vertices each know the number of their pose.

    It is joined again only when the set of models changes, as after a merge.
    """

    CAPACITY = 112

    def __init__(self, scene: NodePath) -> None:
        self._meshes, texture = _piece_meshes()
        self._node = GeomNode("pieces")
        never_cull(self._node)
        path = scene.attach_new_node(self._node)
        path.set_texture(texture)
        path.set_shader(shader("tower_swap/piece", SOLID))
        self._poses = shared_vectors(path, "poses", 2 * self.CAPACITY).reshape(self.MAX_TALLY, 8)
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

    def flush(self) -> bool:
        """Returns whether they look any different."""
        wanted, self._wanted = sorted(self._wanted[: self.CAPACITY]), []
        if wanted == self._drawn:
            return False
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
        return True


class Batches:
    def __init__(self, scene: NodePath, board: Underlay) -> None:
        self._board = board
        self.resting_tiles, self.resting_pieces = tiles(board.scene), Pieces(board.scene)
        """These are drawn again only when they change."""
        self.tiles, self.pieces = tiles(scene), Pieces(scene)
        self.blocks = blocks(scene)
        self.decals = decals(scene)
        self.dragon_models = SOLID_DRAGONS
        """The three of `dragons` that are in use."""
        self.dragons: dict[str, Crowd] = {}
        for breed in load_model("tower_swap/dragons", scene).children:
            breed.set_shader(shader("tower_swap/dragon"))
            breed.set_shader_input("shoulder", 2.5 if breed.name == "boss" else 1.5)
            self.dragons[breed.name] = Crowd(breed, {"place": 4, "look": 4})

    def flush(self) -> None:
        if self.resting_tiles.flush() | self.resting_pieces.flush():
            self._board.touch()
        for batch in (self.tiles, self.pieces, self.blocks, self.decals):
            batch.flush()
        for name, crowd in self.dragons.items():
            crowd.flush() if name in self.dragon_models else crowd.hide()
