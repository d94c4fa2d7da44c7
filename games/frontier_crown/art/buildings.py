"""The wooden house in each stage of its raising, and the kingdom."""

import numpy as np

from games.frontier_crown.art.canvas import Canvas
from games.kit.draw2d.paint import Field

CHIMNEY = (8, -36)
"""Where smoke leaves, from the foot."""
RAISING_STAGES = 12

_DOOR = """
    .fffff.
    fsrrrqf
    frqrqqf
    frqrqqf
    frqrqqf
    frqrfqf
    frqrqqf
    frqrqqf
    frqrqqf
    fqpqppf
"""
_WINDOW = """
    fffffff
    fIHfHGf
    fHHfGGf
    fffffff
    fHGfGGf
    fGGfGFf
    jjjjjjj
"""
_WINDOW_BOXES = ("%cW%c%c ggggggg", "scsdcsc ggggggg", "&cW&c&d ggggggg")
HOUSE_VARIANTS = len(_WINDOW_BOXES)


def _walls(variant: int) -> Canvas:
    walls = Canvas(28, 18)
    walls.shade(np.ones((18, 28), np.bool_), "ihg", walls.y % 3)
    for x in (0, 26):
        walls.stamp(Canvas.parse("ji ih gf " * 6), x, 0)
    walls.stamp(
        Canvas.parse("nmlnmmlnnmlnmlnnmlnmmlnmlnml " + "lkklllklllkllklllklllkllklkk"), 0, 16
    )
    door, window = (4, 16) if variant != 1 else (17, 5)
    walls.stamp(Canvas.parse(_DOOR), door, 7).stamp(Canvas.parse(_WINDOW), window, 6)
    walls.stamp(Canvas.parse(_WINDOW_BOXES[variant]), window, 13)
    walls.box(door, 17, 7, 1, "n")
    return walls


