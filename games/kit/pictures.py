"""Pictures that are rendered ahead of time, such as a 3D game's cover."""

from typing import Any

import numpy as np
from panda3d.core import PNMImage, Texture

from games.kit.assets import asset, engine_path
from games.kit.paint import Image


def load_picture(name: str, width: int, height: int) -> Image:
    """models/NAME.png, cropped about its middle to this shape and scaled to this size."""
    whole = PNMImage(engine_path(asset(f"models/{name}.png")))
    across, down = whole.get_x_size(), whole.get_y_size()
    zoom = min(across / width, down / height)
    part = PNMImage(max(1, round(width * zoom)), max(1, round(height * zoom)))
    part.copy_sub_image(
        whole, 0, 0, (across - part.get_x_size()) // 2, (down - part.get_y_size()) // 2
    )
    scaled = PNMImage(width, height)
    scaled.quick_filter_from(part)
    scaled.add_alpha()
    scaled.alpha_fill(1)
    texture = Texture()
    texture.load(scaled)
    memory: Any = texture.get_ram_image_as("RGBA")
    return np.frombuffer(memory, np.uint8).reshape(height, width, 4)[::-1].copy()
