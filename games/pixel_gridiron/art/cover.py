"""The launcher's card: a deep ball dropping in at the goal line, in the game's own art."""

import math

from games.kit.color import fade
from games.kit.draw2d.paint import Image
from games.pixel_gridiron.art import figures
from games.pixel_gridiron.art.canvas import Canvas
from games.pixel_gridiron.art.stadium import Mood, paint_stadium
from games.pixel_gridiron.art.teams import BOARS, INK, VISITORS, YELLOW
from games.pixel_gridiron.art.turf import Ground
from games.pixel_gridiron.rules import tuning as t

_COMETS = VISITORS["Comets"]
# Each at shares of the picture's width and of the grass's height; the nearest are twice the size.
_CAST = (
    (_COMETS, "run3", 0.27, 0.42, 0, 1),
    (BOARS, "release", 0.07, 0.56, 0, 1),
    (_COMETS, "run0", 0.44, 0.93, 1, 2),
    (BOARS, "catch", 0.68, 0.93, 7, 2),
)


def paint_cover(width: int, height: int) -> Image:
    zoom = max(1, round(height / 96))
    across, down = math.ceil(width / zoom), math.ceil(height / zoom)
    scale, touchline = 2 / 3, down // 2
    goal_line = (t.WIDTH - t.END_ZONE) * scale
    ground = Ground(
        across, down, round(across * 0.88 - goal_line), touchline - t.TOP * scale, scale
    )
    image = paint_stadium(ground, _COMETS, (Mood.CHEERING,))[0]
    for number, (team, pose, share_x, share_y, lift, size) in enumerate(_CAST):
        art = figures.figure(figures.POSES[pose], team, number % 3)
        art = (art.outlined(YELLOW) if pose == "catch" else art).enlarged(size)
        x, y = round(across * share_x), round(touchline + (down - touchline) * share_y)
        image.box(x - 6 * size, y - 2, 12 * size, 3, fade(INK, 0.45))
        top = y - art.height - lift
        image.stamp(art, x - art.width // 2, top)
        if pose == "catch":
            _draw_pass(image, (across * 0.1, touchline + 12), (x - 24, top - 5))
    return image.enlarged(zoom).image()[:height, :width]


def _draw_pass(image: Canvas, start: tuple[float, float], end: tuple[float, float]) -> None:
    dots = 20
    for dot in range(dots - 1):
        share = dot / dots
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        image.box(round(x), round(y - 70 * share * (1 - share)), 2, 2, YELLOW)
    image.stamp_centred(figures.football(figures.SPINNING_BALL[3]).enlarged(2), *end)