def _roof(variant: int) -> Canvas:
    """A shingled triangle with a timber gable set into it."""
    roof = Canvas(36, 23)
    roof.stamp(Canvas.parse("onnnm .kkk. .nml. .mll. .nml. .lmk. .nml. .mll. .mll. .mll."), 24, 3)
    side = np.abs(roof.x - 18)
    slope = side < roof.y * 0.82 + 0.6
    joint = (roof.x + roof.y // 3 * 2) % 4 < 1
    shingles = 1.0 + (roof.x < 18) + (roof.y % 3 < 1) * ~joint - (roof.y % 3 > 2)
    roof.shade(slope, ("uvwx", "()[]", "<>{}")[variant], shingles)
    roof.shade(slope & (side > roof.y * 0.82 - 1.0), "gi", roof.x < 18)
    roof.stamp(Canvas.parse("..h.. .hfg. hfHfg hfGfg hhggg"), 16, 10)
    roof.box(0, 22, 36, 1, "g")
    return roof


def house(variant: int, stage: int = RAISING_STAGES) -> Canvas:
    """The frame goes up, the logs are laid, and the roof drops into place."""
    walls = _walls(variant)
    built = Canvas(38, 45)
    laid = min(18, 2 + stage * 3)
    if stage < RAISING_STAGES - 2:
        for x in (5, 18, 31):
            built.box(x, 45 - min(18, laid + 7), 2, 18, "j")
    built.stamp(Canvas.of(walls.pixels[-laid:]), 5, 45 - laid)
    if stage >= 7:
        built.box(5, 30, 28, 1, "f")
        built.stamp(_roof(variant), 1, (0, 2, 5, 8, 6, 7)[stage - 7])
    canvas = Canvas(40, 50).anchored(20, 46)
    canvas.box(7, 40, 30, 8, "_")
    canvas.box(35, 34, 3, 13, "_")
    return canvas.stamp(built.outlined(), 0, 0)


def lit_house(variant: int) -> Canvas:
    """With candles behind its windows."""
    canvas = house(variant)
    walls = canvas.y > 30
    for cold, warm in ("It", "Hs", "Gr", "Fr"):
        canvas.fill((canvas.pixels == canvas.ink(cold)) & walls, warm)
    return canvas


def masonry(canvas: Canvas, rise: Field) -> Field:
    """How much lighter or darker bricks and mortar make a wall, by the height above its foot."""
    course = rise // 4
    brick = (canvas.x + course * 3) // 6
    mortar = (rise % 4 < 1) | ((canvas.x + course * 3) % 6 < 1)
    return np.where(mortar, -0.65, (brick * 7 + course * 13) % 5 * 0.12).astype(np.float32)


def _tower(radius: int, height: int) -> Canvas:
    """A round tower under a red cone."""
    cone = round(radius * 2.1)
    tower = Canvas(radius * 2 + 4, cone + height + 4)
    across = (tower.x - radius - 2) / radius
    bulge = np.sqrt(np.clip(1 - across**2, 0, 1)) * 3
    rise = cone + height + bulge - tower.y
    light = 2.55 - across * 1.1 + masonry(tower, rise) - (rise > height - 4) * 1.2
    tower.shade((np.abs(across) < 1) & (rise > 0) & (rise < height + 1), "klmno", light)
    for y in range(cone + 9, cone + height - 4, 15):
        tower.stamp(Canvas.parse(".uu. uEEu uEFu uFGu uFGu oonn"), radius, y)
    flare = (tower.x - radius - 2) / ((radius + 2) * (tower.y / cone) ** 1.12 + 0.6)
    roof = (np.abs(flare) < 1) & (tower.y < cone + bulge)
    tiles = (tower.y - bulge * tower.y / cone) % 4 < 1
    tower.shade(roof, "ABCD", 2.2 - flare * 1.35 - tiles * 0.7)
    return tower.outlined()


def _block(width: int, height: int) -> Canvas:
    """A square wall with battlements."""
    block = Canvas(width, height)
    rise = height - block.y
    block.shade(np.ones((height, width), np.bool_), "klmno", 2.5 + masonry(block, rise))
    block.box(0, 0, width, 5, "n")
    block.box(0, 0, width, 1, "o")
    block.box(0, 5, width, 2, "l")
    block.fill((block.y < 3) & (block.x % 7 > 4), ".")
    return block


def _gate(width: int, height: int) -> Canvas:
    """Shut, and barred."""
    gate = Canvas(width, height)
    half = width / 2
    for inset, ink in ((0, "o"), (1, "n"), (2, "u"), (3, "h")):
        arch = gate.oval(half, half, half - inset, half - inset)
        gate.fill(arch | ((gate.y > half) & (np.abs(gate.x - half) < half - inset)), ink)
    planks = gate.pixels == gate.ink("h")
    gate.fill(planks & (gate.x % 3 < 1), "g")
    gate.fill(planks & (np.abs(gate.y - height + 7) < 1.1), "v")
    gate.stamp(Canvas.parse(".rr. r..q srrq rffq rrqq"), width // 2 - 2, height - 10)
    return gate


def _hall() -> Canvas:
    hall = Canvas(64, 62).stamp(_block(56, 44), 4, 18)
    roof = hall.polygon(((12, 0), (52, 0), (64, 25), (0, 25)))
    joints = (hall.x + hall.y // 4 * 2) % 5 < 1
    hall.shade(roof, "ABCD", 3.1 - hall.y / 24 - (hall.y % 4 > 3) - joints * 0.5)
    hall.box(4, 25, 56, 2, "k")
    hall.stamp(_gate(18, 21), 23, 41)
    banner = Canvas.parse("qrrrq BCCCB " + "BCCCB rCrCr rrrrr BCCCB BCCCB BCCCB BC.CB B...B")
    for x in (13, 46):
        hall.stamp(banner, x, 42)
    for x in (14, 24, 36, 46):
        hall.stamp(Canvas.parse(".uu. uqru uqru ursu ursu oonn"), x, 31)
    return hall.outlined()


CASTLE_SIZE = (164, 190)
CASTLE_CENTRE = (82, 112)
_WALL_RADIUS, _WALL_WIDTH, _WALL_HEIGHT = 68, 6, 14
# Towers as x, y of the foot from the centre, radius and height.
_KEEP_TOWERS = ((0, -16, 13, 58), (-34, 24, 9, 46), (34, 24, 9, 46))
_WALL_TOWERS = ((-52, -34, 8, 24), (52, -34, 8, 24), (-53, 43, 8, 24), (53, 43, 8, 24))
FLAGPOLES = tuple(
    (x, y - height - round(radius * 2.1) - 5) for x, y, radius, height in _KEEP_TOWERS
)


def _curtain_wall() -> Canvas:
    """A ring, raised pixel by pixel."""
    wall = Canvas(*CASTLE_SIZE)
    across, down = wall.x - CASTLE_CENTRE[0], wall.y - CASTLE_CENTRE[1]
    reach = np.hypot(across, down)
    ring = (reach < _WALL_RADIUS) & (reach > _WALL_RADIUS - _WALL_WIDTH)
    for rise in range(_WALL_HEIGHT):
        light = 2.1 - across / 110 + masonry(wall, np.array(rise, np.float32)) - (rise < 2) * 0.5
        wall.shade(np.roll(ring, -rise, axis=0), "klmno", light)
    wall.fill(np.roll(ring, -_WALL_HEIGHT, axis=0), "n")
    merlons = ring & (reach > _WALL_RADIUS - 2.6) & (np.arctan2(down, across) * 9 % 1.26 < 0.75)
    for rise, ink in enumerate("mmmo"):
        wall.fill(np.roll(merlons, -_WALL_HEIGHT - rise, axis=0), ink)
    return Canvas.of(wall.outlined().pixels[1:-1, 1:-1])


def castle() -> Canvas:
    canvas = Canvas(*CASTLE_SIZE).anchored(*CASTLE_CENTRE)
    wall = _curtain_wall()
    centre_x, centre_y = CASTLE_CENTRE

    def stand(part: Canvas, x: int, y: int) -> None:
        canvas.stamp(part, centre_x + x - part.width // 2, centre_y + y - part.height)

    def stand_towers(towers: tuple[tuple[int, int, int, int], ...]) -> None:
        for x, y, radius, height in towers:
            stand(_tower(radius, height), x, y)

    canvas.stamp(wall, 0, 0)
    stand_towers(_WALL_TOWERS[:2] + _KEEP_TOWERS[:1])
    stand(_hall(), 0, 22)
    stand_towers(_KEEP_TOWERS[1:] + _WALL_TOWERS[2:])
    stand(_block(39, 29).stamp(_gate(21, 20), 9, 9).outlined(), 0, 72)
    return canvas


def flag(frame: int) -> Canvas:
    canvas = Canvas(11, 11).anchored(0, 3)
    wave = np.round(np.sin(canvas.x * 0.75 - frame * np.pi / 2) * np.minimum(canvas.x / 5, 1))
    cloth = np.abs(canvas.y - 3.5 - wave) < 2.9 - canvas.x * 0.2
    canvas.shade(cloth, "srq", wave + 1)
    canvas.box(0, 0, 1, 11, "f")
    return canvas


def ruin(seed: int) -> Canvas:
    """A stretch of the old boundary wall, crumbling and mossy."""
    length, height = 12 + seed % 3 * 4, 9 + seed * 5 % 7
    wall = Canvas(length, height + 4)
    rng = np.random.default_rng(seed)
    tops = np.repeat(rng.integers(0, max(2, height // 3), length), 4)[:length] * 3
    depth = wall.y - np.minimum(tops, height - 3)
    wall.shade(depth > 0, "fXYZy", 2.4 + masonry(wall, wall.height - wall.y) * 1.6)
    wall.shade((depth > 0) & (depth < 4), "RQ", depth > 2)
    moss = wall.oval(int(rng.integers(length)), wall.height - 1, 3.5, 3) & wall.solid
    wall.shade(moss, "cd", (wall.x + wall.y * 2) % 3 < 1)
    return wall.outlined("f").grounded(length / 2 + 1, 3, lift=1)


_SIGNPOST = """
    .....ji........
    jjjjjjjjjjjjj..
    iiiiiiiiiifiii.
    iiffffffffffiii
    hiiiiiiiiifiih.
    hhhhhhhhhhhhh..
    .....gf........
    .....hg........
    .....hg........
    .....hg........
    .....hg........
"""


def signpost() -> Canvas:
    return Canvas.parse(_SIGNPOST).outlined().grounded(6, 2, lift=1)
