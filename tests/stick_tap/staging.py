"""Runs with round numbers, and ways to let time pass in them."""

from games.core.sim.rules import ticks
from games.stick_tap.rules import RULES
from games.stick_tap.rules.actions import Tap
from games.stick_tap.rules.state import Keepsakes, Stats
from games.stick_tap.rules.step import step

TAP = Tap()


def plain_run(world, *perks):
    """A thousand helpers of power 1, and no crits."""
    run = RULES.new_state(1, Keepsakes(ascensions=world), "worlds")
    run.stats, run.journey.perks = Stats(auto=1000, crit_percent=0), perks
    return run


def wait(run, seconds):
    return [event for _ in range(ticks(seconds)) for event in step(run, ())]


def drum(run, seconds, every=0.25, action=TAP):
    gap = ticks(every)
    return [e for tick in range(ticks(seconds)) for e in step(run, [action] * (tick % gap == 0))]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def begin_with(driver, run):
    driver.app.play("stick-tap", seed=1)  # Unlike `open`, it spends no frame on a HUD.
    driver.load(run)


def row(driver, name):
    return next(b for b in driver.huds()[0].buttons.pressable if b.texts[0] == name)
