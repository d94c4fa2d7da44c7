"""A writer for binary glTF 2.0: named, vertex-coloured meshes and at most one texture."""

import json
import struct
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.kit.scene3d.geometry import Floats, Mesh

COMPONENT_TYPES = {"<f4": 5126, "<u2": 5123, "<u4": 5125}
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
NEAREST = 9728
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


def png(pixels: NDArray[np.uint8]) -> bytes:
    """Stored as it is, since builds of zlib compress the same data to different bytes."""
    height, width, _ = pixels.shape
    lines = [b"\0" + row.tobytes() for row in pixels]
    stream = b"\x78\x01"
    for number, line in enumerate(lines, start=1):
        stream += struct.pack("<?HH", number == height, len(line), len(line) ^ 0xFFFF) + line
    stream += struct.pack(">I", zlib.adler32(b"".join(lines)))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + stream, b"IEND")
    )


def encode(parts: Mapping[str, Mesh]) -> bytes:
    """A file with one node for each part."""
    binary = bytearray()
    views: list[dict[str, int]] = []
    accessors: list[dict[str, Any]] = []

    def view(data: bytes, **more: int) -> int:
        views.append({"buffer": 0, "byteOffset": len(binary), "byteLength": len(data), **more})
        binary.extend(padded(data, b"\0"))
        return len(views) - 1

    def store(array: NDArray[Any], target: int = VERTEX_BUFFER) -> int:
        width = array.shape[1]
        accessors.append(
            {
                "bufferView": view(array.tobytes(), target=target),
                "componentType": COMPONENT_TYPES[array.dtype.str],
                "type": "SCALAR" if width == 1 else f"VEC{width}",
                "count": len(array),
                "min": array.min(axis=0).tolist(),
                "max": array.max(axis=0).tolist(),
            }
        )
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
            # Nothing reads tangents, but without them the loader works them out, slowly.
            attributes["TANGENT"] = store(snapped(np.tile((1.0, 0, 0, 1), (len(u), 1))))
        index_type = "<u2" if len(mesh.positions) < 0xFFFF else "<u4"
        indices = store(mesh.triangles.reshape(-1, 1).astype(index_type), INDEX_BUFFER)
        primitive = {"attributes": attributes, "indices": indices, "material": 0}
        meshes.append({"name": name, "primitives": [primitive]})

    surface: dict[str, Any] = {"metallicFactor": 0}
    texturing = {}
    if (texture := next(iter(parts.values())).texture) is not None:
        surface["baseColorTexture"] = {"index": 0}
        texturing = {
            "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"magFilter": NEAREST, "minFilter": NEAREST}],
            "images": [{"mimeType": "image/png", "bufferView": view(png(texture))}],
        }

    document = {
        "asset": {"version": "2.0", "generator": "Fivefold"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": name, "mesh": index} for index, name in enumerate(parts)],
        "meshes": meshes,
        "materials": [{"name": "painted", "pbrMetallicRoughness": surface}],
        **texturing,
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(binary)}],
    }
    text = padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(binary), b"BIN\0") + binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
