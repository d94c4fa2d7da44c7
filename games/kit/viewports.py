"""3D scenes, each drawn into a buffer of its own and shown on a card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode, Point2, Point3

from games.kit.atlas import Sprite
from games.kit.buffers import discard, set_drawing, texture_buffer
from games.kit.cards import Cards
from games.kit.rects import Pixels, Point, Rect


class Underlay:
    """Solid things that seldom change, under a camera that never does.

    They are drawn only after `touch`. Their colours and depths are kept, and copied to the buffer
    above in place of clearing it, so the picture is the same as if all were one scene.
    """

    def __init__(self, scene: "NodePath[PandaNode]") -> None:
        self.scene = scene
        self.stale = True
        self.buffer: GraphicsOutput | None = None
        self.apart = False
        """Until its buffer is ready, it is drawn with the rest."""

    def touch(self) -> None:
        self.stale = True

    def prepare(self, *, copied: bool, cleared: bool) -> None:
        if self.buffer:
            self.buffer.set_active(copied)
            redrawn = copied and self.stale
            self.buffer.set_clear_color_active(redrawn and cleared)
            self.buffer.set_clear_depth_active(redrawn and cleared)
            self.scene.show() if redrawn else self.scene.hide()
            self.stale &= not redrawn

    def set_apart(self, camera: "NodePath[Camera]", above: GraphicsOutput) -> None:
        assert self.buffer
        root = NodePath("underlay")
        root.set_state(self.scene.get_parent().get_state())
        self.scene.reparent_to(root)
        self.buffer.make_display_region().set_camera(camera.copy_to(root))
        for index in range(2):
            texture, plane = above.get_texture(index), above.get_texture_plane(index)
            self.buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_texture, plane)
        above.disable_clears()
        self.apart = self.stale = True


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
    _underlays: list[Underlay] = field(default_factory=list)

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
        underlay = Underlay(self.scene.attach_new_node("underlay"))
        if kept:
            above = self._buffers()[-1]
            underlay.buffer, _ = texture_buffer(above, self.pixels, smooth=False, depth=True)
            underlay.buffer.set_clear_color(self.buffer.get_clear_color())
            self._underlays.append(underlay)
        return underlay

    @property
    def scenes(self) -> list["NodePath[PandaNode]"]:
        return [self.scene, *(each.scene for each in self._underlays if each.apart)]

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
        underlays = self._underlays
        if underlays and not underlays[0].apart:
            buffers = self._buffers()
            lasting = [set_drawing(buffer, drawing) for buffer in buffers]
            if not (drawing and all(lasting)):
                return
            for underlay, above in zip(underlays, buffers, strict=False):
                underlay.set_apart(self.camera, above)
        set_drawing(self.buffer, drawing)
        for depth, underlay in enumerate(underlays):
            underlay.stale = stale = any(each.stale for each in underlays[depth:])
            underlay.prepare(copied=drawing, cleared=underlay is underlays[-1])
            drawing &= stale

    def close(self) -> None:
        # A light and a callback each refer back to what holds them, and so would never go.
        self.scene.clear_light()
        for region in self.buffer.get_display_regions():
            region.clear_draw_callback()
        self.scene.remove_node()
        for buffer in self._buffers():
            discard(buffer)

    def _buffers(self) -> list[GraphicsOutput]:
        return [self.buffer, *(each.buffer for each in self._underlays if each.buffer)]
