"""Looking at what has been drawn."""

from pathlib import Path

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
    pixels = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)  # type: ignore[call-overload]
    rows: NDArray[np.uint8] = pixels.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1].copy()
    return rows


def png(pixels: NDArray[np.uint8]) -> bytes:
    return encode(pixels, "png")


def encode(pixels: NDArray[np.uint8], suffix: str) -> bytes:
    """From RGB or RGBA rows."""
    height, width, channels = pixels.shape
    texture, image, stream = Texture(), PNMImage(), StringStream()
    layout = Texture.F_rgba if channels == 4 else Texture.F_rgb
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, layout)
    texture.set_ram_image_as(pixels[::-1].tobytes(), "RGBA"[:channels])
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
