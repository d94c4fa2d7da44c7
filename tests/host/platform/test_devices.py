"""Keys, the wheel and dozing, offscreen."""

import pytest


@pytest.mark.parametrize("chord", [("alt", "enter"), ("control", "meta", "f"), ("f11",)])
def test_each_fullscreen_shortcut_switches_once_and_presses_nothing_else(sample, chord):
    sample.press("escape")
    for key in (*chord, chord[-1]):  # The last one repeats.
        sample.key_down(key)
    assert (sample.app.settings.fullscreen, sample.app.state) == (True, "Paused")


@pytest.mark.parametrize(("frames_apart", "least", "most"), [(1, 3, 6), (6, 30, 30)])
def test_a_trackpad_scrolls_gently_and_a_wheel_by_notches(sample, frames_apart, least, most):
    devices, turned = sample.app.devices, 0
    devices.has_fine_wheel = True
    for _ in range(30):
        sample.wheel(100, 100, 1)
        turned += devices.hardware.wheel
        sample.advance((frames_apart - 1) / 60)
    assert least <= turned <= most


@pytest.mark.parametrize("key", ["shift", "lshift", "control", "alt"])
def test_clicks_count_while_a_modifier_is_held(sample, key):
    sample.key_down(key)
    sample.click_at(640, 300)
    sample.click("Add one")
    assert sample.state()["score"] == 2


def dozes(driver, seconds=1):
    steps = [driver.app.step(1 / 30, may_doze=True) for _ in range(round(30 * seconds))]
    return not steps[-1]


@pytest.mark.parametrize(
    "hold",
    [
        lambda driver: driver.key_down("arrow_down"),
        lambda driver: driver.pad_down("dpad_down"),
        lambda driver: driver.stick(0, -1),
        lambda driver: driver.pointer_down(5, 5),
    ],
)
def test_it_never_dozes_while_something_is_held(sample, hold):
    sample.press("escape")
    assert dozes(sample, 2)
    hold(sample)
    assert not dozes(sample, 2)


def test_the_launcher_left_alone_dozes_until_the_pointer_moves(sample):
    sample.app.leave()
    sample.pointer_move(5, 5)
    assert not dozes(sample)
    sample.advance(25)
    assert dozes(sample, 2)
    sample.pointer_move(6, 6)
    assert not dozes(sample)
