"""The questions about the player's files: which of two versions, and whether to quit unsaved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from games.core.background import explain
from games.core.codec import MAX_BYTES, Unreadable
from games.core.durations import minutes_and_seconds
from games.core.files import read_at_most, unused_name
from games.core.names import printable, sentence
from games.core.sim.rules import TICK
from games.core.storage.lock import AlreadyRunning
from games.core.storage.saves import ticks_played_in
from games.core.storage.writer import SET_ASIDE, Conflict, FileWriter
from games.host.menus.prompt import Answer, Prompt
from games.kit.menus.dialog import Dialog
from games.kit.menus.folder_dialog import FolderDialog
from games.kit.menus.overlay import Overlay

_PATIENCE_SECONDS = 5
"""How long quitting waits for a disk that does not answer, before it asks."""


@dataclass(kw_only=True)
class SavePrompts:
    home: Path
    writer: FileWriter
    overlay: Overlay
    pause: Callable[[], None]
    leave: Callable[[], None]
    reload: Callable[[], None]
    """Reads the settings, profiles and saves again. It is only called on the launcher."""
    exit: Callable[[], None]

    def __post_init__(self) -> None:
        self._dialog: Dialog | None = None
        self._folder_changes = 0
        self._stale = self._postponed = False

    def update(self, *, on_launcher: bool) -> None:
        conflicts = [*self.writer.conflicts.values()]
        self._postponed &= not on_launcher
        if conflicts and not self._postponed and self._dialog not in self.overlay.dialogs:
            self._ask_which(conflicts[0], in_play=not on_launcher)
        changed = self._folder_changes != self.writer.folder_changes
        if (changed or self._stale) and on_launcher and not (conflicts or self.overlay.dialogs):
            self._folder_changes, self._stale = self.writer.folder_changes, False
            if changed:
                self.overlay.toast("The data folder has changed, and has been read again.")
            self.reload()

    def claim_folder(self) -> None:
        """A second copy gets as far as this by leaving a demo or a replay, and no further."""
        try:
            self.writer.claim()
        except AlreadyRunning as error:
            answers = [("Quit", self.exit)]
            self._ask(Prompt("Already running", sentence(str(error)), answers, closable=False))

    def quit(self) -> None:
        """Exit once everything is on disk, or else ask. A conflict waits for the next start."""
        if self.writer.flush_within(_PATIENCE_SECONDS):
            self.exit()
            return
        text = (
            f"Fivefold cannot write to {printable(str(self.home))}: {self.writer.failure}. "
            "If you quit now, your latest progress is lost."
        )
        folders = partial(FolderDialog, self.overlay, "Save a copy in", self._save_elsewhere)
        answers = [
            ("Try again", self.quit),
            ("Save somewhere else", lambda: self.overlay.open(folders())),
            ("Quit without saving", self.exit),
        ]
        self._ask(Prompt("Not saved yet", text, answers))

    def _ask(self, dialog: Dialog) -> None:
        if self._dialog:
            self._dialog.close()
        self.pause()
        self._dialog = dialog
        self.overlay.open(dialog)

    def _ask_which(self, conflict: Conflict, *, in_play: bool) -> None:
        def use_other() -> None:
            self.leave()
            self.writer.keep_other(conflict)
            self._stale = True

        def keep_own() -> None:
            self.writer.keep_own(conflict)
            self._stale = True

        def postpone() -> None:
            self._postponed = True

        name = printable(str(conflict.path.relative_to(self.home)), 60)
        text = (
            f"Something else has put another {name} in the data folder, dated "
            f"{datetime.fromtimestamp(max(conflict.changed_at, 0)):%Y-%m-%d %H:%M}. "
            f"Which one do you want? The other is kept in the folder {SET_ASIDE} beside it."
        )
        answers: list[Answer] = [
            (f"Use the one on disk{_time_played(conflict.path)}", use_other),
            (f"Keep this one{_time_played(conflict.own_copy)}", keep_own),
        ]
        if in_play:  # It has the focus, so a key that was meant for the game decides nothing.
            answers.insert(0, ("Ask me after this game", postpone))
        self._ask(Prompt("Two versions", text, answers, closable=False))

    def _save_elsewhere(self, folder: Path) -> None:
        place = unused_name(folder, Path("Fivefold"))
        try:
            self.writer.copy_all_to(self.home, place)
        except OSError as error:
            self.overlay.toast(sentence(explain(error)))
            self.quit()
            return
        text = (
            f"Everything is in {printable(str(place))}. To go on from there, copy its contents "
            f"into {printable(str(self.home))} while Fivefold is closed."
        )
        self._ask(Prompt("Saved a copy", text, [("Quit", self.exit)]))


def _time_played(path: Path) -> str:
    """Tells two saves apart. For any other file it is empty."""
    with suppress(OSError, Unreadable):
        seconds = ticks_played_in(read_at_most(path, MAX_BYTES)) * TICK
        return f" ({minutes_and_seconds(seconds)} played)"
    return ""
