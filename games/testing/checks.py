"""Checks of what a script passes in, with errors that say what would have been right."""

import math
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any

import msgspec

from games.core import codec
from games.kit.screen import AnyGame


class DriverError(Exception):
    """A script asked for something that is not there, or makes no sense."""


def not_among(kind: str, name: object, names: Collection[str]) -> DriverError:
    return DriverError(f"no {kind} {name!r}; there are: {', '.join(names)}")


def find_game(games: Collection[AnyGame], game_id: str, ruleset: str | None) -> AnyGame:
    game = next((game for game in games if game.id == game_id), None)
    if game is None:
        raise not_among("game", game_id, [game.id for game in games])
    if ruleset is not None and ruleset not in game.rules.rulesets:
        raise not_among(f"{game_id} ruleset", ruleset, game.rules.rulesets)
    return game


def check_seed(seed: int) -> int:
    if not isinstance(seed, int):
        raise DriverError(f"a seed must be a whole number, not {seed!r}")
    return seed


def check_seconds(seconds: float) -> float:
    if not 0 <= seconds < math.inf:
        raise DriverError(
            f"{seconds} seconds cannot pass: time only goes forward, and shift_clock sets the "
            "wall clock back"
        )
    return seconds


def read_state(game: AnyGame, given: object) -> Any:
    """A copy of the game's own state object, from another or from plain data."""
    try:
        state = codec.restore(codec.snapshot(given), game.rules.state_type)
    except (TypeError, msgspec.DecodeError) as error:
        raise DriverError(f"that is no state of {game.id}: {error}") from error
    for unknown in _unknown_keys(codec.plain(given), codec.plain(state), "$"):
        raise DriverError(f"that is no state of {game.id}: {unknown}")
    find_game([game], game.id, state.rules)
    return state


def _unknown_keys(given: Any, understood: Any, where: str) -> Iterator[str]:
    """The codec skips a key that it does not know, which would hide a misspelling."""
    if isinstance(given, dict) and isinstance(understood, dict):
        for key, value in given.items():
            if key in understood:
                yield from _unknown_keys(value, understood[key], f"{where}.{key}")
            else:
                hints = (f"; did you mean {near!r}?" for near in get_close_matches(key, understood))
                yield f"`{where}.{key}` is unknown{next(hints, '')}"
    elif isinstance(given, list) and isinstance(understood, list):
        for index, pair in enumerate(zip(given, understood, strict=False)):
            yield from _unknown_keys(*pair, f"{where}[{index}]")
