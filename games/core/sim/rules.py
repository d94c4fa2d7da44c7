"""The contract between a game's rules and everything that runs them.

Rules are deterministic. They read no clock and use no `random`, numpy, set order, trigonometry or
`**` on floats, whose results differ between platforms; + - * / and `math.sqrt` are exact anywhere.

States, actions and progress are msgspec structs, stored by one codec. That codec is also their
guard: give fields bounds with `Annotated[..., Meta(...)]`, and raise ValueError from
`__post_init__` for impossible combinations, so that whatever loads can also be played and drawn.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from games.core.errors import FivefoldError
from games.core.sim.rulesets import GameState, Ruleset

TICK_RATE = 60
TICK = 1 / TICK_RATE

State = TypeVar("State", bound=GameState)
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

    same_seed: bool = False


class ProgressAction(Action, frozen=True):
    """A change to what outlives a run, such as a purchase. It goes to `Rules.change_progress`.

    It is no part of a run, so `step` never sees it and no replay holds it.
    """


class Event(Struct, frozen=True):
    """Something that happened in a tick. It only triggers effects and sounds."""

    routine: ClassVar[bool] = False
    """Whether it goes on by itself. A replay skips a stretch in which nothing else happens."""

    def highlight(self) -> str | None:
        """For a big moment, a few words that mark it on a replay's timeline, such as "Wave 3"."""
        return None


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
    rewards: Sequence[str] = ()
    """The avatar and banner parts that it unlocks, each as its slot and name: "hat Horns"."""


@dataclass(frozen=True, kw_only=True)
class Challenge(Generic[State]):
    """A game's daily challenge: a few minutes from a new player's progress, on the day's seed."""

    ruleset: str
    score: Record[State]
    """What ranks a finished run. With no figure, the run failed."""
    medal_bots: tuple[str, str, str]
    """Weakest first. What they reach on the day's seed sets bronze, silver and gold."""


@dataclass(frozen=True, kw_only=True)
class Siege(Generic[State]):
    """The clans' weekly contest, which one game declares. Its progress is the clans' `Wallet`."""

    rulesets: Sequence[str]
    """New runs use the first. A run under an earlier release's rules still counts, after those."""
    days: Record[State]
    kills: Record[State]


Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Migration:
    """One step in the history of a game's saves. It changes plain JSON in place.

    It calls no game code, which will have moved on when an old save arrives, and once released
    is never edited. A field that is only added needs no migration: see `Added`.
    """

    progress: Callable[[Json], None] | None = None
    records: Callable[[Json], None] | None = None
    state: Callable[[Json], None] | None = None
    """Given the state of each saved run."""


def _keep_nothing(progress: object, state: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[State, Progress]):
    rulesets: Mapping[str, Ruleset]
    default_ruleset: str
    state_type: type[State]
    action_type: Any
    """The union of the game's Action classes."""
    progress_type: type[Progress]
    """What outlives a run, such as banked gold. With no arguments it makes a new player's."""

    new_state: Callable[[int, Progress, str], State]
    """A run from a seed and a ruleset's name. The progress supplies options, and is only read."""
    step: Callable[[State, Sequence[Any]], Sequence[Event]]
    """Play one tick, changing the state in place. It is still called after the run is over."""
    is_over: Callable[[State], bool]
    """Whether the run has reached its end, for good."""
    is_won: Callable[[State], bool]
    """Whether the run has won its ruleset, which opens those that wait for it."""
    plays_on: bool = False
    """Whether the player can go on after the end, so that the time still counts as played."""

    records: Sequence[Record[State]]
    """The first is the game's headline figure, and decides which run is the best."""
    goals: Sequence[Goal[State, Progress]]
    """From a first step to mastery."""
    classic_win_goals: Sequence[str] = ()
    """The first release kept no wins. These goals, in a save of its own, prove one of `classic`."""
    bank_run: Callable[[Progress, State], None] = _keep_nothing
    """Add a run to the progress, when it is over or abandoned. Each run counts exactly once."""
    away: Callable[[int], Action] | None = None
    """For a game that earns while it is not played: the action that reports so many seconds."""
    max_away: Callable[[State], int | None] = lambda state: None
    """The most seconds of one absence that it pays for."""
    change_progress: Callable[[Progress, Any], Sequence[Event]] = lambda progress, action: ()
    """Carry out a `ProgressAction`, or refuse it."""
    migrations: Sequence[Migration] = ()
    """Oldest first."""
    daily: Challenge[State] | None = None
    siege: Siege[State] | None = None

    def ruleset(self, name: str | None = None) -> Ruleset:
        """By its name, or the default."""
        name = self.default_ruleset if name is None else name
        if name not in self.rulesets:
            raise FivefoldError(f"no ruleset {name[:40]!r}; there are {', '.join(self.rulesets)}")
        return self.rulesets[name]

    def start(self, seed: int, ruleset: str | None = None) -> State:
        """A new player's first state."""
        return self.new_state(seed, self.progress_type(), self.ruleset(ruleset).name)


class Bot(Protocol[Seen]):
    """A player with its own Rng, which sees only what is on screen and never changes the state."""

    def act(self, state: Seen) -> Sequence[Action]:
        """Asked before every tick, so most answers are empty."""


BotMaker = Callable[[int], Bot[State]]
"""Makes a bot from a seed."""
