"""The real program in a real window. Each test waits for what it expects, never for a time."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest

from games.testing import Driver
from tests.real_window import RealWindow, ask, desktop, on, running, wait_for

pytestmark = pytest.mark.slow

SMALL = ("--size", "640x390")
A_GAME = ("play", "citadel-rush")


@pytest.fixture(scope="module")
def display():
    with desktop() as display:
        yield display


def stored(home):
    path = home / "window.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def with_title_bar(window):
    """Its left, top, right and bottom."""
    extents = window.run("xprop", "-id", window.id, "_NET_FRAME_EXTENTS").split("=")[1]
    left, right, top, bottom = map(int, extents.split(","))
    x, y, width, height = window.geometry()
    return x - left, y - top, x + width + right, y + height + bottom


def lies_within(window, left, top, right, bottom):
    edges = with_title_bar(window)
    return left <= edges[0] and top <= edges[1] and edges[2] <= right and edges[3] <= bottom


def move(window, x, y, width=-1, height=-1):
    window.run("wmctrl", "-i", "-r", window.id, "-e", f"0,{x},{y},{width},{height}")


@contextmanager
def another_window(display):
    """It takes the focus."""
    with running("xmessage", "-geometry", "100x60+0+0", "Hello", env=on(display)):
        other = wait_for(lambda: ask(display, "xdotool", "search", "--onlyvisible", "Xmessage"))
        ask(display, "xdotool", "windowactivate", "--sync", other.split()[0])
        yield


def test_a_maximised_window_comes_back_so_from_fullscreen_and_from_quitting(tmp_path, display):
    with RealWindow(tmp_path, *A_GAME, display=display) as window:
        window.key("Escape")
        wait_for(lambda: stored(tmp_path))
        usual = window.geometry()
        window.run("wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
        wait_for(lambda: stored(tmp_path)["maximised"])
        maximised = window.geometry()
        window.key("alt+Return")
        wait_for(lambda: window.geometry() == (0, 0, 1440, 900))
        window.key("F11")
        wait_for(lambda: window.geometry() == maximised)
        wait_for(lambda: window.screenshot().std() > 5)
        assert window.quit() == 0
    with RealWindow(tmp_path, *A_GAME, display=display) as window:
        wait_for(lambda: window.geometry() == maximised)
        window.run("wmctrl", "-i", "-r", window.id, "-b", "remove,maximized_vert,maximized_horz")
        wait_for(lambda: window.geometry() == usual)


def test_its_place_is_remembered_without_touching_a_hand_edited_file(tmp_path, display):
    settings, typed = tmp_path / "settings.json", '// Mine\n{"window_size": [700, 400], %s}'
    settings.write_text(typed % '"window_position": [30, 40]')
    with RealWindow(tmp_path, *A_GAME, display=display) as window:
        wait_for(lambda: with_title_bar(window)[:2] == (30, 40))
        assert window.geometry()[2:] == (700, 400)
        move(window, 200, 150, 600, 380)
        wait_for(lambda: stored(tmp_path).get("window_size") == [600, 380])
        left = window.geometry()
        assert window.quit() == 0
    assert settings.read_text() == typed % '"window_position": [30, 40]'
    with RealWindow(tmp_path, *A_GAME, display=display) as window:
        wait_for(lambda: window.geometry() == left)


@pytest.mark.parametrize(
    ("size", "position"), [([1600, 1000], [100, -15]), ([700, 400], [5000, 9])]
)
def test_a_window_from_a_monitor_that_is_gone_is_wholly_in_view(tmp_path, display, size, position):
    placed = {"window_size": size, "window_position": position}
    (tmp_path / "settings.json").write_text(json.dumps(placed))
    with RealWindow(tmp_path, *A_GAME, display=display) as window:
        wait_for(lambda: lies_within(window, 0, 0, 1440, 900))


def test_two_monitors_at_150_percent(tmp_path):
    first, second = (0, 0, 2200, 1300), (2200, 0, 3224, 768)
    with desktop((2200, 1300), second_monitor=(1024, 768)) as display:
        subprocess.run(("xrdb", "-nocpp"), input=b"Xft.dpi: 144", env=on(display), check=True)
        with RealWindow(tmp_path, *A_GAME, display=display) as window:
            window.key("Escape")
            wait_for(lambda: lies_within(window, *first) and stored(tmp_path))
            assert window.geometry()[2:] == (1920, 1080)
            move(window, 2300, 100, 640, 400)
            wait_for(lambda: stored(tmp_path)["window_position"] == [2300, 100])
            window.key("F11")
            wait_for(lambda: window.geometry() == (2200, 0, 1024, 768))
            assert window.quit() == 0
        with RealWindow(tmp_path, *A_GAME, display=display) as window:
            wait_for(lambda: window.geometry() == (2200, 0, 1024, 768))
            window.key("F11")
            wait_for(lambda: window.geometry()[2:] == (640, 400) and lies_within(window, *second))


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_movement_keys_are_physical_under_any_layout_shift_or_caps_lock(tmp_path, layout):
    w, a, s = "25", "38", "39"  # X's numbers for the keys at those places on a US keyboard.

    def walk(key, axis, way):
        def place():
            return window.saved("frontier-crown")["player"][axis]

        def has_moved():
            window.run("xdotool", "keydown", key, "sleep", 0.3, "keyup", key)
            window.key("Escape", "Escape")  # A pause saves.
            return (place() - before) * way > 5

        before = place()
        wait_for(has_moved)

    with desktop() as display:
        ask(display, "setxkbmap", layout)
        with RealWindow(tmp_path, "play", "frontier-crown", *SMALL, display=display) as window:
            window.key("Escape", "Escape")
            wait_for(lambda: window.saved("frontier-crown"))
            walk(w, "y", -1)
            window.run("xdotool", "keydown", "50")
            walk(a, "x", -1)
            window.run("xdotool", "keyup", "50", "key", "66")
            walk(s, "y", 1)


def test_losing_the_focus_pauses_and_the_click_that_regains_it_presses_nothing(tmp_path, display):
    with Driver(size=(640, 390)) as driver:
        driver.open("citadel-rush", seed=1)
        driver.press("escape")
        driver.advance(1)
        resume = driver.find("Resume")

    def is_paused():
        red, _, blue = window.screenshot()[round(resume[1]), round(resume[0]) - 60]
        return int(red) - int(blue) > 60  # The button is gold.

    with RealWindow(tmp_path, *A_GAME, *SMALL, display=display) as window:
        with another_window(display):
            wait_for(is_paused)
            paused = wait_for(lambda: window.saved("citadel-rush"))
            window.click(*resume)
            window.key("F12")  # Once it has answered this, it has seen the click.
            wait_for(lambda: list(tmp_path.glob("screenshots/*.png")))
            assert is_paused()
            wait_for(lambda: window.click(*resume) or not is_paused())
        assert window.quit() == 0
        assert window.saved("citadel-rush") != paused


def test_an_idle_game_runs_on_without_the_focus_and_while_minimised(tmp_path, display):
    def runs_on():
        before = window.saved("stick-tap")
        return wait_for(lambda: window.saved("stick-tap") != before)

    with RealWindow(tmp_path, "play", "stick-tap", *SMALL, display=display) as window:
        wait_for(lambda: window.saved("stick-tap"))
        window.run("xdotool", "windowminimize", "--sync", window.id)
        assert runs_on()
        assert runs_on(), "the first save may have been that of a pause"


@contextmanager
def new_profile_dialog(home, display, env=os.environ):
    with Driver(size=(640, 390)) as driver:
        places = []
        for button in ("Profile", "New profile"):
            driver.advance(1)
            places.append(driver.find(button))
            driver.click(button)
        driver.advance(1)
        x, y = map(round, driver.find("Text"))
        field = driver.screenshot()[y - 30 : y + 30, x]

    def is_open():
        return abs(window.screenshot()[y - 30 : y + 30, x] - field.astype(int)).max() < 9

    (home / "settings.json").write_text('{"window_size": [640, 390]}')
    with RealWindow(home, display=display, env=env) as window:
        wait_for(lambda: stored(home))
        for place in places:
            before = window.screenshot()
            window.click(*place)
            wait_for(lambda before=before: (window.screenshot() != before).mean() > 0.2)
        wait_for(is_open)
        yield window


def pasted_elsewhere(window):
    return window.run("timeout", 5, "xclip", "-out", "-selection", "clipboard")


def copied(window):
    window.key("ctrl+a", "ctrl+c", "End")
    return pasted_elsewhere(window)


def test_a_text_field_repeats_keys_pastes_and_copies(tmp_path, display):
    with new_profile_dialog(tmp_path, display) as window:
        window.run("xdotool", "type", "Bartholomew Smith Jr")
        wait_for(lambda: copied(window) == "Bartholomew Smith Jr")
        window.run("xdotool", "keydown", "BackSpace", "sleep", 2, "keyup", "BackSpace")
        (tmp_path / "name.txt").write_text("李小龙\n", encoding="utf-8")
        offer = ("xclip", "-quiet", "-selection", "clipboard", tmp_path / "name.txt")
        with running(*offer, env=on(display), stderr=subprocess.DEVNULL):
            wait_for(lambda: pasted_elsewhere(window) == "李小龙")
            window.key("ctrl+v", "2")
            wait_for(lambda: copied(window) == "李小龙2")


def test_a_name_is_typed_through_an_input_method(tmp_path, display):
    (tmp_path / "ko_KR.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    env = on(display) | {"LOCPATH": str(tmp_path), "LC_ALL": "ko_KR.UTF-8"}
    env |= {"XMODIFIERS": "@im=uim", "HOME": str(tmp_path)}
    with running("uim-xim", "--engine=byeoru", env=env, stdout=subprocess.DEVNULL):
        wait_for(lambda: "uim" in ask(display, "xprop", "-root", "XIM_SERVERS"))
        with new_profile_dialog(tmp_path, display, env) as window:
            # Korean goes on, and the Backspace takes back a part of the last syllable.
            window.key("shift+space", *"rlaalswnr", "BackSpace", "s", "shift+space")
            wait_for(lambda: copied(window) == "김민준")
            window.key("Return")

            def names():
                files = tmp_path.glob("profiles/*/profile.json")
                return [json.loads(file.read_bytes())["name"] for file in files]

            wait_for(lambda: "김민준" in names())
