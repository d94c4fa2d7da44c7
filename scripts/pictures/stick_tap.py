"""Stick Tap's picture for the docs, and its cover for the launcher: both from the bot's play."""

import numpy as np
from numpy.typing import NDArray

from games.core.sim.playout import play_out
from games.stick_tap.bots import BOTS
from games.stick_tap.rules import RULES
from games.stick_tap.rules.state import Keepsakes, Wardrobe
from games.testing import Driver
from scripts.pictures._bare import without_hud

SEED = 3


def _stage(driver: Driver, least_auto: int, hat: str, accessory: str) -> None:
    run = RULES.new_state(SEED, Keepsakes(), "classic")
    play_out(RULES, BOTS["steady"](SEED), run, 600, until=lambda run: run.stats.auto >= least_auto)
    run.wardrobe = Wardrobe([hat, accessory], hat=hat, accessory=accessory)
    driver.open("stick-tap", seed=SEED)
    driver.load(run)


def _tap_until_a_crit(driver: Driver) -> None:
    for _ in range(200):
        driver.press("space")
        if "Critical bonk!" in driver.texts():
            driver.advance(0.11, fps=60)
            return
        driver.advance(0.9, fps=60)
    raise RuntimeError("no tap was a crit")


def take(driver: Driver) -> None:
    _stage(driver, 9, "crown", "chain")
    driver.wheel(1080, 400, 9)
    driver.advance(1.4)
    _tap_until_a_crit(driver)


def cover(driver: Driver) -> NDArray[np.uint8]:
    """The scene with no HUD, in the middle of a crit."""
    driver.resize(1120, 630)
    _stage(driver, 100, "crown", "chain")
    driver.press("tab")
    driver.advance(3.9)
    _tap_until_a_crit(driver)
    return without_hud(driver)[104:544, 160:960]
