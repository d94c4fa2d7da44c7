from dataclasses import replace

import pytest

from games.kit.color import BLACK
from games.testing import Driver
from tests.sample_game import GAME, YardScreen


class Blank(YardScreen):
    declare = staticmethod(lambda hud: None)

    def __init__(self, context, yard):
        super().__init__(context, yard)
        context.stage.cards().rect(context.stage.area, BLACK)

    def draw_hud(self, yard):
        self.declare(self.context.hud)


@pytest.fixture
def blank():
    """A black screen, whose HUD is whatever a test sets its `declare` to."""
    with Driver(games=[replace(GAME, screen=Blank)]) as driver:
        driver.open("sample")
        driver.advance(0.4)
        yield driver
