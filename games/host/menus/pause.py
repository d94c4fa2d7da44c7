"""The dialog that lies over a paused game."""

from functools import partial
from typing import TYPE_CHECKING

from games.host.menus.help import HelpDialog
from games.host.menus.settings import SettingsDialog
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Choice, Dialog, Question, button_column
from games.kit.screen import AnyGame
from games.kit.ui.hud import Hud

if TYPE_CHECKING:
    from games.host.app import App


class PauseDialog(Dialog):
    def __init__(self, app: "App", game: AnyGame) -> None:
        self._app = app
        self._game = game

    def draw(self, hud: Hud) -> None:
        app, open_dialog = self._app, self._app.overlay.open
        choices: list[Choice] = [("Resume", app.resume, style.PRIMARY)]
        if app.session:
            question = Question("Start over?", self._game.restart_warning, "Restart", app.restart)
            choices.append(("Restart", partial(open_dialog, question), None))
        choices += [
            ("How to play", lambda: open_dialog(HelpDialog(self._game, app.settings)), None),
            ("Settings", lambda: open_dialog(SettingsDialog(app)), None),
            ("Back to games", app.leave, None),
        ]
        title = (app.session and app.session.contest) or "Paused"
        height = len(choices) * (ROW + GAP) - GAP
        button_column(hud, self.frame(hud, title, 280, height, closable=False), choices)

    def back(self) -> None:
        self._app.resume()
