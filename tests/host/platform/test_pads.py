"""Gamepads, as SDL's virtual controllers, which take the same path as real ones."""

import pytest

from games.testing import Driver
from games.testing.virtual_pad import VirtualPad
from tests.real_window import wait_for
from tests.sample_game import GAME


@pytest.fixture
def plug(sample):
    pads = []

    def plug_in(family="xbox"):
        sample.app.devices.start_pads()
        pads.append(VirtualPad(family))
        sample.advance(1 / 60)
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()


def tap(driver, pad, button):
    pad.set_button(button, down=True)
    pad.set_button(button, down=False)
    driver.advance(1 / 60)


def test_a_pad_plugged_in_steers_and_unplugging_it_pauses_and_lets_go(sample, plug):
    pad = plug()
    pad.set_stick(1, 0)
    pad.set_button("dpad_right", down=True)
    sample.advance(1)
    assert sample.state()["x"] == 160
    pad.unplug()
    sample.advance(0.1)
    sample.click("Resume")
    sample.advance(1)
    assert sample.state()["x"] == 160


@pytest.mark.parametrize(
    ("family", "label"), [("xbox", "A"), ("playstation", "×"), ("nintendo", "B")]
)
def test_prompts_name_the_bottom_button_as_the_pad_used_last_does(sample, plug, family, label):
    other, pad = plug("playstation" if family == "xbox" else "xbox"), plug(family)
    tap(sample, other, "face_a")
    tap(sample, pad, "face_a")
    assert f"Score 2 [{label}]" in sample.texts()


def test_a_trigger_is_an_axis_that_presses_once_and_can_be_remapped(tmp_path):
    with Driver(home=tmp_path, games=[GAME]) as driver:
        driver.open("sample", seed=1)
        driver.press("escape")
        driver.click("Settings")
        driver.wheel(640, 360, 30)
        driver.advance(0.5)
        driver.click("Sample")
        driver.click("Score: pad")
        driver.pad("ltrigger")
        while driver.app.state != "Playing":
            driver.press("escape")
        driver.pad("face_a")
        driver.pad_down("ltrigger")
        driver.advance(0.5)
        assert "Score 1 [LT]" in driver.texts()


def test_pads_are_not_heard_without_the_focus(sample):
    sample.pad("face_a")
    sample.focus(False)
    sample.pad("start")
    sample.pad_down("face_a")
    sample.stick(0, -1)
    assert (sample.app.state, sample.app.devices.hardware.stick) == ("Paused", (0, 0))
    sample.stick(0, 0)
    sample.focus(True)
    sample.advance(0.5)
    assert sample.app.state == "Paused", "a button that was already down is no press"
    sample.pad("start")
    assert sample.app.state == "Playing"


def test_only_the_pad_in_use_rumbles_and_that_can_be_turned_off(sample, plug):
    idle, pad = plug(), plug()
    rumble = sample.app.devices.hardware.rumble
    tap(sample, pad, "face_a")
    sample.app.settings.rumble = False
    rumble(0.8, 10)
    assert pad.rumble == 0
    sample.app.settings.rumble = True
    rumble(0.8, 10)
    assert (idle.rumble, pad.rumble) == (0, pytest.approx(0.8, abs=0.001))


def test_rumble_stops_by_itself(sample, plug):
    pad = plug()
    tap(sample, pad, "face_a")
    strengths = []
    sample.app.devices.hardware.rumble(0.8, 0.05)
    wait_for(lambda: strengths.append(pad.rumble) or sample.advance(1 / 60) or pad.rumble == 0, 5)
    assert strengths[0] > 0
