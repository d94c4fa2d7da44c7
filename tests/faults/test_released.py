"""All that the first release wrote for a player still opens, plays and verifies."""

import json

import pytest

from games.catalog import GAMES
from games.cli import main as cli
from games.core import codec
from games.core.sim import replay
from games.core.sim.records import figures
from games.core.sim.rulesets import CLASSIC
from games.social.clans.client import ClanClient
from games.testing import Driver
from tests.core.desk import profiles_in
from tests.faults.formats import holds, unpack_release
from tests.faults.helpers import shown
from tests.social.clan_helpers import SCHEDULE, Week, ranking, table

REPLAY_RESULTS = {
    "tower-swap": {"days": 16, "kills": 183, "gold": 297},
    "stick-tap": {"earned": 2.977377142748148e18, "ascensions": 1},
    "citadel-rush": {"score": 1260, "victory": 216.36666666666667, "wave": 9},
    "frontier-crown": {"time": 108.0, "houses": 6},
    "pixel-gridiron": {"points": 21, "play": 31},
}
"""By the released code, which shows them rounded in expected.json."""
RELEASED = [game for game in GAMES if game.id in REPLAY_RESULTS]
released_games = pytest.mark.parametrize("game", RELEASED, ids=lambda game: game.id)


@pytest.fixture
def release(tmp_path):
    return unpack_release(tmp_path)


def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def test_each_run_resumes_and_each_record_and_goal_shows(release):
    with Driver((640, 1400), release / "home", RELEASED) as driver:
        app = driver.app
        assert not app.overlay.dialogs and not app.settings.flashes
        assert len(app.community.profiles.all) == 2
        assert "No record yet" not in driver.texts() and "Classic: 30.4qi" in driver.texts()
        for game in RELEASED:
            want, save = expected(release)[game.id], app.store.load(game.id, game.rules)
            records, bests = save.records, want["bests"]["bests"]
            assert holds(codec.plain(save.runs["main"].state), want["state"])
            assert codec.plain(records.rulesets[CLASSIC].bests) == bests
            assert records.goals == want["bests"]["goals"] and records.has_won(CLASSIC)
            assert set(records.goals) <= {goal.key for goal in game.rules.goals}
            app.menus.open_records(game, save, app.store)
            driver.advance(0.02)
            for record in filter(lambda record: record.key in bests, game.rules.records):
                assert record.show(bests.pop(record.key)["value"]) in shown(driver)
            assert not bests
            driver.open(game.id)
            driver.advance(0.1)
            assert app.session.run.tick > save.runs["main"].tick
            migrated = any(migration.state for migration in game.rules.migrations)
            assert migrated or driver.state()["rules"] == CLASSIC
            app.leave()
    assert not [*release.rglob("set-aside")]


@released_games
def test_a_replay_plays_to_the_same_result_unless_it_is_altered(game, release, capsys):
    path = release / "replays" / f"{game.id}.json"
    recording = replay.read(path, {game.id: game.rules})
    ended = figures(game.rules, replay.verify(game.rules, recording))
    assert REPLAY_RESULTS[game.id].items() <= ended.items()
    altered = json.loads(path.read_text())
    del altered["moves"][:8]
    path.write_text(json.dumps(altered))
    assert cli.main(["replay", str(path), "--verify"]) == 1
    assert "does not verify" in capsys.readouterr().err


def test_the_kept_replays_verify(release):
    catalog = {game.id: game.rules for game in RELEASED}
    paths = sorted(release.glob("home/profiles/1/replays/*-best.json"))
    assert len(paths) == 4
    for recording in (replay.read(path, catalog) for path in paths):
        replay.verify(catalog[recording.game], recording)


@pytest.mark.parametrize("profile_file", ["whole", "empty"])
def test_the_clan_keeps_its_one_member_and_their_run(release, profile_file):
    home = release / "home"
    if profile_file == "empty":
        (home / "profiles/1/profile.json").write_bytes(b"")
    for _ in range(3):
        client = ClanClient(home, profiles_in(home, lambda _: None).current, SCHEDULE)
        client.post()
    assert ranking(table(client, Week(2026, 53))) == [(1, "Player", 8)]
    assert client.profile.member == expected(release)["clan"]["members"][0]["id"]
