"""Times features through `Driver` and `Sim`: fivefold run feature_script.py [PART_OF_A_NAME ...]

`features` copies it to an empty folder, where it leaves replays and data folders for the commands
and the window to be timed on. It imports nothing from `tests`, so the packaged build can run it.
"""

import json
import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from time import perf_counter

from games.catalog import GAMES
from games.testing import Driver, Sim, expect, trace

SEED = 5_203
FEATURES = {}


def feature(name):
    """The function takes 1 or 10, for the usual size or ten times that, and returns seconds."""
    return lambda function: FEATURES.setdefault(name, function)


def timed(work, *arguments, **options):
    began = perf_counter()
    work(*arguments, **options)
    return perf_counter() - began


def replay_of(times):
    """Stick Tap, which alone has no end, and whose bot makes the most moves."""
    path = Path(f"replay-{times}.json")
    if not path.exists():
        sim = Sim("stick-tap", SEED)
        sim.autoplay("steady", seconds=1200 * times)
        sim.save_replay(path)
    return path


def home_of(times):
    """A data folder with a result in every daily for so many years, and two profiles a year."""
    home = Path(f"home-{times}")
    if not home.exists():
        with Driver(home=home) as driver:
            community = driver.app.community
            results = community.profiles.current.folder / "daily" / "results"
            for number in range(1, 2 * times):
                community.profiles.create(f"Player {number}")
        result = {"attempts": 2, "finished": True, "first": 3, "best": 4, "targets": [1, 2, 5]}
        months = {}
        for ago in range(1, 365 * times):
            day = str(datetime.now(UTC).date() - timedelta(days=ago))
            months.setdefault(day[:7], {})[day] = {game.id: result for game in GAMES}
        results.mkdir(parents=True)
        for month, days in months.items():
            (results / f"{month}.json").write_text(json.dumps(days))
    return home


@feature("`Sim`: 100 runs side by side, 60 steps each")
def many_sims(times):
    def play():
        sims = [Sim(GAMES[n % 5].id, SEED + n) for n in range(100 * times)]
        for sim in sims * 60:
            sim.step()

    return timed(play)


@feature("`Sim`: a bot plays 20 minutes")
def long_sim(times):
    return timed(Sim("stick-tap", SEED).autoplay, "steady", seconds=1200 * times)


@feature("`Driver`: a bot plays 15 s of each game")
def autoplay(times):
    spent = 0
    with Driver() as driver:
        for game in GAMES:
            driver.open(game.id, seed=SEED)
            spent += timed(driver.autoplay, seconds=15 * times)
    return spent


@feature("`expect` waits 10 s for a label")
def waiting(times):
    with Driver() as driver:
        driver.open("stick-tap", seed=SEED)
        began = perf_counter()
        try:
            expect(driver.get("Nowhere")).to_be_visible(within=10 * times)
        except AssertionError:
            return perf_counter() - began


@feature("`get(...).click()` 10 times")
def clicking(times):
    with Driver() as driver:
        driver.open("citadel-rush", seed=SEED)
        return sum(timed(driver.get("Guard").click) for _ in range(10 * times))


@feature("A snapshot of 1280x720 is compared")
def snapshot(times):
    with Driver(size=(round(1280 * times**0.5), round(720 * times**0.5))) as driver:
        driver.open("citadel-rush", seed=SEED)
        driver.advance(20)
        os.environ["FIVEFOLD_UPDATE"] = "1"
        expect(driver).to_match_snapshot("battle")
        del os.environ["FIVEFOLD_UPDATE"]
        return timed(expect(driver).to_match_snapshot, "battle")


@feature("A trace of 10 steps is kept")
def tracing(times):
    with Driver() as driver, trace.tracing():
        driver.open("tower-swap", seed=SEED)
        return sum(timed(driver.advance, 0.1) for _ in range(10 * times))


@feature("A replay of 20 minutes loads")
def loading(times):
    path = replay_of(times)
    with Driver() as driver:
        return timed(driver.replay, path)


@feature("The slowest of 12 seeks in it")
def seeking(times):
    path = replay_of(times)
    with Driver() as driver:
        playback = driver.replay(path)
        return max(timed(playback.seek, playback.duration * (n * 0.618 % 1)) for n in range(12))


@feature("Five games with 100 s of play are saved and resumed")
def resuming(times):
    with Driver() as driver:
        for game in GAMES:
            driver.open(game.id, seed=SEED)
            session, bot = driver.app.session, next(iter(game.bots.values()))(SEED)
            while session.run.tick < 6000 * times and session.run.over_at is None:
                session.tick(bot.act(session.run.state))
        return sum(timed(driver.open, game.id) for game in GAMES)


@feature("Daily opens, with a year of results")
def daily(times):
    with Driver(home=home_of(times)) as driver:
        return timed(driver.click, "Daily")


@feature("The list of 2 profiles opens")
def profiles(times):
    with Driver(home=home_of(times)) as driver:
        return timed(driver.click, "Profile")


@feature("100 letters are typed in a name")
def typing(times):
    with Driver() as driver:
        driver.click("Profile")
        driver.click("New profile")
        letters = "李龍김さ שלום علي प्रि Zoë" * 50
        return sum(timed(driver.type, letter) for letter in letters[: 100 * times])


if __name__ == "__main__":
    with Driver() as first:  # The engine, the games' modules and their shaders load only once.
        for each in GAMES:
            first.open(each.id)
            first.screenshot()
    for name, function in FEATURES.items():
        if not sys.argv[1:] or any(part in name for part in sys.argv[1:]):
            print(json.dumps({name: [1000 * function(times) for times in (1, 10)]}), flush=True)
