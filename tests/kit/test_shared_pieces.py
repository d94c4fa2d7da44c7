import sys

import numpy as np
import pytest

from games.core.durations import minutes_and_seconds
from games.kit.color import BLACK, WHITE
from games.kit.draw2d.pixel_canvas import PixelCanvas
from games.kit.lazy import lazy
from games.kit.particles import ParticlePool


class Sketch(PixelCanvas):
    palette = {"#": BLACK, "w": WHITE, "r": (1, 0, 0, 1)}  # noqa: RUF012


def same(canvas, rows):
    return np.array_equal(canvas.pixels, Sketch.parse(rows).pixels)


def test_pixel_art_is_outlined_swapped_and_cut_at_the_edges():
    assert same(Sketch.parse("wr").outlined(), ".##. #wr# .##.")
    assert same(Sketch.parse("wr.").swapped("wr", "rw").mirrored(), ".wr")
    assert same(Sketch(2, 2, "w").stamp(Sketch.parse("## .r"), 0, -1), "wr ww")
    assert same(Sketch.of(Sketch.parse("w. r#").image()).turned(1), "rw #.")


def test_a_translucent_box_tints_only_what_is_painted():
    canvas = Sketch.parse("w.")
    canvas.box(0, 0, 2, 1, (0, 0, 0, 0.5))
    assert canvas.image().tolist() == [[[127, 127, 127, 255], [0, 0, 0, 0]]]


def test_a_particle_waits_then_flies_and_falls_then_dies():
    pool = ParticlePool(4, dimensions=3)
    pool.emit(
        (1, 0, 0), [(2, 0, 0)], color=WHITE, life=2, size=4, gravity=(0, 0, -8), drag=0, delay=1
    )
    assert len(pool.advance(0.5).places) == 0
    assert pool.advance(1.5).places[0] == pytest.approx((3, 0, -4), abs=0.02)
    assert len(pool.advance(1.5).places) == 0
    assert pool.advance(0.1) is None


def test_a_lazy_name_is_imported_only_when_called(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    convert = lazy("colorsys:hsv_to_rgb")
    assert "colorsys" not in sys.modules
    assert convert(0, 1, v=1) == (1, 0, 0)


def test_minutes_and_seconds():
    assert [minutes_and_seconds(s) for s in (0, 67.9, 3600)] == ["0:00", "1:07", "60:00"]
