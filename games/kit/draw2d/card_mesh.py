"""The engine's side of cards: a mesh for each run of them that shares a texture."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
from panda3d.core import (
    BitMask32,
    Camera,
    DisplayRegion,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    PandaNode,
    Texture,
)

from games.kit.assets import shader
from games.kit.draw2d.atlas import Edges
from games.kit.rects import Pixels, Point

FLOATS = 16
"""To a card: its anchor and angle, its edges, its texture's edges, its colour."""
CARD_BYTES = 4 * FLOATS
_CARD = np.dtype((np.void, CARD_BYTES))
# Mesa's software rasteriser sees rectangles only in draw calls of under 1,024 indices.
MAX_CARDS = 170
POINTER_CAMERA, STAGE_CAMERA = BitMask32.bit(0), BitMask32.bit(1)
"""Camera masks. The first is for the pass in which DirectGUI finds its widgets, and draws none."""


@dataclass(slots=True)
class Run:
    """Neighbouring cards that share a mesh."""

    texture: Texture
    clip: Edges
    cards: bytearray
    tinted: bool = False

    @property
    def draw_calls(self) -> int:
        return -(-len(self.cards) // (MAX_CARDS * CARD_BYTES))


def footprints(runs: Sequence[Run], origin: Point, zoom: float) -> list[Edges]:
    """The pixels that each card can touch, to within one."""
    found = []
    for run in runs:
        x0, y0, x1, y1 = run.clip
        for x, y, angle, left, top, right, bottom in struct.iter_unpack("3f4x4f32x", run.cards):
            x, y = origin[0] + x * zoom, origin[1] + y * zoom
            if angle:
                reach = 1.5 * zoom * max(map(abs, (left, top, right, bottom)))
                found.append((x - reach, y - reach, x + reach, y + reach))
                continue
            if left > right or top > bottom:
                (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
            left, right = max(x + left * zoom - 0.5, x0), min(x + right * zoom + 0.51, x1)
            top, bottom = max(y + top * zoom - 0.5, y0), min(y + bottom * zoom + 0.51, y1)
            if left < right and top < bottom:
                found.append((left, top, right, bottom))
    return found


@cache
def _format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    for name in ("vertex", "edges", "uv_edges", "color"):
        columns.add_column(name, 4, Geom.NT_float32, Geom.C_other)
    return GeomVertexFormat.register_format(GeomVertexFormat(columns))


@lru_cache(1024)
def _triangles(start: int, end: int) -> GeomTriangles:
    indices: Any = (4 * np.arange(start, end)[:, None] + (0, 1, 2, 2, 1, 3)).astype(np.uint32)
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(indices)
    return triangles


def flat_region(
    output: GraphicsOutput, root: NodePath, pixels: Pixels, mask: BitMask32
) -> DisplayRegion:
    """A region that draws the cards under a root. Its units are pixels, and its z points up."""
    lens = OrthographicLens()
    lens.set_film_size(*pixels)
    lens.set_film_offset(pixels[0] / 2, -pixels[1] / 2)
    lens.set_near_far(-1, 1)
    camera = Camera("cards", lens)
    camera.set_camera_mask(mask)
    camera.set_cull_bounds(OmniBoundingVolume())
    region = output.make_display_region()
    region.set_camera(root.attach_new_node(camera))
    return region


class CardMeshes:
    """A mesh under a node for each of its runs."""

    def __init__(self, path: "NodePath[PandaNode]") -> None:
        self._path = path
        self._meshes: list[_Mesh] = []

    def show(self, runs: Sequence[Run]) -> bool:
        """Only what differs from the last call reaches the engine. Returns whether any did."""
        changed = len(runs) != len(self._meshes)
        while len(self._meshes) < len(runs):
            self._meshes.append(_Mesh(self._path, len(self._meshes)))
        while len(self._meshes) > len(runs):
            self._meshes.pop().path.remove_node()
        for mesh, run in zip(self._meshes, runs, strict=True):
            if mesh.run != run:
                changed = True
                mesh.show(run)
        return changed


class _Mesh:
    def __init__(self, parent: "NodePath[PandaNode]", order: int) -> None:
        self.run: Run | None = None
        # Both are changed in place. Asking the node for them would copy all the vertices.
        self._data = GeomVertexData("cards", _format(), Geom.UH_stream)
        self._geom = Geom(self._data)
        self._geom.set_bounds(OmniBoundingVolume())
        self.path = parent.attach_new_node(GeomNode("cards"), order)
        self.path.node().add_geom(self._geom)
        self.path.hide(POINTER_CAMERA)

    def show(self, new: Run) -> None:
        path, geom, old = self.path, self._geom, self.run
        self.run = Run(new.texture, new.clip, new.cards[:], new.tinted)
        if not old or (old.texture, old.tinted, old.clip) != (new.texture, new.tinted, new.clip):
            path.set_texture(new.texture, 1)
            path.set_shader(shader("card", "card_tinted" if new.tinted else "card"))
            path.set_shader_input("clip", new.clip)
        vertices: Any = self._data.modify_array(0)
        count = len(new.cards) // CARD_BYTES
        if not count <= vertices.get_num_rows() // 4 <= 2 * count + 32:  # All rows are uploaded.
            vertices.set_num_rows(4 * (count + count // 8 + 4))
        corners = np.frombuffer(vertices, _CARD).reshape(-1, 4)
        corners[:count] = np.frombuffer(new.cards, _CARD)[:, None]
        if not old or len(old.cards) != len(new.cards):
            geom.clear_primitives()
            for start in range(0, count, MAX_CARDS):
                geom.add_primitive(_triangles(start, min(start + MAX_CARDS, count)))
