"""What things cost and what taps earn. Nothing here changes a run."""

from decimal import Context
from functools import lru_cache
from math import ldexp

from games.stick_tap.rules import tuning
from games.stick_tap.rules.state import Run, Stats
from games.stick_tap.rules.tuning import MAX_COUNT, MAX_SCORE, UPGRADES, Upgrade

# Decimal powers are alike on every platform. With no traps, an overflow is simply infinite.
_EXACT = Context(prec=15, traps=[])


def price(run: Run, upgrade: int) -> float:
    return _price(upgrade, run.levels[upgrade], run.ascensions)


@lru_cache(maxsize=8 * len(UPGRADES))
def _price(upgrade: int, level: int, ascensions: int) -> float:
    base = UPGRADES[upgrade].base_price
    if ascensions == 0:
        step = UPGRADES[upgrade].price_step or base * 40 // 100
        return float(base + step * level)
    exponent = _EXACT.fma(tuning.EXPONENT_STEP, ascensions, tuning.EXPONENT)
    exact = _EXACT.multiply(_EXACT.power(base, exponent), _EXACT.power(tuning.GROWTH, level))
    return min(float(_EXACT.to_integral_value(exact)), MAX_SCORE)


def improved(stats: Stats, upgrade: Upgrade) -> Stats:
    """The stats after one more purchase. An upgrade's cap never lowers the crit chance."""
    luck = min(stats.crit_percent + upgrade.crit_percent, upgrade.crit_percent_cap)
    return Stats(
        power=min(stats.power + upgrade.power, MAX_COUNT),
        auto=min(stats.auto + upgrade.auto, MAX_COUNT),
        bonus=min(stats.bonus + upgrade.bonus, MAX_COUNT),
        value=min(stats.value + upgrade.value, MAX_COUNT),
        crit_multiplier=min(stats.crit_multiplier + upgrade.crit_multiplier, MAX_COUNT),
        crit_percent=max(stats.crit_percent, luck),
    )


def is_maxed(run: Run, upgrade: int) -> bool:
    """Whether buying it would do nothing."""
    return improved(run.stats, UPGRADES[upgrade]) == run.stats


def can_buy(run: Run, upgrade: int) -> bool:
    return run.score >= price(run, upgrade) and not is_maxed(run, upgrade)


def gain_factor(ascensions: int) -> float:
    """Each ascension doubles all gains."""
    return ldexp(1.0, ascensions)


def manual_gain(run: Run) -> float:
    return (run.stats.power + run.stats.bonus) * run.stats.value * gain_factor(run.ascensions)


def auto_gain(run: Run) -> float:
    return run.stats.power * run.stats.value * gain_factor(run.ascensions)


def income(stats: Stats, ascensions: int, taps_per_second: float = 0) -> float:
    """Average score a second, crits included, from the helpers and so many manual taps."""
    power = stats.power * stats.auto + (stats.power + stats.bonus) * taps_per_second
    luck = 1 + stats.crit_percent / 100 * (stats.crit_multiplier - 1)
    return power * stats.value * luck * gain_factor(ascensions)
