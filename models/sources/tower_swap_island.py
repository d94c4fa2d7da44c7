"""The four islands that carry the board and the castle, their islets, and the sea's chart.

The board covers x from -45 to 45 and y from 0 to 108, with its top at z = 0. The islands share
one coastline, and so one chart.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from games.kit.scene3d.geometry import Floats, Mesh
from models.sources import tower_swap_castle as castle
from models.sources import tower_swap_materials as m
from models.sources.voxel_mesher import Image, Part, meshed
from models.sources.voxels import Mask, Material, Point, Voxels, noise, swell

SEA = -7
BED = SEA - 1
CHART = (-128, 128), (-64, 192)
"""The stretch of sea whose distance from land is known: one texel for each voxel."""
CHART_REACH = 24


class Climate(NamedTuple):
    ground: Material
    cliff: Material
    beach: Material
    wet_beach: Material
    rock: Material
    roof: Material
    tall_plant: Callable[[Voxels, float, float, int, int], None]
    """At a place, with from 2 to 4 tiers."""
    round_plant: Callable[[Voxels, float, float, int, Material], None]
    specks: tuple[Material, ...]
    """Flowers, or what lies about in their place."""
    landmark: Callable[[Voxels, int, int, int], None]


def site() -> Voxels:
    return Voxels((-92, 92), (-16, 180), (BED, 44))


def land(
    v: Voxels, climate: Climate, x: float, y: float, radii: tuple[float, float], top: int
) -> None:
    """A table on cliffs, with a beach around its foot."""
    spans = (x - radii[0] - 9, x + radii[0] + 9), (y - radii[1] - 9, y + radii[1] + 9)

    def inland(px: Floats, py: Floats, salt: int) -> Floats:
        px, py = px // 3 * 3 + 1, py // 2 * 2  # A coarser coast needs fewer quads.
        out = np.sqrt(((px - x) / radii[0]) ** 2 + ((py - y) / radii[1]) ** 2)
        distance: Floats = (1 - out) * min(radii) + (swell(px, py, 7, salt) - 0.5) * 5
        return distance

    v.fill(climate.wet_beach, *spans, (BED, SEA), lambda px, py, _: inland(px, py, 1) > -6)
    v.fill(climate.beach, *spans, (SEA, SEA + 1), lambda px, py, _: inland(px, py, 1) > -4)
    v.fill(climate.cliff, *spans, (SEA, top - 1), lambda px, py, _: inland(px, py, 2) > 0)
    v.fill(climate.ground, *spans, (top - 1, top), lambda px, py, _: inland(px, py, 2) > 0)


def clump(v: Voxels, material: Material, at: Point, half: int, height: int) -> None:
    """A block with its corners off, which looks round in a fraction of a drum's quads."""
    (x, y, z), corner = at, (half + 2) // 4
    for across, along in ((half, half - corner), (half - corner, half)):
        v.fill(material, (x - across, x + across), (y - along, y + along), (z, z + height))


def pine(v: Voxels, x: float, y: float, z: int, tiers: int, cap: Material = m.PINE) -> None:
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y - 1, y + 1), (z, z + 3))
    for tier in range(tiers):
        radius = 1.6 + (tiers - tier) * 1.05
        v.drum(m.PINE, (x, y, z + 3 + tier * 4), 2, radius)
        v.drum(cap, (x, y, z + 5 + tier * 4), 2, radius - 1.7)


def tree(v: Voxels, x: float, y: float, z: int, crown: Material) -> None:
    v.fill(m.DARK_WOOD, (x - 1, x + 1), (y - 1, y + 1), (z, z + 6))
    v.ball(crown, (x, y, z + 9), (5, 4.2, 4))
    v.ball(crown, (x - 1, y, z + 12), (3, 3, 2.4))


