"""Paints the small things: tokens, icons and sparks. Each is asked for by its height in pixels."""

from functools import lru_cache

from games.citadel_rush.art.emblems import EMBLEMS, placed
from games.citadel_rush.art.palette import BLUE, CREAM, DARK_GOLD, GOLD, INK, MIST, SHADES, Shades
from games.citadel_rush.rules.tuning import Kind
from games.kit.color import WHITE, Color, darken, fade, lighten
from games.kit.draw2d.paint import Canvas, Image, Shape, box, circle, ellipse, line, polygon, star


@lru_cache(16)
def token(kind: Kind, pixels: int) -> Image:
    return paint_token(Canvas(100, 100, pixels / 100), kind, 50, 50, 49).image()


def paint_token(canvas: Canvas, kind: Kind, x: float, y: float, radius: float) -> Canvas:
    light, main, dark = SHADES[kind]
    canvas.fill(circle(x, y, radius), INK)
    if kind == "knight":  # A white horse and your blue rim keep it from passing for a coin.
        canvas.fill(circle(x, y, radius * 0.91), BLUE.light, BLUE.dark)
        canvas.fill(circle(x, y, radius * 0.82), lighten(main, 0.15), main)
        horse = placed(EMBLEMS[kind], x - radius * 0.03, y - radius * 0.04, radius * 1.2)
        return canvas.fill(horse.grown(radius * 0.07), INK).fill(horse, WHITE, MIST)
    emblem = placed(EMBLEMS[kind], x, y - radius * 0.03, radius * 1.2)
    canvas.fill(circle(x, y, radius * 0.89), lighten(light, 0.3), dark)
    canvas.fill(circle(x, y - radius * 0.01, radius * 0.79), lighten(main, 0.15), main)
    return canvas.fill(emblem.moved(0, radius * 0.07), dark).fill(emblem, WHITE)


def knight(pixels: int) -> Image:
    """Its token as it takes the field, with a lance and a pennant."""
    shaft = polygon([(8, 76), (146, 30), (11, 85)]).grown(1)
    pennant = polygon([(134, 34), (116, 40), (113, 20), (106, 10), (125, 16)])
    canvas = Canvas(150, 100, pixels / 100).fill((shaft | pennant).grown(3), INK)
    canvas.fill(pennant, BLUE.light, BLUE.main).fill(shaft, WHITE, CREAM)
    return paint_token(canvas, "knight", 61.5, 50, 49).image()


def skull(pixels: int) -> Image:
    return Canvas(64, 64, pixels / 64).fill(placed(EMBLEMS["scout"], 32, 32, 72), WHITE).image()


def rook(pixels: int) -> Image:
    canvas = Canvas(64, 64, pixels / 64)
    return canvas.fill(placed(EMBLEMS["elite"], 32, 32, 72), SHADES["elite"].light).image()


@lru_cache(8)
def badge(emblem: Shape, shades: Shades, pixels: int) -> Image:
    """A button's icon."""
    canvas, icon = Canvas(100, 100, pixels / 100), placed(emblem, 50, 49, 64)
    canvas.fill(circle(50, 50, 49), shades.main, shades.dark)
    canvas.fill(circle(50, 50, 45), darken(shades.dark, 0.72), darken(shades.dark, 0.45))
    return canvas.fill(icon.moved(0, 3), fade(INK, 0.6)).fill(icon, *shades[:2]).image()


@lru_cache(4)
def coin(pixels: int) -> Image:
    canvas = Canvas(20, 20, pixels / 20).fill(circle(10, 10, 9.5), lighten(GOLD, 0.3), DARK_GOLD)
    canvas.fill(circle(10, 10, 7), DARK_GOLD)
    return canvas.fill(star(10, 10.3, 5.6, 2.6), lighten(GOLD, 0.55)).image()


def warning(pixels: int) -> Image:
    sign = polygon([(20, 7), (34, 32), (6, 32)])
    canvas = Canvas(40, 40, pixels / 40).fill(sign.grown(5), GOLD)
    return canvas.fill(line([(20, 13), (20, 23)], 5.4) | circle(20, 31, 3), INK).image()


def disc(pixels: int) -> Image:
    return Canvas(2, 2, pixels / 2).fill(circle(1, 1, 0.98), WHITE).image()


def ring(pixels: int) -> Image:
    return Canvas(2, 2, pixels / 2).fill(circle(1, 1, 0.92).outline(0.12), WHITE).image()


def sparkle(pixels: int) -> Image:
    return Canvas(2, 2, pixels / 2).fill(star(1, 1, 1, 0.34, points=4), WHITE).image()


def shadow(pixels: int) -> Image:
    canvas = Canvas(24, 10, pixels / 10)
    return canvas.fill(ellipse(12, 5, 11, 4), fade(INK, 0.4), blur=0.8).image()


def pill(width: int, pixels: int, color: Color) -> Image:
    """A health bar, full."""
    shape = box(0, 0, width, pixels, pixels / 2)
    return Canvas(width, pixels).fill(shape, lighten(color, 0.15), darken(color, 0.15)).image()


def arrow(pixels: int) -> Image:
    """Flying to the right, with its trail."""
    light, main, _ = SHADES["archer"]
    canvas = Canvas(48, 12, pixels / 12)
    canvas.fill(polygon([(0, 6), (40, 2.5), (40, 9.5)]), fade(main, 0.75), blur=1.2)
    canvas.fill(line([(20, 6), (41, 6)], 2.4), light)
    return canvas.fill(polygon([(47.5, 6), (38, 1.5), (40, 6), (38, 10.5)]), CREAM).image()
