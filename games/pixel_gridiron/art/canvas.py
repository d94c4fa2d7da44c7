"""The kit's pixel painter, with the few things that only this game needs."""

from collections.abc import Mapping
from typing import Self

from games.kit.color import Color
from games.kit.draw2d.paint import enlarge, pixel_art
from games.kit.draw2d.pixel_canvas import PixelCanvas
from games.kit.text import fonts
from games.kit.text.fonts import PIXEL_GRID, Face


class Canvas(PixelCanvas):
    @classmethod
    def drawn(cls, rows: str, palette: Mapping[str, Color]) -> Self:
        """From rows of letters, in a palette of its own, such as a team's."""
        return cls.of(pixel_art(rows, palette))

    @classmethod
    def lettering(cls, text: str, color: Color) -> Self:
        """Capitals in the pixel font, at its own size."""
        canvas = cls(len(text) * PIXEL_GRID - 1, PIXEL_GRID - 1)
        for place, character in enumerate(text):
            glyph = fonts.glyph(Face.PIXEL, PIXEL_GRID, character)
            if glyph.coverage is not None:
                letter = cls(glyph.coverage.shape[1], glyph.coverage.shape[0])
                letter.fill(glyph.coverage > 127, color)
                canvas.stamp(letter, place * PIXEL_GRID + glyph.left, PIXEL_GRID - 1 + glyph.top)
        return canvas

    def enlarged(self, scale: float) -> Self:
        return self.of(enlarge(self.image(), scale))

    def stamp_centred(self, art: PixelCanvas, x: float, y: float) -> None:
        self.stamp(art, round(x - art.width / 2), round(y - art.height / 2))
