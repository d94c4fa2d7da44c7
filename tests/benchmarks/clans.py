"""What a clan's table costs: `python -m tests.benchmarks.clans`."""

import argparse
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from games.core.sim.rules import TICK
from games.social.avatars.parts import PARTS, Avatar
from games.social.clans.folder import MEMBERS, ClanFolder, MemberInfo, new_id
from games.social.contests.schedule import DAY, Week
from games.testing import Driver
from tests.social.clan_helpers import SCHEDULE, clan_of, played, table

WEEK = Week.at(time.time())
SIEGE = SCHEDULE.siege(WEEK)


def long_run():
    runs = (played(20, WEEK, "planner", seed) for seed in range(20))
    return next(run for run in runs if run.state.days_survived == 20)


def clan_with(root, count, entry):
    """The founder of a clan in which so many others have posted this run."""
    shared, (founder,) = clan_of(root, "Founder")
    folder = ClanFolder(shared)
    for number in range(count):
        parts = {
            slot: PARTS[slot][number % len(PARTS[slot])].name for slot in ("hair", "hat", "cloth")
        }
        member, card = new_id(), MemberInfo(name=f"Member {number}", avatar=Avatar(**parts))
        folder.write(MEMBERS, member, msgspec.json.encode(card))
        # Trailing space gives each file a hash of its own, so that each is really replayed.
        folder.write(str(WEEK), member, entry + b" " * number)
    return founder


def add_a_year(root, entry):
    """Every member has 52 sieges and 365 days of dailies on file, and the founder has their own."""
    members = [path.name for path in (root / "shared" / MEMBERS).iterdir()]
    sample = root / "sample.json"
    sample.write_bytes(entry)
    contests = [SCHEDULE.siege(WEEK.shifted(-ago)) for ago in range(1, 53)]
    contests += [d for ago in range(1, 366) for d in SCHEDULE.dailies(WEEK.monday - ago * DAY)]
    own = root / "home0" / "profiles" / "1" / "daily" / "runs"
    own.mkdir(parents=True)
    for name in (name for contest in contests for name in contest.entry_names):
        first = root / "shared" / name / members[0]
        first.parent.mkdir(parents=True)
        shutil.copy(sample, first)
        for member in members[1:]:
            first.with_name(member).hardlink_to(first)
        if name.startswith("daily/"):
            (own / f"{name[6:].replace('/', '.')}.json").hardlink_to(first)


def timed(work):
    """Seconds on the clock, and of CPU. The second holds on a busy machine too."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def report(what, timings):
    wall, cpu = (1000 * statistics.median(column) for column in zip(*timings, strict=True))
    print(f"  {what}: {wall:,.0f} ms ({cpu:,.0f} ms of CPU)", flush=True)


def frames(driver, more):
    """Whole frames in milliseconds, rendered and paced at 60 a second, for as long as `more`."""
    window, times = driver.app.engine.win, []
    probe = window.make_display_region(0, 1 / 1280, 0, 1 / 720)
    probe.set_active(False)
    driver.app.visible = True
    while more(len(times)):
        # Reading one pixel back makes the rasteriser finish.
        spent, _ = timed(lambda: (driver.app.step(TICK), probe.get_screenshot()))
        times.append(1000 * spent)
        time.sleep(max(0, TICK - spent))
    window.remove_display_region(probe)
    return sorted(times)


def spread(times):
    return f"median {statistics.median(times):.1f} ms, p99 {times[int(0.99 * len(times))]:.1f} ms"


def open_table(driver):
    """From the click to a frame that has the whole table."""
    driver.click("Clan")
    watch = driver.app.overlay.dialogs[0].watcher
    while watch.standings is None:
        time.sleep(0.002)
        watch.update(0)
    frames(driver, lambda shown: shown < 1)
    return watch


def measure(root, count, entry):
    founder = clan_with(root, count, entry)
    print(f"{count} members")
    report("checked for the first time", [timed(lambda: table(founder, WEEK))])
    report("read again, all checked", [timed(lambda: table(founder, WEEK)) for _ in range(5)])
    with Driver(home=root / "home0") as driver:
        frames(driver, lambda shown: shown < 60)  # A player has seen the launcher by now.
        openings = []
        for _ in range(6):
            openings.append(timed(lambda: open_table(driver)))
            driver.click("Back")
        report("opened in the app, first time since its start", openings[:1])
        report("opened in the app again", openings[1:])
        if count <= 50:
            add_a_year(root, entry)
            openings = []
            for _ in range(5):
                openings.append(timed(lambda: open_table(driver)))
                driver.click("Back")
            report("opened again, with a year of history", openings)
        open_table(driver)
        print(f"  frames at rest: {spread(frames(driver, lambda shown: shown < 240))}")
        driver.click("Back")
        shutil.rmtree(root / "home0" / "checked-runs")
        watch = open_table(driver)
        began = time.perf_counter()
        busy = frames(driver, lambda shown: shown < 600 and watch.busy)
        rate = (watch.progress[0] if watch.busy else count) / (time.perf_counter() - began)
        print(f"  frames while checking: {spread(busy)}; {rate:.1f} runs a second")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("members", nargs="*", type=int, default=[50, 500])
    entry = SIEGE.entry(long_run())
    print(f"A 20-day run of {len(entry) / 1024:.0f} KiB")
    report("checked", [timed(lambda: SIEGE.check(entry)) for _ in range(5)])
    for count in parser.parse_args().members:
        with TemporaryDirectory() as root:
            measure(Path(root), count, entry)


if __name__ == "__main__":
    main()
