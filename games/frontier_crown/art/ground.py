"""The ground, painted ahead of time in square chunks.

One seamless meadow repeats over any size of land. Only the chunks that the path or the kingdom
touches are painted for their own place, so a larger land needs no more paint.
"""

from functools import cache, lru_cache
from itertools import pairwise, product
from math import ceil

import numpy as np

from games.frontier_crown.art.canvas import PIXEL, Canvas, Field, Mask, letters
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import PATH, Land, Point

CHUNK = 128
MEADOW_COLUMNS, MEADOW_ROWS = 7, 5
_TILE = tuning.TILE // PIXEL
_RING = tuning.KINGDOM_RING // PIXEL
_PATH_WIDTH = tuning.PATH_HALF_WIDTH // PIXEL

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
    canvas.pixels[:] = level + ord("0")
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
    canvas.fill((edge < 3.2 + rough) & (canvas.pixels <= ord("7")), "7")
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
        pixels = np.where(stone & (height >= max(rise, 1)), letters("fXYzPQ")[level], pixels)
    canvas.pixels[near] = pixels


@lru_cache(2)
def landmark_chunks(land: Land) -> dict[tuple[int, int], Canvas]:
    """The chunks that differ from the meadow, by column and row."""
    centre_x, centre_y = (round(value / PIXEL) for value in land.kingdom)

    def touched(a: Point, b: Point, margin: float) -> list[tuple[int, int]]:
        columns, rows = (
            range(int(at + min(ends) - margin) // CHUNK, int(at + max(ends) + margin) // CHUNK + 1)
            for at, ends in ((centre_x, (a[0], b[0])), (centre_y, (a[1], b[1])))
        )
        return list(product(columns, rows))

    kingdom = touched((0, 0), (0, 0), _RING + 6)
    stretches: dict[tuple[int, int], list[tuple[Point, Point]]] = {place: [] for place in kingdom}
    for a, b in pairwise((x / PIXEL, y / PIXEL) for x, y in PATH):
        for place in touched(a, b, _PATH_WIDTH + 8):
            stretches.setdefault(place, []).append((a, b))

    chunks = {}
    for (column, row), near in stretches.items():
        chunks[column, row] = canvas = meadow_chunk(column, row)
        x, y = canvas.x + (column * CHUNK - centre_x), canvas.y + (row * CHUNK - centre_y)
        if (column, row) in kingdom:
            _paint_kingdom(canvas, x, y, seed=column * 100 + row)
        if near:
            _paint_path(canvas, _distance_to_path(x, y, near), x, seed=column + row * 100)
    return chunks
