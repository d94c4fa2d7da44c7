"""What a fault leaves behind reproduces it, and passes once the bug is fixed."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from games.core.storage.settings import Remap
from games.host import input_log
from games.template import rules as sky_rules
from games.template.game import GAME as STARS
from games.template.screen import SkyScreen
from games.testing import Driver, reproduce
from tests.contract.subjects import SMALL


class Bug(Exception):
    pass


def step_with_a_bug(sky, actions):
    events = sky_rules.step(sky, actions)
    if sky.stars_left == 35:
        sky.caught = 17
        raise Bug
    return events


class ScreenWithABug(SkyScreen):
    """No action tells of this input, so the replay alone runs clean."""

    def poll(self, state):
        controls = self._context.controls
        place = controls.pointer_pressed
        if place and place[0] > 650 and controls.held("again") and state.basket == 0:
            raise Bug
        return super().poll(state)


IN_RULES = replace(STARS, rules=replace(STARS.rules, step=step_with_a_bug))
IN_SCREEN = replace(STARS, screen=ScreenWithABug)


def fault_of(game, home, play):
    with Driver(SMALL, home, [game]) as driver:
        driver.app.crash_guard.contain = True
        driver.app.settings.bindings[game.id] = {"again": Remap(["k"], [])}
        driver.open(game.id, seed=1)
        play(driver)
        assert driver.app.state == "Launcher"
    [log] = (home / "faults").glob("*.log")
    path = log.with_suffix(".replay.json")
    assert f"To reproduce: fivefold replay {path.name} --offscreen" in log.read_text()
    return path


def reproduce_on(game, path):
    with Driver(games=[game]) as driver:
        reproduce(driver, path)
        return driver.state()


def test_a_bug_in_the_rules_verifies_once_it_is_fixed_unless_altered(tmp_path, fivefold):
    path = fault_of(IN_RULES, tmp_path, lambda d: (d.press("a"), d.advance(6)))
    with pytest.raises(Bug):
        reproduce_on(IN_RULES, path)
    assert reproduce_on(STARS, path)["stars_left"] == 35
    done = fivefold("replay", path, "--verify", games=[STARS])
    assert done.returncode == 0 and "its hashes end at tick 299" in done.stdout
    path.write_text(json.dumps({**json.loads(path.read_text()), "moves": []}))
    assert "differs by tick 299" in fivefold("replay", path, "--verify", games=[STARS]).stderr


def lead_up_to_the_screens_bug(driver):
    driver.click("Left")
    driver.advance(7)
    driver.resize(700, 400)
    driver.click("Pause")
    driver.press("q")
    driver.press("escape")
    driver.pad("dpad_left")
    driver.key_down("k")
    driver.advance(0.5)
    driver.click_at(670, 200)


@pytest.mark.parametrize("part_ticks", [input_log.PART_TICKS, 120])
def test_a_bug_in_the_screen_comes_back_with_the_recent_input(tmp_path, monkeypatch, part_ticks):
    monkeypatch.setattr(input_log, "PART_TICKS", part_ticks)
    path = fault_of(IN_SCREEN, tmp_path, lead_up_to_the_screens_bug)
    kept = json.loads(path.read_text())["fault"]["input"]
    assert kept["ticks"] < 3 * part_ticks
    assert ["q"] not in [arguments for *_, arguments in kept["inputs"]], "menus are not logged"
    with pytest.raises(Bug):
        reproduce_on(IN_SCREEN, path)
    assert reproduce_on(STARS, path)["basket"] == 0


@pytest.mark.parametrize(
    ("game", "play"),
    [(IN_RULES, lambda d: d.advance(6)), (IN_SCREEN, lead_up_to_the_screens_bug)],
    ids=["rules", "screen"],
)
def test_the_logs_command_raises_it_and_leaves_the_last_frame(game, play, tmp_path, fivefold):
    path = fault_of(game, tmp_path, play)
    with pytest.raises(Bug):
        fivefold("replay", path, "--offscreen", "--screenshot", "last.png", games=[game])
    assert len(Image.open(tmp_path / "last.png").getcolors(1 << 20)) > 200
