"""One tick: the player's actions in their order, then the helpers."""

from collections.abc import Sequence

from games.core.sim.rules import TICK_RATE, Event
from games.stick_tap.rules import economy, tuning
from games.stick_tap.rules.actions import AnyAction, Ascend, Away, Buy, Tap, Wear
from games.stick_tap.rules.events import (
    Ascended,
    Bought,
    Crowned,
    Dressed,
    HelpersTapped,
    Refused,
    Returned,
    Tapped,
)
from games.stick_tap.rules.state import Helpers, Run, Stats
from games.stick_tap.rules.tuning import COSMETICS, MAX_COUNT, MAX_SCORE, UPGRADES


def step(run: Run, actions: Sequence[AnyAction]) -> list[Event]:
    events: list[Event] = []
    for action in actions:
        match action:
            case Tap():
                events.append(tap(run))
            case Buy(upgrade) if 0 <= upgrade < len(UPGRADES):
                events += buy(run, upgrade)
            case Wear(key) if key in COSMETICS:
                events.append(wear(run, key))
            case Ascend() if run.crowned:
                events.append(ascend(run))
            case Away(seconds) if seconds > 0 and run.stats.auto > 0:
                events.append(pay_time_away(run, seconds))
    if bonk := work_helpers(run):
        events.append(bonk)
    pass_time(run, 1)
    return events


def earn(run: Run, gain: float) -> None:
    run.score = min(run.score + gain, MAX_SCORE)
    run.earned = min(run.earned + gain, MAX_SCORE)


def pass_time(run: Run, ticks: int) -> None:
    if not run.crowned:
        run.climb_ticks = min(run.climb_ticks + ticks, MAX_COUNT)


def tap(run: Run) -> Event:
    """A manual tap earns power plus bonus, times the value multiplier, and it can crit."""
    crit = run.rng.below(100) < run.stats.crit_percent
    gain = economy.manual_gain(run) * (run.stats.crit_multiplier if crit else 1)
    earn(run, gain)
    return Tapped(gain, crit)


def work_helpers(run: Run) -> Event | None:
    """Pay for the automatic taps that fall in this tick, however many, in one sum."""
    helpers, stats = run.helpers, run.stats
    helpers.rest = max(helpers.rest - 1, 0)
    taps, helpers.sixtieths = divmod(helpers.sixtieths + stats.auto, TICK_RATE)
    if taps == 0:
        return None

    # The expected number of crits, rounded at random: for a single tap, an ordinary roll.
    crits = (taps * stats.crit_percent + run.rng.below(100)) // 100
    gain = economy.auto_gain(run) * (taps + crits * (stats.crit_multiplier - 1))
    earn(run, gain)

    helpers.unshown = min(helpers.unshown + gain, MAX_SCORE)
    helpers.only_crits &= crits == taps
    if helpers.rest > 0:
        return None
    run.helpers = Helpers(helpers.sixtieths, rest=TICK_RATE // tuning.BONKS_SHOWN_PER_SECOND)
    return HelpersTapped(helpers.unshown, helpers.only_crits)


def buy(run: Run, upgrade: int) -> list[Event]:
    """Spend score on the next level. The first Trillion Crown ends the climb."""
    if not economy.can_buy(run, upgrade):
        return [Refused()]
    was_crowned = run.crowned
    run.score -= economy.price(run, upgrade)
    run.stats = economy.improved(run.stats, UPGRADES[upgrade])
    run.levels[upgrade] = min(run.levels[upgrade] + 1, MAX_COUNT)
    return [Bought(upgrade), Crowned()] if run.crowned and not was_crowned else [Bought(upgrade)]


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


def ascend(run: Run) -> Event:
    """Score and upgrades reset, cosmetics stay, and all gains double for good."""
    run.ascensions = min(run.ascensions + 1, tuning.MAX_ASCENSIONS)
    run.score = 0.0
    run.stats = Stats()
    run.levels = [0] * len(UPGRADES)
    run.helpers = Helpers()
    run.climb_ticks = 0
    return Ascended()


def pay_time_away(run: Run, seconds: int) -> Event:
    """The helpers kept tapping, for up to eight hours, with their average share of crits."""
    paid = min(seconds, tuning.AWAY_CAP_SECONDS)
    gain = economy.income(run.stats, run.ascensions) * paid
    earn(run, gain)
    pass_time(run, paid * TICK_RATE)
    return Returned(paid, gain)
