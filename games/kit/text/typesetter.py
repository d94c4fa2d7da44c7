"""Setting text as cards: one for each letter, in the same batch as everything around it."""

import re
import struct
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np
from panda3d.core import Texture

from games.core.names import is_showable
from games.kit.color import WHITE, Color
from games.kit.draw2d.atlas import TOP_LEFT, Edges, Sprite
from games.kit.draw2d.card_mesh import FLOATS
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Image
from games.kit.rects import Rect
from games.kit.text import fonts, shaping
from games.kit.text.fonts import PIXEL_GRID, Face, Glyph
from games.kit.text.shaping import Outline

Align = Literal["left", "center", "right"]
Icons = Mapping[str, Callable[[int], Image]]
"""Characters that are drawn as pictures: each function paints its own, so many pixels high."""

_SHARE_LEFT = {"left": 0.0, "center": 0.5, "right": 1.0}
_SMALLEST_FIT = 0.6
_STAND_IN = "?"
_SHADOWS, _OUTLINES, _LETTERS = range(3)
_pack = struct.Struct("4f").pack
_BREAKS = re.compile(
    r"(?<= )(?! )|(?<=\w[/\\])(?=[\w.][^ /\\]{7})|(?<=[\u3000-\u9fff])(?=[\u3040-\u9fff])"
)
"""After spaces, before the long parts of a path, and within Chinese and Japanese."""


class Font(NamedTuple):
    """How text looks. Sizes are in the layer's units."""

    face: Face = Face.BOLD
    size: float = 16
    color: Color = WHITE
    outline: Color | None = None
    shadow: Color | None = None
    spacing: float = 0
    """Extra room between letters, in ems."""
    line_height: float = 1.35

    def sized(self, size: float) -> "Font":
        return self._replace(size=size)

    def colored(self, color: Color) -> "Font":
        return self._replace(color=color)


class Line(NamedTuple):
    """A line that has been set, about the left end of its baseline."""

    batches: list[tuple[Texture, list[bytes]]]
    """Packed cards, which an anchor joins into whole ones."""
    width: float
    """In pixels."""


class _Mark(NamedTuple):
    """A character's letter, outline or shadow, in pixels from the pen."""

    stratum: int
    texture: Texture
    edges: Edges
    look: bytes


class _Pen(NamedTuple):
    """Where a letter is set, in pixels."""

    face: Face | None
    """None for an icon."""
    letter: str | Outline
    start: float
    end: float
    source: int
    """The index of its character in the text."""
    backwards: bool = False
    offset: float = 0
    """From `start` to where it is drawn."""


class Written(NamedTuple):
    area: Rect
    letter_height: int
    """Of its capitals, in pixels."""
    cut: bool


