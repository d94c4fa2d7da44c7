"""The sheet that lies over a paused game."""

from typing import TYPE_CHECKING

from games.host import style
from games.host.sheet import GAP, ROW, Choice, Question, Sheet, button_column
from games.kit.hud import Hud

if TYPE_CHECKING:
    from games.host.app import App


class PauseSheet(Sheet):
    def __init__(self, app: "App") -> None:
        self._app = app

    def draw(self, hud: Hud) -> None:
        app = self._app
        choices: list[Choice] = [("Resume", app.resume, style.PRIMARY)]
        if app.session:
            choices.append(("Restart", self._ask_restart, None))
        choices.append(("Back to games", app.leave, None))
        height = len(choices) * (ROW + GAP) - GAP
        button_column(hud, self.frame(hud, "Paused", 280, height, closable=False), choices)

    def back(self) -> None:
        self._app.resume()

    def _ask_restart(self) -> None:
        text = "This run ends and a new one begins. Your records are kept."
        self._app.overlay.open(Question("Start over?", text, "Restart", self._app.restart))
