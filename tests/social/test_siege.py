"""Weeks, equal terms, and scores that have to prove themselves."""

from datetime import UTC, datetime
from functools import partial

import pytest

from games.core.session import Session
from games.core.sim.run import Run
from games.core.storage.store import Store
from games.core.storage.writer import FileWriter
from games.social.clans.chests import chests
from games.social.contests.contest import Contest
from games.social.contests.schedule import Week
from games.social.contests.sessions import SiegeSession
from games.tower_swap.rules import RULES, Progress
from games.tower_swap.rules.actions import Fight
from tests.social.clan_helpers import (
    SCHEDULE,
    SIEGE,
    WEEK,
    clan_of,
    edit,
    entry_file,
    fail,
    played,
    post,
    ranking,
    table,
)


def test_weeks_are_iso_weeks_in_utc():
    monday = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
    assert (str(Week.at(monday - 1)), str(Week.at(monday))) == ("2026-W53", "2027-W01")
    assert Week(2026, 53).shifted(1) == Week.of_seed(Week(2027, 1).seed) == Week(2027, 1)
    assert SCHEDULE.siege(Week(2026, 53)).ends == monday


def test_the_table_ranks_by_days_and_then_by_kills(tmp_path):
    _, members = clan_of(tmp_path, "Idle", "Short", "Long", "Absent", "Twin")
    classic = partial(played, ruleset="classic")
    runs = classic(2, bot="idle"), classic(2), classic(4), None, classic(2)
    for member, run in zip(members, runs, strict=True):
        if run:
            post(member, run)
    standings = table(members[3])
    assert ranking(standings) == [
        (1, "Long", 4),
        (2, "Short", 2),
        (2, "Twin", 2),
        (4, "Idle", 2),
        (None, "Absent", None),
    ]
    assert (standings.total, standings.skipped) == (10, [])


def test_only_a_better_run_replaces_a_members_entry(tmp_path):
    _, (member,) = clan_of(tmp_path, "Red")
    assert [member.runs.keep(SIEGE, played(days)) for days in (0, 2, 4, 2)] == [
        False,
        True,
        True,
        False,
    ]
    assert member.runs.best(SIEGE).figures[0] == 4


def raise_score(entry):
    entry["score"]["days"] += 9


def alter_action(entry):
    entry["replay"]["moves"][0][1] = {"type": "Discard", "cell": 0, "side": "left"}


def alter_action_and_drop_hashes(entry):
    alter_action(entry)
    entry["replay"]["hashes"] = []


def change_seed(entry):
    entry["replay"]["seed"] += 1


def doctor_start(entry):
    entry["replay"]["start"] |= {"hearts": 13, "full_hearts": 13}


def change_rules(entry):
    entry["replay"]["rules"] = "later"


def outlast_the_limit(entry):
    entry["replay"]["ticks"] = 10**9


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (raise_score, "claims 11 days"),
        (alter_action, "do not lead"),
        (alter_action_and_drop_hashes, "no hash"),
        (change_seed, "another seed"),
        (doctor_start, "starting state"),
        (change_rules, "other rules"),
        (outlast_the_limit, "ticks"),
    ],
)
def test_an_edited_entry_is_never_ranked(tmp_path, change, why):
    shared, (honest, cheat) = clan_of(tmp_path, "Honest", "Cheat")
    post(honest, played(2))
    post(cheat, played(2))
    table(honest)
    edit(entry_file(shared, cheat), change)
    standings = table(honest)
    assert ranking(standings) == [(1, "Honest", 2), (None, "Cheat", None)]
    assert why in standings.skipped[0].reason


@pytest.mark.parametrize(
    ("seed", "progress"), [(WEEK.seed + 1, Progress()), (WEEK.seed, Progress(extra_hearts=3))]
)
def test_a_true_run_on_other_terms_does_not_count_under_the_weeks_seed(tmp_path, seed, progress):
    shared, (member,) = clan_of(tmp_path, "Red")
    run = Run.start(SIEGE.game, RULES, seed, progress)
    while run.over_at is None:
        run.advance([Fight()])
    path = entry_file(shared, member)
    path.parent.mkdir()
    path.write_bytes(SIEGE.entry(run))
    edit(path, lambda entry: entry["replay"].update(seed=WEEK.seed))
    assert "starting state" in table(member).skipped[0].reason


