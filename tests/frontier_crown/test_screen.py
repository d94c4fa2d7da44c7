from itertools import combinations
from math import dist

import pytest

from games.frontier_crown.hud.layout import lay_out
from games.frontier_crown.rules.state import House
from games.frontier_crown.rules.tuning import Resource, Tool
from games.kit.rects import Rect
from games.testing import Driver, Sim
from tests.frontier_crown.helpers import bare, place, put_player, stage

WOOD, STONE, FOOD, GOLD = Resource


def nearly_crowned(rules="classic"):
    state = bare(rules=rules)
    state.houses = [House(700.0 + 90 * n, 1150.0, built_at=0) for n in range(5)]
    state.population, state.tick = 9, 720 * 11 - 60
    return state


def test_the_opening_hud(driver):
    stage(driver, bare())
    assert driver.texts() == [
        *("FRONTIER CROWN", "0:00"),
        "Rank: Settler   Population: 1/1",
        *("🪵 0", "◆ 0", "🍞 6", "✦ 4"),
        "Tool: AXE | [E] gather [B] build",
        *("BUILD OPTIONS", "Wooden house", "20🪵 10◆ 5🍞 2✦", "Each house: +2 capacity"),
        *(
            "MAP",
            "Houses 0/5",
            "Goal: 10 people",
            "SWAP TOOL (AXE/PICK)",
            "T",
            "GATHER",
            "E",
            "BUILD HOUSE",
            "B",
        ),
        "Click the ground to walk, or a deposit to gather.",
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
    assert driver.state()["player"]["heading"] == [0, 0] and place(driver)[0] < 880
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
        driver.advance(4)
        driver.click("PLAY ON")
        driver.key_down("s")
        driver.advance(1)
        left_at = place(driver)
    with Driver(home=tmp_path) as driver:
        assert any("2:12" in text for text in driver.texts())
        driver.open("frontier-crown")
        assert place(driver) == left_at != (880, 1248)
        driver.click("END THE DAY")
        driver.advance(1)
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
    assert [name for name in parts if parts[name].overlap(layout.progress)] in ([], ["message"])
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


def test_a_click_on_the_ground_walks_there_and_a_key_takes_over(driver):
    stage(driver, bare())
    driver.click_at(*driver.locate(1000, 1300))
    assert driver.sounds()[0] == "point"
    driver.advance(1.2)
    assert place(driver) == (1000, 1300)
    driver.click_at(*driver.locate(700, 1300))
    driver.press("w")
    driver.advance(1)
    assert dist(place(driver), (1000, 1300)) < 10


def test_a_held_pointer_is_followed(driver):
    stage(driver, bare())
    driver.pointer_down(740, 360)
    driver.advance(3, fps=20)
    assert place(driver) == pytest.approx((880 + 450, 1248), abs=8)


def test_a_click_on_the_minimap_walks_there_and_one_on_a_panel_does_not(driver):
    stage(driver, bare())
    layout = lay_out(Rect(0, 0, 1280, 720))
    driver.click_at(*layout.status.center)
    assert driver.state()["player"]["goal"] is None
    driver.click_at(layout.minimap.center[0], layout.minimap.y + layout.minimap.width / 2)
    assert driver.state()["player"]["goal"] == pytest.approx([1760, 1248], abs=20)


def test_a_click_on_a_deposit_asks_for_the_tool_and_then_empties_it(driver):
    stage(driver, bare((WOOD, 200, 40), tool=Tool.PICKAXE))
    driver.click_at(*driver.locate(1080, 1248 + 40 - 60))  # Its crown.
    assert "Click SWAP TOOL." in driver.texts()
    driver.advance(1.5)
    assert {"Wood requires the AXE.", "Click SWAP TOOL."} <= {*driver.texts()}
    driver.click("SWAP TOOL")
    driver.advance(2)
    assert driver.state()["stock"]["wood"] == 12
    assert "Move closer to a resource deposit." not in driver.texts()


@pytest.mark.parametrize(
    ("press", "steer", "gather", "prompts"),
    [
        ("press", "d", "e", ["[WASD] walk", "[E] gather", "[T] swap tool", "Press [T] to swap."]),
        ("pad", "dpad_up", "face_a", ["[Stick] walk", "[X] swap tool", "Press [X] to swap."]),
    ],
)
def test_the_way_to_do_each_thing_shows_for_keys_and_pad(driver, press, steer, gather, prompts):
    stage(driver, bare((WOOD, 30, 0), tool=Tool.PICKAXE))
    for key in steer, gather:
        getattr(driver, press)(key)
    assert {"Wood requires the AXE.", *prompts} <= {*driver.texts()}


def test_the_clock_runs_and_the_fifth_house_is_timed(driver):
    state = bare(houses_paid_for=1)
    state.houses = [House(500.0 + 90 * n, 1100.0, built_at=0) for n in range(4)]
    state.tick = 74 * 60
    stage(driver, state)
    assert {"1:14", "Houses 4/5", "Villager 10s"} <= {*driver.texts()}
    driver.press("b")
    driver.advance(2)
    assert {"1:16", "5 houses 1:14.3"} <= {*driver.texts()}
    assert driver.app.session.save.records.best("classic", "fifth").value == pytest.approx(
        74.3, abs=0.05
    )


def test_the_last_gold_is_announced(driver):
    state = bare((GOLD, 30, 0))
    state.stock[GOLD], state.deposits[0].left = 0, 1
    stage(driver, state)
    assert "No gold left to mine" not in driver.texts()
    driver.press("e")
    assert {"No gold is left on this map.", "No gold left to mine"} <= {*driver.texts()}


def test_the_village_gathers_and_the_time_lapse_runs_to_the_end(driver):
    sim = Sim("frontier-crown", seed=3)
    sim.autoplay("settler", until=lambda state: state["population"] == 10)
    stage(driver, sim.state())
    driver.key_down("d")
    driver.advance(4)
    assert driver.buttons() == ["THIS MAP AGAIN", "NEW MAP", "PLAY ON", "Pause"]
    stopped, early = place(driver), driver.screenshot()[120:520, 840:1250]
    driver.advance(8)
    view = driver.app.runner.screen.view
    assert [
        it.cheers and dist(it.spot, view.plan.square) < 50 for it in view.village.villagers
    ] == [True] * 9
    assert (driver.screenshot()[120:520, 840:1250] != early).any(axis=2).sum() > 3000
    assert "1:48" in driver.texts() and place(driver) == stopped
    driver.resize(390, 844)
    driver.advance(0.1)
    assert "NEW MAP" in driver.buttons()
    assert all(it.cheers for it in driver.app.runner.screen.view.village.villagers)


@pytest.mark.parametrize(
    ("choose", "same_map"),
    [
        (lambda driver: driver.click("NEW MAP"), False),
        (lambda driver: [driver.press(key) for key in ("a", "enter")], False),
        (lambda driver: [driver.pad(it) for it in ("dpad_left", "dpad_left", "face_a")], True),
    ],
    ids=["pointer", "keys", "pad"],
)
def test_the_ending_offers_this_map_or_a_new_one(driver, choose, same_map):
    driver.open("frontier-crown", seed=1)
    first = driver.state()["deposits"]
    driver.load(nearly_crowned())
    driver.advance(5)
    choose(driver)
    driver.advance(0.1)
    assert (driver.state()["population"], driver.state()["deposits"] == first) == (1, same_map)


def test_gathering_on_through_the_cut_chooses_nothing(driver):
    stage(driver, nearly_crowned())
    driver.advance(3)
    for _ in range(4):
        driver.press("e")
        driver.advance(0.2)
    assert "PLAY ON" in driver.buttons()


def test_playing_on_ends_the_banner_and_counts_as_time_played(driver):
    stage(driver, nearly_crowned())
    driver.advance(5)
    driver.press("enter")
    records = driver.app.session.save.records
    before = records.ticks_played
    driver.advance(2)
    assert "VILLAGE HEAD UNLOCKED" not in driver.texts()
    assert records.ticks_played == before + 120


def test_the_best_run_comes_back_as_a_ghost_after_reopening(tmp_path):
    sim = Sim("frontier-crown", seed=3)
    sim.autoplay("settler", until=lambda state: state["population"] == 9)
    route = sim.state()["route"]
    with Driver(home=tmp_path) as driver:
        driver.open("frontier-crown", seed=3)
        driver.load(sim.state())
        driver.advance(16)
        assert "Play this map again to race your ghost" in driver.texts()
        driver.click("THIS MAP AGAIN")
        driver.advance(0.1)
    with Driver(home=tmp_path) as driver:
        driver.open("frontier-crown")
        driver.advance(2 - driver.state()["tick"] / 60)
        assert "Ghost 0/5" in driver.texts()
        x, y = map(round, driver.locate(*route[8]))
        figure = driver.screenshot()[y - 36 : y, x - 10 : x + 10]
        assert figure[..., 2].mean() > 125, "a pale blue figure stands on the grass"
