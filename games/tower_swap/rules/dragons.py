"""How dragons appear, fly, bite through walls, heal, burn, land and die."""

from games.core.sim.rules import TICK, Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.events import (
    Appeared,
    Burnt,
    CastleHit,
    Exploded,
    Hit,
    Slain,
    WallBroke,
)
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import (
    LONG_AGO,
    MAX_DRAGONS,
    MAX_TALLY,
    Arrival,
    Defence,
    Dragon,
    State,
)
from games.tower_swap.rules.tiles import SIZE, Kind, Side, Terrain, Tile, cell_at, place
from games.tower_swap.rules.tuning import BREEDS, CHILL_RANGE, Breed
from games.tower_swap.rules.waves import dragon_hp, hearts_taken

WHELP_SPACING = 0.25
_ICE = Kind.ICE


def add_dragon(state: State, breed: Breed, column: int, x: float, y: float, flight: int) -> None:
    if len(state.dragons) < MAX_DRAGONS:
        rules = state.ruleset
        hp, speed = dragon_hp(breed, state.day, rules), BREEDS[breed].speed * rules.dragon_speed
        state.dragons.append(
            Dragon(state.dragons_sent, breed, column, x, y, x, y, hp, hp, speed, flight=flight)
        )
        state.dragons_sent = (state.dragons_sent + 1) % MAX_TALLY


def appear(state: State, arrival: Arrival, events: list[Event]) -> None:
    near, far = -tuning.APPROACH, SIZE - 1 + tuning.APPROACH
    if arrival.side is None:
        x, y = float(arrival.column), far
    else:
        x, y = (near if arrival.side is Side.LEFT else far), float(arrival.row)
    add_dragon(state, arrival.breed, arrival.column, x, y, arrival.flight)
    events.append(Appeared(arrival.breed, x, y))
    if arrival.breed is Breed.GREEN:
        state.teach(Hint.GREEN)


def within(radius: float, x: float, y: float, dragons: list[Dragon]) -> list[Dragon]:
    limit = radius * radius
    return [d for d in dragons if (d.x - x) * (d.x - x) + (d.y - y) * (d.y - y) <= limit]


def fly(state: State, events: list[Event]) -> None:
    """Every dragon moves on, unless a wall is in its way: then it bites."""
    rules, furious = state.ruleset, state.is_furious
    step, terrain = rules.fight_step, rules.terrain
    seconds, hoarfrost = step * TICK, Relic.HOARFROST in state.relics
    ice = [defence for defence in state.defences if defence.tile.kind is _ICE]
    walls = {wall.cell: wall for wall in ice if wall.hp}
    frost = [place(wall.cell) for wall in ice if hoarfrost or (wall.hp and wall.tile.tier > 1)]
    walled_columns, landed, special = {cell % SIZE for cell in walls}, [], []
    for dragon in state.dragons:
        x, y, column, traits = dragon.x, dragon.y, dragon.column, BREEDS[dragon.breed]
        if dragon.since_hit < LONG_AGO:
            dragon.since_hit = min(LONG_AGO, dragon.since_hit + step)
        dragon.chilled, dragon.biting = False, None
        ground = terrain.get(dragon.cell) if terrain else None
        if not (furious or traits.soars):
            dragon.chilled = ground is not None and ground is Terrain.DRIFT
            for frost_x, frost_y in frost:
                if abs(x - frost_x) <= CHILL_RANGE and abs(y - frost_y) <= CHILL_RANGE:
                    dragon.chilled = True
            if (x != column or column in walled_columns) and (
                wall := _wall_ahead(dragon, walls, rules.biting_distance)
            ):
                _bite(state, dragon, wall, events)
        if ground or dragon.biting is not None or traits.heals or traits.burns:
            special.append(dragon)
        if dragon.biting is not None:
            continue
        speed = max(dragon.speed, tuning.FURY_SPEED) if furious else dragon.speed
        stride = speed * seconds * (tuning.CHILL_SPEED if dragon.chilled else 1)
        if x == column:
            dragon.y = y - stride
            if dragon.y <= tuning.CASTLE_Y:
                landed.append(dragon)
        else:
            dragon.x = min(x + stride, float(column)) if x < column else max(x - stride, column)
    for dragon in landed:
        _land(state, dragon, events)
    if special:
        _act_and_suffer(state, special, seconds, events)


def _act_and_suffer(
    state: State, dragons: list[Dragon], seconds: float, events: list[Event]
) -> None:
    """Menders heal and scorchers burn. Vents and icicles wear dragons down."""
    healed: dict[int, Dragon] = {}
    for dragon in dragons:
        traits, cell = BREEDS[dragon.breed], dragon.cell
        if traits.heals and not dragon.is_iced:
            near = within(tuning.HEALING_RANGE, dragon.x, dragon.y, state.dragons)
            healed |= {other.id: other for other in near if not other.breed.is_boss}
        if traits.burns:
            for defence in state.defences:
                if defence.cell == cell and not defence.burnt and defence.tile.kind is not _ICE:
                    defence.burnt = True
                    events.append(Burnt(cell))
        if state.ruleset.terrain.get(cell) is Terrain.VENT and not traits.soars:
            burn = tuning.VENT_SHARE * dragon_hp(Breed.RED, state.day, state.ruleset)
            _lose_hp(state, dragon, burn * seconds, events)
        if dragon.biting is not None and Relic.ICICLES in state.relics:
            wall = state.board[dragon.biting]
            strength = tuning.STRENGTH[wall.tier if wall else 0]
            _lose_hp(state, dragon, tuning.ICICLE_DPS * strength * seconds, events)
    for dragon in healed.values():
        if dragon.hp:
            dragon.hp = min(dragon.full_hp, dragon.hp + dragon.full_hp * tuning.HEALING * seconds)


