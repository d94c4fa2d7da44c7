import numpy as np
import pytest

from games.kit.rects import Rect
from games.kit.ui.scrolling import WHEEL_STEP
from games.stick_tap.game import GAME
from games.stick_tap.layout import lay_out
from games.stick_tap.rules import RULES
from games.stick_tap.rules.state import Keepsakes, Stats
from games.stick_tap.rules.tuning import TRILLION_CROWN, UPGRADES
from games.testing import Driver
from tests.contract.layout import layout_faults
from tests.stick_tap.staging import begin_with, row

ON_THE_LIST = 1080, 400
WARDROBE = [
    ("Gold Hero", 150, "skin", "gold", "Classic"),
    ("Shadow", 300, "skin", "shadow", "Classic"),
    ("Candy Pop", 600, "skin", "candy", "Classic"),
    ("Galaxy Rare", 1200, "skin", "galaxy", "Classic"),
    ("Inferno Mythic", 2500, "skin", "inferno", "Classic"),
    ("Blue Cap", 180, "hat", "cap", "No Hat"),
    ("Star Crown", 900, "hat", "crown", "No Hat"),
    ("Shades", 220, "accessory", "shades", "No Accessory"),
    ("Lucky Chain", 750, "accessory", "chain", "No Accessory"),
]


def begin(driver, score=0.0, *, crowned=False, ascensions=0, **stats):
    """With no crits, unless the test asks for them."""
    run = RULES.new_state(1, Keepsakes(ascensions=ascensions), "classic")
    run.score, run.stats = score, Stats(**{"crit_percent": 0} | stats)
    run.levels[TRILLION_CROWN] = int(crowned)
    begin_with(driver, run)


def score(driver):
    return driver.state()["score"]


def scroll_to(driver, name):
    driver.wheel(*ON_THE_LIST, round((row(driver, name).area.y - ON_THE_LIST[1]) / WHEEL_STEP))
    driver.advance(0.4)


def test_the_first_screen(driver):
    driver.open("stick-tap", seed=1)
    expected = {"SCORE", "PER TAP", "AUTO / SEC", "Tap the stick man to earn points", "Shop"}
    assert expected <= set(driver.texts())
    assert {"TAP", "Shop ←", "Upgrades", "Skins", "Stronger Arms"} <= set(driver.buttons())
    assert row(driver, "Stronger Arms").texts == [
        *("Stronger Arms", "Lv 0", "10", "+1 per tap"),
        *("+1.1 / tap (×2)", "10 taps", "BEST"),
    ]
    assert not any("Ascend" in text for text in driver.texts())


@pytest.mark.parametrize(
    "tap",
    [
        lambda driver: driver.click_at(*driver.locate(0, 0)),
        lambda driver: driver.click_at(*driver.locate(0, 1.2)),
        lambda driver: driver.click("TAP"),
        lambda driver: driver.press("space"),
        lambda driver: driver.pad("face_a"),
    ],
    ids=["chest", "head", "button", "space", "pad"],
)
@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_each_way_to_tap_earns_once_and_is_answered(driver, tap, size):
    driver.resize(*size)
    begin(driver, power=4, bonus=3)
    tap(driver)
    assert score(driver) == 7
    assert {"+7", "7", "Nice tap. Keep going"} <= set(driver.texts())
    assert driver.sounds()[-1] == "tap"
    wide, _, tall = driver.app.runner.screen.view.figure.root.get_scale()
    assert tall < 0.9 < 1.05 < wide


def test_a_crit_says_so(driver):
    begin(driver, crit_percent=90)
    driver.press("space")
    assert {"CRIT 3", "Critical bonk!"} <= set(driver.texts())
    assert "crit" in driver.sounds()


def test_empty_space_is_no_tap_and_a_held_key_is_only_one(driver):
    begin(driver)
    for place in [(1.6, 1), (-1.8, 0), (0, -2)]:
        driver.click_at(*driver.locate(*place))
    assert score(driver) == 0
    for _ in range(5):  # The system's key repeat sends more presses, with no release between.
        driver.key_down("space")
        driver.advance(0.4)
    assert score(driver) == 1


def test_a_million_helpers_show_only_a_few_bonks(driver):
    begin(driver, auto=1_000_000)
    driver.advance(2, fps=30)
    assert {"2.0m", "1.0m", "Your helper taps for you."} <= set(driver.texts())
    assert 1 <= sum(text.startswith("+") and text.endswith("k") for text in driver.texts()) <= 3


def test_a_row_is_disabled_until_it_can_be_paid_for(driver):
    begin(driver, 9)
    driver.click("Stronger Arms")
    assert (score(driver), row(driver, "Stronger Arms").enabled) == (9, False)
    driver.press("space")
    driver.click("Stronger Arms")
    assert (score(driver), driver.state()["stats"]["power"]) == (0, 2)
    assert row(driver, "Stronger Arms").texts[1:3] == ["Lv 1", "22"]


