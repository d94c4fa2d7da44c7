"""A game's scene alone, for its cover."""

import numpy as np
from numpy.typing import NDArray

from games.testing import Driver


def without_hud(driver: Driver) -> NDArray[np.uint8]:
    # A scene's layers are numbered in order, and the HUD's far above them.
    hidden = [
        layer
        for stage in driver.app.stages
        for layer in stage.root.children
        if layer.get_sort() > len(stage.layers)
    ]
    for layer in hidden:
        layer.stash(layer.get_sort())
    picture = driver.screenshot()
    for layer in hidden:
        layer.unstash(layer.get_sort())
    return picture
