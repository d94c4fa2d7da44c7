"""A small paint box for pixel art, whose pixels are the palette's letters."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from games.frontier_crown.art.palette import PALETTE

Mask = NDArray[np.bool_]
Field = NDArray[np.float32]
Image = NDArray[np.uint8]
Corner = tuple[float, float]

PIXEL = 2
"""World pixels to a pixel of the art."""

CLEAR = ord(".")
_COLOURS = np.array([PALETTE.get(chr(code), (0, 0, 0, 0)) for code in range(128)], np.uint8)


def letters(text: str) -> Image:
    return np.frombuffer(text.encode(), np.uint8)


class Canvas:
    """`x` and `y` hold each pixel's centre, so that a shape is just a condition on them."""

    def __init__(self, width: int, height: int, ink: str = ".") -> None:
        self.width, self.height = width, height
        self.pixels = np.full((height, width), ord(ink), np.uint8)
        self.anchor = width // 2, height // 2
        """The pixel that is put on the picture's place in the world."""

    @cached_property
    def x(self) -> Field:
        return np.arange(0.5, self.width, dtype=np.float32)[None, :]

    @cached_property
    def y(self) -> Field:
        return np.arange(0.5, self.height, dtype=np.float32)[:, None]

    @classmethod
    def of(cls, pixels: Image) -> Self:
        canvas = cls(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @classmethod
    def parse(cls, rows: str) -> Self:
        """From rows of letters, with a dot for each clear pixel."""
        lines = rows.split()
        return cls.of(letters("".join(lines)).reshape(len(lines), -1))

    @property
    def solid(self) -> Mask:
        return np.not_equal(self.pixels, CLEAR)

    def anchored(self, x: int, y: int) -> Self:
        self.anchor = x, y
        return self

    def upright(self) -> Self:
        return self.anchored(self.width // 2, self.height - 1)

    def image(self) -> Image:
        return _COLOURS.view(np.uint32).take(self.pixels)[..., None].view(np.uint8)

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        reach: Field = np.square((self.x - x) / across) + np.square((self.y - y) / down)
        return reach <= 1

    def polygon(self, corners: Sequence[Corner]) -> Mask:
        """A pixel is inside if an odd number of edges cross its row to the right of it."""
        starts, ends = np.array([corners, [*corners[1:], corners[0]]], np.float32)[..., None, None]
        (ax, ay), (bx, by) = starts.swapaxes(0, 1), ends.swapaxes(0, 1)
        crossing = ax + (self.y - ay) * (bx - ax) / (by - ay + 1e-9)
        crossing[(ay > self.y) == (by > self.y)] = -1
        inside: Mask = np.logical_xor.reduce(self.x < crossing)
        return inside

    def fill(self, mask: Mask, ink: str) -> None:
        np.copyto(self.pixels, ord(ink), where=mask)

    def shade(self, mask: Mask, ramp: str, level: NDArray[np.generic]) -> None:
        """Paint each pixel with the ramp's colour at its level."""
        steps = np.clip(np.broadcast_to(level, mask.shape)[mask], 0, len(ramp) - 1)
        self.pixels[mask] = letters(ramp)[steps.astype(np.intp)]

    def box(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = ord(ink)

    def stamp(self, other: "Canvas", x: int, y: int) -> Self:
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            part = other.pixels[top - y : bottom - y, left - x : right - x]
            np.copyto(self.pixels[top:bottom, left:right], part, where=part != CLEAR)
        return self

    def strew(self, mark: "Canvas", xs: NDArray[np.int64], ys: NDArray[np.int64]) -> None:
        """Stamp a small mark in many places at once, wrapping round at the edges."""
        for y, x in np.argwhere(mark.solid):
            self.pixels[(ys + y) % self.height, (xs + x) % self.width] = mark.pixels[y, x]

    def outlined(self, ink: str = "#") -> "Canvas":
        """A copy with a line around it, which makes it one pixel larger on each side."""
        result = Canvas(self.width + 2, self.height + 2)
        solid = self.solid
        for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
            result.pixels[y : y + self.height, x : x + self.width][solid] = ord(ink)
        return result.stamp(self, 1, 1)

    def swapped(self, old: str, new: str) -> "Canvas":
        table = np.arange(128, dtype=np.uint8)
        table[letters(old)] = letters(new)
        return Canvas.of(table[self.pixels])

    def mirrored(self) -> "Canvas":
        return Canvas.of(self.pixels[:, ::-1]).anchored(self.width - self.anchor[0], self.anchor[1])

    def turned(self, quarters: int) -> "Canvas":
        """Clockwise."""
        return Canvas.of(np.rot90(self.pixels, -quarters))

    def leaning(self, lean: int, above: int) -> "Canvas":
        """With the rows above a line pushed sideways, as by the wind."""
        result = Canvas.of(self.pixels)
        result.pixels[:above] = np.roll(self.pixels[:above], lean, axis=1)
        return result

    def grounded(self, across: float, down: float, lift: int = 2) -> "Canvas":
        """Standing on an oval shadow, whose centre is `lift` pixels above its lowest row."""
        result = Canvas(self.width, self.height + max(0, round(down) - lift))
        result.fill(result.oval(self.width / 2, self.height - lift, across, down), "_")
        return result.stamp(self, 0, 0).anchored(self.width // 2, self.height - lift)
