"""Entering a line of text by keyboard, by pad or by pointer."""

from collections.abc import Callable
from functools import partial

from games.core.background import explain
from games.core.errors import FivefoldError
from games.core.names import LONGEST_NAME, printable, sentence
from games.kit.color import BLACK, fade
from games.kit.draw2d.boxes import Box
from games.kit.input.controls import Hardware, InputEvent
from games.kit.menus import style
from games.kit.menus.dialog import MARGIN, PADDING, ROW, Dialog
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_KEYS = {False: _LETTERS + "1234567890.-_/'!", True: _LETTERS.upper() + "-_.'!&/\\:~@#+,()"}
_KEY_GAP, _NOTE = 3, 28
_ERASERS = "\b\x7f"
_FIELD = Box(fade(BLACK, 0.35), radius=12, border=style.GOLD, border_width=1.5)
_TYPED = style.STRONG.sized(20)


class NameDialog(Dialog):
    """`accept` may raise FivefoldError, and then the dialog stays and shows the reason."""

    def __init__(
        self,
        hardware: Hardware,
        title: str,
        accept: Callable[[str], object],
        text: str = "",
        longest: int = LONGEST_NAME,
    ) -> None:
        self._title, self._accept = title, accept
        self._text, self._longest = text, longest
        self._selected = bool(text)
        """The text that it opens with is replaced by the first character entered."""
        self._shift = True
        self._problem = ""
        self._opened = False
        self._erase_pressed = False
        self.focus = ("key", 0) if hardware.pad_in_use else "OK"

    def intercept(self, signal: InputEvent) -> bool:
        """Keys that write must not also steer the menu. The pad's X erases, and Y is a space."""
        if signal.device == "pad" and signal.down and signal.name in ("face_x", "face_y"):
            self._enter("\b" if signal.name == "face_x" else " ")
        self._erase_pressed |= signal == ("keyboard", "backspace", True)
        writes = len(signal.name) == 1 or signal.name == "space"
        return signal.device == "keyboard" and signal.down and writes

    def draw(self, hud: Hud) -> None:
        self._read_keyboard(hud)
        across = 12 if hud.area.width - 2 * (MARGIN + PADDING) >= 12 * (TOUCH + _KEY_GAP) else 7
        rows = len(_KEYS[False]) // across  # The last few signs appear only where they fill a row.
        height = (rows + 1) * (TOUCH + _KEY_GAP) + 6
        content = self.frame(hud, self._title, across * 50, ROW + _NOTE + height)
        field, rest = content.split_y(ROW)
        note, keyboard = rest.split_y(_NOTE)
        self._draw_field(hud, field)
        hud.label(self._problem, note, style.SMALL.colored(style.WARNING))

        keys, commands = keyboard.split_y(-TOUCH, _KEY_GAP + 6)
        places = [key for row in keys.rows(rows, _KEY_GAP) for key in row.columns(across, _KEY_GAP)]
        for number, (key, place) in enumerate(zip(_KEYS[self._shift], places, strict=False)):
            hud.button(key, place, partial(self._enter, key), key=("key", number))
        shift, space, erase, done = commands.columns(4, _KEY_GAP)
        hud.button("Shift", shift, self._toggle_shift)
        hud.button("Space", space, partial(self._enter, " "))
        hud.button("Erase", erase, partial(self._enter, "\b"), repeat=True)
        hud.button("OK", done, self._finish, look=style.PRIMARY, font=style.ON_GOLD)

    def _read_keyboard(self, hud: Hud) -> None:
        # What was typed in the first frame is the key that opened the dialog.
        typed = hud.controls.hardware.typed if self._opened else ""
        self._opened = True
        # Most systems also report Backspace as a character, which repeats while it is held.
        if self._erase_pressed and not any(eraser in typed for eraser in _ERASERS):
            typed += "\b"
        self._erase_pressed = False
        for character in typed:
            if character.isprintable() or character in _ERASERS:
                self._enter(character)
                hud.buttons.focus = "OK"

    def _draw_field(self, hud: Hud, field: Rect) -> None:
        hud.panel(field, _FIELD)
        inside, shown = field.inset(14, 8), self._text
        while hud.type.width(shown, _TYPED) > inside.width - 4:
            shown = shown[1 + len(shown) // 20 :]
        width = hud.type.width(shown, _TYPED)
        if self._selected:
            hud.cards.rect(inside._replace(width=width).inset(-3, 2), fade(style.GOLD, 0.3))
        else:
            hud.cards.rect(Rect(inside.x + width + 2, inside.y + 4, 2, 24), style.GOLD)
        hud.label(shown, inside, _TYPED, align="left")

    def _enter(self, character: str) -> None:
        text = "" if self._selected else self._text
        if character in _ERASERS:
            text = text[:-1]
        elif len(text) < self._longest and (text or character != " "):
            text += character
        self._text, self._selected, self._problem = text, False, ""
        self._shift = not text or text.endswith(" ")

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _finish(self) -> None:
        try:
            self._accept(self._text)
        except (FivefoldError, OSError) as error:
            self._problem = sentence(printable(explain(error)))
        else:
            self.close()
