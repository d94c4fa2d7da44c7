"""Textures that are done with. Until the next frame, whatever needs one of that size takes it.

Mesa's software rasteriser holds on to the textures of some past frames for as long as it likes. So
a screen that is built again in new ones could take two or three times its memory.
"""

from panda3d.core import Texture

from games.kit.rects import Pixels

_spares: list[Texture] = []


def take(purpose: str, pixels: Pixels) -> Texture:
    """A texture that must be filled before it is shown."""
    for texture in _spares:
        if (texture.get_name(), texture.get_x_size(), texture.get_y_size()) == (purpose, *pixels):
            _spares.remove(texture)
            return texture
    texture = Texture(purpose)
    texture.setup_2d_texture(*pixels, Texture.T_unsigned_byte, Texture.F_rgba)
    return texture


def give(texture: Texture) -> None:
    """Whoever may still hold a sprite of it, its memory is soon freed or used again."""
    if texture not in _spares:
        _spares.append(texture)


def release() -> None:
    while _spares:
        texture = _spares.pop()
        texture.clear_ram_image()
        texture.release_all()
