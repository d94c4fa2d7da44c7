"""How dragons appear, fly, bite through walls, land and die."""

from games.core.sim.rules import TICK, Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.events import Appeared, CastleHit, Hit, Slain, WallBroke
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.state import (
    LONG_AGO,
    MAX_DRAGONS,
    MOST,
    Arrival,
    Defence,
    Dragon,
    State,
)
from games.tower_swap.rules.tiles import SIZE, Side, Tile, cell_at, place
from games.tower_swap.rules.tuning import BITING_DISTANCE, CHILL_RANGE, Breed
from games.tower_swap.rules.waves import dragon_hp

WHELP_SPACING = 0.25


def add_dragon(state: State, breed: Breed, column: int, x: float, y: float) -> None:
    if len(state.dragons) < MAX_DRAGONS:
        hp, speed = dragon_hp(breed, state.day), tuning.BREEDS[breed].speed
        state.dragons.append(Dragon(state.dragons_sent, breed, column, x, y, x, y, hp, hp, speed))
        state.dragons_sent = (state.dragons_sent + 1) % MOST


def appear(state: State, arrival: Arrival, events: list[Event]) -> None:
    near, far = -tuning.APPROACH, SIZE - 1 + tuning.APPROACH
    if arrival.side is None:
        x, y = float(arrival.column), far
    else:
        x, y = (near if arrival.side is Side.LEFT else far), float(arrival.row)
    add_dragon(state, arrival.breed, arrival.column, x, y)
    events.append(Appeared(arrival.breed, x, y))
    if arrival.breed is Breed.GREEN:
        state.teach(Hint.GREEN)


def fly(state: State, events: list[Event]) -> None:
    """Every dragon moves on, unless a wall is in its way: then it bites."""
    walls = {defence.cell: defence for defence in state.defences if defence.hp}
    frost = [place(cell) for cell, wall in walls.items() if wall.tile.tier > 1]
    walled_columns, landed = {cell % SIZE for cell in walls}, []
    for dragon in state.dragons:
        x, y, column = dragon.x, dragon.y, dragon.column
        if dragon.since_hit < LONG_AGO:
            dragon.since_hit += 1
        dragon.chilled = False
        for frost_x, frost_y in frost:
            if abs(x - frost_x) <= CHILL_RANGE and abs(y - frost_y) <= CHILL_RANGE:
                dragon.chilled = True
        dragon.biting = None
        if (x != column or column in walled_columns) and (wall := _wall_ahead(dragon, walls)):
            _bite(dragon, wall, events)
            continue
        stride = dragon.speed * TICK * (tuning.CHILL_SPEED if dragon.chilled else 1)
        if x == column:
            dragon.y = y - stride
            if dragon.y <= tuning.CASTLE_Y:
                landed.append(dragon)
        else:
            dragon.x = min(x + stride, float(column)) if x < column else max(x - stride, column)
    for dragon in landed:
        _land(state, dragon, events)


def _wall_ahead(dragon: Dragon, walls: dict[int, Defence]) -> Defence | None:
    """A standing wall whose middle is still ahead of the dragon, and within its bite."""
    x, y, column = dragon.x, dragon.y, dragon.column
    if x == column:
        row = -int(-y // 1) - 1
        gap = y - row
    else:
        row = round(y)
        column = int(x // 1) + 1 if x < column else -int(-x // 1) - 1
        gap = abs(x - column)
    if gap > BITING_DISTANCE or not 0 <= column < SIZE:
        return None
    wall = walls.get(cell_at(column, row))
    return wall if wall and wall.hp else None


def _bite(dragon: Dragon, wall: Defence, events: list[Event]) -> None:
    dragon.biting = wall.cell
    wall.hp = max(0.0, wall.hp - tuning.BITE * TICK)
    if not wall.hp:
        events.append(WallBroke(wall.cell))


def _land(state: State, dragon: Dragon, events: list[Event]) -> None:
    state.dragons.remove(dragon)
    lost = min(state.hearts, tuning.BREEDS[dragon.breed].hearts)
    state.hearts -= lost
    events.append(CastleHit(dragon.breed, dragon.x, lost))


def wound(state: State, dragon: Dragon, damage: float, by: Tile, events: list[Event]) -> None:
    events.append(Hit(dragon.id, dragon.x, dragon.y, damage, by))
    if damage < dragon.hp:
        dragon.hp -= damage
        dragon.since_hit = 0
        return
    state.dragons.remove(dragon)
    gold = tuning.BREEDS[dragon.breed].gold
    state.kills = min(MOST, state.kills + 1)
    state.gold = min(MOST, state.gold + gold)
    events.append(Slain(dragon.breed, dragon.x, dragon.y, gold))
    if dragon.breed is Breed.BOSS:
        _burst(state, dragon)


def _burst(state: State, boss: Dragon) -> None:
    """The whelps are thrown back from the boss, and fan out over three columns."""
    state.bosses_beaten = sorted({*state.bosses_beaten, state.day})
    state.teach(Hint.WHELPS)
    first_column = min(max(boss.column - 1, 0), SIZE - 3)
    for number in range(tuning.WHELPS):
        y = min(boss.y, SIZE) + (number + 1) * WHELP_SPACING
        add_dragon(state, Breed.WHELP, first_column + number % 3, boss.x, y)
