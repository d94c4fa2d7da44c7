"""The dialog that lies over a paused game."""

from collections.abc import Callable, Sequence

from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Choice, Dialog, button_column
from games.kit.ui.hud import Hud


class PauseDialog(Dialog):
    def __init__(self, title: str, resume: Callable[[], None], choices: Sequence[Choice]) -> None:
        self._title, self._resume = title, resume
        self._choices = [("Resume", resume, style.PRIMARY), *choices]

    def draw(self, hud: Hud) -> None:
        height = len(self._choices) * (ROW + GAP) - GAP
        button_column(hud, self.frame(hud, self._title, 280, height, closable=False), self._choices)

    def back(self) -> None:
        self._resume()
