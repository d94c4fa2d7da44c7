"""Dragons, their shadows and health bars, and the shots that fly at them."""

import math
from typing import NamedTuple

from games.kit.easing import clamp, lerp
from games.tower_swap.rules.queries import wall_hp
from games.tower_swap.rules.state import Dragon, Phase, Shot, State
from games.tower_swap.rules.tiles import SIZE, Kind
from games.tower_swap.rules.tuning import APPROACH, Breed
from games.tower_swap.view.batches import FLAT_DRAGONS, SOLID_DRAGONS, Batches, Shape
from games.tower_swap.view.framing import CELL_DEPTH, CELL_PLACES, NEARER, SEA_LEVEL, SHORE, world

ALTITUDE = 7
FLASH_TICKS = 5
CROWD = 40
"""With more in the air than this, dragons are drawn smaller, flat and without shadows."""
MIDDLE = (SIZE - 1) / 2
_FULL_GROWN = SIZE - 1 + APPROACH - 1 / 3
"""A dragon grows over the first third of a tile, up to this row or a column as far out."""


class Build(NamedTuple):
    model: int
    """Red, green or boss."""
    size: float
    beats_a_second: float
    width: float
    """Of its shadow and its health bar."""


BUILDS = {
    Breed.RED: Build(0, size=1.0, beats_a_second=2.0, width=11),
    Breed.GREEN: Build(1, size=0.95, beats_a_second=3.0, width=10),
    Breed.WHELP: Build(2, size=0.4, beats_a_second=3.6, width=8),
    Breed.BOSS: Build(2, size=1.15, beats_a_second=1.1, width=26),
}

Tint = tuple[float, float, float]
TRAILS: dict[int, Tint] = {
    1: (1, 0.93, 0.7),
    2: (0.5, 0.9, 1),
    3: (0.9, 0.55, 1),
    4: (1, 0.8, 0.2),
}
TRAIL_LENGTH = 7


def draw_fight(
    state: State, batches: Batches, alpha: float, clock: float, *, flashes: bool
) -> None:
    _draw_dragons(state, batches, alpha, clock, flashes and state.phase is Phase.FIGHT)
    for shot in state.shots:
        _draw_shot(shot, shot.progress(alpha * state.speed), batches)
    for post in state.defences:
        if post.tile.kind is Kind.ICE and 0 < post.hp < wall_hp(post.tile):
            x, y = CELL_PLACES[post.cell]
            _draw_bar(batches, x, y - 7, 11, post.hp / wall_hp(post.tile), (0.7, 1.1, 1.1))


def _draw_bar(batches: Batches, x: float, y: float, width: float, share: float, tint: Tint) -> None:
    y, z = y - 3 * NEARER, 3 * NEARER
    batches.blocks.add((x, y, z, width + 0.7, 1.5, 0.08, 0.06, 0.14))
    batches.blocks.add((x - width * (1 - share) / 2, y - 2, z + 2, width * share, 1, *tint))


def _draw_dragons(
    state: State, batches: Batches, alpha: float, clock: float, flashes: bool
) -> None:
    crowded = len(state.dragons) > CROWD
    batches.dragon_models = FLAT_DRAGONS if crowded else SOLID_DRAGONS
    flocks = [batches.dragons[name].add for name in batches.dragon_models]
    shrink = max(2 / 3, math.sqrt(CROWD / len(state.dragons))) if crowded else 1
    sin, tau, boss = math.sin, math.tau, Breed.BOSS  # With 200 dragons, every look-up shows.
    for dragon in state.dragons:
        model, size, beats_a_second, width = BUILDS[dragon.breed]
        number, column, row = dragon.id, dragon.previous_x, dragon.previous_y
        column, row = column + (dragon.x - column) * alpha, row + (dragon.y - row) * alpha
        x, y = world(column, row)
        beat = (clock * beats_a_second + number * 0.37) % 1 * tau
        sway = sin(number * 2.4 + clock * 1.3)
        if dragon.biting is None:
            x += sway + number % 3 - 1
        else:
            x, y = x + 3 * sway, y + 1.5 * sin(beat) - 6
        heading, scale, nearer = 0.0, shrink, NEARER + number % 7 * 1.5
        if dragon.breed is boss:
            scale, nearer = 1, NEARER + 16
        if column != dragon.column:  # It banks into the turn as it gets to its column.
            heading = clamp((column - dragon.column) * 2.5, -1, 1) * tau / 4
        if row > _FULL_GROWN or not SIZE - 1 - _FULL_GROWN < column < _FULL_GROWN:
            scale *= clamp((APPROACH + MIDDLE - max(abs(column - MIDDLE), row - MIDDLE)) * 3)
        flash = 0.6 - 0.6 * dragon.since_hit / FLASH_TICKS if flashes else 0
        flocks[model](
            (x, y - nearer, ALTITUDE + nearer, size * scale, heading, beat, flash, dragon.chilled)
        )
        width *= scale
        if not crowded:
            _draw_trimmings(batches, dragon, x, y, width, clock)
            if dragon.biting is not None and state.phase is Phase.FIGHT:
                snout = size * (8 if model < 2 else 18)
                _draw_breath(batches, x, y, heading, snout, clock + number * 0.3)
        if (health := dragon.hp / dragon.full_hp) < 0.995:
            tint = 1.9 - 1.5 * health, 0.2 + 1.1 * health, 0.24
            _draw_bar(batches, x, y + ALTITUDE + 4 + width * 0.68, width, health, tint)


