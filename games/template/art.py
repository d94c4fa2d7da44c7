"""Pictures are painted at the size that they are shown at, so they are always crisp."""

from games.kit.color import rgb
from games.kit.draw2d.paint import Canvas, Image, box, circle, star

GOLD, WICKER = rgb("#ffd24a"), rgb("#c98a4b")
NIGHT, DUSK = rgb("#0b1026"), rgb("#3a4f9a")


def paint_star(pixels: int) -> Image:
    return Canvas(20, 20, pixels / 20).fill(star(10, 10.8, 8.6, 4.1).grown(0.9), GOLD).image()


def paint_basket(pixels: int) -> Image:
    bowl = (circle(10, 7, 9) - box(0, -3, 20, 10)) | box(0, 6, 20, 2, 1)
    return Canvas(20, 20, pixels / 20).fill(bowl, WICKER).image()


def paint_cover(width: int, height: int) -> Image:
    canvas = Canvas(width, height).fill(box(-1, -1, width + 2, height + 2), NIGHT, DUSK)
    return canvas.fill(star(width / 2, height / 2, height / 3, height / 7), GOLD).image()
