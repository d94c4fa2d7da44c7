"""Earning: the player's taps, the helpers' taps, the combo and the comets."""

from games.core.sim.rules import TICK_RATE, Event
from games.stick_tap.rules import economy, tuning, worlds
from games.stick_tap.rules.events import CometAppeared, CometCaught, Erupted, HelpersTapped, Tapped
from games.stick_tap.rules.state import Helpers, Run
from games.stick_tap.rules.tuning import FULL_COMBO, MAX_COUNT, MAX_SCORE
from games.stick_tap.rules.worlds import BEAT_TICKS, Twist


def earn(run: Run, gain: float) -> None:
    run.score = min(run.score + gain, MAX_SCORE)
    run.earned = min(run.earned + gain, MAX_SCORE)


def counted(count: int, more: int = 1) -> int:
    return min(count + more, MAX_COUNT)


def is_on_beat(run: Run) -> bool:
    """Whether a tap now would be: it must follow a short rest, so drumming never is."""
    timers = run.timers
    off = (timers.clock + worlds.BEAT_SLACK) % BEAT_TICKS
    return off <= 2 * worlds.BEAT_SLACK and timers.clock - timers.last_tap >= worlds.BEAT_REST


def charge(run: Run) -> float:
    """How far the frost has charged the next tap, from 0 to 1."""
    return min(max(run.timers.clock - run.timers.last_tap, 0) / worlds.FROST_TICKS, 1)


def charge_factor(run: Run) -> float:
    """It grows with the square of the rest, so that waiting beats drumming."""
    share = charge(run)
    return 1 + (worlds.FROST_FACTOR - 1) * share * share


def tap(run: Run, *, lively: bool) -> list[Event]:
    crit = run.rng.below(100) < run.stats.crit_percent
    gain = economy.manual_gain(run) * (run.stats.crit_multiplier if crit else 1)
    if not lively:
        earn(run, gain)
        return [Tapped(gain, crit)]

    timers, tally, twist = run.timers, run.journey.tally, economy.twist(run)
    boosted, steps = False, 1
    after: list[Event] = []
    if twist is Twist.BEAT and is_on_beat(run):
        gain, boosted, steps = gain * worlds.BEAT_FACTOR, True, worlds.BEAT_FACTOR
        tally.beats = counted(tally.beats)
    elif twist is Twist.FROST:
        factor = charge_factor(run)
        gain, boosted, steps = gain * factor, charge(run) == 1, int(factor)
    elif twist is Twist.ERUPTIONS and timers.clock >= timers.eruption_until:
        timers.heat += 1
        if timers.heat >= worlds.FULL_HEAT:
            timers.heat, timers.eruption_until = 0, timers.clock + worlds.ERUPTION_TICKS
            tally.eruptions = counted(tally.eruptions)
            after.append(Erupted())
    earn(run, gain)
    timers.combo, timers.last_tap = min(timers.combo + steps, FULL_COMBO), timers.clock
    tally.taps, tally.crits = counted(tally.taps), counted(tally.crits, crit)
    if gain > tally.best_tap:
        tally.best_tap = min(gain, MAX_SCORE)
    return [Tapped(gain, crit, boosted), *after]


def work_helpers(run: Run, ticks: int) -> Event | None:
    """Pay for the automatic taps that fall in so many ticks, however many, in one sum."""
    helpers, stats = run.helpers, run.stats
    helpers.rest = max(helpers.rest - ticks, 0)
    taps, helpers.sixtieths = divmod(helpers.sixtieths + stats.auto * ticks, TICK_RATE)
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


def drain_combo(run: Run) -> None:
    timers = run.timers
    rested = timers.clock - timers.last_tap
    if timers.combo and rested > TICK_RATE:
        frozen = worlds.FROST_COMBO_TICKS if economy.twist(run) is Twist.FROST else 0
        if rested > max(economy.perks(run).combo_ticks, frozen):
            timers.combo -= 1


def comet_progress(run: Run) -> float | None:
    """How far across the sky the comet is, from 0 to 1, if one is there."""
    timers = run.timers
    if not 0 < timers.comet_at <= timers.clock:
        return None
    return min((timers.clock - timers.comet_at) / economy.perks(run).comet_ticks, 1)


def move_comet(run: Run, ticks: int) -> Event | None:
    """Called once in so many ticks."""
    timers = run.timers
    if timers.clock < timers.comet_at:
        return None
    if timers.comet_at == 0:
        _plan_comet(run)
    elif timers.clock - timers.comet_at < ticks:
        return CometAppeared()
    elif comet_progress(run) == 1:
        _plan_comet(run)
        if gain := economy.comet_gain(run) * economy.perks(run).net_share:
            earn(run, gain)
            return CometCaught(gain, netted=True)
    return None


def catch_comet(run: Run) -> Event:
    timers, effects, gain = run.timers, economy.perks(run), economy.comet_gain(run)
    earn(run, gain)
    run.journey.tally.comets = counted(run.journey.tally.comets)
    timers.afterglow_until = timers.clock + effects.afterglow_ticks
    if run.rng.chance(effects.twin_chance):
        timers.comet_at = timers.clock + tuning.TWIN_GAP_TICKS
    else:
        _plan_comet(run)
    return CometCaught(gain, netted=False)


def _plan_comet(run: Run) -> None:
    rate = economy.perks(run).comet_rate
    if economy.twist(run) is Twist.SHOWERS:
        rate *= worlds.SHOWER_RATE
    run.timers.comet_at = run.timers.clock + int(run.rng.between(*tuning.COMET_GAP_TICKS) / rate)
