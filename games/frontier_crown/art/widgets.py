"""The HUD's pictures: the joystick, the panels and the minimap."""

from functools import cache, lru_cache

import numpy as np

from games.frontier_crown.art.canvas import PIXEL, Canvas
from games.frontier_crown.art.scenery import Scenery, scenery_of
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Point
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.rules.tuning import Resource
from games.kit.rects import Pixels, Rect

# Each kind has a shape of its own: a fir, a block, a stalk and a diamond.
_MARKERS = {
    Resource.WOOD: "..a.. ..a.. .aaa. .aaa. aaaaa ..f..",
    Resource.STONE: "kkkkk koonk konnk knnmk kkkkk",
    Resource.FOOD: ".g. grg gqg grg gqg grg .g.",
    Resource.GOLD: "...f... ..fsf.. .fstsf. fsssrrf .fsrrf. ..frf.. ...f...",
}
_SPECKS = {
    Resource.WOOD: "a",
    Resource.STONE: "nn nn",
    Resource.FOOD: "r q r",
    Resource.GOLD: ".s. sss .s.",
}
_HOUSE = "...#... ..#v#.. .#vvv#. #vvvvv# .#jjj#. .#jfj#. .#####."
_LANDMARK = ".U. UUO U.O"
_KEEP = """
    .....C.....
    ....DCB....
    .C.DCCCB.C.
    DCBDCCCBDCB
    CCBkonmkCCB
    onmkonmkonm
    onnnnfnnnnm
    mmmmfffmmml
"""


def joystick_base(size: int) -> Canvas:
    canvas, middle = Canvas(size, size), size / 2
    for inset, ink in ((0, "~"), (1, ":"), (size * 0.2, ","), (size * 0.2 + 1, ":")):
        canvas.fill(canvas.oval(middle, middle, middle - inset, middle - inset), ink)
    arrow = Canvas.parse("...VV... ..VVVV.. .VVVVVV.")
    for _ in range(4):
        canvas = canvas.stamp(arrow, size // 2 - 4, round(size * 0.08)).turned(1)
    return canvas


def joystick_knob(size: int, held: bool) -> Canvas:
    canvas, middle = Canvas(size, size + 2), size / 2
    dark, plain, light = "qrs" if held else "UVW"
    for drop, inset, ink in ((2, 0, dark), (0, 0, light), (0.6, 1.5, plain)):
        canvas.fill(canvas.oval(middle, middle + drop, middle - inset, middle - inset), ink)
    grip = Canvas.parse("aa.aa.aa ........ ........ " * 2 + "aa.aa.aa").swapped("a", dark)
    canvas.stamp(grip, size // 2 - 4, size // 2 - 3)
    return canvas.outlined()


def panel(width: int, height: int, header: int) -> Canvas:
    """Glass in a gold frame with cream corners, outlined a pixel beyond its size."""
    canvas = Canvas(width, height, "+")
    canvas.box(1, 1, width - 2, height - 2, "@")
    canvas.box(1, 1, width - 2, header - 1, "$")
    canvas.box(1, header, width - 2, int(header > 0), "*")
    corner = Canvas.parse("+WWWV WWs.. Ws... W.... V....")
    for _ in range(4):
        canvas = canvas.stamp(corner, 0, 0)
        canvas.box(0, 0, 1, 1, ".")
        canvas = canvas.turned(1)
    return canvas.outlined("!").anchored(1, 1)


def ghost_marker() -> Canvas:
    return Canvas.parse(".I. I=I .I.").outlined("F")


def player_marker(wide: bool) -> Canvas:
    return Canvas.parse(
        "..WWW.. .W===W. W=====W W==G==W W=====W .W===W. ..WWW.."
        if wide
        else ".WWW. W===W W=G=W W===W .WWW."
    ).outlined()


@cache
def marker(resource: Resource) -> Canvas:
    return Canvas.parse(_MARKERS[resource])


@lru_cache(4)
def terrain(scenery: Scenery, area: Rect, size: Pixels) -> Canvas:
    """A map of this area of the world: its grid, regions, water, path, landmarks and kingdom."""
    canvas = Canvas(*size)
    scale = np.array((size[0] / area.width, size[1] / area.height)) * PIXEL
    corner = np.array(area[:2]) / PIXEL
    x, y = canvas.x / scale[0] + corner[0], canvas.y / scale[1] + corner[1]
    cell = size[0] / 8
    checker = (canvas.x // cell + canvas.y // cell) % 2
    lines = (canvas.x % cell < 1) | (canvas.y % cell < 1)
    canvas.shade(np.ones(canvas.pixels.shape, np.bool_), "356", np.where(lines, 0, 1 + checker))
    canvas.pixels += scenery.region_shift(x, y, 0, strength=0.4).astype(np.uint32)
    canvas.fill(scenery.from_water(x, y) < 0.3 / scale[0], "/")
    width = max(2, round(16 * scale[0]))
    dot = Canvas(width, width, "Q")
    for spot in ((scenery.path - corner) * scale).tolist():
        canvas.place(dot, *spot)
    for landmark in scenery.landmarks:
        canvas.place(Canvas.parse(_LANDMARK), *(landmark[1:] - corner) * scale)
    at_x, at_y = (scenery.kingdom - corner) * scale
    radius = max(7, tuning.KINGDOM_RING / PIXEL * scale.mean())
    for inset, ink in enumerate("XQy"):
        canvas.fill(canvas.oval(at_x, at_y, radius - inset, radius - inset), ink)
    return canvas.place(Canvas.parse(_KEEP), at_x, at_y)


def minimap(state: Frontier, side: int) -> Canvas:
    """All but the player and the viewport. Spent deposits are left off."""
    land = state.land
    whole = terrain(scenery_of(state), Rect(0, 0, land.width, land.height), (side, side))
    canvas, scale = Canvas.of(whole.pixels), np.array((side / land.width, side / land.height))

    def mark(rows: str, spots: list[Point]) -> None:
        art = Canvas.parse(rows)
        corners = np.array(spots).reshape(-1, 2) * scale - art.anchor
        corners = np.clip(corners, 0, (side - art.width, side - art.height))
        canvas.strew(art, *corners.round().astype(np.int64).T)

    has_room = len(state.deposits) < 2 * side
    for resource, rows in (_MARKERS if has_room else _SPECKS).items():
        mark(rows, [it.spot for it in state.deposits if it.left and it.resource is resource])
    mark(_HOUSE, [house.spot for house in state.houses])
    return canvas
