"""Tower Swap's picture for the docs, and its cover for the launcher: both from the bot's play."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.core.sim.playout import play_out
from games.testing import Driver
from games.tower_swap.bots import BOTS
from games.tower_swap.rules import RULES
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tuning import Breed
from scripts.pictures._bare import without_hud

SEED = 3


def _stage(driver: Driver, moment: Callable[[State], bool]) -> None:
    state = RULES.start(SEED)
    play_out(RULES, BOTS["planner"](SEED), state, 3600, until=moment)
    state.hints = []
    state.flights, state.offer = state.flights * state.is_night, ()
    driver.open("tower-swap", seed=SEED)
    driver.app.session.save.records.goals = [goal.key for goal in RULES.goals]  # No toasts.
    driver.advance(0.3)
    driver.load(state)


def _boss_is_in(state: State) -> bool:
    return any(dragon.breed is Breed.KING and dragon.y < 5 for dragon in state.dragons)


def take(driver: Driver) -> None:
    _stage(driver, _boss_is_in)
    driver.advance(0.6, fps=60)


def cover(driver: Driver) -> NDArray[np.uint8]:
    """The scene by morning with no HUD, at one pixel for each of its own."""
    _stage(driver, lambda state: state.day == 14 and state.phase is Phase.READY)
    return without_hud(driver)[::2, ::2]
