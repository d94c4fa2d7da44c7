"""Long runs: random input, an hour of each game, and hundreds of switches between them."""

import gc
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.core.sim.rules import Restart
from games.core.sim.ticker import LONGEST_FRAME
from games.host.runner import GameRunner
from games.testing import Driver
from tests.contract.monkey import Monkey
from tests.core.desk import Desk
from tests.faults.helpers import every_game, scale

pytestmark = pytest.mark.soak
SIZE = (1280, 720)


def draw_now_and_then(monkeypatch):
    """Drawing is most of a frame's cost. Input, rules, effects and menus still run in every one."""
    draw, luck, owed = GameRunner.draw, random.Random(1), {}

    def sometimes(runner, dt):
        if runner.hud not in owed or luck.random() < 1 / 6:
            draw(runner, min(owed.get(runner.hud, 0) + dt, LONGEST_FRAME))
            owed.clear()
            dt = 0
        owed[runner.hud] = owed.get(runner.hud, 0) + dt

    monkeypatch.setattr(GameRunner, "draw", sometimes)


@every_game
def test_random_input_raises_nothing(game, driver, monkeypatch):
    draw_now_and_then(monkeypatch)
    count, monkey = scale(100_000), Monkey(driver, game, seed=8)
    for done in range(0, count, 500):
        monkey.play(min(500, count - done))
        driver.screenshot()
    driver.close()
    with Desk(driver.home, game) as desk:
        minutes = desk.load().records.ticks_played // 3600
    print(f"\n{count:,} random inputs to {game.id}, over {minutes} minutes of play")
    assert not desk.told


def resident_mib():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / (1 << 20)


def play_minutes(driver, game, minutes):
    """The best bot at the controls of the player's own session, which saves as usual."""
    for minute in range(minutes):
        bot, runner = next(iter(game.bots.values()))(minute), driver.app.runner
        for _ in range(12):
            runner.screen.poll = (
                bot.act if driver.app.session.run.over_at is None else lambda _: [Restart()]
            )
            driver.advance(5)
            driver.screenshot()


def an_hour(number):
    game = GAMES[number]
    with Driver(SIZE) as driver:
        driver.open(game.id, seed=1)
        play_minutes(driver, game, scale(10))
        warm = resident_mib()
        play_minutes(driver, game, scale(60))
        assert driver.app.session.save.records.ticks_played > scale(60) * 3600
        return warm, resident_mib()


def switches(_):
    def switch(count):
        for number in range(count):
            driver.open(GAMES[number % len(GAMES)].id)
            driver.advance(0.4)
            driver.screenshot()
            driver.press("escape")
            driver.click("Back to games")
            driver.screenshot()

    with Driver(SIZE) as driver:
        switch(max(scale(50), 3 * len(GAMES)))
        warm = resident_mib()
        switch(scale(500))
        return warm, resident_mib()


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="it reads Linux's /proc")
@pytest.mark.parametrize(
    ("work", "number"),
    [
        *(pytest.param(an_hour, n, id=f"an hour of {game.id}") for n, game in enumerate(GAMES)),
        pytest.param(switches, 0, id="500 switches"),
    ],
)
def test_memory_stays_level(work, number, request):
    # In a process of its own, where no memory that other tests have freed can hide growth.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        warm, after = pool.submit(work, number).result()
    growth = after / warm - 1
    print(f"\n{request.node.callspec.id}: {warm:.1f} to {after:.1f} MiB, {growth:+.1%}")
    assert growth < 0.05
