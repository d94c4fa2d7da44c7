"""The adventurer, the tools and the villagers."""

from collections.abc import Callable, Hashable

from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.rules.tuning import Tool

STEPS = 4
"""Frames of the walk cycle. The first is also the standing pose."""
SIZE = (44, 36)
FEET = (22, 31)

_HEADS = {
    "down": """
        ....M.MM....
        ..MMNMNMMM..
        .MNNNNNMMML.
        .MNMMMMMMML.
        .MMMKMMKMML.
        .LMKKKKKKML.
        .JKK#KK#KKJ.
        ..KK#KK#KK..
        ..JKKKKKKJ..
    """,
    "up": """
        ....MM.M....
        ..MMNNMNMM..
        .MNNNNNMMML.
        .MNNMNMMMML.
        .MMMMMMMMML.
        .MMMMMMMMLL.
        .JLMMMMMLLJ.
        ..LLMLMLLL..
        ...JJJJJJ...
    """,
    "right": """
        ...M.MMM....
        ..MMMNNNMM..
        .MMNNNNNNMM.
        .MMNMMMMMMMM
        .LMMMMKMKKM.
        .LMMMKKKKKK.
        .LLJMKKK#KK.
        ..LJJKKK#KK.
        ...LJKKKKK..
    """,
}
_BODIES = {
    "down": """
        ...FEJJEF...
        .FGGFEEFFFE.
        .FFGFFFFFEE.
        .KEFFFFFFEK.
        .JgggrrgggJ.
        ..FGFFFFFE..
    """,
    "up": """
        ...FGGGFF...
        .FGGFFFFFFE.
        .FFGGFFFFEE.
        .KEFFFFFFEK.
        .JggggggggJ.
        ..FGFFFFFE..
    """,
    "right": """
        ....FGGGF...
        ...FGGFFF...
        ...FGGEFF...
        ...EFFEFF...
        ...gKKggr...
        ...EFFFFF...
    """,
}
# Standing, left foot forward, passing, right foot forward.
_FRONT_LEGS = (
    "...ww..ww... ...gg..gg... ...hg..hg...",
    "...ww..ww... ...ww..hg... ...gg....... ...hg.......",
    "...ww..ww... ...gg..gg... ...hg..hg...",
    "...ww..ww... ...hg..ww... .......gg... .......hg...",
)
_SIDE_LEGS = (
    "....wwvv.... ....ggff.... ....ghhf....",
    "...vv.ww.... ..ff...ww... ..f....gg.h. ........gh..",
    ".....ww..... ....fgg..... .....ghh....",
    "...ww.vv.... ..gg...vv... ..h....ff.g. ........fg..",
)

# Upright, then leaning forward. The hand is at (5, 11) in both.
_TOOLS = {
    Tool.AXE: (
        """
        .....j..no......
        ....lmmnno......
        ....lmmmno......
        .....hllno......
        .....i..lo......
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....h..........
        """,
        """
        ................
        ................
        ...........l.j..
        ..........lmm...
        ...........mmnno
        ...........hlnno
        ..........i.lno.
        .........i..no..
        ........i.......
        .......i........
        ......i.........
        .....i..........
        ....h...........
        """,
    ),
    Tool.PICKAXE: (
        """
        ....nojon.......
        ...ommmmmno.....
        ..nl.h...lmn....
        .....i.....m....
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....i..........
        .....h..........
        """,
        """
        ................
        .......onno.....
        .........lmnj...
        ...........mmo..
        ...........hlmn.
        ..........i..mn.
        .........i....n.
        ........i.....o.
        .......i........
        ......i.........
        .....i..........
        ....h...........
        ................
        """,
    ),
}

_HATS = (
    "....srrr.... ...ssrrrq... ...BBBBBB... rsssrrrrrrqq",
    "............ ...WWWWVV... ..WWVVVVVU.. .WVVVVVVVUU.",
    "............",
)
# Clothes and hair from dark to light, then skin.
_VILLAGERS = ("ABCpqrJK", "bcdfghJK", "UVWuvwNJ", "pqrBCDJK", "lmnLMNNJ", "B%WmnoJK", "GHIpqsJK")
VILLAGER_LOOKS = len(_VILLAGERS)


