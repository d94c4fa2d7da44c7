from dataclasses import replace

import numpy as np
import pytest

from games.catalog import GAMES
from games.core import codec
from games.template.game import GAME as TEMPLATE
from games.testing import Driver
from tests.contract.layout import SIZES, layout_faults

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def steer_to(driver, key, press):
    """Move the focus by directions alone, as someone would who sees where the button is."""
    buttons = driver.app.overlay.hud.buttons
    for _ in range(40):
        if buttons.focus == key:
            return
        here = buttons.focused.area
        there = next(button for button in buttons.pressable if button.key == key).area
        if there.y >= here.bottom or there.bottom <= here.y:
            press("down" if there.y > here.y else "up")
        else:
            press("right" if there.x > here.x else "left")
    pytest.fail(f"the focus cannot reach {key}")


def test_each_card_has_its_pitch_record_and_play(driver):
    texts = driver.texts()
    for game in GAMES:
        assert {game.title, game.pitch} <= set(texts)
    assert texts.count("Play") == texts.count("No record yet") == len(GAMES)


@each_game
@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_one_device_goes_into_a_game_plays_and_returns(driver, game, device):
    def choose(key, text):
        if device == "pointer":
            driver.click(text)
        else:
            prefix, confirm = ("arrow_", "enter") if device == "keyboard" else ("dpad_", "face_a")
            steer_to(driver, key, lambda way: driver.press(prefix + way))
            driver.press(confirm)

    choose(game.id, game.title)
    assert driver.app.runner.game is game
    if device == "pointer":
        for name in [name for name in driver.buttons()[::-1] if name != "Pause"]:
            if driver.buttons().count(name) == 1:
                driver.click(name)
    else:
        for binding in game.bindings:
            for name in (binding.keys if device == "keyboard" else binding.pad)[:1]:
                driver.press(name)
    driver.advance(0.5)
    assert driver.app.session.run.replay().moves
    if device == "pointer":
        driver.click("Pause")
    else:
        driver.press("escape" if device == "keyboard" else "start")
    choose("Back to games", "Back to games")
    assert driver.texts().count("Continue") == 1
    assert driver.app.overlay.hud.buttons.focus == game.id


@each_game
def test_the_focused_card_comes_alive_but_not_in_the_first_frame(driver, game):
    preview = driver.app.preview
    assert preview.runner is None
    x, y = map(round, driver.find(game.title))
    driver.pointer_move(x - 5, y)
    driver.pointer_move(x, y)
    driver.advance(1.2)
    assert preview.runner.game is game
    first = driver.screenshot()[y - 100 : y + 50, x - 150 : x + 150]
    driver.advance(2)
    later = driver.screenshot()[y - 100 : y + 50, x - 150 : x + 150]
    assert first.std() > 10
    assert (first != later).mean() > 0.005
    assert not list(driver.home.rglob(f"{game.id}*"))


@each_game
def test_a_preview_is_built_unseen_over_several_frames_and_can_be_left_at_any(driver, game, capfd):
    preview, buttons = driver.app.preview, driver.app.overlay.hud.buttons
    engine = driver.app.engine.graphicsEngine

    def begin():
        buttons.focus = game.id
        driver.advance(0.4, fps=60)
        assert any(driver.advance(1 / 60) or preview.runner for _ in range(20))

    def buffers_at_rest():
        buttons.focus = "Settings"
        driver.advance(1)
        for _ in range(4):
            driver.screenshot()
        return engine.get_num_windows()

    buffers = buffers_at_rest()
    for frames in range(4):
        begin()
        cover = driver.screenshot().astype(int)
        assert not preview.runner.hud.labels
        for _ in range(frames):
            driver.advance(1 / 60)
            assert np.abs(driver.screenshot() - cover).mean() < 0.1
        assert buffers_at_rest() == buffers
    begin()
    driver.advance(0.6, fps=60)
    assert np.abs(driver.screenshot() - cover).mean() > 0.1
    assert not capfd.readouterr().err


@each_game
def test_help_shows_the_goal_and_the_controls_of_the_device_in_use(driver, game):
    driver.open(game.id)
    driver.click("Pause")
    driver.click("How to play")
    assert {game.how_to_play, *game.pointer_help[0]} <= set(driver.texts())
    driver.press("arrow_down")
    assert {"Esc", *(binding.label for binding in game.bindings if binding.keys)} <= set(
        driver.texts()
    )
    driver.pad("dpad_up")
    assert "Start" in driver.texts()
    assert "Esc" not in driver.texts()
    driver.pad("face_b")
    assert "Resume" in driver.buttons()


@pytest.mark.parametrize("size", [*SIZES, (640, 390), (390, 640)], ids=str)
def test_every_menu_fits(size):
    faults = set()

    def visit(key):
        steer_to(driver, key, lambda way: driver.press(f"arrow_{way}"))
        driver.press("enter")
        faults.update(layout_faults(driver))

    with Driver(size) as driver:
        faults |= layout_faults(driver)
        for game in GAMES:
            visit((game.id, "records"))
            driver.press("escape")
            visit((game.id, "help"))
            for tab in ("Pieces", "Controls", "Pointer", "Gamepad"):
                visit(tab)
            driver.press("escape")
        visit("Settings")
        for game in GAMES:
            visit(game.title)
            driver.press("escape")
            driver.advance(0.4)
            faults |= layout_faults(driver)
        driver.open("citadel-rush")
        driver.press("escape")
        visit("Restart")
    assert not faults


@pytest.mark.parametrize("resumed", [False, True])
def test_what_is_preloaded_is_the_run_that_then_opens(resumed):
    preloaded = []

    def preload_steps(state, size):
        preloaded.append(codec.digest(state))
        yield None

    game = replace(TEMPLATE, preload_steps=preload_steps)
    with Driver(games=[game]) as driver:
        if resumed:
            driver.open(game.id)
            driver.autoplay(seconds=3)
            driver.app.leave()
            driver.step()
        driver.app.launcher._in_steps = True  # As in a window.
        driver.app.overlay.hud.buttons.trigger(driver.app.overlay.hud.buttons.pressable[0])
        while driver.app.runner is None:
            driver.step(0)
        assert preloaded == [driver.state_hash()]
        assert (driver.app.session.run.tick > 0) == resumed


def test_a_launcher_left_alone_fills_its_window_only_when_the_preview_has_moved():
    with Driver((640, 390), games=[TEMPLATE]) as driver:
        driver.app.visible = True
        driver.advance(3, fps=60)
        filled = [driver.step() or driver.app.engine.win.is_active() for _ in range(60)]
        assert 30 <= sum(filled) <= 36
        for _ in range(4):
            driver.queue_press("x")
            driver.step()
            assert driver.app.engine.win.is_active()


def test_a_message_about_a_save_calls_the_game_by_its_title(tmp_path):
    (tmp_path / "profiles/1").mkdir(parents=True)
    (tmp_path / f"profiles/1/{TEMPLATE.id}.json").write_text("{broken")
    with Driver(home=tmp_path, games=[TEMPLATE]) as driver:
        driver.step()
        assert driver.get("Your Star Catcher save could not be loaded").visible
