"""Playing the weekly siege, in a slot of its own beside the campaign."""

from collections.abc import Callable
from typing import Any

from games.core.session import Session
from games.core.sim.rules import Action
from games.core.sim.run import Run
from games.core.storage.saves import Save
from games.core.storage.store import Store
from games.social.clans.siege import Siege, Week

SLOT = "siege"


def unfinished_run(save: Save[Any, Any, Any], week: Week) -> Any:
    """The state of this week's run that waits to be resumed, if there is one."""
    saved = save.runs.get(SLOT)
    return saved.state if saved and saved.seed == week.seed and saved.over_at is None else None


class SiegeSession(Session[Any, Any]):
    """Every run is the present week's. One that outlasts its week still counts for that week."""

    contest = "Weekly siege"

    def __init__(
        self,
        siege: Siege,
        save: Save[Any, Action, Any],
        store: Store,
        week: Callable[[], Week],
        offer: Callable[[Run[Any]], None],
    ) -> None:
        """Each run is given to `offer` when it ends, and before it is replaced."""
        self._siege, self._week, self._offer = siege, week, offer
        super().__init__(siege.rules, save, seed=week().seed, store=store, slot=SLOT)
        self.on_over = offer
        if SLOT in save.runs and unfinished_run(save, week()) is None:
            self.restart()

    def new_run(self, seed: int, ruleset: str | None = None) -> Run[Any]:
        return self._siege.start(self._week())

    def restart(self, seed: int | None = None, ruleset: str | None = None) -> None:
        self._offer(self.run)
        super().restart()
