import pytest

from games.core.sim.rng import Rng
from games.tower_swap.bots import take_matches
from games.tower_swap.rules.actions import Fight
from games.tower_swap.rules.state import Phase
from games.tower_swap.rules.tiles import CELLS, Kind, Tile, cell_at, place
from tests.tower_swap.boards import CANNON, CHEST, LOGS, TOWER, TURRET, staged
from tests.tower_swap.driving import (
    LANDSCAPE,
    PORTRAIT,
    begin,
    carry_out,
    hand,
    now,
    settle,
    swipe,
    tap,
)

KEYS = {"right": "arrow_right", "down": "s", "confirm": "space", "undo": "z", "discard": "x"}
KEYS |= {"fight": "f", "tnt": "1", "anvil": "2", "speed": "tab", "up": "arrow_up"}
PAD = {"right": "dpad_right", "down": "dpad_down", "confirm": "face_a", "undo": "face_b"}
PAD |= {"discard": "face_x", "fight": "face_y", "tnt": "lshoulder", "anvil": "rshoulder"}
PAD |= {"speed": "rtrigger", "up": "dpad_up"}


@pytest.fixture(params=["keyboard", "pad"])
def push(request, driver):
    def push(*names):
        for name in names:
            driver.press(KEYS[name]) if request.param == "keyboard" else driver.pad(PAD[name])

    return push


def at(driver, column, row):
    return now(driver).board[cell_at(column, row)]


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
@pytest.mark.slow
def test_a_whole_run_by_swipes_and_taps(driver, size):
    begin(driver, size=size)
    driver.click("Speed")
    rng, given = Rng.seeded(1), 0
    while now(driver).phase is not Phase.OVER:
        state = now(driver)
        if state.phase is not Phase.READY:
            if state.phase is Phase.FIGHT and state.day > 1 and not state.skipping:
                driver.click("SKIP")
            driver.advance(0.2)
            continue
        # It builds for three days, and then lets the dragons come.
        choices = list(take_matches(state)) if state.day <= 3 else []
        order = max(choices, key=lambda choice: choice[0])[1] if choices else Fight()
        carry_out(driver, order, by_taps=rng.chance(0.5))
        assert now(driver).phase is not Phase.READY, order
        given += 1
    assert given > 15
    assert now(driver).day > 4
    assert now(driver).kills > 10
    driver.advance(2)
    assert f"The castle fell on day {now(driver).day}" in driver.texts()
    driver.click("PLAY AGAIN")
    assert (now(driver).day, now(driver).hearts) == (1, 10)


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, (844, 390), (1920, 1080)])
def test_the_ray_finds_every_cell_up_to_its_corners(driver, size):
    begin(driver, size=size)
    for cell in CELLS:
        column, row = place(cell)
        aside = 0.42 if cell % 2 else -0.42
        driver.pointer_move(*driver.locate(column + aside, row + aside))
        assert hand(driver).cursor == cell


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize("length", [0.45, 2])
def test_a_swipe_swaps_with_the_next_tile_that_way(driver, dx, dy, length):
    begin(driver, staged((TOWER, (2, 2))))
    swipe(driver, (2, 2), (2 + dx * length + dy * 0.2, 2 + dy * length + dx * 0.2))
    assert at(driver, 2 + dx, 2 + dy) == TOWER
    assert now(driver).moves == 4
    assert driver.sounds()[-1] == "whoosh"


def test_a_drag_brought_back_does_nothing(driver):
    begin(driver, staged((TOWER, (2, 2))))
    driver.pointer_down(*driver.locate(2, 2))
    driver.pointer_move(*driver.locate(3, 2))
    driver.pointer_move(*driver.locate(2, 2))
    driver.pointer_up()
    assert (now(driver).moves, hand(driver).selected) == (5, None)


def test_taps_select_reselect_and_swap(driver):
    begin(driver, staged((TOWER, (4, 4))))
    for spot, selected in ((0, 0), 0), ((0, 0), None), ((0, 0), 0), ((4, 4), 28), ((4, 5), None):
        tap(driver, *spot)
        assert hand(driver).selected == selected
    assert (at(driver, 4, 5), now(driver).moves) == (TOWER, 4)


def test_swipes_during_an_animation_are_each_carried_out_once(driver):
    begin(driver, staged((TOWER, (0, 5))))
    for column in range(3):
        swipe(driver, (column, 5), (column + 1, 5), seconds=0)
    assert now(driver).queue
    settle(driver)
    assert (at(driver, 3, 5), now(driver).moves) == (TOWER, 2)


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
@pytest.mark.parametrize("column", [-0.9, 5.9])
def test_a_tile_dragged_into_the_water_is_discarded(driver, size, column):
    begin(driver, staged((TOWER, (2, 3))), size)
    driver.pointer_down(*driver.locate(2, 3))
    driver.pointer_move(*driver.locate(column, 3))
    driver.advance(0.2)
    assert "Discard" in driver.texts()
    driver.pointer_up()
    assert TOWER not in now(driver).board
    assert (now(driver).moves, driver.sounds()[-1]) == (4, "splash")


@pytest.mark.parametrize(("column", "lost"), [(1, False), (0, True)])
def test_a_flick_into_the_water_discards_only_from_the_edge(driver, column, lost):
    begin(driver, staged((TOWER, (column, 3))))
    swipe(driver, (column, 3), (-1.2, 3))
    assert at(driver, 0, 3) == (None if lost else TOWER)


