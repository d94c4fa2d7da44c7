"""The game through real keys, pad and pointer."""

import numpy as np
import pytest

from games.pixel_gridiron.game import GAME
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.season import Score, Season, Stats
from games.pixel_gridiron.rules.state import RECEIVERS, Outcome, Phase, PlayKind, Result
from games.pixel_gridiron.sounds import SOUNDTRACK
from tests.pixel_gridiron.helpers import AWAY, clear_the_field, situation, snap

PASS = "PASS! Drag/click the field to aim, release to throw"


@pytest.fixture
def d(driver):
    driver.open("pixel-gridiron", seed=1, rules="classic")
    return driver


def carrier(d):
    play = d.state()["play"]
    return play["offense"][play["carrier"]]


def open_field(d, kind=PlayKind.RUN):
    d.load(clear_the_field(snap(situation(40), kind)))


def test_the_opening_screen(d):
    texts = d.texts()
    assert {"Pixel City Boars", "Record 0-0", "Metro Comets", "Week 1"} <= set(texts)
    assert {"Q1 1:15", "1st & 10", "OWN 25", "OFFENSE"} <= set(texts)
    assert any("WASD/Arrows: move" in text and "R: season" in text for text in texts)
    plays = {"HB RUN", "SLANTS", "BOMB", "KICK/PUNT"}
    assert plays | {"Up", "Down", "Left", "Right", "JUKE"} <= set(d.buttons())


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (844, 390), (390, 844)])
def test_the_whole_field_is_in_view_with_its_end_zones_and_lines(d, size):
    d.resize(*size)
    d.advance(1)
    picture = d.screenshot().astype(int)

    def near(x, y):
        x, y = map(round, d.locate(x, y))
        return picture[y - 4 : y + 5, x - 2 : x + 3].reshape(-1, 3)

    assert d.locate(0, t.TOP)[0] >= 0
    assert d.locate(t.WIDTH, t.BOTTOM)[0] <= size[0] + 0.01
    channels = [near(x, t.TOP + 30).mean(0).argmax() for x in (16, 180, 944)]
    assert channels == [2, 1, 0]
    assert (near(360, t.MIDDLE + 60) == (0xFA, 0xCC, 0x15)).all(1).any()
    assert (near(280, t.MIDDLE + 56) == (0x22, 0xD3, 0xEE)).all(1).any()


@pytest.mark.parametrize(
    ("button", "key", "pad", "kind", "card"),
    [
        ("HB RUN", "1", "face_x", "run", "RUN! Find a lane"),
        ("SLANTS", "2", "face_y", "slants", PASS),
        ("BOMB", "3", "face_b", "bomb", PASS),
        ("KICK/PUNT", "4", "rshoulder", "kick", "PUNT: 25-45 YD"),
    ],
)
def test_each_device_calls_each_play(d, button, key, pad, kind, card):
    d.click(button)
    assert card in d.texts()
    assert d.state()["play"]["kind"] == kind
    for press, name in ((d.press, key), (d.pad, pad)):
        d.load(situation())
        press(name)
        assert d.state()["play"]["kind"] == kind


@pytest.mark.parametrize(
    ("key", "axis", "way"), [("w", "y", -1), ("arrow_down", "y", 1), ("a", "x", -1)]
)
def test_keys_move_the_carrier(d, key, axis, way):
    open_field(d)
    before = carrier(d)[axis]
    d.key_down(key)
    d.advance(0.5)
    assert (carrier(d)[axis] - before) * way > 25


def test_the_carrier_keeps_the_d_pad_direction_so_that_one_pointer_can_juke(d):
    open_field(d)
    d.click("Up")
    d.advance(0.4)
    before = carrier(d)["y"]
    d.click("JUKE")
    assert carrier(d)["y"] <= before - 20
    assert d.state()["steer"] == [0, -1]
    assert "juke" in d.sounds()
    d.advance(3)
    assert d.state()["steer"] == [0, 0]


def test_sliding_between_two_arrows_runs_diagonally(d):
    open_field(d)
    d.pointer_down(*d.find("Right"))
    d.pointer_move(d.find("Right")[0], d.find("Up")[1])
    d.pointer_up()
    assert d.state()["steer"] == [1, -1]


def test_a_click_jukes_a_runner(d):
    open_field(d)
    d.click_at(*d.locate(600, 300))
    assert abs(carrier(d)["y"] - t.MIDDLE) == pytest.approx(20, abs=2)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_a_drag_aims_and_its_release_throws_without_a_juke(d, size):
    d.resize(*size)
    open_field(d, PlayKind.BOMB)
    d.pointer_down(*d.locate(400, 300))
    d.pointer_move(*d.locate(560, 200))
    assert d.state()["play"]["aim"] == pytest.approx([560, 200], abs=3)
    d.pointer_up()
    play = d.state()["play"]
    assert play["flight"]["end"] == pytest.approx([560, 200], abs=45)
    assert play["juke_ready_at"] == 0


def test_a_drag_may_begin_before_the_snap(d):
    d.click("SLANTS")
    d.pointer_down(*d.locate(340, 220))
    d.advance(1)
    d.pointer_up()
    assert d.state()["play"]["flight"]


def test_the_close_up_aims_at_what_it_shows(d):
    d.resize(390, 844)
    open_field(d, PlayKind.BOMB)
    x, y = d.app.runner.screen.scene.close_up.to_points(520, 220)
    assert y < d.locate(0, t.TOP)[1]
    d.pointer_down(x, y)
    assert d.state()["play"]["aim"] == pytest.approx([520, 220], abs=3)


