"""The clock, the focus, the window's size and the settings file all change behind a game's back."""

import json

import pytest

from games.catalog import GAMES
from games.core import codec
from games.core.sim.rules import ticks
from games.core.sim.ticker import LONGEST_FRAME
from games.testing import Driver
from tests.core.desk import contents
from tests.faults.helpers import every_game, shown, ticks_run

HOUR, YEAR = 3600, 365 * 24 * 3600


@every_game
def test_a_jump_of_the_clock_or_a_sleep_causes_no_burst_of_ticks(game, playing):
    for jump in (HOUR, -2 * HOUR, 50 * YEAR, -100 * YEAR):
        before = ticks_run(playing)
        playing.shift_clock(jump)
        playing.app.step(jump)
        assert 0 <= ticks_run(playing) - before <= ticks(LONGEST_FRAME) + 1


@pytest.mark.parametrize("jump", [HOUR, 20 * 24 * HOUR, 10 * YEAR])
@pytest.mark.parametrize(
    "game", [game for game in GAMES if game.id == "stick-tap"], ids=["stick-tap"]
)
@pytest.mark.usefixtures("undrawn")
def test_moving_the_clock_back_and_forth_pays_once_and_never_takes(game, jump, playing):
    def gain(shift):
        before = driver.state()["score"]
        driver.shift_clock(shift)
        if shift < 0:
            driver.open(game.id)  # What it remembers must last from one sitting to the next.
        driver.advance(0.1)
        return driver.state()["score"] - before

    driver = playing
    driver.load(game.crowded(1))
    hour = gain(HOUR)
    assert gain(jump) > 0.9 * hour > 0
    assert all(0 <= gain(way * jump) < hour / 1000 for way in (-1, 1, -1, 1, -1))
    if jump > YEAR:
        assert gain(HOUR) == pytest.approx(hour, rel=0.01)


@pytest.mark.parametrize(
    "game", [game for game in GAMES if game.id == "stick-tap"], ids=["stick-tap"]
)
@pytest.mark.usefixtures("undrawn")
def test_a_clock_that_was_twenty_days_fast_costs_one_night(game, playing):
    def gain(hours):
        before = playing.state()["score"]
        playing.shift_clock(hours * HOUR)
        playing.advance(0.02)
        return playing.state()["score"] - before

    playing.load(game.crowded(1))
    playing.advance(0.02)
    early, night = gain(20 * 24), game.rules.max_away(playing.app.session.run.state) / HOUR
    assert gain(-20 * 24) + gain(night) < early / 1000
    assert gain(night) == pytest.approx(early, rel=0.01)


@every_game
def test_losing_the_focus_pauses_and_leaves_nothing_held(game, playing):
    playing.advance(0.5)
    for key in ("arrow_right", "space"):
        playing.key_down(key)
    playing.pad_down("dpad_up")
    playing.pointer_down(320, 195)
    playing.pointer_move(350, 205)
    playing.focus(False)
    paused = playing.state()
    playing.advance(1)
    if game.runs_unfocused:
        assert playing.app.state == "Playing"
    else:
        assert "Resume" in playing.buttons() and playing.state() == paused

    # The keys and the button come up in another window, so no release is ever heard.
    playing.focus(True)
    if not game.runs_unfocused:
        playing.press("enter")
    playing.advance(0.5)
    controls = playing.app.runner.controls
    assert playing.app.state == "Playing" and not controls.pointer_held
    assert not any(controls.held(binding.name) for binding in game.bindings)
    run = playing.app.session.run
    moves = len(run.latest_play().moves)
    playing.advance(2)
    assert len(run.latest_play().moves) == moves
    steering = [codec.plain(move) for _, move in run.latest_play().moves]
    steering = [move for move in steering if move["type"] in ("Move", "Steer")]
    assert not steering or (steering[-1]["x"], steering[-1]["y"]) == (0, 0)


@every_game
def test_any_size_of_window_shows_the_same_game(game, playing):
    playing.advance(2)
    undisturbed = playing.state()
    playing.app.session.run = playing.app.session.new_run(1)
    for width, height in ((1, 1), (1200, 2), (2, 1200), (7680, 4320)):
        playing.resize(width, height)
        playing.advance(0.5)
        if width < 7680:
            assert playing.screenshot().shape == (height, width, 3)
    assert playing.state() == undisturbed


@every_game
def test_a_resize_in_mid_drag_lets_go_of_the_drag(game, playing):
    for size in ((390, 844), (1, 1)):
        width, height = playing.app.engine.size
        playing.pointer_down(width * 0.45, height * 0.55)
        playing.pointer_move(width * 0.46, height * 0.55)
        playing.resize(*size)
        playing.pointer_move(size[0] * 0.6, size[1] * 0.5)
        assert not playing.app.runner.controls.pointer_held
        playing.pointer_up()
    assert playing.app.state == "Playing" and ticks_run(playing) == 8


def test_settings_from_notepad_apply_as_far_as_they_are_valid(tmp_path):
    game = GAMES[0]
    good, odd_key, odd_button = (binding.name for binding in game.bindings[:3])
    remaps = {
        good: {"keys": ["k"], "pad": []},
        odd_key: {"keys": ["spcae"], "pad": []},
        odd_button: {"keys": [], "pad": ["turbo"]},
    }
    written = {"music_volume": 0.2, "ui_scale": 9, "colour": "red", "bindings": {game.id: remaps}}
    path = tmp_path / "settings.json"
    path.write_text(json.dumps(written, indent=1), "utf-8-sig", newline="\r\n")
    typed = path.read_bytes()
    with Driver(home=tmp_path) as driver:
        settings = driver.app.settings
        assert (settings.music_volume, settings.ui_scale) == (0.2, 1)
        assert list(settings.bindings[game.id]) == [good]
        assert all(name in shown(driver) for name in ("ui_scale", "colour", "spcae", "turbo"))
        driver.app.writer.flush()
        assert path.read_bytes() == typed
        settings.shake = False
        driver.app.apply_settings()
    assert path.read_bytes() != typed and typed in contents(tmp_path / "set-aside").values()
    with Driver(home=tmp_path) as driver:
        assert driver.app.settings == settings and "OK" not in driver.buttons()
