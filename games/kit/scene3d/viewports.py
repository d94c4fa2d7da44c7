"""3D scenes, each drawn into a buffer of its own and shown on a card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode, Point2, Point3, Texture

from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.buffers import CachedLayer, discard
from games.kit.draw2d.cards import Cards
from games.kit.rects import Pixels, Point, Rect
from games.kit.scene3d.meshes import appearance

_UNCHECKED = 30
"""A scene that has changed in so many frames running is then checked only this often."""


@dataclass
class Viewport:
    """A 3D scene, shown on an area of the stage. It is drawn again only when it has changed."""

    scene: "NodePath[PandaNode]"
    camera: "NodePath[Camera]"
    layer: CachedLayer
    cards: Cards
    """The layer that shows it, for moving the whole picture."""
    area: Rect
    """In points, grown to a whole number of the buffer's pixels."""
    pixels: Pixels
    _groups: list[tuple["NodePath[PandaNode]", CachedLayer]] = field(default_factory=list)
    """The lowest first."""
    _changes: int = 0

    @property
    def sprite(self) -> Sprite:
        return self.layer.sprite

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

    def group(self) -> "NodePath[PandaNode]":
        """A node for solid things that change less often than all those in the scene so far.

        Its colours and depths are kept in a buffer, and copied up in place of clearing the next.
        """
        if self.layer.buffer.get_fb_properties().get_multisamples():
            return self.scene.attach_new_node("group")  # Samples cannot be copied.
        above = (self._groups[0][1] if self._groups else self.layer).buffer
        group, layer = NodePath("group"), CachedLayer(above, self.pixels, depth=True)
        layer.buffer.set_clear_color(above.get_clear_color())
        for index in range(2):
            texture, plane = above.get_texture(index), above.get_texture_plane(index)
            layer.buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_texture, plane)
        above.get_texture().set_format(Texture.F_rgba)  # Again: see `texture_buffer`.
        above.disable_clears()
        # The engine copies only a buffer that has an active region, so this one always is.
        root = NodePath("root")
        group.reparent_to(root)
        layer.buffer.make_display_region().set_camera(self.camera.copy_to(root))
        self._groups.insert(0, (group, layer))
        return group

    @property
    def scenes(self) -> list["NodePath[PandaNode]"]:
        return [self.scene, *(group for group, _ in self._groups)]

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
        """Just before the engine renders: say whether the scene may be drawn."""
        layers = [*(layer for _, layer in self._groups), self.layer]
        if not drawing:
            for layer in layers:
                layer.skip()
            return
        content = appearance(self.scene, self.camera, children=False) if self._groups else []
        drawn = []
        for group, layer in self._groups:
            content = content + appearance(group)
            drawn.append(due := layer.update(content))
            root = group.get_parent()
            if due:
                root.set_state(self.scene.get_state())
                root.find("+Camera").set_transform(self.camera.get_transform(self.scene))
            root.show() if due else root.hide()
            layer.buffer.set_clear_color_active(due and layer is layers[0])
            layer.buffer.set_clear_depth_active(due and layer is layers[0])
        checked = self._changes < _UNCHECKED or self._changes % _UNCHECKED < 2
        drawn.append(self.layer.update(content + appearance(self.scene) if checked else object()))
        self._changes = self._changes + 1 if drawn[-1] else 0
        for layer, above, needed in zip(layers, layers[1:], drawn[1:], strict=False):
            layer.buffer.set_active(needed)
            # Binding renames the format, and copying would then really change it.
            above.buffer.get_texture().set_format(Texture.F_rgba)

    def close(self) -> None:
        lights: Any = self.scene.find_all_matches("**/+LightLensNode")
        for light in lights:
            light.node().set_shadow_caster(False)  # Or its map would be drawn until it is freed.
        self.scene.clear_light()  # It refers back to what holds it, and so would never go.
        self.scene.remove_node()
        for layer in (self.layer, *(layer for _, layer in self._groups)):
            discard(layer.buffer)
