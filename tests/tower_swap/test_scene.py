import numpy as np
import pytest
from panda3d.core import NodePath

from games.host.tick_sources import BotSource
from games.kit.scene3d.meshes import load_model
from games.kit.scene3d.viewports import Viewport
from games.testing import Driver
from games.tower_swap.art.theme import SHOUT
from games.tower_swap.bots import crowded
from games.tower_swap.game import GAME
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.state import Arrival
from games.tower_swap.rules.tiles import Kind, Tile
from games.tower_swap.rules.tuning import Breed
from games.tower_swap.view.scenery import banner_cloth
from tests.contract.layout import layout_faults
from tests.tower_swap.boards import (
    CANNON,
    CHEST,
    LOGS,
    STONE,
    TOWER,
    TURRET,
    battle,
    release,
    staged,
)
from tests.tower_swap.driving import (
    LANDSCAPE,
    PORTRAIT,
    begin,
    changed,
    lose,
    now,
    patch,
    swipe,
    tap,
)

KINDS = [kind for kind in Kind if kind is not Kind.CRAG]


def look(driver, *cells):
    return patch(driver, driver.screenshot(), *cells)


def hover(state, x, y, **options):
    release(state, x, y, speed=0.05, **options)


def quiet(state):
    state.hints = []
    return state


def draw_calls(driver):
    for _ in range(3):
        driver.screenshot()
    (viewport,) = driver.app.runner.stage.viewports
    return viewport.draw_calls


def test_every_tile_has_a_look_of_its_own(driver):
    begin(driver)
    looks = {}
    for tier in range(5):
        state = quiet(staged())
        state.board[18:23] = [Tile(kind, tier) for kind in KINDS]
        driver.load(state)
        picture = driver.screenshot()
        looks |= {(kind, tier): patch(driver, picture, x, 3) for x, kind in enumerate(KINDS)}
    # In grey, so that colour alone would not pass.
    greys = {name: seen.mean(axis=2, keepdims=True) for name, seen in looks.items()}
    alike = [(a, b) for a in greys for b in greys if a < b and changed(greys[a], greys[b]) < 0.15]
    assert not alike


def test_two_hundred_dragons_take_no_more_draw_calls_than_one_of_each_breed(driver):
    state = crowded(1)
    state.dragons, state.wave = list({each.breed: each for each in state.dragons}.values()), []
    begin(driver, state)
    driver.advance(0.1, fps=60)
    few = draw_calls(driver)
    driver.load(crowded(1))
    driver.advance(1)
    assert len(now(driver).dragons) == 200
    assert draw_calls(driver) == few <= 12


def test_no_texture_is_larger_than_512(driver):
    begin(driver)
    scenes = driver.app.runner.stage.viewports[0].scenes
    textures = {texture for scene in scenes for texture in scene.find_all_textures()}
    assert len(textures) >= 7
    assert max(max(texture.get_x_size(), texture.get_y_size()) for texture in textures) <= 512


def test_each_defence_and_chest_has_a_model_at_each_tier(driver):
    parts = {part.name for part in load_model("tower_swap/pieces", NodePath("models")).children}
    assert {f"{kind}{tier}" for kind in KINDS for tier in range(1, 5)} <= parts


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_water_moves_on_both_sides_and_the_board_stays_still(driver, size):
    begin(driver, quiet(staged()), size)
    before = driver.screenshot()
    driver.advance(1)
    after = driver.screenshot()
    for column in (-0.48, 6.2):
        water = [patch(driver, picture, column, 3.5, 0.28, 1.5) for picture in (before, after)]
        assert changed(*water) > 0.03
        assert water[0][..., 2].mean() > water[0][..., 0].mean()
    assert changed(*(patch(driver, picture, 0, 0, 6, 6) for picture in (before, after))) == 0


def test_dusk_and_the_fast_tune_come_with_the_fight_and_go_at_dawn(driver):
    begin(driver, staged())
    morning = driver.screenshot().mean(axis=(0, 1))
    assert driver.app.runner.speaker.tune == "swap"
    driver.click("FIGHT")
    driver.advance(3)
    red, green, blue = driver.screenshot().mean(axis=(0, 1)) / morning
    assert green < 0.8 and blue < 0.9 and red > green + 0.1, "dusk is darker, and warmer"
    assert driver.app.runner.speaker.tune == "defence"
    driver.click("SKIP")
    driver.advance(3)
    assert driver.screenshot().mean(axis=(0, 1)) == pytest.approx(morning, rel=0.05)
    assert driver.app.runner.speaker.tune == "swap"


