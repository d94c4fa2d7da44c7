import errno
import os

import pytest

from games.testing import Driver
from tests.recorded_games import RECORDED

SMALL = (640, 390)
every_game = pytest.mark.parametrize("game", RECORDED, ids=[game.id for game in RECORDED])


def alone(game, home=None):
    """A small window with one game in its launcher, which starts several times sooner."""
    return Driver(SMALL, home, [game])


def shown(driver):
    """All that is on screen as one line, so that it does not matter where text was wrapped."""
    return " ".join(" ".join(driver.texts()).split())


def ticks_run(driver):
    return driver.app.session.run.tick


def scale(count):
    """SOAK_SHARE=0.01 tries the long runs at a hundredth of their length."""
    return max(1, round(count * float(os.environ.get("SOAK_SHARE", 1))))


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def fill_the_disk(patch):
    patch.setattr(os, "fsync", failing(errno.ENOSPC))
