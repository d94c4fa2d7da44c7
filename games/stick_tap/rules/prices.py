"""What upgrades cost. Nothing here changes a run."""

from bisect import bisect_right
from decimal import Context, Decimal
from functools import lru_cache
from itertools import accumulate

from games.stick_tap.rules import economy, tuning
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import ParkedWorld, Run, Stats
from games.stick_tap.rules.tuning import (
    FIRST_LANDMARK,
    MAX_AT_ONCE,
    MAX_SCORE,
    TOP_LEVEL,
    TRILLION_CROWN,
    UPGRADES,
)
from games.stick_tap.rules.worlds import SALE_PRICE, world

# Decimal powers are alike on every platform. With no traps, an overflow is simply infinite.
_EXACT = Context(prec=15, traps=[])
_TWO_DIGITS = Context(prec=2)


@lru_cache(maxsize=8192)
def classic_price(upgrade: int, level: int, ascensions: int) -> float:
    """With no ascensions, this is also the first world's."""
    base = UPGRADES[upgrade].base_price
    if ascensions == 0:
        step = UPGRADES[upgrade].price_step or base * 40 // 100
        return float(base + step * level)
    exact = _EXACT.multiply(_raised(base, ascensions), _EXACT.power(tuning.GROWTH, level))
    return min(float(_EXACT.to_integral_value(exact)), MAX_SCORE)


@lru_cache(maxsize=128)
def _raised(base: int, ascensions: int) -> Decimal:
    return _EXACT.power(base, _EXACT.fma(tuning.EXPONENT_STEP, ascensions, tuning.EXPONENT))


@lru_cache(maxsize=32)
def _first_prices(index: int, cost: float) -> list[float]:
    """In a later world, each is so many seconds of the income that all the rows above it give."""
    stats, levels, prices = Stats(auto=1), [0] * len(UPGRADES), []
    for row, upgrade in enumerate(UPGRADES):
        seconds = (*tuning.ROW_SECONDS[row:], tuning.LANDMARK_SECONDS)[0]
        income = economy.helper_income(stats, economy.world_factor(index, levels))
        price = income * seconds * cost
        prices.append(float(_TWO_DIGITS.create_decimal_from_float(price)))
        levels[row] = min(TOP_LEVEL, _useful_levels(stats, row))
        stats = economy.improved(stats, upgrade, levels[row])
    return prices


def _later_price(index: int, cost: float, upgrade: int, level: int) -> float:
    first = _first_prices(index, cost)[upgrade]
    if upgrade == TRILLION_CROWN and level:
        return (
            first * tuning.SPARE_CROWN_FACTOR * economy.power_of(tuning.SPARE_CROWN_GROWTH, level)
        )
    return first * economy.power_of(tuning.LEVEL_GROWTH, level)


def _useful_levels(stats: Stats, upgrade: int) -> int:
    """Limited only for an upgrade that does nothing but raise the crit chance."""
    item = UPGRADES[upgrade]
    if item.crit_percent and not (item.power or item.auto):
        return max(0, -((stats.crit_percent - item.crit_percent_cap) // item.crit_percent))
    return MAX_AT_ONCE


@lru_cache(maxsize=1024)
def _totals(
    index: int,
    cost: float | None,
    upgrade: int,
    level: int,
    count: int,
    first_share: float,
    share: float,
) -> tuple[float, ...]:
    """With no `cost`, at classic prices. The shares are of the first price and of the others."""
    prices = (
        classic_price(upgrade, each, index)
        if cost is None
        else _later_price(index, cost, upgrade, each)
        for each in range(level, level + count)
    )
    shares = [first_share] + [share] * count
    return tuple(
        accumulate(max(price * part // 1, 1.0) for price, part in zip(prices, shares, strict=False))
    )


def top_level(run: Run) -> int | None:
    """The level at which this world's upgrades end, if they do."""
    return TOP_LEVEL if run.world and not run.classic_prices else None


def totals(run: Run, upgrade: int, count: int = MAX_AT_ONCE) -> tuple[float, ...]:
    """The price of one more level, of two, and so on up to `count` or the last that is for sale."""
    ruleset, level, effects = RULESETS[run.rules], run.levels[upgrade], economy.perks(run)
    count = min(count, _useful_levels(run.stats, upgrade))
    index, cost = run.world if ruleset.lively else run.ascensions, None
    if top := top_level(run):
        count = min(count, top - level)
        cost = world(index).sprint_cost if ruleset.sprint_ticks else world(index).cost
    sale = SALE_PRICE if upgrade == run.timers.sale else 1
    builds = level == 0 and upgrade >= FIRST_LANDMARK
    first = effects.landmark_price if builds else effects.level_price
    return _totals(index, cost, upgrade, level, count, first * sale, effects.level_price * sale)


def price(run: Run, upgrade: int) -> float:
    """Of the next level. Infinite if there is none."""
    return next(iter(totals(run, upgrade, 1)), float("inf"))


def is_maxed(run: Run, upgrade: int) -> bool:
    return not totals(run, upgrade, 1)


def can_buy(run: Run, upgrade: int) -> bool:
    return run.score >= price(run, upgrade)


def affordable(run: Run, upgrade: int, count: int = MAX_AT_ONCE) -> int:
    """How many levels the score pays for."""
    return bisect_right(totals(run, upgrade, count), run.score)


def as_visited(run: Run, index: int, place: ParkedWorld) -> Run:
    """A copy of the run that is in another world, for asking what things cost there."""
    return Run(
        run.rng,
        ascensions=run.ascensions,
        score=place.score,
        stats=place.stats,
        levels=place.levels,
        rules=run.rules,
        world=index,
        classic_prices=place.classic_prices,
        journey=run.journey,
    )
