"""The launcher's picture: the figure in mid-bonk on its ring."""

import numpy as np

from games.kit.color import WHITE, fade, rgb
from games.kit.paint import Canvas, Image, arc, box, circle, ellipse, line, star
from games.stick_tap.skins import PALETTES
from games.stick_tap.style import CRIT_PINK, YELLOW


def paint_cover(width: int, height: int) -> Image:
    density = min(width, height) / 100
    across, down = width / density, height / density
    x, y = across / 2, down / 2 + 33
    colors, ink = PALETTES["classic"], rgb("#12142e")
    canvas = Canvas(across, down, density)
    canvas.fill(box(-1, -1, across + 2, down + 2), rgb("#070a22"), rgb("#141a52"))
    canvas.fill(circle(x, y - 34, 34), rgb("#4238d8", 0.45), blur=36)
    for share_x, share_y, size in np.random.default_rng(5).random((46, 3)):
        canvas.fill(circle(share_x * across, share_y * down, 0.2 + 0.5 * size**3), fade(WHITE, 0.8))

    canvas.fill(ellipse(x, y + 2, 68, 19), rgb("#111a4d"), rgb("#1c2a70"))
    ring = ellipse(x, y, 40, 10.5)
    canvas.fill(ring.outline(4), fade(colors.ring, 0.7), fade(colors.glow, 0.7), blur=5)
    canvas.fill(ring.outline(2), rgb("#b79aff"), rgb("#b5d8ff"))
    canvas.fill(ellipse(x + 2, y, 14, 3), rgb("#04061a", 0.6), blur=3)
    canvas.fill(circle(x, y - 33, 21), fade(colors.glow, 0.22))
    canvas.fill(circle(x, y - 33, 21).outline(1), fade(colors.glow, 0.7), blur=1.5)

    body = line([(x, y - 43), (x, y - 27)], 11.5)
    for side, hand in ((-1, -50), (1, -34)):
        body |= line(
            [(x + side * 3, y - 41), (x + side * 13, y - 40), (x + side * 21, y + hand)], 4.6
        )
        body |= line([(x + side * 3, y - 25), (x + side * 8, y - 13), (x + side * 9, y - 3)], 5.4)
        body |= circle(x + side * 21, y + hand, 3.5) | ellipse(x + side * 10.5, y - 2, 4.6, 3)
    canvas.fill(body, rgb("#e4e9ff"), rgb("#a9bdff"))
    y -= 59
    canvas.fill(circle(x, y, 14), WHITE, rgb("#cfd8ff"))
    for side in (-1, 1):
        canvas.fill(ellipse(x + side * 4.7, y, 1.7, 2.5), ink)
        canvas.fill(circle(x + side * 4.7 - 0.5, y - 1, 0.65), WHITE)
        canvas.fill(ellipse(x + side * 8.2, y + 3.6, 1.8, 1.1), rgb("#ff9db4"))
    canvas.fill(arc(x, y + 2.8, 3.1, 0.55, 2.6, 1), ink)
    for dx, dy, size, color in (
        (25, -4, 5.5, YELLOW),
        (34, 8, 3, CRIT_PINK),
        (-30, 22, 3.6, YELLOW),
    ):
        canvas.fill(star(x + dx, y + dy, size, size / 2).grown(0.5), color)
    return canvas.image()[:height, :width]
