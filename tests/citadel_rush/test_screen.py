import numpy as np
import pytest

from games.citadel_rush import scenes
from games.citadel_rush.rules import RULES
from games.citadel_rush.rules.state import Raider
from games.citadel_rush.rules.step import new_battle
from games.core.codec import plain
from games.core.sim import replay
from tests.citadel_rush.helpers import place, staged


@pytest.fixture
def game(driver):
    driver.open("citadel-rush", seed=1, rules="classic")
    return driver


def show(game, battle):
    """Go on from a staged battle, whose last enemy is not due for 8 seconds."""
    battle.next_spawn_in = min(battle.next_spawn_in, 480)
    game.load(battle)
    game.advance(0.3)


def colour_at(game, x, lane):
    px, py = game.locate(x, lane)
    return game.screenshot()[round(py) - 12 : round(py) + 12, round(px) - 12 : round(px) + 12]


def count(picture, colour, within=40):
    return int((np.abs(picture.astype(int) - colour).max(axis=-1) < within).sum())


def test_the_opening_screen(game):
    game.advance(0.3)
    assert set(game.texts()) >= {
        "CITADEL 100%",
        "ENEMY 100%",
        "CITADEL RUSH",
        "Wave 0 • Gold 120 • Score 0",
        "Hire troops, then launch a wave!",
        "30g",
        "50g",
        "80g",
        "Send the raid",
        "Starts in 8s",
    }
    assert game.buttons() == ["Guard", "Archer", "Knight", "START WAVE", "Pause"]


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_four_equal_buttons_lie_in_the_bottom_quarter(game, size):
    game.resize(*size)
    areas = [button.area for button in game.huds()[0].buttons.pressable[:4]]
    assert len({(round(area.width), round(area.height)) for area in areas}) == 1
    assert min(area.y for area in areas) > size[1] * 0.76 > game.locate(0, 2)[1]


def test_clicking_a_lane_selects_and_brightens_it(game):
    game.advance(0.3)
    before = colour_at(game, 240, 2).mean()
    game.click_at(*game.locate(240, 2))
    assert game.state()["selected"] == 2
    assert "Lane 3 selected" in game.texts()
    assert colour_at(game, 240, 2).mean() > before + 15


def test_clicking_the_sky_or_the_panel_selects_nothing(game):
    game.click_at(640, 30)
    game.click_at(640, 716)
    assert (game.state()["selected"], game.sounds()) == (1, [])


@pytest.mark.parametrize(
    ("name", "key", "left"), [("Guard", "1", 90), ("Archer", "2", 70), ("Knight", "3", 40)]
)
def test_hiring_by_button_and_by_key(game, name, key, left):
    for hire in lambda: game.click(name), lambda: game.press(key):
        game.load(new_battle(1, "classic"))
        hire()
        assert [unit["kind"] for unit in game.state()["lanes"][1]["units"]] == [name.lower()]
        assert {f"{name} hired for lane 2", f"Wave 0 • Gold {left} • Score 0"} <= set(game.texts())
        assert game.sounds()[-1] == f"hire {name.lower()}"


def test_a_dimmed_button_still_says_what_is_wrong(game):
    game.advance(0.3)
    x, y = map(round, game.find("Knight"))
    bright = game.screenshot()[y - 50 : y + 50, x - 140 : x + 140].mean()
    game.press("3")
    game.advance(1)
    assert game.screenshot()[y - 50 : y + 50, x - 140 : x + 140].mean() < bright * 0.8
    game.click("Knight")
    assert "Not enough gold: Knight needs 40 more" in game.texts()
    assert (game.sounds()[-1], game.state()["gold"]) == ("refuse", 40)


def test_the_wave_button_counts_enemies_while_they_march(game):
    game.click("START WAVE")
    assert {"MARCHING", "6 enemies", "Wave 1: enemy scouts incoming!"} <= set(game.texts())
    game.press("space")
    assert (game.state()["wave"], game.sounds()[-1]) == (1, "refuse")


