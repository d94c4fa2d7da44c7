"""Opening, leaving and entering worlds, and what the others earn meanwhile."""

from functools import reduce

from games.core.sim.rules import TICK_RATE
from games.stick_tap.rules import economy, prices, stars
from games.stick_tap.rules.perks import HEAD_START_LEVEL, effects_of
from games.stick_tap.rules.state import Helpers, ParkedWorld, Run, Stats, Timers
from games.stick_tap.rules.tuning import (
    COSMETICS,
    MAX_COUNT,
    MAX_SCORE,
    TINY_HELPER,
    TOP_LEVEL,
    TRILLION_CROWN,
    UPGRADES,
)


def world_at(run: Run, index: int) -> ParkedWorld:
    """How a world stands. One that the first release took away has a level of everything."""
    if index == run.world:
        return ParkedWorld(run.score, run.stats, run.levels, run.climb_ticks, run.classic_prices)
    if parked := run.journey.parked.get(index):
        return parked
    if index < run.ascensions:
        return ParkedWorld(0.0, reduce(economy.improved, UPGRADES, Stats()), [1] * len(UPGRADES))
    return ParkedWorld()


def enter(run: Run, index: int, place: ParkedWorld) -> None:
    """Put a world in place of the one being visited."""
    run.journey.parked.pop(index, None)
    run.world, run.score, run.stats, run.levels = index, place.score, place.stats, place.levels
    run.climb_ticks, run.classic_prices = place.climb_ticks, place.classic_prices
    run.helpers, run.timers = Helpers(), Timers(run.timers.clock, last_tap=run.timers.clock)
    give_head_start(run)


def visit(run: Run, index: int) -> None:
    stars.note_milestones(run)
    place = world_at(run, index)
    run.journey.parked[run.world] = world_at(run, run.world)
    enter(run, index, place)


def open_next_world(run: Run) -> None:
    stars.note_milestones(run)
    run.ascensions += 1
    run.journey.landmarks = 0
    visit(run, run.ascensions)
    put_on_outfit(run)


def put_on_outfit(run: Run) -> None:
    """That of the world being visited, if it has one."""
    for key, cosmetic in COSMETICS.items():
        if cosmetic.world == run.world > 0:
            setattr(run.wardrobe, cosmetic.slot, key)


def give_head_start(run: Run) -> None:
    """A later world also starts with one helper, so that it earns for a player who leaves."""
    if run.world:
        rows = range(effects_of(run.journey.perks).head_start)
        for row, level in ({TINY_HELPER: 1} | dict.fromkeys(rows, HEAD_START_LEVEL)).items():
            if (missing := level - run.levels[row]) > 0:
                run.stats = economy.improved(run.stats, UPGRADES[row], missing)
                run.levels[row] += missing


def pay_other_worlds(run: Run, seconds: int) -> None:
    for index in range(run.ascensions + 1):
        if index != run.world:
            place = run.journey.parked[index] = world_at(run, index)
            gain = economy.parked_income(run, index, place) * seconds
            place.score = min(place.score + gain, MAX_SCORE)
            run.earned = min(run.earned + gain, MAX_SCORE)
            if not place.levels[TRILLION_CROWN]:
                place.climb_ticks = min(place.climb_ticks + seconds * TICK_RATE, MAX_COUNT)


def worlds_with_a_crown_to_buy(run: Run) -> list[int]:
    """The other worlds whose score would pay for one more spare Crown that counts."""
    return [
        index
        for index, place in run.journey.parked.items()
        if 0 < place.levels[TRILLION_CROWN] < TOP_LEVEL
        and prices.can_buy(prices.as_visited(run, index, place), TRILLION_CROWN)
    ]
