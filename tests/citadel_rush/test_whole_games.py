"""From the first hire to the last blow, through real input devices."""

import pytest

from games.citadel_rush.bots import Thoughtful
from games.citadel_rush.rules.actions import Hire, SelectLane
from games.citadel_rush.rules.state import Battle
from games.core.codec import restore, snapshot
from tests.real_window import RealWindow, wait_for

pytestmark = pytest.mark.slow


def by_pointer(driver, order, battle):
    if isinstance(order, SelectLane):
        driver.click_at(*driver.locate(240, order.lane))
    else:
        driver.click(order.unit.title() if isinstance(order, Hire) else "START WAVE")


def by_buttons(device, **buttons):
    def carry_out(driver, order, battle):
        press = getattr(driver, device)
        if isinstance(order, SelectLane):
            for _ in range(abs(order.lane - battle.selected)):
                press(buttons["up" if order.lane < battle.selected else "down"])
        else:
            press(buttons[order.unit if isinstance(order, Hire) else "wave"])

    return carry_out


DEVICES = {
    "pointer": by_pointer,
    "keys": by_buttons(
        "press", up="arrow_up", down="arrow_down", guard="1", archer="2", knight="3", wave="space"
    ),
    "pad": by_buttons(
        "pad",
        up="dpad_up",
        down="dpad_down",
        guard="face_x",
        archer="face_y",
        knight="face_b",
        wave="face_a",
    ),
}


@pytest.mark.parametrize("device", DEVICES)
def test_good_play_ends_in_victory(driver, device):
    driver.open("citadel-rush", seed=1)
    bot = Thoughtful(1)
    while not (battle := restore(snapshot(driver.state()), Battle)).outcome:
        match bot.plan(battle):
            case None:
                driver.advance(0.6)
            case (unit, lane):
                for order in SelectLane(lane), Hire(unit):
                    DEVICES[device](driver, order, battle)
            case call:
                DEVICES[device](driver, call, battle)
    tally = f"Score {battle.score} • Wave {battle.wave}"
    assert {"VICTORY", "ENEMY 0%", tally, "TAP TO RESTART"} <= set(driver.texts())
    assert driver.sounds()[-1] == "victory"


def test_doing_nothing_ends_in_defeat_and_the_field_freezes(driver):
    driver.open("citadel-rush", seed=1, rules="classic")
    driver.advance(70)
    assert {"DEFEAT", "CITADEL 0%", "Score 0 • Wave 1", "TAP TO RESTART"} <= set(driver.texts())
    assert "defeat" in driver.sounds()
    end = driver.state()
    driver.press("1")
    driver.advance(2)
    assert driver.state() == end


def test_playing_in_a_real_window(tmp_path):
    with RealWindow(tmp_path, "play", "citadel-rush", "--size", "1280x720") as window:
        window.click(640, 470)  # Lane 3.
        window.click(170, 630)  # Guard.
        window.key("Up", "Up", "2", "space")
        wait_for(lambda: (state := window.saved("citadel-rush")) and state["wave"])
        assert window.quit() == 0
        lanes = window.saved("citadel-rush")["lanes"]
    assert [[unit["kind"] for unit in lane["units"]] for lane in lanes] == [
        ["archer"],
        [],
        ["guard"],
    ]
