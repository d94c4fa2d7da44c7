"""One run of a game: its state, and the log from which a replay is made."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Annotated, Any, Generic

from msgspec import Meta, Struct, structs

from games.core import codec
from games.core.sim.replay import LAST_SEED, MAX_HASHES, MAX_MOVES, MAX_TICKS, Act, Replay, Seed
from games.core.sim.rules import Action, Event, Progress, Rules, State, ticks

HASH_EVERY = ticks(10)
# Play that has no end ahead keeps only its recent past, which is enough to reproduce a fault.
ENDLESS_LOG_TICKS = ticks(10 * 60)
_LAST_COUNT = 1 << 53

Count = Annotated[int, Meta(ge=0, le=_LAST_COUNT)]


def one_more(count: int) -> int:
    return min(count + 1, _LAST_COUNT)


class SavedRun(Struct, Generic[State, Act], kw_only=True):
    seed: Seed
    state: State
    tick: Count = 0
    over_at: Count | None = None
    slowed: bool = False
    log: Replay[Act] | None = None
    banked: State | None = None
    """For a run that was abandoned and taken up again, the state that the progress has counted."""

    def __post_init__(self) -> None:
        if self.over_at is not None and self.over_at > self.tick:
            raise ValueError("the run ends in the future")


class Run(Generic[State]):
    def __init__(self, game: str, rules: Rules[State, Any], saved: SavedRun[State, Action]) -> None:
        self.game = game
        self.rules = rules
        self.seed = saved.seed
        self.state = saved.state
        self.tick = saved.tick
        self.over_at = saved.over_at
        """The tick at which the run ended. Its replay is closed from then on."""
        self.slowed = saved.slowed
        """Whether any of it was played below full speed."""
        self.banked = saved.banked
        self.ruleset = rules.ruleset(self.state.rules)
        self.log_limit = ENDLESS_LOG_TICKS if self.ruleset.endless else MAX_TICKS
        log = saved.log
        self._log = log if log and log.rules == self.state.rules else self._new_log()
        self._closed_log = None if self.over_at is None else self._log

    @classmethod
    def start(
        cls,
        game: str,
        rules: Rules[State, Progress],
        seed: int,
        progress: Progress,
        ruleset: str | None = None,
    ) -> "Run[State]":
        seed &= LAST_SEED
        return cls(
            game,
            rules,
            SavedRun(seed=seed, state=rules.new_state(seed, progress, rules.ruleset(ruleset).name)),
        )

    def advance(self, actions: Sequence[Action]) -> Sequence[Event]:
        """Play one tick."""
        if actions:  # As a replay will read them. One that it would refuse raises here.
            kind = self.rules.action_type
            actions = [codec.restore(codec.snapshot(action), kind) for action in actions]
        if not self._has_room(len(actions)):
            self._make_room(len(actions))
        log = self._log
        # Logged before the step, so that the replay of a fault includes the tick that raised it.
        for action in actions:
            log.moves.append((log.ticks, action))
        log.ticks += 1
        self.tick = one_more(self.tick)
        events = self.rules.step(self.state, actions)
        if self.over_at is None and self.rules.is_over(self.state):
            self.over_at, self._closed_log = self.tick, log
        if log is self._closed_log or log.ticks % HASH_EVERY == 0:
            log.hashes.append((log.ticks, codec.digest(self.state)))
        return events

    def replay(self) -> Replay[Action]:
        """The run so far, or up to its end."""
        return _copy(self._closed_log) if self._closed_log else self.latest_play()

    def latest_play(self, *, sealed: bool = True) -> Replay[Action]:
        """Up to this tick, even after the run's end. Sealing adds the present state's hash."""
        log = _copy(self._log)
        if sealed and log.ticks and not (log.hashes and log.hashes[-1][0] == log.ticks):
            log.hashes.append((log.ticks, codec.digest(self.state)))
        return log

    def saved(self) -> SavedRun[State, Action]:
        """A view for encoding at once: it shares the live state."""
        return SavedRun(
            seed=self.seed,
            state=self.state,
            tick=self.tick,
            over_at=self.over_at,
            slowed=self.slowed,
            banked=self.banked,
            log=None if self.ruleset.endless else self._closed_log or self._log,
        )

    def _has_room(self, moves: int) -> bool:
        """A log starts afresh rather than outgrow what can be read back."""
        log = self._log
        return (
            log is not self._closed_log
            and log.ticks < (self.log_limit if self.over_at is None else ENDLESS_LOG_TICKS)
            and len(log.moves) + moves <= MAX_MOVES
            and len(log.hashes) + 1 < MAX_HASHES
        )

    def _make_room(self, moves: int) -> None:
        if self._log is not self._closed_log:
            self._log = without_waits(self._log)
        if not self._has_room(moves):
            self._log = self._new_log()

    def _new_log(self) -> Replay[Action]:
        start = codec.snapshot(self.state)
        return Replay(game=self.game, rules=self.state.rules, seed=self.seed, start=start)


def without_waits(log: Replay[Action]) -> Replay[Action]:
    """The same play, less each stretch with no action that ends in the state that it began in."""
    times = [tick for tick, _ in log.moves]
    waits = [
        (start, end)
        for (start, before), (end, after) in pairwise(log.hashes)
        if before == after and bisect_left(times, start) == bisect_left(times, end)
    ]
    ends = [end for _, end in waits]
    saved = [0, *accumulate(end - start for start, end in waits)]

    def earlier(tick: int) -> int:
        return tick - saved[bisect_right(ends, tick)]

    return structs.replace(
        log,
        ticks=earlier(log.ticks),
        moves=[(earlier(tick), action) for tick, action in log.moves],
        hashes=list({earlier(tick): digest for tick, digest in log.hashes}.items()),
    )


def _copy(log: Replay[Action]) -> Replay[Action]:
    return structs.replace(log, moves=list(log.moves), hashes=list(log.hashes))
