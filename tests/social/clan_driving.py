"""Clans through the Driver. Run as a module, it is another member on another computer."""

import sys
import time

from games.social.contests.schedule import Week
from games.testing import Driver
from games.tower_swap.bots import take_matches
from games.tower_swap.rules.actions import Fight
from games.tower_swap.rules.state import Phase
from tests.tower_swap.driving import carry_out, now


def this_week():
    return Week.at(time.time())


def wait_for(driver, text):
    """Folders are read on other threads, so real time has to pass as well as the app's."""
    found = text if callable(text) else lambda: any(text in t for t in shown(driver))
    deadline = time.monotonic() + 60
    while not found():
        assert time.monotonic() < deadline, f"no {text!r} among {shown(driver)}"
        time.sleep(0.02)
        driver.advance(0.2)


def shown(driver):
    return driver.texts() + driver.buttons()


def enter(driver, text):
    driver.type(text)
    driver.press("enter")


def choose_folder(driver, folder):
    driver.click("Type a path")
    enter(driver, str(folder))
    wait_for(driver, lambda: "Reading the folder…" not in driver.texts())


def back_to_games(driver):
    driver.press("escape")
    driver.click("Back to games")
    driver.advance(0.1)


def play_days(driver, days):
    """Take matches with the pointer until so many days are survived."""
    while (state := now(driver)).days_survived < days:
        assert state.hearts
        if state.phase is Phase.READY:
            _, order = max([(-1, Fight()), *take_matches(state)], key=lambda choice: choice[0])
            carry_out(driver, order, by_taps=False)
        driver.advance(0.4)


def play_siege(driver, days):
    driver.click("siege")
    play_days(driver, days)
    back_to_games(driver)


def join_and_play(home, name, folder, days):
    with Driver(home=home) as driver:
        driver.click("Profile")
        driver.click("Rename")
        enter(driver, name)
        driver.click("Back")
        driver.click("Clan")
        driver.click("Join from a folder")
        choose_folder(driver, folder)
        driver.click("Join")
        wait_for(driver, "No run yet")
        play_siege(driver, int(days))
        wait_for(driver, f"Watch {name}")
        print(*driver.buttons(), sep="\n")


if __name__ == "__main__":
    join_and_play(*sys.argv[1:])
