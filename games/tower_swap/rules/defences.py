"""What each defence reaches, how it chooses its targets, and what its shots do."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from games.core.sim.rules import TICK, TICK_RATE, Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.dragons import damage_to, within, wound
from games.tower_swap.rules.events import Exploded, Fired
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.rulesets import RULESETS
from games.tower_swap.rules.state import LONG_AGO, MAX_DRAGONS, Defence, Dragon, Shot, State
from games.tower_swap.rules.tiles import NEIGHBOURS, SIZE, Board, Kind, Terrain, Tile, place

_NEAR, _FAR = -tuning.SIGHT, SIZE - 1 + tuning.SIGHT
LOOK_EVERY = 3
"""Ticks between a loaded defence's looks for a target. Every reload time is a multiple of it."""


class Weapon(NamedTuple):
    """How a unit shoots, with the run's relics."""

    dps: float
    reload: int
    shot_speed: float
    columns: float = 0
    """It reaches along the columns that are this near,"""
    rows: float = 0
    """along the rows that are this near,"""
    radius: float = 0
    """and this far all around."""
    targets: int = 1
    splash: float = 0
    pierces: bool = False

    @property
    def damage(self) -> float:
        return self.dps * self.reload / TICK_RATE

    def reaches(self, across: float, along: float) -> bool:
        return (
            -self.columns <= across < self.columns
            or -self.rows <= along < self.rows
            or (self.radius > 0 and across * across + along * along <= self.radius * self.radius)
        )


def weapons(state: State) -> dict[Tile, Weapon]:
    """Of every tile that shoots."""
    return _weapons(state.rules, state.relics)


@lru_cache(32)
def _weapons(rules: str, relics: tuple[Relic, ...]) -> dict[Tile, Weapon]:
    found = {}
    for tier, strength in list(enumerate(tuning.STRENGTH))[1:]:
        turret, tower, cannon = (
            Weapon(RULESETS[rules].dps[kind] * strength, *tuning.GUNS[kind]) for kind in tuning.GUNS
        )
        found[Tile(Kind.LOGS, tier)] = turret._replace(
            columns=1.5 if Relic.SPYGLASS in relics else 0.5,
            rows=0.5 * (Relic.SWIVEL in relics),
            pierces=tier > 1,
        )
        found[Tile(Kind.STONE, tier)] = tower._replace(
            radius=tuning.WATCHFIRE_RANGE if Relic.WATCHFIRE in relics else tuning.TOWER_RANGE,
            targets=(tuning.SUPER_TOWER_TARGETS if tier > 1 else 1) + (Relic.FORK in relics),
        )
        found[Tile(Kind.GUNPOWDER, tier)] = cannon._replace(
            columns=0.5 * (Relic.TURNTABLE in relics),
            rows=0.5,
            splash=tuning.SUPER_SPLASH if tier > 1 else tuning.SPLASH,
        )
    return found


def wall_hp(tile: Tile) -> float:
    return float(tuning.WALL_HP * tuning.STRENGTH[tile.tier])


def cell_power(state: State, cell: int) -> float:
    """What standing on a cell multiplies a defence's damage by."""
    power = tuning.TERRAIN_POWER.get(state.ruleset.terrain.get(cell), 1.0)
    on_top = cell < tuning.BANNER_ROWS * SIZE and Relic.BANNER in state.relics
    return power * tuning.BANNER_POWER if on_top else power


def stands_alone(board: Board, cell: int) -> bool:
    return not any((tile := board[near]) and tile.is_defence for near in NEIGHBOURS[cell])


def power_at(state: State, board: Board, cell: int) -> float:
    alone = Relic.HERMIT in state.relics and stands_alone(board, cell)
    return cell_power(state, cell) * (tuning.HERMIT_POWER if alone else 1)


def deploy(state: State) -> list[Defence]:
    """The units that take part in a fight. One on a vent is burnt from the start."""
    armed, defences = weapons(state), []
    for cell, tile in enumerate(state.board):
        on_vent = state.ruleset.terrain.get(cell) is Terrain.VENT
        if tile in armed and tile:
            power = power_at(state, state.board, cell)
            defences.append(Defence(cell, tile, power=power, burnt=on_vent))
        elif tile and tile.is_defence:
            defences.append(Defence(cell, tile, hp=wall_hp(tile)))
    return defences


