"""The board's one box, and the pixel art that it wears: five resources, a lawn for each tier, sand.

The pictures lie side by side, and the tiles' shader slides the box's texture along to one of them.
"""

from dataclasses import replace

import numpy as np

from games.kit.scene3d.geometry import Floats, Mesh, merge
from models.sources.voxels import noise, rgb

WIDTH, DEPTH, EDGE = 43, 32, 8
"""In texels: the top, and the side that shows below it."""
STRIDE, SHEET = 48, (64, 512)

LOGS = """
    .......ccccc.......
    ......cwwwwwcBBB...
    .....cwwrrrwwcBbB..
    .....cwwrwrwwcbBb..
    .....cwwrrrwwcbbbB.
    ......cwwwwwcbbbbb.
    ..ccccc.cccccccbBB.
    .cwwwwwcbcwwwwwcBbB
    cwwrrrwwcwwrrrwwcBb
    cwwrwrwwcwwrwrwwcbb
    cwwrrrwwcwwrrrwwcb.
    .cwwwwwc.cwwwwwcb..
    ..ccccc...ccccc....
"""
STONE = """
    ......WWWWW........
    ....WWWllllWl......
    ...WWllllllllm.....
    ..WWllllllllmmd....
    ..Wllllllmmmmmdd...
    .Wlllmmdmmmmmddd...
    .llmmmmdmmmmmddd...
    .lmmmmmmdmmmddWWl..
    .lmmmmmmmmmddWWllm.
    .mmmmmmmmmddklllmmd
    .mmmmdmmdddkklmmmdd
    ..ddddddddkkkmmdddk
    ...kkkkkkkk...kkkk.
"""
ICE = """
    .........W.........
    ........WWl........
    .......WWllm.......
    .......WWlmm....W..
    ..W....WllmD...Wlm.
    .WWl...WllmD..WWlm.
    .WWlm..WllmD.WWlmD.
    .WllmD.WllmD.WlmmD.
    ..WllmDWllmDWllmD..
    ..WllmDWllmDWlmmD..
    ...WlmDllmmDllmD...
    ...llmDllmmDlmmD...
    ....mmDDmmDDmDD....
"""
GUNPOWDER = """
    ..............y.Y..
    ...........ff..YWy.
    .......nnnf..ffoY..
    .....mmnnnmm.....o.
    ...mmllmmmmmmd.....
    ..mlWWlmmmmmmdd....
    ..mlWlmmmmmmmdd....
    .mmllmmmmmmmdddk...
    .mmmmmmmmmmmdddk...
    ..mmmmmmmmddddk....
    ..dmmmmmdddddkk....
    ...ddddddddkkk.....
    .....kkkkkkk.......
"""
GOLD = """
    ................W..
    ......WWWWWWW..WWW.
    .....WlllllllW..W..
    .....lllllllll.....
    ....mmmmmmmmmmd....
    ....mWmmmmmmmdd....
    ....ddddddddddd....
    ..WWWWWWW.WWWWWWW..
    .WlllllllkWlllllll.
    .llllllllkllllllll.
    mmmmmmmmdkmmmmmmmmd
    mWmmmmmddkmWmmmmmdd
    dddddddddkddddddddd
"""
FUSE = "n=d8943a f=e8d4a8 y=ffb030 Y=ffe860 o=ff6428"
# The tile's colour, the icon's outline, the icon, and the colour of each letter in it.
RESOURCES = (
    (0x96603A, 0x3A2014, LOGS, "c=6a3a1e w=f6d49a r=d09a58 b=7a4424 B=b4763c"),
    (0x8A90A0, 0x30323F, STONE, "W=f6f8fc l=d8dce6 m=aeb4c4 d=7e849a k=5c6078"),
    (0x3FBCDC, 0x175A96, ICE, "W=ffffff l=c8f6ff m=86dcf8 D=489ee6"),
    (0x3A374C, 0x0C0A14, GUNPOWDER, "W=ffffff l=a8accc m=626482 d=3e3e58 k=262438 " + FUSE),
    (0xE2A826, 0x70400E, GOLD, "W=fffde0 l=ffee7a m=ffc92e d=d4861a k=70400e"),
)
LAWN, SAND = 0x9CD468, 0xD8B070
TIER_COLOURS = (0xF1EBDD, 0x7DB8FF, 0xD29CFF, 0xFFD84A)


