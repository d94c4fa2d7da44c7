"""A run carries its rules: records by ruleset, the player's choice, and replaced runs."""

import json
from dataclasses import dataclass, replace
from typing import Annotated

import pytest
from msgspec import Meta, Struct

from games.core import codec
from games.core.session import MAX_REPLACED, RESTART_GUARD_TICKS, ChallengeSession, Session
from games.core.sim import replay
from games.core.sim.records import MAX_HISTORY
from games.core.sim.rules import Migration, Restart
from games.core.sim.rulesets import Ruleset, by_name
from tests.core.desk import Desk, contents
from tests.sample_game import GAME, Score, Walk, Yard


@dataclass(frozen=True, kw_only=True)
class YardRules(Ruleset):
    target: int


class Wallet(Struct):
    gold: Annotated[int, Meta(ge=0)] = 0
    best: int = 0
    forfeits: int = 0


CLASSIC = YardRules(name="classic", title="Classic", summary="", target=10)
SHORT = replace(CLASSIC, name="short", target=4)
HARD = replace(CLASSIC, name="hard", target=8, opened_by=("short",))


def game_with(*rulesets, **changes):
    """The last ruleset is the default."""
    table = by_name(*rulesets)

    def is_over(yard):
        return yard.score >= table[yard.rules].target

    def bank_run(wallet, yard):
        wallet.gold += yard.score
        wallet.best = max(wallet.best, yard.score)
        wallet.forfeits += 0 < yard.score < table[yard.rules].target

    rules = replace(
        GAME.rules,
        rulesets=table,
        default_ruleset=rulesets[-1].name,
        is_over=is_over,
        is_won=is_over,
        progress_type=Wallet,
        bank_run=bank_run,
        **changes,
    )
    return replace(GAME, rules=rules)


RELEASED, LATER = game_with(CLASSIC), game_with(CLASSIC, HARD, SHORT)


def opened(desk, ruleset=None, **more):
    return Session(desk.game.rules, desk.load(), seed=1, store=desk.store, ruleset=ruleset, **more)


def score(session, points):
    for _ in range(points):
        session.tick([Score()])
    session.write()
    return session


def play_again(session, **how):
    for _ in range(RESTART_GUARD_TICKS):
        session.tick([])
    session.tick([Restart(**how)])
    return session.run.state.rules


def test_changing_a_number_in_a_new_ruleset_loses_nothing(tmp_path):
    with Desk(tmp_path, RELEASED) as desk:
        session = score(opened(desk), 10)
        play_again(session)
        before = codec.plain(score(session, 6).save)
    with Desk(tmp_path, LATER) as desk:
        assert codec.plain(desk.load()) == before
        session = score(opened(desk), 3)
        assert session.run.over_at is None
        assert play_again(score(session, 1)) == "short"
        records = score(session, 4).save.records
        assert [records.best(name, "score").value for name in ("classic", "short")] == [10, 4]
        for name, points in ("classic", 10), ("short", 4):
            best = desk.store.kept_replay(GAME.id, LATER.rules, "best", name)
            assert replay.verify(LATER.rules, best).score == points
    assert not desk.told


def test_a_ruleset_opens_when_the_one_that_it_waits_for_is_won(tmp_path):
    with Desk(tmp_path, LATER) as desk:
        session = score(opened(desk), 3)
        assert [desk.load().records.is_open(each) for each in (SHORT, HARD)] == [True, False]
        score(session, 1)
        assert desk.load().records.is_open(HARD)


def test_the_chosen_ruleset_is_remembered_and_the_same_map_keeps_its_rules(tmp_path):
    with Desk(tmp_path, RELEASED) as desk:
        score(opened(desk), 10)
    with Desk(tmp_path, LATER) as desk:
        assert play_again(opened(desk), same_seed=True) == "classic"
        opened(desk, "hard").restart()
    with Desk(tmp_path, LATER) as desk:
        assert play_again(score(opened(desk), 8)) == "hard"


def test_finished_runs_are_listed_newest_first_up_to_a_limit(tmp_path):
    with Desk(tmp_path, LATER) as desk:
        session = opened(desk)
        session.store = None
        for day in range(MAX_HISTORY + 2):
            session.restart(day)
            session.keep_time(day * 86400, 0)
            score(session, 4)
    newest, *rest = session.save.records.history
    assert (newest.seed, newest.ended, len(rest)) == (day, day * 86400, MAX_HISTORY - 1)
    assert (newest.ruleset, newest.figures, newest.won, newest.ticks) == (
        "short",
        {"score": 4},
        True,
        4,
    )


def test_undoing_a_restart_undoes_what_it_did_to_the_progress(tmp_path):
    with Desk(tmp_path, RELEASED) as desk:
        session = score(opened(desk), 6)
        state = codec.clone(session.run.state)
        session.restart()
        assert session.save.progress == Wallet(6, 6, 1)
    with Desk(tmp_path, RELEASED) as desk:
        session = score(opened(desk), 2)
        session.bring_back(session.replaced[0])
        assert (session.run.state, session.save.progress) == (state, Wallet())
        assert score(session, 4).save.progress == Wallet(10, 10, 0)
        assert replay.verify(RELEASED.rules, session.run.replay()).score == 10
        session.bring_back(session.replaced[0])
        assert score(session, 8).save.progress == Wallet(20, 10, 0)


