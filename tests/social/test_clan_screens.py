"""Clans and the weekly siege, through real input."""

import subprocess
import sys
from threading import Event

import pytest

from games.core.sim.records import Best
from games.social.avatars.parts import Banner
from games.social.clans.folder import ClanFolder
from games.testing import Driver
from games.tower_swap.rules import RULES
from tests.contract.layout import SIZES, layout_faults
from tests.social.clan_driving import (
    back_to_games,
    choose_folder,
    enter,
    play_days,
    play_siege,
    this_week,
    wait_for,
)
from tests.social.clan_helpers import clan_of, edit, entry_file, person, played, post, table


@pytest.fixture(autouse=True)
def folders_are_browsed_from_here(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))


def gold(driver):
    return driver.app.store.load("tower-swap", RULES).progress.gold


@pytest.mark.slow
def test_two_processes_create_join_play_watch_and_claim(tmp_path):
    shared = tmp_path / "Shared"
    shared.mkdir()
    with Driver(home=tmp_path / "here") as driver:
        for button in "Clan", "Create a clan", "Name":
            driver.click(button)
        enter(driver, "Night Watch")
        for button in "Banner", "Dragon", "Back", "Shared folder":
            driver.click(button)
        wait_for(driver, lambda: "Shared" in driver.buttons())
        driver.click("Shared")
        wait_for(driver, "No folders in here")
        driver.click("Use this folder")
        driver.click("Create")
        enter(driver, "Red")
        wait_for(driver, "No run yet")
        assert ClanFolder(shared).clan().banner == Banner(emblem="Dragon")
        play_siege(driver, 1)
        wait_for(driver, "1 day together")
        driver.click("50 gold chest")
        assert gold(driver) == 0

        other = [sys.executable, "-m", "tests.social.clan_driving", tmp_path / "there", "Blue"]
        saw = subprocess.run([*other, shared, "3"], capture_output=True, text=True)
        assert "Watch Red" in saw.stdout, saw.stderr

        wait_for(driver, "4 days together")
        driver.click("50 gold chest")
        driver.click("50 gold chest")
        assert (gold(driver), "Claimed" in driver.texts()) == (50, True)
        driver.click("Watch Blue")
        wait_for(driver, lambda: driver.app.runner)
        while not driver.app.runner.source.playback.finished:
            driver.advance(10)
        assert (driver.state()["day"], driver.app.runner.source.failure) == (4, None)
        back_to_games(driver)
        wait_for(driver, "Watch Blue")
    with Driver(home=tmp_path / "here") as driver:
        driver.click("Clan")
        wait_for(driver, "4 days together")
        driver.click("50 gold chest")
        assert gold(driver) == 50


def test_the_siege_is_resumed_and_never_replaces_the_campaign(tmp_path):
    clan_of(tmp_path, "Red")
    with Driver(home=tmp_path / "home0") as driver:
        driver.open("tower-swap", seed=1)
        campaign = driver.state()["board"]
        back_to_games(driver)
        driver.click("Clan")
        play_siege(driver, 1)
        driver.click("Resume siege, day 2")
        assert driver.app.session.run.seed == this_week().seed
        driver.open("tower-swap")
        driver.advance(0.1)
        assert (driver.state()["board"], driver.app.overlay.dialogs) == (campaign, [])


def test_the_siege_names_itself_and_sells_no_hearts(tmp_path):
    clan_of(tmp_path, "Red")
    with Driver(home=tmp_path / "home0") as driver:
        driver.click("Clan")
        driver.click("siege")
        assert any(f"Weekly siege {this_week()}" in text for text in driver.texts())
        driver.autoplay("idle", seconds=600)
        while "PLAY AGAIN" not in driver.buttons():
            driver.advance(0.2)
            if "Done" in driver.buttons():
                driver.press("escape")
        assert "Weekly siege" in driver.texts() and "Buy a heart" not in driver.buttons()


