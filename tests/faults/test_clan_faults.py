"""A clan member's profile, disk and shared folder let them down."""

import pytest

from games.core.errors import FivefoldError
from games.core.sim import run as runs
from games.core.sim.replay import verify
from games.core.sim.rules import ticks
from games.core.storage.writer import FileWriter
from games.social.clans.client import ClanClient
from games.social.profiles import Profiles
from games.tower_swap.bots import BOTS
from tests.core.desk import profiles_in
from tests.faults.helpers import fill_the_disk
from tests.social.clan_helpers import SCHEDULE, SIEGE, clan_of, played, post, ranking, table


def restarted(home):
    return ClanClient(home, profiles_in(home, lambda _: None).current, SCHEDULE)


@pytest.mark.parametrize("backup", ["kept", "lost"])
@pytest.mark.parametrize("damage", [b"", b"{}", None], ids=["empty", "no id", "deleted"])
def test_a_member_whose_profile_file_is_lost_stays_one_member(damage, backup, tmp_path):
    _, (red, blue) = clan_of(tmp_path, "Red", "Blue")
    post(red, played(2))
    path = red.profile.folder / "profile.json"
    path.unlink() if damage is None else path.write_bytes(damage)
    if backup == "lost":
        (path.parent / "backups" / path.name).unlink()
    for _ in range(3):
        again = restarted(tmp_path / "home0")
        again.post()
    assert again.profile == red.profile
    assert ranking(table(blue)) == [(1, "Red", 2), (None, "Blue", None)]


def test_a_siege_that_ends_on_a_full_disk_is_kept_and_posted(tmp_path, monkeypatch):
    _, (_, blue) = clan_of(tmp_path, "Red", "Blue")
    home, told = tmp_path / "home0", []
    writer = FileWriter(told.append)
    red = ClanClient(home, Profiles(home, writer, pytest.fail).current, SCHEDULE)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        assert red.runs.keep(SIEGE, played(4)) and not red.runs.keep(SIEGE, played(2))
        assert not writer.flush()
    writer.close()
    assert "everything is saved" in told[-1]
    restarted(home).post()
    assert table(blue).total == 4


def test_leaving_while_the_share_is_unplugged_is_done_when_it_is_back(tmp_path):
    shared, (red, blue) = clan_of(tmp_path, "Red", "Blue")
    post(red, played(2))
    away = shared.rename(tmp_path / "unplugged")
    red.leave()
    with pytest.raises(FivefoldError, match="is missing"):
        red.post()
    away.rename(shared)
    again = restarted(tmp_path / "home0")
    again.post()
    assert ranking(table(blue)) == [(None, "Blue", None)] and not again.clans_to_leave()


def test_joining_again_first_calls_the_leaving_off(tmp_path):
    shared, (red,) = clan_of(tmp_path, "Red")
    red.leave()
    red.join(shared)
    red.withdraw()
    assert ranking(table(red)) == [(None, "Red", None)]


def test_a_siege_that_is_left_open_past_the_limit_of_its_log_is_posted(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "MAX_TICKS", ticks(8 * 60))
    _, (red,) = clan_of(tmp_path, "Red")
    run, bot = SIEGE.start(), BOTS["matcher"](0)
    for day in 1, 2:
        for _ in range(ticks(9 * 60)):
            run.advance([])
        while run.state.days_survived < day:
            run.advance(bot.act(run.state))
    post(red, run)
    assert table(red).total == 2
    posted = red.scan(red.membership(), SIEGE)
    posted.run()
    recording = posted.replay_of(red.profile.member)
    assert recording.ticks < ticks(4 * 60) and verify(SIEGE.rules, recording) == run.state
