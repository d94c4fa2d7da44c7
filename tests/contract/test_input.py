import pytest

from games.core.sim.rules import ticks
from games.testing import Driver
from tests.contract.monkey import Monkey
from tests.contract.subjects import SMALL, keys_of, playing


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_each_key_press_is_heard_once_and_the_speed_is_the_same(game, fps):
    with playing(game) as driver:
        runner, heard, pressed = driver.app.runner, [], []
        poll = runner.screen.poll
        runner.screen.poll = lambda state: (poll(state), heard.extend(runner.controls.presses))[0]
        keyed = [binding for binding in game.bindings if binding.keys]
        for frame in range(fps):
            if frame < fps * 0.8 and frame % (fps // 10) == 0:
                binding = keyed[len(pressed) // 2 % len(keyed)]
                for _ in range(2):  # Twice within one frame, which may run no tick or two.
                    driver.queue_press(binding.keys[0])
                    pressed.append(binding.name)
            driver.advance(1 / fps, fps=fps)
        assert heard == pressed, "poll reads controls.presses, and must not change it"
        assert driver.app.session.run.tick == ticks(1)


def test_keys_reach_the_rules_alike_at_any_frame_rate(game):
    def play(fps):
        with playing(game) as driver:
            for key in keys_of(game):
                driver.queue_press(key)
                driver.advance(1 / 6, fps=fps)
            return driver.recording().moves, driver.state()

    moves, state = play(60)
    assert moves, "no key made an action: poll must return actions for the bindings"
    assert play(30) == play(144) == (moves, state), "poll must not depend on draw's clock"


def test_the_windows_size_never_changes_the_outcome(game):
    def play(size, later):
        with playing(game, size, seed=6) as driver:
            for number, key in enumerate(keys_of(game)):
                driver.press(key)
                driver.advance(0.4)
                if number == 2 and later:
                    driver.resize(*later)
            return driver.state()

    hint = "what a key does must not depend on the layout; keep cursors in context.memory"
    assert play((390, 844), (844, 390)) == play((1280, 720), None), hint


def test_random_real_input_never_crashes_or_stalls_it(game):
    with playing(game, seed=2) as driver:
        Monkey(driver, game, seed=2).play(500)
        driver.resize(*SMALL)
        driver.open(game.id)
        if driver.app.session.run.over_at is not None:
            driver.app.restart()
        session, events = driver.app.session, []
        tick = session.tick
        session.tick = lambda actions: events.extend(new := tick(actions)) or new
        went_on = driver.autoplay(until=lambda _: events, seconds=45)
        assert went_on, "after random input, 45 seconds of the best bot's play had no event"
        assert driver.screenshot().std() > 10, "the picture is blank"


def test_it_resumes_exactly_after_quitting(game, tmp_path):
    with playing(game, seed=4, home=tmp_path) as driver:
        for key in keys_of(game):
            driver.press(key)
            driver.advance(0.4)
        left = driver.state()
    with Driver(SMALL, tmp_path, [game]) as driver:
        driver.open(game.id)
        assert driver.state() == left, "a screen must only read the state, even as it is built"
