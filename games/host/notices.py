"""News about the player's files, which must neither be missed nor interrupt a game."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from panda3d.core import ButtonHandle, ButtonRegistry

from games.core.names import printable
from games.core.storage.settings import Settings
from games.kit.input.bindings import PAD_LABELS
from games.kit.menus.dialog import Message
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame

_MAX_COMPLAINTS = 5
_SHIFTED = frozenset('~!@#$%^&*()_+{}|:"<>?')
"""Panda3D has names for these, but a key is only ever reported by its unshifted sign."""


class _Notice(Message):
    def __init__(self, title: str, text: str, then: Callable[[], None] | None) -> None:
        super().__init__(title, text)
        self.text, self.then = text, then


class Notices:
    """On the launcher each is a dialog, in turn. Over a game it is a toast."""

    def __init__(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self._waiting: deque[_Notice] = deque()
        self._shown: _Notice | None = None

    def tell(self, title: str, text: str, then: Callable[[], None] | None = None) -> None:
        """`then` is called if it was a dialog, once the player has closed that."""
        self._waiting.append(_Notice(title, text, then))

    def about_saves(self, text: str) -> None:
        self.tell("Saved games", text)

    def update(self, *, on_launcher: bool) -> None:
        overlay = self._overlay
        if self._shown and self._shown not in overlay.dialogs:
            notice, self._shown = self._shown, None
            if not on_launcher:  # A game was opened over it, so it may not have been read.
                overlay.toast(notice.text)
            elif notice.then:
                notice.then()
        while self._waiting and not on_launcher:
            overlay.toast(self._waiting.popleft().text)
        if self._waiting and not self._shown:
            self._shown = self._waiting.popleft()
            overlay.open(self._shown)


def drop_unknown_remaps(settings: Settings, games: Sequence[AnyGame]) -> list[str]:
    """The settings file cannot know which games, controls and keys exist. Returns complaints."""
    complaints = []
    known = {game.id: {binding.name for binding in game.bindings} for game in games}
    for game, remaps in list(settings.bindings.items()):
        for name, remap in list(remaps.items()):
            if name not in known.get(game, ()):
                fault = "there is no such control" if game in known else "there is no such game"
            elif odd := [key for key in remap.keys if not _is_key(key)]:
                fault = f'there is no key "{odd[0]}"'
            elif odd := [button for button in remap.pad if button not in PAD_LABELS]:
                fault = f'there is no pad button "{odd[0]}"'
            else:
                continue
            complaints.append(printable(f"bindings.{game}.{name}: {fault}.", 120))
            del remaps[name]
        if not remaps:
            del settings.bindings[game]
    return complaints


def complain_of_settings(path: Path, complaints: Sequence[str], notices: Notices) -> None:
    if complaints:
        more = len(complaints) - _MAX_COMPLAINTS
        named = [*complaints[:_MAX_COMPLAINTS], *([f"And {more} more."] if more > 0 else [])]
        notices.tell("Settings", " ".join([f"Defaults apply for this in {path.name}:", *named]))


def _is_key(name: str) -> bool:
    known = name.isprintable() and ButtonRegistry.ptr().find_button(name) != ButtonHandle.none()
    return known and name not in PAD_LABELS and name not in _SHIFTED
