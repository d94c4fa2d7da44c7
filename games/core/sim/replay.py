"""A replay: a starting snapshot, the actions taken, and hashes that prove where they led."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Raw, Struct

from games.core import codec
from games.core.added import Added
from games.core.errors import FivefoldError
from games.core.files import read_at_most
from games.core.sim.rules import Action, Event, Rules, State, ticks
from games.core.sim.rulesets import CLASSIC, RulesetName

FORMAT = 1
MAX_TICKS = ticks(6 * 3600)
MAX_MOVES = 100_000
MAX_HASHES = 5_000
LAST_SEED = (1 << 63) - 1

Act = TypeVar("Act")
Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Seed = Annotated[int, Meta(ge=0, le=LAST_SEED)]


class ReplayError(FivefoldError):
    pass


class _Header(Struct):
    format: int
    game: str
    rules: str = CLASSIC
    ticks: int = 0


class Replay(Struct, Generic[Act], kw_only=True):
    format: int = FORMAT
    game: str
    rules: Added[RulesetName] = CLASSIC
    seed: Seed
    start: Raw
    """The state before the first tick."""
    ticks: Tick = 0
    moves: Annotated[list[tuple[Tick, Act]], Meta(max_length=MAX_MOVES)] = []
    """Each action, with the number of ticks played before it."""
    hashes: Annotated[list[tuple[Tick, str]], Meta(max_length=MAX_HASHES)] = []
    """The state's digest after so many ticks."""

    def __post_init__(self) -> None:
        for name, stamped in (("moves", self.moves), ("hashes", self.hashes)):
            times = [*(tick for tick, _ in stamped), self.ticks]
            if any(earlier > later for earlier, later in pairwise(times)):
                raise ValueError(f"its {name} are out of order")


def replay_type(rules: Rules[Any, Any]) -> Any:
    return Replay[rules.action_type]  # type: ignore[name-defined]


def decode(data: bytes, catalog: Mapping[str, Rules[Any, Any]]) -> Replay[Action]:
    """Check everything about a replay that can be checked without playing it."""
    try:
        data = codec.check_limits(data)
        with codec.reading("it is damaged or not a replay"):
            rules = _rules_for(codec.restore(data, _Header), catalog)
            replay: Replay[Action] = codec.restore(data, replay_type(rules))
        with codec.reading("its starting state is damaged"):
            codec.restore(replay.start, rules.state_type)
    except codec.Unreadable as error:
        raise ReplayError(str(error)) from error
    return replay


def read(
    path: Path,
    catalog: Mapping[str, Rules[Any, Any]],
    fetch: Callable[[Path, int], bytes] = read_at_most,
) -> Replay[Action]:
    try:
        return decode(fetch(path, codec.MAX_BYTES), catalog)
    except OSError as error:
        raise ReplayError(f"cannot read the replay {path}: {error.strerror}") from error
    except ReplayError as error:
        raise ReplayError(f"cannot read the replay {path}: {error}") from error


def _rules_for(header: _Header, catalog: Mapping[str, Rules[Any, Any]]) -> Rules[Any, Any]:
    if header.format != FORMAT:
        raise ReplayError(f"it has format {header.format}, and this version reads {FORMAT}")
    rules = catalog.get(header.game)
    if rules is None:
        raise ReplayError(f"it is of an unknown game, {header.game[:40]!r}")
    if header.rules not in rules.rulesets:
        raise ReplayError(f"it was recorded with other rules, {header.rules[:40]!r}")
    if header.ticks > MAX_TICKS:
        raise ReplayError(f"it is over the limit of {MAX_TICKS:,} ticks")
    return rules


class Playback(Generic[State]):
    """Plays a replay tick by tick, and stops with ReplayError where it departs from its hashes."""

    def __init__(self, rules: Rules[State, Any], replay: Replay[Action]) -> None:
        self.rules = rules
        self.replay = replay
        self.state = codec.restore(replay.start, rules.state_type)
        self.tick = 0
        self._hashes = dict(replay.hashes)
        self._moves: dict[int, list[Action]] = {}
        for tick, action in replay.moves:
            self._moves.setdefault(tick, []).append(action)

    @property
    def finished(self) -> bool:
        return self.tick >= self.replay.ticks

    def jump(self, tick: int, state: Raw) -> None:
        """Go on from a snapshot that was taken after so many ticks."""
        self.tick, self.state = tick, codec.restore(state, self.rules.state_type)

    def advance(self) -> Sequence[Event]:
        events = self.rules.step(self.state, self._moves.get(self.tick, ()))
        self.tick += 1
        expected = self._hashes.get(self.tick)
        if expected is not None and expected != codec.digest(self.state):
            raise ReplayError(f"the replay does not verify: it differs by tick {self.tick}")
        return events

    def __iter__(self) -> Iterator[Sequence[Event]]:
        while not self.finished:
            yield self.advance()


def verify(rules: Rules[State, Any], replay: Replay[Action], *, of_fault: bool = False) -> State:
    """Play it through, and return the state that it ends in.

    The replay of a fault may lack the hash of its last tick, which never finished.
    """
    playback = Playback(rules, replay)
    for _ in playback:
        pass
    codec.clone(playback.state)  # The replay of a fault may end in a state that cannot be saved.
    if replay.ticks and not of_fault and replay.ticks not in dict(replay.hashes):
        raise ReplayError("the replay does not verify: it has no hash of its last tick")
    return playback.state