def test_the_castle_crumbles_in_stages(driver):
    begin(driver)
    castles = []
    for hearts in (10, 9, 5, 1):
        driver.load(quiet(staged(hearts=hearts)))
        castles.append(look(driver, 0, -2.5, 6, 2.5))
    assert all(changed(castles[stage], castles[stage + 1]) > 0.05 for stage in range(3))


def test_the_banner_shows_the_avatar_on_its_cloth():
    avatar = np.zeros((16, 16, 4), np.uint8)
    avatar[0, 15] = 9, 8, 7, 255
    cloth = banner_cloth(avatar)
    assert tuple(cloth[1, 16]) == (9, 8, 7, 255)
    assert tuple(cloth[1, 15]) == tuple(banner_cloth(None)[1, 15])


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, (844, 390), (640, 390), (390, 640)])
def test_the_longest_words_and_numbers_fit(driver, size):
    state = staged((Tile(Kind.GUNPOWDER, 3), (2, 2)), tnt=9, anvils=9, day=199, gold=10**9)
    state.hearts = state.full_hearts = 13
    state.hints, state.kills = [Hint.DISCARD], 10**9
    begin(driver, state, size)
    for key in ("space", "1"):
        driver.press(key)
        assert not layout_faults(driver)
    lose(driver, state)
    assert "PLAY AGAIN" in driver.buttons()
    assert not layout_faults(driver)


def test_a_selected_unit_bobs_and_shows_its_range_and_name(driver):
    begin(driver, quiet(staged((TURRET, (2, 2)))))
    before = driver.screenshot()
    tap(driver, 2, 2)
    after = driver.screenshot()
    for column, in_range in ((2, True), (3, False)):
        gain = patch(driver, after, column, 4).mean() / patch(driver, before, column, 4).mean()
        assert (gain > 0.9) == in_range
    assert {"Turret", "4 DPS along its column"} <= set(driver.texts())
    driver.advance(0.45)
    assert changed(patch(driver, after, 2, 2), look(driver, 2, 2)) > 0.1


def test_a_merge_is_previewed_before_the_tile_is_let_go(driver):
    begin(driver, quiet(staged((LOGS, (0, 3), (1, 3), (2, 4)))))
    before = look(driver, 0, 3)
    driver.pointer_down(*driver.locate(2, 4))
    driver.pointer_move(*driver.locate(3, 4))
    assert changed(before, look(driver, 0, 3)) == 0
    driver.pointer_move(*driver.locate(2, 3))
    assert changed(before, look(driver, 0, 3)) > 0.1
    assert now(driver).moves == 5


def test_identical_tiles_shake_and_say_why(driver):
    begin(driver, quiet(staged((STONE, (2, 3), (3, 3)))))
    before = look(driver, 2, 3)
    tap(driver, 2, 3)
    tap(driver, 3, 3)
    driver.pointer_move(*driver.locate(-2, 0))
    assert changed(before, look(driver, 2, 3)) > 0.1
    assert "Those two are the same" in driver.texts()
    driver.advance(0.6)
    assert changed(before, look(driver, 2, 3)) == 0


def test_arrows_mark_the_column_of_the_boss(driver):
    begin(driver, quiet(staged()))
    before = driver.screenshot()
    driver.load(quiet(staged(day=10, wave=[Arrival(0, Breed.BOSS, 4)])))
    after = driver.screenshot()
    marked = [changed(*(patch(driver, p, x, 1, 1, 3) for p in (before, after))) for x in range(6)]
    assert [share > 0.05 for share in marked] == [x == 4 for x in range(6)]


def test_a_cannon_turns_to_its_target_and_the_hit_shows_its_damage(driver):
    begin(driver)
    barrels = []
    for column in (0, 5):
        state = quiet(battle((CANNON, (2, 2))))
        hover(state, column, 2)
        driver.load(state)
        driver.advance(0.6)
        assert "8" in driver.texts()
        barrels.append(look(driver, 2, 2))
    assert changed(*barrels) > 0.15
    assert {"cannon", "explosion", "hit"} <= set(driver.sounds())