class Typesetter:
    """Writes on one layer. Control characters and markup have no effect: text stays text."""

    def __init__(self, cards: Cards, icons: Icons | None = None) -> None:
        self.cards = cards
        self.icons = dict(icons or {})
        self._line = lru_cache(256)(self._set)
        self._fitted = lru_cache(512)(self._fit)
        self._wrapped = lru_cache(64)(self._wrap)
        self._pens = lru_cache(128)(self._space)
        self._marks = lru_cache(2048)(self._mark)
        self._placed = lru_cache(256)(self._place)

    def width(self, text: str, font: Font) -> float:
        return self._measure(text, font, self._pixel_size(font)) / self.cards.zoom

    def caret(self, text: str, font: Font, index: int) -> float:
        """How far from the line's left end a caret stands that is before this character."""
        pens = self._pens(text, font, self._pixel_size(font))
        if after := [pen for pen in pens if pen.source == index]:
            place = after[-1].end if after[0].backwards else after[0].start
        else:
            last = max((pen.source for pen in pens if pen.source < index), default=0)
            if not (before := [pen for pen in pens if pen.source == last]):
                return 0
            place = before[0].start if before[0].backwards else before[-1].end
        return place / self.cards.zoom

    def wrap(self, text: str, font: Font, width: float) -> list[str]:
        return self._wrapped(text, font, width * self.cards.zoom, self._pixel_size(font))

    def write(
        self,
        text: str,
        x: float,
        y: float,
        font: Font,
        *,
        align: Align = "center",
        room: float | None = None,
        scale: float = 1,
        opacity: float = 1,
    ) -> Rect:
        """One line, with the middle of its capitals at y. Returns the area of its capitals.

        Text wider than `room` is set smaller, and in the end cut short with an ellipsis.
        Animate `scale` and `opacity`, not the font: each new size costs new glyphs.
        """
        self.cards.texts.append(text)
        return self.set_down(text, x, y, font, align, room, scale, opacity).area

    def set_down(
        self,
        text: str,
        x: float,
        y: float,
        font: Font,
        align: Align,
        room: float | None,
        scale: float,
        opacity: float,
    ) -> Written:
        """`write`, for a caller that tells testers itself what it wrote."""
        cards = self.cards
        batches, written = self._placed(text, x, y, font, align, room, scale, opacity, cards.zoom)
        for texture, rows in batches:
            cards.add_packed(texture, rows)
        return written

    def _place(
        self,
        text: str,
        x: float,
        y: float,
        font: Font,
        align: Align,
        room: float | None,
        scale: float,
        opacity: float,
        zoom: float,
    ) -> tuple[list[tuple[Texture, bytes]], Written]:
        """Most text stands where it stood a frame ago, so its finished cards are kept."""
        whole, size = text, self._pixel_size(font)
        if room is not None:
            text, size = self._fitted(text, font, size, round(room * zoom))
        line = self._line(text, font, size, zoom)
        unit, capitals = scale / zoom, round(size * font.face.cap_height)
        width, height = line.width * unit, capitals * unit
        left, baseline = x - width * _SHARE_LEFT[align], y + height / 2
        anchor, batches = _pack(left, baseline, 0, 0), []
        for texture, cards in line.batches:
            packed = anchor.join(cards)
            if scale != 1 or opacity != 1:
                factors = (1, 1, 1, 1, scale, scale, scale, scale, 1, 1, 1, 1, 1, 1, 1, opacity)
                rows = np.frombuffer(packed, np.float32).reshape(-1, FLOATS)
                packed = (rows * np.array(factors, np.float32)).tobytes()
            batches.append((texture, packed))
        area = Rect(left, baseline - height, width, height)
        return batches, Written(area, capitals, text != whole)

    def _pixel_size(self, font: Font) -> int:
        return _on_grid(font.face, max(4, round(font.size * self.cards.zoom)))

    def _fit(self, text: str, font: Font, size: int, room: int) -> tuple[str, int]:
        legible = int(PIXEL_GRID * min(self.cards.zoom, 1))  # A miniature need not be.
        least = max(4, min(size, legible), int(size * _SMALLEST_FIT))
        while (width := self._measure(text, font, size)) > room and size > least:
            size = _on_grid(font.face, max(least, min(size - 1, int(size * room / width) + 1)))
        while width > room and len(text) > 1:
            text = text[: min(len(text) - 2, int(len(text) * room / width))] + "…"
            width = self._measure(text, font, size)
        return text, size

    def _wrap(self, text: str, font: Font, room: float, size: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for piece in _BREAKS.split(paragraph):
                if line and self._measure((line + piece).rstrip(" "), font, size) > room:
                    lines.append(line.rstrip(" "))
                    line = ""
                line += piece
            lines.append(line)
        return lines

    def _space(self, text: str, font: Font, size: int) -> list[_Pen]:
        def is_plain(character: str) -> bool:
            if " " <= character <= "~" or character in self.icons:
                return True
            known = fonts.has_glyph(font.face, character) or fonts.has_glyph(Face.BOLD, character)
            return known and not shaping.is_attached(character)

        pens: list[_Pen] = []
        if all(map(is_plain, text)):
            for index, character in enumerate(text):
                pens.append(self._plain_pen(pens, character, index, font, size))
            return pens
        text = "".join(c if is_plain(c) else self._or_stand_in(c) for c in text)
        face = Face.BOLD if font.face.is_pixelled else font.face
        for run in shaping.runs(text, is_plain):
            if run.font is None:
                pen = self._plain_pen(pens, run.text, run.start, font, size)
                pens.append(pen._replace(backwards=run.backwards))
                continue
            start = pens[-1].end + font.spacing * size if pens else 0
            for outline, index, offset, advance in shaping.shape(run, run.font, face.weight):
                end = start + advance * size
                pens.append(_Pen(face, outline, start, end, index, run.backwards, offset * size))
                start = end
        return pens

    def _or_stand_in(self, character: str) -> str:
        if is_showable(character) and shaping.font_with(character):
            return character
        self.cards.missing.add(character)
        return _STAND_IN

    def _plain_pen(self, pens: list[_Pen], letter: str, index: int, font: Font, size: int) -> _Pen:
        """The pen that follows these, for a character that needs no shaping."""
        start = pens[-1].end + font.spacing * size if pens else 0
        if letter in self.icons:
            end = start + self._icon(letter, size).width + size * 0.2
            return _Pen(None, letter, start + size * 0.1, end, index)
        face = font.face if fonts.has_glyph(font.face, letter) else Face.BOLD
        if pens and pens[-1].face is face and isinstance(before := pens[-1].letter, str):
            start += fonts.kerning(face, before + letter) * size
        return _Pen(face, letter, start, start + fonts.advance(face, size, letter), index)

    def _measure(self, text: str, font: Font, size: int) -> float:
        pens = self._pens(text, font, size)
        return pens[-1].end if pens else 0

    def _set(self, text: str, font: Font, size: int, zoom: float) -> Line:
        strata: tuple[list[tuple[Texture, bytes]], ...] = [], [], []
        pens = self._pens(text, font, size)
        for face, character, start, _, _, _, offset in pens:
            start += offset
            fine = face is not None and size <= fonts.SMALL and not face.is_pixelled
            x, half_step = divmod(round(2 * start) if fine else 2 * round(start), 2)
            for stratum, texture, (left, top, right, bottom), look in self._marks(
                font, face, size, character, bool(half_step)
            ):
                edges = _pack((x + left) / zoom, top / zoom, (x + right) / zoom, bottom / zoom)
                strata[stratum].append((texture, edges + look))
        batches: list[tuple[Texture, list[bytes]]] = []
        for texture, card in chain(*strata):
            if not batches or batches[-1][0] is not texture:
                batches.append((texture, [b""]))
            batches[-1][1].append(card)
        return Line(batches, pens[-1].end if pens else 0)

    def _mark(
        self, font: Font, face: Face | None, size: int, character: str | Outline, half_step: bool
    ) -> list[_Mark]:
        def mark(stratum: int, sprite: Sprite, x: float, y: float, color: Color) -> _Mark:
            left, top, right, bottom = sprite.edges
            edges = left + x, top + y, right + x, bottom + y
            return _Mark(stratum, sprite.texture, edges, _pack(*sprite.uv) + _pack(*color))

        if face is None:
            icon = self._icon(str(character), size)
            top = -round((size * font.face.cap_height + icon.height) / 2)
            return [mark(_LETTERS, icon, 0, top, WHITE)]
        key = face, size, character, half_step
        coverage, x, y = _glyph(*key)
        if coverage is None:
            return []
        marks = [mark(_LETTERS, self._letter(key, 0), x, y, font.color)]
        edge = max(1, round(size / (PIXEL_GRID if font.face.is_pixelled else 14)))
        thickness = edge if font.outline else 0
        x, y = x - thickness, y - thickness
        if font.outline:
            marks.append(mark(_OUTLINES, self._letter(key, thickness), x, y, font.outline))
        if font.shadow:
            x, y = x + edge * face.is_pixelled, y + edge
            marks.append(mark(_SHADOWS, self._letter(key, thickness), x, y, font.shadow))
        return marks

    def _letter(self, key: tuple[Face, int, str | Outline, bool], thickness: int) -> Sprite:
        def make() -> Sprite:
            white = _coverage(key, thickness)[..., None].repeat(4, axis=2)
            return self.cards.atlas.add_texels(white, TOP_LEFT)

        return self.cards.atlas.once((key, thickness), make)

    def _icon(self, character: str, size: int) -> Sprite:
        atlas, paint = self.cards.atlas, self.icons[character]
        return atlas.once((paint, size), lambda: atlas.add(paint(round(size * 1.15)), TOP_LEFT))


def _glyph(face: Face, size: int, letter: str | Outline, half_step: bool) -> Glyph:
    if isinstance(letter, str):
        return fonts.glyph(face, size, letter, half_step)
    return shaping.glyph(letter, size, half_step)


@lru_cache(1024)
def _coverage(key: tuple[Face, int, str | Outline, bool], thickness: int) -> fonts.Coverage:
    coverage = _glyph(*key).coverage
    if coverage is None:
        return np.zeros((1, 1), np.uint8)
    square = key[0].is_pixelled
    return fonts.thickened(coverage, thickness, square=square) if thickness else coverage


def _on_grid(face: Face, size: int) -> int:
    """The pixel font is exact at multiples of its grid, to which all but small sizes round down."""
    return size - size % PIXEL_GRID if face.is_pixelled and size > 2 * PIXEL_GRID else size
