"""Buttons and tabs that name the key or pad button which presses them."""

from collections.abc import Hashable

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.buttons import Press
from games.kit.ui.hud import Hud
from games.stick_tap.art import style

_OPEN_TAB = style.QUIET_BUTTON._replace(radius=12)
_IDLE_TAB = Box(fade(WHITE, 0.04), radius=12, border=fade(WHITE, 0.1))
_UNDERLINE = Box(style.YELLOW, radius=1.5)
_IDLE_FONT = style.TEXT.colored(style.GREY)


def hint_for(hud: Hud, binding: str) -> str:
    """Nothing while the pointer is in use."""
    return "" if hud.controls.hardware.device == "pointer" else hud.controls.prompt(binding)


def draw_button(
    hud: Hud,
    name: str,
    area: Rect,
    press: Press,
    look: Box,
    font: Font = style.BUTTON,
    *,
    note: str = "",
    key: Hashable = None,
    focused: bool | None = False,
) -> Rect:
    """With a small note under its name, if it has one. Returns its face."""
    text = "" if note else name
    face = hud.button(name, area, press, text=text, look=look, font=font, focused=focused, key=key)
    if note:
        x, y = face.area.center
        hud.label(name, Rect.around(x, y - 7, area.width - 12, 20), font)
        small = style.DETAIL.colored(fade(font.color, 0.8))
        hud.label(note, Rect.around(x, y + font.size * 0.4 + 5, area.width - 12, 14), small)
    return face.area


def draw_tab(
    hud: Hud,
    name: str,
    area: Rect,
    press: Press,
    *,
    chosen: bool | None,
    focused: bool | None = None,
    hint: str = "",
) -> None:
    """`chosen` is None for a plain button in a row of tabs."""
    look, font = (_IDLE_TAB, _IDLE_FONT) if chosen is False else (_OPEN_TAB, style.TEXT)
    note = "" if chosen is False else hint
    x, y = draw_button(hud, name, area, press, look, font, note=note, focused=focused).center
    if chosen and not note:
        hud.box(Rect.around(x, y + 15, 28, 3), _UNDERLINE)
