"""The castle, whole and in each stage of ruin. It stands just north of the board."""

from collections.abc import Callable

import numpy as np

from games.kit.scene3d.geometry import Floats, Mesh
from models.sources import tower_swap_materials as m
from models.sources.voxel_mesher import Part, meshed, shifted
from models.sources.voxels import Material, Voxels, noise

FRONT = 113
"""Where the curtain wall's face is."""
GROUND = 2

Gash = tuple[str, int, int, float]
"""A building; the x and the height of the lowest point of a break in it; how steeply that rises."""

# What each stage of ruin adds to those before it.
GASHES: tuple[list[Gash], ...] = (
    [("wall", -23, 5, 1.2), ("front towers", 47, 17, 0.9), ("hall", 35, 15, 1)],
    [("wall", 24, 4, 0.9), ("front towers", -45, 13, 0.5), ("hall", -31, 13, 0.8)],
    [("front towers", 42, 9, 0.5), ("back towers", 24, 13, 0.6), ("keep", -14, 21, 1.3),
     ("hall", 28, 9, 0.5), ("wall", -18, 4, 0.7)],
    [("keep", -3, 14, 0.7), ("back towers", -19, 12, 0.5), ("front towers", -40, 7, 0.6),
     ("hall", -14, 7, 0.2), ("wall", 33, 4, 0.6)],
)  # fmt: skip


def site() -> Voxels:
    return Voxels((-52, 52), (FRONT - 7, FRONT + 23), (GROUND, 44))


def battlements(v: Voxels, x: tuple[int, int], y: float, z: int) -> None:
    for left in range(x[0], x[1], 4):
        v.fill(m.TRIM, (left, left + 2), (y, y + 1), (z, z + 2), pair=True)


def window(v: Voxels, x: float, y: float, z: int) -> None:
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y, y + 1), (z + 3, z + 4), pair=True)
    v.fill(m.LAMP, (x - 1, x + 1), (y, y + 1), (z, z + 3), pair=True)


def round_tower(v: Voxels, x: int, y: int, height: int, radius: float, roof: Material) -> None:
    top = GROUND + height
    v.drum(m.DARK_BRICK, (x, y, GROUND), 2, radius + 0.8, pair=True)
    v.drum(m.MASONRY, (x, y, GROUND + 2), height - 2, radius, pair=True)
    v.drum(m.TRIM, (x, y, top - 1), 1, radius + 0.8, pair=True)
    peak = round(radius * 2)
    v.cone(roof, (x, y, top), peak, (radius + 1.4, 0.8), pair=True)
    v.drum(m.GOLD, (x, y, top + peak), 2, 0.8, pair=True)
    window(v, x, y - round(radius), top - 8)


def curtain_wall(v: Voxels) -> None:
    v.fill(m.MASONRY, (-40, 40), (FRONT, FRONT + 5), (GROUND, 12))
    v.fill(m.DARK_BRICK, (-40, 40), (FRONT, FRONT + 1), (GROUND, GROUND + 2))
    v.fill(m.PAVING, (-40, 40), (FRONT + 1, FRONT + 5), (11, 12))
    battlements(v, (13, 36), FRONT, 12)
    for x in (18, 28):
        v.fill(m.BLUE, (x - 1, x + 2), (FRONT - 1, FRONT), (6, 11), pair=True)
        v.fill(m.GOLD, (x, x + 1), (FRONT - 1, FRONT), (5, 9), pair=True)


