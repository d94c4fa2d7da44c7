"""The solid things of a 3D scene that seldom change, under a camera that never does."""

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode, Texture

from games.kit.draw2d.buffers import Order, texture_buffer


class Underlay:
    """This plain one is drawn in every frame, with the rest."""

    def __init__(self, scene: "NodePath[PandaNode]") -> None:
        self.scene = scene

    def touch(self) -> None:
        """Say that it looks different now."""


class KeptUnderlay(Underlay):
    """Drawn only when touched. Its colours and depths are copied up in place of clearing a buffer.

    So the picture is the same as if all were one scene.
    """

    def __init__(self, camera: "NodePath[Camera]", above: GraphicsOutput) -> None:
        super().__init__(NodePath("underlay"))
        self._whole = camera.get_top()
        self.buffer, _ = texture_buffer(
            above, (above.get_x_size(), above.get_y_size()), smooth=False, depth=True
        )
        self.buffer.set_clear_color(above.get_clear_color())
        for index in range(2):
            texture, plane = above.get_texture(index), above.get_texture_plane(index)
            self.buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_texture, plane)
        self._above = above
        above.disable_clears()
        # The engine copies only a buffer that has an active region, so this one always is.
        self.buffer.make_display_region().set_camera(camera.copy_to(self.scene))
        self.order = Order()
        self.seen: list[object] = []

    def touch(self) -> None:
        self.order.standing = True

    def prepare(self, *, copied: bool, drawn: bool, lowest: bool) -> None:
        self.buffer.set_active(copied)
        # Binding renames the format, and copying would then really change it.
        self._above.get_texture().set_format(Texture.F_rgba)
        self.buffer.set_clear_color_active(drawn and lowest)
        self.buffer.set_clear_depth_active(drawn and lowest)
        if drawn:
            self.scene.set_state(self._whole.get_state())
            self.scene.show()
        else:
            self.scene.hide()
