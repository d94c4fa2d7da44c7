"""Pixel Gridiron's picture for the docs: a deep pass being aimed, in the middle of a bot's game."""

from games.core.sim.playout import play_out
from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules.plays import passing
from games.pixel_gridiron.rules.state import BOTTOM_WIDE, Game, Phase, Side
from games.testing import Driver

SEED = 2


def _near_midfield(game: Game) -> bool:
    ours = game.phase is Phase.CALL and game.drive.side is Side.HOME
    return (
        ours
        and game.quarter >= 2
        and game.drive.down < 4
        and not game.is_hurry_up
        and 40 <= game.drive.spot <= 62
    )


def take(driver: Driver) -> None:
    game = RULES.start(SEED)
    play_out(RULES, BOTS["competent"](SEED), game, 900, until=_near_midfield)
    driver.open("pixel-gridiron", seed=SEED)
    driver.load(game)
    driver.advance(20)  # The goals' toasts come and go.
    driver.click("BOMB")
    driver.press("space")
    driver.advance(1.5)
    shown = driver.app.session.run.state
    x, y = passing.lead(shown.play, BOTTOM_WIDE)
    driver.pointer_down(*driver.locate(x + 30, y - 10))
    driver.advance(0.1)
