"""One tick of a battle: orders, income, waves, then the fighting."""

from collections.abc import Sequence

from games.citadel_rush.rules import tuning
from games.citadel_rush.rules.actions import Hire, Order, SelectLane, ShiftLane, StartWave
from games.citadel_rush.rules.combat import take_turn
from games.citadel_rush.rules.events import (
    Ended,
    Hired,
    LaneFull,
    LaneSelected,
    Paid,
    Spawned,
    TooPoor,
    WaveCleared,
    WaveStarted,
    WaveUnderWay,
)
from games.citadel_rush.rules.state import Battle
from games.core.sim.rules import Event


def step(battle: Battle, orders: Sequence[Order]) -> list[Event]:
    if battle.outcome:
        return []
    battle.tick = min(battle.tick + 1, tuning.MAX_COUNT)
    events = [obey(battle, order) for order in orders]
    if battle.tick % tuning.INCOME_EVERY == 0:
        battle.earn(tuning.INCOME)
        events.append(Paid())
    muster(battle, events)
    fight(battle, events)
    if outcome := battle.outcome:
        events.append(Ended(outcome))
    return events


def obey(battle: Battle, order: Order) -> Event:
    match order:
        case SelectLane(lane):
            return select(battle, lane)
        case ShiftLane(by):
            return select(battle, battle.selected + by)
        case Hire(unit):
            return hire(battle, unit)
        case StartWave():
            return start_wave(battle)


def select(battle: Battle, lane: int) -> Event:
    battle.selected = min(max(lane, 0), tuning.LANES - 1)
    return LaneSelected(battle.selected)


def hire(battle: Battle, kind: tuning.UnitKind) -> Event:
    """Pay for a unit. It sets out from your gate, in the selected lane."""
    cost, units = tuning.COSTS[kind], battle.lanes[battle.selected].units
    if battle.gold < cost:
        return TooPoor(kind, short=cost - battle.gold)
    if len(units) == tuning.MAX_IN_A_LANE:
        return LaneFull(battle.selected)
    battle.gold -= cost
    units.append(battle.recruit(kind))
    return Hired(units[-1], battle.selected)


def start_wave(battle: Battle) -> Event:
    """Call the next wave, unless one is still marching."""
    if battle.enemies_left:
        return WaveUnderWay()
    battle.wave = min(battle.wave + 1, tuning.MAX_WAVE)
    battle.unspawned = tuning.wave_size(battle.wave)
    battle.next_wave_in = battle.next_spawn_in = 0
    return WaveStarted(battle.wave)


def muster(battle: Battle, events: list[Event]) -> None:
    """Between waves, count down to the next. During one, send its enemies out one at a time."""
    if not battle.enemies_left:
        battle.next_wave_in -= 1
        if battle.next_wave_in <= 0:
            events.append(start_wave(battle))
    if battle.unspawned:
        battle.next_spawn_in -= 1
        if battle.next_spawn_in <= 0:
            events.append(spawn(battle))


def spawn(battle: Battle) -> Event:
    """An enemy leaves their gate by a random lane. In later waves it may be an elite."""
    lane = battle.rng.below(tuning.LANES)
    elite = battle.wave >= tuning.ELITES_FROM_WAVE and battle.rng.chance(tuning.ELITE_CHANCE)
    enemy = battle.recruit("elite" if elite else "scout")
    battle.lanes[lane].enemies.append(enemy)
    battle.unspawned -= 1
    battle.next_spawn_in = tuning.spawn_interval(battle.wave)
    return Spawned(enemy, lane)


def fight(battle: Battle, events: list[Event]) -> None:
    """In each lane your units take their turn, and then the enemies who are left."""
    stats, kills = tuning.stats_in(battle.wave), 0
    for index, lane in enumerate(battle.lanes):
        units, enemies = lane.units, lane.enemies
        before = len(enemies)
        if units and (harm := take_turn(units, enemies, stats, index, events)):
            battle.enemy_citadel = max(battle.enemy_citadel - harm, 0.0)
        if enemies and (harm := take_turn(enemies, units, stats, index, events)):
            battle.citadel = max(battle.citadel - harm, 0.0)
        kills += before - len(enemies)
    if kills:
        reward(battle, kills, events)


def reward(battle: Battle, kills: int, events: list[Event]) -> None:
    """Each kill pays gold and score, and the last of a wave pays a bonus."""
    battle.earn(kills * tuning.KILL_GOLD, kills * tuning.KILL_SCORE)
    if not battle.enemies_left:
        battle.earn(tuning.WAVE_GOLD)
        battle.next_wave_in = tuning.NEXT_WAVE_AFTER
        events.append(WaveCleared())