def slab(colour: int, salt: int) -> Floats:
    """A bevelled top with a little mottling, and its side below, top row first."""
    y, x = np.indices((DEPTH + EDGE, WIDTH))
    tone = 1.04 - y / DEPTH * 0.1 + (noise(x // 4, y // 2, salt) > 0.8) * 0.04
    tone[:1] = tone[:DEPTH, :1] = 1.3
    tone[1:DEPTH, -1:] = 0.8
    tone[DEPTH - 1, 1:-1] = 1.16
    tone[DEPTH:] = 0.62
    tone[DEPTH + 3 :] = 0.45
    tone[np.ix_([0, DEPTH - 1], [0, -1])] = 0.6
    shade = np.where(tone[..., None] < 0.7, (0.95, 0.95, 1.15), 1)
    picture: Floats = rgb(colour) * tone[..., None] * shade
    return picture


def resource(colour: int, outline: int, drawing: str, inks: str) -> Floats:
    picture = slab(colour, outline)
    marks = np.array([list(row) for row in drawing.split()]).repeat(2, 0).repeat(2, 1)
    marks = np.pad(marks, ((3, 3 + EDGE), (2, 3)), constant_values=".")
    drawn = marks != "."
    edge = np.logical_or.reduce([np.roll(drawn, way, axis) for way in (1, -1) for axis in (0, 1)])
    picture[np.roll(edge, (1, 1), (0, 1))] *= 0.8
    picture[edge] = rgb(outline)
    for mark, code in (ink.split("=") for ink in inks.split()):
        picture[marks == mark] = rgb(int(code, 16))
    return picture


def lawn(tier: int) -> Floats:
    """What a unit stands on: its shadow, and from tier 2 on a border in the tier's colour."""
    picture = slab(LAWN, tier)
    y, x = np.indices(picture.shape[:2])
    picture[(noise(x, y // 2, tier) > 0.95) & (y < DEPTH)] *= 0.86
    picture[((x - 25) / 17) ** 2 + ((y - 21) / 9) ** 2 < 1] *= (0.6, 0.66, 0.82)
    picture[DEPTH + 1 :] = slab(0xA9825E, tier)[DEPTH + 1 :]
    inset = np.minimum(np.minimum(x, WIDTH - 1 - x), np.minimum(y, DEPTH - 1 - y))
    if tier > 1:
        picture[(inset >= 0) & (inset < 2)] = rgb(TIER_COLOURS[tier - 1])
        picture[inset == 2] *= 0.7
    return picture


def box() -> Mesh:
    """Its top is at z = 0. It tumbles when thrown away, so it has all six sides."""
    x, y, z = WIDTH / 6, DEPTH / 4, -EDGE / 2
    right, seam, foot = WIDTH / SHEET[1], 1 - DEPTH / SHEET[0], 1 - (DEPTH + EDGE) / SHEET[0]
    top_uvs = [(0, seam), (right, seam), (right, 1), (0, 1)]
    side_uvs = [(0, foot), (right, foot), (right, seam), (0, seam)]
    quad = [(0, 1, 2), (0, 2, 3)]
    top = Mesh.of([(-x, -y, 0), (x, -y, 0), (x, y, 0), (-x, y, 0)], quad, uvs=top_uvs)
    front = Mesh.of(
        [(-x, -y, z), (x, -y, z), (x, -y, 0), (-x, -y, 0)], quad, (0, -1, 0), uvs=side_uvs
    )
    left = Mesh.of(
        [(-x, y, z), (-x, -y, z), (-x, -y, 0), (-x, y, 0)], quad, (-1, 0, 0), uvs=side_uvs
    )
    bottom = top.scaled(z=-1).moved(z=z)
    return merge([top, front, left, bottom, front.scaled(y=-1), left.scaled(x=-1)])


def models() -> dict[str, Mesh]:
    sheet = np.ones((*SHEET, 4))
    pictures = [resource(*art) for art in RESOURCES] + [lawn(tier) for tier in (1, 2, 3, 4)]
    pictures.append(slab(SAND, 0))
    for index, picture in enumerate(pictures):
        # The margins repeat the picture's edge; the left one wraps round to the sheet's far end.
        padded = np.pad(picture, ((0, 2), (2, 2), (0, 0)), mode="edge")
        sheet[: len(padded), np.arange(-2, WIDTH + 2) + index * STRIDE, :3] = padded
    texture = (np.clip(sheet, 0, 1) * 255 + 0.5).astype(np.uint8)
    return {"tower_swap/tile": replace(box(), texture=texture)}
