"""Dragons, their shadows and health bars, and the shots that fly at them."""

import math

import numpy as np
from panda3d.core import NodePath

from games.kit.easing import clamp, lerp
from games.tower_swap.art.climates import Tint
from games.tower_swap.rules.defences import wall_hp
from games.tower_swap.rules.state import Dragon, Phase, Shot, State
from games.tower_swap.rules.tiles import SIZE, Kind
from games.tower_swap.rules.tuning import APPROACH, BREEDS
from games.tower_swap.view.batches import Batches, Shape
from games.tower_swap.view.board import STANCE
from games.tower_swap.view.dragons import BUILDS, dragons, sheet
from games.tower_swap.view.framing import (
    CELL_DEPTH,
    CELL_PLACES,
    OVER_DRAGONS,
    OVER_UNITS,
    SEA_LEVEL,
    SHORE,
    Place,
    world,
)
from games.tower_swap.view.scenery import fire

ALTITUDE, SOARING = 20, 8
"""Dragons fly clear of the tallest unit, and those that soar higher by so much."""
LAG = 17
"""They are drawn this far south of their place, which leaves them over its cell in the picture."""
FLASH_TICKS = 6
CROWD = 40
"""With more in the air than this, dragons are drawn smaller, flat and without shadows."""
MIDDLE = (SIZE - 1) / 2
_FULL_GROWN = SIZE - 1 + APPROACH - 1 / 3
"""A dragon grows over the first third of a tile, up to this row or a column as far out."""

TRAILS: dict[int, Tint] = {
    1: (1, 0.93, 0.7),
    2: (0.5, 0.9, 1),
    3: (0.9, 0.55, 1),
    4: (1, 0.8, 0.2),
}
TRAIL_LENGTH = 7


def in_the_air(column: float, row: float) -> Place:
    x, y = world(column, row)
    return x, y - LAG, ALTITUDE


class FightView:
    def __init__(self, scene: NodePath, batches: Batches) -> None:
        self._batches, self._dragons = batches, dragons(scene)

    def draw(self, state: State, alpha: float, clock: float, *, flashes: bool) -> None:
        batches, ahead = self._batches, state.ticks_into_step(alpha)
        self._draw_dragons(state, ahead, clock, flashes and state.phase is Phase.FIGHT)
        self._dragons.flush()
        for shot in () if state.skipping else state.shots:
            _draw_shot(shot, shot.progress(ahead), batches)
        for post in state.defences:
            x, y = CELL_PLACES[post.cell]
            if post.tile.kind is Kind.ICE and 0 < post.hp < wall_hp(post.tile):
                _draw_bar(batches, (x, y + 7, 0), 11, post.hp / wall_hp(post.tile), (0.7, 1.1, 1.1))
            if post.burnt:
                flames = fire(clock + post.cell)[::2] * (1, 1, 0.7, *[1] * 6)
                batches.blocks.add_table(flames + np.array((x, y, 1, *[0] * 5, OVER_UNITS / 2)))

    def _draw_dragons(self, state: State, ahead: float, clock: float, flashes: bool) -> None:
        batches, add, pictures = self._batches, self._dragons.add, sheet()[1]
        crowded = len(state.dragons) > CROWD
        shrink = max(2 / 3, math.sqrt(CROWD / len(state.dragons))) if crowded else 1
        alpha = min(1, ahead / max(state.ruleset.fight_step, state.speed))
        sin, tau = math.sin, math.tau  # With 200 dragons, every look-up shows.
        for dragon in state.dragons:
            breed, number, column, row = (
                dragon.breed,
                dragon.id,
                dragon.previous_x,
                dragon.previous_y,
            )
            size, beats_a_second = BUILDS[breed]
            column, row = column + (dragon.x - column) * alpha, row + (dragon.y - row) * alpha
            x, y = world(column, row)
            beat = (clock * beats_a_second + number * 0.37) % 1 * tau
            sway = sin(number * 2.4 + clock * 1.3)
            heading, scale, height = 0.0, shrink, ALTITUDE + number % 7 * 0.8
            if size > 1:
                scale, height = 1, ALTITUDE + SOARING
            elif BREEDS[breed].soars:
                height += SOARING
            if column != dragon.column:  # It banks into the turn as it gets to its column.
                heading = clamp((column - dragon.column) * 2.5, -1, 1) * tau / 4
            if dragon.biting is None:
                x += sway + number % 3 - 1
            else:  # They hang back and fan out, so that the wall and each of them shows.
                back, aside = (
                    5 * size + number % 2 * 3 - 1.2 * sin(beat),
                    (number % 3 - 1) * 4 + sway,
                )
                along, across = math.cos(heading), sin(heading)
                x, y = x + aside * along + back * across, y - back * along + aside * across
            if row > _FULL_GROWN or not SIZE - 1 - _FULL_GROWN < column < _FULL_GROWN:
                scale *= clamp((APPROACH + MIDDLE - max(abs(column - MIDDLE), row - MIDDLE)) * 3)
            flash = 0.32 - 0.32 * (dragon.since_hit + ahead) / FLASH_TICKS if flashes else 0
            at = x, y - LAG - height + ALTITUDE, height
            look = heading, beat, flash / max(1, 2 * size - 1), dragon.chilled
            add((*at, scale, *look, *pictures[breed], 0 if crowded else size * 1.3))
            width = 12 * size * scale
            if not crowded:
                _draw_trimmings(batches, dragon, at, width, clock)
                if state.phase is Phase.FIGHT and (
                    dragon.biting is not None or BREEDS[breed].burns
                ):
                    _draw_breath(batches, at, heading, size * 10, clock + number * 0.3)
            if size <= 1 and (health := dragon.hp / dragon.full_hp) < 0.995:
                tint = 1.9 - 1.5 * health, 0.2 + 1.1 * health, 0.24
                _draw_bar(batches, (x, y + 5 + width * 0.9, 0), width, health, tint)


