"""What the shop says of each upgrade: its price, what it adds, and the wait for it."""

import math
from collections import deque
from typing import NamedTuple

from games.stick_tap.rules import economy, prices
from games.stick_tap.rules.advice import Advisor, offer
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import FIRST_LANDMARK, UPGRADES

CALM_SECONDS, REFRESH_SECONDS = 0.5, 1
TAP_WINDOW_SECONDS = 3
NO_GAIN = "Adds no income now"
_LONGEST_WAIT = 100 * 3600


class Quote(NamedTuple):
    level: str
    price: float
    """Infinite at the top level."""
    cost: str
    adds: str
    wait: str
    tag: str


class Quotes:
    """Levels and prices are always exact. Estimates follow a lone purchase at once, and otherwise
    change once a second, so that they can be read during a run of purchases.
    """

    def __init__(self) -> None:
        self.best: int | None = None
        self._time = self._estimated_at = self._changed_at = 0.0
        self._taps: deque[float] = deque()
        self._priced_for: tuple[object, ...] = ()
        self._quotes: dict[int, Quote] = {}
        self._prices: dict[int, float] = {}
        self._estimates: dict[int, tuple[str, str]] = {}

    def hear_tap(self) -> None:
        self._taps.append(self._time)

    def update(self, run: Run, wanted: int | None, dt: float) -> None:
        self._time += dt
        self._run, self._wanted = run, wanted
        while self._taps and self._taps[0] < self._time - TAP_WINDOW_SECONDS:
            self._taps.popleft()
        setting = run.world, run.ascensions, run.timers.sale, run.journey.perks, wanted
        shop = setting, tuple(run.levels), run.stats
        changed = shop != self._priced_for
        calm = changed and self._time - self._changed_at >= CALM_SECONDS
        due = calm or self._time - self._estimated_at >= REFRESH_SECONDS
        if due or not self._priced_for or setting != self._priced_for[0]:
            self._estimated_at, self._estimates = self._time, {}
            rate = round(len(self._taps) / TAP_WINDOW_SECONDS)
            self._advisor = Advisor(run, rate, budget=0 if wanted == 1 else run.score)
            self.best, self._quotes = self._advisor.best_buy(), {}
        if changed:
            self._changed_at = self._time
            self._priced_for, self._quotes, self._prices = shop, {}, {}

    def of(self, upgrade: int) -> Quote:
        if upgrade not in self._quotes:
            self._quotes[upgrade] = self._quote(upgrade)
        return self._quotes[upgrade]

    def price_of(self, upgrade: int) -> float:
        """For a row out of sight, which needs no more of its quote."""
        if upgrade not in self._prices:
            deal = offer(self._run, upgrade, self._wanted or 1)
            self._prices[upgrade] = deal.price if deal else math.inf
        return self._prices[upgrade]

    def _quote(self, upgrade: int) -> Quote:
        run = self._run
        level, top = run.levels[upgrade], prices.top_level(run)
        label = f"Lv {level}/{top}" if top else f"Lv {short(level)}"
        deal = offer(run, upgrade, self._wanted)
        if deal is None:
            return Quote(label, math.inf, "MAX", "", "", "")
        label += f" +{deal.levels}" * (self._wanted != 1)
        if upgrade not in self._estimates:
            self._estimates[upgrade] = self._adds(upgrade, deal.levels), self._wait(deal.price)
        tag = "BEST" if upgrade == self.best else ""
        if upgrade == run.timers.sale:
            tag = "SALE"
        elif not (tag or level) and upgrade >= FIRST_LANDMARK and RULESETS[run.rules].lively:
            tag = f"×{economy.landmark_factor(run.world, run.classic_prices)}"
        return Quote(label, deal.price, short(deal.price), *self._estimates[upgrade], tag)

    def _adds(self, upgrade: int, levels: int) -> str:
        income = self._advisor.income_after(upgrade, 0)
        more = self._advisor.income_after(upgrade, levels) - income
        # With no helper, the advisor counts on one tap a second.
        unit = "sec" if self._run.stats.auto or UPGRADES[upgrade].auto or self._taps else "tap"
        return f"+{short(more)} / {unit} ({_ratio(more / income)})" if more else NO_GAIN

    def _wait(self, price: float) -> str:
        missing = max(price - self._run.score, 0)
        if not self._run.stats.auto:
            taps = max(math.ceil(missing / economy.manual_gain(self._run)), 1)
            return f"{short(taps)} tap{'s' * (taps > 1)}"
        seconds = max(missing / self._advisor.income, 1)
        if seconds >= _LONGEST_WAIT:
            return "100h+"
        # Past two minutes, whole minutes: seven ticking clocks would only distract.
        return f"in {duration(seconds) if seconds < 120 else _minutes(seconds)}"


def _minutes(seconds: float) -> str:
    return f"{int(seconds // 60)}m" if seconds < 3600 else duration(seconds)


def _ratio(share: float) -> str:
    if share >= 1:
        return f"×{short(int((1 + share) * 10) / 10)}"
    return f"+{share:.0%}" if share >= 0.01 else "<1%"
