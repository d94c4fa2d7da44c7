"""3D scenes, each drawn into a buffer of its own and shown on a card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode, Point2, Point3

from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.buffers import Order, discard
from games.kit.draw2d.cards import Cards
from games.kit.rects import Pixels, Point, Rect
from games.kit.scene3d.meshes import appearance
from games.kit.scene3d.underlays import KeptUnderlay, Underlay


@dataclass(frozen=True)
class Viewport:
    """A 3D scene with a depth buffer of its own, shown on an area of the stage."""

    scene: "NodePath[PandaNode]"
    camera: "NodePath[Camera]"
    buffer: GraphicsOutput
    sprite: Sprite
    cards: Cards
    """The layer that shows it, for moving the whole picture."""
    area: Rect
    """In points, grown to a whole number of the buffer's pixels."""
    pixels: Pixels
    _once: Order | None
    _kept: list[KeptUnderlay] = field(default_factory=list)

    def film_point(self, point: Point) -> Point2:
        """From the stage's points to the lens's -1..1, with y up."""
        x, y, width, height = self.area
        return Point2((point[0] - x) / width * 2 - 1, 1 - (point[1] - y) / height * 2)

    def project(self, place: Point3) -> Point:
        """From the scene to the stage's points."""
        film = Point2()
        self.camera.node().get_lens().project(
            self.camera.get_relative_point(self.scene, place), film
        )
        x, y, width, height = self.area
        return x + (film.x + 1) / 2 * width, y + (1 - film.y) / 2 * height

    def underlay(self, *, kept: bool = True) -> Underlay:
        """A new one, which should change less than the last. Unless kept, it is always drawn."""
        if not kept:
            return Underlay(self.scene.attach_new_node("underlay"))
        above = self._kept[-1].buffer if self._kept else self.buffer
        self._kept.append(KeptUnderlay(self.camera, above))
        return self._kept[-1]

    def group(self) -> "NodePath[PandaNode]":
        """A node for solid things that change less often than those in the scene so far."""
        return self.underlay().scene

    @property
    def scenes(self) -> list["NodePath[PandaNode]"]:
        return [self.scene, *(underlay.scene for underlay in self._kept)]

    @property
    def draw_calls(self) -> int:
        shapes: Iterator[Any] = (
            shape.node()
            for scene in self.scenes
            for shape in scene.find_all_matches("**/+GeomNode")
            if not shape.is_hidden()
        )
        return sum(geom.get_num_primitives() for shape in shapes for geom in shape.get_geoms())

    def prepare(self, drawing: bool) -> None:
        """Just before the engine renders: say whether the scene is drawn anew."""
        for underlay in self._kept if drawing else ():
            now = appearance(underlay.scene) + appearance(self.scene, children=False)
            if now != underlay.seen:
                underlay.seen = now
                underlay.touch()
        self.buffer.set_active(self._once.due(drawing) if self._once else drawing)
        due: list[bool] = []
        for underlay in reversed(self._kept):
            if any(due):
                underlay.touch()
            due.insert(0, underlay.order.due(drawing))
        for underlay, copied, drawn in zip(self._kept, [drawing, *due], due, strict=False):
            underlay.prepare(copied=copied, drawn=drawn, lowest=underlay is self._kept[-1])

    def close(self) -> None:
        self.scene.clear_light()  # It refers back to what holds it, and so would never go.
        self.scene.remove_node()
        for buffer in (self.buffer, *(underlay.buffer for underlay in self._kept)):
            discard(buffer)
