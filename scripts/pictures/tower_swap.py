"""Tower Swap's picture for the docs, and its cover for the launcher: both from the bot's play."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.core.sim.playout import play_out
from games.testing import Driver
from games.tower_swap.bots import BOTS
from games.tower_swap.rules import RULES
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tuning import Breed
from scripts.pictures._bare import without_hud

SEED = 3


def _stage(driver: Driver, moment: Callable[[State], bool]) -> None:
    state = RULES.new_state(SEED, Progress(), "classic")
    play_out(RULES, BOTS["planner"](SEED), state, 3600, until=moment)
    state.hints = []
    driver.open("tower-swap", seed=SEED)
    driver.advance(0.3)
    driver.load(state)


def _boss_is_in(state: State) -> bool:
    return state.day == 20 and any(d.breed is Breed.BOSS and d.y < 5.4 for d in state.dragons)


def take(driver: Driver) -> None:
    _stage(driver, _boss_is_in)
    driver.advance(0.6, fps=60)


def cover(driver: Driver) -> NDArray[np.uint8]:
    """The scene by morning with no HUD, at one pixel for each of its own."""
    _stage(driver, lambda state: state.day == 14 and state.phase is Phase.READY)
    return without_hud(driver)[::2, ::2]
