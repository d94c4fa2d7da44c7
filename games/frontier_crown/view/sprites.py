"""Turns the art into sprites. Each picture is painted when it is first asked for."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

import numpy as np

from games.frontier_crown.art.canvas import Canvas
from games.kit.draw2d.atlas import Atlas, Sprite
from games.kit.draw2d.paint import Image, enlarge
from games.kit.rects import Point

Painter = Callable[..., Canvas]
Picture = tuple[Any, ...]
"""A painter and its arguments."""
Standing = tuple[float, float, Sprite]
"""A sprite with its y and x. Things are drawn in order of y, so nearer ones hide farther ones."""


@cache
def _paint(painter: Painter, *details: Hashable) -> tuple[Image, Point]:
    """Without clear margins, which would still cost their pixels to draw."""
    canvas = painter(*details)
    columns, rows = (np.flatnonzero(canvas.solid.any(axis=axis)) for axis in (0, 1))
    left, top = int(columns[0]), int(rows[0])
    image = canvas.image()[top : rows[-1] + 1, left : columns[-1] + 1]
    x, y = canvas.anchor
    return image, ((x - left) / image.shape[1], (y - top) / image.shape[0])


class Sprites(dict[Picture, Sprite]):
    """`sprites[house, 2]` is the sprite of what `house(2)` paints."""

    def __init__(self, atlas: Atlas, fineness: float = 1, density: float = 1) -> None:
        """For a smooth atlas, each pixel of the art is stored `fineness` texels wide."""
        super().__init__()
        self.atlas = atlas
        self._fineness = fineness
        self._density = density

    def __missing__(self, picture: Picture) -> Sprite:
        image, anchor = _paint(*picture)
        image = enlarge(image, self._fineness)
        self[picture] = sprite = self.atlas.add(image, anchor, density=self._density)
        return sprite
