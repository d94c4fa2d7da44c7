"""Every dragon in one draw call: a stack of pictures for the body, and one for each wing."""

from functools import cache
from typing import NamedTuple

from panda3d.core import NodePath, Texture

from games.kit.assets import shader
from games.kit.draw2d.pixel_canvas import PixelCanvas
from games.kit.scene3d.geometry import Mesh, merge
from games.kit.scene3d.meshes import geom_node
from games.tower_swap.art.dragons import body, wings
from games.tower_swap.rules.tuning import Breed
from games.tower_swap.view.batches import QUAD, Crowd, pixel_texture

SHEET = 512


class Build(NamedTuple):
    scale: float
    """Of its pictures."""
    beats_a_second: float


BUILDS = {
    Breed.RED: Build(0.9, 2.0),
    Breed.GREEN: Build(0.85, 3.0),
    Breed.IRONBACK: Build(0.9, 1.6),
    Breed.SOARER: Build(0.95, 1.1),
    Breed.MENDER: Build(0.88, 2.4),
    Breed.SCORCHER: Build(0.9, 2.2),
    Breed.WHELP: Build(0.56, 3.6),
    Breed.EMBER: Build(0.56, 4.2),
    Breed.BOSS: Build(1.8, 1.1),
    Breed.KING: Build(2.0, 0.9),
}


@cache
def sheet() -> tuple[Texture, dict[Breed, tuple[int, int, int, int]]]:
    """The texture, and the corner and size of each body on it. Bosses have a row of their own."""
    canvas, places, lefts = PixelCanvas(SHEET, SHEET), {}, {False: 0, True: 0}
    for breed, build in BUILDS.items():
        art, x, y = body(breed, build.scale), lefts[breed.is_boss], 128 * breed.is_boss
        canvas.stamp(art, x, y).stamp(wings(breed, build.scale), x, y + art.height)
        places[breed] = x, y, art.width, art.height
        lefts[breed.is_boss] += art.width + 2
    return pixel_texture(canvas.image()), places


def _layer(left: float, right: float, ends: tuple[float, float], z: float, *look: float) -> Mesh:
    back, front = ends
    corners = [(left, back, z), (right, back, z), (right, front, z), (left, front, z)]
    return Mesh.of(corners, QUAD, colours=(*look, 0, 1))


def dragons(scene: NodePath) -> Crowd:
    """x, y, z, size; heading, wing beat, flash, frost; its place on the sheet; its thickness."""
    stack = [
        _layer(-0.23, 0.23, (-0.5, 0.5), -z, light, 0) for z, light in enumerate((1, 0.6, 0.45))
    ]
    pair = [_layer(left, left + 0.5, (-0.33, 0.42), -0.5, 1, 1) for left in (-0.5, 0)]
    path = scene.attach_new_node(geom_node("dragons", merge(stack + pair)))
    path.set_shader(shader("tower_swap/dragon"))
    path.set_texture(sheet()[0])
    path.set_two_sided(True)
    return Crowd(path, {"place": 4, "look": 4, "picture": 4, "thickness": 1})
