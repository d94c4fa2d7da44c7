"""The light, from morning to dusk, and the pools that lanterns and windows cast."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from games.frontier_crown.art.canvas import Canvas
from games.kit.color import Color
from games.kit.draw2d.paint import Field, Image

STEPS = 27
"""From morning to dusk. Each paints the ground again."""
LAMPS_LIT = 21
LAMPLIGHT = (1.2, 1.05, 0.76)
_KEYS = {
    0: (1, 1, 1),
    6: (1, 1, 0.96),
    15: (1, 0.96, 0.83),
    21: (0.97, 0.85, 0.78),
    STEPS: (0.72, 0.71, 0.88),
}

Lamp = tuple[int, int, int]
"""Its x, y and reach."""


@cache
def light(step: int, lamp: float = 0) -> Color:
    """What colours are multiplied by, with this share of lamplight once the lamps are lit."""
    sky = np.array(
        [np.interp(step, list(_KEYS), keys) for keys in zip(*_KEYS.values(), strict=True)]
    )
    red, green, blue = (sky + (LAMPLIGHT - sky) * lamp * (step >= LAMPS_LIT)).tolist()
    return red, green, blue, 1.0


def lit(ground: Canvas, step: int, lamps: Sequence[Lamp]) -> Image:
    """Pools of lamplight fall off in three dithered rings."""
    if not step:
        return ground.image()
    factors = (np.array([light(step, ring * 0.29) for ring in range(4)]) * 128).astype(np.uint16)
    rings: Field = np.zeros((1, ground.width), np.float32)
    if lamps and step >= LAMPS_LIT:
        rings = np.zeros(ground.pixels.shape, np.float32)
        for x, y, reach in lamps:
            rings += np.maximum(1 - np.hypot(ground.x - x, (ground.y - y) * 1.5) / reach, 0)
        rings = np.minimum(rings * 5 + (ground.x + ground.y) % 2 * 0.35 * (rings > 0), 3)
    shaded = ground.image() * factors.take(rings.astype(np.intp), axis=0) >> 7
    return np.asarray(np.minimum(shaded, 255), np.uint8)
