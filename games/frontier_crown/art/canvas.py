"""The kit's pixel painter, with the frontier's palette and a few strokes of its own."""

from typing import Self

import numpy as np
from numpy.typing import NDArray

from games.frontier_crown.art.palette import PALETTE
from games.kit.draw2d.pixel_canvas import PixelCanvas

PIXEL = 2
"""World pixels to a pixel of the art."""


class Canvas(PixelCanvas):
    palette = PALETTE

    def upright(self) -> Self:
        return self.anchored(self.width // 2, self.height - 1)

    def place(self, other: PixelCanvas, x: float, y: float) -> Self:
        """Stamp another with its anchor here."""
        return self.stamp(other, round(x) - other.anchor[0], round(y) - other.anchor[1])

    def strew(self, mark: PixelCanvas, xs: NDArray[np.int64], ys: NDArray[np.int64]) -> None:
        """Stamp a small mark in many places at once, wrapping round at the edges."""
        for y, x in np.argwhere(mark.solid):
            self.pixels[(ys + y) % self.height, (xs + x) % self.width] = mark.pixels[y, x]

    def leaning(self, lean: int, above: int) -> Self:
        """With the rows above a line pushed sideways, as by the wind."""
        result = self.of(self.pixels)
        result.pixels[:above] = np.roll(self.pixels[:above], lean, axis=1)
        return result

    def grounded(self, across: float, down: float, lift: int = 2, ink: str = "_") -> Self:
        """Standing on an oval shadow, whose centre is `lift` pixels above its lowest row."""
        result = type(self)(self.width, self.height + max(0, round(down) - lift))
        result.fill(result.oval(self.width / 2, self.height - lift, across, down), ink)
        return result.stamp(self, 0, 0).anchored(self.width // 2, self.height - lift)
