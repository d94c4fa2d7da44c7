"""Painting pixel art: hard edges, and whole pixels."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from games.kit.color import CLEAR, Color
from games.kit.draw2d.paint import Field, Image
from games.kit.rects import Point

Mask = NDArray[np.bool_]
Packed = NDArray[np.uint32]
"""RGBA colours, four bytes each. A clear pixel is 0."""
Ink = str | Color
"""A letter of the canvas's palette, or any colour."""


@cache
def _pack(color: Color) -> int:
    channels = np.array([round(255 * channel) for channel in color], np.uint8)
    return int(channels.view(np.uint32)[0]) if channels[3] else 0


class PixelCanvas:
    """`x` and `y` hold each pixel's centre, so that a shape is just a condition on them."""

    palette: ClassVar[Mapping[str, Color]] = {}
    """Set it in a subclass to paint with letters. A dot is always clear."""

    def __init__(self, width: int, height: int, ink: Ink = ".") -> None:
        self.width, self.height = width, height
        self.pixels: Packed = np.full((height, width), self.ink(ink), np.uint32)
        self.anchor = width // 2, height // 2
        """The pixel that is put on the picture's place in the world."""

    @classmethod
    def ink(cls, ink: Ink) -> int:
        """The value that it has in `pixels`."""
        return _pack(CLEAR if ink == "." else cls.palette[ink] if isinstance(ink, str) else ink)

    @classmethod
    def inks(cls, inks: Sequence[Ink]) -> Packed:
        return np.array([cls.ink(ink) for ink in inks], np.uint32)

    @classmethod
    def of(cls, pixels: Packed | Image) -> Self:
        """A copy of another's `pixels`, or of an RGBA image."""
        canvas = cls(pixels.shape[1], pixels.shape[0])
        if pixels.ndim == 3:
            canvas.image()[:] = pixels * (pixels[..., 3:] > 0)
        else:
            canvas.pixels[:] = pixels
        return canvas

    @classmethod
    def parse(cls, rows: str) -> Self:
        """From rows of letters, which white space sets apart."""
        lines = rows.split()
        return cls.of(cls.inks("".join(lines)).reshape(len(lines), -1))

    def image(self) -> Image:
        """The same pixels as RGBA rows, not a copy."""
        return self.pixels[..., None].view(np.uint8)

    @cached_property
    def x(self) -> Field:
        return np.arange(0.5, self.width, dtype=np.float32)[None, :]

    @cached_property
    def y(self) -> Field:
        return np.arange(0.5, self.height, dtype=np.float32)[:, None]

    @property
    def solid(self) -> Mask:
        return self.pixels.astype(bool)

    def anchored(self, x: int, y: int) -> Self:
        self.anchor = x, y
        return self

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        reach: Field = np.square((self.x - x) / across) + np.square((self.y - y) / down)
        return reach <= 1

    def polygon(self, corners: Sequence[Point]) -> Mask:
        """A pixel is inside if an odd number of edges cross its row to the right of it."""
        starts, ends = np.array([corners, [*corners[1:], corners[0]]], np.float32)[..., None, None]
        (ax, ay), (bx, by) = starts.swapaxes(0, 1), ends.swapaxes(0, 1)
        crossing = ax + (self.y - ay) * (bx - ax) / (by - ay + 1e-9)
        crossing[(ay > self.y) == (by > self.y)] = -1
        inside: Mask = np.logical_xor.reduce(self.x < crossing)
        return inside

    def fill(self, mask: Mask, ink: Ink) -> None:
        np.copyto(self.pixels, np.uint32(self.ink(ink)), where=mask)

    def shade(self, mask: Mask, ramp: Sequence[Ink], level: NDArray[np.generic]) -> None:
        """Paint each pixel with the ramp's colour at its level."""
        steps = np.clip(np.broadcast_to(level, mask.shape)[mask], 0, len(ramp) - 1)
        self.pixels[mask] = self.inks(ramp)[steps.astype(np.intp)]

    def box(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        """A rectangle, cut to the canvas. A translucent colour that is no letter only tints."""
        area = np.s_[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        if isinstance(ink, str) or ink[3] in (0, 1):
            self.pixels[area] = self.ink(ink)
        else:
            under = self.image()[area][..., :3]
            tinted = under * (1 - ink[3]) + np.rint(np.multiply(ink[:3], 255)) * ink[3]
            under[:] = tinted * self.pixels[area].astype(bool)[..., None]

    def stamp(self, other: "PixelCanvas", x: int, y: int) -> Self:
        """Copy every pixel of another that is not clear, with its top left at (x, y)."""
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            part = other.pixels[top - y : bottom - y, left - x : right - x]
            np.copyto(self.pixels[top:bottom, left:right], part, where=part != 0)
        return self

    def outlined(self, ink: Ink = "#") -> Self:
        """A copy with a line around it, which makes it one pixel larger on each side."""
        result, solid = type(self)(self.width + 2, self.height + 2), self.solid
        for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
            result.pixels[y : y + self.height, x : x + self.width][solid] = self.ink(ink)
        return result.stamp(self, 1, 1)

    def swapped(self, old: Sequence[Ink], new: Sequence[Ink]) -> Self:
        result = self.of(self.pixels)
        for before, after in zip(old, new, strict=True):
            result.fill(self.pixels == self.ink(before), after)
        return result

    def mirrored(self) -> Self:
        return self.of(self.pixels[:, ::-1]).anchored(self.width - self.anchor[0], self.anchor[1])

    def turned(self, quarters: int) -> Self:
        """Clockwise."""
        return self.of(np.rot90(self.pixels, -quarters))
