"""What taps and helpers earn. Nothing here changes a run."""

from collections.abc import Sequence
from functools import cache
from math import ldexp, prod

from games.stick_tap.rules import worlds
from games.stick_tap.rules.perks import AFTERGLOW_FACTOR, Effects, effects_of
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import ParkedWorld, Run, Stats
from games.stick_tap.rules.tuning import (
    COMET_TAPS,
    FIRST_LANDMARK,
    FULL_COMBO,
    LANDMARKS,
    MAX_COUNT,
    TOP_LEVEL,
    TRILLION_CROWN,
    Upgrade,
)
from games.stick_tap.rules.worlds import WORLDS, Twist, world

_NO_PERKS = Effects()


def improved(stats: Stats, upgrade: Upgrade, count: int = 1) -> Stats:
    """The stats after so many more levels. An upgrade's cap never lowers the crit chance."""
    luck = min(stats.crit_percent + upgrade.crit_percent * count, upgrade.crit_percent_cap)
    return Stats(
        power=min(stats.power + upgrade.power * count, MAX_COUNT),
        auto=min(stats.auto + upgrade.auto * count, MAX_COUNT),
        bonus=min(stats.bonus + upgrade.bonus * count, MAX_COUNT),
        value=min(stats.value + upgrade.value * count, MAX_COUNT),
        crit_multiplier=min(stats.crit_multiplier + upgrade.crit_multiplier * count, MAX_COUNT),
        crit_percent=max(stats.crit_percent, luck),
    )


def perks(run: Run) -> Effects:
    """The perks that count now. None does in the first climb, which is timed on equal terms."""
    if run.world or run.levels[TRILLION_CROWN]:
        return effects_of(run.journey.perks)
    return _NO_PERKS


def twist(run: Run) -> Twist:
    """The world's rule at this moment."""
    own = world(run.world).twist
    if own is Twist.MEDLEY:
        return worlds.MEDLEY[run.timers.clock // worlds.MEDLEY_TICKS % len(worlds.MEDLEY)]
    return own


def gain_factor(ascensions: int) -> float:
    """Each ascension doubles the gains of the climb that follows it."""
    return ldexp(1.0, ascensions)


@cache
def power_of(base: float, exponent: int) -> float:
    """By multiplying, which unlike `**` is the same on every platform."""
    return prod([float(base)] * exponent)


def landmarks(levels: Sequence[int]) -> int:
    return LANDMARKS - levels[FIRST_LANDMARK:].count(0)


def sets(levels: Sequence[int]) -> int:
    return len([level for level in levels if level >= TOP_LEVEL])


def landmark_factor(index: int, classic_prices: bool) -> int:
    return (WORLDS[0] if classic_prices else world(index)).landmark_factor


def world_factor(index: int, levels: Sequence[int], classic_prices: bool = False) -> float:
    """What a world's own number, landmarks and sets multiply its gains by."""
    factor = ldexp(power_of(landmark_factor(index, classic_prices), landmarks(levels)), index)
    if world(index).twist is Twist.SETS:
        factor *= power_of(worlds.SET_FACTOR, sets(levels))
    return factor


def journey_factor(run: Run) -> float:
    """What perks and spare Crowns multiply all gains by."""
    effects = effects_of(run.journey.perks)
    return effects.gains * (1 + effects.tribute * sum(run.journey.spare_crowns.values()))


def multiplier(run: Run, place: Run | ParkedWorld | None = None, index: int = 0) -> float:
    """All that lastingly multiplies the gains of a world: by default, of the one being visited."""
    if not RULESETS[run.rules].lively:
        return gain_factor(run.ascensions)
    if place is None:
        place, index = run, run.world
    factor = world_factor(index, place.levels, place.classic_prices)
    return factor * journey_factor(run) if index or place.levels[TRILLION_CROWN] else factor


def luck(stats: Stats) -> float:
    """What crits multiply gains by, on average."""
    return 1 + stats.crit_percent / 100 * (stats.crit_multiplier - 1)


def helper_income(stats: Stats, factor: float) -> float:
    """Average score a second, crits included."""
    return stats.power * stats.auto * stats.value * luck(stats) * factor


def idle_income(run: Run) -> float:
    """What the helpers earn a second with no passing boost. Time away pays this."""
    return helper_income(run.stats, multiplier(run))


def parked_income(run: Run, index: int, place: ParkedWorld) -> float:
    factor = multiplier(run, place, index)
    if index or place.levels[TRILLION_CROWN]:
        factor *= effects_of(run.journey.perks).elsewhere
    return helper_income(place.stats, factor)


def savings_share(run: Run) -> float:
    """How near the unspent score is to its full effect, from 0 to 1."""
    full = idle_income(run) * worlds.SAVINGS_SECONDS
    return min(run.score / full, 1) if full else 0


def present_multiplier(run: Run) -> float:
    """The multiplier, with what savings add to it."""
    factor = multiplier(run)
    if world(run.world).twist is Twist.SAVINGS:
        factor *= 1 + (worlds.SAVINGS_FACTOR - 1) * savings_share(run)
    return factor


def helper_boost(run: Run) -> float:
    """What an eruption, an afterglow, a full combo or a ghost multiplies the helpers' gains by."""
    timers, effects = run.timers, perks(run)
    boost = effects.cheer if timers.combo == FULL_COMBO else 1
    if timers.clock < timers.eruption_until:
        boost += worlds.ERUPTION_FACTOR - 1
    if timers.clock < timers.afterglow_until:
        boost += AFTERGLOW_FACTOR - 1
    if not timers.combo:
        boost += effects.ghost_taps * effects.tap_share
    return boost


def combo_factor(run: Run) -> float:
    return 1 + (perks(run).top_combo - 1) * run.timers.combo / FULL_COMBO


def tap_share(run: Run) -> float:
    """The least that a tap earns, in seconds of the helpers' work."""
    return perks(run).tap_share * combo_factor(run) if RULESETS[run.rules].lively else 0


def tap_power(stats: Stats, share: float) -> float:
    return max(stats.power + stats.bonus, stats.power * stats.auto * share)


def manual_gain(run: Run) -> float:
    """Of a tap with no crit, beat or charge."""
    return tap_power(run.stats, tap_share(run)) * run.stats.value * present_multiplier(run)


def auto_gain(run: Run) -> float:
    """Of one automatic tap with no crit."""
    return run.stats.power * run.stats.value * present_multiplier(run) * helper_boost(run)


def income(run: Run, taps_per_second: float = 0) -> float:
    """Average score a second at this moment, from the helpers and so many plain taps."""
    return (auto_gain(run) * run.stats.auto + manual_gain(run) * taps_per_second) * luck(run.stats)


def comet_gain(run: Run) -> float:
    stats = run.stats
    taps = max(stats.auto * perks(run).comet_seconds, COMET_TAPS)
    return stats.power * taps * stats.value * luck(stats) * present_multiplier(run)
