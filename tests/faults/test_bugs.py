"""A bug raises an exception inside one game."""

import json
import math
from dataclasses import replace

import msgspec
import pytest

from games.catalog import GAMES
from games.core import codec
from games.core.sim import replay
from tests.core.desk import Desk
from tests.faults.helpers import alone, every_game, shown, ticks_run


class Bug(Exception):
    pass


def raise_bug(*_):
    raise Bug("planted")


def with_rules(game, **changes):
    return replace(game, rules=replace(game.rules, **changes))


def raising_in(game, state_hash):
    """A bug in the rules that depends on nothing but the state, as a real one would."""

    def step(state, actions):
        if codec.digest(state) == state_hash:
            raise Bug("planted")
        return game.rules.step(state, actions)

    return with_rules(game, step=step)


def containing(home, game):
    driver = alone(game, home)
    driver.app.crash_guard.contain = True
    return driver


def reports(home, game):
    [log] = (home / "faults").glob("*.log")
    return log.read_text(), replay.read(log.with_suffix(".replay.json"), {game.id: game.rules})


def assert_back_on_the_launcher(driver, game):
    driver.advance(0.22)
    assert driver.app.state == "Launcher"
    assert f"{game.title} has stopped" in shown(driver) and "Your last save is safe" in shown(
        driver
    )


def saved_tick(driver, game):
    driver.app.writer.flush()
    return json.loads(driver.app.store.save_path(game.id).read_bytes())["runs"]["main"]["tick"]


@every_game
def test_a_bug_in_the_rules_leaves_the_save_a_log_and_a_replay_that_reproduces_it(game, tmp_path):
    def play(driver):
        driver.open(game.id, seed=5)
        driver.advance(3.5)
        for key in ("space", "1", "arrow_down", "enter"):
            driver.press(key)

    with alone(game) as driver:
        play(driver)
        faulty = raising_in(game, codec.digest(driver.app.session.run.state))
    with containing(tmp_path, faulty) as driver:
        play(driver)
        assert_back_on_the_launcher(driver, game)
        assert saved_tick(driver, game) == 180
    log, recording = reports(tmp_path, game)
    assert "Bug: planted" in log and "in step" in log
    with pytest.raises(Bug):
        replay.verify(faulty.rules, recording)


@every_game
def test_a_bug_anywhere_in_the_screen_is_contained_and_leaks_nothing(game, tmp_path, monkeypatch):
    def in_draw():
        driver.advance(0.2)

    def in_a_resize():
        driver.resize(660, 400)

    def in_opening():
        driver.open(game.id)

    with containing(tmp_path, game) as driver:
        window = driver.app.engine.win
        regions = window.get_num_display_regions(), window.get_engine().get_num_windows()
        for method, trigger in (
            ("poll", in_draw),
            ("draw", in_draw),
            ("__init__", in_a_resize),
            ("__init__", in_opening),
        ):
            driver.open(game.id)
            driver.advance(0.2)
            with monkeypatch.context() as patch:
                patch.setattr(type(driver.app.runner.screen), method, raise_bug)
                trigger()
            assert_back_on_the_launcher(driver, game)
            assert regions == (
                window.get_num_display_regions(),
                window.get_engine().get_num_windows(),
            )
        driver.open(game.id)
        driver.advance(1)
        assert driver.app.state == "Playing" and driver.screenshot().any()
    recordings = list((tmp_path / "faults").glob("*.replay.json"))
    assert len(recordings) == 4
    for path in recordings:
        replay.verify(game.rules, replay.read(path, {game.id: game.rules}))


@every_game
@pytest.mark.parametrize("poison", [math.nan, object()], ids=["unloadable", "unencodable"])
@pytest.mark.usefixtures("undrawn")
def test_a_state_that_cannot_be_saved_does_not_replace_the_last_good_save(game, poison, tmp_path):
    with containing(tmp_path, game) as driver:
        driver.open(game.id, seed=1)
        driver.advance(3.5)
        state = driver.app.session.run.state
        numbers = (name for name, value in driver.state().items() if type(value) is int)
        setattr(state, next(numbers), poison)
        driver.press("escape")
        assert_back_on_the_launcher(driver, game)
        driver.open(game.id)
        assert ticks_run(driver) == saved_tick(driver, game) == 180
    assert reports(tmp_path, game)[1].ticks == 210


def test_a_bug_while_quitting_still_lets_the_last_good_save_out(tmp_path):
    game = GAMES[0]
    with containing(tmp_path, game) as driver:
        driver.open(game.id, seed=1)
        driver.advance(3.5)
        driver.app.session.save.records.ticks_played = -1
    with Desk(tmp_path, game) as desk:
        assert desk.session().run.tick == 180 and not desk.told


@every_game
@pytest.mark.usefixtures("undrawn")
def test_a_save_that_leads_straight_to_a_bug_is_no_trap(game, tmp_path):
    with Desk(tmp_path, game) as desk:
        trap = desk.play(400)
        faulty = raising_in(game, codec.digest(desk.session().run.state))
    with containing(tmp_path, faulty) as driver:
        driver.open(game.id)
        driver.advance(0.2)
        assert_back_on_the_launcher(driver, game)
        driver.click("OK")
        driver.advance(0.2)
        driver.click("New run")
        driver.open(game.id)
        driver.advance(0.5)
        assert ticks_run(driver) == 30
        assert driver.app.session.save.records.ticks_played == 430
    assert [msgspec.json.decode(data) for data in desk.set_aside()] == [trap]


@every_game
@pytest.mark.parametrize("part", ["step", "screen", "cover"])
def test_a_bug_in_a_preview_only_stops_the_preview(game, part, tmp_path):
    faulty = with_rules(game, step=raise_bug) if part == "step" else game
    with containing(tmp_path, game) as driver:
        driver.app.games[game.id] = replace(faulty, **{} if part == "step" else {part: raise_bug})
        driver.app.leave()
        driver.resize(660, 400)
        driver.advance(0.8)
        assert f"A fault stopped the preview of {game.title}" in shown(driver)
        assert driver.app.preview.runner is None and "Settings" in driver.buttons()
    [log] = (tmp_path / "faults").glob("*.log")
    assert "Bug: planted" in log.read_text()


def test_with_nowhere_to_write_the_log_is_printed(tmp_path, capsys):
    game = replace(GAMES[0], screen=raise_bug)
    (tmp_path / "faults").write_text("in the way")
    with containing(tmp_path, game) as driver:
        driver.open(game.id)
        assert "No log could be written" in shown(driver)
    assert "Bug: planted" in capsys.readouterr().err


def test_a_driver_lets_bugs_through_unless_asked():
    game = replace(GAMES[0], screen=raise_bug)
    with alone(game) as driver, pytest.raises(Bug):
        driver.open(game.id)