def palm(v: Voxels, x: float, y: float, z: int, tiers: int) -> None:
    top = z + 5 + 3 * tiers
    v.fill(m.WOOD, (x - 1, x + 1), (y - 1, y), (z, top - 4))
    v.fill(m.WOOD, (x, x + 2), (y - 1, y), (top - 5, top))
    for near, far, drop in ((0, 4, 0), (4, 6, 1), (6, 7, 3)):
        leaf = (top - drop, top + 1 - drop // 2)
        for way in (1, -1):
            low, high = sorted((near * way, far * way))
            v.fill(m.LEAF, (x + 1 + low, x + 1 + high), (y - 2, y + 1), leaf)
            v.fill(m.PINE, (x, x + 2), (y + low * 0.8, y + high * 0.8), leaf)


def cactus(v: Voxels, x: float, y: float, z: int, bloom: Material) -> None:
    v.fill(m.PINE, (x - 1, x + 1), (y - 1, y + 1), (z, z + 12))
    for way, low in ((-1, 4), (1, 6)):
        v.fill(m.PINE, (x + 2 * way - 1, x + 2 * way + 1), (y - 1, y + 1), (z + low, z + low + 2))
        v.fill(m.PINE, (x + 3 * way - 1, x + 3 * way + 1), (y - 1, y + 1), (z + low, z + low + 5))
    v.fill(bloom, (x - 1, x + 1), (y - 1, y + 1), (z + 12, z + 13))


def dead_tree(v: Voxels, x: float, y: float, z: int, tiers: int) -> None:
    v.fill(m.CINDERS, (x - 1, x + 1), (y - 1, y), (z, z + 4 + 4 * tiers))
    for tier in range(tiers):
        end, height = x + (4 if tier % 2 else -4), z + 4 + 3 * tier
        v.fill(m.CINDERS, (min(x, end), max(x, end)), (y - 1, y), (height, height + 1))
        v.fill(m.CINDERS, (end - 0.5, end + 0.4), (y - 1, y), (height, height + 3))
        v.fill(m.EMBER, (end - 0.5, end + 0.4), (y - 1, y), (height + 3, height + 4))


def shards(v: Voxels, x: float, y: float, z: int, material: Material) -> None:
    for aside, back, height in ((0, 1, 13), (-3, 0, 7), (3, -1, 9)):
        v.cone(material, (x + aside, y + back, z), height, (2.4, 0.8))


def boulder(v: Voxels, climate: Climate, x: float, y: float, size: float) -> None:
    clump(v, climate.rock, (x, y, BED), round(size), round(size))
    clump(v, climate.rock, (x, y, BED), round(size) - 1, round(size) + 2)


def flowers(v: Voxels, climate: Climate, x: float, y: float, z: int) -> None:
    for bloom in range(5):
        dx, dy = (round(float(noise(int(x), bloom, salt)) * 8) - 4 for salt in (1, 2))
        petal = climate.specks[bloom % len(climate.specks)]
        v.fill(petal, (x + dx, x + dx + 1), (y + dy, y + dy + 1), (z - 1, z), paint=True)


def cottage(v: Voxels, x: int, y: int, z: int, roof: Material) -> None:
    v.fill(m.PLASTER, (x - 5, x + 5), (y, y + 6), (z, z + 6))
    v.fill(m.DARK_WOOD, (x - 3, x - 1), (y, y + 1), (z, z + 4))
    v.fill(m.LAMP, (x + 1, x + 3), (y, y + 1), (z + 2, z + 4))
    for layer in range(4):
        v.fill(roof, (x - 6, x + 6), (y - 1 + layer, y + 7 - layer), (z + 6 + layer, z + 7 + layer))
    v.fill(m.GREY_BRICK, (x + 2, x + 4), (y + 3, y + 5), (z + 8, z + 12))


def quay(v: Voxels, climate: Climate) -> None:
    """The walled field in which the tiles lie."""
    for x, y, size in ((-49, 22, 3), (-50, 63, 4), (-49, 70, 2.5), (50, 38, 4), (49, 80, 3)):
        boulder(v, climate, x, y, size)
    for x, y, size in ((-30, -5, 3), (-25, -5, 2), (17, -5, 3.4), (49, 31, 2.5)):
        boulder(v, climate, x, y, size)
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


def island(climate: Climate) -> Voxels:
    v, ground = site(), castle.GROUND
    land(v, climate, 0, 134, (71, 31), ground)
    land(v, climate, -58, 114, (15, 12), ground - 3)
    land(v, climate, 60, 117, (14, 12), ground - 3)
    land(v, climate, -54, 122, (14, 12), ground)
    land(v, climate, 54, 126, (14, 12), ground)
    quay(v, climate)
    cottage(v, -58, 116, ground, climate.roof)
    for x, y in ((-64, 134), (-54, 140), (-42, 146), (-22, 152), (31, 151), (52, 141), (64, 131)):
        climate.tall_plant(v, x, y, ground, 3)
    for x, y in ((-32, 143), (-9, 156), (9, 157), (42, 144)):
        climate.tall_plant(v, x, y, ground, 4)
    climate.round_plant(v, 57, 122, ground, m.BLOSSOM)
    climate.round_plant(v, 20, 149, ground, m.LEAF)
    climate.round_plant(v, 67, 113, ground - 3, m.LEAF)
    climate.tall_plant(v, -68, 110, ground - 3, 2)
    flowers(v, climate, -57, 106, ground - 3)
    flowers(v, climate, 57, 109, ground - 3)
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
    v.fill(m.WHEAT, (x + 5, x + 14), (y - 11, y - 5), (z, z + 1))


def igloo(v: Voxels, x: int, y: int, z: int) -> None:
    shards(v, x - 4, y + 4, z, m.DEEP_ICE)
    v.ball(m.ICE_BLOCKS, (x + 1, y - 3, z), (7.4, 5, 10))
    v.pipe(m.SNOW, x + 1, (y - 10, y - 6), z + 1, 3.4)
    v.pipe(m.LAMP, x + 1, (y - 10, y - 9), z + 1, 2)


def pyramid(v: Voxels, x: int, y: int, z: int) -> None:
    for step in range(7):
        half, deep, low = 10 - step * 1.4, 7 - step, z + 3 * step
        stone = m.GOLD if step == 6 else m.LIMESTONE
        v.fill(stone, (x - half, x + half), (y - 3 - deep, y - 3 + deep), (low, low + 3))
    v.fill(m.LAMP, (x - 1, x + 1), (y - 10, y - 9), (z, z + 3))


def volcano(v: Voxels, x: int, y: int, z: int) -> None:
    v.cone(m.BASALT, (x, y - 2, z), 22, (11, 4.4))
    v.drum(m.LAVA, (x, y - 2, z + 21), 1, 3.2)

    def stream(px: Floats, _: Floats, pz: Floats) -> Mask:
        return abs(px - x - (pz // 4 % 3 - 1) - (z + 22 - pz) * 0.15) < 1.4

    v.fill(m.LAVA, (x - 6, x + 8), (y - 16, y - 4), (z - 1, z + 22), stream, paint=True)


CLIMATES = {
    "": Climate(
        *(m.GRASS, m.CLIFF, m.SAND, m.WET_SAND, m.ROCK, m.RED_ROOF),
        pine,
        tree,
        (m.WHITE, m.GOLD, m.BLOSSOM),
        windmill,
    ),
    "frostfell/": Climate(
        *(m.SNOWFIELD, m.ROCK, m.SNOW, m.FROZEN_SHORE, m.ICE, m.SNOWFIELD),
        lambda v, x, y, z, tiers: pine(v, x, y, z, tiers, m.SNOW),
        lambda v, x, y, z, _: shards(v, x, y, z, m.ICE),
        (m.ICE, m.ROCK),
        igloo,
    ),
    "sunscar/": Climate(
        *(m.DUNE, m.SANDSTONE, m.SAND, m.WET_SAND, m.SANDSTONE, m.WHEAT),
        palm,
        cactus,
        (m.SANDSTONE, m.WHITE),
        pyramid,
    ),
    "cinderpeak/": Climate(
        *(m.ASH, m.BASALT, m.BLACK_SAND, m.CINDERS, m.BASALT, m.DARK_BRICK),
        dead_tree,
        lambda v, x, y, z, _: shards(v, x, y, z, m.BASALT),
        (m.LAVA, m.EMBER),
        volcano,
    ),
}
"""By folder. Greenhaven's lies with the models that every run needs."""


def islets(climate: Climate) -> Voxels:
    """What a wide window shows to the sides, and a tall one below."""
    v = Voxels(*CHART, (BED, 32))
    land(v, climate, -86, 52, (13, 12), -1)
    lighthouse(v, -89, 53, -1)
    climate.tall_plant(v, -79, 57, -1, 2)
    flowers(v, climate, -82, 46, -1)
    v.fill(m.TIMBER, (-75, -63), (42, 46), (SEA + 2, SEA + 3))
    for x in (-69, -64):
        v.fill(m.DARK_WOOD, (x, x + 1), (41, 42), (BED, SEA + 4))

    land(v, climate, 88, 66, (16, 13), -2)
    climate.landmark(v, 85, 69, -2)
    climate.round_plant(v, 98, 71, -2, m.AUTUMN)
    flowers(v, climate, 80, 59, -2)

    land(v, climate, -40, -48, (7, 5), SEA + 3)
    climate.tall_plant(v, -40, -47, SEA + 3, 2)
    for x, y, size in ((-102, 32, 3), (-97, 29, 2), (68, 90, 2.5), (-99, 92, 3.4), (39, -37, 3.4)):
        boulder(v, climate, x, y, size)
    for x, y, size in ((44, -39, 2), (-70, 16, 2.4), (112, 40, 3), (-94, 95, 2)):
        boulder(v, climate, x, y, size)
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
    shade = site()
    shade.add(castle.castle())
    made: dict[str, Mesh | dict[str, Mesh]] = {}
    for folder, climate in CLIMATES.items():
        main, others = island(climate), islets(climate)
        made[f"tower_swap/{folder}island"] = meshed({"island": Part(main, beside=shade)})
        made[f"tower_swap/{folder}islets"] = meshed({"islets": Part(others)})
        if not folder:
            made["tower_swap/sea"] = sea(chart(main, others))
    return made
