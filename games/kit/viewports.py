"""3D scenes, each drawn into a buffer of its own and shown on a card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode, Point2, Point3, Texture

from games.kit.atlas import Sprite
from games.kit.buffers import discard, texture_buffer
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

    def touch(self) -> None:
        self.stale = True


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
    _kept: list[tuple[Underlay, GraphicsOutput]] = field(default_factory=list)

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
        above = self._kept[-1][1] if self._kept else self.buffer
        buffer, _ = texture_buffer(above, self.pixels, smooth=False, depth=True)
        for index in range(2):
            texture, plane = above.get_texture(index), above.get_texture_plane(index)
            buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_texture, plane)
        buffer.set_clear_color(self.buffer.get_clear_color())
        above.disable_clears()
        underlay = Underlay(NodePath("underlay"))
        buffer.make_display_region().set_camera(self.camera.copy_to(underlay.scene))
        self._kept.append((underlay, buffer))
        return underlay

    @property
    def scenes(self) -> list["NodePath[PandaNode]"]:
        return [self.scene, *(underlay.scene for underlay, _ in self._kept)]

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
        self.buffer.set_active(drawing)
        for depth, (underlay, buffer) in enumerate(self._kept):
            buffer.set_active(drawing)  # It is copied upwards, whether it draws or not.
            # Binding renames the format, and copying would then really change it.
            buffer.get_texture(2).set_format(Texture.F_rgba)
            drawing = drawing and any(each.stale for each, _ in self._kept[depth:])
            if drawing:
                underlay.scene.set_state(self.scene.get_state())
                underlay.scene.show()
                underlay.stale = False
            else:
                underlay.scene.hide()
            cleared = drawing and depth == len(self._kept) - 1
            buffer.set_clear_color_active(cleared)
            buffer.set_clear_depth_active(cleared)

    def close(self) -> None:
        # A light and a callback each refer back to what holds them, and so would never go.
        self.scene.clear_light()
        for region in self.buffer.get_display_regions():
            region.clear_draw_callback()
        self.scene.remove_node()
        for buffer in (self.buffer, *(buffer for _, buffer in self._kept)):
            discard(buffer)
