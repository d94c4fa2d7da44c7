"""A writer for binary glTF 2.0: named, vertex-coloured meshes, and nothing else."""

import json
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.kit.geometry import Floats, Mesh

COMPONENT_TYPES = {"<f4": 5126, "<u2": 5123, "<u4": 5125}
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
GRID = 4096


def snapped(values: Floats) -> NDArray[np.float32]:
    """Sines differ in their last digit between platforms; on a grid they give the same bytes."""
    # The first rounding settles values that lie halfway. Adding zero turns -0 into 0.
    return (np.round(np.round(values * GRID, 6)) / GRID + 0.0).astype("<f4")


def y_up(vectors: Floats) -> Floats:
    x, y, z = vectors.T
    return np.column_stack([x, z, -y])


def padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def encode(parts: Mapping[str, Mesh]) -> bytes:
    """A file with one node for each part."""
    binary = bytearray()
    views: list[dict[str, int]] = []
    accessors: list[dict[str, Any]] = []

    def store(array: NDArray[Any], target: int = VERTEX_BUFFER) -> int:
        width = array.shape[1]
        views.append(
            {"buffer": 0, "byteOffset": len(binary), "byteLength": array.nbytes, "target": target}
        )
        accessors.append(
            {
                "bufferView": len(views) - 1,
                "componentType": COMPONENT_TYPES[array.dtype.str],
                "type": "SCALAR" if width == 1 else f"VEC{width}",
                "count": len(array),
                "min": array.min(axis=0).tolist(),
                "max": array.max(axis=0).tolist(),
            }
        )
        binary.extend(padded(array.tobytes(), b"\0"))
        return len(accessors) - 1

    meshes = []
    for name, mesh in parts.items():
        attributes = {
            "POSITION": store(snapped(y_up(mesh.positions))),
            "NORMAL": store(snapped(y_up(mesh.normals))),
            "COLOR_0": store(snapped(mesh.colours)),
        }
        if mesh.uvs is not None:
            u, v = mesh.uvs.T
            attributes["TEXCOORD_0"] = store(snapped(np.column_stack([u, 1 - v])))
        index_type = "<u2" if len(mesh.positions) < 0xFFFF else "<u4"
        indices = store(mesh.triangles.reshape(-1, 1).astype(index_type), INDEX_BUFFER)
        primitive = {"attributes": attributes, "indices": indices, "material": 0}
        meshes.append({"name": name, "primitives": [primitive]})

    document = {
        "asset": {"version": "2.0", "generator": "Fivefold"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": name, "mesh": index} for index, name in enumerate(parts)],
        "meshes": meshes,
        "materials": [{"name": "painted", "pbrMetallicRoughness": {"metallicFactor": 0}}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(binary)}],
    }
    text = padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(binary), b"BIN\0") + binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