def test_a_run_that_comes_back_after_other_play_is_paid_exactly_once(tmp_path):
    with Desk(tmp_path, LATER) as desk:
        score(opened(desk, "classic"), 6)
        session = opened(desk, "short")
        session.restart()
        score(session, 4).save.progress.gold -= 9
        for _ in range(3):
            session.bring_back(session.replaced[0])
            session.restart()
        session.bring_back(session.replaced[0])
        assert score(opened(desk), 4).save.progress == Wallet(6 + 4 - 9 + 4, 10, 0)


def test_many_restarts_never_push_out_the_long_run(tmp_path):
    with Desk(tmp_path, RELEASED) as desk:
        session = score(opened(desk), 9)
        for _ in range(3 * MAX_REPLACED):
            session.restart()
            session.tick([Walk(1)])
    assert [run.tick for run in session.replaced] == [1] * (MAX_REPLACED - 1) + [9]


def test_a_run_records_and_goals_of_a_later_version_wait_for_it(tmp_path):
    goals = [*GAME.rules.goals, replace(GAME.rules.goals[0], key="later")]
    later = game_with(CLASSIC, HARD, goals=goals)
    with Desk(tmp_path, later) as desk:
        state = score(opened(desk, "hard"), 5).run.state
    with Desk(tmp_path, RELEASED) as desk:
        session = score(opened(desk), 2)
        assert session.run.state.rules == "classic" and not session.replaced
        assert "(hard)" in desk.told[0] and not desk.set_aside()
    with Desk(tmp_path, later) as desk:
        session = opened(desk)
        session.bring_back(session.replaced[0])
        records = session.save.records
        assert session.run.state == state and not desk.told
        assert "later" in records.goals and records.best("hard", "score").value == 5


def test_a_field_of_a_later_version_costs_nothing_and_is_kept_aside(tmp_path):
    with Desk(tmp_path, RELEASED) as desk:
        save = codec.plain(score(opened(desk), 5).save)
    save["progress"] |= {"gold": 7, "gems": 3}
    desk.path.write_text(json.dumps(save))
    with Desk(tmp_path, RELEASED) as desk:
        assert score(opened(desk), 1).save.progress.gold == 7
        assert [json.loads(data) for data in desk.set_aside()] == [save]
    assert "progress.gems" in desk.told[0]


def test_a_run_that_no_backup_can_mend_costs_no_other_part(tmp_path):
    class Narrow(Yard):
        score: Annotated[int, Meta(le=4)] = 0

    with Desk(tmp_path, RELEASED) as desk:
        score(opened(desk, slot="other"), 2)
        session = score(opened(desk), 10)
        play_again(session)
        score(session, 5)
        before = score(session, 1).save
    with Desk(tmp_path, game_with(CLASSIC, state_type=Narrow)) as desk:
        save = desk.load()
    assert (save.progress, save.records, [*save.runs]) == (
        before.progress,
        before.records,
        ["other"],
    )
    assert "The rest is safe" in desk.told[0] and "starts afresh: run" in desk.told[0]


def test_migrations_reach_the_progress_and_replaced_runs_and_a_later_one_is_left_alone(tmp_path):
    def in_pence(wallet):
        wallet["gold"] *= 100

    with Desk(tmp_path, RELEASED) as desk:
        session = score(opened(desk), 10)
        play_again(session)
        score(session, 3).restart()
    moved = Migration(
        progress=in_pence,
        records=lambda records: records["goals"].append("veteran"),
        state=lambda yard: yard.update(x=1),
    )
    with Desk(tmp_path, game_with(CLASSIC, migrations=[moved])) as desk:
        session = opened(desk)
        session.bring_back(session.replaced[0])
        assert (session.run.state.x, session.save.progress.gold) == (1, 1300)
        assert "veteran" in session.save.records.goals
    before = contents(tmp_path)
    with Desk(tmp_path, RELEASED) as desk:
        score(opened(desk), 10)
    assert "newer version" in desk.told[0] and contents(tmp_path) == before


@pytest.mark.parametrize("points", [2, 4])
def test_a_challenge_leaves_the_players_own_game_alone(points, tmp_path):
    def challenge(seed):
        terms = {"folder": "daily", "seed": seed, "ruleset": "short"}
        return ChallengeSession(GAME.id, LATER.rules, desk.store, **terms)

    with Desk(tmp_path, LATER) as desk:
        score(opened(desk, "classic"), 1)
        desk.writer.flush()
        before = contents(tmp_path)
        assert not score(challenge(7), points).earned
        assert challenge(7).run.state.score == points % 4
        again = challenge(7)
        again.restart()
        assert (again.run.seed, again.save.progress, challenge(8).run.tick) == (7, Wallet(), 0)
    assert before.items() <= contents(tmp_path).items()


def test_another_slot_leaves_the_players_own_run_and_choice_alone(tmp_path):
    with Desk(tmp_path, LATER) as desk:
        own = score(opened(desk, "hard"), 1).run.state
        score(opened(desk, "classic", slot="siege"), 2).restart()
        session = opened(desk)
    assert (session.run.state, session.ruleset, session.replaced) == (own, "hard", [])