def test_a_cleared_wave_is_announced_and_the_banner_goes_away(game):
    battle = staged()
    battle.unspawned = 0
    place(battle, "guard", 100), place(battle, "scout", 130, hp=1)
    show(game, battle)
    assert {"Wave cleared! +35 gold", "+12g", "START WAVE", "Starts in 5s"} <= set(game.texts())
    assert game.sounds() == ["guard", "kill", "cleared"]
    game.advance(3)
    assert "Wave cleared! +35 gold" not in game.texts()


@pytest.mark.parametrize(
    ("kind", "colour"),
    [
        ("guard", (47, 128, 237)),
        ("archer", (155, 85, 240)),
        ("knight", (245, 184, 41)),
        ("scout", (238, 63, 98)),
        ("elite", (242, 113, 28)),
    ],
)
def test_a_fighter_is_a_token_of_its_colour(game, kind, colour):
    battle = staged()
    place(battle, kind, 240)
    show(game, battle)
    x, y = map(round, game.locate(240, 1))
    around = game.screenshot()[y - 70 : y + 70, x - 70 : x + 70]
    assert count(around, colour) > 400
    assert count(around, (255, 122, 69) if kind in ("scout", "elite") else (92, 232, 122)) > 60


def test_an_archer_s_shot_crosses_the_gap(game):
    battle = staged()
    place(battle, "archer", 200).reload = 24
    place(battle, "elite", 326)
    show(game, battle)
    (left, y), (right, _) = game.locate(225, 1), game.locate(295, 1)

    def purple_between():
        gap = game.screenshot()[round(y) - 80 : round(y) + 80, round(left) : round(right)]
        return count(gap, (207, 157, 255))

    assert purple_between() == 0
    game.advance(0.16, fps=60)
    assert purple_between() > 10


def test_a_gate_under_attack_raises_the_alarm(game):
    battle = staged()
    place(battle, "elite", 30, lane=2)
    show(game, battle)
    game.advance(1)
    assert {"⚠ LANE 3 UNDER ATTACK", "LANE 1", "CITADEL 97%"} <= set(game.texts())
    assert {"alarm", "batter"} <= set(game.sounds())


def test_a_battered_castle_looks_it_and_never_reads_0_while_it_stands(game):
    battle = staged()
    show(game, battle)
    whole = game.screenshot()[230:400, 1100:]
    battle.enemy_citadel = 0.2
    show(game, battle)
    assert "ENEMY 1%" in game.texts()
    fire = (255, 122, 69)
    assert count(game.screenshot()[230:400, 1100:], fire, 25) > count(whole, fire, 25) + 50


def test_the_music_follows_the_battle(game):
    speaker = game.app.runner.speaker
    assert speaker.tune == "muster"
    game.press("space")
    assert speaker.tune == "march"
    for health, tune in (20, "last stand"), (0, None):
        battle = staged()
        battle.citadel = health
        show(game, battle)
        assert speaker.tune == tune


@pytest.mark.parametrize(
    ("restart", "seconds"),
    [
        (lambda game: game.click("TAP TO RESTART"), 0.7),
        (lambda game: game.click_at(40, 700), 2.5),
        (lambda game: game.press("enter"), 0.7),
        (lambda game: game.pad("face_a"), 2.5),
    ],
    ids=["button", "anywhere", "enter", "pad"],
)
def test_a_restart_is_ignored_at_first_and_then_resets_everything(game, restart, seconds):
    battle = staged(wave=4)
    battle.citadel, battle.score = 0.01, 250
    place(battle, "scout", 30)
    show(game, battle)
    assert {"DEFEAT", "Score 250 • Wave 4", "Time 0:00 • They broke through in lane 2"} <= set(
        game.texts()
    )
    game.advance(seconds - 0.7)
    restart(game)
    assert "DEFEAT" in game.texts()
    game.advance(0.5)
    restart(game)
    changing = dict.fromkeys(["rng", "tick", "next_wave_in"])
    assert game.state() | changing == plain(new_battle(1, "classic")) | changing
    assert "DEFEAT" not in game.texts()


