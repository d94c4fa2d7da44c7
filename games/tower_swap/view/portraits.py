"""Pictures of the board's pieces for How to play, painted from their models with no window."""

import numpy as np

from games.kit.draw2d.paint import Image
from games.tower_swap.art.icons import on_square
from games.tower_swap.rules.tiles import Tile
from games.tower_swap.view.batches import piece_meshes
from games.tower_swap.view.board import AT_EASE

SIDE = 48


def portrait(tile: Tile, side: int) -> Image:
    """As the camera sees it at rest: three pixels to a voxel across, and two up."""
    (meshes, texture), name = piece_meshes(), f"{tile.kind}{tile.tier}"
    texels = np.frombuffer(texture.get_ram_image_as("RGBA"), np.uint8)  # type: ignore[call-overload]
    texels = texels.reshape(texture.get_y_size(), texture.get_x_size(), 4)
    parts = [meshes[name]]
    if head := meshes.get(f"{name}_head"):
        parts.append(head.turned("z", np.degrees(AT_EASE.get(tile.kind, 0))))
    image, nearest = np.zeros((SIDE, SIDE, 4), np.uint8), np.full((SIDE, SIDE), -np.inf)
    pixels = np.stack([*np.indices((SIDE, SIDE))[::-1] + 0.51, np.ones((SIDE, SIDE))], axis=-1)
    for mesh in parts:
        x, y, z = mesh.positions.T
        flat = np.column_stack([SIDE / 2 + 3 * x, 33 - 2 * (y + z), np.ones(len(x))])
        values = np.column_stack([z - y + 5 * mesh.colours[:, 0], np.asarray(mesh.uvs)])
        for corners in mesh.triangles[np.linalg.det(flat[mesh.triangles]) < -0.01]:
            weights = pixels @ np.linalg.inv(flat[corners])
            nearness, u, v = np.moveaxis(weights @ values[corners], -1, 0)
            seen = (weights >= 0).all(axis=-1) & (nearness > nearest)
            rows, columns = v[seen] * texels.shape[0], u[seen] * texels.shape[1]
            image[seen], nearest[seen] = (
                texels[rows.astype(int), columns.astype(int)],
                nearness[seen],
            )
    image[..., 3] = 255 * np.isfinite(nearest)
    if side < SIDE:
        chosen = np.arange(side) * SIDE // side
        return image.take(chosen, 0).take(chosen, 1)
    return on_square(image, side)
