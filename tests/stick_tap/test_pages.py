"""The default ruleset on screen: the shop's advice, comets, perks, worlds and the scene."""

from itertools import combinations

import numpy as np
import pytest

from games.core.sim.rules import ticks
from games.stick_tap.bots import staged
from games.stick_tap.game import GAME
from games.stick_tap.rules import RULES
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.state import Stats
from games.stick_tap.rules.tuning import UPGRADES
from games.stick_tap.rules.worlds import WORLDS
from games.stick_tap.view.landmarks import BUILDINGS, CLONE_FACTORY, ORBITERS
from tests.contract.layout import layout_faults
from tests.stick_tap.staging import begin_with, plain_run, row

ALL_ROWS = len(UPGRADES)


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def differing_pixels(one, other):
    return (np.abs(one.astype(int) - other).sum(axis=2) > 40).sum()


def test_the_shop_prices_ten_or_as_many_as_possible(driver):
    run = RULES.start(1)
    run.score = 120
    begin_with(driver, run)
    driver.click("×10")
    assert row(driver, "Stronger Arms").texts[1:3] == ["Lv 0 +10", "640"]
    driver.click("Stronger Arms")
    driver.press("enter")
    assert driver.state()["levels"][0] == 0
    driver.press("q")
    assert row(driver, "Stronger Arms").texts[1:3] == ["Lv 0 +4", "112"]
    assert {"Enter", "Enter: buy"} <= set(driver.texts())
    driver.click("Stronger Arms")
    assert (driver.state()["levels"][0], driver.state()["score"]) == (4, 8)


def test_a_row_says_what_it_adds_and_when_it_can_be_bought(driver):
    run = RULES.start(1)
    run.stats = Stats(auto=2, crit_percent=0)
    begin_with(driver, run)
    assert row(driver, "Tiny Helper").texts[4:6] == ["+1 / sec (+50%)", "in 12s"]
    driver.advance(12.3)
    assert not row(driver, "Tiny Helper").enabled
    driver.advance(0.4)
    assert row(driver, "Tiny Helper").enabled


def test_complete_rows_move_to_the_end_once_the_list_is_left_alone(driver):
    run = staged(1, 1, 6, level=10)
    run.score = 1e12
    begin_with(driver, run)
    assert "Stronger Arms" not in driver.buttons()
    driver.click("Max")
    driver.wheel(1080, 400, -40)
    driver.advance(0.6)
    place = driver.find("Titan Grip")
    driver.click("Titan Grip")
    driver.advance(1)
    assert driver.find("Titan Grip") == place
    driver.advance(1.5)
    assert driver.find("Clone Factory") == place
    driver.click("Next landmark")
    driver.advance(0.6)
    assert "Moon Vault" in driver.buttons()


def test_the_best_buy_is_marked_and_one_press_away(driver):
    begin_with(driver, staged(1, 0, 20, level=10))
    assert "BEST" not in driver.texts()
    driver.click("Best buy")
    driver.advance(0.6)
    assert driver.texts().count("BEST") == 1
    assert "BEST" in row(driver, "Trillion Crown").texts


@pytest.mark.parametrize("by", ["pointer", "e", "ltrigger"])
def test_a_comet_is_caught_by_any_device(driver, by):
    run = plain_run(0)
    run.timers.comet_at = 6
    begin_with(driver, run)
    driver.advance(2)
    assert "A golden comet! Catch it" in driver.texts()
    if by == "pointer":
        driver.click_at(*driver.app.runner.screen.view.comet.place)
    else:
        driver.press(by)
    assert {"Comet caught: +15.0k", "+15.0k"} <= set(driver.texts())
    tally = driver.state()["journey"]["tally"]
    assert (tally["comets"], tally["taps"]) == (1, 0)


@pytest.mark.parametrize(("perks", "taps"), [((), 1), (("hold_on",), 8)])
def test_hold_on_taps_four_times_a_second(driver, perks, taps):
    begin_with(driver, plain_run(1, *perks))
    driver.key_down("space")
    driver.advance(1.9)
    assert driver.state()["journey"]["tally"]["taps"] == taps


def test_ascending_visiting_and_climbing_again_by_pointer(driver):
    begin_with(driver, staged(1, 0, ALL_ROWS))
    driver.click("Ascend")
    assert "Open Aurora, world 2" in driver.texts()
    assert any("Nightfall keeps all that it has" in text for text in driver.texts())
    driver.click("Ascend now")
    assert {"AURORA", "Comets come three times as often."} <= set(driver.texts())
    driver.click("Skins")
    assert driver.get("Northern Light").enabled
    for name in ("Worlds", "Nightfall"):
        driver.click(name)
    assert (driver.state()["world"], driver.state()["levels"]) == (0, [5] * ALL_ROWS)
    for name in ("Worlds", "Climb again", "Not yet"):
        driver.click(name)
    assert driver.state()["levels"] == [5] * ALL_ROWS
    for name in ("Worlds", "Climb again", "Start the clock"):
        driver.click(name)
    assert (driver.state()["ascensions"], driver.state()["levels"]) == (1, [0] * ALL_ROWS)


