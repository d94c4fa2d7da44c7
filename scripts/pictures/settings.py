"""The settings, over a paused game."""

from games.testing import Driver


def take(driver: Driver) -> None:
    driver.open("frontier-crown", seed=1)
    driver.advance(1)
    driver.press("escape")
    driver.click("Settings")
    driver.press("arrow_down")
    driver.advance(0.5)