def test_the_sieges_end_shows_the_rank_the_rival_and_the_way_to_the_table(tmp_path):
    _, (_, blue) = clan_of(tmp_path, "Red", "Blue")
    post(blue, played(5, this_week()))
    with Driver(home=tmp_path / "home0") as driver:
        save = driver.app.store.load("tower-swap", RULES)
        save.records.under(RULES.default_ruleset).bests["days"] = Best(77)
        driver.app.store.write(save)
        driver.click("Clan")
        driver.click("siege")
        driver.autoplay("idle", seconds=600)
        wait_for(driver, "Next to beat: Blue, with 5")
        assert "Rank 2 of 2 in your clan" in driver.texts()
        assert not any("77" in text for text in driver.texts()), "the campaign's best is shown"
        driver.click("Clan table")
        wait_for(driver, "Watch Red")


def test_the_launcher_says_when_a_chest_is_ready_until_it_is_claimed(tmp_path):
    _, (red,) = clan_of(tmp_path, "Red")
    post(red, played(2, this_week()))
    with Driver(home=tmp_path / "home0") as driver:
        wait_for(driver, "chest ready")
        driver.click("Clan")
        wait_for(driver, "Watch Red")
        for button in "50 gold chest", "Back":
            driver.click(button)
        wait_for(driver, lambda: driver.app.community.chests._task is None)
        assert not any("chest ready" in text for text in driver.texts())


def test_a_clan_is_renamed_moved_disbanded_and_reopened(tmp_path):
    clan_of(tmp_path, "Red", "Blue")
    (tmp_path / "new").mkdir()

    def settled():
        wait_for(driver, lambda: not driver.app.overlay.dialogs[-1].busy)
        return ClanFolder(tmp_path / "new").clan()

    with Driver(home=tmp_path / "home0") as driver:
        for button in "Clan", "Clan details", "Move":
            driver.click(button)
        choose_folder(driver, tmp_path / "new")
        driver.click("Move it here")
        assert settled().name == "Night Watch"
        driver.click("Rename")
        enter(driver, "Day Watch")
        assert settled().name == "Day Watch"
        for button in "Disband", "Disband":
            driver.click(button)
        assert settled().disbanded
        driver.click("Reopen")
        assert not settled().disbanded
        driver.click("Back")
        wait_for(driver, "2 MEMBERS")
        assert "Day Watch" in driver.texts()


def test_a_new_week_starts_afresh_and_last_weeks_table_stays(tmp_path):
    clan_of(tmp_path, "Red")
    with Driver(home=tmp_path / "home0") as driver:
        driver.click("Clan")
        play_siege(driver, 1)
        driver.shift_clock(7 * 86400)
        wait_for(driver, "No run yet")
        driver.click("Last week")
        wait_for(driver, "Watch Red")
        driver.click("Play this week's siege")
        assert driver.app.session.run.seed == this_week().shifted(1).seed


def test_a_run_played_while_the_folder_is_away_is_posted_when_it_is_back(tmp_path):
    shared, (_, friend) = clan_of(tmp_path, "Red", "Blue")
    away = shared.rename(tmp_path / "unplugged")
    with Driver(home=tmp_path / "home0") as driver:
        driver.click("Clan")
        wait_for(driver, "is missing")
        play_siege(driver, 1)
        driver.click("Back")
        wait_for(driver, "Your run is kept")
        away.rename(shared)
        wait_for(driver, entry_file(shared, person(tmp_path / "home0", "Red"), this_week()).exists)
    assert table(friend, this_week()).total == 1


def test_a_folder_that_hangs_freezes_nothing_and_loses_no_run(tmp_path, monkeypatch):
    _, (member,) = clan_of(tmp_path, "Red")
    answers = Event()

    def hang(folder):
        answers.wait()
        raise TimeoutError

    with monkeypatch.context() as slow, Driver(home=tmp_path / "home0") as driver:
        slow.setattr(ClanFolder, "clan", hang)
        driver.click("Clan")
        assert "Reading the clan's folder…" in driver.texts()
        driver.click("siege")
        play_days(driver, 1)
    answers.set()
    member.post()
    assert table(member, this_week()).total == 1


