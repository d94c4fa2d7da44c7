"""The kit's pixels, checked against what numpy says they should be."""

import numpy as np
import pytest
from panda3d.core import OrthographicLens

from games.kit.color import WHITE
from games.kit.draw2d import paint
from games.kit.draw2d.atlas import TOP_LEFT
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.rects import Rect
from games.kit.stage import pixels_per_point, stage_pixels
from games.kit.text import fonts
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font, Typesetter
from games.kit.ui.effects import Particles
from games.kit.ui.scrolling import Scroll

NOISE = np.random.default_rng(1).integers(0, 256, (40, 50, 4), np.uint8)


@pytest.fixture
def driver(blank):
    return blank


@pytest.fixture
def cards(driver):
    return driver.app.runner.stage.cards()


def picture(driver):
    driver.advance(1 / 60)
    return driver.screenshot().astype(int)


@pytest.mark.parametrize("tint", [WHITE, (1, 0.5, 0.25, 0.5)])
def test_a_sprite_is_drawn_pixel_for_pixel_with_its_tint(driver, cards, tint):
    cards.add(cards.atlas.add(NOISE, TOP_LEFT), 100.3, 199.8, tint=tint)
    expected = NOISE[..., :3] * (NOISE[..., 3:] / 255) * tint[:3] * tint[3]
    assert np.abs(picture(driver)[200:240, 100:150] - expected).max() <= 4


def test_a_card_over_the_edge_or_a_clip_is_cut_and_not_squeezed(driver, cards):
    sprite = cards.atlas.add(NOISE, TOP_LEFT)
    cards.add(sprite, 100, 200)
    cards.add(sprite, -20, 200)
    cards.clip(Rect(310, 200, 20, 10))
    cards.add(sprite, 300, 200)
    seen = picture(driver)
    assert np.abs(seen[200:240, :30] - seen[200:240, 120:150]).max() <= 2
    assert np.abs(seen[200:210, 310:330] - seen[200:210, 110:130]).max() <= 2
    assert not seen[210:240, 300:350].any()


def test_pixel_art_keeps_hard_edges_under_zoom(driver):
    stage = driver.app.runner.stage
    cards = stage.cards(stage.new_atlas(smooth=False))
    cards.look((100, 100), 3)
    art = paint.pixel_art("w. .w", {"w": WHITE})
    cards.add(cards.atlas.add(art, TOP_LEFT), 0, 0)
    assert (picture(driver)[100:106, 100:106] == paint.enlarge(art, 3)[..., :3]).all()


def test_many_cards_keep_their_order_across_draw_calls(driver, cards):
    shades = np.linspace((0, 0, 0, 1), (1, 1, 1, 1), 500)
    cards.add_many(cards.atlas.white, [(50, 50)] * 500, scale=10, tint=shades)
    assert cards.draw_calls == 3
    assert picture(driver)[50, 50].min() >= 253
    cards.clear()
    assert not picture(driver)[50, 50].any()


def test_a_box_has_round_corners_and_a_border_at_any_size(driver, cards):
    draw_box(
        cards, Rect(100, 100, 500, 300), Box((0, 0, 1, 1), radius=20, border=WHITE, border_width=2)
    )
    seen = picture(driver)
    assert seen[250, 350].tolist() == [0, 0, 255]
    assert not seen[101, 101].any()
    assert not seen[250, 600].any()
    assert all(seen[spot].min() > 250 for spot in ((250, 100), (250, 599), (100, 350), (399, 350)))


def test_a_viewport_shows_its_buffer_in_every_frame(driver):
    area = Rect(100, 100, 90, 60)
    driver.app.runner.stage.viewport(
        area, OrthographicLens(), pixel_size=3, background=(1, 0, 0, 1)
    )
    for _ in range(3):
        assert (picture(driver)[100:160, 100:190] == (255, 0, 0)).all()