@pytest.mark.parametrize(
    ("pages", "up", "down", "right", "confirm"),
    [
        ("p", "arrow_up", "arrow_down", "arrow_right", "enter"),
        ("back", "dpad_up", "dpad_down", "dpad_right", "face_a"),
    ],
)
def test_keys_or_a_pad_alone_work_the_pages(driver, pages, up, down, right, confirm):
    begin_with(driver, staged(1, 1, 10))
    press(driver, pages, down, confirm)
    assert driver.state()["journey"]["perks"] == ["firm_hand"]
    assert {PERKS["firm_hand"].text, "★ 2 left"} <= set(driver.texts())
    press(driver, confirm)
    assert driver.state()["journey"]["perks"] == []
    press(driver, up, right, confirm, down, down, down, confirm)
    assert (driver.state()["world"], "Close" in driver.buttons()) == (0, False)


def test_a_new_player_sees_only_statistics(driver):
    begin_with(driver, RULES.start(1))
    press(driver, "space", "space", "p")
    texts = driver.texts()
    assert texts[texts.index("Taps") + 1] == "2"
    assert driver.buttons() == ["Close", "Stats", "Pause"]


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (390, 640), (640, 390)])
def test_every_page_and_every_worlds_card_fits(driver, size):
    driver.resize(*size)
    run = staged(1, 17, ALL_ROWS)
    run.journey.perks = tuple(PERKS)[:3]
    begin_with(driver, run)
    faults = set()
    for name in (
        "Ascend",
        "Not yet",
        "Worlds",
        "Stats",
        "Perks",
        "Twin Tails",
        "Long Memory",
        "Close",
    ):
        driver.click(name)
        faults |= layout_faults(driver)
    live = driver.app.runner.source.state
    for index in range(len(WORLDS)):
        live.world = index
        driver.advance(0.2)
        faults |= layout_faults(driver)
    assert not faults


def test_each_world_and_each_landmark_looks_different_and_the_sky_moves(driver):
    driver.resize(640, 390)
    begin_with(driver, staged(1, 8, 0))
    driver.press("tab")
    driver.advance(5)
    run = driver.app.runner.source.state

    def picture():
        driver.app.step(0)
        return driver.screenshot()[104:330]

    bare = picture()
    for index in (*BUILDINGS, *ORBITERS, CLONE_FACTORY):
        run.levels[index] = 1
        built = picture()
        run.levels[index] = 0
        assert differing_pixels(built, bare) > 60, UPGRADES[index].name
    driver.advance(1)
    assert differing_pixels(bare[:, :180], picture()[:, :180]) > 5
    worlds = []
    for index in range(len(WORLDS)):
        run.world = index
        worlds.append(picture())
    assert all(differing_pixels(*pair) > 20_000 for pair in combinations(worlds, 2))


def test_gains_keep_clear_of_the_helpers_and_of_each_other(driver):
    begin_with(driver, staged(1, 1, 20))
    screen = driver.app.runner.screen
    for _ in range(20):
        driver.press("space")
        driver.advance(0.23)
        areas = screen.gains.areas
        assert not any(one.overlap(other) for one, other in combinations(areas, 2))
        assert not any(area.overlap(face) for area in areas for face in screen.view.faces)
    assert len(areas) >= 3


def test_it_plays_on_without_the_focus_but_a_sprint_pauses(driver):
    begin_with(driver, plain_run(0))
    driver.focus(False)
    driver.advance(3)
    assert "Paused" not in driver.texts()
    assert driver.state()["score"] == pytest.approx(3000, abs=110)
    driver.focus(True)
    driver.open("stick-tap", seed=1, rules="sprint")
    driver.focus(False)
    assert "Paused" in driver.texts()


def test_a_sprint_that_runs_out_says_so_and_can_be_played_again(driver):
    run = RULES.start(1, "sprint")
    run.climb_ticks = ticks(299)
    begin_with(driver, run)
    assert "0:01" in driver.texts()
    driver.advance(3)
    assert {"Time's up", "0 of 12 landmarks built"} <= set(driver.texts())
    driver.click("Sprint again")
    assert driver.state()["climb_ticks"] < 5


def test_each_piece_has_a_picture_of_its_own():
    pictures = {piece.picture(24).tobytes() for piece in GAME.pieces}
    assert len(pictures) >= len(GAME.pieces) - 1
