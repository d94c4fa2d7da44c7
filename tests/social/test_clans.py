"""Founding and joining, and what other people's files can and cannot do."""

import os
import shutil
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.background import BackgroundTask
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.social.avatars.parts import Banner
from games.social.clans import client as clans
from games.social.clans import folder as clan_folder
from games.social.clans.client import ClanClient
from tests.core.desk import profiles_in
from tests.social.clan_helpers import (
    SCHEDULE,
    SIEGE,
    WEEK,
    clan_of,
    edit,
    entry_file,
    person,
    played,
    post,
    ranking,
    table,
)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_clan_in_the_data_folder_is_shared_by_profiles_and_moves_with_it(tmp_path):
    home = tmp_path / "home"
    person(home, "Red").found("Home Guard", Banner())
    second = ClanClient(home, profiles_in(home).create("Blue"), SCHEDULE)
    ((path, clan),) = second.local_clans()
    second.join(path)
    post(second, played(2))
    moved = home.rename(tmp_path / "elsewhere")
    first = ClanClient(moved, profiles_in(moved).current, SCHEDULE)
    assert (clan.name, ranking(table(first))) == (
        "Home Guard",
        [(1, "Blue", 2), (None, "Red", None)],
    )


def test_a_member_writes_only_their_own_files_and_takes_them_along_on_leaving(tmp_path):
    shared, (founder,) = clan_of(tmp_path, "Red")
    post(founder, played(2))
    before = files(shared)
    guest = person(tmp_path / "guest", "Blue")
    guest.join(shared)
    post(guest, played(4))
    assert {path.stem for path, _ in files(shared).items() - before.items()} == {
        guest.profile.member
    }
    guest.leave()
    guest.withdraw()
    assert (files(shared), guest.membership()) == (before, None)


def test_mistakes_in_founding_and_joining_are_named(tmp_path, monkeypatch):
    shared, (founder,) = clan_of(tmp_path, "Red")
    guest = person(tmp_path / "guest", "Blue")
    monkeypatch.setattr(clans, "MAX_MEMBERS", 1)
    for attempt, why in [
        (lambda: guest.join(tmp_path / "nowhere"), "is missing"),
        (lambda: guest.join(tmp_path), "no clan in"),
        (lambda: guest.join(shared), "is full"),
        (lambda: guest.found("Rivals", Banner(), shared), "already a clan"),
        (lambda: guest.found("Odd", Banner(), tmp_path / "\udcff"), "not valid Unicode"),
        (lambda: founder.found("Second", Banner()), "must leave Night Watch"),
    ]:
        with pytest.raises(FivefoldError, match=why):
            attempt()
    assert guest.membership() is None


def test_a_run_is_posted_when_a_missing_folder_is_back(tmp_path):
    shared, (player, friend) = clan_of(tmp_path, "Red", "Blue")
    away = shared.rename(tmp_path / "unplugged")
    with pytest.raises(FivefoldError, match="is missing"):
        post(player, played(2))
    assert not shared.exists()
    away.rename(shared)
    player.post()
    assert table(friend).total == 2


def test_a_members_own_entry_is_put_back_after_an_edit(tmp_path):
    shared, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2))
    edit(entry_file(shared, member), lambda entry: entry["score"].update(days=99))
    member.post()
    assert ranking(table(member)) == [(1, "Red", 2)]


def test_one_profile_on_two_machines_keeps_its_better_run(tmp_path):
    _, (desktop,) = clan_of(tmp_path, "Red")
    post(desktop, played(2))
    home = shutil.copytree(tmp_path / "home0", tmp_path / "laptop")
    post(ClanClient(home, profiles_in(home).current, SCHEDULE), played(4))
    desktop.post()
    assert (table(desktop).total, desktop.runs.best(SIEGE).figures[0]) == (4, 4)


def link_out(path):
    path.symlink_to(path.rename(path.parents[2] / "outside.json"))


