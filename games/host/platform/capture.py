"""Looking at what has been drawn."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GraphicsOutput, PNMImage, StringStream, Texture

from games.core.errors import FivefoldError

_FORMATS = {
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg", ".pdf"),
    *(".mp4", ".webm", ".mov", ".mkv", ".avi", ".json", ".py"),
}


def grab(output: GraphicsOutput) -> NDArray[np.uint8]:
    """The last frame, as rows from the top of RGB pixels."""
    return _rows(output.get_screenshot())


def _rows(shot: Texture) -> NDArray[np.uint8]:
    memory: Any = shot.get_ram_image()
    texels = np.frombuffer(memory, np.uint8).reshape(shot.get_y_size(), shot.get_x_size(), -1)
    return _flipped(texels, 3)


def _flipped(pixels: NDArray[np.uint8], channels: int) -> NDArray[np.uint8]:
    """To or from the engine's order: bottom up, and blue first. Its own conversion is slow."""
    return np.stack([pixels[::-1, :, channel] for channel in (2, 1, 0, 3)[:channels]], axis=2)


def png(pixels: NDArray[np.uint8]) -> bytes:
    return encode(pixels, "png")


def encode(pixels: NDArray[np.uint8], suffix: str) -> bytes:
    """From RGB or RGBA rows."""
    height, width, channels = pixels.shape
    texture, image, stream = Texture(), PNMImage(), StringStream()
    layout = Texture.F_rgba if channels == 4 else Texture.F_rgb
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, layout)
    texture.set_ram_image(_flipped(pixels, channels).tobytes())
    texture.store(image)
    image.write(stream, f"picture.{suffix}")
    return stream.get_data()


def decode(data: bytes) -> NDArray[np.uint8] | None:
    """A picture file's RGB rows, if it is one."""
    texture, image = Texture(), PNMImage()
    if not image.read(StringStream(data)):
        return None
    image.set_num_channels(3)
    texture.load(image)
    return _rows(texture)


def misnamed(path: Path, suffix: str) -> bool:
    """Whether the name promises another format than the one that would be written."""
    return path.suffix.lower() in _FORMATS - {suffix}


def save_png(pixels: NDArray[np.uint8], path: Path) -> None:
    try:
        path.write_bytes(png(pixels))
    except OSError as error:
        raise FivefoldError(f"cannot write {path}: {error.strerror}") from error
