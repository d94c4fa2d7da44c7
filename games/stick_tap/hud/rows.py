"""What is written and painted on the shop's rows."""

from functools import lru_cache
from typing import NamedTuple

from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Point, Rect
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.art.icons import SIDE, paint_icon
from games.stick_tap.hud.quotes import Quote
from games.stick_tap.hud.shelves import LINE_HEIGHT
from games.stick_tap.rules.tuning import COSMETICS, UPGRADES
from games.stick_tap.wording import effect_lines

_TEXT_LEFT, _TEXT_RIGHT = SIDE + 18, 11
_DIM = 0.72
_ADDS = style.TEXT.sized(12.5).colored(style.MINT)
_WAIT = style.TEXT.sized(12.5).colored(style.PALE_BLUE)
_KEY = _WAIT.colored(style.YELLOW)
_TAG = style.TITLE.sized(12).colored(style.BROWN)
_TAG_LOOKS = {"BEST": Box(style.YELLOW, radius=6), "SALE": Box(style.CRIT_PINK, radius=6)}
_LANDMARK_TAG = Box(style.MINT, radius=6)


def draw_icon(hud: Hud, name: str, at: Point, tint: Color = WHITE, side: float = SIDE) -> None:
    atlas, density = hud.cards.atlas, hud.cards.zoom * side / SIDE
    sprite = atlas.once((name, side), lambda: atlas.add(paint_icon(name, density)))
    hud.cards.add(sprite, *at, scale=side / SIDE, tint=fade(tint, hud.opacity))


class _Places(NamedTuple):
    icon: Point
    tag: Rect
    title: Rect
    effects: list[Rect]
    foot: Rect


@lru_cache(64)
def _places(face: Rect, lines: int) -> _Places:
    x, y = face.x + 9 + SIDE / 2, face.center[1]
    title = Rect(face.x + _TEXT_LEFT, face.y + 5, face.width - _TEXT_LEFT - _TEXT_RIGHT, 20)
    *effects, foot = (title.moved(0, 17.5 + LINE_HEIGHT * line) for line in range(lines + 1))
    return _Places((x, y), Rect.around(x, y + 19, 42, 15), title, effects, foot.moved(0, 1))


def draw_upgrade(hud: Hud, face: Rect, index: int, quote: Quote, enabled: bool, key: str) -> None:
    """`key` names what buys it, if the cursor is on it."""
    upgrade, outer = UPGRADES[index], hud.opacity
    effects = effect_lines(upgrade)
    icon, tag, title, lines, foot = _places(face, len(effects))
    hud.opacity *= 1 if enabled else _DIM
    draw_icon(hud, upgrade.name, icon)
    level_width = hud.type.width(quote.level, style.DETAIL) + 1
    room = title.width - hud.type.width(quote.cost, style.FIGURES) - 8
    if room - level_width - 6 < hud.type.width(upgrade.name, style.TEXT) * 0.85:
        level_width = 0  # In a narrow shop the name and the price come first.
    name = hud.label(upgrade.name, Rect(*title[:2], room - level_width, 20), align="left")
    if level_width:
        beside_name = Rect(name.right + 6, title.y + 1, level_width, 20)
        hud.label(quote.level, beside_name, style.DETAIL, align="left", opacity=0.85)
    hud.label(quote.cost, title, style.FIGURES, align="right")
    for effect, line in zip(effects, lines, strict=True):
        hud.label(effect, line, style.DETAIL, align="left")
    hud.opacity = outer
    note, font = (key, _KEY) if enabled else (quote.wait, _WAIT)
    room = foot.width - hud.type.width(note, font) - 6
    hud.label(quote.adds, Rect(*foot[:2], room, 20), _ADDS, align="left")
    hud.label(note, foot, font, align="right")
    if quote.tag:
        hud.box(tag, _TAG_LOOKS.get(quote.tag, _LANDMARK_TAG))
        hud.label(quote.tag, tag, _TAG)


def draw_cosmetic(hud: Hud, face: Rect, key: str, state: str, enabled: bool) -> None:
    name, outer = COSMETICS[key].name, hud.opacity
    hud.opacity *= 1 if enabled else _DIM
    draw_icon(hud, name, (face.x + 9 + SIDE / 2, face.center[1]))
    line = Rect(face.x + _TEXT_LEFT, face.y, face.width - _TEXT_LEFT - _TEXT_RIGHT, face.height)
    hud.label(name, line, align="left")
    color = style.YELLOW if state.startswith("Cost") else style.INK
    hud.label(state, line, style.FIGURES.sized(15).colored(color), align="right")
    hud.opacity = outer
