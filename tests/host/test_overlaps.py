"""What the host lays over a game leaves the game's own words whole."""

import pytest

from games.host.tick_sources import BotSource
from games.testing import Driver

each_size = pytest.mark.parametrize("size", [(1280, 720), (390, 844)])


def labels(driver):
    return driver.app.overlay.hud.labels, driver.app.runner.hud.labels


@each_size
def test_the_crowns_toast_leaves_the_status_in_view(size):
    with Driver(size) as driver:
        driver.open("stick-tap", seed=1)
        driver.load(driver.state() | {"score": 3e12})
        driver.wheel(size[0] - 150, size[1] * 0.66, 60)
        driver.advance(1)
        driver.click("Trillion Crown")
        driver.advance(1)
        (toast,), game = labels(driver)
        (status,) = (label for label in game if "Crown is yours" in label.text)
        assert not toast.frame.overlap(status.frame)


@each_size
def test_a_replays_bar_lies_on_none_of_pixel_gridirons_words(size):
    with Driver(size) as driver:
        source = BotSource(driver.app.games["pixel-gridiron"], 1)
        for _ in range(300):
            source.advance()
        driver.app.watch(source.session.run.replay())
        driver.advance(1)
        bar, game = labels(driver)
        assert game and not any(ours.frame.overlap(its.area) for ours in bar for its in game)


@each_size
def test_a_screenshots_path_is_whole_and_inside_the_window(size, tmp_path):
    with Driver(size, home=tmp_path) as driver:
        driver.open("pixel-gridiron", seed=1)
        driver.press("f12")
        driver.advance(1)
        (toast,), _ = labels(driver)
        assert str(tmp_path) in toast.text and not toast.cut
        assert toast.frame.bottom <= size[1]
