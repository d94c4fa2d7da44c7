import gc
import json
import os
import subprocess
import sys

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget
from direct.interval.IntervalManager import ivalMgr
from panda3d.core import ShaderAttrib

from games.catalog import GAMES
from games.core import codec
from games.core.sim.rules import ticks
from games.host.tick_sources import BotSource
from games.kit.screen import Screen
from games.testing import Driver
from tests.contract.layout import SIZES, layout_faults
from tests.contract.monkey import Monkey
from tests.real_window import ROOT


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_each_key_press_acts_once_and_the_speed_is_the_same(driver, game, fps, monkeypatch):
    driver.open(game.id, seed=1)
    runner, heard = driver.app.runner, []
    poll = runner.screen.poll
    monkeypatch.setattr(
        runner.screen, "poll", lambda state: heard.extend(runner.controls.presses) or poll(state)
    )
    keyed = [binding for binding in game.bindings if binding.keys]
    pressed = []
    for frame in range(2 * fps):
        if frame < fps and frame % (fps // 10) == 0:
            binding = keyed[len(pressed) // 2 % len(keyed)]
            for _ in range(2):  # Twice within one frame, which may run no tick or two.
                driver.queue_press(binding.keys[0])
                pressed.append(binding.name)
        driver.advance(1 / fps, fps=fps)
    assert heard == pressed
    assert driver.app.session.run.tick == ticks(2)


def test_real_keys_reach_the_rules_alike_at_any_frame_rate(game):
    def play(fps):
        with Driver() as driver:
            driver.open(game.id, seed=1)
            for binding in game.bindings:
                driver.queue_press(binding.keys[0])
                driver.advance(0.5, fps=fps)
            return driver.app.session.run.replay().moves, driver.state()

    moves, state = play(60)
    assert moves
    assert play(30) == play(144) == (moves, state)


def test_random_real_input_never_crashes_or_stalls_it(driver, game):
    driver.open(game.id, seed=2)
    Monkey(driver, game, seed=2).play(500)
    driver.resize(1280, 720)
    driver.open(game.id)
    before = driver.app.session.run.tick
    driver.advance(1)
    assert driver.app.session.run.tick >= before + 30
    assert driver.screenshot().std() > 10


def test_it_resumes_exactly_after_quitting(game, tmp_path):
    with Driver(home=tmp_path) as driver:
        driver.open(game.id, seed=4)
        for binding in game.bindings:
            driver.press(binding.keys[0])
            driver.advance(0.4)
        left = driver.state()
    with Driver(home=tmp_path) as driver:
        driver.open(game.id)
        assert driver.state() == left


def census(driver):
    gc.collect()
    for _ in range(3):  # The engine lets go of what is gone over the next frames.
        driver.advance(0.02)
        driver.screenshot()
    engine = driver.app.engine
    prepared = engine.win.get_gsg().get_prepared_objects()
    return {
        "nodes": sum(
            root.find_all_matches("**").get_num_paths()
            for root in (
                engine.render,
                engine.render2d,
                engine.dataRoot,
                driver.app.overlay.stage.root,
            )
        ),
        "buffers": engine.graphicsEngine.get_num_windows(),
        "regions": engine.win.get_num_display_regions(),
        "textures": prepared.get_num_prepared_textures(),
        "vertex buffers": prepared.get_num_prepared_vertex_buffers(),
        "widgets": len(DirectGuiWidget.guiDict),
        "tasks": len(engine.task_mgr.getAllTasks()),
        "listeners": len(engine.messenger.getEvents()),
        "intervals": ivalMgr.getNumIntervals(),
        "screens": sum(isinstance(thing, Screen) for thing in gc.get_objects()),
    }


def test_twenty_opens_and_closes_leak_nothing(game):
    with Driver((640, 390)) as driver:

        def visit():
            driver.open(game.id)
            driver.press(game.bindings[-1].keys[0])
            driver.screenshot()
            driver.press("escape")
            driver.click("Back to games")
            driver.screenshot()

        visit()
        visit()
        before = census(driver)
        for _ in range(20):
            visit()
        assert census(driver) == before


def test_twenty_opens_and_closes_leak_no_sound(tmp_path):
    """In a process of its own, since a Driver has no audio device."""
    env = {**os.environ, "ALSOFT_DRIVERS": "null"}
    command = [sys.executable, "-m", "tests.contract.count_sounds", tmp_path]
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, check=True)
    counts = json.loads(done.stdout)
    assert len(counts) == len(GAMES)
    for playing, after_one, after_twenty in counts.values():
        assert playing > after_one == after_twenty


def shaders_of(stage):
    roots = [stage.root, *(scene for viewport in stage.viewports for scene in viewport.scenes)]
    nodes = (node for root in roots for node in root.find_all_matches("**/+GeomNode"))
    shown = (node.get_net_state().get_attrib(ShaderAttrib) for node in nodes)
    return [attrib and attrib.get_shader() for attrib in shown]


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_bot_is_drawn_with_no_shader_error(driver, game, quality, capfd):
    driver.app.settings.quality = quality
    source = BotSource(game, 1)
    driver.app.present(game, source)
    for _ in range(4):
        driver.advance(6)
        assert driver.screenshot().std() > 10
        shaders = shaders_of(driver.app.runner.stage)
        assert shaders
        assert all(shader and not shader.get_error_flag() for shader in shaders)
    assert capfd.readouterr().err == ""


@pytest.fixture(scope="module")
def moments():
    """States from all through a run by each game's best bot, its end, and the crowded scene."""
    found = {}

    def of(game):
        if game.id not in found:
            source = BotSource(game, 1)
            states = [codec.clone(source.state)]
            for seconds in (7, 14, 33, 61, 100, 1500):
                for _ in range(ticks(seconds)):
                    if source.session.run.over_at is None:
                        source.advance()
                states.append(codec.clone(source.state))
            found[game.id] = [*states, game.crowded(1)]
        return found[game.id]

    return of


@pytest.mark.parametrize(
    ("size", "ui_scale"),
    [*((size, 1) for size in SIZES), ((1280, 720), 1.5), ((390, 640), 1), ((640, 390), 1)],
    ids=str,
)
def test_everything_fits_at_each_size(game, size, ui_scale, moments):
    faults = set()
    with Driver(size) as driver:
        driver.app.settings.ui_scale = ui_scale
        driver.app.apply_settings()
        driver.open(game.id, seed=1)
        for state in moments(game)[:: 3 if size[0] > 2000 else 1]:
            driver.load(state)
            driver.advance(1)
            faults |= layout_faults(driver)
        driver.load(moments(game)[1])
        for binding in game.bindings:
            driver.press(binding.keys[0])
            driver.advance(0.4)
            faults |= layout_faults(driver)
    assert not faults


def test_the_windows_size_never_changes_the_outcome(game):
    def play(size):
        with Driver(size) as driver:
            driver.open(game.id, seed=6)
            for number, binding in enumerate(game.bindings):
                driver.press(binding.keys[0])
                driver.advance(0.4)
                if number == 2 and size != (1280, 720):
                    driver.resize(844, 390)
            return driver.state()

    assert play((390, 844)) == play((1280, 720))