def test_a_check_is_remembered_by_content(tmp_path, monkeypatch):
    _, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2))
    first = table(member)
    checks, check = [], Contest.check
    monkeypatch.setattr(Contest, "check", lambda *args: checks.append(args) or check(*args))
    assert (table(member), checks) == (first, [])
    post(member, played(4))
    assert (table(member).total, len(checks)) == (4, 1)


def test_a_run_waits_unranked_while_its_check_shows_progress(tmp_path):
    _, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2))
    scan, seen = member.scan(member.membership(), SIEGE), []
    scan.run(lambda: scan.standings and seen.append((scan.progress, scan.standings)))
    shares = [done for (done, _), _ in seen]
    assert shares == sorted(shares)
    assert shares[0] == 0 < 0.9 < shares[-1]
    assert all(then.rows[0].waiting and not then.total for _, then in seen)


def test_an_unlocked_chest_pays_each_member_once(tmp_path):
    _, members = clan_of(tmp_path, "A", "B", "C")
    for member in members:
        post(member, played(4))
    standings = table(members[0])
    for wallet in Progress(), Progress():
        assert [chest.claim(wallet) for chest in chests(standings)] == [True, False, False, False]
        assert (chests(standings)[0].claim(wallet), wallet.gold) == (False, 50)
    assert wallet.receipts == ["chest 2027-W05 10"], "as the first release wrote them"


@pytest.mark.parametrize(
    ("members", "days"), [(1, [2, 5, 10, 20]), (2, [4, 10, 20, 40]), (7, [10, 30, 60, 120])]
)
def test_a_small_clan_needs_fewer_days_for_its_chests(tmp_path, members, days):
    _, (founder, *_) = clan_of(tmp_path, *"ABCDEFG"[:members])
    assert [chest.days for chest in chests(table(founder))] == days


def test_a_run_under_the_first_releases_rules_counts_after_the_present_ones(tmp_path):
    _, (old, new) = clan_of(tmp_path, "Old", "New")
    post(old, played(4, ruleset="classic"))
    post(new, played(2))
    assert (ranking(table(new)), table(new).total) == ([(1, "New", 2), (2, "Old", 4)], 6)


class Desk:
    """One profile's saves, with a week that the test turns."""

    def __init__(self, folder):
        self.store, self.week, self.offered = (
            Store(folder, FileWriter(fail), fail, {SIEGE.game: "Tower Swap"}),
            WEEK,
            [],
        )

    def load(self):
        return self.store.load(SIEGE.game, RULES)

    def siege(self):
        return SiegeSession(
            self.store,
            lambda: SCHEDULE.siege(self.week),
            lambda run: SCHEDULE.of_run(SIEGE, run.seed),
            lambda contest: None,
            lambda contest, run: self.offered.append(run),
        )


def test_the_siege_is_resumed_in_its_own_slot_with_no_bought_hearts(tmp_path):
    desk = Desk(tmp_path)
    save = desk.load()
    save.progress.extra_hearts = 3
    Session(RULES, save, seed=1, store=desk.store).write()
    siege = desk.siege()
    siege.tick([Fight()])
    siege.write()
    assert desk.siege().run.state == siege.run.state
    assert (siege.run.seed, siege.run.state.hearts) == (WEEK.seed, 10)
    assert (desk.load().runs["main"].seed, desk.load().runs["main"].state.hearts) == (1, 13)
    siege.restart()
    assert (siege.run.seed, siege.run.state.hearts) == (WEEK.seed, 10)


def test_a_run_that_outlasts_its_week_is_offered_before_the_next_begins(tmp_path):
    desk = Desk(tmp_path)
    siege = desk.siege()
    while siege.run.state.day == 1:
        siege.tick([Fight()])
    siege.write()
    desk.week = WEEK.shifted(1)
    assert desk.siege().run.seed == desk.week.seed
    assert [(run.seed, SIEGE.score(run.state).figures) for run in desk.offered] == [
        (WEEK.seed, (1, siege.run.state.kills))
    ]
