"""Stick Tap's picture for the docs, and its cover for the launcher."""

import numpy as np
from numpy.typing import NDArray

from games.core.sim.playout import play_out
from games.stick_tap.bots import BOTS, staged
from games.stick_tap.rules import RULES
from games.stick_tap.rules.state import Run, Wardrobe
from games.testing import Driver
from scripts.pictures._bare import without_hud

SEED = 3


def _late_in_aurora() -> Run:
    run, bot = staged(SEED, 1, 0), BOTS["person"](SEED)
    play_out(RULES, bot, run, 3600, lambda run: run.world == 1 and run.levels[-2] >= 4)
    return run


def _tap_until_a_crit(driver: Driver) -> None:
    for _ in range(200):
        driver.press("space")
        if "Critical bonk!" in driver.texts():
            driver.advance(0.11, fps=60)
            return
        driver.advance(0.9, fps=60)
    raise RuntimeError("no tap was a crit")


def take(driver: Driver) -> None:
    driver.open("stick-tap", seed=SEED)
    driver.load(_late_in_aurora())
    driver.advance(20)  # Until the toasts of its goals have gone.
    _tap_until_a_crit(driver)


def cover(driver: Driver) -> NDArray[np.uint8]:
    """The scene with no HUD, in the middle of a crit."""
    driver.resize(1120, 630)
    run = staged(SEED, 0, 24)
    run.wardrobe = Wardrobe(["crown", "chain"], hat="crown", accessory="chain")
    driver.open("stick-tap", seed=SEED)
    driver.load(run)
    driver.press("tab")
    driver.advance(3.9)
    _tap_until_a_crit(driver)
    driver.app.runner.screen.gains.type.cards.clear()
    return without_hud(driver)[104:544, 160:960]
