"""The fonts of a packaged build."""

import shutil
from functools import cache
from pathlib import Path

import uharfbuzz

from games.kit.text.fonts import Face, font_file
from games.kit.text.shaping import cjk_font, script_fonts

_RARE_IDEOGRAPHS = range(0x3400, 0x4DC0), range(0x10000, 0x110000)


def add_to(folder: Path) -> None:
    folder.mkdir()
    for file in {font_file(face) for face in Face if face is not Face.SLIM}.union(script_fonts()):
        shutil.copy(file, folder)
    (folder / cjk_font().name).write_bytes(_common_cjk())


@cache
def _common_cjk() -> bytes:
    """All kana, all Hangul and the 21,000 unified ideographs: 5 MB of an archive instead of 14."""
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(cjk_font()))
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(
        {code for code in face.unicodes if not any(code in block for block in _RARE_IDEOGRAPHS)}
    )
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.DESUBROUTINIZE
    wanted.layout_feature_tag_set.clear()  # Regional and vertical forms, which are never asked for.
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
