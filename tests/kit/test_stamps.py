import pytest

from games.kit.color import rgb
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.ui.stamps import Stamps

PLACES = [(40, 60), (300, 200)]


def paint_tag(hud, text, x=0, y=0):
    hud.box(Rect(x, y, 160, 40), Box(rgb("#3050c0")))
    hud.label(text, Rect(x, y, 160, 40))


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_stamp_is_painted_once_and_looks_and_reads_as_if_declared_in_place(driver, opacity):
    hud, stage = driver.app.overlay.hud, driver.app.overlay.stage
    stamps, painted = Stamps(stage, hud), []

    def counted(sketch, text):
        painted.append(text)
        paint_tag(sketch, text)

    def shown(declare):
        hud.begin(0)
        hud.opacity = opacity
        for x, y in PLACES:
            declare(x, y)
        return driver.screenshot().astype(int), hud.labels, hud.cards.texts

    stamped, *stamped_words = shown(lambda x, y: stamps.put(x, y, counted, "Tag"))
    declared, *words = shown(lambda x, y: paint_tag(hud, "Tag", x, y))
    # A stamp always takes the tinting shader, which rounds a little differently.
    assert abs(stamped - declared).max() <= 2
    assert stamped_words == words
    assert words[1] == ["Tag", "Tag"]
    assert painted == ["Tag"]
