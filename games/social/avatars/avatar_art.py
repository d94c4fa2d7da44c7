"""The pixel art of avatars and clan banners, put together from their parts."""

from functools import lru_cache

import numpy as np

from games.kit.color import WHITE, Color, darken, fade, lighten, mix, rgb
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Image, enlarge, pixel_art
from games.kit.rects import Rect
from games.kit.text.typesetter import Align, Font
from games.kit.ui.hud import Hud
from games.social.avatars import pixels as parts
from games.social.avatars.parts import Avatar, Banner, worn

SIDE = 16
OUTLINE = rgb("#1b1430")
_TILE = Box(WHITE, radius=7)

COLOURS = {
    name: rgb(code)
    for name, code in {
        "Sand": "#ffe0bd",
        "Peach": "#f7c19b",
        "Honey": "#e3a56f",
        "Bronze": "#bf7f4d",
        "Umber": "#955c38",
        "Ebony": "#6b4130",
        "Moss": "#8fc46a",
        "Brown": "#7a4a26",
        "Black": "#38304a",
        "Blond": "#f2cf63",
        "Ginger": "#d9662b",
        "Silver": "#d5d9e6",
        "Blue": "#4f9be8",
        "Pink": "#f58fc0",
        "Crimson": "#cf3748",
        "Amber": "#f5b335",
        "Forest": "#3d9b50",
        "Teal": "#27b0ad",
        "Royal": "#3e68d8",
        "Violet": "#8a55d6",
        "Rose": "#ee7ba8",
        "Slate": "#565f7d",
        "Snow": "#eef0fa",
    }.items()
}
_FIXED = {
    "k": OUTLINE,
    "w": rgb("#ffffff"),
    "r": rgb("#d8434f"),
    "g": rgb("#ffd24a"),
    "G": rgb("#d6952b"),
    "m": rgb("#d3dbea"),
    "M": rgb("#8894b0"),
    "f": rgb("#4fb85c"),
    "F": rgb("#2c7d45"),
    "b": rgb("#f3e9cf"),
    "B": rgb("#8a5a33"),
    "v": rgb("#3b2a8c"),
}
_PATTERNS = {
    "Plain": lambda x, y: x < 0,
    "Halves": lambda x, y: x >= 8,
    "Bend": lambda x, y: abs(x - y + 1) <= 3,
    "Chevron": lambda x, y: abs(y - 9 - abs(x - 7.5)) <= 2,
    "Cross": lambda x, y: (abs(x - 7.5) < 2) | (abs(y - 7.5) < 2),
    "Quarters": lambda x, y: (x >= 8) ^ (y >= 8),
    "Waves": lambda x, y: (y + abs(x % 6 - 3) // 1.5) % 5 < 2,
    "Rays": lambda x, y: np.arctan2(y - 7, x - 7.5) // (np.pi / 6) % 2 == 0,
    "Lanes": lambda x, y: (y + 3) % 5 < 2,
    "Checks": lambda x, y: (x // 4 + y // 4) % 2 == 0,
    "Yards": lambda x, y: (y % 4 == 1) | ((y % 2 == 1) & (abs(x - 7.5) > 4)),
}


@lru_cache(256)
def avatar_image(avatar: Avatar) -> Image:
    """16x16, on a clear ground."""
    skin, hair, cloth = (COLOURS[worn(avatar, s).name] for s in ("skin", "hair_colour", "cloth"))
    palette = _FIXED | _shades("sSz", skin) | _shades("hHi", hair) | _shades("cCd", cloth)
    hat = worn(avatar, "hat").name
    image = np.zeros((SIDE, SIDE, 4), np.uint8)
    _lay(image, parts.OUTFITS[worn(avatar, "outfit").name], palette)
    _lay(image, parts.HEAD, palette)
    _lay(image, parts.FACES[worn(avatar, "face").name], palette)
    _lay(image, parts.HAIR[worn(avatar, "hair").name], palette)
    image[: parts.HIDES_ROWS.get(hat, 0)] = 0
    _lay(image, parts.HATS[hat], palette)
    return _outlined(image)


@lru_cache(64)
def banner_image(banner: Banner) -> Image:
    """A swallow-tailed flag on a rod, 18 pixels wide and 22 high."""
    field, trim = (COLOURS[worn(banner, slot).name] for slot in ("field", "trim"))
    y, x = np.mgrid[:18, :SIDE]
    patterned = _PATTERNS[worn(banner, "pattern").name](x, y)
    colours = np.where(patterned[..., None], trim, field)
    colours[..., :3] *= np.where((y == 0) | (x >= 14), 0.82, 1)[..., None]
    colours[(y > 13.5 + abs(x - 7.5) * 0.7) | (x == 0) | (x == 15)] = 0
    emblem = np.zeros((18, SIDE, 4), np.uint8)
    _lay(emblem, parts.EMBLEMS[worn(banner, "emblem").name], _FIXED)
    cloth = (colours * 255).astype(np.uint8)
    _cover(cloth, _outlined(emblem))
    image = np.zeros((22, SIDE + 2, 4), np.uint8)
    image[2:20, 1:-1] = cloth
    image[1, 1:-1] = pixel_art(["g" + "B" * 14 + "g"], _FIXED)[0]
    return _outlined(image)


@lru_cache(16)
def _icon_image(name: str) -> Image:
    return _outlined(np.pad(pixel_art(parts.ICONS[name], _FIXED), ((1, 1), (1, 1), (0, 0))))


def draw_art(hud: Hud, art: Avatar | Banner | str, area: Rect, opacity: float = 1) -> None:
    """An avatar, a banner or an icon by its name, at the largest whole scale that fits."""
    if isinstance(art, Avatar):
        image = avatar_image(art)
    else:
        image = banner_image(art) if isinstance(art, Banner) else _icon_image(art)
    zoom, atlas = hud.cards.zoom, hud.cards.atlas
    scale = max(1, int(min(area.height / image.shape[0], area.width / image.shape[1]) * zoom))
    sprite = atlas.once((art, scale), lambda: atlas.add(enlarge(image, scale), density=zoom))
    x, y = area.center
    if isinstance(art, Avatar):  # Its shoulders are cut off, so it stands on the bottom.
        y = area.bottom - sprite.height / 2
    hud.cards.add(sprite, x, y, tint=fade(WHITE, opacity * hud.opacity))


def draw_portrait(hud: Hud, look: Avatar | Banner, area: Rect, opacity: float = 1) -> None:
    """An avatar stands on a tile that is tinged with its colour; a banner needs none."""
    if isinstance(look, Avatar):
        ground = mix(COLOURS[worn(look, "cloth").name], rgb("#c9cff5"), 0.62)
        hud.box(area, _TILE, fade(ground, opacity))
    draw_art(hud, look, area, opacity)


def draw_gold(hud: Hud, text: str, area: Rect, font: Font, align: Align = "center") -> None:
    """A coin, and an amount beside it."""
    coin = font.size + 4
    width = coin + 3 + hud.type.width(text, font)
    left = area.x + (area.width - width) * {"left": 0, "center": 0.5, "right": 1}[align]
    draw_art(hud, "coin", Rect(left, area.center[1] - coin / 2, coin, coin))
    hud.label(text, Rect(left + coin + 3, area.y, area.width, area.height), font, align="left")


def _shades(letters: str, colour: Color) -> dict[str, Color]:
    return dict(zip(letters, (colour, darken(colour, 0.22), lighten(colour, 0.28)), strict=True))


def _lay(image: Image, layer: parts.Layer, palette: dict[str, Color]) -> None:
    """A layer is centred from side to side."""
    top, rows = layer
    if rows:
        art = pixel_art(rows, palette)
        left = (SIDE - art.shape[1]) // 2
        _cover(image[top : top + art.shape[0], left : left + art.shape[1]], art)


def _cover(image: Image, art: Image) -> None:
    np.copyto(image, art, where=art[..., 3:] > 0)


def _outlined(image: Image) -> Image:
    solid = np.pad(image[..., 3] > 0, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    image[beside & ~solid[1:-1, 1:-1]] = pixel_art("k", _FIXED)[0, 0]
    return image