def _figure(facing: str, step: int) -> Canvas:
    if facing == "left":
        return _figure("right", step).mirrored()
    legs = Canvas.parse((_SIDE_LEGS if facing == "right" else _FRONT_LEGS)[step])
    top = 4 - legs.height  # A stride lifts the whole body by a pixel.
    figure = Canvas(12, 19).stamp(legs, 0, top + 15)
    figure.stamp(Canvas.parse(_BODIES[facing]), 0, top + 9)
    return figure.stamp(Canvas.parse(_HEADS[facing]), 0, top)


def _holding(canvas: Canvas, tool: Tool, eighths: int, x: int, y: int) -> Canvas:
    """With the hand at (x, y) from the feet, and the tool turned clockwise from upright."""
    square = Canvas(25, 25).stamp(Canvas.parse(_TOOLS[tool][eighths % 2]), 7, 1)
    square.box(12, 11, 1, 2, "K")
    return canvas.stamp(square.turned(eighths // 2).outlined(), FEET[0] + x - 13, FEET[1] + y - 13)


def _standing(figure: Canvas, x: int = 0, y: int = 0) -> Canvas:
    return Canvas(*SIZE).anchored(*FEET).stamp(figure.outlined(), FEET[0] - 7 + x, FEET[1] - 20 + y)


def adventurer(tool: Tool, facing: str, step: int) -> Canvas:
    """Whichever way they face, the tool is held to the right."""
    eighths, x, y = {"right": (1, 3, -5), "left": (0, 7, -6)}.get(facing, (0, 8, -6))
    return _holding(_standing(_figure(facing, step)), tool, eighths, x, y - step % 2)


def adventurer_swinging(tool: Tool, facing: str, pose: str) -> Canvas:
    if facing == "left":
        return adventurer_swinging(tool, "right", pose).mirrored()
    eighths, lunge, hand_x, hand_y = {
        "swoosh": (1, 1, 5, -8),
        "hit": (2, 2, 6, -7),
        "rise": (1, 1, 4, -7),
        "raised": (0, 0, 5, -11),
    }[pose]
    canvas = _standing(_figure("right", 1 if lunge else 0), lunge, int(pose == "hit"))
    if pose == "swoosh":
        x, y = FEET[0] + 6, FEET[1] - 11
        arc = canvas.oval(x, y, 14, 14) & ~canvas.oval(x - 2, y + 1, 13, 14)
        canvas.fill(arc & (canvas.x > x) & (canvas.y < y + 5), "W")
    return _holding(canvas, tool, eighths, hand_x, hand_y)


def villager(look: int, facing: str, step: int) -> Canvas:
    hat = Canvas.parse(_HATS[look % len(_HATS)])
    figure = _figure(facing, step).swapped("EFGLMNJK", _VILLAGERS[look])
    figure.stamp(hat, 0, 1 - step % 2)
    return _standing(figure)


def flashing(painter: Callable[..., Canvas], *details: Hashable) -> Canvas:
    """The same picture, lit up from within."""
    canvas = painter(*details)
    canvas.fill(canvas.solid & (canvas.pixels != canvas.ink("#")), "t")
    return canvas


def ghostly(painter: Callable[..., Canvas], *details: Hashable) -> Canvas:
    """The same picture in pale blue, with no shadow."""
    canvas = painter(*details)
    image = canvas.image()
    canvas.fill(image[..., 3] < 255, ".")
    canvas.shade(canvas.solid, "GHI=", image[..., :3].mean(axis=2) / 48)
    return canvas


def ringed(painter: Callable[..., Canvas], *details: Hashable) -> Canvas:
    """The same picture in a cream line, to stand out against masonry."""
    canvas = painter(*details)
    return canvas.outlined("W").anchored(canvas.anchor[0] + 1, canvas.anchor[1] + 1)


def tool_icon(tool: Tool) -> Canvas:
    return Canvas.of(Canvas.parse(_TOOLS[tool][1]).pixels[1:, 4:]).outlined()
