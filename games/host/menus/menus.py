"""Opens the host's dialogs, for both the launcher and the pause menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.core.durations import minutes_and_seconds
from games.core.session import Session
from games.core.sim.replay import Replay
from games.core.sim.rules import TICK, Action
from games.core.storage.placement import Placement
from games.core.storage.saves import ReplacedRun, Save
from games.core.storage.settings import Settings
from games.core.storage.store import Store
from games.host.menus.help import BASICS, CONTROLS, HelpDialog
from games.host.menus.records import RecordsDialog
from games.host.menus.rulesets import RulesetDialog, ruleset_in_play
from games.host.menus.settings import SettingsDialog
from games.host.preview import Preview
from games.kit.menus import style
from games.kit.menus.dialog import Choice, ChoiceDialog, Question
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame


@dataclass(frozen=True, kw_only=True)
class Menus:
    overlay: Overlay
    preview: Preview
    settings: Settings
    placement: Placement
    apply_settings: Callable[[], None]
    watch: Callable[[Replay[Action]], None]
    play: Callable[[str, str], None]
    """Takes a game's id and a ruleset's name."""
    resume: Callable[[], None]
    restart: Callable[[], None]
    bring_back: Callable[[ReplacedRun], None]
    leave: Callable[[], None]

    def open_settings(self, games: Sequence[AnyGame]) -> None:
        self.overlay.open(
            SettingsDialog(self.overlay, self.settings, self.placement, self.apply_settings, games)
        )

    def open_help(self, game: AnyGame, tab: str = BASICS) -> None:
        self.overlay.open(HelpDialog(game, self.settings, self.preview, tab))

    def open_records(self, game: AnyGame, save: Save[Any, Any, Any], store: Store) -> None:
        ruleset = ruleset_in_play(game, save)
        self.overlay.open(
            RecordsDialog(self.overlay, game, save.records, ruleset, store, self.watch)
        )

    def open_rulesets(self, game: AnyGame, save: Save[Any, Any, Any]) -> None:
        self.overlay.open(RulesetDialog(self.overlay, game, save, partial(self.play, game.id)))

    def open_pause(self, game: AnyGame, session: Session[Any, Any] | None) -> None:
        """With no session, the game is only being watched."""
        choices: list[Choice] = [("Resume", self.resume, style.PRIMARY)]
        if session:
            question = Question("Start over?", game.restart_warning, "Restart", self.restart)
            choices.append(("Restart", partial(self.overlay.open, question), None))
        if session and session.replaced:
            choices.append(("Undo restart", partial(self._undo_restart, session), None))
        if session and session.store and not session.contest:
            records = partial(
                RecordsDialog,
                self.overlay,
                game,
                session.save.records,
                session.run.ruleset,
                session.store,
                None,
            )
            choices.append(("Goals and records", lambda: self.overlay.open(records()), None))
        choices += [
            ("How to play", partial(self.open_help, game, CONTROLS), None),
            ("Settings", partial(self.open_settings, [game]), None),
            ("Back to games", self.leave, None),
        ]
        title = (session and session.contest) or "Paused"
        self.overlay.open(ChoiceDialog(title, choices, back=self.resume))

    def _undo_restart(self, session: Session[Any, Any]) -> None:
        """With several earlier runs to go back to, it asks which."""
        choices: list[Choice] = [
            (
                f"{place}. {session.rules.ruleset(run.ruleset).title}, "
                f"{minutes_and_seconds(run.tick * TICK)} played",
                partial(self.bring_back, run),
                None,
            )
            for place, run in enumerate(session.replaced, 1)
        ]
        if len(choices) == 1:
            self.bring_back(session.replaced[0])
        else:
            self.overlay.open(ChoiceDialog("Earlier runs", choices))
