import re
from dataclasses import replace

import pytest

from games.kit.rects import Rect
from games.kit.ui.scrolling import Scroll
from games.template.game import GAME as STARS
from games.template.screen import SkyScreen
from games.testing import Driver, DriverError, expect
from tests.contract.subjects import playing


@pytest.fixture
def shop():
    """A Driver whose `bought` lists the rows whose Buy was clicked."""
    bought, scroll = [], Scroll()

    class Shop(SkyScreen):
        def draw_hud(self, sky):
            hud = self._context.hud
            hud.panel(Rect(10, 10, 320, 300))
            with hud.scrolling(scroll, Rect(20, 20, 300, 280), 30 * 50) as top:
                for row in range(30):
                    name, buy = Rect(20, top + 50 * row, 300, 44).split_x(-90)
                    hud.label(f"Item {row}", name)
                    hud.button("Buy", buy, lambda row=row: bought.append(row), key=row)
            hud.panel(Rect(350, 100, 200, 120))
            hud.label("Basket", Rect(350, 100, 200, 40))
            hud.button("Buy", Rect(360, 160, 90, 44), lambda: bought.append("basket"))
            face = hud.button("Hire", Rect(350, 240, 200, 60), print, text="", dimmed=True)
            hud.label("30 gold", face.area.split_x(100)[1])
            hud.button("Sell", Rect(350, 310, 200, 44), print, enabled=False)

    with playing(replace(STARS, screen=Shop)) as driver:
        driver.bought = bought
        yield driver


def test_it_finds_whole_texts_then_parts_and_patterns(stars):
    assert stars.get("Caught").text == stars.get(re.compile(r"\d of")).text == "Caught 0 of 0"
    assert (stars.get("Left").count, stars.get("t").count, stars.get("Up").count) == (1, 3, 0)
    assert [stars.get("t").nth(i).text for i in (0, 1, -1)] == ["Caught 0 of 0", "Left", "Right"]


def test_it_looks_afresh_and_measures_in_pixels(stars):
    left = stars.get("Left")
    assert left.box == (160, 326, 154, 52)
    stars.resize(2560, 1440)
    assert left.box == (960, 1312, 308, 104)
    left.click()
    assert stars.state()["basket"] == 1


def test_a_parent_narrows_it_and_a_click_scrolls_to_it(shop):
    assert shop.get("Buy").count == 31
    assert not shop.get("Item 27").visible
    for parent in ("Item 27", "Basket", "Item 2", "Item 29"):
        shop.get(parent).get("Buy").click()
    shop.get("Buy").nth(0).click()
    assert shop.bought == [27, "basket", 2, 29, 0]
    assert shop.get("Hire").get("gold").box.x > shop.get("Hire").box.center[0]
    assert shop.get("Basket").get("Sell").count == 0


@pytest.mark.parametrize("size", [(390, 640), (1280, 720)], ids=str)
def test_each_launcher_card_has_its_own_buttons(size):
    with Driver(size) as driver:
        titles = [game.title for game in driver.app.games.values()]
        boxes = {driver.get(title).get("How to play").box for title in titles}
        assert len(boxes) == len(titles)
        driver.get(titles[-1]).get("How to play").click()
        assert driver.app.overlay.dialogs


def test_dimmed_and_disabled_buttons_are_not_enabled(shop):
    assert [shop.get(text).enabled for text in ("Hire", "Sell", "Basket")] == [False, False, True]
    expect(shop.get("30 gold")).to_be_disabled(within=0)


def test_none_or_several_raise_and_say_what_there_is(shop):
    with pytest.raises(DriverError, match=r"31 things match get\('Buy'\).*nth or get"):
        shop.get("Buy").click()
    with pytest.raises(DriverError, match=r"nothing matches get\('Buy'\).nth\(40\)\n.*'Sell'"):
        shop.get("Buy").nth(40).click(within=0)
    with pytest.raises(DriverError, match="some text"):
        shop.get("").click()


def test_expect_waits_in_game_time_and_no_longer_than_it_must(stars):
    expect(stars.get("Left")).to_be_enabled()
    assert stars.recording().ticks == 0
    expect(stars.get("Caught")).to_have_text(re.compile("of 2$"))
    assert stars.recording().ticks == 120
    expect(stars).to_have_state(lambda state: state["fallen"] > 20, stars_left=37)
    expect(stars.get("Play again")).to_be_visible(within=60)
    expect(stars.get("Left")).to_be_hidden(within=0)
    expect(stars.get("Right")).to_have_count(0, within=0)
    assert stars.recording().ticks == 40 * 60


@pytest.mark.parametrize(
    ("claim", "found"),
    [
        (lambda d: expect(d.get("You win")).to_be_visible(within=1), "it matches nothing"),
        (lambda d: expect(d.get("Left")).to_be_hidden(within=1), "it matches 'Left'"),
        (lambda d: expect(d.get("Left")).to_be_disabled(within=1), "it matches 'Left'"),
        (lambda d: expect(d.get("Up")).to_be_enabled(within=1), "it matches nothing"),
        (lambda d: expect(d.get("Left")).to_have_text("Lef", within=1), "it matches 'Left'"),
        (lambda d: expect(d.get("Left")).to_have_count(2, within=1), "it matches 'Left'"),
        (lambda d: expect(d).to_have_state(basket=0, within=1), "it has {'basket': 2}"),
    ],
)
def test_a_failure_lists_what_was_on_screen(stars, claim, found):
    with pytest.raises(AssertionError) as failure:
        claim(stars)
    assert f"within 1 game seconds, but {found}" in str(failure.value)
    assert "buttons in view: 'Left', 'Right'" in str(failure.value)
    assert " of 1'" in str(failure.value)
    assert stars.recording().ticks == 60
