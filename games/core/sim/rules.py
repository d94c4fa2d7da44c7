"""The contract between a game's rules and everything that runs them.

Rules are deterministic. They read no clock and use no `random`, numpy, set order, trigonometry or
`**` on floats, whose results differ between platforms; + - * / and `math.sqrt` are exact anywhere.

States, actions and progress are msgspec structs, stored by one codec. That codec is also their
guard: give fields bounds with `Annotated[..., Meta(...)]`, and raise ValueError from
`__post_init__` for impossible combinations, so that whatever loads can also be played and drawn.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

TICK_RATE = 60
TICK = 1 / TICK_RATE

State = TypeVar("State")
Progress = TypeVar("Progress")
Seen = TypeVar("Seen", contravariant=True)


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


class Action(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """An intention in game coordinates. Keys, pad, pointer, bots and replays make the same ones.

    Rules must take any action in any state: one that cannot be carried out is ignored or refused.
    """


class Restart(Action, frozen=True):
    """Begin the next run once this one is over. The session acts on it; rules never see it."""


class Event(Struct, frozen=True):
    """Something that happened in a tick. It only triggers effects and sounds."""


class NoProgress(Struct):
    """For a game that keeps nothing between runs but its records."""


@dataclass(frozen=True)
class Record(Generic[State]):
    """A figure whose best value is remembered."""

    key: str
    """The name that it is stored under."""
    label: str
    measure: Callable[[State], float | None]
    """The run's figure so far, or None while it has none. Asked about once a second."""
    show: Callable[[float], str] = "{:,.0f}".format
    lower_is_better: bool = False


@dataclass(frozen=True)
class Goal(Generic[State, Progress]):
    """Something to aim for. Once reached it stays earned. Asked about once a second."""

    key: str
    title: str
    reached: Callable[[State, Progress], bool]


def _keep_nothing(progress: object, state: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[State, Progress]):
    revision: int
    """Goes up whenever the same actions would play out differently, which retires old replays."""
    state_type: type[State]
    action_type: Any
    """The union of the game's Action classes."""
    progress_type: type[Progress]
    """What outlives a run, such as banked gold. With no arguments it makes a new player's."""

    new_state: Callable[[int, Progress], State]
    """A run from a seed. The progress supplies its options, and is only read."""
    step: Callable[[State, Sequence[Any]], Sequence[Event]]
    """Play one tick, changing the state in place. It is still called after the run is over."""
    is_over: Callable[[State], bool] | None
    """Whether the run has reached its end, for good. None for a game whose runs have no end."""

    records: Sequence[Record[State]]
    """The first is the game's headline figure, and decides which run is the best."""
    goals: Sequence[Goal[State, Progress]]
    """Three of them, from easy to hard."""
    bank_run: Callable[[Progress, State], None] = _keep_nothing
    """Add a run to the progress. Called exactly once: when it is over, or else when abandoned."""
    away: Callable[[int], Action] | None = None
    """For a game that earns while it is not played: the action that reports so many seconds."""


class Bot(Protocol[Seen]):
    """A player with its own Rng, which sees only what is on screen and never changes the state."""

    def act(self, state: Seen) -> Sequence[Action]:
        """Asked before every tick, so most answers are empty."""


BotMaker = Callable[[int], Bot[State]]
"""Makes a bot from a seed."""
