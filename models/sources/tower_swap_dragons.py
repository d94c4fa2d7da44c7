"""The red and the green dragon and the boss, heading along +y with their wings at z = 0.

Hundreds can be in the air, so the small ones are a handful of boxes. A wing is a flat sheet, kept
apart from the body so that the shader can beat it. For crowds, each also comes with a flat body.
"""

import numpy as np

from games.kit.scene3d.geometry import Mesh, merge
from models.sources import tower_swap_materials as m
from models.sources.voxel_mesher import TOP, TURNING, Part, meshed
from models.sources.voxels import Material, Voxels

# The right wing, from the shoulder: b is bone, s is skin and c is a claw.
BROAD_WING = """
    ...c....
    ..bbbb..
    bbbbbbb.
    bssbsbbb
    sssbssbb
    sssbsssb
    sssbss.b
    ss.b...b
    s..b....
"""
SWEPT_WING = """
    .bc.....
    bbb.....
    ssbb....
    sssb....
    .ssbb...
    ..ssb...
    ...sbb..
    ....sb..
    .....b..
    .....b..
"""
BOSS_WING = """
    .....cc......
    ....bbbb.....
    ..bbbbbbbb...
    .bbssbssbbbb.
    bbsssbsssbsbb
    bssssbsssbssb
    bssssbsssbssb
    sssssbsssbssb
    sssssbs..bs.b
    ssss.b...b..c
    ss...c...c...
"""
SHEET_LAYER = 5
# Green is much paler than red, and slimmer, for those who see both as one colour.
HIDES = {
    "red": (Material(0xE8352E), Material(0xB01E28), Material(0xFF9C50), BROAD_WING),
    "green": (Material(0x5CE04E), Material(0x38B848), Material(0xDCFFD8), SWEPT_WING),
    "boss": (Material(0x7A48C4), Material(0x44267C), Material(0xF0484A), BOSS_WING),
}


def block() -> Voxels:
    return Voxels((-16.5, 16.5), (-18.5, 18.5), (-4, 10))


def small_body(hide: Material, dark: Material, tail: int) -> Voxels:
    v = block()
    v.fill(hide, (-1, 1), (-3, 2), (-1, 2))
    v.fill(hide, (0, 0), (-tail, 4), (1, 2))
    v.fill(hide, (-1, 1), (5, 8), (1, 3))
    v.fill(m.LAMP, (1, 1), (6, 6), (2, 3), pair=True)
    v.fill(dark, (1, 1), (8, 8), (2, 3), pair=True)
    v.fill(m.PLASTER, (2, 2), (4, 5), (2, 3), pair=True)
    v.fill(dark, (-1, 1), (1 - tail, 1 - tail), (1, 2))
    v.fill(dark, (0, 0), (-tail, -tail), (1, 2))
    v.fill(m.GOLD, (0, 0), (-4, 3), (1, 2), lambda _, y, __: y % 2 == 0)
    return v


def boss_body(hide: Material, dark: Material) -> Voxels:
    v = block()
    v.fill(hide, (-2, 2), (-6, 5), (-2, 3))
    v.fill(hide, (-1, 1), (-12, 8), (0, 3))
    v.fill(hide, (0, 0), (-17, -12), (1, 3))
    v.fill(hide, (-2, 2), (9, 14), (1, 4))
    v.fill(hide, (-1, 1), (14, 18), (1, 4))
    v.fill(m.EMBER, (1, 1), (18, 18), (3, 4), pair=True)
    v.fill(m.LAMP, (1, 2), (13, 13), (3, 4), pair=True)
    v.fill(dark, (1, 2), (12, 12), (3, 4), pair=True)
    v.fill(m.PLASTER, (3, 3), (9, 11), (3, 4), pair=True)
    v.fill(m.PLASTER, (4, 4), (6, 9), (3, 4), pair=True)
    v.fill(dark, (3, 4), (-8, -5), (-3, -1), pair=True)
    v.fill(m.EMBER, (-2, 2), (-15, -14), (1, 3))
    v.fill(m.EMBER, (-1, 1), (-16, -16), (1, 3))
    for y in range(-10, 9, 4):
        v.fill(m.GOLD, (0, 0), (y, y), (3, 5))
    return v


def flattened(body: Voxels) -> Voxels:
    """The body as seen from above, pressed into one sheet."""
    sheet = block()
    sheet.materials = body.materials
    highest = body.cells.shape[2] - 1 - body.solid[:, :, ::-1].argmax(axis=2)
    sheet.cells[:, :, SHEET_LAYER] = np.take_along_axis(body.cells, highest[..., None], 2)[..., 0]
    return sheet


def models() -> dict[str, dict[str, Mesh]]:
    parts = {}
    for breed, (hide, bone, skin, outline) in HIDES.items():
        is_boss, wing = breed == "boss", block()
        key = {"b": bone, "s": skin, "c": m.PLASTER}
        wing.plan(outline, key, back=7 if is_boss else 4, z=(-1, 0), left=3 if is_boss else 2)
        tail = 9 if breed == "green" else 8
        body = boss_body(hide, bone) if is_boss else small_body(hide, bone, tail)
        parts[breed], parts[f"{breed} wing"] = (
            Part(body, TURNING, outlined=(TOP,)),
            Part(wing, cutout=True),
        )
        if not is_boss:
            parts[f"flat {breed}"] = Part(flattened(body), cutout=True)
    found = meshed(parts)
    dragons = {}
    for name in (*HIDES, "flat red", "flat green"):
        right = found[f"{name.removeprefix('flat ')} wing"]
        dragons[name] = merge([found[name], right, right.scaled(x=-1)])
    return {"tower_swap/dragons": dragons}
