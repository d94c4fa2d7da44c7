"""What Tower Swap's world is made of. A voxel's face is three texels wide and two high."""

import numpy as np

from games.kit.scene3d.geometry import Floats
from models.sources.voxels import Ints, Material, noise, swell


def bricks(u: Ints, v: Ints, top: bool) -> Floats:
    course = v // 4
    along = u + course % 2 * 4
    tone = 0.95 + 0.12 * noise(along // 9, course)
    return tone if top else np.where((v % 4 == 0) | (along % 9 == 0), 0.8, tone)


def flagstones(u: Ints, v: Ints, top: bool) -> Floats:
    along = u + v // 6 % 2 * 4
    tone = 0.93 + 0.13 * noise(along // 9, v // 6, 1)
    return np.where((v % 6 == 0) | (along % 9 == 0), 0.82, tone)


def planks(u: Ints, v: Ints, top: bool) -> Floats:
    return np.where(u % 6 == 0, 0.78, 0.95 + 0.12 * noise(u // 6, v // 9, 2))


def shingles(u: Ints, v: Ints, top: bool) -> Floats:
    return (0.95 + 0.1 * noise(u // 3, v // 2, 3)) * (1 if top else 0.92)


def turf(u: Ints, v: Ints, top: bool) -> Floats:
    patches = np.where(swell(u // 3, v // 2, 7, 4) > 0.55, 1.07, 1.0)
    return np.where(noise(u, v // 2, 5) > 0.96, patches * 0.86, patches)


def leaves(u: Ints, v: Ints, top: bool) -> Floats:
    return 0.93 + 0.14 * noise(u // 3, v // 2, 6)


def strata(u: Ints, v: Ints, top: bool) -> Floats:
    return 0.88 + 0.2 * noise((u + v // 4 * 5) // 9, v // 4, 7)


def specks(u: Ints, v: Ints, top: bool) -> Floats:
    return np.where(noise(u // 2, v, 8) > 0.94, 0.9, 1.0)


def glints(u: Ints, v: Ints, top: bool) -> Floats:
    return np.where((u - v) % 13 < 2, 1.18, 0.96 + 0.07 * noise(u // 6, v // 6, 9))


def ice_blocks(u: Ints, v: Ints, top: bool) -> Floats:
    joint = (v % 6 == 1) | ((u + v // 6 * 6) % 13 == 5)
    return np.where(joint & (not top), 1.3, glints(u, v, top))


GRASS = Material(0x72B843, turf)
SAND = Material(0xEED9A0, specks)
WET_SAND = Material(0xCDB682, specks)
CLIFF = Material(0xA9825E, strata)
ROCK = Material(0x9498A4, strata)
PATH = Material(0xD3B783, specks)
PINE = Material(0x2F8552, leaves)
LEAF = Material(0x57A83E, leaves)
BLOSSOM = Material(0xF2A0B8, leaves)
AUTUMN = Material(0xE89A38, leaves)
WHEAT = Material(0xE8C450, planks)
SNOWFIELD = Material(0xEAF4FC, specks)
FROZEN_SHORE = Material(0xB4E2F2, glints)
DUNE = Material(0xF0C878, turf)
SANDSTONE = Material(0xD88A50, strata)
LIMESTONE = Material(0xF6DCA0, bricks)
ASH = Material(0x6A6070, turf)
BLACK_SAND = Material(0x4A4456, specks)
BASALT = Material(0x54485C, strata)
LAVA = Material(0xFF6A24, leaves, glows=True)

MASONRY = Material(0xF0E4D0, bricks)
GREY_BRICK = Material(0xB4BAC8, bricks)
DARK_BRICK = Material(0x74798F, bricks)
PAVING = Material(0xB8AE9E, flagstones)
TRIM = Material(0xF1EBDD)
SOOT = Material(0x8C8080, strata)
CINDERS = Material(0x4A3638, specks)
PLASTER = Material(0xFBF0D8)
BLUE_ROOF = Material(0x3F74D8, shingles)
RED_ROOF = Material(0xD8543C, shingles)

TIMBER = Material(0xC08648, planks)
WOOD = Material(0xA5672F)
PALE_WOOD = Material(0xE8BC7A)
DARK_WOOD = Material(0x653C22)
IRON = Material(0x545A74)
GUNMETAL = Material(0x9AA2C0)
STEEL = Material(0xC4D0E0)
GOLD = Material(0xFFC93A)
BRASS = Material(0xD8943A)
BLACK = Material(0x1E1A2A)
WHITE = Material(0xFFFFFF)
BLUE = Material(0x3E7CF0)
RED = Material(0xE23F3C)
PURPLE = Material(0x9455E0)
SKIN = Material(0xF6C49A)

ICE = Material(0x8FE0F5, glints)
DEEP_ICE = Material(0x52AEEA, glints)
ICE_BLOCKS = Material(0x8FE0F5, ice_blocks)
CRACK = Material(0x2C5FA8)
SNOW = Material(0xF0FBFF)

LAMP = Material(0xFFD36A, glows=True)
EMBER = Material(0xFF7A2A, glows=True)
MAGIC = Material(0xE08CFF, glows=True)
FROST = Material(0xA8FFF6, glows=True)
PIT = Material(0x2A2030, glows=True)
