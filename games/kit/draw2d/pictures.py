"""Pictures that are rendered ahead of time, such as a 3D game's cover."""

from functools import cache
from typing import Any

import numpy as np
from panda3d.core import PNMImage, Texture

from games.kit.assets import asset, engine_path
from games.kit.draw2d.paint import Image


def load_picture(name: str, width: int, height: int) -> Image:
    """The file models/NAME, cropped about its middle to this shape and scaled to this size."""
    texels = _read(name)
    down, across = texels.shape[:2]
    zoom = min(across / width, down / height)
    rows = _resample(texels, height, zoom)
    columns = _resample(rows.transpose(1, 2, 0).copy(), width, zoom)
    image = np.full((height, width, 4), 255, np.uint8)
    for source, target in enumerate((2, 1, 0, 3)[: texels.shape[2]]):  # From the engine's BGRA.
        image[..., target] = columns[:, source].T
    return image


@cache
def _read(name: str) -> Image:
    """The engine takes 20 ms for a JPEG, and four times that for a PNG."""
    texture = Texture()
    texture.load(PNMImage(engine_path(asset(f"models/{name}"))))
    memory: Any = texture.get_ram_image()
    shape = texture.get_y_size(), texture.get_x_size(), -1
    return np.frombuffer(memory, np.uint8).reshape(shape)[::-1].copy()


def _resample(rows: Image, count: int, step: float) -> Image:
    """So many rows about the middle, each the average of the `step` rows that it covers."""
    starts = (len(rows) - count * step) / 2 + np.arange(count) * step
    covered = np.floor(starts)[:, None] + np.arange(int(step) + 2)
    shares = np.diff(np.clip(covered + 1 - starts[:, None], 0, step), prepend=0) / step
    total = np.full((count, *rows.shape[1:]), 0.5, np.float32)
    for row, share in zip(covered.astype(int).T, shares.astype(np.float32).T, strict=True):
        total += rows[row.clip(0, len(rows) - 1)] * share[:, None, None]
    return total.astype(np.uint8)
