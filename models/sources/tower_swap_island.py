"""The island that carries the board and the castle, the islets beside it, and the sea's chart.

The board covers x from -45 to 45 and y from 0 to 108, with its top at z = 0.
"""

from dataclasses import replace

import numpy as np

from games.kit.scene3d.geometry import Floats, Mesh
from models.sources import tower_swap_castle as castle
from models.sources import tower_swap_materials as m
from models.sources.voxel_mesher import Image, Part, meshed
from models.sources.voxels import Material, Point, Voxels, noise, swell

SEA = -7
BED = SEA - 1
CHART = (-128, 128), (-64, 192)
"""The stretch of sea whose distance from land is known: one texel for each voxel."""
CHART_REACH = 24


def site() -> Voxels:
    return Voxels((-92, 92), (-16, 180), (BED, 44))


def land(v: Voxels, x: float, y: float, radii: tuple[float, float], top: int) -> None:
    """A grassy table on cliffs, with a beach around its foot."""
    spans = (x - radii[0] - 9, x + radii[0] + 9), (y - radii[1] - 9, y + radii[1] + 9)

    def inland(px: Floats, py: Floats, salt: int) -> Floats:
        px, py = px // 3 * 3 + 1, py // 2 * 2  # A coarser coast needs fewer quads.
        out = np.sqrt(((px - x) / radii[0]) ** 2 + ((py - y) / radii[1]) ** 2)
        distance: Floats = (1 - out) * min(radii) + (swell(px, py, 7, salt) - 0.5) * 5
        return distance

    v.fill(m.WET_SAND, *spans, (BED, SEA), lambda px, py, _: inland(px, py, 1) > -6)
    v.fill(m.SAND, *spans, (SEA, SEA + 1), lambda px, py, _: inland(px, py, 1) > -4)
    v.fill(m.CLIFF, *spans, (SEA, top - 1), lambda px, py, _: inland(px, py, 2) > 0)
    v.fill(m.GRASS, *spans, (top - 1, top), lambda px, py, _: inland(px, py, 2) > 0)


def clump(v: Voxels, material: Material, at: Point, half: int, height: int) -> None:
    """A block with its corners off, which looks round in a fraction of a drum's quads."""
    (x, y, z), corner = at, (half + 2) // 4
    for across, along in ((half, half - corner), (half - corner, half)):
        v.fill(material, (x - across, x + across), (y - along, y + along), (z, z + height))


def pine(v: Voxels, x: float, y: float, z: int, tiers: int = 3) -> None:
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y - 1, y + 1), (z, z + 3))
    for tier in range(tiers):
        radius = 1.6 + (tiers - tier) * 1.05
        v.drum(m.PINE, (x, y, z + 3 + tier * 4), 2, radius)
        v.drum(m.PINE, (x, y, z + 5 + tier * 4), 2, radius - 1.7)


def tree(v: Voxels, x: float, y: float, z: int, crown: Material = m.LEAF) -> None:
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y - 1, y + 1), (z, z + 6))
    v.ball(crown, (x, y, z + 9), (5, 4.2, 4))
    v.ball(crown, (x - 1, y, z + 12), (3, 3, 2.4))


def boulder(v: Voxels, x: float, y: float, size: float) -> None:
    clump(v, m.ROCK, (x, y, BED), round(size), round(size))
    clump(v, m.ROCK, (x, y, BED), round(size) - 1, round(size) + 2)


def flowers(v: Voxels, x: float, y: float, z: int) -> None:
    for bloom in range(5):
        dx, dy = (round(float(noise(int(x), bloom, salt)) * 8) - 4 for salt in (1, 2))
        petal = (m.WHITE, m.GOLD, m.BLOSSOM)[bloom % 3]
        v.fill(petal, (x + dx, x + dx + 1), (y + dy, y + dy + 1), (z - 1, z), paint=True)


