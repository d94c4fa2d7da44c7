"""Gathers what a text field needs of the keyboard: characters, editing keys and shortcuts."""

from collections.abc import Callable

from games.kit.input.line_editor import EDITING_KEYS, Keystroke

MODIFIERS = {
    side + name: name for name in ("shift", "control", "alt", "meta") for side in ("", "l", "r")
}
_SHORTCUTS = {"a": "select_all", "c": "copy", "v": "paste", "x": "cut"}
# With a layout that has no Latin letters, Ctrl and a key arrive only as a control character.
_CONTROL_CHARACTERS = {chr(ord(letter) & 0x1F): name for letter, name in _SHORTCUTS.items()}


class TextInput:
    def __init__(self, paste: Callable[[], str]) -> None:
        self.modifiers: set[str] = set()
        self._paste = paste
        self._keystrokes: list[Keystroke] = []

    def button(self, name: str, *, down: bool) -> None:
        """By its name in the player's layout. A key that is held comes again and again."""
        if name in MODIFIERS:
            (self.modifiers.add if down else self.modifiers.discard)(MODIFIERS[name])
        elif down and name in EDITING_KEYS:
            self._keystrokes.append(Keystroke(key=name, shift="shift" in self.modifiers))
        elif down and name in _SHORTCUTS and self._commanding():
            self._shortcut(_SHORTCUTS[name])

    def character(self, character: str) -> None:
        if character in _CONTROL_CHARACTERS:
            self._shortcut(_CONTROL_CHARACTERS[character])
        # On Windows the engine types the clipboard by itself, but only in the local code page.
        elif character >= " " and character != "\x7f" and not self._commanding():
            self._keystrokes.append(Keystroke(character))

    def press(self, key: str, text: str, modifiers: set[str]) -> None:
        """All of a key at once, with the modifiers that were held at the time."""
        held_now, self.modifiers = self.modifiers, modifiers
        for character in text:
            self.character(character)
        self.button(key, down=True)
        self.modifiers = held_now

    def take(self) -> list[Keystroke]:
        keystrokes, self._keystrokes = self._keystrokes, []
        return [Keystroke(self._paste()) if each.key == "paste" else each for each in keystrokes]

    def _commanding(self) -> bool:
        """Windows reports AltGr, which types characters, as Ctrl and Alt together."""
        return bool(self.modifiers & {"control", "meta"}) and "alt" not in self.modifiers

    def _shortcut(self, name: str) -> None:
        if self._keystrokes[-1:] != [Keystroke(key=name)]:  # It may come as key and as character.
            self._keystrokes.append(Keystroke(key=name))
