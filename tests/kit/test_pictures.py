import numpy as np
import pytest
from PIL import Image, ImageOps

from games.kit.assets import asset
from games.kit.draw2d.pictures import load_picture


@pytest.mark.parametrize("size", [(420, 228), (105, 57), (114, 114)])
def test_a_picture_is_cropped_and_averaged_as_pillow_does_it(size):
    name = "citadel_rush/cover.jpg"
    expected = ImageOps.fit(Image.open(asset(f"models/{name}")), size, Image.Resampling.BOX)
    found = load_picture(name, *size).astype(int)
    assert np.abs(found - np.asarray(expected.convert("RGBA"))).mean() < 1
