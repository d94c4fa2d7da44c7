"""A game being played: its run, what outlives the run, and when both are saved."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from games.core.sim.records import beats, review
from games.core.sim.rng import Rng
from games.core.sim.rules import (
    TICK_RATE,
    Action,
    Event,
    Goal,
    Progress,
    ProgressAction,
    Restart,
    Rules,
    State,
    ticks,
)
from games.core.sim.run import Run, one_more
from games.core.storage.saves import MAIN_SLOT, Save, check_round_trip
from games.core.storage.store import Store

AUTOSAVE_TICKS = ticks(3)
# Presses meant for the last moment of play must not dismiss the result.
RESTART_GUARD_TICKS = ticks(0.7)
_SEED_STREAM = 2


class Session(Generic[State, Progress]):
    """With no store nothing is written, which is how bots and `play --seed` leave saves alone."""

    contest = ""
    """The name of one that all play on equal terms, if this is not the player's own game."""

    def __init__(
        self,
        rules: Rules[State, Progress],
        save: Save[State, Action, Progress],
        *,
        seed: int,
        store: Store | None = None,
        slot: str = MAIN_SLOT,
        ruleset: str | None = None,
    ) -> None:
        """Resume the slot's run, or start one from the seed if it has none."""
        self.rules = rules
        self.save = save
        self.store = store
        self.slot = slot
        self.ruleset = ruleset
        """That of the runs that it starts, if not the game's default."""
        saved = save.runs.get(slot)
        self.run: Run[State] = Run(save.game, rules, saved) if saved else self.new_run(seed)
        self.resumed_at = saved.tick if saved else None
        """The tick at which the run was taken up from the save, if it was."""
        self.earned: list[Goal[State, Progress]] = []
        """Goals that the host has yet to announce."""
        self.on_over: Callable[[Run[State]], None] | None = None

    def new_run(self, seed: int) -> Run[State]:
        return Run.start(self.save.game, self.rules, seed, self.save.progress, self.ruleset)

    def tick(self, actions: Sequence[Action]) -> Sequence[Event]:
        run = self.run
        may_restart = run.over_at is not None and run.tick - run.over_at >= RESTART_GUARD_TICKS
        moves: list[Action] = []
        events: list[Event] = []
        for action in actions:
            if isinstance(action, ProgressAction):
                events += self.rules.change_progress(self.save.progress, action)
                self.write()
            elif not isinstance(action, Restart):
                moves.append(action)
            elif may_restart:
                self.restart(run.seed if action.same_seed else None)
                return ()
        events += run.advance(moves)
        if run.over_at in (None, run.tick) or self.rules.plays_on:
            self.save.records.ticks_played = one_more(self.save.records.ticks_played)
        if run.over_at == run.tick:
            self._finish()
        elif run.tick % AUTOSAVE_TICKS == 0:
            self.write()
        elif run.tick % TICK_RATE == 0:
            self._review()
        return events

    def restart(self, seed: int | None = None) -> None:
        """Begin a new run and keep the progress."""
        self._review()
        if self.run.over_at is None:
            self.rules.bank_run(self.save.progress, self.run.state)
        if seed is None:
            seed = Rng.seeded(self.run.seed + self.run.tick, _SEED_STREAM).word()
        self.run, self.resumed_at = self.new_run(seed), None
        self.write()

    def keep_time(self, now: float, played: float) -> Sequence[Event]:
        """Report time away to the rules. The last `played` seconds were spent in play."""
        if self.rules.away is None:
            return ()
        away = self.save.clock.time_away(now, played)
        return self.tick([self.rules.away(away)]) if away else ()

    def write(self) -> None:
        self._review()
        if self.store:
            self.save.runs[self.slot] = self.run.saved()
            check_round_trip(self.save, self.rules)
            self.store.write(self.save)

    def _review(self) -> None:
        self.earned += review(self.save.records, self.rules, self.run, self.save.progress)

    def _finish(self) -> None:
        self.rules.bank_run(self.save.progress, self.run.state)
        if self.store:
            self._keep_replays(self.store)
        self.write()
        if self.on_over:
            self.on_over(self.run)

    def _keep_replays(self, store: Store) -> None:
        replay = self.run.replay()
        store.keep_replay(replay, "last")
        headline: Any = self.rules.records[0]
        figure = headline.measure(self.run.state)
        if figure is not None and beats(headline, figure, self.save.records.best_replay):
            self.save.records.best_replay = float(figure)
            store.keep_replay(replay, "best")
