"""Seeking, the timeline and idle stretches, on the template with highlights added."""

from dataclasses import replace

import pytest

from games.core.sim.rules import Event
from games.core.sim.timeline import KEYFRAME_EVERY
from games.template import rules as sky_rules
from games.template.game import GAME as TEMPLATE
from games.testing import Driver, DriverError, Sim
from tests.contract.layout import layout_faults


class Tenth(Event, frozen=True):
    left: int

    def highlight(self):
        return f"{self.left} left"


class Twinkled(Event, frozen=True):
    routine = True


def step(sky, actions):
    """Each tenth star is a highlight, and the others are routine."""
    landed = sky_rules.step(sky, actions)
    return [Twinkled() if sky.stars_left % 10 else Tenth(sky.stars_left) for _ in landed]


GAME = replace(TEMPLATE, rules=replace(TEMPLATE.rules, step=step))


def state_at(seconds):
    sim = Sim(GAME, seed=1)
    sim.autoplay(seconds=seconds)
    return sim.state()


@pytest.fixture
def path(tmp_path):
    sim = Sim(GAME, seed=1)
    sim.autoplay()
    sim.save_replay(tmp_path / "run.json")
    return tmp_path / "run.json"


@pytest.fixture
def watcher():
    with Driver((800, 450), games=[GAME]) as driver:
        yield driver


def test_a_seek_shows_that_very_moment_wherever_it_began(watcher, path):
    playback = watcher.replay(path)
    assert playback.duration == 40
    assert playback.highlights == [
        (10, "30 left"),
        (20, "20 left"),
        (30, "10 left"),
        (40, "0 left"),
    ]
    pictures = []
    for seconds in (21.2, 35, 21.2, 0, 5, 40):
        playback.seek(seconds)
        assert (playback.seconds, watcher.state()) == (seconds, state_at(seconds))
        pictures.append(watcher.screenshot())
    assert (pictures[0] == pictures[2]).all() and (pictures[0] != pictures[1]).any()
    playback.seek(1e9)
    playback.step()
    playback.step(-2)
    playback.step()
    assert watcher.state() == state_at(40 - 1 / 60)
    watcher.open(GAME.id)
    with pytest.raises(DriverError, match="no longer on screen"):
        playback.seek(1)


def test_a_seek_plays_only_from_the_keyframe_before_it(path):
    played = []
    counting = replace(GAME.rules, step=lambda *given: played.append(1) or step(*given))
    with Driver((800, 450), games=[replace(GAME, rules=counting)]) as driver:
        playback = driver.replay(path)
        played.clear()
        playback.seek(35.9)
    assert len(played) <= KEYFRAME_EVERY + 60


def test_a_seek_into_an_altered_part_says_so_and_the_rest_still_plays(watcher, path):
    path.write_text(path.read_text().replace('"hashes":[[600,"', '"hashes":[[600,"x'))
    playback = watcher.replay(path)
    with pytest.raises(DriverError, match="differs by tick 600"):
        playback.seek(30)
    playback.seek(4)
    assert watcher.state() == state_at(4)


def test_the_timeline_and_its_buttons(watcher, path):
    playback = watcher.replay(path)
    watcher.click("Step")
    stepped = playback.seconds
    watcher.advance(1)
    watcher.click("Step")
    assert playback.seconds == pytest.approx(stepped + 1 / 60)
    watcher.click("Step back")
    assert playback.seconds == stepped
    for name, seconds in (("Forward", 10), ("Forward", 20), ("Back", 10), ("Back", 0)):
        watcher.click(name)
        assert playback.seconds == seconds

    x, y, width, height = watcher.get("Timeline").box
    quarter, y = (width - 20) / 4, y + height / 2
    watcher.click_at(x + 10 + 3 * quarter + 4, y)
    assert playback.seconds == 30, "a click beside a mark lands on it"
    assert "0:30  10 left" in watcher.texts()
    watcher.pointer_down(x + 10 + 3 * quarter, y)
    watcher.pointer_move(x + 10 + 1.5 * quarter, y - 90)
    watcher.step(15)
    assert playback.seconds == pytest.approx(15, abs=0.1)
    watcher.pointer_move(x + 10 + 0.5 * quarter, y - 90)
    watcher.pointer_up()
    assert playback.seconds == pytest.approx(5, abs=0.1)
    assert watcher.state() == state_at(playback.seconds)


@pytest.mark.parametrize("size", [(390, 640), (640, 390), (1280, 800)], ids=str)
def test_the_bar_fits_and_the_sign_stays(watcher, path, size):
    watcher.resize(*size)
    watcher.replay(path)
    for _ in range(4):
        watcher.click("Speed")
    assert "Speed 0.5×" in watcher.buttons()
    assert not layout_faults(watcher)
    watcher.advance(6)
    assert "REPLAY" in watcher.texts()
    assert tuple(watcher.screenshot()[size[1] // 2, 1]) == (255, 207, 74)


def test_idle_time_is_skipped_in_play_but_not_by_a_step(watcher, tmp_path):
    quiet = replace(GAME.rules, step=lambda *given: [Twinkled() for _ in step(*given)])
    sim = Sim(replace(GAME, rules=quiet), seed=1)
    for wait in (1, 30, 8):
        sim.step([{"type": "Move", "way": 1}], ticks=wait * 60)
    sim.save_replay(tmp_path / "idle.json")
    watcher.app.games[GAME.id] = replace(GAME, rules=quiet)
    playback = watcher.replay(tmp_path / "idle.json")
    playback.seek(10)
    playback.step()
    assert playback.seconds == pytest.approx(10 + 1 / 60)
    playback.seek(0)
    watcher.advance(3)
    assert 29.5 < playback.seconds < 30.5
    assert "Skipped 0:26 of waiting" in watcher.texts()
    watcher.advance(5)
    assert playback.seconds < 36, "eight quiet seconds are shown"
    watcher.advance(5)
    assert watcher.state() == sim.state()
