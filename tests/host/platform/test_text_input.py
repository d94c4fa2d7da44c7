"""A text field, through the keyboard's real events."""

import pytest

from games.kit.menus.name_dialog import NameDialog


def open_field(sample):
    """It opens with "Ana". Returns the list of the names that it will accept."""
    names = []
    sample.press("escape")
    sample.app.overlay.open(NameDialog(sample.app.devices.hardware, "Name", names.append, "Ana"))
    sample.advance(0.5)
    return names


@pytest.fixture
def entered(sample):
    """entered() presses OK in an open field, and returns its text."""
    names = open_field(sample)
    return lambda: sample.click("OK") or names[0]


def chord(driver, *keys, typed=""):
    for key in keys:
        driver.key_down(key)
    driver.type(typed)
    for key in keys:
        driver.key_up(key)


def test_arrows_and_clicks_move_the_caret(sample, entered):
    for key in ("end", "arrow_left"):
        sample.press(key)
    sample.type("n")
    x, y, _, height = sample.get("Text").box
    sample.click_at(x + 4, y + height / 2)
    sample.type("Jo")
    assert entered() == "JoAnna"


def test_enter_does_not_overtake_what_was_typed_in_the_same_frame(sample):
    names = open_field(sample)
    sample.queue_press("enter")
    sample.type("Bo")
    assert names == ["Bo"]


def test_a_held_backspace_repeats(sample, entered):
    sample.press("end")
    for _ in range(2):
        sample.key_down("backspace")
        sample.type("\b")  # Most systems send it as a character too.
    assert entered() == "A"


@pytest.mark.parametrize(
    ("keys", "typed"),
    [
        (("control", "v"), ""),
        (("meta", "v"), "v"),
        (("control", "v"), "??"),
        (("control",), "\x16"),
    ],
    ids=["Ctrl+V", "Cmd+V", "the engine's own paste on Windows", "a layout with no V"],
)
def test_it_pastes_once(sample, entered, keys, typed):
    sample.app.devices.clipboard.copy("李雷\n")
    chord(sample, *keys, typed=typed)
    assert entered() == "李雷"


def test_altgr_types_and_does_not_paste(sample, entered):
    sample.app.devices.clipboard.copy("secret")
    chord(sample, "control", "alt", "v", typed="@")
    assert entered() == "@"