def test_a_click_on_a_disabled_row_never_reaches_the_figure_behind_it(driver):
    driver.resize(390, 844)
    begin(driver)
    driver.press("tab")
    driver.advance(0.4)
    shin = driver.locate(0.3, -1.2)
    driver.click_at(*shin)
    assert score(driver) == 1
    driver.press("tab")  # For a moment the figure is still moving out of the shop's way.
    assert row(driver, "Tiny Helper").area.contains(shin)
    driver.click_at(*shin)
    assert score(driver) == 1


def test_a_useless_upgrade_reads_max(driver):
    begin(driver, 1e6, crit_percent=50)
    driver.click("MAX")
    assert (score(driver), row(driver, "Lucky Bonk").enabled) == (1e6, False)


@pytest.mark.parametrize("by", ["pointer", "keyboard"])
def test_holding_a_row_buys_until_the_score_runs_out(driver, by):
    begin(driver, 10 + 22 + 34 + 46 + 5)
    if by == "pointer":
        driver.pointer_down(*driver.find("Stronger Arms"))
    else:
        driver.key_down("enter")
    driver.advance(2, fps=30)
    assert (driver.state()["levels"][0], score(driver)) == (4, 5)
    assert "refuse" not in driver.sounds()


@pytest.mark.parametrize("seconds", [0.1, 1])
def test_a_drag_scrolls_and_never_buys(driver, seconds):
    begin(driver, 1e6)
    x, y = driver.find("Golden Touch")
    driver.drag((x, y), (x, y - 200), seconds)
    driver.advance(0.6)
    assert score(driver) == 1e6
    assert "Stronger Arms" not in driver.buttons()


def test_the_wheel_reaches_every_upgrade_and_a_key_buys_only_what_is_in_view(driver):
    begin(driver, 1e8)
    seen = set()
    for _ in range(7):
        seen |= set(driver.buttons())
        driver.wheel(*ON_THE_LIST, 5)
        driver.advance(0.4)
    assert {upgrade.name for upgrade in UPGRADES} <= seen
    driver.press("enter")
    bought = [u.name for u, level in zip(UPGRADES, driver.state()["levels"], strict=True) if level]
    assert bought == ["Galaxy Forge"]
    assert "Galaxy Forge" in driver.buttons()


@pytest.mark.parametrize(
    ("up", "down", "right", "buy", "fold"),
    [
        ("arrow_up", "arrow_down", "arrow_right", "enter", "tab"),
        ("dpad_up", "dpad_down", "dpad_right", "face_x", "face_y"),
    ],
)
def test_keys_or_a_pad_alone_work_the_shop(driver, up, down, right, buy, fold):
    begin(driver, 1e12 + 150)
    driver.press(fold)
    driver.press(buy)
    assert driver.buttons() == ["Shop →", "Stats", "TAP", "Pause"]
    for key in (fold, right, down, buy, "arrow_left", up):
        driver.press(key)
    driver.advance(0.6)
    assert "Trillion Crown" in driver.buttons()
    driver.press(buy)
    assert (driver.state()["wardrobe"]["skin"], driver.state()["levels"][-1]) == ("gold", 1)
    assert "TRILLION CROWN!" in driver.texts()


@pytest.mark.parametrize(("name", "price", "slot", "key", "plain"), WARDROBE)
def test_a_cosmetic_is_bought_shown_taken_off_and_worn_again(driver, name, price, slot, key, plain):
    def figure():
        return driver.screenshot()[150:620, 430:850].astype(int)

    begin(driver, price)
    driver.click("Skins")
    scroll_to(driver, name)
    assert row(driver, name).texts[1].startswith("Cost ")
    driver.click(name)
    assert (score(driver), driver.state()["wardrobe"][slot]) == (0, key)
    assert row(driver, name).texts == [name, "Equipped"]

    # At the very same moment of the animation, only the cosmetic can make the pictures differ.
    worn, run = figure(), driver.app.runner.source.state
    setattr(run.wardrobe, slot, getattr(Keepsakes().wardrobe, slot))
    driver.app.step(0)
    assert (np.abs(worn - figure()).sum(axis=2) > 60).sum() > 500
    setattr(run.wardrobe, slot, key)

    scroll_to(driver, plain)
    driver.click(plain)
    scroll_to(driver, name)
    assert row(driver, name).texts == [name, "Owned"]
    driver.click(name)
    assert (score(driver), driver.state()["wardrobe"][slot]) == (0, key)