@pytest.mark.parametrize(("number", "key", "pad"), [(0, "1", "face_x"), (2, "3", "face_b")])
def test_keys_and_pad_throw_to_a_receiver(d, number, key, pad):
    for press, name in ((d.press, key), (d.pad, pad)):
        open_field(d, PlayKind.SLANTS)
        press(name)
        assert d.state()["play"]["flight"]["receiver"] == RECEIVERS[number]


@pytest.mark.parametrize("stop", [lambda d: d.press("space"), lambda d: d.click_at(640, 500)])
def test_a_centred_kick_is_a_field_goal(d, stop):
    d.load(situation(72, down=4))
    d.click("KICK/PUNT")
    assert "FIELD GOAL: 45 YD" in d.texts()
    d.advance(0.38)
    stop(d)
    d.advance(1.6)
    assert "FIELD GOAL!" in d.texts()
    assert d.state()["score"] == {"home": 3, "away": 0}


def test_the_opponent_s_possession_plays_itself(d):
    d.load(situation(side=AWAY))
    assert {"DEFENSE", "OPP 25"} <= set(d.texts())
    d.advance(8)
    assert d.state()["clock"] < t.QUARTER


def test_r_shows_the_season_and_holds_the_play(d):
    game = snap(situation(stats=Stats(120, 34, 2, 1, 3)))
    game.season.add(Score(21, 7), Stats(pass_yards=100))
    d.load(game)
    d.press("r")
    d.advance(2)
    texts = d.texts()
    rows = {"Record": "1-0", "Pass yards": "220", "Rush yards": "34", "Touchdowns": "2"}
    for name, value in {**rows, "Interceptions": "1", "Field goals": "3"}.items():
        assert texts[texts.index(name) + 1] == value
    assert d.state()["clock"] == t.QUARTER
    d.click("CLOSE")
    d.advance(0.2)
    assert d.state()["clock"] < t.QUARTER


@pytest.mark.parametrize("key", ["space", "enter"])
def test_the_keys_that_choose_close_the_season_and_do_nothing_else(d, key):
    d.load(snap(situation()))
    d.press("r")
    d.press(key)
    assert not d.state()["season_open"] and "juke" not in d.sounds()


@pytest.mark.parametrize(
    ("outcome", "title"),
    [
        (Outcome.TACKLED, "TACKLED"),
        (Outcome.COMPLETE, "COMPLETE!"),
        (Outcome.FIRST_DOWN, "FIRST DOWN!"),
        (Outcome.INCOMPLETE, "INCOMPLETE!"),
        (Outcome.INTERCEPTED, "INTERCEPTED!"),
    ],
)
def test_a_card_says_how_the_play_ended(d, outcome, title):
    game = situation()
    game.enter(Phase.RESULT, Result(outcome))
    d.load(game)
    d.advance(0.5)
    assert title in d.texts()


def test_week_twelve_ends_in_a_summary_and_then_a_new_season(d):
    progress = d.app.session.save.progress
    for _ in range(11):
        progress.add(Score(20, 10), Stats(touchdowns=2))
    last = situation(quarter=4, clock=0, score=(3, 0), season=Season(1, progress.results))
    last.enter(Phase.RESULT, Result(Outcome.TACKLED))
    d.load(last)
    d.advance(2.5)
    assert {"A perfect season!", "12-0", "Press ENTER for next season."} <= set(d.texts())
    d.pad("face_a")
    assert {"Week 1", "Record 0-0"} <= set(d.texts())
    assert d.state()["season"]["year"] == 2


def play_a_down(d, number):
    """Runs with the keys, and passes with a drag ahead of a wide receiver."""
    drive = d.state()["drive"]
    if drive["is_try"] or drive["down"] == 4:
        d.press("4")
        d.advance(0.38)
        d.press("space")
    elif number % 2:
        d.press("2")
        d.advance(1.6)
        wide = d.state()["play"]["offense"][RECEIVERS[number % 4 - 1]]
        lead = wide["x"] + wide["vx"] * 0.5, wide["y"] + wide["vy"] * 0.5
        d.drag(d.locate(wide["x"], wide["y"]), d.locate(*lead), seconds=0.05)
    else:
        d.press("1")
        d.key_down("d")
        d.advance(1.4)
        d.press("space")
        d.advance(1)
        d.key_up("d")


@pytest.mark.slow
def test_a_whole_game_and_the_start_of_week_two(d):
    quarters = set()
    for number in range(3000):
        live = d.app.session.run.state
        live.clock = min(live.clock, 720)  # Short quarters keep the test quick.
        game = d.state()
        quarters.add(game["quarter"])
        if game["phase"] == "final":
            break
        if game["phase"] == "call" and game["drive"]["side"] == "home":
            play_a_down(d, number)
        elif game["phase"] == "result":
            d.press("space")
        d.advance(0.6)
    home, away = game["score"].values()
    assert quarters >= {1, 2, 3, 4}
    assert game["stats"]["pass_yards"] > 0
    assert game["stats"]["rush_yards"] > 0
    final = {"YOU WIN!" if home > away else "YOU LOSE", str(home), str(away)}
    assert final | {"Press ENTER for next week."} <= set(d.texts())

    d.advance(1)
    d.press("enter")
    record = "Record 1-0" if home > away else "Record 0-1"
    assert {"Week 2", "Canyon Vipers", "Q1 1:15", record} <= set(d.texts())
    assert d.state()["score"] == {"home": 0, "away": 0}
    assert d.state()["season"]["stats"] == game["stats"]


def test_every_effect_renders():
    for render in SOUNDTRACK.effects.values():
        assert 0.05 < np.abs(render()).max() <= 1


@pytest.mark.parametrize("size", [(200, 110), (384, 208), (1260, 720)])
def test_the_cover_fills_its_card(size):
    cover = GAME.cover(*size)
    assert cover.shape == (size[1], size[0], 4)
    assert cover[..., 3].min() == 255
