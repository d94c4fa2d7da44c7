"""What is kept from frame to frame must be just what drawing it afresh would give."""

from collections import Counter

import numpy as np
import pytest
from panda3d.core import Texture

from games.catalog import GAMES
from games.host.tick_sources import BotSource
from games.kit.draw2d import texture_pool
from games.kit.draw2d.stills import Still
from games.kit.ui.steady import Steady
from games.testing import Driver
from tests.contract.monkey import Monkey


def contents(steady):
    declared = steady._declared
    return (
        [(each.clip, bytes(each.cards)) for each in steady._cards._stretches],
        declared.labels,
        [(button.key, button.area, button.enabled) for button in declared.buttons],
        steady._stirrings(),
    )


@pytest.fixture
def frames(monkeypatch):
    """Paints again whenever a steady HUD was only repeated, and counts how each frame went."""
    show, counts = Steady.show, Counter()

    def checked(steady, *parts):
        declared = steady._declared
        show(steady, *parts)
        counts["repeated" if steady._declared is declared else "painted"] += 1
        if steady._declared is declared:
            kept, steady._causes = contents(steady), ()
            steady._hud.begin(steady._hud.dt)
            show(steady, *parts)
            assert contents(steady) == kept, "a part reads more than its details"

    monkeypatch.setattr(Steady, "show", checked)
    return counts


def test_a_steady_hud_is_never_out_of_date(frames, driver, game):
    driver.app.present(game, BotSource(game, 1))
    driver.advance(12, fps=30)
    driver.advance(40)
    monkey = Monkey(driver, game, seed=5)
    for _ in range(60):
        monkey.play(2)
        driver.advance(0.3, fps=20)
    assert frames["repeated"] > frames["painted"] / 4


@pytest.mark.parametrize("size", [(1280, 720), (390, 640)], ids=str)
def test_the_launcher_is_never_out_of_date(frames, size):
    with Driver(size) as driver:
        x, y = size[0] / 2, size[1] / 2
        for act in (
            lambda: driver.press("arrow_down"),
            lambda: driver.pointer_move(x, y - 40),
            lambda: driver.wheel(x, y, 3),
            lambda: driver.drag((x, y), (x, y + 200)),
            lambda: driver.pad("dpad_up"),
            lambda: driver.click("Settings"),
            lambda: driver.press("escape"),
        ):
            act()
            driver.advance(0.8, fps=30)
    assert frames["repeated"] > 50


def test_kept_pictures_are_what_would_be_drawn(game, monkeypatch):
    def pictures(kept):
        if not kept:
            monkeypatch.setattr(Still, "_show_picture", lambda still: None)
        with Driver((853, 480)) as driver:
            driver.app.present(game, BotSource(game, 1))
            for _ in range(8):
                driver.advance(2.9)
                for _ in range(5):
                    driver.advance(1 / 60)
                    picture = driver.screenshot()
                yield picture.astype(int)

    for kept, drawn in zip(list(pictures(True)), list(pictures(False)), strict=True):
        assert np.abs(kept - drawn).max() <= 6


def test_a_picture_is_not_taken_for_kept_if_the_engine_skipped_its_frame(game):
    def picture(skipped):
        with Driver((640, 390)) as driver:
            driver.open(game.id, seed=1)
            driver.advance(1)
            for _ in range(skipped):
                for stage in driver.app.stages:
                    stage.prepare(True)
            return driver.screenshot().astype(int)

    assert np.abs(picture(5) - picture(0)).max() <= 6


def textures_of(stage):
    outputs = stage.output.get_engine().get_windows()
    drawn_into = [each.get_texture(n) for each in outputs for n in range(each.count_textures())]
    return {texture.this: texture for texture in (*drawn_into, *stage.root.find_all_textures())}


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
    assert textures[1].keys() == textures[0].keys()
    assert (pictures[1] == pictures[0]).all()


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
