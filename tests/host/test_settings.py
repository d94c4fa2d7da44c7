import pytest

from games.core.storage.settings import Settings
from games.host.menus.settings import OPTIONS, neighbour
from games.kit.ui.effects import Shake
from games.testing import Driver
from tests.sample_game import GAME


def in_settings(driver, *buttons):
    driver.press("escape")
    driver.click("Settings")
    for name in buttons:
        driver.wheel(640, 360, -30)
        driver.advance(0.4)
        while name not in driver.buttons():
            driver.wheel(640, 360, 2)
            driver.advance(0.4)
        driver.click(name)


def back_to_play(driver):
    while driver.app.state != "Playing":
        driver.press("escape")


def test_every_setting_changes_and_survives_a_restart(tmp_path):
    options = [option for group in OPTIONS.values() for option in group]
    options = [option for option in options if option.field != "window_size"]  # See test_window.
    with Driver(home=tmp_path, games=[GAME]) as driver:
        driver.open("sample")
        for option in options:
            default = getattr(Settings(), option.field)
            way = "up" if option.values and neighbour(option.values, default, 1) else "down"
            in_settings(driver, f"{option.label} {way}" if option.values else option.label)
            back_to_play(driver)
            assert getattr(driver.app.settings, option.field) != default
        chosen = driver.app.settings
    with Driver(home=tmp_path, games=[GAME]) as driver:
        assert driver.app.settings == chosen


def test_volumes_reach_the_mixer(sample, monkeypatch):
    heard = []
    monkeypatch.setattr(sample.app.audio, "set_volumes", lambda *both: heard.append(both))
    in_settings(sample, "Music down", "Effects up")
    assert heard == [(0.6, 0.8), (0.6, 0.9)]


def test_ui_scale_enlarges_the_hud_at_once(sample):
    before = sample.find("Add one")[0]
    in_settings(sample, "UI scale up")
    back_to_play(sample)
    assert sample.find("Add one")[0] == pytest.approx(before * 1.15)


def test_the_scales_row_stays_in_view_as_it_grows(sample):
    in_settings(sample, "UI scale up")
    for _ in range(2):
        sample.advance(0.5)
        sample.click("UI scale up")
    sample.advance(0.5)
    assert "150%" in sample.texts()


def test_quality_follows_the_renderer_unless_chosen(sample):
    assert sample.app.runner.screen.context.high_quality == sample.app.engine.has_gpu
    in_settings(sample, "Render quality up")
    assert not sample.app.runner.screen.context.high_quality
    sample.click("Render quality up")
    assert sample.app.runner.screen.context.high_quality


def test_a_slowed_game_runs_slower_and_marks_its_records(sample):
    in_settings(sample, *["Game speed down"] * 5)
    back_to_play(sample)
    before = sample.state()["tick"]
    sample.press("space")
    sample.advance(2)
    assert sample.state()["tick"] - before in (60, 61)
    sample.press("escape")
    sample.click("Back to games")
    assert "Best score 1 (slowed)" in sample.texts()


def test_shake_can_be_turned_off(sample):
    shake = Shake(sample.app.runner.screen.context.settings)
    shake.add(10)
    assert shake.offset(0.01) != (0, 0)
    in_settings(sample, "Screen shake")
    assert shake.offset(0.01) == (0, 0)


def test_on_screen_controls_hide_when_a_key_steers_and_return_with_the_pointer(sample):
    hardware = sample.app.devices.hardware
    sample.press("space")
    assert hardware.on_screen_controls
    sample.press("d")
    assert not hardware.on_screen_controls
    sample.click_at(600, 300)
    assert hardware.on_screen_controls
    in_settings(sample, "On-screen controls up")
    back_to_play(sample)
    sample.press("d")
    assert hardware.on_screen_controls
    in_settings(sample, "On-screen controls up")
    sample.advance(0.1)
    assert not hardware.on_screen_controls


def test_a_remapped_key_works_shows_in_the_prompt_and_is_remembered(tmp_path):
    with Driver(home=tmp_path, games=[GAME]) as driver:
        driver.open("sample")
        in_settings(driver, "Sample", "Score: key 1")
        driver.press("k")
        driver.click("Score: pad")
        driver.pad("face_y")
        back_to_play(driver)
        for key in ("space", "face_a", "face_y", "k"):
            driver.press(key)
        assert "Score 2 [K]" in driver.texts()
    with Driver(home=tmp_path, games=[GAME]) as driver:
        driver.open("sample")
        driver.press("k")
        assert "Score 3 [K]" in driver.texts()


def test_a_conflict_is_shown_escape_cancels_and_reset_undoes(sample):
    in_settings(sample, "Sample", "Score: key 1")
    sample.press("escape")
    assert not sample.app.settings.bindings
    sample.click("Score: key 1")
    sample.press("w")
    assert {"Also: Score", "Also: Move up"} <= set(sample.texts())
    sample.click("Reset")
    assert not any(text.startswith("Also") for text in sample.texts())
    back_to_play(sample)
    assert "Score 0 [Space]" in sample.texts()
