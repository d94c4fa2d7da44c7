"""Playing a contest. Every run is the present one's, and counts for the one that it began in."""

from collections.abc import Callable
from typing import Any

from games.core.session import ChallengeSession, Session
from games.core.sim.records import Best, Records
from games.core.sim.run import Run
from games.core.storage.saves import MAIN_SLOT
from games.core.storage.store import Store
from games.social.contests.contest import Contest, Score

SIEGE_SLOT, DAILY_FOLDER = "siege", "daily"

Offer = Callable[[Contest, Run[Any]], None]
"""Is given each run once it is over or given up."""


def unfinished_run(store: Store, contest: Contest) -> Any:
    """The state of the contest's run that waits to be resumed, if there is one."""
    store, slot = (
        (store.apart(DAILY_FOLDER), MAIN_SLOT) if contest.is_daily else (store, SIEGE_SLOT)
    )
    saved = store.load(contest.game, contest.rules).runs.get(slot)
    return saved.state if saved and saved.seed == contest.seed and saved.over_at is None else None


class SiegeSession(Session[Any, Any]):
    """In a slot beside the campaign, which banks its gold and counts its goals."""

    def __init__(
        self,
        store: Store,
        present: Callable[[], Contest],
        of_run: Callable[[Run[Any]], Contest],
        best: Callable[[Contest], Score | None],
        offer: Offer,
    ) -> None:
        self._present, self._best, siege = present, best, present()
        self._of_run, self.contest = of_run, siege.title
        self._offer: Callable[[Run[Any]], None] = lambda run: offer(of_run(run), run)
        save = store.load(siege.game, siege.rules)
        super().__init__(siege.rules, save, seed=siege.seed, store=store, slot=SIEGE_SLOT)
        self.on_over = self._offer
        if SIEGE_SLOT in save.runs and unfinished_run(store, siege) is None:
            self.restart()

    @property
    def shown_records(self) -> Records:
        """The week's best, in place of the campaign's."""
        siege, records = self._of_run(self.run), Records()
        if best := self._best(siege):
            for record, figure in zip(siege.records, best.figures, strict=True):
                records.under(best.ruleset).bests[record.key] = Best(float(figure))
        return records

    def new_run(self, seed: int, ruleset: str | None = None) -> Run[Any]:
        return self._present().start()

    def _abandon(self) -> None:
        self._offer(self.run)
        super()._abandon()
        if self.run.seed != self._present().seed:  # Its week is over, and it cannot be resumed.
            self.save.replaced = [run for run in self.save.replaced if run.slot != SIEGE_SLOT]


class DailySession(ChallengeSession[Any, Any]):
    """In saves of its own, so it never touches a campaign."""

    def __init__(
        self,
        store: Store,
        present: Callable[[], Contest],
        of_run: Callable[[Run[Any]], Contest],
        offer: Offer,
    ) -> None:
        self._present, daily = present, present()
        self.contest = daily.title
        self._offer: Callable[[Run[Any]], None] = lambda run: offer(of_run(run), run)
        super().__init__(
            daily.game,
            daily.rules,
            store,
            folder=DAILY_FOLDER,
            seed=daily.seed,
            ruleset=daily.rulesets[0],
        )
        self.on_over = self._offer

    def new_run(self, seed: int, ruleset: str | None = None) -> Run[Any]:
        today = self._present().seed
        if today != self._seed:
            self._seed, self.save.records.rulesets, self.save.replaced = today, {}, []
        return super().new_run(seed)

    def _abandon(self) -> None:
        if self.run.over_at is None and self.run.tick:
            self._offer(self.run)
        super()._abandon()
