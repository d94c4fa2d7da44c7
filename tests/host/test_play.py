import json

import pytest
from PIL import Image

from games.core.sim.ticker import Ticker
from games.host.tick_sources import BotSource, PlayerSource, unsaved_session
from games.testing import Driver, DriverError
from tests.sample_game import GAME


def saved(driver):
    driver.app.writer.flush()
    return json.loads((driver.home / "profiles/1/sample.json").read_bytes())["runs"]["main"][
        "state"
    ]


def win(driver):
    for _ in range(10):
        driver.press("space")


@pytest.mark.parametrize("fps", [24, 30, 59.94, 60, 144, 240])
def test_a_minute_is_3600_ticks_at_any_frame_rate(fps):
    ticker = Ticker()
    frames = round(60 * fps)
    assert sum(ticker.due(60 / frames) for _ in range(frames)) == 3600


def test_frames_between_ticks_are_blended():
    ticker = Ticker()
    assert (ticker.due(1 / 240), ticker.blend) == (0, 0.25)


def test_a_hitch_is_clamped_to_200_ms(sample):
    sample.app.step(30)
    assert sample.state()["tick"] == 12


@pytest.mark.parametrize(
    "pause",
    [
        lambda d: d.press("escape"),
        lambda d: d.click("Pause"),
        lambda d: d.pad("start"),
        lambda d: d.focus(False),
    ],
    ids=["escape", "button", "pad", "focus"],
)
def test_pausing_stops_the_game_and_saves_it(sample, pause):
    sample.press("space")
    pause(sample)
    paused = sample.state()
    assert sample.buttons() == [
        "Resume",
        "Restart",
        "Goals and records",
        "How to play",
        "Settings",
        "Back to games",
    ]
    sample.click_at(60, 680)  # Where the game's own button is.
    sample.advance(2)
    assert sample.state() == paused == saved(sample)
    sample.click("Resume")
    sample.advance(1)
    assert sample.state()["tick"] >= paused["tick"] + 60
    assert sample.state()["score"] == 1


@pytest.mark.parametrize("resume", ["escape", "space", "enter", "start", "face_a", "face_b"])
def test_the_press_that_resumes_does_not_reach_the_game(sample, resume):
    sample.press("escape")
    sample.press(resume)
    sample.advance(0.5)
    assert sample.app.state == "Playing"
    assert sample.state()["score"] == 0


def test_a_key_held_when_the_focus_goes_is_not_stuck(sample):
    sample.key_down("d")
    sample.advance(0.5)
    sample.focus(False)
    sample.focus(True)
    sample.click("Resume")
    x = sample.state()["x"]
    sample.advance(1)
    assert 100 < x == sample.state()["x"]
    sample.key_down("d")
    assert sample.state()["x"] == x + 1


def test_restart_asks_first_and_keeps_the_records(sample):
    sample.press("space")
    sample.press("escape")
    sample.click("Restart")
    sample.press("enter")  # The safe answer has the focus.
    assert sample.state()["score"] == 1
    sample.click("Restart")
    sample.click("Restart")
    assert sample.state()["score"] == 0
    assert sample.app.session.save.records.best("classic", "score").value == 1


def test_it_autosaves_within_a_few_seconds(sample):
    sample.press("space")
    sample.advance(3.1)
    assert saved(sample)["score"] == 1


def test_a_finished_run_ignores_restart_for_a_moment(sample):
    win(sample)
    sample.advance(0.6)
    sample.press("space")
    assert sample.state()["score"] == 10
    sample.advance(0.1)
    sample.press("space")
    assert sample.state()["score"] == 0


@pytest.mark.parametrize(
    "source", [lambda: BotSource(GAME, 1), lambda: PlayerSource(unsaved_session(GAME, 1))]
)
def test_bots_and_seeded_play_write_no_save(tmp_path, source):
    with Driver(home=tmp_path, games=[GAME]) as driver:
        driver.app.present(GAME, source())
        driver.advance(20)
        driver.press("escape")
    assert not list(tmp_path.rglob("sample*"))


def test_a_goal_is_announced_once(sample):
    for _ in range(3):
        sample.press("space")
    sample.advance(1.2)
    assert "Goal reached: Score 3" in sample.texts()
    sample.advance(6)
    assert "Goal reached: Score 3" not in sample.texts()


