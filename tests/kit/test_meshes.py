import numpy as np
import pytest
from panda3d.core import Camera, GeomVertexReader, NodePath, OrthographicLens, PerspectiveLens

from games.kit.scene3d.geometry import Mesh, merge
from games.kit.scene3d.meshes import Instances, geom_node, pick_ray

TRIANGLE = Mesh.of([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [(0, 1, 2)], colours=(1, 0, 0.5, 1))


def facing(mesh):
    a, b, c = mesh.positions[mesh.triangles[0]]
    return np.cross(b - a, c - a)


def read(path, column, row):
    reader = GeomVertexReader(path.node().get_geom(0).get_vertex_data(), column)
    reader.set_row(row)
    return tuple(reader.get_data4())


@pytest.mark.parametrize(
    ("mesh", "normal"),
    [
        (TRIANGLE.turned("x", 90), (0, -1, 0)),
        (TRIANGLE.turned("y", 90), (1, 0, 0)),
        (TRIANGLE.scaled(x=-1), (0, 0, 1)),
        (TRIANGLE.scaled(z=-1), (0, 0, -1)),
    ],
)
def test_faces_and_normals_agree_after_turning_and_mirroring(mesh, normal):
    assert facing(mesh) == pytest.approx(normal)
    assert mesh.normals[0] == pytest.approx(normal)


def test_merged_meshes_become_one_geom():
    path = NodePath(geom_node("two", merge([TRIANGLE, TRIANGLE.moved(z=2)])))
    assert list(path.node().get_geom(0).get_primitive(0).get_vertex_list()) == [0, 1, 2, 3, 4, 5]
    assert read(path, "vertex", 4) == (1, 0, 2, 1)
    assert read(path, "color", 4) == (1, 0, 0.5, 1)


def test_instances_hold_their_rows_and_hide_when_there_are_none():
    batch = Instances(NodePath(geom_node("many", TRIANGLE)), {"place": 3, "tint": 4})
    assert batch.path.is_hidden()
    batch.fill(np.arange(35).reshape(5, 7))
    assert (batch.path.get_instance_count(), batch.path.is_hidden()) == (5, False)
    assert read(batch.path, "tint", 1) == (10, 11, 12, 13)
    batch.fill([])
    assert batch.path.is_hidden()


@pytest.mark.parametrize("kind", [OrthographicLens, PerspectiveLens])
def test_a_ray_returns_to_the_point_that_was_projected(kind):
    scene, lens = NodePath("scene"), kind()
    lens.set_near_far(1, 50)
    camera = scene.attach_new_node(Camera("camera", lens))
    camera.set_pos(1, -8, 6)
    camera.look_at(0, 0, 0)
    spot = (0.3, 0.2, 0.1)
    x, y, _ = lens.get_projection_mat().xform_point_general(camera.get_relative_point(scene, spot))
    assert tuple(pick_ray(camera, x, y, scene).at_height(0.1)) == pytest.approx(spot, abs=1e-4)
