"""The engine's side of a batch of cards: one node, one texture, one draw call."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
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
from games.kit.draw2d.paint import Field
from games.kit.rects import Pixels, Point

FLOATS = 16
"""To a card: its anchor and angle, its edges, its texture's edges, its colour."""
CARD_BYTES = 4 * FLOATS
# Mesa's software rasteriser sees rectangles only in draw calls of under 1,024 indices.
MAX_CARDS = 170
POINTER_CAMERA, STAGE_CAMERA = BitMask32.bit(0), BitMask32.bit(1)
"""Camera masks. The first is for the pass in which DirectGUI finds its widgets, and draws none."""


@dataclass(slots=True)
class Run:
    """Neighbouring cards that can share draw calls."""

    texture: Texture
    clip: Edges
    cards: bytearray
    tinted: bool = False

    @property
    def draw_calls(self) -> int:
        return -(-len(self.cards) // (MAX_CARDS * CARD_BYTES))


def footprints(runs: Sequence[Run], origin: Point, zoom: float) -> Field:
    """The pixels that each card can touch: its left, top, right and bottom."""
    found = [np.empty((0, 4), np.float32)]
    for run in runs:
        rows = np.frombuffer(bytes(run.cards), np.float32).reshape(-1, 8, 2)
        anchors, arms = rows[:, :1] * zoom + origin, rows[:, 2:4] * zoom
        corners = np.floor(anchors + arms + 0.503)  # As in card.vert.
        corners = np.minimum(np.maximum(corners, run.clip[:2]), run.clip[2:])
        if (turned := rows[:, 1:2, :1]).any():
            reach = np.abs(arms).max(axis=(1, 2), keepdims=True) * [[-1.5], [1.5]]
            corners = np.where(turned, anchors + reach, corners)
        corners.sort(axis=1)
        found.append(corners.reshape(-1, 4))
    return np.concatenate(found)


@cache
def _format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    for name in ("vertex", "edges", "uv_edges", "color"):
        columns.add_column(name, 4, Geom.NT_float32, Geom.C_other)
    return GeomVertexFormat.register_format(GeomVertexFormat(columns))


@cache
def _triangles(cards: int) -> GeomTriangles:
    indices: Any = (4 * np.arange(cards)[:, None] + (0, 1, 2, 2, 1, 3)).astype(np.uint16)
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint16)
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
    """As many meshes under a node as its runs need."""

    def __init__(self, path: "NodePath[PandaNode]") -> None:
        self._path = path
        self._meshes: list[_CardMesh] = []

    def show(self, runs: Sequence[Run]) -> bool:
        """Only what differs from the last call reaches the engine. Returns whether any did."""
        changed, used, step = False, 0, MAX_CARDS * CARD_BYTES
        for run in runs:
            for start in range(0, len(run.cards), step):
                if used == len(self._meshes):
                    self._meshes.append(_CardMesh(self._path, used))
                cards = run.cards[start : start + step]
                changed |= self._meshes[used].show(cards, run.texture, run.tinted, run.clip)
                used += 1
        for mesh in self._meshes[used:]:
            changed |= mesh.hide()
        return changed


class _CardMesh:
    def __init__(self, parent: "NodePath[PandaNode]", order: int) -> None:
        vertices = GeomVertexData("cards", _format(), Geom.UH_stream)
        vertices.set_num_rows(4)
        geom = Geom(vertices)
        geom.add_primitive(_triangles(1))
        geom.set_bounds(OmniBoundingVolume())
        self._node = GeomNode("cards")
        self._node.add_geom(geom)
        self.path = parent.attach_new_node(self._node, order)
        self.path.hide(POINTER_CAMERA)
        self._look: tuple[Texture, bool, Edges] | None = None
        self._cards = bytearray()
        self._room = CARD_BYTES

    def show(self, cards: bytearray, texture: Texture, tinted: bool, clip: Edges) -> bool:
        look = self._look
        restyled = not look or look[0] is not texture or look[1] != tinted or look[2] != clip
        if restyled:
            self._look = texture, tinted, clip
            self.path.set_texture(texture, 1)
            self.path.set_shader(shader("card", "card_tinted" if tinted else "card"))
            self.path.set_shader_input("clip", clip)
        if cards == self._cards:
            return restyled
        if not self._cards:
            self.path.show()
        geom = self._node.modify_geom(0)
        corners: Any = np.frombuffer(cards, np.float32).reshape(-1, FLOATS).repeat(4, axis=0)
        handle = geom.modify_vertex_data().modify_array_handle(0)
        if len(cards) > self._room:  # The engine copies all the room in each frame, used or not.
            self._room = min(2 * len(cards), MAX_CARDS * CARD_BYTES)
            handle.set_num_rows(4 * self._room // CARD_BYTES)
        handle.copy_subdata_from(0, corners.nbytes, corners)
        del handle  # It holds a lock on the vertices.
        if len(cards) != len(self._cards):
            geom.set_primitive(0, _triangles(len(cards) // CARD_BYTES))
        self._cards = cards
        return True

    def hide(self) -> bool:
        shown = bool(self._cards)
        if shown:
            self._cards = bytearray()
            self.path.hide()
        return shown
