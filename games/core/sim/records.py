"""A player's bests, goals and time played in one game."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from games.core.sim.rules import Goal, Progress, Record, Rules, State
from games.core.sim.run import Count, Run

Figure = Annotated[float, Meta(ge=0, le=1.7e308)]
Key = Annotated[str, Meta(max_length=32)]


class Best(Struct, frozen=True):
    value: Figure
    slowed: bool = False


class Records(Struct):
    bests: dict[Key, Best] = {}
    goals: list[Key] = []
    """The keys of the goals earned."""
    ticks_played: Count = 0
    best_replay: Figure | None = None
    """The headline figure of the run whose replay is kept as the best."""

    def __post_init__(self) -> None:
        if len(set(self.goals)) < len(self.goals):
            raise ValueError("a goal was earned twice")

    def best(self, ruleset: str, key: str) -> Best | None:
        return self.bests.get(key)


def beats(record: Record[Any], value: float, best: float | None) -> bool:
    return best is None or (value < best if record.lower_is_better else value > best)


def review(
    records: Records, rules: Rules[State, Progress], run: Run[State], progress: Progress
) -> list[Goal[State, Progress]]:
    """Note what the run has achieved so far. Returns the goals that are new."""
    for record in rules.records:
        value = record.measure(run.state)
        best = records.bests.get(record.key)
        if value is not None and beats(record, value, best.value if best else None):
            records.bests[record.key] = Best(float(value), run.slowed)
    earned = [
        goal
        for goal in rules.goals
        if goal.key not in records.goals and goal.reached(run.state, progress)
    ]
    records.goals += [goal.key for goal in earned]
    return earned
