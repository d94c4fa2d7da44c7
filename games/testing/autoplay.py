"""What Driver and Sim need to hand a run to a bot for a while."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from games.core import codec
from games.core.session import Session
from games.core.sim.rules import Action, Bot, Event, Restart, ticks
from games.host.tick_sources import PlayerSource
from games.kit.screen import AnyGame
from games.testing.checks import check_seconds, not_among

Condition = Callable[[Mapping[str, Any]], object]
"""Asked of the state, as plain data, before every tick."""


class StateView(Mapping[str, Any]):
    """Reads like `state()`, but converts only the keys that are read, which is far quicker."""

    def __init__(self, state: Any) -> None:
        self._state = state
        self._fields: dict[str, str] = dict(
            zip(state.__struct_encode_fields__, state.__struct_fields__, strict=True)
        )

    def __getitem__(self, key: str) -> Any:
        value = getattr(self._state, self._fields[key])
        return value if type(value) in (int, float, bool, str) else codec.plain(value)

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


class Bots:
    """Keeps a run's bots, so that two short turns play as one long one does."""

    def __init__(self) -> None:
        self._state: object = None
        self._made: dict[str, Bot[Any]] = {}

    def get(self, game: AnyGame, seed: int, state: object, name: str | None) -> Bot[Any]:
        name = next(iter(game.bots)) if name is None else name
        if name not in game.bots:
            raise not_among(f"{game.id} bot", name, game.bots)
        if state is not self._state:
            self._state, self._made = state, {}
        if name not in self._made:
            self._made[name] = game.bots[name](seed)
        return self._made[name]


class Autoplay(PlayerSource):
    """A Driver's source of ticks while a bot plays. It stops on the very tick that it is done."""

    watching = True

    def __init__(
        self, session: Session[Any, Any], bot: Bot[Any], until: Condition | None, seconds: float
    ) -> None:
        super().__init__(session)
        self.ticks_left = ticks(check_seconds(seconds))
        self.finished = False
        self.arrived = False
        """Whether `until` held or, with no `until`, the run is over."""
        self._bot, self._until, self._view = bot, until, StateView(self.state)
        self._plays_on = until is not None and session.rules.plays_on
        if session.rules.is_over(self.state) and not self._plays_on:
            self.ticks_left = 0
        self._check()

    def advance(self, actions: Sequence[Action] = ()) -> Sequence[Event]:
        if self.finished:
            return ()
        moves = self._bot.act(self.session.run.state)
        events = self.session.tick(moves and [m for m in moves if not isinstance(m, Restart)])
        self.ticks_left -= 1
        self._check()
        return events

    def _check(self) -> None:
        over = self.session.run.over_at is not None
        self.arrived = bool(self._until(self._view)) if self._until else over
        self.finished = self.arrived or not self.ticks_left or (over and not self._plays_on)
