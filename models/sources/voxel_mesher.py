"""Turns voxels into a few large quads, and paints their detail and shade into one atlas.

Faces merge whatever their colours, because colour lives in the texture. The camera looks north and
45 degrees down, and now and then swings a little to the west. So a model that stands still keeps
only its tops, fronts and west sides, and what the resting camera cannot see is painted coarsely.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from games.kit.scene3d.geometry import Floats, Mesh, merge
from models.sources.voxel_light import TEXELS, Face, Lighting
from models.sources.voxels import Mask, Voxels

Image = NDArray[np.uint8]

TOP, FRONT, WEST = Face(2, 1), Face(1, -1), Face(0, -1)
STILL = (TOP, FRONT, WEST)
TURNING = (TOP, FRONT, Face(1, 1), Face(0, 1), WEST)
ATLAS_LIMIT = 512
BRIDGE = 3
INK = np.array([[(26, 20, 40, 255)]], np.uint8)
PIXEL = np.array([0.36, 0.48, 0.5])


@dataclass(frozen=True)
class Part:
    voxels: Voxels
    faces: Sequence[Face] = STILL
    beside: Voxels | None = None
    """Something else on the same grid, which casts its shade on this."""
    outlined: Sequence[Face] = ()
    """These faces get a dark twin, a pixel larger, which the shader pushes behind them."""


def shifted(mask: Mask, axis: int, step: int) -> Mask:
    """For each voxel, the value one step along an axis."""
    result = np.roll(mask, -step, axis)
    np.moveaxis(result, axis, 0)[-1 if step > 0 else 0] = False
    return result


def widened(layers: Mask, steps: int) -> Mask:
    for axis in (1, 2) * steps:
        layers = layers | shifted(layers, axis, 1) | shifted(layers, axis, -1)
    return layers


def unseen(solid: Mask, face: Face) -> Mask:
    """The faces from which the staircase of cells towards the camera runs into something."""
    if face == WEST:
        return solid
    by_top, by_front = shifted(solid, 2, 1), shifted(solid, 1, -1)
    for z in range(solid.shape[2] - 1, -1, -1):
        if z + 1 < solid.shape[2]:
            by_top[:, :, z] |= by_front[:, :, z + 1]
        by_front[:, 1:, z] |= by_top[:, :-1, z]
    return by_top if face == TOP else by_front


def rectangles(wanted: Mask, allowed: Mask) -> Iterator[tuple[int, int, int, int]]:
    """Greedy cover of the wanted cells, which may run over allowed ones: u0, u1, v0, v1."""
    wanted, free = wanted.copy(), wanted | allowed
    for u, v in np.argwhere(wanted):
        if not wanted[u, v]:
            continue
        end_v = v + int(np.argmin(np.append(free[u, v:], False)))
        end_v = v + 1 + int(np.flatnonzero(wanted[u, v:end_v])[-1])
        end_u = u + int(np.argmin(np.append(free[u:, v:end_v].all(axis=1), False)))
        end_u = u + 1 + int(np.flatnonzero(wanted[u:end_u, v:end_v].any(axis=1))[-1])
        wanted[u:end_u, v:end_v] = free[u:end_u, v:end_v] = False
        yield u, end_u, v, end_v


def quads(part: Part) -> Iterator[tuple[Mesh, Image]]:
    """Each merged face, and its picture with the bottom row first."""
    voxels, still = part.voxels, part.faces == STILL
    solid = voxels.solid
    lighting = Lighting(voxels, part.beside, sunlit=still)
    for face in part.faces:
        wanted = np.moveaxis(solid & ~shifted(solid, face.axis, face.sign), face.axis, 0)
        seen = np.moveaxis(solid & ~unseen(solid, face), face.axis, 0) if still else wanted
        # A quad may run a little way through what is hidden, if that saves another.
        allowed = np.moveaxis(solid, face.axis, 0) & widened(wanted, BRIDGE)
        found = [
            (layer, *rectangle)
            for layer in np.flatnonzero(wanted.any(axis=(1, 2)))
            for rectangle in rectangles(wanted[layer], allowed[layer])
        ]
        in_view = [seen[layer, u0:u1, v0:v1].any() for layer, u0, u1, v0, v1 in found]
        pictures: dict[tuple[int, ...], Image] = {}
        for fine, texels in ((True, TEXELS), (False, (1, 1))):
            if chosen := [
                each for each, shows in zip(found, in_view, strict=True) if shows == fine
            ]:
                pictures |= dict(zip(chosen, lighting.paint(face, chosen, texels), strict=True))
        for (layer, u0, u1, v0, v1), shows in zip(found, in_view, strict=True):
            picture = pictures[layer, u0, u1, v0, v1]
            corners = np.array([(u0, v0), (u1, v0), (u1, v1), (u0, v1)])
            corners = np.insert(corners, face.axis, layer + (face.sign > 0), axis=1)
            outward = np.cross(corners[1] - corners[0], corners[3] - corners[0]) @ face.normal > 0
            triangles = [(0, 1, 2), (0, 2, 3)] if outward else [(0, 2, 1), (0, 3, 2)]
            if (picture == picture[0, 0]).all():
                picture = picture[:1, :1]
            corners = corners + voxels.corner
            yield Mesh.of(corners, triangles, face.normal), picture
            if shows and face in part.outlined:
                larger = corners + np.sign(corners - corners.mean(axis=0)) * PIXEL
                yield Mesh.of(larger, triangles, face.normal, colours=(0, 0, 0, 1)), INK


def pack(pictures: Sequence[Image]) -> tuple[Image, list[Floats]]:
    """An atlas of shelves, top row first, and each picture's corners in it. Twins are kept once."""
    keys = [(picture.shape, picture.tobytes()) for picture in pictures]
    atlas = np.zeros((ATLAS_LIMIT, ATLAS_LIMIT, 4), np.uint8)
    boxes = {}
    skyline = np.zeros(ATLAS_LIMIT // TEXELS[0], int)
    distinct = dict(zip(keys, pictures, strict=True))
    for key, picture in sorted(distinct.items(), key=lambda item: item[0][0], reverse=True):
        height, width = picture.shape[:2]
        slots = -(-width // TEXELS[0])
        floors = np.lib.stride_tricks.sliding_window_view(skyline, slots).max(axis=1)
        slot = int(floors.argmin())
        x, y = slot * TEXELS[0], int(floors[slot])
        if y + height > ATLAS_LIMIT:
            raise ValueError(f"The faces do not fit a texture of {ATLAS_LIMIT} pixels.")
        skyline[slot : slot + slots] = y + height
        atlas[y : y + height, x : x + width] = picture
        # An eighth of a texel inside, so that no neighbour shows along an edge.
        left, right, low, high = x + 0.125, x + width - 0.125, y + 0.125, y + height - 0.125
        boxes[key] = np.array([(left, low), (right, low), (right, high), (left, high)])
    rows = 1 << (int(skyline.max()) - 1).bit_length()
    return atlas[:rows][::-1], [boxes[key] / (ATLAS_LIMIT, rows) for key in keys]


def meshed(parts: Mapping[str, Part]) -> dict[str, Mesh]:
    """The parts of one model file, which share a texture."""
    faces = {name: list(quads(part)) for name, part in parts.items()}
    atlas, corners = pack([picture for found in faces.values() for _, picture in found])
    uvs = iter(corners)
    return {
        name: replace(merge(replace(quad, uvs=next(uvs)) for quad, _ in found), texture=atlas)
        for name, found in faces.items()
    }