def cottage(v: Voxels, x: int, y: int, z: int, roof: Material) -> None:
    v.fill(m.PLASTER, (x - 5, x + 5), (y, y + 6), (z, z + 6))
    v.fill(m.DARK_WOOD, (x - 3, x - 1), (y, y + 1), (z, z + 4))
    v.fill(m.LAMP, (x + 1, x + 3), (y, y + 1), (z + 2, z + 4))
    for layer in range(4):
        v.fill(roof, (x - 6, x + 6), (y - 1 + layer, y + 7 - layer), (z + 6 + layer, z + 7 + layer))
    v.fill(m.GREY_BRICK, (x + 2, x + 4), (y + 3, y + 5), (z + 8, z + 12))


def quay(v: Voxels) -> None:
    """The walled field in which the tiles lie."""
    for x, y, size in ((-49, 22, 3), (-50, 63, 4), (-49, 70, 2.5), (50, 38, 4), (49, 80, 3)):
        boulder(v, x, y, size)
    for x, y, size in ((-30, -5, 3), (-25, -5, 2), (17, -5, 3.4), (49, 31, 2.5)):
        boulder(v, x, y, size)
    v.fill(m.DARK_BRICK, (-47, 47), (-3, 110), (BED, -1))
    v.fill(m.PAVING, (-47, 47), (-3, 110), (-1, 0))
    v.fill(None, (-47, 47), (-3, 108), (0, 9))
    v.fill(None, (-45, 45), (0, 108), (-5, 9))
    v.fill(m.PIT, (-45, 45), (0, 108), (-6, -5))
    v.fill(m.PAVING, (-49, 49), (108, 124), (-1, castle.GROUND))
    for x in (15, 30):
        v.fill(m.GREY_BRICK, (x - 1, x + 1), (-4, -3), (BED, -1), pair=True)
    v.fill(m.GREY_BRICK, (-1, 1), (-4, -3), (BED, -1))
    for y in (-4, 34, 70):
        v.fill(m.GREY_BRICK, (45, 49), (y, y + 4), (BED, 2), pair=True)
        v.fill(m.IRON, (46, 48), (y + 1, y + 3), (2, 3), pair=True)
        v.fill(m.LAMP, (46, 48), (y + 1, y + 3), (3, 5), pair=True)


def island() -> Voxels:
    v, ground = site(), castle.GROUND
    land(v, 0, 134, (71, 31), ground)
    land(v, -58, 114, (15, 12), ground - 3)
    land(v, 60, 117, (14, 12), ground - 3)
    land(v, -54, 122, (14, 12), ground)
    land(v, 54, 126, (14, 12), ground)
    quay(v)
    cottage(v, -58, 116, ground, m.RED_ROOF)
    for x, y in ((-64, 134), (-54, 140), (-42, 146), (-22, 152), (31, 151), (52, 141), (64, 131)):
        pine(v, x, y, ground)
    for x, y in ((-32, 143), (-9, 156), (9, 157), (42, 144)):
        pine(v, x, y, ground, 4)
    tree(v, 57, 122, ground, m.BLOSSOM)
    tree(v, 20, 149, ground)
    tree(v, 67, 113, ground - 3)
    pine(v, -68, 110, ground - 3, 2)
    flowers(v, -57, 106, ground - 3)
    flowers(v, 57, 109, ground - 3)
    return v


def lighthouse(v: Voxels, x: int, y: int, z: int) -> None:
    v.cone(m.PLASTER, (x, y, z), 20, (4.8, 3.2))
    for band in (4, 12):
        v.drum(m.RED, (x, y, z + band), 4, 6, paint=True)
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y - 5, y - 4), (z, z + 3))
    v.drum(m.IRON, (x, y, z + 20), 1, 4.4)
    v.drum(m.LAMP, (x, y, z + 21), 4, 2.4)
    v.cone(m.RED_ROOF, (x, y, z + 25), 4, (3.6, 0.8))


def windmill(v: Voxels, x: int, y: int, z: int) -> None:
    v.cone(m.MASONRY, (x, y, z), 17, (5.4, 4))
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y - 5, y - 4), (z, z + 4))
    v.cone(m.RED_ROOF, (x, y, z + 17), 7, (5.2, 1))


