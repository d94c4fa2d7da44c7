"""The bundled typefaces, rasterised at the very size they are shown at, and so always crisp."""

from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import DynamicTextFont, TextNode

from games.kit.assets import FROZEN, asset, engine_path
from games.kit.text import slim_font

Coverage = NDArray[np.uint8]

_INTER = "Inter[opsz,wght].ttf"
PIXEL_GRID = 8
_ZERO = ".####. ##..## ##..## ##..## ##..## ##..## .####."
"""In place of Press Start 2P's slanted zero, which is hard to read. It is narrower than the O."""
SMALL = 28
"""Up to this many pixels, text is placed to half a pixel."""
_KERNING_SIZE = 48


class Face(Enum):
    """A font file, the weight within it, and the height of its capitals in ems."""

    REGULAR = _INTER, 5, 0.727
    BOLD = _INTER, 7, 0.727
    HEAVY = _INTER, 9, 0.727
    PIXEL = "PressStart2P-Regular.ttf", 0, 0.875
    SLIM = "", 0, 0.875
    """A narrow pixel face, which has no file: it is drawn in `slim_font`."""

    # Fonts are cache keys many times a frame, and an Enum's own hash is a Python call.
    __hash__ = object.__hash__

    @property
    def is_pixelled(self) -> bool:
        return self in (Face.PIXEL, Face.SLIM)

    @property
    def weight(self) -> int:
        """As in CSS, where 400 is regular."""
        return 100 * int(self.value[1] or Face.BOLD.value[1])

    @property
    def cap_height(self) -> float:
        height: float = self.value[2]
        return height


class Glyph(NamedTuple):
    coverage: Coverage | None
    left: int
    top: int
    """From the pen, which is on the baseline, in pixels."""


@cache
def packaged_font(package: str, file: str) -> Path:
    """A font that was installed as a Python package. A frozen build has them all in one folder."""
    if FROZEN:
        return asset(f"fonts/{Path(file).name}")
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / file


def font_file(face: Face) -> Path:
    package = "fontpkg_press_start_2p" if face is Face.PIXEL else "fontpkg_inter"
    return packaged_font(package, f"files/{face.value[0]}")


def _load(face: Face) -> DynamicTextFont:
    font = DynamicTextFont(engine_path(font_file(face)), face.value[1] << 16)
    font.set_scale_factor(1)
    font.set_texture_margin(0)
    font.set_poly_margin(0)
    return font


_rasteriser = cache(_load)


@cache
def _ruler(face: Face) -> TextNode:
    font = _load(face)
    font.set_pixels_per_unit(_KERNING_SIZE)
    ruler = TextNode("ruler")
    ruler.set_font(font)
    return ruler


@lru_cache(4096)
def has_glyph(face: Face, character: str) -> bool:
    if face is Face.SLIM:
        return character in slim_font.bitmaps()
    return character.isprintable() and _ruler(face).has_exact_character(character)  # type: ignore[arg-type]


@lru_cache(8192)
def kerning(face: Face, pair: str) -> float:
    """How much closer or further two letters sit, in ems. Digits keep still as they count."""
    if face.is_pixelled or not pair[0].isalpha() or " " in pair:
        return 0
    return _width(face, pair) - _width(face, pair[0]) - _width(face, pair[1])


@lru_cache(512)
def _width(face: Face, text: str) -> float:
    ruler = _ruler(face)
    ruler.set_text(text)
    return ruler.get_width()


def _true_size(face: Face, size: int) -> float:
    """Nudged so that capitals are a whole number of pixels high, which keeps their edges sharp."""
    return size if face.is_pixelled else round(size * face.cap_height) / face.cap_height


@lru_cache(8192)
def advance(face: Face, size: int, character: str) -> float:
    """How far the pen moves, in pixels."""
    if face is Face.SLIM:
        return float(slim_font.bitmaps()[character].shape[1] * size / PIXEL_GRID)
    return size if face is Face.PIXEL else _width(face, character) * _true_size(face, size)


