"""What the player is told, and offered, once a fault has stopped a game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from games.host.crash_guard import Crash
from games.host.notices import Notices
from games.kit.menus.dialog import Question
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame


@dataclass(kw_only=True)
class Recovery:
    overlay: Overlay
    notices: Notices
    leave_unsaved: Callable[[], None]
    """Whatever state the game is in now must not be saved."""
    abandon_run: Callable[[AnyGame, str], None]
    """Sets aside the run in a slot."""

    def __call__(self, crash: Crash) -> None:
        self.overlay.close_dialogs()
        self.leave_unsaved()
        text = f"Something went wrong. Your last save is safe. {crash.report}"
        then = crash.stuck_slot and partial(self._offer_new_run, crash.game, crash.stuck_slot)
        self.notices.tell(f"{crash.game.title} has stopped", text, then or None)

    def _offer_new_run(self, game: AnyGame, slot: str) -> None:
        text = "If it keeps happening, a new run may help. Records stay, and this run is set aside."
        abandon = partial(self.abandon_run, game, slot)
        self.overlay.open(Question("Start a new run?", text, "New run", abandon))
