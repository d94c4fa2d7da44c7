from dataclasses import replace

import msgspec
import pytest

from games.core import codec
from games.core.session import AUTOSAVE_TICKS, RESTART_GUARD_TICKS
from games.core.sim import replay
from games.core.sim.records import Best
from games.core.sim.rules import Record, Restart, ticks
from tests.core.desk import Desk
from tests.sample_game import GAME, Score


def changed(**rules):
    return replace(GAME, rules=replace(GAME.rules, **rules))


def repeat(session, count, *actions):
    for _ in range(count):
        session.tick(actions)


def test_it_saves_by_itself(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        repeat(desk.session(), 2 * AUTOSAVE_TICKS + 5)
    with Desk(tmp_path, GAME) as desk:
        assert desk.session().run.tick == 2 * AUTOSAVE_TICKS


def test_a_run_is_settled_exactly_once_whether_it_ends_or_is_abandoned(tmp_path):
    settled = []
    with Desk(tmp_path, changed(bank_run=lambda _, yard: settled.append(yard.score))) as desk:
        repeat(desk.session(), 12, Score())
        session = desk.session()
        repeat(session, 5)
        session.restart()
        repeat(session, 4, Score())
        session.restart()
    assert settled == [10, 4]


def test_restart_is_ignored_in_a_run_and_just_after_it(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        session = desk.session()
        first = session.run
        repeat(session, 10, Score(), Restart())
        repeat(session, RESTART_GUARD_TICKS, Restart())
        assert session.run is first
        session.tick([Restart()])
        assert session.run.state.score == 0 and session.run.seed != first.seed
        assert desk.load().records.ticks_played == 10


def test_goals_are_announced_once_and_slowed_records_are_marked(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        session = desk.session()
        session.run.slowed = True
        repeat(session, 7, Score())
        repeat(session, ticks(4))
        assert [goal.key for goal in session.earned] == ["score-3", "score-6"]
        assert desk.load().records.best("classic", "score") == Best(7, slowed=True)


def test_the_last_and_the_best_run_are_kept_whole_across_a_resume(tmp_path):
    quickest = Record(
        "time", "Time", lambda yard: yard.tick if yard.score == 10 else None, lower_is_better=True
    )
    game = changed(records=[quickest])
    with Desk(tmp_path, game) as desk:
        for wait in (30, 5, 20):
            session = desk.session()
            session.restart()
            repeat(session, wait)
            session.write()
            repeat(desk.session(), 10, Score())
        kept = [desk.store.kept_replay(game.id, game.rules, which) for which in ("last", "best")]
    assert [replay.verify(game.rules, recording).tick for recording in kept] == [30, 15]


def test_a_state_that_would_not_load_never_replaces_one_that_does(tmp_path):
    with Desk(tmp_path, GAME) as desk:
        good = desk.play(10)
        session = desk.session()
        session.run.state.score = -1
        with pytest.raises(msgspec.ValidationError):
            session.write()
        assert codec.plain(desk.load()) == good
