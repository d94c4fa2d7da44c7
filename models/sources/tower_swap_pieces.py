"""Defences and chests at every tier, and the props that move.

A defence is a base that stands still and, if it shoots, a head that turns. Heads point along +y.
Each tier has its own outline, and its own colour of cloth: none, blue, purple, then gold. A sign in
the corner of its tile gives the number. A unit rises no higher than the far edge of that tile as
the camera sees it, which is y + z = 13 here, so it hides nothing and is picked where it is seen.
"""

import numpy as np

from games.kit.scene3d.geometry import Floats, Mesh, merge
from models.sources import tower_swap_materials as m
from models.sources.tower_swap_tiles import TIER_COLOURS
from models.sources.voxel_mesher import FRONT, STILL, TURNING, Part, meshed
from models.sources.voxels import Ints, Material, Voxels

CLOTH = {1: m.RED, 2: m.BLUE, 3: m.PURPLE, 4: m.GOLD}
HEART = "..###. .#ooo# #o**o# oo*oo# ooooo# ooooo# oooo#. oooo#. ooo#.. oo#... o#.... #....."
"""Its right half, from the top down."""
DIGITS = {
    1: "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    2: ".###. #...# ....# ...#. ..#.. .#... #####",
    3: "####. ....# ....# .###. ....# ....# ####.",
    4: "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
}


def block() -> Voxels:
    return Voxels((-10.5, 10.5), (-10.5, 10.5), (0, 26))


def sign(tier: int) -> Voxels:
    """Nine texels by ten, with the tier's number in bold. The first tier's is dark, and quiet."""
    marks = np.array([[mark == "#" for mark in row] for row in DIGITS[tier].split()])
    inked = np.pad(marks, ((1, 2), (1, 3)))[::-1]
    inked |= np.roll(inked, 1, axis=1)
    ink, ground = (1.0, 0.2) if tier == 1 else (0.1, 1.0)

    def digit(u: Ints, v: Ints, top: bool) -> Floats:
        return np.where(inked[v % 10, u % 9], ink, ground)

    v = Voxels((0, 3), (0, 1), (0, 5))
    v.fill(Material(TIER_COLOURS[tier - 1], digit, glows=True), (0, 3), (0, 1), (0, 5))
    return v


def turret(tier: int) -> tuple[Voxels, Voxels]:
    """A great crossbow on a stand."""
    base, head = block(), block()
    half, deck = (3, 3, 4, 4)[tier - 1], (4, 5, 5, 5)[tier - 1]
    if tier == 1:
        base.fill(m.WOOD, (2, 3), (-3, 2), (0, deck), pair=True)
        base.fill(m.TIMBER, (-4, 4), (-3, 2), (0, 1))
    else:
        body = (m.TIMBER, m.GREY_BRICK, m.MASONRY)[tier - 2]
        base.fill(body, (-half, half), (-3, 2), (0, deck))
        base.fill(m.WOOD, (half, half + 1), (-3, 2), (0, 2), pair=True)
        base.fill(CLOTH[tier], (-1, 1), (-3, -3), (1, deck))
    base.fill(m.DARK_WOOD, (-half, half), (-3, 2), (deck - 1, deck))

    z, limb = deck + 1, (m.PALE_WOOD, m.BLUE, m.PURPLE, m.GOLD)[tier - 1]
    head.fill(m.WOOD, (-1, 1), (-4, 3), (deck, z + 1))
    bow = "...LLLLLLL... .LLL.....LLL. LL.........LL T...........T"
    if tier > 1:
        bow = "....LLLLLLL.... ..LLLLLLLLLLL.. TLLL.......LLLT TT...........TT T.............T"
    head.plan(bow, {"L": limb, "T": m.STEEL}, back=3, z=(z, z + 1))
    for x in ((0,), (0,), (-2, 2), (-3, 0, 3))[tier - 1]:
        tip, reach = (m.WHITE, m.FROST, m.MAGIC, m.EMBER)[tier - 1], 4 if x else 5
        head.fill(m.STEEL, (x, x), (-3, reach), (z + 1, z + 2))
        head.fill(tip, (x, x), (reach, reach + 2), (z + 1, z + 2))
        head.fill(CLOTH[tier], (x, x), (-5, -3), (z + 1, z + 2))
        if not x:
            head.fill(tip, (-1, 1), (reach, reach), (z + 1, z + 2))
    return base, head


