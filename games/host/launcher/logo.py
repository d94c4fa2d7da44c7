"""Fivefold's mark: five folded petals, one for each game."""

import math

from games.kit.color import darken, lighten, rgb
from games.kit.draw2d.paint import Canvas, Image, polygon

PETALS = [rgb(code) for code in ("#ffcf4a", "#ff6b6b", "#b58cff", "#4db8ff", "#4ade9b")]


def paint_logo(pixels: int) -> Image:
    canvas = Canvas(100, 100, pixels / 100)
    for number, color in enumerate(PETALS):

        def at(reach: float, turn: float, number: int = number) -> tuple[float, float]:
            angle = math.tau * (number + turn) / 5
            return 50 + reach * math.sin(angle), 54.5 - reach * math.cos(angle)

        root, tip = at(4.5, 0), at(49, 0)
        canvas.fill(
            polygon([root, at(29, -0.42), tip, at(29, 0.42)]).grown(0.8), darken(color, 0.22)
        )
        canvas.fill(polygon([root, at(29, -0.42), tip]).grown(0.8), lighten(color, 0.12))
    return canvas.image()