def test_particles_fly_out_fade_and_never_outgrow_their_pool(driver, cards):
    sparks = Particles(cards.atlas.white, capacity=100)
    for _ in range(30):
        sparks.burst(300, 300, WHITE, count=20, speed=(200, 300), life=(0.5, 0.5))
    sparks.draw(cards, 0.2)
    seen = picture(driver)
    assert cards.draw_calls == 1
    assert seen[240:360, 240:360].any()
    assert not seen[290:310, 290:310].any()
    cards.clear()
    sparks.draw(cards, 0.31)
    assert cards.draw_calls == 0


@pytest.mark.parametrize("size", [8, 16, 24])
def test_the_pixel_font_is_exact(size):
    coverage = fonts.glyph(Face.PIXEL, size, "B").coverage
    assert coverage.shape == (size * 7 // 8,) * 2
    assert set(coverage.flat) == {0, 255}


def test_text_stays_text_whatever_it_holds(driver, cards):
    typesetter = Typesetter(cards)
    odd = typesetter.write("a\x01b\x05\ud800𓀀z", 300, 300, Font())
    assert odd.width == pytest.approx(typesetter.width("a?b???z", Font()), abs=2)
    assert cards.missing == {"\x01", "\x05", "\ud800", "𓀀"}


def test_a_label_shrinks_and_is_then_cut_short(driver):
    words = "Hire troops, then launch a wave!"
    driver.app.runner.screen.declare = lambda hud: [
        hud.label(words, Rect(0, 0, room, 30)) for room in (400, 200, 60)
    ]
    driver.advance(0.1)
    whole, shrunk, cut = driver.huds()[0].labels
    assert whole.letter_height > shrunk.letter_height
    assert [label.cut for label in (whole, shrunk, cut)] == [False, False, True]
    assert (shrunk.area.width, cut.area.width) <= (200, 60)


@pytest.fixture
def pressed(driver):
    """The rows pressed in a scrolling list, whose third row is disabled."""
    rows, scroll = [], Scroll()

    def declare(hud):
        with hud.scrolling(scroll, Rect(100, 100, 200, 200), 1000) as top:
            for row in range(20):
                area = Rect(100, top + 50 * row, 200, 48)
                hud.button(
                    f"Row {row}",
                    area,
                    lambda row=row: rows.append(row),
                    enabled=row != 2,
                    repeat=True,
                )

    driver.app.runner.screen.declare = declare
    driver.advance(0.1)
    return rows


def test_a_list_scrolls_by_wheel_and_drag_and_a_drag_presses_nothing(driver, pressed):
    driver.wheel(200, 120, 2)
    driver.advance(1)
    assert driver.buttons()[0] == "Row 2"
    driver.drag((200, 280), (200, 120))
    assert int(driver.buttons()[0].removeprefix("Row ")) >= 5
    assert not pressed


def test_a_disabled_button_does_nothing_and_shields_the_game(driver, pressed):
    driver.click("Row 2")
    driver.click("Row 1")
    assert (pressed, driver.state()["score"]) == ([1], 0)
    driver.click_at(200, 320)  # Where a row would be, were it not scrolled away.
    assert (pressed, driver.state()["score"]) == ([1], 1)


def test_holding_a_button_repeats_it(driver, pressed):
    driver.pointer_down(*driver.find("Row 0"))
    driver.advance(0.75)
    driver.pointer_up()
    driver.advance(1)
    assert pressed == [0] * 5


def test_a_button_looks_different_hovered_pressed_and_disabled(driver, pressed):
    def shade(y):
        driver.advance(0.3)
        return picture(driver)[y, 110].sum()

    plain = shade(120)
    assert shade(220) < plain
    driver.pointer_move(200, 120)
    assert shade(120) > plain
    driver.pointer_down(200, 120)
    assert shade(120) < plain


@pytest.mark.parametrize("window", [(1, 1), (2, 3000), (8192, 5), (390, 844), (7680, 4320)])
def test_any_window_gives_a_stage_that_can_be_laid_out(window):
    pixels = stage_pixels(window)
    short, long = sorted(side / pixels_per_point(pixels, 1.5) for side in pixels)
    assert short >= 389.9
    assert 639.9 <= long <= 3.61 * short
