"""Editing one line of text, with a caret and a selection."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from games.core.names import is_showable

EDITING_KEYS = ("backspace", "delete", "arrow_left", "arrow_right", "home", "end")


class Keystroke(NamedTuple):
    """Text that was typed or pasted; or one of EDITING_KEYS, select_all, copy or cut."""

    text: str = ""
    key: str = ""
    shift: bool = False


class LineEditor:
    """The text that it starts with is selected, so the first character typed replaces it."""

    def __init__(self, text: str, longest: int, copy: Callable[[str], None]) -> None:
        self.text = text
        self.caret = len(text)
        self._anchor = 0
        self._longest, self._copy = longest, copy

    @property
    def selection(self) -> tuple[int, int] | None:
        start, end = self._span()
        return (start, end) if start < end else None

    def apply(self, keystroke: Keystroke) -> None:
        key, (start, end) = keystroke.key, self._span()
        if key in ("copy", "cut") and self.selection:
            self._copy(self.text[start:end])
        if key == "backspace":
            self._replace(start if self.selection else max(0, start - 1), end, "")
        elif key == "delete":
            self._replace(start, end if self.selection else self._beside(1), "")
        elif key == "select_all":
            self._anchor, self.caret = 0, len(self.text)
        elif key in ("home", "end"):
            self.move_to(0 if key == "home" else len(self.text), select=keystroke.shift)
        elif key in ("arrow_left", "arrow_right"):
            way, edge = (-1, start) if key == "arrow_left" else (1, end)
            collapses = self.selection and not keystroke.shift
            self.move_to(edge if collapses else self._beside(way), select=keystroke.shift)
        elif key == "cut":
            self._replace(start, end, "")
        elif text := _one_line(keystroke.text[: 4 * self._longest]):
            self._replace(start, end, text if start else text.lstrip())

    def move_to(self, index: int, *, select: bool = False) -> None:
        self.caret = min(max(index, 0), len(self.text))
        if not select:
            self._anchor = self.caret

    def _span(self) -> tuple[int, int]:
        return min(self._anchor, self.caret), max(self._anchor, self.caret)

    def _beside(self, way: int) -> int:
        """The caret's next place that way. It never stands between a letter and its marks."""
        index = self.caret + way
        while 0 < index < len(self.text) and unicodedata.category(self.text[index])[0] == "M":
            index += way
        return min(max(index, 0), len(self.text))

    def _replace(self, start: int, end: int, text: str) -> None:
        text = text[: max(0, self._longest - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))


def _one_line(text: str) -> str:
    spaced = (" " if character.isspace() else character for character in text.strip("\r\n"))
    return "".join(filter(is_showable, spaced))
