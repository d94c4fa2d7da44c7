"""Rival clans in one folder, and renaming, moving and disbanding a clan."""

import pytest

from games.core.errors import FivefoldError
from games.social.avatars.parts import Avatar, Banner
from games.social.clans.client import ClanClient
from games.social.clans.folder import Clan, find_clans, place_for_new_clan
from games.social.clans.leaderboard import Row, Standings
from games.social.clans.league import rank_clans
from games.social.contests.contest import Score
from tests.core.desk import profiles_in
from tests.social.clan_helpers import SCHEDULE, SIEGE, clan_of, person, played, post, ranking, table


def clan(name, *days):
    scores = (day and Score(SIEGE.rulesets[0], (day, 0)) for day in days)
    rows = [Row("", "", Avatar(), score) for score in scores]
    return Clan(id="0" * 16, name=name, banner=Banner()), Standings(SIEGE, rows)


def test_a_clans_size_neither_helps_nor_hurts_it():
    rows = rank_clans([clan("Pair", 4, 9), clan("Host", *[4, 9] * 10), clan("Idle", 9, None)])
    assert [(row.rank, row.clan.name) for row in rows] == [(1, "Host"), (1, "Pair"), (3, "Idle")]


def test_a_rival_clan_inside_the_folder_is_ranked_and_never_touched(tmp_path):
    shared, (red,) = clan_of(tmp_path, "Red")
    blue = person(tmp_path / "blue", "Blue")
    blue.profile.member = red.profile.member  # A copy of the same profile.
    blue.found("Rivals", Banner(), place_for_new_clan(shared))
    post(red, played(2))
    post(blue, played(4))
    for member in red, blue:
        rows = member.league(member.membership(), SIEGE)
        assert [(row.clan.name, row.points) for row in rows] == [
            ("Rivals", 75),
            ("Night Watch", 25),
        ]
    red.leave()
    red.withdraw()
    assert ranking(table(blue)) == [(1, "Blue", 4)]


def test_a_friend_joins_from_the_very_folder_that_the_founder_picked(tmp_path):
    (tmp_path / "Drive" / "Photos").mkdir(parents=True)
    person(tmp_path / "a", "Red").found("One", Banner(), place_for_new_clan(tmp_path / "Drive"))
    assert person(tmp_path / "b", "Blue").join(tmp_path / "Drive").clan.name == "One"
    person(tmp_path / "c", "Gold").found("Two", Banner(), place_for_new_clan(tmp_path / "Drive"))
    with pytest.raises(FivefoldError, match=r"several clans.*Fivefold clan, Fivefold clan 2"):
        person(tmp_path / "d", "Grey").join(tmp_path / "Drive")


def test_two_members_who_never_chose_a_name_or_face_are_told_apart(tmp_path):
    _, (first, _) = clan_of(tmp_path, "Player", "Player")
    rows = table(first).rows
    assert [row.name for row in rows] == ["Player", "Player (2)"]
    assert rows[0].avatar != rows[1].avatar


def test_a_new_name_reaches_the_other_members(tmp_path):
    _, (red, blue) = clan_of(tmp_path, "Red", "Blue")
    red.change(red.membership(), name="Day Watch")
    blue.post()
    assert blue.membership().clan.name == "Day Watch"


def test_a_moved_clan_keeps_every_run_and_says_where_it_went(tmp_path):
    shared, (red, blue) = clan_of(tmp_path, "Red", "Blue")
    post(blue, played(2))
    red.move(red.membership(), tmp_path / "new")
    assert ranking(table(red)) == [(1, "Blue", 2), (None, "Red", None)]
    with pytest.raises(FivefoldError, match=r"has moved to .*new"):
        blue.post()
    assert not find_clans(shared)
    blue.join(tmp_path / "new")
    post(blue, played(4))
    assert table(red).total == 4


def test_this_computers_profiles_follow_a_clan_out_of_the_data_folder(tmp_path):
    red = person(tmp_path / "home", "Red")
    path = red.folder(red.found("Home Guard", Banner())).path
    blue = ClanClient(tmp_path / "home", profiles_in(tmp_path / "home").create("Blue"), SCHEDULE)
    blue.join(path)
    red.move(red.membership(), tmp_path / "shared")
    post(blue, played(2))
    assert table(red).total == 2


def test_a_disbanded_clan_takes_no_one_and_reopens_whole(tmp_path):
    shared, (red, blue) = clan_of(tmp_path, "Red", "Blue")
    post(blue, played(2))
    red.change(red.membership(), disbanded=True)
    for attempt in blue.post, lambda: person(tmp_path / "guest", "Gold").join(shared):
        with pytest.raises(FivefoldError, match="has been disbanded"):
            attempt()
    blue.change(blue.membership(), disbanded=False)
    red.post()
    assert table(red).total == 2
