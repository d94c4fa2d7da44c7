"""High is what a player with a GPU sees. It adds to the picture, and breaks nothing."""

import numpy as np

from tests.contract.layout import layout_faults
from tests.contract.subjects import playing
from tests.contract.test_screens import census


def set_quality(driver, quality):
    driver.app.settings.quality = quality
    driver.app.apply_settings()


def crowded_picture(game, quality):
    with playing(game) as driver:
        set_quality(driver, quality)
        driver.load(game.crowded(1))
        driver.advance(0.5)
        assert not layout_faults(driver)
        return driver.screenshot().astype(int)


def test_high_shows_the_same_scene_as_low_and_repeats_to_the_bit(game):
    high, low, again = (crowded_picture(game, quality) for quality in ("high", "low", "high"))
    assert (high == again).all(), "seed a screen's chance, and keep no globals"
    assert np.abs(high - low).mean() < 20, "something is missing or misplaced on High"


def test_changing_the_quality_leaks_nothing(game):
    with playing(game) as driver:
        counts = []
        for _ in range(2):
            for quality in ("low", "high"):
                set_quality(driver, quality)
                driver.step()
                driver.screenshot()
            counts.append(census(driver))
    assert counts[0] == counts[1], "make everything from the Context, which the host frees"