def islets() -> Voxels:
    """What a wide window shows to the sides, and a tall one below."""
    v = Voxels(*CHART, (BED, 32))
    land(v, -86, 52, (13, 12), -1)
    lighthouse(v, -89, 53, -1)
    pine(v, -79, 57, -1, 2)
    flowers(v, -82, 46, -1)
    v.fill(m.TIMBER, (-75, -63), (42, 46), (SEA + 2, SEA + 3))
    for x in (-69, -64):
        v.fill(m.DARK_WOOD, (x, x + 1), (41, 42), (BED, SEA + 4))

    land(v, 88, 66, (16, 13), -2)
    windmill(v, 85, 69, -2)
    v.fill(m.WHEAT, (90, 99), (58, 64), (-2, -1))
    tree(v, 98, 71, -2, m.AUTUMN)
    flowers(v, 80, 59, -2)

    land(v, -40, -48, (7, 5), SEA + 3)
    pine(v, -40, -47, SEA + 3, 2)
    for x, y, size in ((-102, 32, 3), (-97, 29, 2), (68, 90, 2.5), (-99, 92, 3.4), (39, -37, 3.4)):
        boulder(v, x, y, size)
    for x, y, size in ((44, -39, 2), (-70, 16, 2.4), (112, 40, 3), (-94, 95, 2)):
        boulder(v, x, y, size)
    return v


def chart(*places: Voxels) -> Image:
    """Red is the distance from land, in CHART_REACH. Green and blue are tiling ripples."""
    size = CHART[0][1] - CHART[0][0]
    distance = np.full((size, size), float(CHART_REACH))
    for place in places:
        x, y = (int(place.corner[axis] - CHART[axis][0]) for axis in (0, 1))
        shore = place.solid[:, :, 0]
        distance[x : x + shore.shape[0], y : y + shore.shape[1]][shore] = 0
    steps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if 0 < a * a + b * b < 8]
    for _ in range(CHART_REACH // 2):
        padded = np.pad(distance, 2, mode="edge")
        for a, b in steps:
            beside = padded[2 + a : 2 + a + size, 2 + b : 2 + b + size]
            distance = np.minimum(distance, beside + np.sqrt(a * a + b * b))
    texels = np.ones((size, size, 4))
    texels[..., 0] = distance / CHART_REACH
    texels[..., 1] = ripples(size, 16, 1)
    texels[..., 2] = ripples(size, 32, 3)
    return (texels.transpose(1, 0, 2)[::-1] * 255 + 0.5).astype(np.uint8)


def ripples(size: int, cell: int, salt: int) -> Floats:
    """A net of light: 0 along the borders between scattered points, rising to 1 around them."""
    x, y = np.indices((size, size))
    distances = []
    for a, b in np.ndindex(3, 3):
        column, row = x // cell + a - 1, y // cell + b - 1
        wrapped = column % (size // cell), row % (size // cell)
        dx = (column + noise(*wrapped, salt)) * cell - x
        dy = (row + noise(*wrapped, salt + 1)) * cell - y
        distances.append(np.sqrt(dx * dx + dy * dy))
    nearest, second = np.sort(distances, axis=0)[:2]
    net: Floats = np.minimum((second - nearest) / cell, 1)
    return net


def sea(picture: Image, columns: int = 14, rows: int = 14) -> Mesh:
    """A unit grid, which the water's shader stretches over the view and lifts into waves."""
    x, y = np.indices((columns + 1, rows + 1)).reshape(2, -1)
    first = np.flatnonzero((x < columns) & (y < rows))[:, None]
    triangles = first + np.array([0, rows + 1, rows + 2, 0, rows + 2, 1])
    points = np.column_stack([x / columns, y / rows, np.zeros(len(x))])
    return replace(Mesh.of(points, triangles, uvs=points[:, :2]), texture=picture)


def models() -> dict[str, Mesh | dict[str, Mesh]]:
    main, others, shade = island(), islets(), site()
    shade.add(castle.castle())
    return {
        "tower_swap/island": meshed({"island": Part(main, beside=shade)}),
        "tower_swap/islets": meshed({"islets": Part(others)}),
        "tower_swap/sea": sea(chart(main, others)),
    }
