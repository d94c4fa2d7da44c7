"""Each test starts one process for all the games, as starting it is most of the cost."""

import json
import os
import subprocess
import sys

import msgspec
import pytest

from games.core.sim.rules import ticks
from games.host.tick_sources import BotSource
from tests.contract import elsewhere
from tests.contract.subjects import GAMES
from tests.real_window import ROOT


@pytest.fixture
def games():
    return GAMES


def in_another_process(job, folder, games):
    env = {**os.environ, "PYTHONHASHSEED": "4242", "ALSOFT_DRIVERS": "null", "DISPLAY": ""}
    command = [sys.executable, "-m", elsewhere.__name__, job, folder, *(game.id for game in games)]
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_replay_verifies_under_another_hash_seed(games, tmp_path):
    for game in games:
        for ruleset in game.rules.rulesets:
            source = BotSource(game, 3, ruleset=ruleset)
            for _ in range(ticks(45 if ruleset == game.rules.default_ruleset else 15)):
                source.advance()
            recording = source.session.run.replay()
            assert recording.moves, f"the best bot of {game.id} does nothing in {ruleset}"
            (tmp_path / f"{game.id}.{ruleset}.json").write_bytes(msgspec.json.encode(recording))
    problems = in_another_process("verify", tmp_path, games)
    assert len(problems) == sum(len(game.rules.rulesets) for game in games)
    hint = "rules must not depend on hash(), id() or the order of a set"
    assert not {run: problem for run, problem in problems.items() if problem}, hint


def test_pictures_are_the_same_in_a_new_process_and_in_another_order(games, tmp_path):
    there = in_another_process("pictures", tmp_path, games[::-1])
    assert elsewhere.pictures(games, tmp_path) == there, (
        "a screen must not depend on hash() or id()"
    )


def test_opening_and_closing_leaks_no_sound(games, tmp_path):
    """A Driver has no audio device."""
    counts = in_another_process("sounds", tmp_path, games)
    assert len(counts) == len(games)
    for game, (playing, after_one, after_three) in counts.items():
        assert playing > after_one == after_three, f"{game} must play only through context.speaker"
