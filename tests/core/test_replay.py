import json

import msgspec
import pytest

from games.core import codec
from games.core.sim import replay
from games.core.sim import run as run_module
from games.core.sim.replay import MAX_TICKS, ReplayError
from games.core.sim.rules import NoProgress
from games.core.sim.run import Run
from tests.sample_game import GAME, Score, Walk

RULES = GAME.rules
CATALOG = {GAME.id: RULES}


def walked(count):
    run = Run.start(GAME.id, RULES, 1, NoProgress())
    for tick in range(count):
        run.advance([Walk(1)] if tick % 3 else [])
    return run


def reread(recording, **changes):
    return replay.decode(json.dumps(codec.plain(recording) | changes).encode(), CATALOG)


def test_a_replay_leads_to_the_state_that_it_was_taken_from():
    run = walked(1300)
    assert replay.verify(RULES, reread(run.replay())) == run.state


def test_a_changed_move_is_found_by_the_next_hash():
    recording = walked(1300).replay()
    recording.moves[0] = 1, Walk(-1)
    with pytest.raises(ReplayError, match="differs by tick 600"):
        replay.verify(RULES, recording)


def test_a_replay_without_its_last_hash_proves_nothing():
    with pytest.raises(ReplayError, match="no hash"):
        replay.verify(RULES, reread(walked(50).replay(), hashes=[]))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 2}, "format 2"),
        ({"game": "chess"}, "unknown game, 'chess'"),
        ({"rules": "later", "moves": [[0, {"type": "Retired"}]]}, "other rules"),
        ({"ticks": MAX_TICKS + 1}, "limit of 1,296,000 ticks"),
        ({"ticks": 3}, "out of order"),
        ({"moves": [[0, {"type": "Walk", "step": 5}]]}, r"moves\[0\]"),
        ({"start": {"score": -1}}, "starting state"),
    ],
)
def test_what_is_wrong_with_a_replay_is_named(changes, reason):
    with pytest.raises(ReplayError, match=reason):
        reread(walked(50).replay(), **changes)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(ReplayError, match=r"none\.json: No such file"):
        replay.read(tmp_path / "none.json", CATALOG)


def test_an_action_that_no_replay_could_hold_never_enters_the_log():
    run = walked(1)
    with pytest.raises(msgspec.ValidationError):
        run.advance([Walk(2)])
    assert run.replay().moves == []


def test_a_full_log_starts_afresh_and_still_verifies(monkeypatch):
    monkeypatch.setattr(run_module, "MAX_MOVES", 100)
    run = walked(400)
    assert len(run.replay().moves) < 100
    assert replay.verify(RULES, run.replay()) == run.state


def test_play_after_the_end_is_logged_apart_from_the_run_s_replay():
    run = walked(9)
    for action in [Score()] * 10 + [Walk(1)] * 5:
        run.advance([action])
    assert run.over_at == run.replay().ticks == 19
    assert replay.verify(RULES, run.replay()).x == run.state.x - 5
    assert replay.verify(RULES, run.latest_play()) == run.state
