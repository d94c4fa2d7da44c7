"""Composes the launcher's cover from the game's art: python -m models.tools.citadel_rush_cover"""

from pathlib import Path

import numpy as np
from PIL import Image

from games.citadel_rush.art import forts, ground, palette, tokens
from games.citadel_rush.rules.tuning import Kind
from games.kit.color import fade
from games.kit.draw2d import paint

WIDTH, HEIGHT, HORIZON = 840, 456, 232
CLASH = 436, 326
CAST: list[tuple[Kind, int, int, int]] = [
    ("archer", 222, 296, 80),
    ("scout", 618, 296, 80),
    ("guard", 270, 380, 98),
    ("elite", 596, 382, 104),
    ("scout", 498, 330, 108),
    ("knight", 370, 326, 126),
]
"""Each one's place and size, from back to front."""


def compose() -> Image.Image:
    sky = paint.gradient([palette.NIGHT, palette.DUSK], HORIZON + 10)
    cover = Image.new("RGBA", (WIDTH, HEIGHT))
    cover.paste(Image.fromarray(sky).resize((WIDTH, HORIZON + 10)))

    def put(art: paint.Image, x: float, y: float, *, feet: bool = False) -> None:
        height, width = art.shape[:2]
        corner = round(x - width / 2), round(y - (height if feet else height / 2))
        cover.alpha_composite(Image.fromarray(np.ascontiguousarray(art)), corner)

    chance = np.random.default_rng(5)
    for x, y, size in chance.uniform((0, 0, 5), (WIDTH, 130, 15), (36, 3)):
        if abs(x - WIDTH / 2) > 50:  # Not through the moon.
            put(tokens.sparkle(round(size)), x, y)
    put(ground.moon(2), 420, 66)
    put(ground.hills(2), WIDTH / 2, HORIZON + 2, feet=True)
    road = ground.road(palette.CHOSEN_TURF, (HEIGHT - HORIZON) / 1.7, 1.7)
    put(np.concatenate([road, road], axis=1), WIDTH / 2, HEIGHT + 1, feet=True)
    for shades, x, way in (palette.BLUE, 108, 1), (palette.RED, WIDTH - 108, -1):
        put(forts.flag(shades, 1, 1.6)[:, ::way], x + 22 * way, 146, feet=True)
        put(forts.castle(shades, 200, 1.5)[:, ::way], x, 348, feet=True)
    for kind, x, y, size in CAST:
        put(tokens.shadow(round(size * 0.42)), x, y + size * 0.46)
        put(tokens.token(kind, size), x, y)
    put(tokens.arrow(28), 350, 236)

    burst = paint.Canvas(200, 200).fill(
        paint.circle(100, 100, 34), fade(palette.GOLD, 0.7), blur=30
    )
    burst.fill(paint.star(100, 100, 44, 13, points=7), palette.CREAM, palette.GOLD)
    for x, y, size in chance.uniform((40, 15, 2), (160, 110, 6), (16, 3)):
        burst.fill(paint.circle(x, y, size), palette.GOLD)
    put(burst.image(), CLASH[0] + 4, CLASH[1] - 14)
    return cover.convert("RGB")


if __name__ == "__main__":
    compose().save(Path(__file__).parents[1] / "citadel_rush/cover.jpg", quality=95, subsampling=0)
