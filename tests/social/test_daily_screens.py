"""The dailies through real input."""

import pytest

from games.testing import Driver
from tests.contract.layout import SIZES, layout_faults
from tests.recorded_games import RECORDED
from tests.social.clan_driving import back_to_games, choose_folder, enter, wait_for
from tests.social.daily_helpers import DAILY, NOON, STARS, TODAY, played


def app(home, size=(1280, 720), games=(STARS,)):
    return Driver(size, home, games=list(games), now=NOON)


def finish(driver, bot):
    driver.autoplay(bot, seconds=60)
    driver.advance(3)
    assert "Done" in driver.buttons()


def found_clan(driver, name, clan, folder):
    for button in "Clan", "Create a clan", "Name":
        driver.click(button)
    enter(driver, clan)
    driver.click("Shared folder")
    choose_folder(driver, folder)
    driver.click("Use this folder" if "Use this folder" in driver.buttons() else "rival clan")
    driver.click("Create")
    assert "Your name" in driver.texts()
    enter(driver, name)
    wait_for(driver, "1 MEMBER")


def test_a_daily_earns_a_medal_a_streak_and_a_line_and_leaves_the_campaign_alone(tmp_path):
    with app(tmp_path) as driver:
        driver.open("stars", seed=1)
        driver.advance(3)
        back_to_games(driver)
        driver.app.writer.flush()
        campaign = driver.app.store.save_path("stars").read_bytes()
        driver.click("Daily")
        wait_for(driver, str(played("quick").state.caught))
        driver.click("Star Catcher")
        assert (driver.app.session.run.seed, driver.state()["rules"]) == (20270301, "shower")
        finish(driver, "quick")
        caught = driver.state()["caught"]
        driver.click("Copy result")
        line = f"Fivefold daily 2027-03-01 | Star Catcher {caught} (gold) | streak 1"
        assert driver.app.devices.clipboard.paste() == line
        driver.click("Done")
        assert {"1-day streak", "March 2027", str(caught)} <= set(driver.texts())
    assert driver.app.store.save_path("stars").read_bytes() == campaign


def test_a_daily_is_resumed_and_one_given_up_is_the_first_attempt(tmp_path):
    with app(tmp_path) as driver:
        for button in "Daily", "Star Catcher":
            driver.click(button)
        driver.advance(5)
        left = driver.state()["stars_left"]
    with app(tmp_path) as driver:
        driver.click("Daily")
        driver.click("Resume")
        assert driver.state()["stars_left"] == left < 40
        for button in "Pause", "Restart", "Restart":
            driver.click(button)
        finish(driver, "slow")
        result = driver.app.community.results.of(DAILY)
        assert (result.attempts, result.first, result.best) == (2, None, driver.state()["caught"])


def test_a_run_across_midnight_counts_for_its_own_day_and_the_next_is_the_new_days(tmp_path):
    with app(tmp_path) as driver:
        driver.shift_clock(12 * 3600 - 5)
        for button in "Daily", "Star Catcher":
            driver.click(button)
        finish(driver, "steady")
        results, today = driver.app.community.results, driver.app.community.today
        assert (today.day, results.played(TODAY), results.played(today)) == (2, True, False)
        driver.click("Play again")
        assert driver.app.session.run.seed == 20270302


def test_two_data_folders_in_two_clans_see_each_others_proved_results(tmp_path):
    shared = tmp_path / "shared"
    shared.mkdir()
    slow, quick = (str(played(bot).state.caught) for bot in ("slow", "quick"))
    with app(tmp_path / "red") as driver:
        found_clan(driver, "Red", "Owls", shared)
        driver.click("Play today's")
        finish(driver, "slow")
        driver.click("Play again")
        finish(driver, "quick")
        wait_for(driver, "Rank 1 of 1")
    with app(tmp_path / "blue") as driver:
        found_clan(driver, "Blue", "Foxes", shared)
        driver.click("Play today's")
        finish(driver, "steady")
        driver.click("Clan table")
        driver.click("All clans")
        wait_for(driver, "2 CLANS")
        assert [name for name in driver.buttons() if name in ("Owls", "Foxes")] == ["Owls", "Foxes"]
    with app(tmp_path / "gold") as driver:
        for button in "Clan", "Join from a folder":
            driver.click(button)
        choose_folder(driver, shared)
        for button in "Choose from 2 clans", "Join Owls":
            driver.click(button)
        enter(driver, "Gold")
        wait_for(driver, "Watch Red")
        row = driver.get("Watch Red")
        assert (row.get(quick).text, row.get(slow).text) == (quick, slow)
        row.click()
        driver.advance(1)
        assert not driver.app.runner, "a replay gave the daily away"
        driver.click("Play today's")
        finish(driver, "steady")
        wait_for(driver, f"Next to beat: Red, with {quick}")
        driver.click("Clan table")
        wait_for(driver, "Watch Red")
        driver.click("Watch Red")
        wait_for(driver, lambda: driver.app.runner)
        assert driver.app.runner.source.playback.replay.seed == DAILY.seed


@pytest.mark.parametrize("size", [*SIZES[:2], *SIZES[4:], (640, 390), (390, 640)], ids=str)
def test_every_screen_fits(tmp_path, size, monkeypatch):
    monkeypatch.setattr("games.social.daily.dailies.find_targets", lambda *_: (1200, 3400, 5600))
    faults = set()
    with app(tmp_path / "home", size, [STARS, *RECORDED]) as driver:
        driver.get("Daily").click()
        wait_for(driver, lambda: not driver.app.overlay.dialogs[-1].busy)
        for name in [game.title for game in RECORDED if game.rules.daily] + ["Copy result"]:
            driver.app.overlay.hud.buttons.focus = next(
                b.key for b in driver.app.overlay.hud.buttons.pressable if b.texts[0] == name
            )
            driver.press("f10")
            driver.advance(0.6)
            faults |= layout_faults(driver)
        driver.get("Star Catcher").click()
        finish(driver, "quick")
        faults |= layout_faults(driver)
        driver.click("Done")
        faults |= layout_faults(driver)
    assert not faults
