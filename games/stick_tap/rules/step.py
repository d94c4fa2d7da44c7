"""One tick: the player's actions in their order, then the helpers and all else that time brings."""

from collections.abc import Sequence

from games.core.sim.rules import TICK_RATE, Event
from games.stick_tap.rules import economy, perks, shopping, stars, tapping, travel
from games.stick_tap.rules.actions import (
    AnyAction,
    Ascend,
    Away,
    Buy,
    Catch,
    ClimbAgain,
    Learn,
    Tap,
    Unlearn,
    Visit,
    Wear,
)
from games.stick_tap.rules.events import Arrived, Ascended, Learned, Refused, Returned, Unlearned
from games.stick_tap.rules.rulesets import RULESETS, TapRuleset
from games.stick_tap.rules.state import ParkedWorld, Run
from games.stick_tap.rules.tapping import counted
from games.stick_tap.rules.tuning import (
    COSMETICS,
    MAX_ASCENSIONS,
    MAX_COUNT,
    TRILLION_CROWN,
    UPGRADES,
)


def step(run: Run, actions: Sequence[AnyAction]) -> list[Event]:
    ruleset = RULESETS[run.rules]
    events: list[Event] = []
    if ruleset.sprint_ticks and is_over(run):
        return events
    for action in actions:
        events += act(run, action, ruleset)
    timers = run.timers
    if ruleset.lively:
        timers.clock = (timers.clock + 1) % MAX_COUNT
    if timers.clock % ruleset.pay_ticks == 0:
        pass_time(run, ruleset, events)
    if not run.levels[TRILLION_CROWN] and run.climb_ticks < MAX_COUNT:
        run.climb_ticks += 1
    return events


def is_over(run: Run) -> bool:
    """Only a sprint ends."""
    limit = RULESETS[run.rules].sprint_ticks
    return limit > 0 and (run.levels[TRILLION_CROWN] > 0 or run.climb_ticks >= limit)


def can_ascend(run: Run) -> bool:
    ruleset = RULESETS[run.rules]
    if ruleset.worlds:
        return run.crowned and run.world == run.ascensions < MAX_ASCENSIONS
    return run.crowned and not ruleset.sprint_ticks


def act(run: Run, action: AnyAction, ruleset: TapRuleset) -> list[Event]:
    match action:
        case Tap():
            return tapping.tap(run, lively=ruleset.lively)
        case Buy(upgrade, count) if 0 <= upgrade < len(UPGRADES):
            return shopping.buy(run, upgrade, count)
        case Wear(key) if key in COSMETICS and shopping.is_offered(run, key):
            return [shopping.wear(run, key)]
        case Catch() if tapping.comet_progress(run) is not None:
            return [tapping.catch_comet(run)]
        case Ascend() if can_ascend(run):
            return [ascend(run, ruleset)]
        case Visit(index) if ruleset.worlds and index <= run.ascensions and index != run.world:
            travel.visit(run, index)
            return [Arrived()]
        case ClimbAgain() if ruleset.worlds and run.ascensions:
            if run.world:
                travel.visit(run, 0)
            stars.note_milestones(run)
            travel.enter(run, 0, ParkedWorld())
            return [Arrived()]
        case Learn(key) if ruleset.worlds:
            return [learn(run, key)]
        case Unlearn(key) if key in run.journey.perks:
            run.journey.perks = perks.without(run.journey.perks, key)
            return [Unlearned(key)]
        case Away(seconds) if seconds > 0 and not ruleset.sprint_ticks:
            return pay_time_away(run, seconds, ruleset)
    return []


def pass_time(run: Run, ruleset: TapRuleset, events: list[Event]) -> None:
    if bonk := tapping.work_helpers(run, ruleset.pay_ticks):
        events.append(bonk)
    if not ruleset.lively:
        return
    tapping.drain_combo(run)
    if comet := tapping.move_comet(run, ruleset.pay_ticks):
        events.append(comet)
    if run.timers.clock % TICK_RATE == 0:
        run.journey.tally.seconds_played = counted(run.journey.tally.seconds_played)
        events += shopping.change_sale(run)
        if ruleset.worlds:
            events += shopping.send_buyers(run)
            travel.pay_other_worlds(run, 1)


def ascend(run: Run, ruleset: TapRuleset) -> Event:
    """Without worlds, the score and the upgrades start again."""
    if ruleset.worlds:
        travel.open_next_world(run)
    else:
        run.ascensions = min(run.ascensions + 1, MAX_ASCENSIONS)
        travel.enter(run, 0, ParkedWorld())
    return Ascended()


def learn(run: Run, key: str) -> Event:
    if key not in stars.learnable(run):
        return Refused()
    run.journey.perks += (key,)
    travel.give_head_start(run)
    return Learned(key)


def away_limit(run: Run) -> int:
    """In seconds."""
    return perks.effects_of(run.journey.perks).away_hours * 3600


def pay_time_away(run: Run, seconds: int, ruleset: TapRuleset) -> list[Event]:
    """The helpers of every world kept tapping, with their average share of crits."""
    paid = min(seconds, away_limit(run))
    if ruleset.worlds:
        travel.pay_other_worlds(run, paid)
        run.journey.tally.seconds_away = counted(run.journey.tally.seconds_away, paid)
    if run.stats.auto == 0:
        return []
    gain = economy.idle_income(run) * paid
    tapping.earn(run, gain)
    if not run.crowned:
        run.climb_ticks = counted(run.climb_ticks, paid * TICK_RATE)
    return [Returned(paid, gain)]
