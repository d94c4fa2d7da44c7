"""What 3D scenes are made of: nodes from arrays and from models, instances, and picking rays."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    Camera,
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    Light,
    LPoint3,
    LVector3,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PTA_LVecBase4f,
    RenderState,
)

from games.kit.assets import asset, engine_path
from games.kit.scene3d.geometry import Mesh


def never_cull(node: PandaNode) -> None:
    """For what a shader places, of which the engine cannot know whether it is out of sight."""
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)


def geom_node(name: str, mesh: Mesh) -> GeomNode:
    """Shaders get the mesh as p3d_Vertex, p3d_Normal, p3d_Color and p3d_MultiTexCoord0."""
    layout = GeomVertexArrayFormat()
    layout.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    layout.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    layout.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    columns = [mesh.positions, mesh.normals, mesh.colours]
    if mesh.uvs is not None:
        layout.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
        columns.append(mesh.uvs)
    vertices = GeomVertexData(name, GeomVertexFormat.register_format(layout), Geom.UH_static)
    vertices.modify_array_handle(0).set_data(np.hstack(columns, dtype=np.float32).tobytes())

    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().set_data(mesh.triangles.tobytes())
    geom = Geom(vertices)
    geom.add_primitive(triangles)
    node = GeomNode(name)
    node.add_geom(geom, _vertex_colours())
    return node


def _vertex_colours() -> RenderState:
    # Unless a state asks for them, shaders are given white in place of the vertices' colours.
    return RenderState.make(ColorAttrib.make_vertex())


def _geometry(shape: NodePath) -> GeomNode:
    node = shape.node()
    return node if isinstance(node, GeomNode) else _geometry(shape.get_child(0))


def _plain_state(part: NodePath) -> RenderState:
    """Of a glTF material, our shaders use only the texture."""
    plain = NodePath("plain")
    plain.set_state(_vertex_colours())
    if stage := part.find_texture_stage("Base Color"):
        plain.set_texture(stage, part.find_texture(stage))
    return plain.get_state()


@cache
def _read_model(name: str) -> NodePath:
    import gltf  # Only the 3D games need it, so start-up does not wait for it.

    path = engine_path(asset(f"models/{name}.glb"))
    root = NodePath(gltf.load_model(path, gltf.GltfSettings(no_srgb=True)))
    for part in root.children:
        _geometry(part).set_geom_state(0, _plain_state(part))
    return root


def load_model(name: str, parent: NodePath) -> NodePath:
    """A copy of models/NAME.glb under the parent, with a child named after each of its parts.

    The file is read once, and copies share their vertices.
    """
    return _read_model(name).copy_to(parent)


def read_models(folder: str) -> Iterator[object]:
    """Make every model of a folder ready to load, one at each step."""
    yield import_module("gltf")
    for path in asset(f"models/{folder}").glob("*.glb"):
        yield _read_model(f"{folder}/{path.stem}")


def mesh_of(shape: NodePath) -> Mesh:
    """The arrays of one loaded part. Its texture stays on the part: see `find_texture`."""
    geom = _geometry(shape).get_geom(0)
    vertices = geom.get_vertex_data()
    layout = vertices.get_format().get_array(0)
    floats = np.frombuffer(vertices.get_array_handle(0).get_data(), np.float32)
    rows = floats.reshape(vertices.get_num_rows(), -1)
    columns = {}
    for column in layout.get_columns():
        first = column.get_start() // floats.itemsize
        name = column.get_name().get_top().name
        columns[name] = rows[:, first : first + column.get_num_components()]
    triangles = np.asarray(geom.get_primitive(0).get_vertex_list())
    return Mesh.of(
        columns["vertex"], triangles, columns["normal"], columns["color"], columns.get("texcoord")
    )


def shared_vectors(path: NodePath, name: str, count: int) -> NDArray[np.float32]:
    """A shader's array of vec4, to be written in place: that spares a new state each frame."""
    vectors: Any = PTA_LVecBase4f.empty_array(count)
    path.set_shader_input(name, vectors)
    array = np.frombuffer(memoryview(vectors), np.float32).reshape(count, 4)
    path.set_python_tag(name, array)  # For `appearance`.
    return array


