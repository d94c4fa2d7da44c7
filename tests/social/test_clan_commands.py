"""`fivefold clan`, for members with data folders of their own."""

import json
import os
import subprocess

import pytest

from games.cli import main as cli
from games.core.storage.writer import FileWriter
from tests.real_window import FROM_SOURCE
from tests.social.clan_driving import this_week
from tests.social.clan_helpers import (
    SCHEDULE,
    clan_of,
    edit,
    entry_file,
    fail,
    person,
    played,
    post,
)


@pytest.fixture
def fivefold(monkeypatch, capsys):
    def run(home, *arguments):
        monkeypatch.setenv("FIVEFOLD_HOME", str(home))
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def shell(home, *arguments, **variables):
    environment = os.environ | {"FIVEFOLD_HOME": str(home)} | variables
    command = [*FROM_SOURCE, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout.decode()


@pytest.mark.slow
def test_separate_processes_create_join_see_watch_and_claim_once(tmp_path, fivefold):
    here, there, shared = tmp_path / "here", tmp_path / "there", tmp_path / "shared"
    red, blue = person(here, "Red"), person(there, "Blü")
    shell(here, "clan", "create", "Night Watch", "--folder", shared)
    shell(there, "clan", "join", shared)
    post(red, played(2, this_week()))
    blue.runs.keep(SCHEDULE.siege(this_week()), played(4, this_week()))
    assert "Bl?" in shell(there, "clan", "standings", PYTHONIOENCODING="ascii")
    table = json.loads(shell(here, "clan", "standings", "--json"))
    ranked = [(member["rank"], member["name"], member["days"]) for member in table["members"]]
    assert (table["clan"], ranked) == ("Night Watch", [(1, "Blü", 4), (2, "Red", 2)])
    fivefold(there, "clan", "replay", "Red", tmp_path / "red.json")
    assert "verified" in fivefold(there, "replay", tmp_path / "red.json", "--verify")[1]
    assert fivefold(here, "clan", "claim")[1] == "Claimed 50 gold. Banked: 50\n"
    assert fivefold(here, "clan", "claim")[1] == "No chest to claim. Banked: 50\n"


def test_a_clan_lives_in_the_data_folder_by_default_and_can_be_left(tmp_path, fivefold):
    assert str(tmp_path / "clans") in fivefold(tmp_path, "clan", "create", "../Guard")[1]
    assert fivefold(tmp_path, "clan", "standings")[1].startswith(
        f"../Guard, siege of {this_week()}"
    )
    assert fivefold(tmp_path, "clan", "leave") == (0, "Player has left ../Guard\n", "")


@pytest.mark.parametrize(
    ("arguments", "status", "why"),
    [
        ([], 2, "required"),
        (["create", "\x1b"], 2, "at least one"),
        (["create", "x" * 21], 2, "at most 20"),
        (["create", "Guard", "--folder", "a-file"], 1, "cannot use"),
        (["join", "nowhere"], 1, "is missing"),
        (["join", "."], 1, "no clan in"),
        (["standings"], 1, "in no clan"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, monkeypatch, fivefold, arguments, status, why):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a-file").touch()
    result, out, error = fivefold(tmp_path / "home", "clan", *arguments)
    assert (result, out, error.count("\n")) == (status, "", 1)
    assert why in error


def test_other_peoples_text_reaches_the_terminal_with_no_escapes(tmp_path, fivefold):
    shared, (_, other) = clan_of(tmp_path, "Red", "Blue")
    post(other, played(2, this_week()))
    escape = "\x1b]0;x\x07\x9b2J\r"
    edit(shared / "fivefold-clan.json", lambda clan: clan.update(name=escape))
    edit(shared / "members" / f"{other.profile.member}.json", lambda card: card.update(name=escape))
    edit(entry_file(shared, other, this_week()), lambda e: e["replay"].update(game=escape))
    (shared / "members" / f"{escape}\udcff").touch()
    status, out, _ = fivefold(tmp_path / "home0", "clan", "standings")
    assert (status, out.count("Skipped")) == (0, 2)
    assert out.replace("\n", "").isprintable()


def test_no_chest_is_claimed_under_a_running_app(tmp_path, fivefold):
    _, (member,) = clan_of(tmp_path, "Red")
    post(member, played(2, this_week()))
    app = FileWriter(fail, tmp_path / "home0")
    app.claim()
    status, _, error = fivefold(tmp_path / "home0", "clan", "claim")
    app.close()
    assert (status, "Fivefold is already running" in error) == (1, True)
    assert "Claimed 50" in fivefold(tmp_path / "home0", "clan", "claim")[1]
