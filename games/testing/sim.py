"""A game's rules with no window and no OpenGL."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

import msgspec

from games import catalog
from games.core import codec
from games.core.sim.rules import TICK_RATE, Action, Event, Restart
from games.core.sim.run import Run, SavedRun
from games.host.tick_sources import unsaved_session
from games.kit.screen import AnyGame
from games.testing.autoplay import Autoplay, Bots, Condition
from games.testing.checks import DriverError, check_seed, find_game, not_among, read_state


class Sim:
    """One run of a game, from a new player's progress. Any number can exist at once.

    It plays exactly as `Driver.open` does with the same seed and ruleset, and writes nothing.
    """

    def __init__(self, game: str | AnyGame, seed: int = 0, rules: str | None = None) -> None:
        """`game` is an id, or the declaration of a game that is not in the catalog."""
        games, game_id = (catalog.GAMES, game) if isinstance(game, str) else ([game], game.id)
        self._game = find_game(games, game_id, rules)
        self._session = unsaved_session(self._game, check_seed(seed), rules)
        self._bots = Bots()
        kinds = get_args(self._game.rules.action_type) or (self._game.rules.action_type,)
        self._actions = {kind.__name__: kind for kind in (*kinds, Restart)}

    @property
    def over(self) -> bool:
        return self._game.rules.is_over(self._session.run.state)

    @property
    def seconds(self) -> float:
        """Game time played so far."""
        return self._session.run.tick / TICK_RATE

    def state(self) -> Any:
        """A copy of the rules' state, as plain data."""
        return codec.plain(self._session.run.state)

    def load(self, state: Any) -> None:
        """Go on from an edited `state()`, or from a state object of the game's rules."""
        game, session = self._game, self._session
        saved = SavedRun[Any, Any](seed=session.run.seed, state=read_state(game, state))
        session.run = Run(game.id, game.rules, saved)

    def step(
        self, actions: Sequence[Mapping[str, Any] | Action] = (), ticks: int = 1
    ) -> list[dict[str, Any]]:
        """Play so many ticks, with the actions in the first, and return the events.

        Actions and events are dicts that name their "type". A second has 60 ticks.
        """
        if not isinstance(ticks, int) or ticks < 1:
            raise DriverError(f"ticks must be a whole number from 1, not {ticks!r}")
        if not isinstance(actions, list | tuple):
            raise DriverError(f"actions come in a list, such as [{actions!r}]")
        moves = [self._read_action(action) for action in actions]
        events: list[dict[str, Any]] = []
        for _ in range(ticks):
            events += map(_plain_event, self._session.tick(moves))
            moves = []
        return events

    def autoplay(
        self, bot: str | None = None, *, until: Condition | None = None, seconds: float = 3600
    ) -> bool:
        """Let a bot, by default the game's best, play until `until(state)` holds.

        It also stops when the run is over or the seconds are used up. Returns whether `until`
        held or, with no `until`, whether the run is over.
        """
        player = self._bots.get(self._game, self._session.run, bot)
        playing = Autoplay(self._session, player, until, seconds)
        while not playing.finished:
            playing.advance()
        return playing.arrived

    def save_replay(self, path: Path | str) -> None:
        """Write the run so far, for `fivefold replay` or `Driver.replay`."""
        Path(path).write_bytes(msgspec.json.encode(self._session.run.replay()))

    def _read_action(self, given: object) -> Action:
        if isinstance(given, Action):
            return given
        name = given.get("type") if isinstance(given, Mapping) else given
        if not isinstance(name, str) or name not in self._actions:
            raise not_among(f"{self._game.id} action of the type", name, self._actions)
        kind = self._actions[name]
        try:
            action: Action = codec.restore(codec.snapshot(given), kind)
        except (TypeError, msgspec.DecodeError) as error:
            keys = ", ".join(("type", *kind.__struct_encode_fields__))
            raise DriverError(f"{given!r} is wrong: {error}; {name} has the keys {keys}") from error
        return action


def _plain_event(event: Event) -> dict[str, Any]:
    return {"type": type(event).__name__, **codec.plain(event)}
