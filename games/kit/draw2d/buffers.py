"""Drawing into a texture, and only when its picture would change."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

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

caching = not os.environ.get("FIVEFOLD_NO_CACHE")
"""While it is false, every frame is laid out and drawn from nothing."""


@contextmanager
def caches_off() -> Iterator[None]:
    global caching
    before, caching = caching, False
    try:
        yield
    finally:
        caching = before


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


def discard(buffer: GraphicsOutput) -> None:
    for index in range(buffer.count_textures()):
        texture_pool.give(buffer.get_texture(index))
    buffer.get_engine().remove_window(buffer)


class CachedLayer:
    """A render target that keeps its picture until its content changes."""

    def __init__(
        self,
        host: GraphicsOutput,
        pixels: Pixels,
        *,
        smooth: bool = False,
        depth: bool = False,
        samples: int = 0,
    ) -> None:
        self.buffer, self.sprite = texture_buffer(
            host, pixels, smooth=smooth, depth=depth, samples=samples
        )
        self.buffer.set_active(False)
        self.content: object = None
        """Any value that stands for what the picture shows."""

    def update(self, content: object) -> bool:
        """Have it drawn in the coming frame if it shows anything else, and return whether it is."""
        due = not caching or content != self.content
        self.buffer.set_active(due)
        if due:
            _due[self] = content
        return due

    def skip(self) -> None:
        """Leave it out of the coming frame."""
        self.buffer.set_active(False)
        _due.pop(self, None)


_due: dict[CachedLayer, object] = {}
_PROBE = Texture("probe")
_PROBE.setup_2d_texture()


def render(window: GraphicsOutput) -> None:
    """Have the engine render a frame, and note what the cached layers now show.

    A window that is being moved or resized skips frames, and then does not upload the probe. A draw
    callback could tell of that too, but makes the engine lose track of its vertex arrays.
    """
    texture_pool.release()
    upload = _PROBE.prepare(window.get_gsg().get_prepared_objects()) if _due else None
    window.get_engine().render_frame()
    if upload is not None and upload.done():
        for layer, content in _due.items():
            layer.content = content
    _due.clear()
