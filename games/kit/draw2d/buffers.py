"""Drawing into a texture, to be shown on a card."""

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    Texture,
    WindowProperties,
)

from games.kit.draw2d import texture_pool
from games.kit.draw2d.atlas import Sprite, set_filtering
from games.kit.rects import Pixels


def texture_buffer(
    host: GraphicsOutput, pixels: Pixels, *, smooth: bool, depth: bool = False, samples: int = 0
) -> tuple[GraphicsOutput, Sprite]:
    """A buffer that is drawn before its host, and a sprite that shows it."""
    wanted = FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 8)
    wanted.set_depth_bits(24 if depth else 0)
    wanted.set_multisamples(samples)
    buffer = host.get_engine().make_output(
        host.get_pipe(),
        "buffer",
        host.get_sort() - 1,
        wanted,
        WindowProperties(size=pixels),
        GraphicsPipe.BF_refuse_window,
        host.get_gsg(),
        host.get_host(),
    )
    texture = texture_pool.take("buffer", pixels)
    set_filtering(texture, smooth=smooth)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
    # Binding would make it exactly RGBA. Made first and left to choose, a software rasteriser takes
    # the window's own byte order, which it copies five times as fast.
    texture.set_format(Texture.F_rgba)
    texture.prepare(buffer.get_gsg().get_prepared_objects())
    if depth and not samples:
        buffer.add_render_texture(
            texture_pool.take("depth", pixels),
            GraphicsOutput.RTM_bind_or_copy,
            GraphicsOutput.RTP_depth,
        )
    buffer.set_clear_color_active(True)
    buffer.set_clear_depth_active(depth)
    return buffer, Sprite(texture, (0, 0, *pixels), (0, 1, 1, 0))


def render(window: GraphicsOutput) -> None:
    """Have the engine render, and settle the orders for this frame if it really did.

    A window that is being moved or resized skips frames. A draw callback could tell of that too,
    but one makes the engine lose track of which vertex arrays are enabled.
    """
    texture_pool.release()
    if _placed:
        receipt = _TOKEN.prepare(window.get_gsg().get_prepared_objects())
    window.get_engine().render_frame()
    while _placed:
        _placed.pop().standing = not receipt.done()


class Order:
    """A wish to have a buffer drawn once. It stands until a frame has really been rendered."""

    def __init__(self) -> None:
        self.standing = True

    def due(self, rendering: bool) -> bool:
        """Ask before every frame: whether it should draw the buffer."""
        _placed.discard(self)
        if rendering and self.standing:
            _placed.add(self)
        return self in _placed


_placed: set[Order] = set()
_TOKEN = Texture("token")
_TOKEN.setup_2d_texture()


def discard(buffer: GraphicsOutput) -> None:
    for index in range(buffer.count_textures()):
        texture_pool.give(buffer.get_texture(index))
    buffer.get_engine().remove_window(buffer)
