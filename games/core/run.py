"""One run of a game: its state, and the log from which a replay is made."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic

from msgspec import Meta, Struct, structs

from games.core import codec
from games.core.replay import MOST_TICKS, Act, Replay
from games.core.rules import Action, Event, Progress, Rules, State, ticks

HASH_EVERY = ticks(10)
# A run with no end keeps only its recent past, which is enough to reproduce a fault.
ENDLESS_LOG_TICKS = ticks(10 * 60)

Count = Annotated[int, Meta(ge=0, le=1 << 53)]
Seed = Annotated[int, Meta(ge=0, le=(1 << 63) - 1)]


class SavedRun(Struct, Generic[State, Act], kw_only=True):
    seed: Seed
    state: State
    tick: Count = 0
    over_at: Count | None = None
    slowed: bool = False
    log: Replay[Act] | None = None


class Run(Generic[State]):
    def __init__(self, game: str, rules: Rules[State, Any], saved: SavedRun[State, Action]) -> None:
        self.game = game
        self.rules = rules
        self.seed = saved.seed
        self.state = saved.state
        self.tick = saved.tick
        self.over_at = saved.over_at
        """The tick at which the run ended. Its log is closed from then on."""
        self.slowed = saved.slowed
        """Whether any of it was played below full speed."""
        self.log_limit = MOST_TICKS if rules.is_over else ENDLESS_LOG_TICKS
        log = saved.log
        self._log = log if log and log.revision == rules.revision else self._new_log()

    @classmethod
    def start(
        cls, game: str, rules: Rules[State, Progress], seed: int, progress: Progress
    ) -> "Run[State]":
        return cls(game, rules, SavedRun(seed=seed, state=rules.new_state(seed, progress)))

    def advance(self, actions: Sequence[Action]) -> Sequence[Event]:
        """Play one tick."""
        self.tick += 1
        if self.over_at is not None:
            return self.rules.step(self.state, actions)
        if self._log.ticks >= self.log_limit:
            self._log = self._new_log()
        log = self._log
        # Logged before the step, so that the replay of a fault includes the tick that raised it.
        for action in actions:
            log.moves.append((log.ticks, action))
        log.ticks += 1
        events = self.rules.step(self.state, actions)
        if self.rules.is_over and self.rules.is_over(self.state):
            self.over_at = self.tick
        if self.over_at is not None or log.ticks % HASH_EVERY == 0:
            log.hashes.append((log.ticks, codec.digest(self.state)))
        return events

    def replay(self, *, sealed: bool = True) -> Replay[Action]:
        """The run so far. Sealing adds the present state's hash; a faulty state may have none."""
        log = self._log
        hashes = list(log.hashes)
        if sealed and log.ticks and not (hashes and hashes[-1][0] == log.ticks):
            hashes.append((log.ticks, codec.digest(self.state)))
        return structs.replace(log, moves=list(log.moves), hashes=hashes)

    def saved(self) -> SavedRun[State, Action]:
        """A view for encoding at once: it shares the live state."""
        return SavedRun(
            seed=self.seed,
            state=self.state,
            tick=self.tick,
            over_at=self.over_at,
            slowed=self.slowed,
            log=self._log if self.rules.is_over else None,
        )

    def _new_log(self) -> Replay[Action]:
        start = codec.snapshot(self.state)
        return Replay(game=self.game, revision=self.rules.revision, seed=self.seed, start=start)