def _draw_bar(batches: Batches, at: Place, width: float, share: float, tint: Tint) -> None:
    """Over the units, but beneath every dragon."""
    (x, y, z), left = at, width * (1 - share) / 2
    batches.blocks.add((x, y, z, width + 0.7, 1.1, 0.08, 0.06, 0.14, OVER_UNITS - 2))
    batches.blocks.add((x - left, y, z, width * share, 0.6, *tint, OVER_UNITS))


def _draw_trimmings(
    batches: Batches, dragon: Dragon, at: Place, width: float, clock: float
) -> None:
    """Its shadow, the snow that falls from it while it is chilled, and a mender's sparks."""
    x, y, z = at
    if not batches.live_shadows:
        south = y + z / 2.5
        ground = SEA_LEVEL + 1 if abs(x) > SHORE or south < 0 else 0.2
        shadow = Shape.DISC, width, width * 0.8, 0.03, 0.02, 0.15, 0.35, 0
        batches.decals.add((x + 3, south, ground, *shadow))
    healing = BREEDS[dragon.breed].heals and dragon.hp < dragon.full_hp and not dragon.is_iced
    for flake in range(4) if dragon.chilled or healing else ():
        age = (clock * 1.2 + flake / 4) % 1
        rise, tint = (age, (0.5, 1.3, 0.5)) if healing else (1 - age, (0.85, 1.2, 1.3))
        size = 1.4 - age
        batches.blocks.add(
            (x + (flake - 1.5) * 4.5, y, z - 8 + rise * 14, size, size, *tint, OVER_DRAGONS)
        )


def _draw_breath(batches: Batches, at: Place, heading: float, snout: float, clock: float) -> None:
    """The fire with which a dragon melts a wall or burns a defence."""
    x, y, z = at
    for tongue in range(6):
        age = (clock * 3 + tongue / 6) % 1
        angle, reach = heading + math.sin(tongue * 2.4) * age * 0.25, snout + age * 8
        place = x - math.sin(angle) * reach * 0.8, y + math.cos(angle) * reach * 1.2, z
        size, tint = 1 + age * 1.6, (1.3, 1.3 - age, 0.6 - age * 0.5)
        batches.blocks.add((*place, size, size, *tint, 0))


def _draw_shot(shot: Shot, flown: float, batches: Batches) -> None:
    """A head, and a trail of ever smaller blocks along the way that it came."""
    kind, tier = shot.tile.kind, shot.tile.tier
    (from_x, from_y), (to_x, to_y, to_z) = CELL_PLACES[shot.cell], in_the_air(shot.to_x, shot.to_y)
    from_y += STANCE
    distance = max(1.0, math.hypot(to_x - from_x, to_y + LAG - from_y))
    is_ball = kind is Kind.GUNPOWDER
    arc = 0 if kind is Kind.LOGS else distance * 0.15
    muzzle = 10 if kind is Kind.STONE else 7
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
        z = lerp(muzzle, to_z, at) + arc * 4 * at * (1 - at)
        place = lerp(from_x, to_x, at), lerp(from_y, to_y, at), z
        batches.blocks.add((*place, size, size, *tint, OVER_DRAGONS - link))
