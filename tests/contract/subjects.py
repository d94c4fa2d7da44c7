"""The games that the suite runs on, and the ways in which its tests open them."""

from games import catalog
from games.template.game import GAME as TEMPLATE
from games.testing import Driver

GAMES = list({game.id: game for game in (*catalog.GAMES, TEMPLATE)}.values())
SMALL = (640, 390)


def playing(game, size=SMALL, *, seed=1, rules=None, home=None):
    """A Driver with only this game, which starts several times sooner, in a new run."""
    driver = Driver(size, home, [game])
    try:
        driver.open(game.id, seed=seed, rules=rules)
    except BaseException:
        driver.close()
        raise
    return driver


def keys_of(game):
    """The first key of each binding that has one."""
    return [binding.keys[0] for binding in game.bindings if binding.keys]


def best_bot(game):
    return next(iter(game.bots))
