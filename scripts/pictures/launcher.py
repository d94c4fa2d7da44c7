"""The launcher, after bots have played two of the games for a while."""

from games.core.sim.playout import play_out
from games.testing import Driver


def take(driver: Driver) -> None:
    for name in ("citadel-rush", "tower-swap"):
        game = driver.app.games[name]
        state = game.rules.start(1)
        play_out(game.rules, next(iter(game.bots.values()))(1), state, 400)
        driver.open(name)
        driver.load(state)
        driver.advance(25)
    driver.click("Pause")
    driver.click("Back to games")
    driver.advance(0.3)