def test_ascending_asks_first(driver):
    begin(driver, 500, crowned=True)
    driver.click("Ascend")
    driver.click_at(*driver.locate(0, 1.4))
    driver.click("Not yet")
    assert (score(driver), driver.state()["ascensions"]) == (500, 0)
    driver.click("Ascend")
    driver.resize(844, 390)
    driver.click("Ascend now")
    assert (score(driver), driver.state()["ascensions"]) == (0, 1)
    assert "Ascend" not in driver.buttons()
    stars = driver.app.runner.screen.view.figure.viewport.scene.find("orbit")
    assert (stars.is_hidden(), stars.get_instance_count()) == (False, 1)


@pytest.mark.parametrize(
    ("ascend", "right", "confirm"),
    [("c", "arrow_right", "enter"), ("face_b", "dpad_right", "face_a")],
)
def test_ascending_by_keys_or_pad_is_never_an_accident(driver, ascend, right, confirm):
    begin(driver)
    driver.press(ascend)
    assert "Ascend?" not in driver.texts()
    begin(driver, crowned=True)
    for key in (ascend, confirm):
        driver.press(key)
    assert driver.state()["ascensions"] == 0
    for key in (ascend, right, confirm):
        driver.press(key)
    assert driver.state()["ascensions"] == 1


def test_time_away_is_paid_once_and_reported(driver):
    begin(driver, auto=2)
    driver.press("escape")
    driver.shift_clock(3600)
    driver.click("Resume")
    driver.press("space")
    assert score(driver) == pytest.approx(7201, abs=3)
    assert "Away for 1h 00m: helpers earned 7.2k" in driver.texts()
    for jump in (-3600, 3600):
        driver.shift_clock(jump)
        driver.press("space")
    assert score(driver) == pytest.approx(7203, abs=3)


def test_a_closed_game_earns_for_eight_hours_at_most(tmp_path):
    with Driver(home=tmp_path) as driver:
        begin(driver, auto=1)
    with Driver(home=tmp_path) as driver:
        driver.shift_clock(3 * 24 * 3600)
        driver.open("stick-tap")
        driver.advance(0.1)
        assert score(driver) == pytest.approx(8 * 3600, abs=2)
        assert "Away for 8h or more: helpers earned 28.8k" in driver.texts()


def test_a_resize_leaves_the_shop_as_it_was(driver):
    begin(driver)
    driver.click("Skins")
    driver.resize(390, 844)
    assert "Gold Hero" in driver.buttons()
    driver.click("Shop ←")
    driver.resize(844, 390)
    assert "Gold Hero" not in driver.buttons()


def test_the_backdrop_and_the_ring_are_kept_from_frame_to_frame(driver):
    begin(driver)
    driver.advance(0.4)
    first, *_, last = (driver.screenshot() for _ in range(4))
    assert (first == last).all()
    x, y = map(round, driver.locate(-1.72, -1.38))
    assert last[y, x, 2] > 200


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (640, 390)])
def test_large_numbers_and_every_panel_fit(driver, size):
    driver.resize(*size)
    begin(driver, 1e200, crowned=True, ascensions=120, auto=10**9, crit_multiplier=10**7)
    for key in ["arrow_down"] * len(UPGRADES) + ["arrow_right", "arrow_up", "c"]:
        driver.press(key)
        driver.advance(0.2)
        assert not layout_faults(driver)


@pytest.mark.parametrize("long", [640, 700, 844, 1000, 1280, 1400])
@pytest.mark.parametrize("short", [390, 480, 559, 560, 640, 720])
def test_the_shop_never_hides_the_figure(long, short):
    for area in (Rect(0, 0, long, short), Rect(0, 0, short, long)):
        layout = lay_out(area)
        x, y, unit = layout.shop_open
        figure = Rect(x - 1.5 * unit, y - 3.5 * unit, 3 * unit, 3.7 * unit)
        assert area.overlap(figure) == pytest.approx(figure)
        assert unit > 40
        for panel in (layout.shop, layout.totals, layout.tap):
            assert not figure.overlap(panel)


def test_every_sound_renders_without_clipping():
    for make in GAME.soundtrack.effects.values():
        assert 0.05 < np.abs(make()).max() <= 1


def test_a_row_lights_up_when_its_new_price_is_reached_in_the_very_next_frame(driver):
    begin(driver, 21)
    driver.advance(1)
    run = driver.app.runner.source.state
    run.levels[0] = 1  # From 10 points to 22.
    driver.advance(1 / 60)
    assert not row(driver, "Stronger Arms").enabled
    run.score = 22
    driver.advance(1 / 60)
    assert row(driver, "Stronger Arms").enabled


def test_every_tap_shows_its_gain_even_where_a_crit_is_floating(driver):
    begin(driver)
    run = driver.app.runner.source.state
    for power in range(100, 130):
        run.stats = Stats(power=power, crit_percent=50)
        driver.click_at(*driver.locate(0, 0))
        driver.advance(0.1)
        assert {f"CRIT {3 * power}", f"+{power}"} & set(driver.texts())
