"""Days, medals, results and streaks, with no engine."""

import json
import time
from contextlib import closing
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from games.catalog import GAMES
from games.cli.main import main
from games.core.codec import Unreadable
from games.core.sim.rules import Record
from games.core.storage.writer import FileWriter
from games.social.contests.schedule import DAY, day_at
from games.social.daily.medals import bot_score, find_targets, medal_for
from games.social.daily.results import DailyResults
from tests.social.daily_helpers import DAILY, SCHEDULE, STARS, TODAY, played

WITH_A_DAILY = pytest.mark.parametrize(
    "game", [game for game in GAMES if game.rules.daily], ids=lambda game: game.id
)


@pytest.fixture
def results(tmp_path):
    with closing(FileWriter(pytest.fail)) as writer:
        yield DailyResults(tmp_path, writer, pytest.fail)


def play_on(results, *days_ago):
    for ago in days_ago:
        results.add_attempt(SCHEDULE.daily("stars", TODAY - ago * DAY), 1, finished=True)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_the_day_turns_at_midnight_utc_in_every_time_zone(zone, monkeypatch):
    midnight = datetime(2027, 3, 1, 9, tzinfo=timezone(timedelta(hours=9))).timestamp()
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        days = day_at(midnight - 0.5), day_at(midnight), SCHEDULE.daily("stars", TODAY).ends
    time.tzset()
    assert days == (TODAY - DAY, TODAY, midnight + 86400)


@pytest.mark.parametrize("now", [-1e15, 0, 1e15])
def test_any_clock_has_a_daily(now):
    daily = SCHEDULE.daily("stars", day_at(now))
    assert SCHEDULE.of_run(daily, daily.seed).name == daily.name


def test_medals_come_from_the_bots_on_that_seed_and_equalling_one_earns_it():
    targets = find_targets(DAILY, STARS.bots)
    assert targets == tuple(played(bot).state.caught for bot in ("slow", "steady", "quick"))
    assert targets != find_targets(SCHEDULE.daily("stars", TODAY + DAY), STARS.bots)
    medals = [medal_for(DAILY.records[0], n, targets) for n in (None, targets[0] - 1, *targets)]
    assert medals == [None, None, "bronze", "silver", "gold"]
    quickest = Record("time", "Time", float, lower_is_better=True)
    assert [medal_for(quickest, n, (90, 80, 70)) for n in (91, 85, 60)] == [None, "bronze", "gold"]


def test_the_first_attempt_is_kept_apart_from_the_best(results, tmp_path):
    for figure in 12, None, 30, 20:
        results.add_attempt(DAILY, figure, finished=figure is not None)
    results._writer.flush()
    with closing(FileWriter(pytest.fail)) as writer:
        result = DailyResults(tmp_path, writer, pytest.fail).of(DAILY)
    assert (result.attempts, result.first, result.best) == (4, 12, 30)


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ((), 0),
        ((1, 2), 2),
        ((0, 2, 3), 3),
        ((2, 3), 2),
        ((3, 4), 0),
        ((0, 2, 4, 5), 2),
        ((0, *range(2, 8), 9), 8),
        ((-20, 0, 1), 2),
    ],
    ids=str,
)
def test_a_streak_forgives_one_missed_day_a_week_and_ignores_the_future(results, days_ago, streak):
    play_on(results, *days_ago)
    assert results.streak(TODAY) == streak


def test_a_streak_that_was_asked_for_grows_with_the_next_result(results):
    play_on(results, 1, 2)
    assert results.streak(TODAY) == 2
    play_on(results, 0)
    assert results.streak(TODAY) == 3


def test_a_damaged_month_is_set_aside_and_costs_no_other(results, tmp_path):
    play_on(results, 0, 1)
    results._writer.flush()
    (tmp_path / "daily/results/2027-03.json").write_text("{broken")
    told = []
    with closing(FileWriter(pytest.fail)) as writer:
        assert DailyResults(tmp_path, writer, told.append).streak(TODAY) == 1
    assert "2027-03" in told[0]
    assert [path.read_text() for path in tmp_path.rglob("set-aside/*")] == ["{broken"]


def test_an_unfinished_daily_or_another_days_proves_nothing():
    run = DAILY.start()
    while not run.state.caught:
        run.advance(STARS.bots["quick"](0).act(run.state))
    entry = json.loads(DAILY.entry(run)) | {"score": {"caught": 1}}
    with pytest.raises(Unreadable, match="plays out to no score"):
        DAILY.check(json.dumps(entry).encode())
    tomorrow = SCHEDULE.daily("stars", TODAY + DAY)
    with pytest.raises(Unreadable, match="another seed"):
        tomorrow.check(DAILY.entry(played("quick")))


def test_time_away_cannot_be_slipped_into_a_daily():
    daily = SCHEDULE.daily("stick-tap", TODAY)
    run = daily.start()
    run.advance([daily.rules.away(3600)])
    with pytest.raises(Unreadable, match="time away"):
        daily.check(daily.entry(run))


def test_the_command_prints_the_day_with_results_and_writes_nothing(
    results, tmp_path, monkeypatch, capsys
):
    home = tmp_path / "home"
    mine = DailyResults(home / "profiles" / "1", results._writer, pytest.fail)
    for daily in SCHEDULE.dailies(day_at(time.time())):
        mine.add_attempt(daily, 7, finished=True)
        mine.of(daily).targets = (9, 7, 5) if daily.records[0].lower_is_better else (5, 7, 9)
        mine.save(daily, mine.of(daily))
    results._writer.flush()
    before = sorted(home.rglob("*"))
    monkeypatch.setenv("FIVEFOLD_HOME", str(home))
    assert main(["daily", "--json"]) == 0
    day = json.loads(capsys.readouterr().out)
    ids = [game.id for game in GAMES if game.rules.daily]
    assert (day["day"], day["streak"]) == (str(datetime.now(UTC).date()), 1)
    assert [(c["game"], c["best"], c["medal"]) for c in day["challenges"]] == [
        (game, 7, "silver") for game in ids
    ]
    assert main(["daily"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[1:]] == ids
    assert sorted(home.rglob("*")) == before


def faults_of(game, days):
    """A daily is impossible if a medal's bot fails, and trivial if doing nothing earns one."""
    faults, distinct = [], 0
    for day in (date(2027, 1, 1) + number * DAY for number in range(days)):
        daily = SCHEDULE.daily(game.id, day)
        targets = find_targets(daily, game.bots)
        idle = bot_score(daily, game.bots.get("idle", Still))
        if len(targets) < 3:
            faults.append(f"{day} is impossible for a bot: {targets}")
        if medal_for(daily.records[0], idle and idle.figures[0], targets):
            faults.append(f"{day} is trivial: {idle.figures} against {targets}")
        distinct += len(set(targets)) == 3
    return faults, distinct


class Still:
    def __init__(self, seed):
        pass

    def act(self, state):
        return ()


@WITH_A_DAILY
def test_a_daily_is_neither_impossible_nor_trivial(game):
    assert faults_of(game, 1)[0] == []


@pytest.mark.balance
@WITH_A_DAILY
def test_a_year_of_dailies_has_none_that_is_impossible_or_trivial(game):
    faults, distinct = faults_of(game, 365)
    print(f"\n{game.id}: three different targets on {distinct} days of 365; faults: {faults}")
    assert faults == []