@pytest.fixture
def raid(driver):
    driver.open("citadel-rush", seed=1)
    return driver


def gate_signs(driver):
    return [text for text in driver.texts() if text[0] in "☠♜" or text == "Quiet"]


def test_the_gates_show_what_gathers_and_count_down_as_it_leaves(raid):
    battle = scenes.staged(2, [[], [], []], (0, 1, 7), gold=0)
    battle.raiders += [Raider(2, "elite")] * 2
    raid.load(battle)
    assert gate_signs(raid) == ["Quiet", "☠ 1", "☠ 7", "♜ 2"]
    raid.press("space")
    raid.advance(6.5)
    assert gate_signs(raid) == ["♜ 2"]


def test_classic_gates_show_nothing(game):
    assert gate_signs(game) == []


def test_the_wave_button_warns_of_a_weak_lane_and_else_shows_its_pay(raid):
    raid.load(scenes.staged(0, [[], [], []], (0, 0, 6), gold=200))
    assert {"Reinforce lane 3", "Starts in 8s", "200"} <= set(raid.texts())
    raid.press("arrow_down"), raid.press("3"), raid.press("1")
    assert "+25g now" in raid.texts()
    raid.click("START WAVE")
    assert {"+25g", "115"} <= set(raid.texts())


def test_a_key_leaves_no_ring_on_the_button_that_was_clicked_before(raid):
    raid.click("Archer")
    raid.press("3")
    raid.advance(1)
    x, y = map(round, raid.find("Archer"))
    assert count(raid.screenshot()[y + 60 : y + 76, x - 100 : x + 100], (255, 210, 77)) == 0


def test_the_castle_is_seen_to_fall_before_the_shade_comes(raid):
    def castle():
        return raid.screenshot()[236:300, 1180:1260]

    battle = staged(rules="raid")
    battle.enemy_citadel, battle.tick = 0.03, 185 * 60
    place(battle, "archer", 360)
    battle.next_spawn_in = 480
    raid.advance(0.5)
    raid.load(battle)
    standing, lane = count(castle(), (244, 241, 228)), colour_at(raid, 60, 2).mean()
    raid.advance(0.4)
    assert "VICTORY" in raid.texts() and count(castle(), (244, 241, 228)) > standing / 3
    raid.advance(1.6)
    assert count(castle(), (244, 241, 228)) < standing / 10
    assert colour_at(raid, 60, 2).mean() == pytest.approx(lane, abs=2)
    raid.advance(1)
    assert colour_at(raid, 60, 2).mean() < lane / 2
    assert "Time 3:05 • Your fastest victory!" in raid.texts()
    assert "Onslaught is now open, under Rules on the launcher" in raid.texts()


def test_a_lane_with_nobody_in_the_enemy_s_way_says_so(raid):
    raid.load(scenes.staged(1, [[("scout", 400)], [], []], (0, 0, 0), gold=30))
    assert "⚠ LANE 1 IS OPEN" in raid.texts()
    raid.press("arrow_up"), raid.press("1")
    assert "LANE 1" in raid.texts()


def test_a_quick_victory_outranks_a_slow_one_and_a_defeat_that_scored_more(driver):
    driver.open("citadel-rush")
    for seconds, score, won in (
        (250, 900, True),
        (190, 600, True),
        (400, 1700, False),
        (220, 0, True),
    ):
        battle = staged(rules="raid")
        battle.tick, battle.score = seconds * 60, score
        battle.enemy_citadel, battle.citadel = (0.001, 50) if won else (50, 0.001)
        place(battle, *(("archer", 360) if won else ("scout", 30)))
        show(driver, battle)
    assert "Time 3:40 • Best 3:10" in driver.texts()
    best = driver.app.session.store.kept_replay("citadel-rush", RULES, "best", "raid")
    assert replay.verify(RULES, best).score == 600
