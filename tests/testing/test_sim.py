import json
import subprocess
import sys

import pytest

from games.catalog import GAMES
from games.core.sim import replay
from games.template.game import GAME as STARS
from games.testing import DriverError, Sim
from tests.contract.subjects import playing
from tests.real_window import ROOT


def test_actions_go_into_the_first_tick_and_events_come_back_as_plain_data():
    sim = Sim("citadel-rush", seed=1, rules="classic")
    events = sim.step([{"type": "Hire", "unit": "guard"}], ticks=24)
    assert [event["type"] for event in events] == ["Hired"]
    assert json.loads(json.dumps(events)) == events
    assert (sim.state()["gold"], sim.seconds, sim.over) == (90, 0.4, False)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_it_plays_as_a_driver_does_and_sims_leave_each_other_alone(game):
    whole, halves, other = Sim(game.id, seed=3), Sim(game.id, seed=3), Sim(game.id, seed=4)
    whole.autoplay("random", seconds=8)
    for sim in (halves, other, halves):
        sim.autoplay("random", seconds=4)
    with playing(game, seed=3) as driver:
        driver.autoplay("random", seconds=8)
        assert driver.state() == whole.state() == halves.state() != other.state()


def test_autoplay_stops_on_the_very_tick_and_says_why():
    sim = Sim(STARS, seed=1)
    assert sim.autoplay(until=lambda state: state["stars_left"] == 37)
    assert sim.seconds == 3
    assert not sim.autoplay(until=lambda state: state["stars_left"] == 5, seconds=2)
    assert not sim.autoplay(seconds=1)
    assert sim.seconds == 6
    assert not sim.autoplay(until=lambda state: False)
    assert (sim.over, sim.seconds) == (True, 40)
    assert sim.autoplay() and sim.seconds == 40


def test_a_condition_reads_what_state_gives():
    sim, seen = Sim("citadel-rush", seed=1), []
    sim.autoplay(seconds=5)
    sim.autoplay(until=lambda state: seen.append(dict(state)) or True)
    assert seen == [sim.state()]


def test_a_staged_run_saves_a_replay_that_verifies(tmp_path):
    sim = Sim(STARS, seed=1)
    sim.load({**sim.state(), "stars_left": 12})
    sim.autoplay()
    sim.save_replay(tmp_path / "run.json")
    recording = replay.read(tmp_path / "run.json", {STARS.id: STARS.rules})
    assert replay.verify(STARS.rules, recording).caught == sim.state()["caught"] == 12


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda sim: Sim("chess"), "no game 'chess'; there are: tower-swap"),
        (lambda sim: Sim(STARS, rules="hard"), "ruleset 'hard'; there are: classic, shower"),
        (lambda sim: Sim(STARS, seed="1"), "seed must be a whole number"),
        (lambda sim: sim.autoplay("nobody"), "bot 'nobody'; there are: quick"),
        (lambda sim: sim.autoplay(seconds=float("nan")), "nan seconds"),
        (lambda sim: sim.step([{"type": "Jump"}]), "'Jump'; there are: Move"),
        (lambda sim: sim.step([{"type": "Move", "wya": 1}]), "Move has the keys type, way"),
        (lambda sim: sim.step([{"type": "Move", "way": 1}, {"type": "Move", "way": 7}]), "way"),
        (lambda sim: sim.step({"type": "Move", "way": 1}), "come in a list"),
        (lambda sim: sim.step(ticks=0.5), "whole number"),
        (lambda sim: sim.load({**sim.state(), "baskte": 1}), "did you mean 'basket'"),
        (lambda sim: sim.load({**sim.state(), "basket": 9}), "basket"),
        (lambda sim: sim.load({**sim.state(), "rules": "hard"}), "ruleset 'hard'"),
    ],
)
def test_a_mistake_names_what_would_be_right_and_changes_nothing(mistake, message):
    sim = Sim(STARS)
    with pytest.raises(DriverError, match=message):
        mistake(sim)
    assert sim.state() == Sim(STARS).state()


def test_it_opens_no_window_and_needs_no_opengl():
    code = (
        "import builtins; from games.testing import Sim; Sim('tower-swap').autoplay(seconds=5);"
        "assert not hasattr(builtins, 'base')"
    )
    env = {"__EGL_VENDOR_LIBRARY_FILENAMES": "none"}
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, check=True)
