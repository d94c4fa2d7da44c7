from dataclasses import replace
from functools import partial

import pytest

import games.testing
from games.catalog import GAMES
from games.template.game import GAME as STARS
from games.testing import Driver
from games.testing.recorder import Recorder
from tests.contract.monkey import Monkey
from tests.contract.subjects import SMALL
from tests.real_window import RealWindow, wait_for


def recorded(game, play):
    """The Driver stands in for a player's hands, and the recorder runs the frames."""
    with Driver(SMALL, games=[game]) as hands:
        recorder = Recorder(hands.app, game, 7, None)
        hands._frame = lambda dt: [recorder.frame() for _ in range(round(dt * 60))]
        play(hands)
    return recorder.test("test_it")


def run(text, name="test_it"):
    scope = {"__name__": "recorded"}
    exec(text, scope)
    scope[name]()


def test_it_reads_as_a_person_would_write_it_and_fails_when_a_rule_is_broken(monkeypatch):
    def play(hands):
        hands.advance(0.2)
        for x in range(200, 240, 10):
            hands.pointer_move(x, 350)
        hands.pointer_down(230, 350)
        hands.pointer_move(231, 351)
        hands.pointer_up()
        hands.click("Pause")
        hands.press("a")
        hands.press("escape")
        hands.press("d", ticks=5)
        hands.advance(0.25)

    text = recorded(STARS, play)
    steps = [line.strip() for line in text.splitlines() if line.startswith(" " * 8)]
    assert [step for step in steps if not step.startswith(("d.step", "#"))][:-1] == [
        'd.open("template", seed=7, rules="classic")',
        'd.get("Left").click(ticks=2)',
        'assert d.state()["basket"] == 1',
        'd.press("d", ticks=5)',
        'assert d.state()["basket"] == 2',
    ]
    monkeypatch.setattr(games.testing, "Driver", partial(Driver, games=[STARS]))
    run(text)
    step = STARS.rules.step
    twice = replace(STARS.rules, step=lambda sky, moves: step(sky, [*moves, *moves]))
    monkeypatch.setattr(
        games.testing, "Driver", partial(Driver, games=[replace(STARS, rules=twice)])
    )
    with pytest.raises(AssertionError):
        run(text)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_any_play_makes_a_test_that_passes(game):
    def play(hands):
        monkey = Monkey(hands, game, seed=1)
        moves = monkey.tap_key, monkey.hold_key, monkey.use_pad, monkey.click_button
        moves += monkey.click_anywhere, monkey.drag, monkey.hold_pointer, monkey.wheel
        for move in monkey.random.choices(moves, k=50):
            move()
            hands.step(monkey.random.choice([0, 0, 1, 6]))
        assert hands.recording().moves

    run(recorded(game, play))


@pytest.mark.slow
def test_play_in_a_real_window_becomes_a_test_that_passes(tmp_path):
    path = tmp_path / "test_hiring.py"
    options = "--seed", "1", "--rules", "classic", "--size", "640x390", "-o", path
    with Driver(SMALL) as driver:
        driver.open("citadel-rush", seed=1, rules="classic")
        guard = driver.find("Guard")
    with RealWindow(tmp_path / "home", "record", "citadel-rush", *options) as window:
        window.click(*guard)
        window.key("2")
        before = window.screenshot()
        wait_for(lambda: (window.screenshot() != before).any())
        assert window.quit() == 0
    text = path.read_text()
    assert 'd.get("Guard").click(' in text and 'assert d.state()["gold"] == 90' in text
    assert 'd.press("2"' in text
    run(text, "test_hiring")
    assert not (tmp_path / "home").exists()