def tower(tier: int) -> tuple[Voxels, Voxels]:
    """One tower, twin towers, then a keep with a crystal. A crossbow or the crystal turns."""
    base, head = block(), block()
    if tier < 3:
        x, radius = (0, 3.2) if tier == 1 else (4, 2.4)
        roof = m.RED_ROOF if tier == 1 else m.BLUE_ROOF
        base.fill(m.DARK_BRICK, (-x, x), (-2, 1), (0, 6))
        base.drum(m.DARK_BRICK, (x, -1, 0), 1, radius + 0.9, pair=True)
        base.drum(m.GREY_BRICK, (x, -1, 1), 8, radius, pair=True)
        base.cone(roof, (x, -1, 9), 5, (radius + 0.9, 0.5), pair=True)
        base.fill(m.LAMP, (x, x), (-4, -3), (5, 7), pair=True, paint=True)
        base.fill(m.DARK_WOOD, (-1, 1), (-4, -2), (0, 4), paint=True)
        head.fill(m.WOOD, (0, 0), (0, 3), (7, 8))
        if tier == 2:
            head.fill(m.GOLD, (-2, 2), (1, 1), (7, 8))
        return base, head

    half, top = tier + 1, 6
    stone, rim = (m.DARK_BRICK, m.PURPLE) if tier == 3 else (m.MASONRY, m.GOLD)
    base.fill(stone, (-half, half), (-3, 1), (0, top))
    base.fill(rim, (-half - 1, half + 1), (-4, 1), (top - 1, top))
    base.fill(m.IRON, (-half, half), (-3, 0), (top - 1, top))
    for y in (-4, 0):
        base.fill(stone, (half, half + 1), (y, y + 1), (top, top + 2), pair=True)
    base.fill(m.DARK_WOOD, (-1, 1), (-3, -3), (0, 4))
    base.fill(m.LAMP, (3, 3), (-3, -3), (2, 4), pair=True)
    gem = m.MAGIC if tier == 3 else m.FROST
    head.cone(gem, (0, 0, top - 1), 3, (0.8, 2.4))
    head.cone(gem, (0, 0, top + 2), 5, (2.4, 0.5))
    head.fill(m.WHITE, (0, 0), (-2, 2), (top, top + 5), paint=True)
    if tier == 4:
        head.fill(gem, (4, 4), (0, 0), (top + 2, top + 7), pair=True)
    return base, head


def cannon(tier: int) -> tuple[Voxels, Voxels]:
    """A wheeled carriage on a round bed. Its barrels are raised once they are meshed."""
    base, head = block(), block()
    bed = 1
    base.drum((m.PAVING, m.GREY_BRICK, m.GREY_BRICK, m.MASONRY)[tier - 1], (0, 0, 0), bed, 4.7)
    if tier > 1:
        base.drum(CLOTH[tier], (0, 0, bed - 1), 1, 4.7)
        base.drum(m.PAVING, (0, 0, bed - 1), 1, 3.4)
    wheel = (2, 3, 2, 4)[tier - 1]
    head.fill(m.WOOD, (1 - wheel, wheel - 1), (-4, 1), (bed, bed + 3))
    head.fill(m.RED, (wheel, wheel), (-3, 1), (bed + 1, bed + 4), pair=True)
    head.fill(m.RED, (wheel, wheel), (-2, 0), (bed, bed + 5), pair=True)
    head.fill(m.GOLD, (wheel, wheel), (-1, -1), (bed + 2, bed + 3), pair=True)
    return base, head


def barrels(tier: int) -> Voxels:
    """One, one fat one, two, then three, around the point where they pivot."""
    v = Voxels((-6.5, 6.5), (-6.5, 9.5), (-3.5, 6.5))
    radius = 2.3 if tier == 2 else 1.5
    metal, shine, band = (m.IRON, m.GUNMETAL, m.BRASS) if tier < 4 else (m.BRASS, m.GOLD, m.WHITE)
    for x, z in ([(0, 0)], [(0, 1)], [(0, 0), (0, 3)], [(-2, 0), (2, 0), (0, 3)])[tier - 1]:
        v.pipe(metal, x, (-3, 1), z, radius)
        v.pipe(metal, x, (1, 7), z, radius - 0.1)
        v.fill(shine, (x, x), (-2, 6), (z + int(radius), z + int(radius)))
        v.pipe(band, x, (-4, -4), z, radius - 1)
        v.pipe(CLOTH[tier] if 1 < tier < 4 else band, x, (1, 1), z, radius)
        v.pipe(band, x, (7, 7), z, radius)
        v.pipe(m.BLACK, x, (7, 7), z, radius - 0.8)
    return v


