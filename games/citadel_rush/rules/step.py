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
from games.citadel_rush.rules.rulesets import RAID, RULESETS, stats_in
from games.citadel_rush.rules.state import Battle, Fighter, Lane, Raider
from games.core.sim.rng import Rng
from games.core.sim.rules import Event

_FILES = {"archer": (0,), "knight": (1,), "guard": (2,), "scout": (2, 0), "elite": (1,)}


def new_battle(seed: int, rules: str = RAID.name) -> Battle:
    battle = Battle(Rng.seeded(seed), [Lane() for _ in range(tuning.LANES)], rules=rules)
    battle.next_wave_in = battle.level.first_wave_after
    gather_raiders(battle)
    return battle


def step(battle: Battle, orders: Sequence[Order]) -> list[Event]:
    if not (battle.citadel and battle.enemy_citadel):
        return []
    if battle.tick < tuning.MAX_COUNT:
        battle.tick += 1
    events = [obey(battle, order) for order in orders] if orders else []
    if battle.tick % tuning.INCOME_EVERY == 0:
        battle.earn(tuning.INCOME)
        events.append(Paid())
    send_waves(battle, events)
    fight(battle, events)
    if not (battle.citadel and battle.enemy_citadel) and (outcome := battle.outcome):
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
    return Hired(enlist(battle, kind, battle.selected), battle.selected)


def enlist(battle: Battle, kind: tuning.Kind, lane: int) -> Fighter:
    """Put a new fighter at the back of its file. Scouts have two, and take the shorter."""
    fighter = battle.recruit(kind)
    column = battle.lanes[lane].enemies if fighter.is_enemy else battle.lanes[lane].units
    if battle.level.files:
        fighter.file = min(_FILES[kind], key=[other.file for other in column].count)
    column.append(fighter)
    return fighter


def start_wave(battle: Battle) -> Event:
    """Call the next wave, unless one is still marching."""
    if battle.enemies_left:
        return WaveUnderWay()
    if gold := battle.call_gold:
        battle.earn(gold)
        battle.early_calls = min(battle.early_calls + 1, tuning.MAX_COUNT)
    battle.wave = min(battle.wave + 1, tuning.MAX_WAVE)
    battle.unspawned = tuning.wave_size(battle.wave)
    battle.next_wave_in = battle.next_spawn_in = 0
    return WaveStarted(battle.wave, gold)


def gather_raiders(battle: Battle) -> None:
    """Draw the next wave in full. It leans toward a lane that the last one did not."""
    rng, lean = battle.rng, battle.level.lean
    if not lean:
        return
    wave = min(battle.wave + 1, tuning.MAX_WAVE)
    battle.main_lane = main = rng.choice([n for n in range(tuning.LANES) if n != battle.main_lane])
    second, third = others = [lane for lane in range(tuning.LANES) if lane != main]
    if rng.chance(0.5):
        third, second = others
    battle.raiders = []
    for _ in range(tuning.wave_size(wave)):
        strays = not rng.chance(lean[min(wave, len(lean)) - 1])
        lane = (second if rng.chance(2 / 3) else third) if strays else main
        battle.raiders.append(Raider(lane, _enemy_kind(rng, wave)))


def _enemy_kind(rng: Rng, wave: int) -> tuning.EnemyKind:
    elite = wave >= tuning.ELITES_FROM_WAVE and rng.chance(tuning.ELITE_CHANCE)
    return "elite" if elite else "scout"


def send_waves(battle: Battle, events: list[Event]) -> None:
    """Between waves, count down to the next. During one, send its enemies out one at a time."""
    if not (battle.unspawned or battle.enemies_left):
        battle.next_wave_in = max(battle.next_wave_in - 1, 0)
        if not battle.next_wave_in:
            events.append(start_wave(battle))
    if battle.unspawned:
        battle.next_spawn_in -= 1
        if battle.next_spawn_in <= 0:
            events.append(spawn(battle))


def spawn(battle: Battle) -> Event:
    """The next raider leaves its gate. If none was drawn ahead, it takes any lane."""
    if battle.raiders:
        raider = battle.raiders.pop(0)
    else:
        raider = Raider(battle.rng.below(tuning.LANES), _enemy_kind(battle.rng, battle.wave))
    battle.unspawned -= 1
    battle.next_spawn_in = tuning.spawn_interval(battle.wave)
    return Spawned(enlist(battle, raider.kind, raider.lane), raider.lane)


def fight(battle: Battle, events: list[Event]) -> None:
    """In each lane your units take their turn, and then the enemies who are left."""
    stats, files, kills = stats_in(battle.rules, battle.wave), RULESETS[battle.rules].files, 0
    for index, lane in enumerate(battle.lanes):
        units, enemies = lane.units, lane.enemies
        if units:
            before = len(enemies)
            if harm := take_turn(units, enemies, stats, files, index, events):
                battle.enemy_citadel = max(battle.enemy_citadel - harm, 0.0)
            kills += before - len(enemies)
        if enemies and (harm := take_turn(enemies, units, stats, files, index, events)):
            battle.citadel = max(battle.citadel - harm, 0.0)
    if kills:
        reward(battle, kills, events)


def reward(battle: Battle, kills: int, events: list[Event]) -> None:
    """Each kill pays gold and score, and the last of a wave pays a bonus."""
    battle.earn(kills * tuning.KILL_GOLD, kills * tuning.KILL_SCORE)
    if not battle.enemies_left:
        battle.earn(tuning.WAVE_GOLD)
        battle.next_wave_in = battle.level.next_wave_after
        gather_raiders(battle)
        events.append(WaveCleared())
