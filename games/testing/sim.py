"""A game's rules with no window and no OpenGL."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

import msgspec

from games import catalog
from games.core import codec
from games.core.sim.replay import LAST_SEED, MAX_TICKS
from games.core.sim.rules import TICK_RATE, Action, Event, ProgressAction, Restart
from games.core.sim.run import Run, SavedRun
from games.kit.screen import AnyGame
from games.testing.autoplay import Bots, Condition, StateView
from games.testing.checks import (
    DriverError,
    check_seconds,
    check_seed,
    find_game,
    not_among,
    read_state,
)

_OUTSIDE_A_RUN = (Restart, ProgressAction)


class Sim:
    """One run of a game, from a new player's progress. Any number can exist at once.

    It plays exactly as `Driver.open` does with the same seed and ruleset, and writes nothing.
    """

    _tick: int

    def __init__(self, game: str | AnyGame, seed: int = 0, rules: str | None = None) -> None:
        """`game` is an id, or the declaration of a game that is not in the catalog."""
        games, game_id = (catalog.GAMES, game) if isinstance(game, str) else ([game], game.id)
        self._game = find_game(games, game_id, rules)
        self._rules, self._seed = self._game.rules, check_seed(seed) & LAST_SEED
        self._actions = {kind.__name__: kind for kind in run_actions(self._game)}
        self._begin(self._rules.start(self._seed, rules))

    @property
    def over(self) -> bool:
        return self._rules.is_over(self._state)

    @property
    def seconds(self) -> float:
        """Game time played since the start, or since `load`."""
        return self._tick / TICK_RATE

    def state(self) -> Any:
        """A copy of the rules' state, as plain data."""
        return codec.plain(self._state)

    def load(self, state: Any) -> None:
        """Go on from an edited `state()`, or from a state object of the game's rules."""
        self._begin(read_state(self._game, state))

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
        return [  # Each is copied at once, since an event may hold a part of the live state.
            {"type": type(event).__name__, **codec.plain(event)}
            for tick in range(ticks)
            for event in self._play(() if tick else moves)
        ]

    def autoplay(
        self, bot: str | None = None, *, until: Condition | None = None, seconds: float = 3600
    ) -> bool:
        """Let a bot, by default the game's best, play until `until(state)` holds.

        It also stops when the run is over or the seconds are used up. Returns whether `until`
        held or, with no `until`, whether the run is over.
        """
        state, is_over, view = self._state, self._rules.is_over, StateView(self._state)
        act = self._bots.get(self._game, self._seed, state, bot).act
        stops_when_over = until is None or not self._rules.plays_on
        step, first = self._rules.step, self._tick
        for tick in range(first, first + round(check_seconds(seconds) * TICK_RATE)):
            if until and until(view):
                return True
            if stops_when_over and is_over(state):
                return until is None
            if moves := act(state):
                self._play([move for move in moves if not isinstance(move, _OUTSIDE_A_RUN)])
            else:
                self._tick = tick + 1
                step(state, moves)
        return bool(until(view)) if until else self.over

    def save_replay(self, path: Path | str) -> None:
        """Write the run so far, for `fivefold replay` or `Driver.replay`."""
        # Hashing as it goes would cost a quarter of a Sim's speed, so the run is played again.
        start = codec.restore(self._start, self._rules.state_type)
        run = Run(self._game.id, self._rules, SavedRun[Any, Any](seed=self._seed, state=start))
        run.log_limit = MAX_TICKS
        for tick in range(self._tick):
            run.advance(self._moves.get(tick, ()))
        Path(path).write_bytes(msgspec.json.encode(run.replay()))

    def _begin(self, state: Any) -> None:
        self._state, self._start, self._tick = state, codec.snapshot(state), 0
        self._moves: dict[int, Sequence[Action]] = {}
        self._bots = Bots()

    def _play(self, moves: Sequence[Action]) -> Sequence[Event]:
        if moves:
            self._moves[self._tick] = moves
        self._tick += 1
        return self._rules.step(self._state, moves)

    def _read_action(self, given: object) -> Action:
        given = codec.plain(given) if isinstance(given, Action) else given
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


def run_actions(game: AnyGame) -> list[type[Action]]:
    """The kinds of action that the game's `step` takes."""
    kinds = get_args(game.rules.action_type) or (game.rules.action_type,)
    return [kind for kind in kinds if not issubclass(kind, _OUTSIDE_A_RUN)]
