"""The league through real keys, pad and pointer."""

import pytest

from games.pixel_gridiron.game import GAME
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.state import PlayKind
from tests.contract.layout import layout_faults
from tests.pixel_gridiron.helpers import (
    AWAY,
    HOME,
    career_after,
    clear_the_field,
    finish,
    kickoff,
    league_situation,
    snap,
)

WIN = 21, 14


@pytest.fixture
def d(driver):
    driver.open("pixel-gridiron", seed=1)
    return driver


def by_each_device(d, make, button, key, pad):
    for press, name in ((d.click, button), (d.press, key), (d.pad, pad)):
        d.load(make())
        press(name)
        yield d.state()


@pytest.mark.parametrize(
    ("button", "key", "pad", "scheme"),
    [("VS RUN", "1", "face_x", "vs run"), ("BLITZ", "4", "rshoulder", "all out")],
)
def test_the_play_buttons_become_defensive_calls(d, button, key, pad, scheme):
    for state in by_each_device(d, lambda: league_situation(side=AWAY), button, key, pad):
        assert state["play"]["scheme"] == scheme


def test_each_device_switches_simulates_and_calls_timeout(d):
    def running():
        return snap(league_situation(side=AWAY))

    for state in by_each_device(d, running, "SWITCH", "q", "face_b"):
        assert state["play"]["defender"] != running().play.defender
    for state in by_each_device(d, running, "SIM DRIVE", "f", "rtrigger"):
        assert any(f"Comets: {state['summary']['plays']} play" in text for text in d.texts())

    def hurrying():
        return league_situation(quarter=2, clock=900, runoff=200)

    for state in by_each_device(d, hurrying, "TIME OUT", "t", "ltrigger"):
        assert (state["timeouts"], state["runoff"]) == ([2, 3], 0)
        assert "TIMEOUT BOARS" in d.texts()


def test_the_formation_is_named_and_a_right_guess_is_told(d):
    game = league_situation(side=AWAY)
    game.play.formation = t.Formation.I_FORM
    d.load(game)
    assert "I-FORM: they mostly run" in d.texts()
    d.press("1")
    d.advance(0.7)
    assert d.state()["play"]["kind"] == "run"
    assert "GOOD CALL!" in d.texts() and "good call" in d.sounds()


def test_the_round_button_says_what_it_does(d):
    d.click("HB RUN")
    d.click("SNAP")
    d.advance(0.3)
    assert "JUKE" in d.buttons()
    d.load(league_situation())
    d.click("KICK/PUNT")
    d.click("KICK")
    assert d.state()["phase"] == "kick"
    d.load(snap(league_situation(side=AWAY)))
    assert "DIVE" in d.buttons() and "JUKE" not in d.buttons()


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_the_kick_button_names_the_kick_and_another_button_takes_it_back(d, size):
    d.resize(*size)
    assert "Punt" in d.texts()
    d.load(league_situation(61, quarter=4, clock=60, score=(20, 21)))
    assert "56 yd FG" in d.texts()
    d.click("KICK/PUNT")
    d.click("BOMB")
    assert (d.state()["phase"], d.state()["play"]["kind"]) == ("set", "bomb")


def test_a_click_snaps_without_throwing_and_a_drag_does_both(d):
    d.click("SLANTS")
    d.advance(1)
    d.click_at(*d.locate(400, 240))
    d.advance(0.4)
    assert d.state()["play"]["can_pass"]
    d.load(league_situation())
    d.click("SLANTS")
    d.drag(d.locate(300, 240), d.locate(340, 220), seconds=1)
    assert d.state()["play"]["flight"]


def test_an_incomplete_pass_says_why(d):
    d.load(snap(league_situation(), PlayKind.SLANTS))
    d.advance(0.4)
    d.click_at(*d.locate(600, 300))
    d.autoplay("idle", until=lambda state: state["card"], seconds=3)
    d.advance(0.3)
    assert "Off target. 2nd & 10" in d.texts()


def test_an_onside_kick_by_pointer(d):
    d.load(kickoff(HOME, score=(0, 7)))
    d.click("ONSIDE")
    assert "ONSIDE KICK" in d.texts()


def test_a_touchdown_is_replayed_close_up_and_can_be_skipped(d):
    d.load(clear_the_field(snap(league_situation(95))))

    def scale():
        return d.locate(100, 0)[0] - d.locate(0, 0)[0]

    whole = scale()
    d.autoplay("idle", until=lambda state: state["card"], seconds=5)
    d.advance(0.5)
    assert "TOUCHDOWN!" in d.texts()
    d.advance(1.2)
    assert "REPLAY" in d.texts()
    assert scale() == pytest.approx(2 * whole)
    d.press("space")
    assert d.state()["phase"] == "call"
    assert scale() == whole


def test_the_panel_has_the_five_stats_a_roster_and_standings(d):
    game = RULES.new_state(1, career_after(WIN, WIN), "league")
    passer = game.league.roster[roster.PASSER]
    passer.career[roster.Stat.PASS_YARDS] = 4321
    d.load(game)
    d.press("r")
    assert {"Pass yards", "Rush yards", "Touchdowns", "Interceptions", "Field goals"} <= set(
        d.texts()
    )
    d.click("ROSTER")
    assert {"QB", passer.name, "ARM", "0 yd, 0 TD, 0 int"} <= set(d.texts())
    d.pad("dpad_down")
    assert "4321 yd, 0 TD, 0 int" in d.texts()
    d.press("arrow_right")
    assert {"Rhinos", "2-0", "0 titles"} <= set(d.texts())
    assert d.state()["phase"] == "call"


def test_from_the_title_game_through_the_draft_to_the_next_season(d):
    game = RULES.new_state(1, career_after(*[WIN] * 12), "league")
    game.quarter, game.clock, game.score.home = 4, 0, 7
    d.load(snap(game))
    assert "Title game" in d.texts()
    d.autoplay("idle", seconds=30)
    d.advance(1)
    assert {"CHAMPIONS!", "Press ENTER for next season."} <= set(d.texts())
    d.press("enter")
    d.press("enter")
    first, second = (prospect["name"] for prospect in d.state()["league"]["prospects"][:2])
    d.click(first)
    d.pad("face_x")
    assert {first, second} <= {athlete["name"] for athlete in d.state()["league"]["roster"]}
    assert {"Week 1", "Record 0-0", "Choose a play"} <= set(d.texts())


@pytest.mark.parametrize("size", [(1280, 800), (1140, 640), (390, 844), (844, 390)])
def test_every_panel_fits_late_in_a_career(d, size):
    career = career_after(*[WIN] * 25)
    for athlete in career.league.roster:
        athlete.name = "Finn Quillmere"
        athlete.career = {stat: 9999 if "yards" in stat else 888 for stat in roster.Stat}
    champions = finish(career, (100, 99))
    d.resize(*size)
    d.load(champions)
    d.advance(0.4)
    faults = layout_faults(d)
    d.load(RULES.new_state(1, career, "league"))
    for key in ("0", "r", "2", "4", "3"):
        d.press(key)
        faults |= layout_faults(d)
    assert not faults


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_a_toast_leaves_the_buttons_clear(d, size):
    d.resize(*size)
    d.app.overlay.toast("Goal reached: Run a return back for a touchdown")
    d.advance(0.4)
    (toast,) = d.app.overlay.hud.labels
    assert not [
        button.texts for button in d.huds()[0].buttons.pressable if button.area.overlap(toast.frame)
    ]


def test_the_pieces_have_pictures():
    for piece in GAME.pieces:
        assert piece.picture(56)[..., 3].mean() > 40, piece.name