def test_a_skipped_file_is_explained_beside_the_table_that_stands(tmp_path):
    shared, members = clan_of(tmp_path, "Red", "Cheat")
    for member in members:
        post(member, played(2, this_week()))
    edit(entry_file(shared, members[1], this_week()), lambda e: e["score"].update(days=90))
    with Driver(home=tmp_path / "home0") as driver:
        driver.click("Clan")
        wait_for(driver, "1 file skipped")
        wait_for(driver, "Watch Red")
        assert "90" not in driver.texts()
        driver.click("see why")
        assert any("claims 90 days" in text for text in driver.texts())


def test_profiles_join_a_clan_on_this_computer_and_leave_it_by_keyboard(driver):
    founder = person(driver.home, "Red")
    founder.found("Home Guard", Banner())
    driver.app.community.switch(driver.app.community.profiles.create("Blue"))
    driver.click("Clan")
    for key in "arrow_up", "enter":
        driver.press(key)
    wait_for(driver, "2 MEMBERS")
    for key in [
        "down",
        "right",
        "enter",
        "down",
        "down",
        "right",
        "right",
        "enter",
        "right",
        "enter",
    ]:
        driver.press(key if key == "enter" else f"arrow_{key}")
    assert driver.app.community.client.membership() is None
    wait_for(driver, lambda: len(table(founder).rows) == 1)


def test_a_clan_is_founded_beside_what_a_folder_already_holds(driver, tmp_path):
    (tmp_path / "Drive" / "Photos").mkdir(parents=True)
    for button in "Clan", "Create a clan", "Shared folder":
        driver.click(button)
    choose_folder(driver, tmp_path / "nowhere")
    assert any("No such file" in text for text in driver.texts())
    choose_folder(driver, "~/Drive")
    driver.click("Use this folder")
    driver.click("Create")
    enter(driver, "Red")
    wait_for(driver, "1 MEMBER")
    assert {path.name for path in (tmp_path / "Drive").iterdir()} == {"Photos", "Fivefold clan"}


def test_the_pad_reaches_the_foot_of_a_long_table(tmp_path):
    clan_of(tmp_path, *(f"Member {number:02}" for number in range(50)))
    with Driver(home=tmp_path / "home0") as driver:
        driver.click("Clan")
        wait_for(driver, "50 MEMBERS")
        driver.pad("dpad_right")
        driver.pad_down("dpad_down")
        driver.advance(7, fps=30)
        assert driver.huds()[0].buttons.focused.texts[0] == "Member 49"
        assert "Member 01" not in driver.texts()


@pytest.mark.parametrize("size", [*SIZES, (853, 480)])
def test_every_screen_fits(tmp_path, size):
    long_name = "W" * 19 + "竜"
    shared, members = clan_of(tmp_path, "Red", long_name, "Blue")
    for member in members[:2]:
        post(member, played(2, this_week()))
    (shared / "members" / "a (conflicted copy).json").touch()
    tour = [
        *("see why", "Back", "All clans", "Next contest", "Members", "Clan details"),
        *("Disband", "Cancel", "Leave the clan", "Leave", "Clan", "Create a clan"),
        *("Banner", "Colour", "Back", "Shared folder", "Back", "Back", "Back", "Profile"),
        *("Avatar", "Hat", "Wizard", "Crown", "Hair dye", "Back", "New profile", "A", "OK"),
        "Delete Red",
    ]
    with Driver(size, tmp_path / "home0") as driver:
        driver.click("Clan")
        wait_for(driver, "4 days together")
        for button in tour:
            assert not layout_faults(driver, users_text=[long_name]), f"before {button}"
            driver.click(button)
        assert not layout_faults(driver, users_text=[long_name])
