"""Where a game on screen gets its ticks: from a player, a bot or a replay."""

from collections.abc import Sequence
from typing import Any, Protocol

from games.core.session import Session
from games.core.sim.records import Records
from games.core.sim.replay import Playback, Replay, ReplayError
from games.core.sim.rules import Action, Event, Restart, ticks
from games.core.sim.timeline import Timeline
from games.core.storage.saves import new_save
from games.kit.screen import AnyGame

_ENCORE_AFTER = ticks(3)


class TickSource(Protocol):
    watching: bool

    @property
    def state(self) -> Any:
        """A new object means a new run."""

    @property
    def progress(self) -> Any: ...

    @property
    def records(self) -> Records: ...

    def advance(self, actions: Sequence[Action]) -> Sequence[Event]: ...


class PlayerSource:
    watching = False

    def __init__(self, session: Session[Any, Any]) -> None:
        self.session = session

    @property
    def state(self) -> Any:
        return self.session.run.state

    @property
    def progress(self) -> Any:
        return self.session.save.progress

    @property
    def records(self) -> Records:
        return self.session.shown_records

    def advance(self, actions: Sequence[Action]) -> Sequence[Event]:
        return self.session.tick(actions)


def unsaved_session(game: AnyGame, seed: int, ruleset: str | None = None) -> Session[Any, Any]:
    return Session(game.rules, new_save(game.id, game.rules), seed=seed, ruleset=ruleset)


class BotSource(PlayerSource):
    watching = True

    def __init__(
        self,
        game: AnyGame,
        seed: int,
        bot: str | None = None,
        *,
        ruleset: str | None = None,
        encore: bool = False,
    ) -> None:
        """By default the game's best bot. With `encore`, it plays again after each run."""
        super().__init__(unsaved_session(game, seed, ruleset))
        self._make_bot = game.bots[bot or next(iter(game.bots))]
        self._bot = self._make_bot(seed)
        self._encore = encore
        self.last_tick: int | None = None
        """Where it stands still, so that the frame rate never changes what a demo records."""

    def advance(self, actions: Sequence[Action] = ()) -> Sequence[Event]:
        run = self.session.run
        if run.tick == self.last_tick:
            return ()
        if self._encore and run.over_at is not None and run.tick - run.over_at >= _ENCORE_AFTER:
            self.session.restart()
            self._bot = self._make_bot(self.session.run.seed)
        moves = self._bot.act(self.state)
        return self.session.tick([move for move in moves if not isinstance(move, Restart)])


def warmed_up(game: AnyGame, seed: int) -> BotSource:
    """The game's best bot, in the thick of play."""
    source = BotSource(game, seed, encore=True)
    warm_up(source, game)
    return source


def warm_up(source: BotSource, game: AnyGame, share: float = 1) -> None:
    """Play on to this share of the way to the thick of play."""
    for _ in range(ticks(game.preview_from * share) - source.session.run.tick):
        source.advance()


class ReplaySource:
    watching = True

    def __init__(self, game: AnyGame, replay: Replay[Action]) -> None:
        self.playback = Playback(game.rules, replay)
        self.timeline = Timeline(game.rules, replay)
        self.progress = game.rules.progress_type()
        self.records = Records()
        self.failure: ReplayError | None = None
        """Why it has stopped short, if it has."""

    @property
    def state(self) -> Any:
        return self.playback.state

    def seek(self, tick: int) -> None:
        """The state is a new object afterwards."""
        self.failure = None
        self.playback.jump(*self.timeline.keyframe_before(tick))
        while self.playback.tick < tick and not (self.failure or self.playback.finished):
            self.advance()

    def advance(self, actions: Sequence[Action] = ()) -> Sequence[Event]:
        playback = self.playback
        if self.failure:
            return ()
        if not playback.finished:
            try:
                return playback.advance()
            except ReplayError as error:
                self.failure = error
                return ()
        # A run that is over plays out its ending; one that was cut short stands still.
        return playback.rules.step(self.state, ()) if playback.rules.is_over(self.state) else ()