def keep(v: Voxels) -> None:
    face = FRONT - 2
    v.fill(m.MASONRY, (-12, 12), (face, face + 7), (GROUND, 31))
    v.fill(m.DARK_BRICK, (-12, 12), (face, face + 1), (GROUND, GROUND + 2))
    v.fill(m.TRIM, (-13, 13), (face - 1, face + 8), (30, 31))
    v.fill(m.PAVING, (-12, 12), (face, face + 7), (30, 31))
    battlements(v, (3, 13), face - 1, 31)
    battlements(v, (-1, 0), face - 1, 31)
    for layer in range(9):
        half, depth = 10.5 - layer * 1.15, (face + 1 + layer // 3, face + 7 - layer // 4)
        v.fill(m.BLUE_ROOF, (-half, half), depth, (31 + layer, 32 + layer))
    v.fill(m.GOLD, (-1, 1), (face + 3, face + 5), (40, 42))

    v.pipe(m.TRIM, 0, (face, face + 1), 5, 5.8)
    v.pipe(None, 0, (face, face + 1), 5, 4.6)
    v.pipe(m.TIMBER, 0, (face + 1, face + 2), 5, 4.6)
    v.fill(m.IRON, (-5, 5), (face + 1, face + 2), (5, 6))
    v.fill(None, (-6, 6), (face, face + 2), (-8, GROUND))
    v.fill(m.EMBER, (8, 9), (face - 1, face), (8, 10), pair=True)
    v.fill(m.IRON, (8, 9), (face - 1, face), (6, 8), pair=True)
    window(v, 9, face, 15)
    window(v, 9, face, 23)


def halls(v: Voxels) -> None:
    v.fill(m.PLASTER, (0, 36), (123, 133), (GROUND, 15), pair=True)
    for layer in range(6):
        v.fill(m.RED_ROOF, (0, 37), (122 + layer, 134 - layer), (15 + layer, 16 + layer), pair=True)
    window(v, 31, 123, 10)
    v.fill(m.GREY_BRICK, (30, 33), (127, 130), (18, 24), pair=True)


BUILDINGS: dict[str, Callable[[Voxels], None]] = {
    "hall": halls,
    "back towers": lambda v: round_tower(v, 21, 123, 21, 4.4, m.BLUE_ROOF),
    "wall": curtain_wall,
    "keep": keep,
    "front towers": lambda v: round_tower(v, 42, 116, 19, 5.6, m.BLUE_ROOF),
}


def tear(v: Voxels, at: int, low: int, slope: float, *, hollow: bool) -> None:
    """Break a building off along a ragged V, and show its scorched edge and its dark inside."""

    def brink(x: Floats, y: Floats) -> Floats:
        blocks = (x // 2).astype(np.int64), (y // 3).astype(np.int64)
        return low + abs(x // 2 * 2 + 1 - at) * slope + noise(*blocks, at) * 3

    spans = (at - 30, at + 30), (FRONT - 6, FRONT + 24), (GROUND, 50)
    before = v.solid
    v.fill(None, *spans, lambda x, y, z: z > brink(x, y))
    bared = v.solid & shifted(before & ~v.solid, 2, 1)
    inner = before.copy()
    for axis, step in ((0, 1), (0, -1), (1, 1), (1, -1)):
        inner &= shifted(before, axis, step)
    v.put(m.SOOT, bared)
    if hollow:
        shaft = bared & inner
        for _ in range(3):
            v.put(None, shaft)
            shaft = shifted(shaft, 2, 1) & inner
        v.put(m.CINDERS, shaft)


def rubble(v: Voxels, at: int) -> None:
    for piece in range(5):
        x = max(-48, min(46, at + round(float(noise(at, piece)) * 14) - 8))
        y = FRONT - 4 + round(float(noise(at, piece, 1)) * 2)
        stone = (m.MASONRY, m.GREY_BRICK, m.DARK_BRICK)[piece % 3]
        v.fill(stone, (x, x + 2), (y, y + 2), (GROUND, GROUND + 1 + piece % 2))


def castle(stage: int = 0) -> Voxels:
    whole = site()
    gashes = [gash for added in GASHES[:stage] for gash in added]
    for name, build in BUILDINGS.items():
        building = site()
        build(building)
        for _, at, low, slope in (gash for gash in gashes if gash[0] == name):
            tear(building, at, low, slope, hollow=name != "wall")
            rubble(whole, at)
        whole.add(building)
    return whole


def models() -> dict[str, dict[str, Mesh]]:
    stages = {f"stage{stage}": Part(castle(stage)) for stage in range(len(GASHES) + 1)}
    return {"tower_swap/castle": meshed(stages)}
