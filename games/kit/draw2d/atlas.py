"""Packs images into a few textures, so that many sprites share one draw call."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from panda3d.core import SamplerState, Texture

from games.kit.draw2d import texture_pool
from games.kit.draw2d.paint import Canvas, Image
from games.kit.rects import Point

T = TypeVar("T")
Edges = tuple[float, float, float, float]
"""Left, top, right, bottom."""

CENTER: Point = (0.5, 0.5)
TOP_LEFT: Point = (0.0, 0.0)
FEET: Point = (0.5, 1.0)


class Sprite(NamedTuple):
    texture: Texture
    edges: Edges
    """In units, from the anchor."""
    uv: Edges

    @property
    def width(self) -> float:
        return self.edges[2] - self.edges[0]

    @property
    def height(self) -> float:
        return self.edges[3] - self.edges[1]

    def part(self, left: float, top: float, right: float, bottom: float) -> "Sprite":
        """A piece, cut at shares of the width and height, that stays where it was."""

        def cut(edges: Edges) -> Edges:
            x, y, width, height = edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]
            return x + width * left, y + height * top, x + width * right, y + height * bottom

        return Sprite(self.texture, cut(self.edges), cut(self.uv))


def set_filtering(texture: Texture, *, smooth: bool) -> None:
    mode: Any = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    texture.set_minfilter(mode)
    texture.set_magfilter(mode)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)


def to_texels(image: Image) -> Image:
    """Premultiplied, in the engine's BGRA order."""
    texels = np.empty(image.shape, np.uint8)
    alpha = texels[..., 3] = image[..., 3]
    weight = None if alpha.min() == 255 else alpha.astype(np.uint16)
    for target, source in enumerate((2, 1, 0)):
        channel = image[..., source]
        texels[..., target] = channel if weight is None else (channel * weight + 127) // 255
    return texels


class _Page:
    def __init__(self, width: int, height: int, *, smooth: bool, purpose: str = "atlas") -> None:
        self.size = width, height
        self.texture = texture_pool.take(purpose, self.size)
        set_filtering(self.texture, smooth=smooth)
        self._free = [(0, 0, width, height)]

    def reserve(self, width: int, height: int) -> tuple[int, int] | None:
        """Take a corner of the smallest free rectangle that fits, and split up the rest."""
        fitting = [free for free in self._free if free[2] >= width and free[3] >= height]
        if not fitting:
            return None
        x, y, room_x, room_y = best = min(fitting, key=lambda free: free[2] * free[3])
        self._free.remove(best)
        tall = height > 2 * width
        beside = x + width, y, room_x - width, room_y if tall else height
        below = x, y + height, width if tall else room_x, room_y - height
        self._free += [free for free in (beside, below) if min(free[2:]) >= 4]
        return x, y

    def paste(self, x: int, y: int, texels: Image) -> None:
        memory: Any = self.texture.modify_ram_image()
        pixels = np.frombuffer(memory, np.uint8).reshape(self.size[1], self.size[0], 4)
        pixels[y : y + texels.shape[0], x : x + texels.shape[1]] = texels


class EditableImage:
    """Pixel art that is painted over while it shows. No cache keeps a picture of it."""

    def __init__(self, page: _Page) -> None:
        self._page = page
        self.sprite = Sprite(page.texture, (0, 0, *page.size), (0, 0, 1, 1))

    def paste(self, x: int, y: int, image: Image) -> None:
        self._page.paste(x, y, to_texels(image))


class Atlas:
    """Smooth for vector art and text, and not for pixel art. It lives as long as its stage."""

    def __init__(self, side: int, *, smooth: bool) -> None:
        self._side = side
        self._smooth = smooth
        self._pages: list[_Page] = []
        self._whole_pages: list[_Page] = []
        self._made: dict[Hashable, Any] = {}

    def add(self, art: Canvas | Image, anchor: Point = CENTER, *, density: float = 1) -> Sprite:
        """A canvas keeps its size in units; an image has `density` pixels to the unit."""
        if isinstance(art, Canvas):
            return self.add(art.image(), anchor, density=art.density)
        return self.add_texels(to_texels(art), anchor, density=density)

    def add_texels(self, texels: Image, anchor: Point = CENTER, *, density: float = 1) -> Sprite:
        """Like `add`, for an image that is already premultiplied BGRA, as from `to_texels`."""
        height, width = texels.shape[:2]
        page, x, y = self._place(texels)
        # A whole number of pixels from the anchor, so that neighbours round alike.
        left, top = -round(width * anchor[0]), -round(height * anchor[1])
        across, down = page.size
        return Sprite(
            page.texture,
            (left / density, top / density, (left + width) / density, (top + height) / density),
            (x / across, y / down, (x + width) / across, (y + height) / down),
        )

    def add_editable(self, width: int, height: int) -> EditableImage:
        """In a texture of its own, which is uploaded again in each frame that changes it."""
        self._whole_pages.append(_Page(width, height, smooth=False, purpose="editable"))
        return EditableImage(self._whole_pages[-1])

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Make something from this atlas the first time that its key is asked for."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    @property
    def white(self) -> Sprite:
        return self.once("white", lambda: self.add(np.full((2, 2, 4), 255, np.uint8)))

    def close(self) -> None:
        for page in self._pages + self._whole_pages:
            texture_pool.give(page.texture)
        self._pages, self._whole_pages = [], []

    def _place(self, texels: Image) -> tuple[_Page, int, int]:
        height, width = texels.shape[:2]
        if max(width, height) + 2 > self._side or width * height > self._side**2 // 4:
            page = _Page(width, height, smooth=self._smooth)
            page.paste(0, 0, texels)
            page.texture.set_keep_ram_image(False)  # Nothing more will be added to it.
            self._whole_pages.append(page)
            return page, 0, 0
        for page in self._pages:
            if spot := page.reserve(width + 2, height + 2):
                # A repeated border keeps filtering from bleeding in the neighbours.
                rows = np.concatenate([texels[:1], texels, texels[-1:]])
                page.paste(*spot, np.concatenate([rows[:, :1], rows, rows[:, -1:]], axis=1))
                return page, spot[0] + 1, spot[1] + 1
        self._pages.append(_Page(self._side, self._side, smooth=self._smooth))
        return self._place(texels)
