from dataclasses import replace

import gltf
import numpy as np
import pytest
from panda3d.core import GeomVertexReader, NodePath

from games.kit.scene3d import meshes
from games.kit.scene3d.geometry import Mesh
from models.tools.build import FOLDER, generate
from models.tools.glb import encode

TRIANGLE = Mesh.of(
    [(0, 0, 0), (1, 2, 0), (0, 1, 3)],
    [(0, 1, 2)],
    normals=(0, -1, 0),
    colours=(1, 0.5, 0.25, 1),
    uvs=[(0, 0), (1, 0), (0, 0.25)],
)


@pytest.mark.slow
def test_the_committed_models_are_what_their_sources_make():
    made = generate()
    assert set(FOLDER.rglob("*.glb")) == set(made)
    stale = [path.name for path, data in made.items() if path.read_bytes() != data]
    assert not stale, "run python -m models.tools.build"


@pytest.mark.parametrize(
    ("column", "last_row"),
    [
        ("vertex", (0, 1, 3)),
        ("normal", (0, -1, 0)),
        ("color", (1, 0.5, 0.25, 1)),
        ("texcoord.0", (0, 0.25)),
    ],
)
def test_a_written_mesh_loads_as_it_was(tmp_path, column, last_row):
    path = tmp_path / "two.glb"
    path.write_bytes(encode({"first": TRIANGLE.moved(z=5), "second": TRIANGLE}))
    part = NodePath(gltf.load_model(str(path))).find("second/+GeomNode")
    reader = GeomVertexReader(part.node().get_geom(0).get_vertex_data(), column)
    reader.set_row(2)
    assert tuple(reader.get_data4())[: len(last_row)] == pytest.approx(last_row)


def test_a_texture_and_the_arrays_come_back_through_the_kit(tmp_path, monkeypatch):
    pixels = np.arange(24, dtype=np.uint8).reshape(2, 3, 4) * 10
    path = tmp_path / "textured.glb"
    path.write_bytes(encode({"part": replace(TRIANGLE, texture=pixels)}))
    monkeypatch.setattr(meshes, "asset", lambda relative: path)
    part = meshes.load_model("textured", NodePath("scene")).find("part")
    assert bytes(part.find_texture("*").get_ram_image_as("RGBA")) == pixels[::-1].tobytes()
    assert len(part.find_all_textures()) == 1
    for array in ("positions", "normals", "colours", "triangles", "uvs"):
        assert getattr(meshes.mesh_of(part), array) == pytest.approx(getattr(TRIANGLE, array))


def test_a_difference_in_the_last_digit_does_not_reach_the_file():
    nudged = replace(TRIANGLE, positions=np.nextafter(TRIANGLE.positions, -9))
    assert encode({"part": nudged}) == encode({"part": TRIANGLE})