def _wall_ahead(dragon: Dragon, walls: dict[int, Defence], reach: float) -> Defence | None:
    """A standing wall whose middle is still ahead of the dragon, and within its bite."""
    x, y, column = dragon.x, dragon.y, dragon.column
    if x == column:
        row = -int(-y // 1) - 1
        gap = y - row
    else:
        row = round(y)
        column = int(x // 1) + 1 if x < column else -int(-x // 1) - 1
        gap = abs(x - column)
    if gap > reach or not 0 <= column < SIZE:
        return None
    wall = walls.get(cell_at(column, row))
    return wall if wall and wall.hp else None


def bite_rate(state: State, breed: Breed) -> float:
    """The HP that one dragon takes off a wall in a second."""
    return (tuning.BITE + state.ruleset.bite_a_day * (state.day - 1)) * BREEDS[breed].bite


def _bite(state: State, dragon: Dragon, wall: Defence, events: list[Event]) -> None:
    dragon.biting = wall.cell
    wall.hp = max(0.0, wall.hp - bite_rate(state, dragon.breed) * TICK * state.ruleset.fight_step)
    if not wall.hp:
        events.append(WallBroke(wall.cell))


def _land(state: State, dragon: Dragon, events: list[Event]) -> None:
    health = dragon.hp / dragon.full_hp
    if Relic.OIL in state.relics and health <= tuning.OIL_SHARE:
        dragon.y = tuning.CASTLE_Y
        _lose_hp(state, dragon, dragon.hp, events)
        return
    state.dragons.remove(dragon)
    dragon.hp = 0
    lost = min(state.hearts, hearts_taken(dragon.breed, state.ruleset))
    state.hearts -= lost
    if state.ruleset.flights:
        state.clean_nights = 0
        state.breached = True
    events.append(CastleHit(dragon.breed, dragon.x, lost, dragon.flight, health))


def damage_to(state: State, dragon: Dragon, damage: float, by: Kind) -> float:
    """What is left of a shot after armour, and what ice adds to it."""
    damage *= BREEDS[dragon.breed].takes.get(by, 1)
    if dragon.is_iced and Relic.CHISEL in state.relics:
        damage *= tuning.CHISEL_POWER
    return damage


def wound(state: State, dragon: Dragon, damage: float, by: Tile, events: list[Event]) -> None:
    if dragon.hp and (damage := damage_to(state, dragon, damage, by.kind)):
        events.append(Hit(dragon.id, dragon.x, dragon.y, damage, by))
        dragon.since_hit = 0
        _lose_hp(state, dragon, damage, events)


def _lose_hp(state: State, dragon: Dragon, damage: float, events: list[Event]) -> None:
    """A dragon that is gone has no HP, and takes no more damage."""
    if damage < dragon.hp:
        dragon.hp -= damage
    elif dragon.hp:
        state.dragons.remove(dragon)
        dragon.hp = 0
        _slay(state, dragon, events)


def _slay(state: State, dragon: Dragon, events: list[Event]) -> None:
    gold = BREEDS[dragon.breed].gold
    state.kills = min(MAX_TALLY, state.kills + 1)
    state.earn(gold)
    events.append(Slain(dragon.breed, dragon.x, dragon.y, gold, dragon.flight))
    if dragon.breed.is_boss:
        _burst(state, dragon)
    elif Relic.BRIMSTONE in state.relics:
        events.append(Exploded(dragon.x, dragon.y, tuning.BRIMSTONE_RANGE))
        for other in within(tuning.BRIMSTONE_RANGE, dragon.x, dragon.y, state.dragons):
            _lose_hp(state, other, dragon.full_hp * tuning.BRIMSTONE_SHARE, events)


def _burst(state: State, boss: Dragon) -> None:
    """The swarm is thrown back from the boss, and fans out over three columns."""
    state.bosses_beaten = sorted({*state.bosses_beaten, state.day})
    state.teach(Hint.WHELPS)
    if state.hearts:
        state.hearts = min(state.full_hearts, state.hearts + state.ruleset.boss_mends)
    first_column = min(max(boss.column - 1, 0), SIZE - 3)
    for number in range(tuning.WHELPS):
        y = min(boss.y + state.ruleset.whelp_recoil, SIZE) + (number + 1) * WHELP_SPACING
        column = first_column + number % 3
        add_dragon(state, tuning.SWARMS[boss.breed], column, boss.x, y, boss.flight)
