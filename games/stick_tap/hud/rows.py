"""What is written and painted on the shop's rows."""

from functools import lru_cache, partial
from typing import NamedTuple

from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Point, Rect
from games.kit.text.typesetter import Align, Font, Typesetter
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.art.icons import SIDE, paint_icon
from games.stick_tap.hud.quotes import NO_GAIN, Quote
from games.stick_tap.hud.shelves import LINE_HEIGHT
from games.stick_tap.rules.tuning import COSMETICS, UPGRADES
from games.stick_tap.wording import effect_lines

_TEXT_LEFT, _TEXT_RIGHT = SIDE + 18, 11
_DIM = 0.72
_LEVEL = style.DETAIL.colored(fade(style.PALE_BLUE, 0.85))
_ADDS = style.TEXT.sized(12.5).colored(style.MINT)
_WAIT = style.TEXT.sized(12.5).colored(style.PALE_BLUE)
_NO_GAIN = _ADDS.colored(style.GREY)
_KEY = _WAIT.colored(style.YELLOW)
_TAG = style.TITLE.sized(12).colored(style.BROWN)
_TAG_LOOKS = {"BEST": Box(style.YELLOW, radius=6), "SALE": Box(style.CRIT_PINK, radius=6)}
_LANDMARK_TAG = Box(style.MINT, radius=6)


def draw_icon(hud: Hud, name: str, at: Point, tint: Color = WHITE, side: float = SIDE) -> None:
    atlas, density = hud.cards.atlas, hud.cards.zoom * side / SIDE
    sprite = atlas.once((name, side), lambda: atlas.add(paint_icon(name, density), density=density))
    hud.cards.add(sprite, *at, scale=side / SIDE, tint=fade(tint, hud.opacity))


class _Text(NamedTuple):
    text: str
    area: Rect
    font: Font
    align: Align = "left"


def _lay_out(
    setter: Typesetter, face: Rect, index: int, quote: Quote, key: str | None
) -> list[_Text]:
    """With no `key` the row is out of reach, and shows the wait in its place."""
    name, effects = UPGRADES[index].name, effect_lines(UPGRADES[index])
    title = Rect(face.x + _TEXT_LEFT, face.y + 5, face.width - _TEXT_LEFT - _TEXT_RIGHT, 20)
    *lines, foot = (title.moved(0, 18 + LINE_HEIGHT * line) for line in range(len(effects) + 1))
    room = title.width - setter.width(quote.cost, style.FIGURES) - 8
    name_width = setter.width(name, style.TEXT) + 1
    level_width = setter.width(quote.level, _LEVEL) + 1
    # In a narrow shop the name and the price come first.
    level = quote.level if room - level_width - 6 >= name_width * 0.85 else ""
    name_width = min(name_width, room - (level_width + 6) * bool(level))
    note, font = (quote.wait, _WAIT) if key is None else (key, _KEY)
    adds_width = min(foot.width - setter.width(note, font) - 6, setter.width(quote.adds, _ADDS) + 1)
    cost_font = style.FIGURES.colored(fade(style.YELLOW, _DIM if key is None else 1))
    texts = [
        _Text(name, title._replace(width=name_width), style.TEXT),
        _Text(level, Rect(title.x + name_width + 6, title.y + 1, level_width, 20), _LEVEL),
        _Text(quote.cost, title, cost_font, "right"),
        *(_Text(effect, line, style.DETAIL) for effect, line in zip(effects, lines, strict=True)),
        _Text(
            quote.adds,
            foot._replace(width=adds_width),
            _NO_GAIN if quote.adds == NO_GAIN else _ADDS,
        ),
        _Text(note, foot, font, "right"),
    ]
    return [each for each in texts if each.text]


class Rows:
    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        self._lay_out = lru_cache(32)(partial(_lay_out, hud.type))

    def draw_upgrade(self, face: Rect, index: int, quote: Quote, key: str | None) -> None:
        """`key` is None if it is out of reach, and names what buys it if the cursor is on it."""
        hud, (x, y) = self._hud, (face.x + 9 + SIDE / 2, face.center[1])
        draw_icon(hud, UPGRADES[index].name, (x, y))
        for text, area, font, align in self._lay_out(face, index, quote, key):
            hud.label(text, area, font, align=align)
        if quote.tag:
            tag = Rect.around(x, y + 19, 42, 15)
            hud.box(tag, _TAG_LOOKS.get(quote.tag, _LANDMARK_TAG))
            hud.label(quote.tag, tag, _TAG)

    def draw_cosmetic(self, face: Rect, key: str, state: str, *, enabled: bool) -> None:
        hud, name, opacity = self._hud, COSMETICS[key].name, 1 if enabled else _DIM
        draw_icon(hud, name, (face.x + 9 + SIDE / 2, face.center[1]))
        line = Rect(face.x + _TEXT_LEFT, face.y, face.width - _TEXT_LEFT - _TEXT_RIGHT, face.height)
        hud.label(name, line, align="left", opacity=opacity)
        font = style.FIGURES.sized(15).colored(style.YELLOW if "Cost" in state else style.INK)
        hud.label(state, line, font, align="right", opacity=opacity)
