"""A question with a column of answers."""

from collections.abc import Callable, Sequence
from functools import partial

from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog
from games.kit.ui.hud import Hud

Answer = tuple[str, Callable[[], None]]


class Prompt(Dialog):
    """The first answer has the focus. Any answer closes it."""

    def __init__(
        self, title: str, text: str, answers: Sequence[Answer], *, closable: bool = True
    ) -> None:
        self._title, self._text, self._answers, self._closable = title, text, answers, closable
        self.focus = ("answer", 0)

    def draw(self, hud: Hud) -> None:
        width = self.fitted_width(hud, 560)
        words = len(hud.type.wrap(self._text, style.BODY, width)) * 22
        rows = len(self._answers) * (ROW + GAP) - GAP
        content = self.frame(hud, self._title, width, words + 16 + rows, closable=self._closable)
        text, column = content.split_y(words, 16)
        hud.label(self._text, text, style.BODY, align="left", wrap=True)
        for number, row in enumerate(column.rows(len(self._answers), GAP)):
            name, act = self._answers[number]
            hud.button(name, row, partial(self._answer, act), key=("answer", number))

    def back(self) -> None:
        if self._closable:
            self.close()

    def _answer(self, act: Callable[[], None]) -> None:
        self.close()
        act()