def test_a_swipe_into_the_castle_is_refused_for_free(driver):
    begin(driver, staged())
    swipe(driver, (2, 0), (2, -1))
    assert (now(driver).moves, driver.sounds()[-1]) == (5, "refuse")


@pytest.mark.parametrize("interruption", ["pause", "resize"])
def test_an_interrupted_drag_does_nothing(driver, interruption):
    begin(driver, staged((TOWER, (0, 3))))
    driver.pointer_down(*driver.locate(0, 3))
    driver.pointer_move(*driver.locate(-1, 3))
    if interruption == "pause":
        driver.press("escape")
        driver.press("escape")
    else:
        driver.resize(*PORTRAIT)
    driver.pointer_up()
    assert (now(driver).moves, hand(driver).carried_to) == (5, None)


def test_a_tap_opens_a_chest_and_a_swipe_moves_it(driver):
    begin(driver, staged((CHEST, (1, 1))))
    swipe(driver, (1, 1), (2, 1))
    settle(driver)
    assert at(driver, 2, 1) == CHEST
    tap(driver, 2, 1)
    assert now(driver).moves == 6
    driver.advance(0.1)
    assert "+2 MOVES" in driver.texts()


def test_the_buttons_undo_use_items_and_change_the_speed(driver):
    begin(driver, staged((CANNON, (0, 0)), tnt=1, anvils=1))
    swipe(driver, (0, 0), (1, 0))
    settle(driver)
    driver.click("Undo")
    settle(driver)
    assert (at(driver, 0, 0), now(driver).moves) == (CANNON, 5)
    driver.click("Anvil")
    tap(driver, 0, 0)
    settle(driver)
    assert at(driver, 0, 0) == Tile(Kind.GUNPOWDER, 2)
    driver.click("TNT")
    driver.click("TNT")
    tap(driver, 3, 3)
    assert now(driver).tnt == 1
    driver.click("TNT")
    tap(driver, 3, 3)
    assert len(now(driver).cleared) == 9
    driver.click("Speed")
    assert now(driver).fast
    assert "2x" in driver.texts()


def test_the_cursor_picks_up_swaps_and_undoes(driver, push):
    begin(driver, staged((TOWER, (3, 2))))
    push("right", "confirm", "undo")
    assert hand(driver).selected is None
    push("confirm", "down")
    settle(driver)
    assert (at(driver, 3, 3), hand(driver).cursor) == (TOWER, cell_at(3, 3))
    push("undo")
    assert (at(driver, 3, 2), now(driver).moves) == (TOWER, 5)


def test_the_cursor_reaches_chests_items_the_water_and_the_fight(driver, push):
    begin(driver, staged((CHEST, (2, 2)), (TURRET, (2, 3), (2, 4)), tnt=1, anvils=1))
    push("down", "anvil", "confirm")
    settle(driver)
    assert at(driver, 2, 3) == TURRET.upgraded()
    push("up", "confirm", "confirm")
    settle(driver)
    assert CHEST not in now(driver).board
    push("down", "discard")
    assert now(driver).cleared[0].tile == TURRET.upgraded()
    settle(driver)
    push("tnt", "confirm")
    assert "explosion" in driver.sounds()
    settle(driver)
    push("speed", "fight")
    assert (now(driver).phase, now(driver).fast) == (Phase.FIGHT, True)


def test_a_held_key_spends_only_one_move(driver):
    begin(driver, staged((TOWER, (2, 2))))
    driver.press("space")
    driver.key_down("arrow_right")
    driver.advance(1.5)
    assert (now(driver).moves, hand(driver).cursor) == (4, cell_at(5, 2))


def test_a_merge_and_a_lost_heart_each_rumble_for_50_ms(driver):
    begin(driver, staged((LOGS, (0, 0), (1, 0), (2, 1))))
    rumbles = []
    driver.app.runner.controls.hardware.rumble = lambda strength, seconds: rumbles.append(seconds)
    swipe(driver, (2, 1), (2, 0))
    settle(driver)
    assert rumbles == [0.05] * driver.sounds().count("power-up") != []
    rumbles.clear()
    driver.load(staged())
    driver.click("FIGHT")
    driver.advance(12)
    assert rumbles == [0.05] * (10 - now(driver).hearts) != []
    assert "crumble" in driver.sounds()


def test_banked_gold_buys_a_heart_for_the_next_run(driver, push):
    begin(driver, staged(hearts=1, gold=250))
    push("fight", "fight")
    driver.advance(2.6)
    assert "Bank ● 250" in driver.texts()
    push("up", "confirm", "confirm")
    assert {"Bank ● 50", "Start with ♥ 11", "●500"} <= set(driver.texts())
    push("down", "confirm")
    driver.advance(0.1)
    assert now(driver).hearts == 11


def test_a_refused_anvil_stays_in_the_hand(driver):
    begin(driver, staged((Tile(Kind.LOGS, 4), (0, 0)), (CANNON, (3, 3)), anvils=1))
    driver.click("Anvil")
    tap(driver, 0, 0)
    assert now(driver).anvils == 1
    tap(driver, 3, 3)
    settle(driver)
    assert at(driver, 3, 3) == CANNON.upgraded()