def shoot(state: State, events: list[Event]) -> None:
    """Each loaded defence fires at the dragon in its reach that is nearest to the castle."""
    rules, armed = state.ruleset, weapons(state)
    step, seen = rules.fight_step, state.dragons
    if state.elapsed % LOOK_EVERY or state.elapsed < rules.call_off:
        seen = []
    elif not rules.shoots_out_to_sea:
        seen = [d for d in seen if d.y <= _FAR and _NEAR <= d.x <= _FAR]
    for defence in state.defences:
        since = defence.since_shot + step
        defence.since_shot = since if since < LONG_AGO else LONG_AGO
        if seen and (weapon := armed.get(defence.tile)) and since >= weapon.reload:
            reached = [] if defence.burnt else in_reach(weapon, defence.cell, seen)
            if reached:
                _fire(state, defence, weapon, reached, events)


def in_reach(weapon: Weapon, cell: int, dragons: list[Dragon]) -> list[Dragon]:
    row, column = divmod(cell, SIZE)
    if weapon.radius:
        return within(weapon.radius, column, row, dragons)
    columns, rows = weapon.columns, weapon.rows
    return [
        d
        for d in dragons
        if (-columns <= d.x - column < columns and d.y <= _FAR)
        or (-rows <= d.y - row < rows and _NEAR <= d.x <= _FAR)
    ]


def _fire(
    state: State, defence: Defence, weapon: Weapon, reached: list[Dragon], events: list[Event]
) -> None:
    shots: list[Shot] = []
    for dragon in sorted(reached, key=lambda dragon: dragon.y):
        if len(shots) < weapon.targets and _worth_a_shot(state, dragon, defence.tile.kind):
            shots.append(_aim(state, defence, weapon, dragon))
    if shots and len(state.shots) + len(shots) <= MAX_DRAGONS:
        column, row = place(defence.cell)
        defence.aim_x, defence.aim_y = shots[0].to_x - column, shots[0].to_y - row
        defence.since_shot = 0
        state.shots += shots
        events.append(Fired(defence.cell, defence.tile))


def _worth_a_shot(state: State, dragon: Dragon, kind: Kind) -> bool:
    """Not if it is immune, nor if the shots already in the air will kill it."""
    hp = dragon.hp
    for shot in state.shots:
        if shot.target == dragon.id:
            damage = weapons(state)[shot.tile].damage * shot.power
            hp -= damage_to(state, dragon, damage, shot.tile.kind)
    return hp > 0 and tuning.BREEDS[dragon.breed].takes.get(kind) != 0


def _aim(state: State, defence: Defence, weapon: Weapon, dragon: Dragon) -> Shot:
    """Lead the target by as far as it will fly while the shot does."""
    column, row = place(defence.cell)
    across, along = dragon.x - column, dragon.y - row
    distance = sqrt(across * across + along * along)
    flight = 4 + int(distance * TICK_RATE / weapon.shot_speed)
    flight += -flight % state.ruleset.fight_step
    lead = 0.0 if dragon.biting is not None else dragon.speed * flight * TICK
    if dragon.chilled:
        lead *= tuning.CHILL_SPEED
    heading_x, heading_y = dragon.heading
    x, y = dragon.x + heading_x * lead, dragon.y + heading_y * lead
    return Shot(defence.cell, defence.tile, dragon.id, x, y, flight, power=defence.power)


def move_shots(state: State, events: list[Event]) -> None:
    arrived, step = False, state.ruleset.fight_step
    for shot in state.shots:
        shot.age += step
        if shot.age >= shot.flight:
            arrived, weapon = True, weapons(state)[shot.tile]
            for dragon in _struck(state, shot, weapon, events):
                wound(state, dragon, weapon.damage * shot.power, shot.tile, events)
    if arrived:
        state.shots = [shot for shot in state.shots if shot.age < shot.flight]


def _struck(state: State, shot: Shot, weapon: Weapon, events: list[Event]) -> list[Dragon]:
    """The target, if it still flies, and those that a blast or a piercing bolt takes with it."""
    others: list[Dragon] = []
    if weapon.splash:
        events.append(Exploded(shot.to_x, shot.to_y, weapon.splash))
        others = within(weapon.splash, shot.to_x, shot.to_y, state.dragons)
    elif weapon.pierces:
        column, row = place(shot.cell)
        lane = round(shot.to_x) if weapon.columns > 1 and abs(shot.to_x - column) < 1.5 else column
        if not weapon.rows or abs(shot.to_x - lane) <= 0.5:  # A shot along a row does not pierce.
            in_column = [d for d in state.dragons if -0.5 <= d.x - lane < 0.5 and d.y <= _FAR]
            others = [d for d in in_column if (d.y >= row) == (shot.to_y >= row)]
    target = [dragon for dragon in state.dragons if dragon.id == shot.target][:1]
    return target + [dragon for dragon in others if dragon.id != shot.target]
