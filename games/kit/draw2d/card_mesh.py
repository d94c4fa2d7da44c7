"""The engine's side of a batch of cards: one node, one texture, one draw call."""

from functools import cache
from typing import Any

import numpy as np
from panda3d.core import (
    Camera,
    ColorBlendAttrib,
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
from games.kit.rects import Pixels

FLOATS = 16
"""To a card: its anchor and angle, its edges, its texture's edges, its colour."""
CARD_BYTES = 4 * FLOATS
# Mesa's software rasteriser sees rectangles only in draw calls of under 1,024 indices.
MAX_CARDS = 170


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
    output: GraphicsOutput, pixels: Pixels
) -> tuple[DisplayRegion, "NodePath[PandaNode]"]:
    """A region over the whole output, and the root of the cards that it draws."""
    root = NodePath("stage")
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    root.set_bin("unsorted", 0)
    blend = ColorBlendAttrib
    root.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    root.set_shader_input("stage_size", pixels)
    root.node().set_bounds(OmniBoundingVolume())
    root.node().set_final(True)
    camera = Camera("cards", OrthographicLens())
    camera.set_cull_bounds(OmniBoundingVolume())
    region = output.make_display_region()
    region.set_camera(root.attach_new_node(camera))
    return region, root


class CardMesh:
    def __init__(self, parent: "NodePath[PandaNode]", order: int) -> None:
        vertices = GeomVertexData("cards", _format(), Geom.UH_stream)
        vertices.set_num_rows(4)
        geom = Geom(vertices)
        geom.add_primitive(_triangles(1))
        geom.set_bounds(OmniBoundingVolume())
        self._node = GeomNode("cards")
        self._node.add_geom(geom)
        self.path = parent.attach_new_node(self._node, order)
        self._look: tuple[Texture, bool, Edges] | None = None
        self._cards = bytearray()
        self._room = CARD_BYTES

    def show(self, cards: bytearray, texture: Texture, tinted: bool, clip: Edges) -> bool:
        """Only what differs from the last frame reaches the engine. Returns whether any did."""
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