def appearance(root: NodePath, *others: NodePath, children: bool = True) -> list[object]:
    """A value that differs whenever a scene may look different, so that it is drawn only then."""
    found: list[object] = []
    nodes: list[Any] = [path.node() for path in (root, *others)]
    for node in nodes:
        if node.is_overall_hidden():
            continue
        found += node.this, node.get_draw_show_mask(), node.get_state(), node.get_transform()
        if node.has_tags():
            found += [np.asarray(array).tobytes() for array in node.get_python_tags().values()]
        if isinstance(node, GeomNode):
            found += node.get_geom_states()
            for geom in node.get_geoms():
                found += geom.get_modified(), geom.get_vertex_data().get_modified()
        elif isinstance(node, Light):
            found.append(tuple(node.get_color()))
        elif isinstance(node, Camera):
            found.append(node.get_lens().get_last_change())
        if children:
            nodes += node.get_children()
    if root.has_fog():
        found += *root.get_fog().get_color(), root.get_fog().get_exp_density()
    for texture in root.find_all_textures() if children else ():
        found.append(object() if texture.get_render_to_texture() else texture.get_image_modified())
    return found


class Instances:
    """Any number of copies of one mesh in a single draw call.

    `columns` names the shader's per-instance inputs and gives the floats in each (1 to 4), as in
    {"place": 4, "tint": 3} for `in vec4 place; in vec3 tint;`. `shape` holds one mesh, such as a
    model of one part or NodePath(geom_node(...)). It is changed in place, and stays where it is.
    """

    def __init__(self, shape: NodePath, columns: Mapping[str, int]) -> None:
        self.path = shape
        self._width = sum(columns.values())
        self._node = _geometry(shape)
        self._count = 0

        layout = GeomVertexArrayFormat()
        for name, size in columns.items():
            layout.add_column(name, size, Geom.NT_float32, Geom.C_other)
        layout.set_divisor(1)
        geom = self._node.modify_geom(0)
        combined = GeomVertexFormat(geom.get_vertex_data().get_format())
        self._array = combined.add_array(layout)
        geom.modify_vertex_data().set_format(GeomVertexFormat.register_format(combined))

        never_cull(self._node)
        shape.hide()

    def fill(self, rows: ArrayLike) -> None:
        """Draw one copy for each row, which holds the columns' floats in their order."""
        data = np.asarray(rows, np.float32).reshape(-1, self._width)
        if len(data) == 0:
            self.path.hide()  # An instance count of 0 means "not instanced", which draws one.
            return
        vertices = self._node.modify_geom(0).modify_vertex_data()
        vertices.modify_array_handle(self._array).set_data(data.tobytes())
        if len(data) != self._count:
            self._count = len(data)
            self.path.set_instance_count(len(data))
        self.path.show()


class Ray(NamedTuple):
    origin: LPoint3
    direction: LVector3
    """Of length 1."""

    def at_height(self, z: float) -> LPoint3:
        """Where the ray meets a level plane. It must not be level itself."""
        return self.origin + self.direction * ((z - self.origin.z) / self.direction.z)


def pick_ray(camera: "NodePath[Camera]", x: float, y: float, space: NodePath) -> Ray:
    """The ray through a point of the camera's picture, in the coordinates of `space`.

    The picture runs from (-1, -1) at the bottom left to (1, 1) at the top right.
    """
    near, far = LPoint3(), LPoint3()
    camera.node().get_lens().extrude((x, y), near, far)
    near, far = space.get_relative_point(camera, near), space.get_relative_point(camera, far)
    return Ray(near, (far - near).normalized())
