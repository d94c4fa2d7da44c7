"""The bundled typefaces, rasterised at the very size they are shown at, so they are always crisp."""

from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import fontpkg_inter
import fontpkg_press_start_2p
import numpy as np
from numpy.typing import NDArray
from panda3d.core import DynamicTextFont, TextNode

from games.kit import slim_font
from games.kit.assets import FROZEN, asset, engine_path

Coverage = NDArray[np.uint8]

_INTER = "Inter[opsz,wght].ttf"
PIXEL_GRID = 8
_KERNING_SIZE = 48


class Face(Enum):
    """A font file, the weight within it, and the height of its capitals in ems."""

    REGULAR = _INTER, 5, 0.727
    BOLD = _INTER, 7, 0.727
    HEAVY = _INTER, 9, 0.727
    PIXEL = "PressStart2P-Regular.ttf", 0, 0.875
    SLIM = "", 0, 0.875
    """A narrow pixel face, which has no file: it is drawn in `slim_font`."""

    @property
    def is_pixelled(self) -> bool:
        return self in (Face.PIXEL, Face.SLIM)

    @property
    def cap_height(self) -> float:
        height: float = self.value[2]
        return height


class Glyph(NamedTuple):
    coverage: Coverage | None
    left: int
    top: int
    """From the pen, which is on the baseline, in pixels."""
    advance: float


def font_file(face: Face) -> Path:
    name: str = face.value[0]
    if FROZEN:
        return asset(f"fonts/{name}")
    package = fontpkg_press_start_2p if face is Face.PIXEL else fontpkg_inter
    return Path(package.ROOT, "files", name)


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
    return character.isprintable() and _ruler(face).has_character(character)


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


@lru_cache(4096)
def glyph(face: Face, size: int, character: str) -> Glyph:
    if face is Face.SLIM:
        return _slim_glyph(size, character)
    font = _rasteriser(face)
    font.clear()
    font.set_pixels_per_unit(size)
    side = 2 * size + 8
    font.set_page_size(side, side)
    made: Any = font.get_glyph(ord(character))
    # Hinting rounds the glyph's own advance, and gets it wrong for some of the variable font's.
    advance = size if face is Face.PIXEL else _width(face, character) * size
    if made.is_whitespace():
        return Glyph(None, 0, 0, advance)
    page = made.get_page()
    rows = np.frombuffer(page.get_ram_image(), np.uint8).reshape(page.get_y_size(), -1)[::-1]
    height, width = rows.shape
    coverage = rows[
        round((1 - made.get_uv_top()) * height) : round((1 - made.get_uv_bottom()) * height),
        round(made.get_uv_left() * width) : round(made.get_uv_right() * width),
    ]
    left, top = round(made.get_left() * size), -round(made.get_top() * size)
    # The pixel font's capitals float one of its pixels above the baseline.
    drop = round(size / PIXEL_GRID) if face is Face.PIXEL else 0
    return Glyph(coverage.copy(), left, top + drop, advance)


def _slim_glyph(size: int, character: str) -> Glyph:
    """Exact at multiples of the grid, and averaged at other sizes."""
    fine = slim_font.bitmaps()[character].repeat(size, 0).repeat(size, 1)
    above = -slim_font.ASCENT * size % PIXEL_GRID  # Keeps the baseline on a pixel's edge.
    below, beside = -(above + fine.shape[0]) % PIXEL_GRID, -fine.shape[1] % PIXEL_GRID
    padded = np.pad(fine, ((above, below), (0, beside)))
    cells = padded.reshape(len(padded) // PIXEL_GRID, PIXEL_GRID, -1, PIXEL_GRID)
    coverage = (cells.mean((1, 3)) * 255).astype(np.uint8) if fine.any() else None
    return Glyph(coverage, 0, -slim_font.ASCENT * size // PIXEL_GRID, fine.shape[1] / PIXEL_GRID)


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
