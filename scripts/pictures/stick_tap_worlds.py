"""Stick Tap's nine worlds in one picture, each with more of its landmarks built."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from games.stick_tap.bots import staged
from games.testing import Driver
from scripts.pictures._bare import without_hud


def take(driver: Driver) -> NDArray[np.uint8]:
    driver.open("stick-tap", seed=1)
    tiles = []
    for world in range(9):
        driver.load(staged(1, world, 19 + world))
        driver.press("tab")
        driver.advance(1 + 7 * world)
        tiles.append(np.asarray(Image.fromarray(without_hud(driver)[90:]).reduce(3)))
    return np.vstack([np.hstack(tiles[row : row + 3]) for row in (0, 3, 6)])
