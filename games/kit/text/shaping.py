"""Text beyond Latin, Greek and Cyrillic: put in order by python-bidi, shaped and drawn by HarfBuzz.

Both, and the fonts, are loaded by the first name that needs them.
"""

import sys
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from games.core.names import JOINERS
from games.kit.assets import FROZEN, asset
from games.kit.text.fonts import Face, Glyph, font_file, packaged_font

_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Bengali", "Thai", "Tamil", "Telugu", "Gujarati"),
    *("Gurmukhi", "Kannada", "Malayalam", "Oriya", "Sinhala", "Khmer", "Lao", "Myanmar"),
    *("Ethiopic", "Armenian", "Georgian"),
)
_CJK_WEIGHT, _EMBOLDEN_PER_WEIGHT = 400, 0.00007

if FROZEN:
    sys.path.append(str(asset("lib")))  # python-bidi is not frozen in.
    sys.dont_write_bytecode = True  # A build never writes to its own folder.


class Run(NamedTuple):
    """A stretch of a line that has one font and one direction."""

    start: int
    text: str
    font: Path | None
    """None where the line's own face will do. Then it is a single character, ready to show."""
    backwards: bool


class Outline(NamedTuple):
    """One glyph of a font. A letter may be made of several, and several letters of one."""

    font: Path
    weight: int
    glyph_id: int
    rise: float
    """Above the baseline, in ems."""


class Shaped(NamedTuple):
    outline: Outline
    source: int
    """The index of its first character in the line."""
    offset: float
    advance: float
    """Both in ems."""


def cjk_font() -> Path:
    return packaged_font("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")


@cache
def script_fonts() -> list[Path]:
    return [packaged_font("manimgx_fonts", f"NotoSans{script}[wght].ttf") for script in _SCRIPTS]


@lru_cache(4096)
def font_with(character: str) -> Path | None:
    fonts = (font_file(Face.BOLD), *script_fonts(), cjk_font())
    return next((font for font in fonts if _has(font, character)), None)


def is_attached(character: str) -> bool:
    """Whether it is drawn together with the character before it."""
    return character in JOINERS or unicodedata.category(character)[0] == "M"


def runs(text: str, is_plain: Callable[[str], bool]) -> Iterator[Run]:
    """From left to right. Every character is plain, a joiner, or has a font."""
    fonts: list[Path | None] = []
    for character, following in zip(text, text[1:] + " ", strict=True):
        before = fonts[-1] if fonts else None
        if is_plain(character) and not is_attached(character):
            fonts.append(font_with(character) if is_attached(following) else None)
        elif before and (character in JOINERS or _has(before, character)):
            fonts.append(before)
        else:
            fonts.append(font_with(character))
    for (font, level), group in groupby(
        _display_order(text), lambda each: (fonts[each["index"]], each["level"])
    ):
        if font:
            indices = [each["index"] for each in group]
            yield Run(min(indices), text[min(indices) : max(indices) + 1], font, level % 2 == 1)
        else:
            yield from (Run(each["index"], each["ch"], None, level % 2 == 1) for each in group)


def shape(run: Run, font: Path, weight: int) -> Iterator[Shaped]:
    """From left to right."""
    import uharfbuzz

    buffer, shaper = uharfbuzz.Buffer(), _font(font, weight)
    buffer.add_codepoints([*map(ord, run.text)])
    buffer.direction = "rtl" if run.backwards else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper, buffer)
    em = shaper.face.upem
    for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        outline = Outline(font, weight, glyph.codepoint, at.y_offset / em)
        yield Shaped(outline, run.start + glyph.cluster, at.x_offset / em, at.x_advance / em)


@lru_cache(1024)
def glyph(outline: Outline, size: int, half_step: bool) -> Glyph:
    import uharfbuzz

    font, raster = _font(outline.font, outline.weight), uharfbuzz.RasterDraw()
    scale = size / font.face.upem
    raster.transform = scale, 0, 0, scale, half_step / 2, outline.rise * size
    raster.draw_glyph(font, outline.glyph_id)
    image = raster.render()
    left, bottom, width, height, stride = image.extents
    if not width or not height:
        return Glyph(None, 0, 0)
    rows = np.frombuffer(image.buffer, np.uint8).reshape(height, stride)
    return Glyph(rows[::-1, :width].copy(), left, -bottom - height)


def _display_order(text: str) -> list[dict[str, Any]]:
    """Each character's index, its level, and itself, mirrored where it must be.

    The app speaks English, so only a line with no left-to-right letter starts from the right.
    """
    from bidi import algorithm

    kinds = set(map(unicodedata.bidirectional, text))
    level = int("L" not in kinds and bool(kinds & {"R", "AL"}))
    line = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(text, line)
    for index, character in enumerate(line["chars"]):
        character["index"] = index
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
        algorithm.apply_mirroring,
    ):
        step(line, False)
    return list(line["chars"])


def _has(font: Path, character: str) -> bool:
    return bool(_font(font, _CJK_WEIGHT).get_nominal_glyph(ord(character)))


@cache
def _font(path: Path, weight: int) -> Any:
    import uharfbuzz

    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
    if font.face.has_var_data:
        font.set_variations({"wght": weight})
    else:  # A second weight of the CJK font would add 5 MB to each build.
        thicker = (weight - _CJK_WEIGHT) * _EMBOLDEN_PER_WEIGHT
        font.synthetic_bold = thicker, thicker, True
    return font
