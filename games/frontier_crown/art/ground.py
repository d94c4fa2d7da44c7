"""The ground, painted in square chunks as they come into view.

One seamless meadow repeats under any size of land. Each chunk then gets its place's path, water,
plants and colour of grass.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import pairwise, product
from math import ceil
from operator import itemgetter
from random import Random
from typing import NamedTuple

import numpy as np

from games.frontier_crown.art import plants, village
from games.frontier_crown.art.canvas import PIXEL, Canvas
from games.frontier_crown.art.scenery import Scenery
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import PATH, Point, distance_to_stretch
from games.kit.draw2d.paint import Field
from games.kit.draw2d.pixel_canvas import Mask
from games.kit.rects import Rect

CHUNK = 128
MEADOW_COLUMNS, MEADOW_ROWS = 7, 5
_TILE = tuning.TILE // PIXEL
_RING = tuning.KINGDOM_RING // PIXEL
_PATH_WIDTH = tuning.PATH_HALF_WIDTH // PIXEL
_GRASS = Canvas.inks("0123456789")
_STRETCHES = list(pairwise((x / PIXEL, y / PIXEL) for x, y in PATH))
_SPREADING = ("poppies", "daisies", "cornflowers", "puddle", "slab", "toadstools")

# How many of each lie in the meadow, in how many drifts (none scatters them), and their pixels.
_MARKS = (
    (520, 0, "2.2 .2."),
    (330, 0, "..8.. 8.8.8 .2.2."),
    (300, 0, "8. 82"),
    (110, 0, "1...1 .1.1. .1.1."),
    (110, 22, ".88. 8998 .881 .11."),
    (170, 17, ".W. WrW .W1 .1."),
    (80, 10, "s. 1."),
    (70, 9, ".%. %W% .%1 .1."),
    (60, 9, ".&. &H. .&& .1. 11."),
    (12, 6, ".CCD. CWCCB ..V1. .1U1."),
    (14, 0, "...h. hiihg .1111"),
)


class Footpath(NamedTuple):
    start: tuple[int, int]
    end: tuple[int, int]
    width: float
    """To each side."""

    def gap(self, x: float, y: float) -> float:
        return distance_to_stretch((x, y), self.start, self.end) - self.width


def _noise(rng: np.random.Generator, height: int, width: int, finest: int) -> Field:
    """Smooth, about -2 to 2, and seamless when tiled: a sum of waves that fit the edges."""
    count = 40
    across, down = rng.integers(-finest, finest + 1, (2, count)) * 2 * np.pi
    xs = np.outer(across, np.arange(width) / width) + rng.uniform(0, 2 * np.pi, (count, 1))
    ys = np.outer(np.arange(height) / height, down)
    waves = np.cos(ys) @ np.cos(xs) - np.sin(ys) @ np.sin(xs)
    return np.asarray(waves * np.sqrt(2 / count), np.float32)


def _enlarged(field: Field, times: int) -> Field:
    return field.repeat(times, axis=0).repeat(times, axis=1)


@cache
def meadow(width: int = MEADOW_COLUMNS * CHUNK, height: int = MEADOW_ROWS * CHUNK) -> Canvas:
    rng = np.random.default_rng(7)
    canvas = Canvas(width, height)
    share = width * height / (MEADOW_COLUMNS * MEADOW_ROWS * CHUNK * CHUNK)
    rows, columns = height // _TILE, width // _TILE
    checker = np.indices((rows, columns)).sum(axis=0) % 2
    tiles = (
        4 + checker + np.clip(np.round(_noise(rng, rows, columns, ceil(width / 224)) * 0.6), -1, 1)
    )
    # Patches of longer grass, whose edges are combed up into blades.
    coarse, fine = (_noise(rng, height // 2, width // 2, width // n) for n in (128, 26))
    lushness = _enlarged(coarse + fine * 0.33, 2)
    lush = lushness > 0.95
    for column, blade in enumerate((0, 2, 1, 0, 3, 1, 0, 2)):
        lush[:, column::8] = np.roll(lush[:, column::8], -blade, axis=0)
    lit_edge = np.roll(lush, 1, axis=0) < lush
    shaded_edge = np.roll(lush, -1, axis=0) < lush
    level = _enlarged(tiles.astype(np.float32), _TILE) - 2 * (lush ^ lit_edge) - shaded_edge
    canvas.pixels[:] = _GRASS[level.astype(np.intp)]
    ys, xs = np.nonzero(lushness[::3, ::3] > 1.0)
    for tuft in (".7... .5..6 .4.5. 0.00.", "1.1 .0.", "6.. 4.5 .0."):
        picks = rng.random(len(xs)) < 0.055
        canvas.strew(Canvas.parse(tuft), xs[picks] * 3, ys[picks] * 3)

    for all_marks, all_drifts, mark in _MARKS:
        count, drifts = ceil(all_marks * share), ceil(all_drifts * share)
        places = rng.integers(0, (width, height), (drifts or count, 2))
        if drifts:
            spread = np.round(rng.normal(0, (2.4, 1.6), (count, 2))).astype(np.int64) * 5
            places = rng.choice(places, count) + spread + rng.integers(0, 2, (count, 2))
        canvas.strew(Canvas.parse(mark), places[:, 0], places[:, 1])
    return canvas


def meadow_chunk(column: int, row: int) -> Canvas:
    x, y = column % MEADOW_COLUMNS * CHUNK, row % MEADOW_ROWS * CHUNK
    return Canvas.of(meadow().pixels[y : y + CHUNK, x : x + CHUNK])


@cache
def _roughness() -> Field:
    """Roughens edges and mottles bare earth. It tiles from chunk to chunk."""
    rng = np.random.default_rng(3)
    return _noise(rng, CHUNK, CHUNK, 6) * 0.8 + _noise(rng, CHUNK, CHUNK, 26) * 0.6


def _distance_to_path(x: Field, y: Field, stretches: list[tuple[Point, Point]]) -> Field:
    nearest = np.full((CHUNK, CHUNK), 1e6, np.float32)
    for (ax, ay), (bx, by) in stretches:
        across, down = bx - ax, by - ay
        share = np.clip(((x - ax) * across + (y - ay) * down) / (across**2 + down**2), 0, 1)
        nearest = np.minimum(nearest, (x - ax - share * across) ** 2 + (y - ay - share * down) ** 2)
    return np.sqrt(nearest)


def _pebble(canvas: Canvas, where: Mask, seed: int, light: str, dark: str) -> None:
    rng = np.random.default_rng(seed)
    for index, (x, y) in enumerate(rng.integers(0, CHUNK - 3, (110, 2))):
        if where[y, x] and where[y + 2, x + 2]:
            canvas.box(x, y, 1 + index % 3, 1, light)
            canvas.box(x, y + 1, 1 + index % 3, index % 2, dark)


def _paint_path(canvas: Canvas, gap: Field, x: Field, seed: int) -> None:
    rough = _roughness()
    peters_out = np.clip(PATH[-1][0] / PIXEL + 90 - x, 0, None) * 0.1
    edge = gap + rough * (0.9 + peters_out * 0.25) + peters_out - _PATH_WIDTH
    canvas.fill((edge < 3.2 + rough) & np.isin(canvas.pixels, _GRASS[:8]), "7")
    sand = edge < 0
    ruts = np.abs(gap - 4.5) + rough.T * 0.9 < 0.45
    canvas.shade(sand, "PQR", 2.0 - ruts - (edge > -2.2))
    canvas.fill(sand & (edge > -1) & (np.gradient(gap, axis=0) < 0), "P")
    _pebble(canvas, edge < -2, seed, "T", "P")


def _paint_kingdom(canvas: Canvas, x: Field, y: Field, seed: int) -> None:
    """Trodden earth inside a ring of old foundations, and paving inside the wall."""
    rough, reach = _roughness(), np.hypot(x, y)
    earth = reach + rough < _RING + 2
    canvas.shade(earth, "Zyz", 1.5 + (rough > 1.1) + (reach + rough * 3 < 88) - (rough < -1.5))
    _pebble(canvas, earth, seed, "Q", "Z")
    weeds = earth & (np.roll(rough, 40, axis=1) * 5 + reach > _RING - 9)
    canvas.shade(weeds, "234", 1.0 + rough)
    canvas.fill(np.hypot(x - 4, y - 3) < 70, "Y")
    joints = (y % 5 < 1) | ((x + y // 5 * 4).astype(np.int32) & 7 == 0)
    canvas.shade(reach < 66, "ZzP", np.where(joints, 0, 1.6 + rough * 0.4))

    _paint_boundary(canvas, x, y, near=np.abs(reach - _RING + 4) < 9)


def _paint_boundary(canvas: Canvas, x: Field, y: Field, near: Mask) -> None:
    """Blocks of uneven height, raised pixel by pixel, with gaps where some are missing."""
    x, y, rough = (np.broadcast_to(field, near.shape)[near] for field in (x, y, _roughness()))
    pixels = canvas.pixels[near]
    for rise in range(5):
        along = np.arctan2(x, y + rise) * _RING
        block = (along // 11).astype(np.int32)
        height = np.minimum((block * block * 7 + block * 3) % 13 // 2, 4)
        stone = (np.abs(np.hypot(x, y + rise) - _RING + 4) < 4) & (np.abs(along) > 22)
        top = height == rise
        level = np.where(top, 3.9 + rough * 0.3 + (height > 3) * 0.6, 1.0 if rise else 0.0)
        level = np.clip(level - (along % 11 < 1.3) * (1 + top), 0, 5).astype(np.intp)
        pixels = np.where(stone & (height >= max(rise, 1)), canvas.inks("fXYzPQ")[level], pixels)
    canvas.pixels[near] = pixels


def _paint_water(canvas: Canvas, gap: Field, seed: int) -> None:
    rough = _roughness()
    edge = gap + rough * 0.55
    canvas.fill(edge < 3.6 + rough.T * 0.9, "1")
    canvas.shade(edge < 1.6, "XP", np.gradient(gap, axis=0) > 0)  # The far bank shows its earth.
    canvas.shade(edge < 0, "|/S", -edge * 0.3 + rough.T * 0.25 + 0.4)
    rng = np.random.default_rng(seed)
    for index, (x, y) in enumerate(rng.integers(0, CHUNK - 6, (150, 2)).tolist()):
        if gap[y, x + 2] < -12 and index % 5 == 0:
            canvas.stamp(
                Canvas.parse(".dee. dd%ed cddd. .cc.." if x % 2 else ".de. dd.e .cd."), x, y
            )
        elif gap[y, x + 2] < -4:
            canvas.box(x, y, 2 + index % 3, 1, "|")


def _paint_bridge(canvas: Canvas, from_path: Field, from_water: Field, x: Field) -> None:
    deck = (from_path < _PATH_WIDTH + 1) & (from_water < 7)
    canvas.fill(np.roll(deck, 3, axis=0) & (from_water < 0) & (canvas.y > 3), "<")
    canvas.shade(deck, "iihg", x % 4)
    canvas.shade(deck & (from_path > _PATH_WIDTH - 2), "jhf", from_path - _PATH_WIDTH + 2)


@lru_cache(512)
def _growth(scenery: Scenery, column: int, row: int) -> list[tuple[int, int, Canvas]]:
    """The plants that are rooted in a chunk, in clumps, each with its y and x."""
    rng, found = Random(scenery.seed + column * 1009 + row), []
    for size in 5, 4, 3, 2, 1, 1:
        at_x, at_y = (column + rng.random()) * CHUNK, (row + rng.random()) * CHUNK
        kind = rng.choice(scenery.region_at(at_x, at_y).growth)
        for _ in range(min(size, 2) if kind in _SPREADING else size):
            x, y = round(at_x + rng.uniform(-20, 20)), round(at_y + rng.uniform(-12, 12))
            art = plants.plant(kind, rng.randrange(plants.VARIANTS))
            if scenery.is_open(x, y, art.width / 2):
                found.append((y, x, art))
    for y in range(row * CHUNK, (row + 1) * CHUNK, 16):  # Reeds along the brook.
        x = scenery.brook_at(y) + rng.choice((-15, 15))
        on_path = abs(y - scenery.bridge[1]) < 36
        if x // CHUNK == column and rng.random() < 0.4 and not on_path:
            found.append((y, x, plants.plant("reeds", rng.randrange(plants.VARIANTS))))
    return found


@lru_cache(160)
def wild_chunk(scenery: Scenery, column: int, row: int) -> Canvas:
    """As it is before anyone settles."""
    canvas, left, top = meadow_chunk(column, row), column * CHUNK, row * CHUNK
    x, y, seed = canvas.x + left, canvas.y + top, column * 100 + row
    across, down = x - scenery.kingdom[0], y - scenery.kingdom[1]
    if np.abs(across).min() < _RING + 6 and np.abs(down).min() < _RING + 6:
        _paint_kingdom(canvas, across, down, seed)
    area = Rect(left - scenery.kingdom[0], top - scenery.kingdom[1], CHUNK, CHUNK)
    stretches = [
        (a, b) for a, b in _STRETCHES if _bounds(a, b).inset(-_PATH_WIDTH - 8).overlap(area)
    ]
    from_path = _distance_to_path(across, down, stretches)
    if stretches:
        _paint_path(canvas, from_path, across, seed)
    from_water = scenery.from_water(x, y)
    if from_water.min() < 6:
        _paint_water(canvas, from_water, seed)
        _paint_bridge(canvas, from_path, from_water, x)
    around = product(range(column - 1, column + 2), range(row - 1, row + 2))
    growth = [each for at in around for each in _growth(scenery, *at)]
    for at_y, at_x, art in sorted(growth, key=itemgetter(0, 1)):
        if -24 < at_x - left < CHUNK + 24 and -16 < at_y - top < CHUNK + 20:
            canvas.place(art, at_x - left, at_y - top)
    shift = scenery.region_shift(x[:, ::2], y[::2], _roughness()[::2, ::2])
    shift = shift.repeat(2, axis=0).repeat(2, axis=1)
    canvas.pixels += (shift * np.isin(canvas.pixels, _GRASS)).astype(np.uint32)
    return canvas


def village_chunk(
    scenery: Scenery,
    column: int,
    row: int,
    houses: Sequence[Point],
    footpaths: Sequence[Footpath],
    gardens: Sequence[Point],
    square: Point | None,
) -> Canvas:
    """With the earth that the villagers have trodden bare, and their gardens."""
    wild, left, top = wild_chunk(scenery, column, row), column * CHUNK, row * CHUNK
    near = Rect(left, top, CHUNK, CHUNK).inset(-48)
    x, y, rough = wild.x + left, wild.y + top, _roughness()
    bare = [np.hypot(x - at[0], (y - at[1] + 1) * 1.75) - 25 for at in houses if near.contains(at)]
    if square and near.contains(square):
        bare.append(from_well := np.hypot(x - square[0], (y - square[1] - 2) * 1.55) - 40)
    for start, end, width in footpaths:
        if _bounds(start, end).overlap(near):
            bent = x + 3 * np.sin(y / 13), y + 3 * np.sin(x / 17)
            bare.append(_distance_to_path(*bent, [(start, end)]) - width)
    if not bare and not any(map(near.contains, gardens)):
        return wild
    canvas = Canvas.of(wild.pixels)
    if bare:
        edge = reduce(np.minimum, bare) + rough * 1.1
        canvas.shade(edge < 0, "RQQP", edge * 0.33 + 3.4 + rough.T * 0.4)
        _pebble(canvas, edge < -2, column + row, "R", "P")
    if square and near.contains(square):
        joints = (y % 4 < 1) | ((x + y // 4 * 3) % 6 < 1)
        cobbles = np.where(joints, 0, 1.7 + np.roll(rough, 9, axis=0) * 0.5)
        canvas.shade(from_well + rough * 1.5 < -8, "PRU", cobbles)
    for number, (at_x, at_y) in enumerate(gardens):
        canvas.place(village.garden(number), at_x - left, at_y - top)
    return canvas


def _bounds(a: Point, b: Point) -> Rect:
    return Rect(*a, 1, 1).joined(Rect(*b, 1, 1))
