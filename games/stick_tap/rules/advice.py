"""What a purchase would add, and which is best. The shop, the Manager and the bots all ask here."""

from bisect import bisect_right
from typing import NamedTuple

from games.stick_tap.rules import economy, prices
from games.stick_tap.rules.state import ParkedWorld, Run
from games.stick_tap.rules.tuning import TOP_LEVEL, UPGRADES
from games.stick_tap.rules.worlds import Twist, world

PRESS_SECONDS = 2
"""What a purchase takes a person, however cheap it is."""


class Advisor:
    """Answers for one moment of a run, and a player who taps so often.

    The player buys one level at a press, or as many as `budget` pays for.
    """

    def __init__(self, run: Run, taps_per_second: float, budget: float = 0) -> None:
        self._run = run
        self._budget = budget
        self._taps = taps_per_second if run.stats.auto else max(taps_per_second, 1)
        self._share = economy.tap_share(run)
        self.income = self._income_in(run)
        """A second, without the boosts that pass."""

    def income_after(self, upgrade: int, count: int) -> float:
        run = self._run
        levels = run.levels.copy()
        levels[upgrade] += count
        stats = economy.improved(run.stats, UPGRADES[upgrade], count)
        return self._income_in(ParkedWorld(0, stats, levels, 0, run.classic_prices))

    def payback_seconds(self, upgrade: int, press_seconds: float = PRESS_SECONDS) -> float:
        """The time to earn its price, plus the time that it takes to earn that back."""
        run, best = self._run, float("inf")
        counts = [1]
        if self._budget and (most := bisect_right(prices.totals(run, upgrade), self._budget)) > 1:
            counts.append(most)
        if world(run.world).twist is Twist.SETS and run.levels[upgrade] < TOP_LEVEL - 1:
            counts.append(TOP_LEVEL - run.levels[upgrade])
        for count in counts:
            totals = prices.totals(run, upgrade, count)
            if len(totals) == count and (after := self.income_after(upgrade, count)) > self.income:
                wait = max(totals[-1] / self.income, press_seconds)
                best = min(best, wait * (after / (after - self.income)))
        return best

    def best_buy(
        self, press_seconds: float = PRESS_SECONDS, rows: int = len(UPGRADES)
    ) -> int | None:
        """Of so many rows, the one that pays back soonest, whether it is affordable yet or not."""
        best, soonest = None, float("inf")
        for upgrade in range(rows):
            # Most rows take longer to afford than the best so far takes to pay back.
            if prices.price(self._run, upgrade) / self.income < soonest:
                seconds = self.payback_seconds(upgrade, press_seconds)
                if seconds < soonest:
                    best, soonest = upgrade, seconds
        return best

    def _income_in(self, place: Run | ParkedWorld) -> float:
        stats = place.stats
        power = stats.power * stats.auto + economy.tap_power(stats, self._share) * self._taps
        factor = economy.multiplier(self._run, place, self._run.world)
        return power * stats.value * economy.luck(stats) * factor


class Offer(NamedTuple):
    """A row of the shop, for a player who wants up to so many levels at a press."""

    levels: int
    price: float


def offer(run: Run, upgrade: int, wanted: int | None) -> Offer | None:
    """With no number wanted, as many as the score pays for, or else one. None at the top level."""
    totals = prices.totals(run, upgrade, wanted or max(prices.affordable(run, upgrade), 1))
    return Offer(len(totals), totals[-1]) if totals else None