def wall(tier: int, *, cracked: bool = False) -> Voxels:
    """A low wall, a high one with a snowflake, a mountain, and a heart."""
    v, top = block(), (5, 10, 5, 4)[tier - 1]
    v.fill(m.ICE_BLOCKS, (-5, 5), (-3, 0), (0, top))
    v.fill(m.DEEP_ICE, (-6, 6), (-4, 0), (0, 2))
    if tier == 1:
        for x in (-4, 0, 4):
            v.fill(m.ICE, (x - 1, x + 1), (-3, -2), (top, top + 2))
            v.fill(m.SNOW, (x - 1, x + 1), (-3, -2), (top + 2, top + 3))
    elif tier == 2:
        v.fill(m.DEEP_ICE, (-5, 5), (-3, -3), (2, top))
        for x in (-4, 0, 4):
            v.cone(m.SNOW, (x, -2, top), 4, (1.6, 0.4))
        v.fill(
            m.WHITE, (-3, 3), (-3, -3), (3, 10), lambda x, _, z: (x == 0) | (abs(x) == abs(z - 6.5))
        )
    elif tier == 3:
        v.cone(m.DEEP_ICE, (0, -1, 0), 14, (5, 0.6))
        v.cone(m.DEEP_ICE, (4, -2, 0), 9, (2.6, 0.6), pair=True)
        v.fill(None, (-7, 7), (-9, -5), (0, 26))
        v.fill(m.CRACK, (1, 7), (-5, 5), (0, 26), paint=True)
        v.fill(m.SNOW, (-7, 7), (-5, 5), (0, 26), lambda x, _, z: z > 8 - abs(x) % 3, paint=True)
    else:
        for drop, row in enumerate(HEART.split()):
            for x, mark in enumerate(row):
                if material := {"#": m.GOLD, "o": m.DEEP_ICE, "*": m.WHITE}.get(mark):
                    v.fill(material, (x, x), (-4, -3), (14 - drop, 15 - drop), pair=True)
    if cracked:
        v.fill(None, (-7, 7), (-5, 5), (3, 26), lambda x, _, z: z > top + 3 - abs(x + 2) % 5 * 1.2)
        v.fill(
            m.CRACK, (-7, 7), (-3, -3), (2, 9), lambda x, _, z: (x + z // 2) % 6 == 3, paint=True
        )
    return v


def broken_wall() -> Voxels:
    v = block()
    v.ball(m.DEEP_ICE, (0, -1, 0.5), (6.8, 4.6, 0.6))
    for x, y, height in ((-5, -1, 3), (-1, 1, 2), (4, 0, 4), (1, -3, 2)):
        v.fill(m.ICE, (x - 1, x + 1), (y, y + 1), (1, height))
    return v


def chest(tier: int) -> Voxels:
    v, half, lid = block(), (4, 4, 4, 5)[tier - 1], 5
    body = (m.WOOD, m.BLUE, m.PURPLE, m.RED)[tier - 1]
    band = m.STEEL if tier == 2 else m.GOLD
    v.fill(body, (-half, half), (-2, 2), (0, lid + 2))
    v.fill(body, (-half, half), (-1, 1), (lid + 2, lid + 3))
    v.fill(m.BLACK, (-half, half), (-2, 2), (lid - 1, lid))
    v.fill(band, (half, half), (-2, 2), (0, 12), pair=True, paint=True)
    v.fill(body, (half, half), (-1, 1), (1, lid + 1), pair=True)
    v.fill(band, (-half, half), (-2, 2), (0, 1))
    v.fill(band, (-1, 1), (-3, -3), (lid - 2, lid + 1))
    v.fill(m.BLACK if tier < 3 else m.FROST, (0, 0), (-3, -3), (lid - 1, lid))
    if tier == 2:
        v.fill(band, (-1, 1), (0, 0), (lid + 3, lid + 5))
    if tier > 2:
        v.fill(m.GOLD, (-2, 2), (0, 0), (lid + 3, lid + 5))
        for x in (0, 2):
            v.fill(m.LAMP, (x, x), (0, 0), (lid + 5, lid + tier + 3), pair=True)
    if tier == 4:
        v.fill(m.GOLD, (3, 5), (-4, -3), (0, 2), pair=True)
    return v


def crag() -> Voxels:
    v = block()
    for x, y, height, radius in ((0, 0, 12, 4.6), (-4, -1, 7, 3.2), (4, -2, 5, 2.8)):
        v.cone(m.SANDSTONE, (x, y, 0), height, (radius, radius - 2))
    return v


def sails() -> Voxels:
    """The windmill's, around the origin."""
    v = Voxels((-11.5, 11.5), (-0.5, 0.5), (-11.5, 11.5))
    for way in (1, -1):
        along, beside = sorted((3 * way, 10 * way)), sorted((way, 3 * way))
        v.fill(m.PLASTER, (along[0], along[1]), (0, 0), (beside[0], beside[1]))
        v.fill(m.PLASTER, (-beside[1], -beside[0]), (0, 0), (along[0], along[1]))
    v.fill(m.DARK_WOOD, (-10, 10), (0, 0), (0, 0))
    v.fill(m.DARK_WOOD, (0, 0), (0, 0), (-10, 10))
    return v


def ship() -> Voxels:
    v = Voxels((-12.5, 12.5), (-4.5, 4.5), (-1, 22))
    v.ball(m.WOOD, (0, 0, 4), (11, 4, 6))
    v.fill(None, (-12, 12), (-4, 4), (4, 12))
    v.fill(m.PALE_WOOD, (-12, 12), (-4, 4), (3, 4), paint=True)
    v.ball(m.TIMBER, (0, 0, 3.5), (9, 2.6, 0.6))
    v.fill(m.WOOD, (6, 10), (-2, 2), (4, 7))
    v.fill(m.LAMP, (8, 8), (-2, -2), (5, 6))
    v.fill(m.DARK_WOOD, (-1, -1), (0, 0), (4, 21))
    v.fill(m.WHITE, (-7, 4), (-1, -1), (7, 18), lambda x, _, z: abs(x + 1) < 7.2 - z / 5)
    v.fill(m.BLUE, (-7, 4), (-1, -1), (11, 14), paint=True)
    v.fill(m.RED, (0, 3), (0, 0), (19, 21))
    return v


def models() -> dict[str, dict[str, Mesh]]:
    still = {"crag0": crag()}
    turning = {}
    for tier in CLOTH:
        for kind, build in (("logs", turret), ("stone", tower), ("gunpowder", cannon)):
            still[f"{kind}{tier}"], turning[f"{kind}{tier}_head"] = build(tier)
        still[f"ice{tier}"], still[f"ice{tier}_cracked"] = wall(tier), wall(tier, cracked=True)
        still[f"ice{tier}_broken"] = broken_wall()
        turning[f"gold{tier}_head"], turning[f"barrels{tier}"] = chest(tier), barrels(tier)
    parts = meshed(
        {name: Part(voxels, outlined=STILL) for name, voxels in still.items()}
        | {name: Part(voxels, TURNING, outlined=TURNING) for name, voxels in turning.items()}
        | {f"sign{tier}": Part(sign(tier), (FRONT,), outlined=(FRONT,)) for tier in CLOTH}
        | {"sails": Part(sails(), (FRONT,)), "ship": Part(ship(), TURNING)}
    )
    for tier in CLOTH:
        raised = parts.pop(f"barrels{tier}").turned("x", 24).moved(y=-1, z=5)
        parts[f"gunpowder{tier}_head"] = merge([parts[f"gunpowder{tier}_head"], raised])
        parts[f"gold{tier}_head"] = parts[f"gold{tier}_head"].turned("z", 22)
        # Out along the camera's ray, to stand in front of the unit whichever way that turns.
        number = parts.pop(f"sign{tier}").moved(-7, -4.5 - 6, 6)
        for name in (f"{kind}{tier}" for kind in ("logs", "stone", "gunpowder", "ice")):
            for state in (name, f"{name}_cracked", f"{name}_broken"):
                if state in parts:
                    parts[state] = merge([parts[state], number])
        parts[f"gold{tier}"] = number
    return {"tower_swap/pieces": parts}