@pytest.mark.parametrize("bosses", [False, True])
def test_every_dragon_flaps(driver, bosses):
    state = quiet(battle())
    breeds = [breed for breed in Breed if breed.is_boss == bosses]
    spots = [(1, 3), (4, 3)] if bosses else [(x, y) for y in (1, 3, 5) for x in (0, 2, 4)]
    for breed, spot in zip(breeds, spots, strict=False):
        hover(state, *spot, breed=breed)
    begin(driver, state)
    before = driver.screenshot()
    driver.advance(0.12)
    after = driver.screenshot()
    for breed, spot in zip(breeds, spots, strict=False):
        assert changed(patch(driver, before, *spot), patch(driver, after, *spot)) > 0.02, breed


@pytest.mark.parametrize("cause", ["boss", "damage"])
@pytest.mark.parametrize("allowed", [True, False])
def test_the_camera_shakes_unless_that_is_turned_off(driver, cause, allowed):
    state = battle()
    if cause == "boss":
        state.wave.insert(0, Arrival(25, Breed.BOSS, 0))
    else:
        release(state, 0, -0.6)
    begin(driver, state)
    driver.app.settings.shake = allowed
    places = set()
    for _ in range(20):
        driver.advance(1 / 60)
        places.add(driver.app.runner.stage.viewports[0].cards.footprints()[-1].tobytes())
    assert (len(places) > 1) == allowed


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, (844, 390), (1280, 800), (700, 700)])
def test_the_bars_show_the_run_and_keep_clear_of_the_board(driver, size):
    begin(driver, staged(hearts=7, day=12, gold=345, moves=3, tnt=1, anvils=1), size)
    assert {"♥7", "●345", "⇄3", "Moves remaining", "FIGHT", "NEXT WAVE"} <= set(driver.texts())
    assert any(text.endswith("DAY 12") for text in driver.texts())
    runner = driver.app.runner
    (left, top), (right, bottom) = (runner.screen.locate(None, edge, edge) for edge in (-0.5, 5.5))
    assert min(right - left, bottom - top) / 6 >= 43.99
    for button in runner.hud.buttons.shown:
        assert not button.area.overlap(type(button.area)(left, top, right - left, bottom - top))
        assert "FIGHT" not in button.texts or button.area.height >= 60


def test_the_countdown_shows_unless_a_chest_makes_fight_wait_and_pulse(driver):
    begin(driver, staged((TOWER, (0, 0)), moves=1))
    swipe(driver, (0, 0), (1, 0))
    driver.advance(0.4)
    assert "3" in driver.texts()
    driver.load(staged((CHEST, (0, 0)), moves=0))
    area = next(b.area for b in driver.app.runner.hud.buttons.shown if "FIGHT" in b.texts)
    glows = set()
    for _ in range(3):
        driver.advance(0.3)
        red, _, blue = driver.screenshot()[int(area.y) - 2, int(area.center[0])].tolist()
        glows.add(red - blue)
    assert max(glows) - min(glows) > 60


def test_the_kept_land_and_board_look_as_if_drawn_in_every_frame(monkeypatch):
    def pictures():
        with Driver((640, 390)) as driver:
            driver.app.present(GAME, BotSource(GAME, 1))
            for _ in range(12):
                driver.advance(0.9)
                yield driver.screenshot()

    cached = list(pictures())
    monkeypatch.setattr(Viewport, "group", lambda self: self.scene.attach_new_node("group"))
    for kept, drawn in zip(cached, pictures(), strict=True):
        # Where two faces are equally deep, the order of drawing decides.
        assert (kept != drawn).any(axis=2).mean() < 0.002


def test_floating_numbers_pass_beneath_the_huds_words(driver):
    begin(driver, quiet(staged()))
    driver.advance(1)
    screen = driver.app.runner.screen
    x, y = driver.find("FIGHT")
    button = np.s_[round(y) - 20 : round(y) + 20, round(x) - 60 : round(x) + 60]
    before = driver.screenshot()[button].astype(int)
    screen._effects.numbers.add("88888", x, y, SHOUT, rise=0)
    driver.advance(0.3, fps=60)
    assert "88888" in driver.texts()
    assert np.abs(driver.screenshot()[button] - before).max() <= 6
