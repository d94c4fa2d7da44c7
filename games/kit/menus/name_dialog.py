"""Entering a line of text by keyboard, by pad or by pointer."""

from collections.abc import Callable
from functools import partial

from games.core.background import explain
from games.core.errors import FivefoldError
from games.core.names import LONGEST_NAME, printable, sentence
from games.kit.color import BLACK, fade
from games.kit.draw2d.boxes import Box
from games.kit.input.controls import Hardware, InputEvent
from games.kit.input.line_editor import Keystroke, LineEditor
from games.kit.menus import style
from games.kit.menus.dialog import MARGIN, PADDING, ROW, Dialog
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_KEYS = {False: _LETTERS + "1234567890.-_/'!", True: _LETTERS.upper() + "-_.'!&/\\:~@#+,()"}
_KEY_GAP, _NOTE = 3, 28
_ERASE = Keystroke(key="backspace")
_SIDEWAYS = ("arrow_left", "arrow_right")
_FIELD = Box(fade(BLACK, 0.35), radius=12, border=style.GOLD, border_width=1.5)
_TYPED = style.STRONG.sized(20)


class NameDialog(Dialog):
    """`accept` may raise FivefoldError, and then the dialog stays and shows the reason."""

    has_text_field = True

    def __init__(
        self,
        hardware: Hardware,
        title: str,
        accept: Callable[[str], object],
        text: str = "",
        longest: int = LONGEST_NAME,
    ) -> None:
        self._hardware, self._title, self._accept = hardware, title, accept
        self._line = LineEditor(text, longest, hardware.copy)
        self._shift = True
        self._problem = ""
        self._opened = False
        self._arrows_move_caret = False
        self.focus = ("key", 0) if hardware.pad_in_use else "OK"

    def intercept(self, event: InputEvent) -> bool:
        """Keys that edit must not also steer the menu. The pad's X erases, and Y is a space."""
        if event.device == "pad" and event.down and event.name in ("face_x", "face_y"):
            self._edit(_ERASE if event.name == "face_x" else Keystroke(" "))
        # Enter must not overtake the letters that came in the same frame.
        if event == ("keyboard", "enter", True) and self._read_keyboard():
            self._finish()
            return True
        moves_caret = self._arrows_move_caret and event.name in _SIDEWAYS
        edits = moves_caret or len(event.name) == 1 or event.name == "space"
        return event.device == "keyboard" and event.down and edits

    def draw(self, hud: Hud) -> None:
        if self._read_keyboard():
            hud.buttons.focus = "OK"
        self._opened = True
        self._arrows_move_caret = hud.buttons.focus == "OK"  # Else they pick a key on the screen.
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
            hud.button(key, place, partial(self._edit, Keystroke(key)), key=("key", number))
        shift, space, erase, done = commands.columns(4, _KEY_GAP)
        hud.button("Shift", shift, self._toggle_shift)
        hud.button("Space", space, partial(self._edit, Keystroke(" ")))
        hud.button("Erase", erase, partial(self._edit, _ERASE), repeat=True)
        hud.button("OK", done, self._finish, look=style.PRIMARY, font=style.ON_GOLD)

    def _read_keyboard(self) -> bool:
        """Whether anything was typed. In the first frame, that is the key that opened it."""
        typed, self._hardware.keystrokes = self._hardware.keystrokes if self._opened else (), ()
        edits = [each for each in typed if self._arrows_move_caret or each.key not in _SIDEWAYS]
        for keystroke in edits:
            self._edit(keystroke)
        return bool(edits)

    def _draw_field(self, hud: Hud, field: Rect) -> None:
        line = self._line
        hud.entry(
            "Text",
            field,
            line.text,
            caret=line.caret,
            selection=line.selection,
            press=line.move_to,
            font=_TYPED,
            look=_FIELD,
        )

    def _edit(self, keystroke: Keystroke) -> None:
        self._line.apply(keystroke)
        self._problem = ""
        self._shift = self._line.text[: self._line.caret][-1:] in ("", " ")

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _finish(self) -> None:
        try:
            self._accept(self._line.text)
        except (FivefoldError, OSError) as error:
            self._problem = sentence(printable(explain(error)))
        else:
            self.close()