def test_the_last_and_the_best_run_can_be_watched(sample):
    sample.advance(4)
    win(sample)
    ended = sample.state()
    sample.press("escape")
    sample.click("Back to games")
    assert {"Best score 10", "★ 3 of 3 goals", "Continue"} <= set(sample.texts())
    sample.click("Records")
    assert {"Time played", "4 s", "Watch last run"} <= set(sample.texts())
    sample.click("Watch best run")
    sample.click("Hold")
    held = sample.state()
    sample.advance(1)
    assert sample.state() == held
    sample.press("enter")
    sample.press("arrow_right")
    sample.press("enter")
    assert "Speed 2×" in sample.buttons()
    before = sample.state()["tick"]
    sample.advance(1)
    assert sample.state()["tick"] == before + 120
    sample.advance(2)
    assert sample.state()["score"] == ended["score"]
    sample.click("Done")
    assert sample.app.state == "Launcher"


def test_the_replay_bar_fades_while_it_is_left_alone_but_not_when_held_or_ended(sample):
    def bar_shows():
        seen = sample.screenshot()
        sample.app.overlay.stage.root.hide()
        beneath = sample.screenshot()
        sample.app.overlay.stage.root.show()
        return (seen != beneath)[4:-20, 4:-4].any()  # Inside the frame and the sign, which stay.

    sample.pointer_move(40, 50)
    for _ in range(2):  # A longer wait would be skipped.
        sample.advance(7)
        sample.press("d")
    win(sample)
    sample.advance(12)  # Until the goals' toasts have gone.
    sample.app.watch(sample.app.session.run.replay())
    sample.advance(2)
    assert bar_shows()
    sample.advance(2)
    assert not bar_shows()
    sample.pointer_move(50, 50)
    assert bar_shows()
    sample.click("Hold")
    sample.advance(5)
    assert bar_shows()
    sample.click("Play")
    sample.advance(5)
    assert not bar_shows()
    sample.advance(12)
    assert bar_shows() and "Done" in sample.buttons()


def test_f12_saves_a_screenshot_and_says_where(sample):
    sample.advance(0.5)
    sample.screenshot()  # Mesa draws its very first frame by another path, which rounds otherwise.
    shown = sample.screenshot()
    sample.press("f12")
    sample.app.writer.flush()
    [path] = (sample.home / "screenshots").glob("*.png")
    assert Image.open(path).tobytes() == shown.tobytes()
    assert f"Screenshot saved as {path}" in sample.texts()


def test_f3_shows_frame_times_and_draw_calls(sample):
    sample.press("f3")
    assert any("draw calls" in text for text in sample.texts())
    sample.press("f3")
    assert not any("draw calls" in text for text in sample.texts())


def test_the_stick_has_a_dead_zone(sample):
    sample.stick(0.15, 0.1)
    assert sample.app.devices.hardware.stick == (0, 0)
    sample.stick(1, 0)
    sample.advance(1)
    assert sample.state()["x"] == 161


def test_prompts_follow_the_last_device(sample):
    assert "Score 0 [Space]" in sample.texts()
    sample.pad("face_a")
    assert "Score 1 [A]" in sample.texts()
    sample.press("space")
    assert "Score 2 [Space]" in sample.texts()


def test_the_driver_explains_a_mistake(sample):
    with pytest.raises(DriverError, match="no buttons match 'Nope'; in view: 'Add one', 'Pause'"):
        sample.click("Nope")
    with pytest.raises(DriverError, match="2 buttons match 'e'"):
        sample.click("e")
    with pytest.raises(DriverError, match="no key 'Spacebar'"):
        sample.press("Spacebar")
    with pytest.raises(DriverError, match="no game 'chess'; there are: sample"):
        sample.open("chess")
    with pytest.raises(DriverError, match="still open"):
        Driver()


def test_a_driver_loads_an_edited_state_and_refuses_anything_else(driver):
    driver.open("citadel-rush", seed=1)
    driver.load(driver.state() | {"gold": 500})
    assert driver.state()["gold"] == 500
    with pytest.raises(DriverError, match="no state of citadel-rush"):
        driver.load({"gold": "plenty"})
