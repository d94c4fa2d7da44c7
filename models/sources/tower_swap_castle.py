"""The castle, whole and in each stage of ruin. It stands just north of the board."""

import numpy as np

from games.kit.geometry import Floats, Mesh
from models.sources import tower_swap_materials as m
from models.sources.voxel_mesher import Part, meshed
from models.sources.voxels import Material, Voxels, noise

FRONT = 113
"""Where the curtain wall's face is."""
GROUND = 2

# What each stage knocks out, as the centre and the radius of a bite.
BITES = (
    [((-22, 114, 13), 6), ((48, 117, 27), 7), ((13, 113, 33), 4)],
    [((23, 114, 12), 7), ((-45, 117, 29), 14), ((-21, 123, 32), 11)],
    [((45, 117, 24), 14), ((-24, 114, 9), 7), ((-13, 114, 34), 8), ((22, 126, 28), 13)],
    [((0, 116, 31), 20), ((-39, 117, 22), 13), ((-14, 128, 25), 13), ((36, 115, 16), 10)],
)


def site() -> Voxels:
    """The grid that the castle and its island share."""
    return Voxels((-92, 92), (-16, 180), (-8, 50))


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


def whole() -> Voxels:
    v = site()
    halls(v)
    round_tower(v, 21, 123, 21, 4.4, m.BLUE_ROOF)
    curtain_wall(v)
    keep(v)
    round_tower(v, 42, 116, 19, 5.6, m.BLUE_ROOF)
    return v


def bite(v: Voxels, centre: tuple[int, int, int], radius: int) -> None:
    """Break off whole blocks and all that they carried, scorch the wound, and heap the rubble."""
    cx, cy, cz = centre

    def distance(x: Floats, z: Floats) -> Floats:
        ragged = noise((x // 3).astype(np.int64), (z // 2).astype(np.int64)) * 3 - 1.5
        below = np.maximum(cz - z // 2 * 2, 0)
        return np.sqrt((x // 3 * 3 + 1.5 - cx) ** 2 + below**2) + ragged

    spans = (cx - radius - 5, cx + radius + 5), (cy - 8, cy + 4 + radius), (GROUND + 1, 50)
    v.fill(m.SOOT, *spans, lambda x, _, z: distance(x, z) < radius + 2.5, paint=True)
    v.fill(None, *spans, lambda x, _, z: distance(x, z) < radius)
    for piece in range(radius // 2 + 2):
        x = cx + round((float(noise(cx, piece)) - 0.5) * radius * 2)
        y = FRONT - 4 + round(float(noise(cz, piece, 1)) * 2)
        stone = m.GREY_BRICK if piece % 3 else m.SOOT
        v.fill(stone, (x, x + 2), (y, y + 2), (GROUND, GROUND + 1 + piece % 2))


def models() -> dict[str, dict[str, Mesh]]:
    stages = {}
    for stage in range(len(BITES) + 1):
        castle = whole()
        for bites in BITES[:stage]:
            for centre, radius in bites:
                bite(castle, centre, radius)
        stages[f"stage{stage}"] = Part(castle)
    return {"tower_swap/castle": meshed(stages)}
