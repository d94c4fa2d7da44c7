import numpy as np
import pytest

from models.sources.voxel_mesher import FRONT, TOP, TURNING, Part, meshed, unseen
from models.sources.voxels import Material, Voxels

RED, BLUE = Material(0xFF0000), Material(0x0000FF)


def two_coloured_box():
    voxels = Voxels((0, 8), (0, 8), (0, 8))
    voxels.fill(RED, (0, 4), (0, 2), (0, 3))
    voxels.fill(BLUE, (2, 4), (0, 2), (0, 3))
    return voxels


@pytest.mark.parametrize(("faces", "quads"), [((TOP, FRONT), 2), (TURNING, 5)])
def test_a_side_is_one_quad_whatever_its_colours_and_faces_outwards(faces, quads):
    mesh = meshed({"box": Part(two_coloured_box(), faces)})["box"]
    a, b, c = mesh.positions[mesh.triangles.T]
    assert len(mesh.triangles) == 2 * quads
    assert ((np.cross(b - a, c - a) * mesh.normals[mesh.triangles[:, 0]]).sum(axis=1) > 0).all()


def test_the_colours_are_in_the_texture_where_the_voxels_are():
    mesh = meshed({"box": Part(two_coloured_box())})["box"]
    rows, columns = mesh.texture.shape[:2]
    for (x, _, _), (u, v) in zip(mesh.positions, mesh.uvs, strict=True):
        red, _, blue, _ = mesh.texture[int((1 - v) * rows), int(u * columns)]
        assert (red > blue) == (x == 0)


def test_what_lies_behind_a_wall_is_unseen():
    voxels = Voxels((0, 1), (0, 9), (0, 6))
    voxels.fill(RED, (0, 1), (0, 9), (0, 1))
    voxels.fill(RED, (0, 1), (0, 1), (0, 5))
    assert unseen(voxels.solid, TOP)[0, :, 0].tolist() == [True] * 5 + [False] * 4


def test_a_post_throws_its_shadow_to_the_east():
    voxels = Voxels((0, 21), (0, 9), (0, 8))
    voxels.fill(RED, (0, 21), (0, 9), (0, 1))
    post = Voxels((0, 21), (0, 9), (0, 8))
    post.fill(RED, (10, 11), (0, 9), (1, 8))
    mesh = meshed({"ground": Part(voxels, beside=post)})["ground"]
    rows, columns = mesh.texture.shape[:2]
    (left, bottom), (right, top) = mesh.uvs[0], mesh.uvs[2]
    line = mesh.texture[int((1 - (bottom + top) / 2) * rows), :, 0]
    west, east = (line[int((left + (right - left) * x / 21) * columns)] for x in (7, 14))
    assert east < west * 0.75
