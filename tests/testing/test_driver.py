import pydoc
from datetime import UTC, datetime

import pytest

from games.template.game import GAME as STARS
from games.testing import Driver, DriverError
from tests.contract.subjects import SMALL, playing


def test_steps_too_short_for_a_tick_add_up(stars):
    for _ in range(200):
        stars.advance(0.005)
    assert stars.recording().ticks == 60


def test_the_seed_decides_new_runs_and_now_the_wall_clock():
    def first_state(**options):
        with Driver(SMALL, games=[STARS], **options) as driver:
            driver.open(STARS.id)
            driver.advance(2)
            return driver.state(), round(driver.app.wall_clock())

    now = datetime(2027, 3, 1, tzinfo=UTC)
    assert first_state(seed=1, now=now) == first_state(seed=1, now=now)
    assert first_state(seed=1, now=now)[1] == now.timestamp() + 2
    assert first_state(seed=2)[0] != first_state(seed=1)[0]
    assert first_state(seed=None)[0] != first_state(seed=None)[0]


def test_after_autoplay_the_game_is_the_testers_again(stars):
    assert stars.autoplay(until=lambda state: state["caught"] == 2)
    assert stars.recording().ticks == 120
    stars.load({**stars.state(), "basket": 2})
    stars.click("Left")
    assert stars.state()["basket"] == 1


def test_input_at_once_takes_one_tick(stars):
    with stars.at_once():
        stars.press("a")
        stars.press("d")
    assert [(tick, move.way) for tick, move in stars.recording().moves] == [(0, -1), (0, 1)]
    assert stars.recording().ticks == 1


def test_a_run_that_a_seed_replaces_can_be_brought_back(tmp_path):
    with playing(STARS, home=tmp_path) as driver:
        driver.autoplay(seconds=3)
        left = driver.state()
    with playing(STARS, seed=5, home=tmp_path) as driver:
        session = driver.app.session
        session.bring_back(session.replaced[0])
        assert driver.state() == left


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda d: d.click_at(5000, -3), "outside the window, which is 640x390"),
        (lambda d: d.pointer_down(10, 391), "outside the window"),
        (lambda d: d.wheel(-1, 10, 1), "outside the window"),
        (lambda d: d.pointer_move(float("nan"), 1), "no place"),
        (lambda d: d.load({**d.state(), "rng": {**d.state()["rng"], "e": 1}}), r"\$.rng.e"),
        (lambda d: d.open(STARS.id, rules="hard"), "there are: classic, shower"),
        (lambda d: d.advance(float("inf")), "inf seconds"),
        (lambda d: d.advance(1, fps=0), "fps"),
        (lambda d: d.step(-1), "whole number"),
        (lambda d: d.screenshot("shot.gif"), "is a PNG"),
        (lambda d: d.replay("no-such.json"), "no-such.json"),
        (lambda d: (d.press("escape"), d.autoplay()), "paused"),
    ],
)
def test_a_mistake_raises(stars, mistake, message):
    with pytest.raises(DriverError, match=message):
        mistake(stars)


def test_its_help_is_readable():
    text = pydoc.plain(pydoc.render_doc(Driver))
    assert max(map(len, text.splitlines())) < 400
    assert "click(self, text: str)" in text