def _draw_trimmings(
    batches: Batches, dragon: Dragon, x: float, y: float, width: float, clock: float
) -> None:
    """Its shadow, and the snow that falls from it while it is chilled."""
    ground = SEA_LEVEL + 1 if abs(x) > SHORE or y < 0 else 0.2
    batches.decals.add(
        (x + 2, y - 4, ground, Shape.DISC, width, width * 0.8, 0.03, 0.02, 0.15, 0.35)
    )
    for flake in range(4) if dragon.chilled else ():
        age = (clock * 1.2 + flake / 4) % 1
        at = x + (flake - 1.5) * 4.5, y - 2 * NEARER, ALTITUDE + 2 * NEARER + 6 - age * 14
        batches.blocks.add((*at, 1.4 - age, 1.4 - age, 0.85, 1.2, 1.3))


def _draw_breath(
    batches: Batches, x: float, y: float, heading: float, snout: float, clock: float
) -> None:
    """The fire with which a dragon melts a wall."""
    for tongue in range(6):
        age = (clock * 3 + tongue / 6) % 1
        angle, reach = heading + math.sin(tongue * 2.4) * age * 0.25, snout + age * 8
        at = x - math.sin(angle) * reach, y + math.cos(angle) * reach - 2 * NEARER
        size, tint = 1 + age * 1.6, (1.3, 1.3 - age, 0.6 - age * 0.5)
        batches.blocks.add((*at, ALTITUDE + 2 * NEARER, size, size, *tint))


def _draw_shot(shot: Shot, flown: float, batches: Batches) -> None:
    """A head, and a trail of ever smaller blocks along the way that it came."""
    kind, tier = shot.tile.kind, shot.tile.tier
    (from_x, from_y), (to_x, to_y) = CELL_PLACES[shot.cell], world(shot.to_x, shot.to_y)
    distance = max(1.0, math.hypot(to_x - from_x, to_y - from_y))
    is_ball = kind is Kind.GUNPOWDER
    arc = 0 if kind is Kind.LOGS else distance * 0.15
    muzzle = 14 if kind is Kind.STONE else 8
    girth = (2.4 if is_ball else 1.3) + 0.2 * tier
    spacing = (2.4 if is_ball else 1.8) / distance
    for link in range(TRAIL_LENGTH):
        at = flown - link * spacing
        if at * distance < CELL_DEPTH / 6:
            break
        if is_ball:
            tint: Tint = (1, 1 - link * 0.13, 0.5 - link * 0.1) if link else (0.16, 0.15, 0.22)
        else:
            tint = TRAILS[tier] if link else (1, 1, 1)
        size = girth * (1 - link / (TRAIL_LENGTH + 1))
        z = lerp(muzzle, ALTITUDE, at) + arc * 4 * at * (1 - at)
        nearer = 2 * NEARER + 4 - link
        batches.blocks.add(
            (lerp(from_x, to_x, at), lerp(from_y, to_y, at) - nearer, z + nearer, size, size, *tint)
        )
