"""How defences choose their targets, and what their shots do."""

from math import sqrt

from games.core.sim.rules import TICK, TICK_RATE, Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.dragons import wound
from games.tower_swap.rules.events import Exploded, Fired
from games.tower_swap.rules.queries import shot_damage, wall_hp
from games.tower_swap.rules.state import LONG_AGO, MAX_DRAGONS, Defence, Dragon, Shot, State
from games.tower_swap.rules.tiles import SIZE, Board, Kind, place

_NEAR, _FAR = -tuning.SIGHT, SIZE - 1 + tuning.SIGHT
_RELOAD = {kind: weapon.reload for kind, weapon in tuning.WEAPONS.items()}
_TURRET, _CANNON = Kind.LOGS, Kind.GUNPOWDER
LOOK_EVERY = 3
"""Ticks between a loaded defence's looks for a target. Every reload time is a multiple of it."""


def man_the_posts(board: Board) -> list[Defence]:
    return [
        Defence(cell, tile, hp=wall_hp(tile) if tile.kind is Kind.ICE else 0.0)
        for cell, tile in enumerate(board)
        if tile and tile.is_defence
    ]


def shoot(state: State, events: list[Event]) -> None:
    """Each loaded defence fires at the dragon in its reach that is nearest to the castle."""
    looking = state.elapsed % LOOK_EVERY == 0 and state.dragons
    for defence in state.defences:
        if defence.since_shot < LONG_AGO:
            defence.since_shot += 1
        if looking:
            reload = _RELOAD.get(defence.tile.kind)
            if reload and defence.since_shot >= reload:
                reached = in_reach(defence.tile.kind, defence.cell, state.dragons)
                if reached:
                    _fire(state, defence, reached, events)


def in_reach(kind: Kind, cell: int, dragons: list[Dragon]) -> list[Dragon]:
    row, column = divmod(cell, SIZE)
    if kind is _TURRET:
        return [d for d in dragons if -0.5 <= d.x - column < 0.5 and d.y <= _FAR]
    if kind is _CANNON:
        return [d for d in dragons if -0.5 <= d.y - row < 0.5 and _NEAR <= d.x <= _FAR]
    return _within(tuning.TOWER_RANGE, column, row, dragons)


def _within(radius: float, x: float, y: float, dragons: list[Dragon]) -> list[Dragon]:
    limit = radius * radius
    return [d for d in dragons if (d.x - x) * (d.x - x) + (d.y - y) * (d.y - y) <= limit]


def _fire(state: State, defence: Defence, reached: list[Dragon], events: list[Event]) -> None:
    tile = defence.tile
    wanted = tuning.SUPER_TOWER_TARGETS if tile.kind is Kind.STONE and tile.is_super else 1
    shots: list[Shot] = []
    for dragon in sorted(reached, key=lambda dragon: dragon.y):
        if len(shots) < wanted and not _doomed(dragon, state.shots):
            shots.append(_aim(defence, dragon))
    if shots and len(state.shots) + len(shots) <= MAX_DRAGONS:
        column, row = place(defence.cell)
        defence.aim_x, defence.aim_y = shots[0].to_x - column, shots[0].to_y - row
        defence.since_shot = 0
        state.shots += shots
        events.append(Fired(defence.cell, tile))


def _doomed(dragon: Dragon, shots: list[Shot]) -> bool:
    """Whether the shots already in the air will kill it, so that another would be wasted."""
    hp = dragon.hp
    for shot in shots:
        if shot.target == dragon.id:
            hp -= shot_damage(shot.tile)
    return hp <= 0


def _aim(defence: Defence, dragon: Dragon) -> Shot:
    """Lead the target by as far as it will fly while the shot does."""
    column, row = place(defence.cell)
    across, along = dragon.x - column, dragon.y - row
    distance = sqrt(across * across + along * along)
    flight = 4 + int(distance * TICK_RATE / tuning.WEAPONS[defence.tile.kind].shot_speed)
    lead = 0.0 if dragon.biting is not None else dragon.speed * flight * TICK
    if dragon.chilled:
        lead *= tuning.CHILL_SPEED
    heading_x, heading_y = dragon.heading
    x, y = dragon.x + heading_x * lead, dragon.y + heading_y * lead
    return Shot(defence.cell, defence.tile, dragon.id, x, y, flight)


def move_shots(state: State, events: list[Event]) -> None:
    arrived = False
    for shot in state.shots:
        shot.age += 1
        if shot.age >= shot.flight:
            arrived = True
            for dragon in _struck(state, shot, events):
                wound(state, dragon, shot_damage(shot.tile), shot.tile, events)
    if arrived:
        state.shots = [shot for shot in state.shots if shot.age < shot.flight]


def _struck(state: State, shot: Shot, events: list[Event]) -> list[Dragon]:
    """The target, if it still flies, and those that a blast or a piercing bolt takes with it."""
    tile = shot.tile
    others: list[Dragon] = []
    if tile.kind is _CANNON:
        radius = tuning.SUPER_SPLASH if tile.is_super else tuning.SPLASH
        events.append(Exploded(shot.to_x, shot.to_y, radius))
        others = _within(radius, shot.to_x, shot.to_y, state.dragons)
    elif tile.kind is _TURRET and tile.is_super:
        row = shot.cell // SIZE
        in_column = in_reach(_TURRET, shot.cell, state.dragons)
        others = [d for d in in_column if (d.y >= row) == (shot.to_y >= row)]
    target = [dragon for dragon in state.dragons if dragon.id == shot.target][:1]
    return target + [dragon for dragon in others if dragon.id != shot.target]
