"""A game being played: its run, what outlives the run, and when both are saved."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Generic

from games.core import codec
from games.core.sim.banking import bank, banked, overwrite
from games.core.sim.records import Records, add_to_history, beats, review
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
from games.core.sim.run import Run, SavedRun, one_more
from games.core.storage.saves import (
    MAIN_SLOT,
    ReplacedRun,
    Save,
    check_round_trip,
    check_run,
    run_type,
)
from games.core.storage.store import Store

AUTOSAVE_TICKS = ticks(3)
# Presses meant for the last moment of play must not dismiss the result.
RESTART_GUARD_TICKS = ticks(0.7)
MAX_REPLACED = 4
"""In each slot. When one has to go, it is the shortest of the earlier ones."""
MAX_REPLACED_MOVES = 10_000
"""A replaced run with a longer log is kept without it, so that the save stays within its limits."""
_SEED_STREAM = 2


class Session(Generic[State, Progress]):
    """With no store nothing is written, which is how bots leave saves alone."""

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
        """Resume the slot's run, or start one from the seed if it has none.

        The runs that it starts have the given ruleset, or else the one that was last given.
        """
        self.rules = rules
        self.save = save
        self.store = store
        self.slot = slot
        if ruleset is not None:
            rules.ruleset(ruleset)
        if slot == MAIN_SLOT:
            ruleset = save.chosen_ruleset = ruleset or save.chosen_ruleset
        self.ruleset = ruleset if ruleset in rules.rulesets else None
        """That of the runs that it starts, if not the game's default."""
        saved = save.runs.get(slot)
        self.run: Run[State] = Run(save.game, rules, saved) if saved else self.new_run(seed)
        self.resumed_at = saved.tick if saved else None
        """The tick at which the run was taken up from the save, if it was."""
        self.earned: list[Goal[State, Progress]] = []
        """Goals that the host has yet to announce."""
        self.on_over: Callable[[Run[State]], None] | None = None
        self._now: float | None = None

    @property
    def replaced(self) -> list[ReplacedRun]:
        """The unfinished runs that `bring_back` can resume, the newest first."""
        known = self.rules.rulesets
        return [r for r in self.save.replaced if r.slot == self.slot and r.ruleset in known]

    @property
    def shown_records(self) -> Records:
        """What the game's own screen compares the run with."""
        return self.save.records

    def new_run(self, seed: int, ruleset: str | None = None) -> Run[State]:
        ruleset = ruleset or self.ruleset
        return Run.start(self.save.game, self.rules, seed, self.save.progress, ruleset)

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
                self.restart(*((run.seed, run.state.rules) if action.same_seed else ()))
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

    def restart(self, seed: int | None = None, ruleset: str | None = None) -> None:
        """Begin a new run and keep the progress. An unfinished run joins `replaced`."""
        self._abandon()
        if seed is None:
            seed = Rng.seeded(self.run.seed + self.run.tick, _SEED_STREAM).word()
        self.run, self.resumed_at = self.new_run(seed, ruleset), None
        self.write()

    def bring_back(self, replaced: ReplacedRun) -> None:
        """Resume a replaced run in place of the present one. Raises Unreadable."""
        rules, progress = self.rules, self.save.progress
        with codec.reading("that run is damaged"):
            saved: SavedRun[State, Action] = codec.restore(replaced.run, run_type(rules))
            check_run(saved, self.save.game, rules)
            optional: Any = rules.progress_type | None
            before: Progress | None = codec.restore(replaced.progress, optional)
        self.save.replaced.remove(replaced)
        undoable = (
            before is not None
            and saved.banked is None
            and banked(rules, before, saved.state) == progress
        )
        earlier = self.replaced
        self._abandon()
        if undoable:  # The progress has not changed since, so neither run counts yet.
            overwrite(progress, before)
            for present in self.replaced[:1]:
                if present not in earlier:
                    present.progress = codec.snapshot(None)
        elif before is not None:
            saved.banked = codec.clone(saved.state)
        self.run, self.resumed_at = Run(self.save.game, rules, saved), saved.tick
        self.write()

    def keep_time(self, now: float, played: float) -> Sequence[Event]:
        """Report time away to the rules. The last `played` seconds were spent in play."""
        self._now = now
        if self.rules.away is None:
            return ()
        away = self.save.clock.time_away(now, played, self.rules.max_away(self.run.state))
        return self.tick([self.rules.away(away)]) if away else ()

    def write(self) -> None:
        self._review()
        if self.store:
            self.save.runs[self.slot] = self.run.saved()
            check_round_trip(self.save, self.rules)
            self.store.write(self.save)

    def _review(self) -> None:
        self.earned += review(self.save.records, self.rules, self.run, self.save.progress)

    def _abandon(self) -> None:
        self._review()
        run, save = self.run, self.save
        before = None if run.over_at is not None else codec.clone(save.progress)
        if run.over_at is None:
            bank(self.rules, save.progress, run.state, run.banked)
        elif not self.rules.plays_on:
            return
        if not run.tick:
            return
        saved = run.saved()
        if saved.log and len(saved.log.moves) > MAX_REPLACED_MOVES:
            saved.log = None
        if len(self.replaced) >= MAX_REPLACED:
            save.replaced.remove(min(self.replaced, key=lambda earlier: earlier.tick))
        replaced = ReplacedRun(
            slot=self.slot,
            ruleset=run.state.rules,
            tick=run.tick,
            run=codec.snapshot(saved),
            progress=codec.snapshot(before),
        )
        save.replaced.insert(0, replaced)

    def _finish(self) -> None:
        run = self.run
        bank(self.rules, self.save.progress, run.state, run.banked)
        run.banked = None
        now = time.time() if self._now is None else self._now
        add_to_history(self.save.records, run, now, self.contest)
        if self.store:
            self._keep_replays(self.store)
        self.write()
        if self.on_over:
            self.on_over(run)

    def _keep_replays(self, store: Store) -> None:
        replay = self.run.replay()
        store.keep_replay(replay, "last")
        headline: Any = self.rules.records[0]
        figure = headline.measure(self.run.state)
        records = self.save.records.under(self.run.state.rules)
        if figure is not None and beats(headline, figure, records.best_replay):
            records.best_replay = float(figure)
            store.keep_replay(replay, "best")


class ChallengeSession(Session[State, Progress]):
    """Every run has one seed and ruleset, and a new player's progress.

    It is saved in a subfolder of its own, so the player's own run, progress and records are safe.
    """

    def __init__(
        self,
        game: str,
        rules: Rules[State, Progress],
        store: Store,
        *,
        folder: str,
        seed: int,
        ruleset: str,
    ) -> None:
        """Resume this challenge's unfinished run, or begin one."""
        self._seed = seed
        store = store.apart(folder)
        save = store.load(game, rules)
        saved = save.runs.get(MAIN_SLOT)
        if not saved or (saved.seed, saved.state.rules) != (seed, ruleset):
            save.runs, save.replaced, save.records.rulesets = {}, [], {}
        elif saved.over_at is not None:
            save.runs = {}
        super().__init__(rules, save, seed=seed, store=store, ruleset=ruleset)

    def new_run(self, seed: int, ruleset: str | None = None) -> Run[State]:
        overwrite(self.save.progress, self.rules.progress_type())
        return super().new_run(self._seed)

    def keep_time(self, now: float, played: float) -> Sequence[Event]:
        """Time away earns nothing here."""
        self._now = now
        return ()

    def _review(self) -> None:
        super()._review()
        self.earned.clear()  # Goals belong to the player's own game.
