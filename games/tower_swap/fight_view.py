"""Dragons, their shadows and health bars, and the shots that fly at them."""

import math

import numpy as np

from games.kit.easing import lerp
from games.tower_swap.batches import Batches, Shape
from games.tower_swap.framing import CELL_DEPTH, CELL_PLACES, NEARER, SEA_LEVEL, SHORE, world
from games.tower_swap.rules.queries import wall_hp
from games.tower_swap.rules.state import Phase, Shot, State
from games.tower_swap.rules.tiles import SIZE, Kind
from games.tower_swap.rules.tuning import APPROACH, Breed

ALTITUDE = 7
# The model, its size, wing beats a second, and the width of its shadow.
BREEDS = {
    Breed.RED: ("red", 1.0, 2.0, 11),
    Breed.GREEN: ("green", 0.95, 3.0, 9),
    Breed.WHELP: ("boss", 0.36, 3.6, 7),
    Breed.BOSS: ("boss", 1.15, 1.1, 26),
}
_MODELS = ("red", "green", "boss")
_TRAITS = np.array([(_MODELS.index(model), *rest) for model, *rest in BREEDS.values()])
_BREED_ROWS = {breed: row for row, breed in enumerate(BREEDS)}
FLASH_TICKS = 5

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
    if state.dragons:
        _draw_dragons(state, batches, alpha, clock, flashes and state.phase is Phase.FIGHT)
    for shot in state.shots:
        _draw_shot(shot, shot.progress(alpha * state.speed), batches)
    for post in state.defences:
        if post.tile.kind is Kind.ICE and 0 < post.hp < wall_hp(post.tile):
            x, y = CELL_PLACES[post.cell]
            width = 11 * post.hp / wall_hp(post.tile)
            batches.blocks.add((x, y - 7 - NEARER, NEARER, 11.7, 1.5, 0.08, 0.06, 0.14))
            batches.blocks.add(
                (x + (width - 11) / 2, y - 9 - NEARER, NEARER + 2, width, 1, 0.6, 1, 1)
            )


def _draw_dragons(
    state: State, batches: Batches, alpha: float, clock: float, flashes: bool
) -> None:
    table = np.array(
        [
            (
                *(d.x, d.y, d.previous_x, d.previous_y, d.column, d.id, _BREED_ROWS[d.breed]),
                *(d.hp / d.full_hp, d.since_hit, d.chilled, d.biting is not None),
            )
            for d in state.dragons
        ]
    )
    now_x, now_y, was_x, was_y, lane, number, breed, health, since_hit, chilled, biting = table.T
    model, size, beats, shadow = _TRAITS[breed.astype(int)].T
    column, row = was_x + (now_x - was_x) * alpha, was_y + (now_y - was_y) * alpha

    # One that is still crossing to its column banks into the turn as it gets there.
    heading = np.clip((column - lane) * 2.5, -1, 1) * (math.pi / 2)
    beat = (clock * beats + number * 0.37) * math.tau
    x, y = world(column, row)  # type: ignore[arg-type]
    x = x + np.sin(number * 2.4 + clock * 1.3) * (0.8 + 2.2 * biting)
    y = y + biting * (np.sin(beat) * 1.5 - 3)
    beyond = np.maximum(np.abs(column - (SIZE - 1) / 2), row - (SIZE - 1) / 2) - (SIZE - 1) / 2
    arrived = np.clip((APPROACH - beyond) * 3, 0, 1)
    size = size * arrived
    nearer = NEARER + np.where(breed == _BREED_ROWS[Breed.BOSS], 16, number % 7 * 1.5)
    flash = np.maximum(0, 1 - since_hit / FLASH_TICKS) * 0.6 * flashes

    rows = np.array([x, y - nearer, ALTITUDE + nearer, size, heading, beat, flash, chilled]).T
    for index, name in enumerate(_MODELS):
        batches.dragons[name].add_table(rows[model == index])

    shadows = np.tile((0, 0, 0, Shape.DISC, 0, 0, 0.03, 0.02, 0.15, 0.35), (len(x), 1))
    over_sea = (np.abs(x) > SHORE) | (y < 0)
    shadows[:, 0], shadows[:, 1] = x + 2, y - 4
    shadows[:, 2] = np.where(over_sea, SEA_LEVEL + 1, 0.2)
    shadows[:, 4] = shadow * arrived * (1 - 0.15 * np.abs(np.sin(beat)))
    shadows[:, 5] = shadow * arrived * 0.8
    batches.decals.add_table(shadows)

    hurt = health < 0.995
    width, health = np.maximum(shadow[hurt], 8), health[hurt]
    backs = np.tile((0, 0, 3 * NEARER + ALTITUDE, 0, 1.5, 0.08, 0.06, 0.14), (len(width), 1))
    backs[:, 0], backs[:, 3] = x[hurt], width + 0.7
    backs[:, 1] = y[hurt] - 3 * NEARER + 4 + width * 0.68
    bars = backs + np.array((0, -2, 2, 0, -0.5, 0, 0, 0.1))
    bars[:, 0] -= width * (1 - health) / 2
    bars[:, 3], bars[:, 5], bars[:, 6] = width * health, 1.9 - 1.5 * health, 0.2 + 1.1 * health
    batches.blocks.add_table(backs)
    batches.blocks.add_table(bars)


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
