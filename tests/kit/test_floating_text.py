from types import SimpleNamespace

from games.kit.color import WHITE
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.effects import FloatingText

LARGE, SMALL = Font(Face.BOLD, 30, WHITE), Font(Face.BOLD, 18, WHITE)


def shown_after(floating, seconds):
    for _ in range(round(seconds * 60)):
        written = []
        floating.draw(
            SimpleNamespace(write=lambda text, *_, to=written, **__: to.append(text)), 1 / 60
        )
    return written


def test_small_words_give_way_to_large_ones_until_those_are_gone():
    floating = FloatingText()
    floating.add("large", 100, 100, LARGE, rise=0, life=0.5, width=60)
    floating.add("small", 120, 105, SMALL, rise=0, life=2, width=40)
    floating.add("apart", 200, 100, SMALL, rise=0, life=2, width=40)
    assert shown_after(floating, 0.2) == ["large", "apart"]
    assert shown_after(floating, 0.5) == ["small", "apart"]


def test_of_equal_words_the_newer_stay_and_those_with_no_width_never_give_way():
    floating = FloatingText()
    for text, width in (("old", 60), ("plain", 0), ("new", 60)):
        floating.add(text, 100, 100, LARGE, width=width)
        shown = shown_after(floating, 0.1)
    assert shown == ["plain", "new"]
