"""A game's own menus: its rulesets, its records and How to play."""

from dataclasses import replace

import pytest

from games.catalog import GAMES
from games.template.game import GAME as STARS
from games.testing import Driver
from tests.contract.layout import layout_faults


@pytest.fixture
def stars(tmp_path):
    with Driver(home=tmp_path, games=[STARS], seed=1) as driver:
        yield driver


def click(driver, *names):
    for name in names:
        driver.click(name)


def win(driver):
    driver.click("Star Catcher")
    driver.autoplay("quick", seconds=60)
    click(driver, "Pause", "Back to games")


def test_a_win_opens_the_next_ruleset_which_is_then_played_again_and_again(stars):
    click(stars, "Rules", "Shower")
    assert "Locked: win Classic" in stars.texts() and not stars.app.runner
    stars.click("Back")
    win(stars)
    click(stars, "Rules", "Shower")
    stars.autoplay("quick", seconds=60)
    stars.advance(1)
    stars.click("Play again")
    assert (stars.state()["rules"], stars.state()["caught"]) == ("shower", 0)
    click(stars, "Pause", "Back to games", "Records")
    assert {"CLASSIC", "SHOWER", "LATEST RUNS", "★ Most stars 40"} <= set(stars.texts())
    click(stars, "Watch best run", "Classic")
    assert stars.state()["rules"] == "classic"


def test_another_ruleset_asks_before_it_puts_a_run_aside(stars):
    win(stars)
    click(stars, "Rules", "Shower")
    stars.advance(3)
    click(stars, "Pause", "Back to games", "Rules", "Classic", "Cancel", "Classic", "New run")
    assert stars.state()["rules"] == "classic"
    assert [run.ruleset for run in stars.app.session.replaced] == ["shower"]


def test_pause_shows_the_goals_and_records_of_the_run_so_far(stars):
    stars.click("Star Catcher")
    stars.autoplay("quick", until=lambda state: state["caught"] == 3, seconds=60)
    click(stars, "Pause", "Goals and records")
    texts = stars.texts()
    assert {"Catch a star", "Catch every star", "3"} <= set(texts)
    assert (texts.count("★"), texts.count("☆")) == (1, 1)


def test_a_lesson_plays_in_a_loop_and_stops_with_its_page(stars):
    stars.click("How to play")
    stars.advance(5)
    source, before = stars.app.preview.runner.source, stars.screenshot()
    assert source.state.caught >= 3
    stars.advance(2)
    assert source.state.caught < 3 and (stars.screenshot() != before).any()
    stars.click("Pieces")
    stars.advance(0.1)
    assert stars.app.preview.runner is None and "Falls down one of five lanes." in stars.texts()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_lesson_piece_goal_and_ruleset_is_shown_whole(game):
    faults, seen = set(), set()

    def look():
        faults.update(layout_faults(driver))
        seen.update(driver.texts())

    def read_to_the_end():
        for _ in range(60):
            look()
            before = driver.texts()
            driver.wheel(195, 420, 4)
            driver.advance(0.6)
            if driver.texts() == before:
                break

    with Driver((390, 844), games=[game]) as driver:
        for page in "Rules", "Records":
            driver.click(page)
            read_to_the_end()
            driver.click("Back")
        driver.click("How to play")
        for _ in game.lessons:
            look()
            driver.click("Next")
        driver.advance(1)
        assert bool(driver.app.preview.runner) == bool(game.lessons)
        driver.click("Pieces" if game.pieces else "Controls")
        read_to_the_end()
    listed = [ruleset for ruleset in game.rules.rulesets.values() if ruleset.listed]
    wanted = {thing.text for thing in (*game.lessons, *game.pieces)}
    wanted |= {goal.title for goal in game.rules.goals} | {ruleset.summary for ruleset in listed}
    assert (faults, wanted - seen) == (set(), set())


@pytest.mark.parametrize("count", [1, 9])
def test_the_launcher_takes_any_number_of_games(count):
    games = [replace(STARS, id=f"stars-{n}", title=f"Stars {n}") for n in range(count)]
    with Driver((844, 390), games=games) as driver:
        assert not layout_faults(driver)
        driver.get(games[-1].title).click()
        assert driver.app.runner.game is games[-1]