@lru_cache(4096)
def glyph(face: Face, size: int, character: str, half_step: bool = False) -> Glyph:
    """Drawn several times too large and averaged down, since hinting would bend its shape.

    With `half_step` it stands half a pixel to the right, which evens out the spacing of small text.
    """
    if face.is_pixelled:
        factor, (cells, left, top) = PIXEL_GRID, _cells(face, character)
        fine = None if cells is None else cells.repeat(size, 0).repeat(size, 1)
        left, top = left * size, top * size
    else:
        factor = 4 if size <= SMALL else 2 if size <= 100 else 1
        fine, left, top = _rasterise(face, round(_true_size(face, size) * factor), character)
    if fine is None or not fine.any():
        return Glyph(None, 0, 0)
    (left, x), (top, y) = divmod(left + half_step * factor // 2, factor), divmod(top, factor)
    down, across = -(-(y + fine.shape[0]) // factor), -(-(x + fine.shape[1]) // factor)
    padded = np.zeros((down * factor, across * factor), np.uint16)
    padded[y : y + fine.shape[0], x : x + fine.shape[1]] = fine
    summed = padded.reshape(down, factor, -1).sum(1).reshape(down, across, factor).sum(2)
    return Glyph((summed // factor**2).astype(np.uint8), left, top)


@lru_cache(512)
def _cells(face: Face, character: str) -> Glyph:
    """A pixel face's glyph, at one pixel for each of its own."""
    if face is Face.SLIM:
        cells = slim_font.bitmaps()[character].astype(np.uint8) * np.uint8(255)
        return Glyph(cells, 0, -slim_font.ASCENT)
    if character == "0":
        rows = np.array([list(row) for row in _ZERO.split()]) == "#"
        return Glyph(rows.astype(np.uint8) * np.uint8(255), 1, -len(rows))
    fine, left, top = _rasterise(face, PIXEL_GRID**2, character)
    if fine is None:
        return Glyph(None, 0, 0)
    middles = fine[PIXEL_GRID // 2 :: PIXEL_GRID, PIXEL_GRID // 2 :: PIXEL_GRID]
    cells = np.where(middles > 127, 255, 0).astype(np.uint8)
    # Its capitals float one of its pixels above the baseline.
    return Glyph(cells, round(left / PIXEL_GRID), round(top / PIXEL_GRID) + 1)


@lru_cache(64)
def _rasterise(face: Face, size: int, character: str) -> Glyph:
    font = _rasteriser(face)
    font.clear()
    font.set_pixels_per_unit(size)
    side = 2 * size + 8
    font.set_page_size(side, side)
    made: Any = font.get_glyph(ord(character))
    if made.is_whitespace():
        return Glyph(None, 0, 0)
    page = made.get_page()
    rows = np.frombuffer(page.get_ram_image(), np.uint8).reshape(page.get_y_size(), -1)[::-1]
    height, width = rows.shape
    # Its texture coordinates lie in the middles of its outermost pixels.
    top, bottom = (int((1 - v) * height) for v in (made.get_uv_top(), made.get_uv_bottom()))
    left, right = (int(u * width) for u in (made.get_uv_left(), made.get_uv_right()))
    # The edges lie on the middles of texels, a hair to one side or the other.
    coverage = rows[top : bottom + 1, left : right + 1].copy()
    return Glyph(coverage, round(made.get_left() * size), -round(made.get_top() * size))


def thickened(coverage: Coverage, by: int, *, square: bool) -> Coverage:
    """Grown by so many pixels all round, for an outline."""
    height, width = coverage.shape
    grown = np.zeros((height + 2 * by, width + 2 * by), np.uint8)
    for dy in range(2 * by + 1):
        for dx in range(2 * by + 1):
            if square or (dx - by) ** 2 + (dy - by) ** 2 <= by * (by + 0.9):
                window = grown[dy : dy + height, dx : dx + width]
                np.maximum(window, coverage, out=window)
    return grown
