import gc

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget
from direct.interval.IntervalManager import ivalMgr
from panda3d.core import ShaderAttrib

from games.core import codec
from games.core.sim.playout import play_out
from games.kit.screen import Screen
from tests.contract.layout import SIZES, layout_faults
from tests.contract.subjects import GAMES, SMALL, best_bot, keys_of, playing


def census(driver):
    gc.collect()
    for _ in range(3):  # The engine lets go of what is gone over the next frames.
        driver.step()
        driver.screenshot()
    engine = driver.app.engine
    prepared = engine.win.get_gsg().get_prepared_objects()
    roots = engine.render, engine.render2d, engine.dataRoot, driver.app.overlay.stage.root
    return {
        "nodes": sum(root.find_all_matches("**").get_num_paths() for root in roots),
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


def test_opening_and_closing_it_leaks_nothing(game):
    with playing(game) as driver:

        def visit():
            driver.open(game.id)
            driver.press(keys_of(game)[-1])
            driver.screenshot()
            driver.press("escape")
            driver.click("Back to games")
            driver.screenshot()

        visit()
        visit()
        before = census(driver)
        for _ in range(20):
            visit()
        assert census(driver) == before, "make everything from the Context, which the host frees"


def shaders_of(stage):
    roots = [stage.root, *(scene for viewport in stage.viewports for scene in viewport.scenes)]
    nodes = (node for root in roots for node in root.find_all_matches("**/+GeomNode"))
    shown = (node.get_net_state().get_attrib(ShaderAttrib) for node in nodes)
    return [attrib and attrib.get_shader() for attrib in shown]


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_bot_is_drawn_with_no_shader_error(game, quality, capfd):
    with playing(game) as driver:
        driver.app.settings.quality = quality
        driver.app.apply_settings()
        for _ in range(4):
            driver.autoplay(seconds=6)
            assert driver.screenshot().std() > 10, "the picture is blank"
            shaders = shaders_of(driver.app.runner.stage)
            assert all(shaders), "a core profile cannot draw a node that has no shader"
            assert not any(shader.get_error_flag() for shader in shaders)
    assert capfd.readouterr().err == "", "the engine complained"


def test_a_picture_depends_on_nothing_but_the_play(game):
    def picture(looks):
        with playing(game) as driver:
            for key in keys_of(game)[:4]:
                driver.press(key)
            driver.autoplay(seconds=2)
            for _ in range(8):
                driver.step()
                if looks:
                    driver.screenshot()
            return driver.screenshot()

    first = picture(looks=False)
    other = next(each for each in GAMES[::-1] if each.id != game.id)
    with playing(other) as driver:
        driver.screenshot()
    differing = (picture(looks=True) != first).any(axis=2).sum()
    assert not differing, "seed a screen's chance, use only dt as its clock, and keep no globals"


def states_of(game, ruleset, gaps):
    """From the start of a run by the best bot, and after each of so many more seconds."""
    state, bot = game.rules.start(1, ruleset), game.bots[best_bot(game)](1)
    states = [codec.clone(state)]
    for seconds in gaps:
        if play_out(game.rules, bot, state, seconds):
            states.append(codec.clone(state))
    return states


_MOMENTS = {}


def moments(game):
    """States from all through a run, its end, and the crowded scene."""
    if game.id not in _MOMENTS:
        _MOMENTS[game.id] = [*states_of(game, None, (7, 14, 33, 61, 100, 1500)), game.crowded(1)]
    return _MOMENTS[game.id]


def faults_in(driver, states):
    faults = set()
    for state in states:
        driver.load(state)
        driver.advance(1)
        faults |= layout_faults(driver)
    return faults


@pytest.mark.parametrize(
    ("size", "ui_scale"),
    [*((size, 1) for size in SIZES), ((1280, 720), 1.5), ((390, 640), 1), (SMALL, 1)],
    ids=str,
)
def test_everything_fits_at_each_size(game, size, ui_scale):
    with playing(game, size) as driver:
        driver.app.settings.ui_scale = ui_scale
        driver.app.apply_settings()
        faults = set()
        driver.load(moments(game)[1])
        for key in keys_of(game):
            driver.press(key)
            driver.advance(0.4)
            faults |= layout_faults(driver)
        # The two largest have the layout of 1280x720, only in more pixels.
        faults |= faults_in(driver, moments(game)[:: -4 if min(size) > 800 else 1])
    assert not faults, "give the text more room, or lay it out otherwise at this size"


def test_each_ruleset_is_drawn_and_fits(game, ruleset):
    with playing(game, (390, 640), rules=ruleset) as driver:
        driver.advance(1)
        faults = layout_faults(driver) | faults_in(driver, states_of(game, ruleset, [30])[1:])
        assert driver.screenshot().std() > 10, "the picture is blank"
    assert not faults, "give the text more room, or lay it out otherwise at this size"
