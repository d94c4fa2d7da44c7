"""Small tools for painting pixel art into numpy images."""

from functools import cache

import numpy as np

from games.kit.color import Color
from games.kit.draw2d.paint import Image
from games.kit.text import fonts
from games.kit.text.fonts import PIXEL_GRID, Face


@cache
def ink(color: Color) -> Image:
    return np.array([round(255 * channel) for channel in color], np.uint8)


def blank(width: int, height: int) -> Image:
    return np.zeros((height, width, 4), np.uint8)


def fill(image: Image, x: int, y: int, width: int, height: int, color: Color) -> None:
    """A rectangle, cut to the image. A translucent colour tints what is there."""
    area = image[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
    if color[3] == 1:
        area[:] = ink(color)
    elif area.size:
        area[..., :3] = area[..., :3] * (1 - color[3]) + ink(color)[:3] * color[3]


def paste(image: Image, art: Image, x: int, y: int) -> None:
    """Every pixel of the art that is not clear, with its top left at (x, y), cut to the image."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + art.shape[1], image.shape[1]), min(y + art.shape[0], image.shape[0])
    if left < right and top < bottom:
        piece = art[top - y : bottom - y, left - x : right - x]
        np.copyto(image[top:bottom, left:right], piece, where=piece[..., 3:] > 0)


def paste_centred(image: Image, art: Image, x: float, y: float) -> None:
    paste(image, art, round(x - art.shape[1] / 2), round(y - art.shape[0] / 2))


def outlined(art: Image, color: Color) -> Image:
    """A pixel bigger all round."""
    height, width = art.shape[:2]
    solid = art[..., 3] > 0
    edge = np.zeros((height + 2, width + 2), bool)
    for x, y in ((1, 0), (0, 1), (2, 1), (1, 2)):
        edge[y : y + height, x : x + width] |= solid
    image = blank(width + 2, height + 2)
    image[edge] = ink(color)
    paste(image, art, 1, 1)
    return image


def lettering(text: str, color: Color) -> Image:
    """Capitals in the pixel font, at its own size."""
    image = blank(len(text) * PIXEL_GRID - 1, PIXEL_GRID - 1)
    for place, character in enumerate(text):
        glyph = fonts.glyph(Face.PIXEL, PIXEL_GRID, character)
        if glyph.coverage is not None:
            letter = (glyph.coverage[..., None] > 127) * ink(color)
            paste(image, letter, place * PIXEL_GRID + glyph.left, PIXEL_GRID - 1 + glyph.top)
    return image
