"""What is kept from frame to frame must be just what drawing it afresh would give."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import CardMaker, OrthographicLens, Shader, Texture

from games.catalog import GAMES
from games.host.platform import capture
from games.host.tick_sources import BotSource
from games.kit.draw2d import buffers, texture_pool
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.layer_cache import covering
from games.kit.rects import Rect
from games.testing import Driver

RED, GLASS = (1, 0, 0, 1), (0, 0, 1, 0.5)
ROUNDING = 6
"""Blending through a picture of eight bits is out by up to this much."""
PLACED = """#version 150
uniform mat4 p3d_ModelViewProjectionMatrix; in vec4 p3d_Vertex;
void main() { gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex; }"""
PLAIN = "#version 150\nout vec4 color; void main() { color = vec4(RED, 0, 0, 1); }"
corners = st.tuples(*[st.floats(-20, 120)] * 4)
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def render(driver, frames=1):
    """Frames as a window shows them. A screenshot would go round the caches."""
    driver.app.visible = True
    driver.advance(frames / 60, fps=60)
    driver.app.visible = False
    return capture.grab(driver.app.engine.win).astype(int)


def staleness(driver, frames=1):
    return np.abs(render(driver, frames) - driver.screenshot()).max()


@given(st.lists(corners, max_size=12))
def test_a_covering_takes_in_every_card_once_and_stays_on_the_stage(found):
    edges = np.sort(np.array(found).reshape(-1, 2, 2), axis=1).reshape(-1, 4)
    times = np.zeros((75, 101), int)
    for x, y, width, height in covering(edges, (101, 75)):
        assert Rect(0, 0, 101, 75).overlap(Rect(x, y, width, height)) == (x, y, width, height)
        times[y : y + height, x : x + width] += 1
    assert times.max(initial=0) <= 1
    for left, top, right, bottom in edges.clip(0).astype(int):
        assert times[top:bottom, left:right].all()


def test_resting_layers_become_one_picture_and_show_a_change_in_the_next_frame(blank):
    stage = blank.app.runner.stage
    cards = stage.cards()
    for y in range(700):
        cards.rect(Rect(100, y, 900, 1), GLASS)
    for change in (
        lambda: cards.rect(Rect(20, 20, 9, 9), RED),
        lambda: cards.look((50, 0)),
        lambda: cards.path.set_alpha_scale(0.5),
        cards.path.hide,
    ):
        render(blank, 40)
        assert stage.draw_calls == 1
        change()
        assert staleness(blank) <= ROUNDING


def test_a_changing_widget_keeps_its_place_among_resting_ones(blank):
    stage, frames = blank.app.runner.stage, iter(range(1000))
    moving = stage.cards()

    def declare(hud):
        frame = next(frames)
        moving.clear()
        moving.rect(hud.area.moved(frame, 0), GLASS)
        for row in range(20):
            hud.label(f"Row {row}", Rect(400, 30 * row, 100, 30))
        hud.box(Rect(0, 0, 200, 200), Box(GLASS))
        hud.label(str(frame), Rect(0, 0, 200, 200))
        hud.box(Rect(0, 0, 100, 200), Box(RED))

    blank.app.runner.screen.declare = declare
    render(blank, 20)
    assert stage.draw_calls < 10
    assert staleness(blank) <= ROUNDING


def test_one_switch_turns_the_caches_off(blank, monkeypatch):
    stage = blank.app.runner.stage
    blank.app.runner.screen.declare = lambda hud: [
        hud.label("Row", Rect(400, 30 * row, 100, 30)) for row in range(20)
    ]
    render(blank, 20)
    assert stage.draw_calls < 5
    monkeypatch.setattr(buffers, "caching", False)
    render(blank, 20)
    assert stage.draw_calls > 20


def test_a_3d_scene_is_drawn_again_only_when_it_changes(blank):
    lens = OrthographicLens()
    lens.set_film_size(2, 2)
    render(blank, 2)
    with_its_picture = blank.app.runner.stage.draw_calls + 1
    viewport = blank.app.runner.stage.viewport(Rect(0, 0, 64, 64), lens)
    card = viewport.group().attach_new_node(CardMaker("card").generate())
    card.set_y(5)
    for change in (
        lambda: card.set_x(-1),
        lambda: card.set_color(RED),
        lambda: viewport.camera.set_z(0.5),
        lambda: lens.set_film_size(3, 3),
        card.hide,
    ):
        before = render(blank, 2)
        assert not viewport.layer.buffer.is_active()
        assert blank.app.runner.stage.draw_calls == with_its_picture
        change()
        after = render(blank)
        assert (after != before).any()
        assert (after == blank.screenshot()).all()


@each_game
def test_a_game_looks_the_same_through_the_caches(game):
    with Driver((640, 390)) as driver:
        driver.app.present(game, BotSource(game, 1))
        for _ in range(3):
            driver.advance(7.9)
            assert staleness(driver, 40) <= ROUNDING


def test_the_launcher_looks_the_same_through_the_caches():
    with Driver((390, 640)) as driver:
        driver.focus(False)  # A live preview moves on for a screenshot.
        for act in (
            lambda: driver.press("arrow_down"),
            lambda: driver.wheel(195, 320, -3),
            lambda: driver.click("Settings"),
            lambda: driver.press("escape"),
        ):
            act()
            driver.advance(0.6)
            assert staleness(driver, 40) <= ROUNDING


@each_game
def test_a_picture_is_not_taken_for_drawn_if_the_engine_skipped_its_frame(game):
    with Driver((640, 390)) as driver:
        driver.open(game.id, seed=1)
        driver.advance(1)
        for _ in range(40):
            for stage in driver.app.stages:
                stage.prepare(True)
        assert staleness(driver) <= ROUNDING


def textures_of(stage):
    outputs = stage.output.get_engine().get_windows()
    drawn_into = [each.get_texture(n) for each in outputs for n in range(each.count_textures())]
    shown = [run.texture for each in (*stage.layers, *stage.widgets) for run in each.runs]
    return {texture.this: texture for texture in drawn_into + shown}


@each_game
@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_screen_built_again_takes_no_new_texture_and_looks_the_same(game, quality):
    with Driver((640, 390)) as driver:
        driver.app.settings.quality = quality
        driver.open(game.id, seed=1)
        driver.advance(1)
        runner, pictures, textures = driver.app.runner, [], []
        for _ in range(2):
            runner.rebuild()
            runner.draw(0)
            pictures.append(driver.screenshot())
            textures.append(textures_of(runner.stage))
    new = [texture for address, texture in textures[1].items() if address not in textures[0]]
    assert len(textures[1]) == len(textures[0])
    # The engine makes a light's shadow map itself.
    assert {texture.get_name() for texture in new} <= ({"sun"} if quality == "high" else set())
    assert (pictures[1] == pictures[0]).all()


@each_game
def test_nothing_of_another_game_shows_in_the_textures_that_it_leaves(game, monkeypatch):
    def picture():
        with Driver((640, 390)) as driver:
            driver.open(GAMES[GAMES.index(game) - 1].id, seed=1)
            driver.screenshot()
            driver.app.play(game.id, seed=1)
            driver.advance(1)
            return driver.screenshot()

    in_used = picture()
    monkeypatch.setattr(texture_pool, "give", Texture.release_all)
    assert (in_used == picture()).all()


def test_new_shaders_are_first_used_in_a_frame_each_while_the_game_waits(blank):
    runner, prepared = blank.app.runner, blank.app.engine.win.get_gsg().get_prepared_objects()
    lens, shaders = OrthographicLens(), []
    viewport = runner.stage.viewport(runner.stage.area, lens)
    for number in range(3):
        card = viewport.scene.attach_new_node(CardMaker("card").generate())
        card.set_pos(-0.5, 5, -0.5)
        shaders.append(Shader.make(Shader.SL_GLSL, PLACED, PLAIN.replace("RED", f"0.{number}7")))
        card.set_shader(shaders[-1])
    seen = []
    for _ in range(6):
        render(blank)
        seen.append((sum(shader.is_prepared(prepared) for shader in shaders), runner.stage.loading))
        if len(seen) == 1:
            ticks = runner.ticks
    assert seen == [(0, True), (1, True), (2, True), (3, True), (3, False), (3, False)]
    assert runner.ticks == ticks + 1


def test_a_resting_hud_is_declared_less_often_but_answers_input_in_the_next_frame(blank):
    times, text = [], ["Waiting"]

    def declare(hud):
        times.append(hud.dt)
        hud.label(text[0], hud.area)

    blank.app.runner.screen.declare = declare
    render(blank, 30)
    assert len(times) < 20 and sum(times) == pytest.approx(0.5, abs=0.04)
    for name in "abc":
        text[0] = name
        blank.queue_press("x")
        render(blank)
        assert blank.texts() == [name]
    blank.advance(1)
    text[0] = "Changed by itself"
    render(blank, 3)
    assert blank.texts() == text


def test_a_preview_whose_shaders_are_new_comes_alive_on_a_machine_that_turns_slow():
    with Driver((640, 390), games=GAMES[:1]) as driver:
        app = driver.app
        app.engine.win.get_gsg().get_prepared_objects().release_all_shaders()
        app.visible = True
        while not (app.preview.runner and app.preview.runner.stage.loading):
            driver.advance(1 / 60)
        driver.advance(5, fps=5)
        assert app.preview.runner.ticks and not app.preview.runner.stage.loading


def test_a_viewport_with_groups_leaves_its_byte_order_to_the_driver(blank):
    stage = blank.app.runner.stage
    viewport = stage.viewport(stage.area, OrthographicLens())
    viewport.group()
    assert viewport.sprite.texture.get_format() == Texture.F_rgba