def replace_with(make):
    return lambda path: (path.unlink(), make(path))


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:300]), "not finished syncing"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: path.write_bytes(b'{"\xff": 1}'), "not Unicode"),
        (lambda path: path.write_bytes(b"[" * 100_000), "nested past"),
        (lambda path: path.write_bytes(b" " * (2 << 20)), "over the limit of 1024 KiB"),
        (lambda path: edit(path, lambda entry: entry.update(format=2)), "another version"),
        (lambda path: edit(path, lambda entry: entry.update(score="9")), "wrong things"),
        (lambda path: path.rename(path.with_stem(path.stem + " (conflicted copy)")), "conflicted"),
        (lambda path: path.rename(path.with_name("notes\x1b[2J.txt")), "not a member's"),
        (lambda path: path.rename(path.with_stem("0" * 16)), "own file is missing"),
        (link_out, "it is a link"),
        (replace_with(os.mkdir), "not a plain file"),
        (replace_with(os.mkfifo), "not a plain file"),
    ],
)
def test_a_bad_file_is_skipped_with_a_reason_and_the_rest_stands(tmp_path, spoil, why):
    shared, (sound, spoilt) = clan_of(tmp_path, "Sound", "Spoilt")
    post(sound, played(2))
    post(spoilt, played(4))
    spoil(entry_file(shared, spoilt))
    standings = table(sound)
    assert ranking(standings) == [(1, "Sound", 2), (None, "Spoilt", None)]
    (skipped,) = standings.skipped
    assert why in skipped.reason
    assert (skipped.file + skipped.reason).isprintable()


def test_a_linked_subfolder_is_neither_read_nor_written(tmp_path):
    shared, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2))
    outside = (shared / str(WEEK)).rename(tmp_path / "outside")
    (shared / str(WEEK)).symlink_to(outside)
    before = files(outside)
    with pytest.raises(FivefoldError, match="it is a link"):
        post(member, played(4))
    standings = table(member)
    assert (standings.total, standings.skipped[0].reason) == (0, "it is a link")
    assert files(outside) == before


def test_posting_replaces_a_link_and_leaves_its_target_alone(tmp_path):
    shared, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2))
    link_out(entry_file(shared, member))
    before = (tmp_path / "outside.json").read_bytes()
    post(member, played(4))
    assert ((tmp_path / "outside.json").read_bytes(), table(member).total) == (before, 4)


@pytest.mark.parametrize(
    ("name", "shown"),
    [("\x1b[31m\x01../x\n", "[31m../x"), ("\u202e", "Nameless"), ("\ud800", None)],
)
def test_another_members_name_stays_text(tmp_path, name, shown):
    shared, (viewer, other) = clan_of(tmp_path, "~", "Other")
    edit(shared / "members" / f"{other.profile.member}.json", lambda card: card.update(name=name))
    standings = table(viewer)
    assert [row.name for row in standings.rows] == ([shown, "~"] if shown else ["~"])
    assert bool(standings.skipped) == (shown is None)


def test_members_past_the_limit_are_skipped(tmp_path, monkeypatch):
    _, members = clan_of(tmp_path, "A", "B", "C")
    monkeypatch.setattr(clan_folder, "MAX_MEMBERS", 2)
    standings = table(members[0])
    assert (len(standings.rows), standings.skipped[0].reason) == (2, "a clan has at most 2 members")


def test_only_the_run_that_was_checked_can_be_watched(tmp_path):
    shared, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2))
    scan = member.scan(member.membership(), SIEGE)
    scan.run()
    assert scan.replay_of(member.profile.member).moves == played(2).replay().moves
    edit(entry_file(shared, member), lambda entry: entry["replay"]["moves"].clear())
    with pytest.raises(FivefoldError, match="changed since"):
        scan.replay_of(member.profile.member)


@given(st.data())
def test_a_mangled_entry_is_refused_or_scores_as_before(data):
    entry = bytearray(SIEGE.entry(played(1)))
    start = data.draw(st.integers(0, len(entry)))
    entry[start : start + data.draw(st.integers(0, 8))] = data.draw(st.binary(max_size=4))
    try:
        score = SIEGE.check(bytes(entry))
    except Unreadable:
        return
    assert score == SIEGE.score(played(1).state)


def test_a_background_task_holds_nobody_up_and_can_be_called_off():
    slow_drive = Event()
    task = BackgroundTask(lambda checkpoint: (slow_drive.wait(), checkpoint(), "finished"))
    assert not task.done
    task.cancel()
    slow_drive.set()
    task.wait(30)
    assert (task.done, task.result, task.problem) == (True, None, None)
