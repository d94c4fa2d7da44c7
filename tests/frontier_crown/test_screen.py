from itertools import combinations
from math import dist

import pytest

from games.frontier_crown.hud.layout import lay_out
from games.frontier_crown.rules.state import House
from games.frontier_crown.rules.tuning import Resource, Tool
from games.kit.rects import Rect
from games.testing import Driver
from tests.frontier_crown.helpers import bare, place, put_player, stage

WOOD, STONE, FOOD, GOLD = Resource


def nearly_crowned():
    state = bare()
    state.houses = [House(700.0 + 90 * n, 1150.0, built_at=0) for n in range(5)]
    state.population, state.tick = 9, 720 * 11 - 60
    return state


def test_the_opening_hud(driver):
    stage(driver, bare())
    assert driver.texts() == [
        "FRONTIER CROWN",
        "Rank: Settler   Population: 1/1",
        *("🪵 0", "◆ 0", "🍞 6", "✦ 4"),
        "Tool: AXE | [E] gather [B] build",
        *("BUILD OPTIONS", "Wooden house", "20🪵 10◆ 5🍞 2✦", "Each house: +2 capacity"),
        *("MAP", "SWAP TOOL (AXE/PICK)", "GATHER", "BUILD HOUSE"),
    ]


def test_each_key_is_answered_at_once_by_a_message_and_a_sound(driver):
    stage(driver, bare((STONE, 30, 0)))
    for key, texts, sound in (
        ("b", {"House cost: 20 wood, 10 stone, 5 food, 2 gold."}, "refused"),
        ("e", {"Stone requires the PICKAXE."}, "refused"),
        ("t", {"Equipped the PICKAXE.", "Tool: PICKAXE | [E] gather [B] build"}, "swap"),
        ("space", {"Gathered 3 stone.", "◆ 3"}, "stone"),
    ):
        driver.press(key)
        assert texts <= {*driver.texts()}
        assert driver.sounds()[-1] == sound
        driver.advance(3)
    assert "Gathered 3 stone." not in driver.texts()


def test_ready_replaces_the_cost_while_a_house_is_affordable(driver):
    state = bare((WOOD, 60, 0), houses_paid_for=1)
    state.stock[WOOD] -= 1
    stage(driver, state)
    driver.click("GATHER")
    assert "READY" in driver.texts() and "20🪵 10◆ 5🍞 2✦" not in driver.texts()
    assert "ready" in driver.sounds()
    driver.click("BUILD HOUSE")
    assert {"Wooden house built. Capacity increased by 2.", "20🪵 10◆ 5🍞 2✦"} <= {*driver.texts()}


@pytest.mark.parametrize("keys", [("w", "d"), ("arrow_up", "arrow_right")])
def test_a_diagonal_is_no_faster_and_the_camera_follows(driver, keys):
    stage(driver, bare())
    for key in keys:
        driver.key_down(key)
    x, y = place(driver)
    driver.advance(1)
    assert place(driver) == pytest.approx((x + 106.07, y - 106.07), abs=0.01)
    assert dist(driver.locate(*place(driver)), (640, 360)) < 4
    assert "step" in driver.sounds()


@pytest.mark.parametrize(
    ("spot", "corner", "pixel"),
    [((16, 48), (0, 0), (0, 0)), ((3504, 2488), (3520, 2496), (1280, 720))],
)
def test_the_camera_stops_at_the_edges_of_the_world(driver, spot, corner, pixel):
    state = bare()
    put_player(state, *spot)
    stage(driver, state)
    assert driver.locate(*corner) == pixel


def test_the_joystick_follows_only_a_drag_that_began_on_it(driver):
    stage(driver, bare())
    x, y = lay_out(Rect(0, 0, 1280, 720)).joystick.center
    driver.drag((640, 300), (x + 40, y), seconds=0.5)
    assert place(driver) == (880, 1248)
    driver.pointer_down(x, y)
    driver.pointer_move(x + 600, y)
    assert driver.state()["player"]["heading"] == [1, 0]
    driver.pointer_up()
    assert driver.state()["player"]["heading"] == [0, 0]


def test_nothing_stays_held_after_a_pause(driver):
    stage(driver, bare((WOOD, 30, 0)))
    driver.key_down("d")
    driver.key_down("e")
    driver.focus(False)
    driver.focus(True)
    driver.click("Resume")
    stopped = place(driver), driver.state()["stock"]
    driver.advance(2)
    assert (place(driver), driver.state()["stock"]) == stopped


def test_the_kingdom_is_labelled_when_in_view(driver):
    state = bare()
    put_player(state, 2600, 1000)
    stage(driver, state)
    assert {"NPC KINGDOM", "central keep closed"} <= {*driver.texts()}


def test_the_best_time_is_kept_and_play_goes_on_after_reopening(tmp_path):
    with Driver(home=tmp_path) as driver:
        stage(driver, nearly_crowned())
        driver.advance(3)
        driver.key_down("s")
        driver.advance(1)
        left_at = place(driver)
    with Driver(home=tmp_path) as driver:
        assert any("2:12" in text for text in driver.texts())
        driver.open("frontier-crown")
        assert place(driver) == left_at
        assert {"VILLAGE HEAD UNLOCKED", "Reached in 2:12"} <= {*driver.texts()}


@pytest.mark.parametrize(
    "size",
    [
        (1280, 720),
        (1152, 720),
        (900, 600),
        (853, 480),
        (844, 390),
        (700, 390),
        (640, 390),
        (390, 844),
        (390, 640),
        (720, 1280),
    ],
)
def test_no_two_parts_of_the_hud_overlap(size):
    whole = Rect(0, 0, *size)
    layout = lay_out(whole)
    parts = {
        name: getattr(layout, name)
        for name in (
            "status",
            "options",
            "minimap",
            "joystick",
            "swap",
            "gather",
            "build",
            "lifted_banner",
        )
    }
    parts["message"] = layout.message._replace(height=58)
    assert [pair for pair in combinations(parts, 2) if parts[pair[0]].overlap(parts[pair[1]])] == []
    assert all(whole.overlap(part) == part for part in parts.values())


def test_the_tool_in_hand_is_named_with_the_pads_buttons(driver):
    stage(driver, bare(tool=Tool.PICKAXE))
    driver.pad("face_x")
    assert "Tool: AXE | [A] gather [Y] build" in driver.texts()


def test_restart_makes_a_new_map(driver):
    driver.open("frontier-crown", seed=1)
    driver.key_down("d")
    driver.advance(1)
    old_map = driver.state()["deposits"]
    driver.press("escape")
    driver.click("Restart")
    assert any("a new map is made" in text for text in driver.texts())
    driver.click("Restart")
    assert place(driver) == (880, 1248)
    assert driver.state()["deposits"] != old_map
