"""A player's bests, wins, goals and latest runs in one game."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from games.core.sim.replay import Seed
from games.core.sim.rules import Goal, Progress, Record, Rules, State
from games.core.sim.rulesets import Ruleset, RulesetName
from games.core.sim.run import Count, Run

MAX_HISTORY = 50
_LAST_DATE = 3e10
"""In the year 2920, which every system can still show."""

Figure = Annotated[float, Meta(ge=0, le=1.7e308)]
Key = Annotated[str, Meta(max_length=32)]


class Best(Struct, frozen=True):
    value: Figure
    slowed: bool = False


class RulesetRecords(Struct):
    bests: dict[Key, Best] = {}
    best_replay: Figure | None = None
    """The headline figure of the run whose replay is kept as the best."""
    won: bool = False


class FinishedRun(Struct, frozen=True, kw_only=True):
    ruleset: RulesetName
    seed: Seed
    figures: dict[Key, Figure]
    """By the key of each record for which the run has a figure."""
    won: bool
    ticks: Count
    ended: Annotated[float, Meta(ge=0, le=_LAST_DATE)]
    """In seconds since 1970."""
    slowed: bool
    contest: Annotated[str, Meta(max_length=64)]
    """Empty for a run of the player's own game."""


class Records(Struct):
    """A ruleset, record or goal that this version does not know is kept, and never shown."""

    rulesets: dict[RulesetName, RulesetRecords] = {}
    goals: list[Key] = []
    """The keys of the goals earned, under any ruleset."""
    ticks_played: Count = 0
    history: Annotated[list[FinishedRun], Meta(max_length=MAX_HISTORY)] = []
    """The newest first."""

    def __post_init__(self) -> None:
        if len(set(self.goals)) < len(self.goals):
            raise ValueError("a goal was earned twice")

    def best(self, ruleset: str, key: str) -> Best | None:
        return self.rulesets[ruleset].bests.get(key) if ruleset in self.rulesets else None

    def has_won(self, ruleset: str) -> bool:
        return ruleset in self.rulesets and self.rulesets[ruleset].won

    def is_open(self, ruleset: Ruleset) -> bool:
        """Whether the launcher lets the player choose it."""
        return not ruleset.opened_by or any(map(self.has_won, ruleset.opened_by))

    def under(self, ruleset: str) -> RulesetRecords:
        """For changing a ruleset's records."""
        return self.rulesets.setdefault(ruleset, RulesetRecords())


def beats(record: Record[Any], value: float, best: float | None) -> bool:
    return best is None or (value < best if record.lower_is_better else value > best)


def figures(rules: Rules[State, Any], state: State) -> dict[str, float]:
    measured = ((record.key, record.measure(state)) for record in rules.records)
    return {key: float(value) for key, value in measured if value is not None}


def review(
    records: Records, rules: Rules[State, Progress], run: Run[State], progress: Progress
) -> list[Goal[State, Progress]]:
    """Note what the run has achieved so far. Returns the goals that are new."""
    ruleset = run.state.rules
    for record in rules.records:
        value, best = record.measure(run.state), records.best(ruleset, record.key)
        if value is not None and beats(record, value, best.value if best else None):
            records.under(ruleset).bests[record.key] = Best(float(value), run.slowed)
    if rules.is_won(run.state):
        records.under(ruleset).won = True
    earned = [
        goal
        for goal in rules.goals
        if goal.key not in records.goals and goal.reached(run.state, progress)
    ]
    records.goals += [goal.key for goal in earned]
    return earned


def add_to_history(records: Records, run: Run[Any], now: float, contest: str) -> None:
    finished = FinishedRun(
        ruleset=run.state.rules,
        seed=run.seed,
        figures=figures(run.rules, run.state),
        won=run.rules.is_won(run.state),
        ticks=run.tick,
        ended=min(max(now, 0), _LAST_DATE),
        slowed=run.slowed,
        contest=contest,
    )
    records.history = [finished, *records.history][:MAX_HISTORY]
