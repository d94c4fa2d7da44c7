"""Opens the host's dialogs, for both the launcher and the pause menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.core.session import Session
from games.core.sim.records import Records
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.storage.settings import Settings
from games.core.storage.store import Store
from games.host.menus.help import HelpDialog
from games.host.menus.pause import PauseDialog
from games.host.menus.records import RecordsDialog
from games.host.menus.settings import SettingsDialog
from games.kit.menus.dialog import Choice, Question
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame


@dataclass(frozen=True, kw_only=True)
class Menus:
    overlay: Overlay
    settings: Settings
    apply_settings: Callable[[], None]
    watch: Callable[[Replay[Action]], None]
    resume: Callable[[], None]
    restart: Callable[[], None]
    leave: Callable[[], None]

    def open_settings(self, games: Sequence[AnyGame]) -> None:
        self.overlay.open(SettingsDialog(self.overlay, self.settings, self.apply_settings, games))

    def open_help(self, game: AnyGame) -> None:
        self.overlay.open(HelpDialog(game, self.settings))

    def open_records(self, game: AnyGame, records: Records, store: Store) -> None:
        self.overlay.open(RecordsDialog(self.overlay, game, records, store, self.watch))

    def open_pause(self, game: AnyGame, session: Session[Any, Any] | None) -> None:
        """With no session, the game is only being watched."""
        choices: list[Choice] = []
        if session:
            question = Question("Start over?", game.restart_warning, "Restart", self.restart)
            choices.append(("Restart", partial(self.overlay.open, question), None))
        choices += [
            ("How to play", partial(self.open_help, game), None),
            ("Settings", partial(self.open_settings, [game]), None),
            ("Back to games", self.leave, None),
        ]
        title = (session and session.contest) or "Paused"
        self.overlay.open(PauseDialog(title, self.resume, choices))
