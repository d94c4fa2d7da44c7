"""Spending: upgrades, cosmetics, sales, and the helpers who buy."""

from games.core.sim.rules import Event
from games.stick_tap.rules import economy, prices, stars, worlds
from games.stick_tap.rules.advice import Advisor
from games.stick_tap.rules.events import (
    Bought,
    Built,
    Crowned,
    Dressed,
    Refused,
    SaleBegan,
    StarsEarned,
)
from games.stick_tap.rules.perks import MANAGER_TICKS
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tapping import counted
from games.stick_tap.rules.tuning import COSMETICS, FIRST_LANDMARK, TRILLION_CROWN, UPGRADES
from games.stick_tap.rules.worlds import Twist


def buy(run: Run, upgrade: int, most: int, *, by_helper: bool = False) -> list[Event]:
    """Spend score on up to so many levels. The first Trillion Crown ends the climb."""
    count = prices.affordable(run, upgrade, most)
    if count == 0:
        return [Refused()]
    ruleset, first, stars_before = RULESETS[run.rules], not run.levels[upgrade], stars.earned(run)
    run.score -= prices.totals(run, upgrade, count)[-1]
    run.stats = economy.improved(run.stats, UPGRADES[upgrade], count)
    run.levels[upgrade] = counted(run.levels[upgrade], count)

    events: list[Event] = [Bought(upgrade, by_helper)]
    if ruleset.lively:
        run.journey.tally.levels = counted(run.journey.tally.levels, count)
        if first and upgrade >= FIRST_LANDMARK:
            events.append(Built(upgrade))
    if first and upgrade == TRILLION_CROWN:
        events.append(Crowned())
    if ruleset.worlds:
        stars.note_milestones(run)
        if won := stars.earned(run) - stars_before:
            events.append(StarsEarned(won))
    return events


def is_offered(run: Run, key: str) -> bool:
    """A world's outfit waits for that world."""
    return COSMETICS[key].world <= (run.ascensions if RULESETS[run.rules].worlds else 0)


def wear(run: Run, key: str) -> Event:
    """A cosmetic is paid for once, and replaces whatever is worn in its slot."""
    cosmetic = COSMETICS[key]
    must_pay = not run.wardrobe.owns(key)
    if must_pay:
        if run.score < cosmetic.price:
            return Refused()
        run.score -= cosmetic.price
        run.wardrobe.bought.append(key)
    setattr(run.wardrobe, cosmetic.slot, key)
    return Dressed(key, paid=must_pay)


def change_sale(run: Run) -> list[Event]:
    """Called once a second. The sale is among the last few rows, up to the next to be bought."""
    timers = run.timers
    if economy.twist(run) is not Twist.SALES:
        timers.sale = None
    elif timers.sale is None or timers.clock % worlds.SALE_TICKS == 0:
        deepest = max((row for row, level in enumerate(run.levels) if level), default=0)
        rows = [row for row in range(len(UPGRADES))[: deepest + 2] if not prices.is_maxed(run, row)]
        others = [row for row in rows[-worlds.SALE_ROWS :] if row != timers.sale]
        if others:
            timers.sale = run.rng.choice(others)
            return [SaleBegan(timers.sale)]
    return []


def send_buyers(run: Run) -> list[Event]:
    """Called once a second. Neither helper buys a Crown: that moment is the player's."""
    effects = economy.perks(run)
    if effects.manager and run.timers.clock % MANAGER_TICKS == 0:
        # It saves for a Crown that is the best buy, but does not wait for the player to buy it.
        rows = TRILLION_CROWN if prices.can_buy(run, TRILLION_CROWN) else len(UPGRADES)
        best = Advisor(run, 0).best_buy(rows=rows)
        if best is not None and best != TRILLION_CROWN and prices.can_buy(run, best):
            return buy(run, best, 1, by_helper=True)
    if effects.runner_seconds:
        budget = min(economy.idle_income(run) * effects.runner_seconds, run.score)
        top = prices.top_level(run)
        for row in reversed(range(TRILLION_CROWN)):
            level = run.levels[row]
            is_open = level != top and (level or row < FIRST_LANDMARK)
            if is_open and prices.price(run, row) <= budget:
                return buy(run, row, 1, by_helper=True)
    return []
