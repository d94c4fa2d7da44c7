"""The real program in a real window."""

import json
import time

import pytest

from tests.real_window import RealWindow, wait_for


def settings(home):
    path = home / "settings.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def test_fullscreen_goes_on_and_off_from_a_maximised_window(tmp_path):
    with RealWindow(tmp_path) as window:
        window.run("wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
        wait_for(lambda: window.geometry()[2] == 1440)
        maximised = window.geometry()
        window.key("F11")
        wait_for(lambda: window.geometry() == (0, 0, 1440, 900))
        wait_for(lambda: window.screenshot().std() > 12)
        window.key("F11")
        wait_for(lambda: window.geometry() == maximised)
        wait_for(lambda: window.screenshot().std() > 12)
        assert window.quit() == 0
    assert settings(tmp_path)["fullscreen"] is False


def test_size_and_position_are_remembered(tmp_path):
    with RealWindow(tmp_path) as window:
        window.run("wmctrl", "-i", "-r", window.id, "-e", "0,-1,-1,900,500")
        wait_for(lambda: settings(tmp_path).get("window_size") == [900, 500])
        window.run("wmctrl", "-i", "-r", window.id, "-e", "0,200,150,-1,-1")
        wait_for(lambda: settings(tmp_path).get("window_position"))
        left = window.geometry()
        assert window.quit() == 0
    with RealWindow(tmp_path) as window:
        wait_for(lambda: window.geometry() == left, 10)


def test_a_window_saved_on_a_monitor_that_is_gone_is_visible(tmp_path):
    (tmp_path / "settings.json").write_text('{"window_position": [5000, 200]}')
    with RealWindow(tmp_path) as window:
        x, y, width, height = window.geometry()
        assert 0 <= x <= 1440 - width
        assert 0 <= y <= 900 - height


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_movement_keys_are_physical_under_any_layout_shift_or_caps_lock(tmp_path, layout):
    w, a, s = "25", "38", "39"  # X's numbers for the keys at those places on a US keyboard.

    def walk(key, axis, way):
        def place():
            return window.saved("frontier-crown")["player"][axis]

        before = place()
        window.run("xdotool", "keydown", key)
        wait_for(lambda: (place() - before) * way > 5)
        window.run("xdotool", "keyup", key)

    with RealWindow(
        tmp_path, "play", "frontier-crown", "--size", "640x390", layout=layout
    ) as window:
        wait_for(lambda: window.saved("frontier-crown"))
        walk(w, "y", -1)
        window.run("xdotool", "keydown", "50")
        walk(a, "x", -1)
        window.run("xdotool", "keyup", "50", "key", "66")
        walk(s, "y", 1)


def test_losing_the_focus_pauses_and_closing_saves(tmp_path):
    with RealWindow(tmp_path, "play", "citadel-rush", "--size", "640x390") as window:
        bright = window.screenshot().mean()
        window.run("xdotool", "windowminimize", "--sync", window.id)
        paused = wait_for(lambda: window.saved("citadel-rush"))
        window.run("xdotool", "windowactivate", "--sync", window.id)
        wait_for(lambda: 5 < window.screenshot()[:60].mean() < bright * 0.7)
        paused = window.saved("citadel-rush")
        window.key("Escape")
        wait_for(lambda: window.screenshot().mean() > bright * 0.85)
        time.sleep(0.2)
        assert window.quit() == 0
        assert window.saved("citadel-rush") != paused
