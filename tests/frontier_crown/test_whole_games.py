"""From a new map to Village Head, through the real devices."""

from math import copysign, dist

import pytest

from games.frontier_crown.hud.layout import lay_out
from games.frontier_crown.rules.tuning import DEPOSITS, HOUSE_COST
from games.kit.rects import Rect
from tests.frontier_crown.helpers import place
from tests.real_window import RealWindow, wait_for

pytestmark = pytest.mark.slow

SPEED = 150


class Keyboard:
    size = (1280, 720)

    def __init__(self, driver):
        self.driver = driver

    def walk(self, across, down):
        for gap, keys in ((across, "ad"), (down, "ws")):
            self.driver.key_down(keys[gap > 0])
            self.driver.advance(min(abs(gap) / SPEED, 3))
            self.driver.key_up(keys[gap > 0])

    def gather(self, seconds):
        self.driver.key_down("e")
        self.driver.advance(seconds)
        self.driver.key_up("e")

    def swap(self):
        self.driver.press("t")

    def build(self):
        self.driver.press("b")

    def play_on(self):
        self.driver.press("enter")


class Pad(Keyboard):
    def walk(self, across, down):
        gap = dist((across, down), (0, 0))
        self.driver.stick(across / gap, -down / gap)
        self.driver.advance(min(gap / SPEED, 3))
        self.driver.stick(0, 0)

    def gather(self, seconds):
        self.driver.pad_down("face_a")
        self.driver.advance(seconds)
        self.driver.pad_up("face_a")

    def swap(self):
        self.driver.pad("face_x")

    def build(self):
        self.driver.pad("face_y")

    def play_on(self):
        self.driver.pad("face_a")


class Pointer(Keyboard):
    size = (390, 844)

    def walk(self, across, down):
        x, y = lay_out(Rect(0, 0, *self.size)).joystick.center
        gap = dist((across, down), (0, 0))
        self.driver.pointer_down(x, y)
        self.driver.pointer_move(x + across / gap * 60, y + down / gap * 60)
        self.driver.advance(min(gap / SPEED, 3))
        self.driver.pointer_up()

    def gather(self, seconds):
        self.driver.pointer_down(*self.driver.find("GATHER"))
        self.driver.advance(seconds)
        self.driver.pointer_up()

    def swap(self):
        self.driver.click("SWAP TOOL")

    def build(self):
        self.driver.click("BUILD HOUSE")

    def play_on(self):
        self.driver.click("PLAY ON")


class Clicks(Pointer):
    """No joystick, and no GATHER: it clicks the deposit, or else its mark on the minimap."""

    size = (1280, 720)

    def walk(self, across, down):
        x, y = place(self.driver)
        pixel = self.driver.locate(x + across, y + down - 10)
        if not Rect(300, 160, 740, 400).contains(pixel):
            square = lay_out(Rect(0, 0, *self.size)).minimap.inset(4)
            shares = (x + across) / 3520, (y + down) / 2496
            pixel = square.x + shares[0] * square.width, square.y + shares[1] * square.width
        self.driver.click_at(*pixel)
        self.driver.advance(dist((across, down), (0, 0)) / SPEED)

    def gather(self, seconds):
        self.driver.advance(seconds)


def take_a_turn(driver, hands):
    state, here = driver.state(), place(driver)
    lacking = [kind for kind, cost in HOUSE_COST.items() if state["stock"][kind] < cost]
    if not lacking:
        hands.build()
        if "Find a clear patch of grass to build." in driver.texts():
            hands.walk(40, copysign(40, 1248 - here[1]))
        return
    deposit = min(
        (it for it in state["deposits"] if it["left"] and it["resource"] in lacking),
        key=lambda it: dist((it["x"], it["y"]), here),
    )
    if dist((deposit["x"], deposit["y"]), here) > 45:
        hands.walk(deposit["x"] - here[0], deposit["y"] - here[1])
    elif DEPOSITS[deposit["resource"]].tool not in (None, state["player"]["tool"]):
        hands.swap()
    else:
        hands.gather(0.4 * deposit["left"])


@pytest.mark.parametrize(("device", "seed"), [(Keyboard, 1), (Pointer, 2), (Pad, 3), (Clicks, 4)])
def test_one_device_is_enough_to_become_village_head(driver, device, seed):
    driver.resize(*device.size)
    driver.open("frontier-crown", seed=seed)
    for _ in range(200):
        if len(driver.state()["houses"]) < 5:
            take_a_turn(driver, device(driver))
    while driver.state()["population"] < 10 and driver.state()["tick"] < 60 * 300:
        assert "VILLAGE HEAD UNLOCKED" not in driver.texts()
        driver.advance(4)
    assert "VILLAGE HEAD UNLOCKED" in driver.texts()
    assert "crowned" in driver.sounds()

    driver.advance(4)
    device(driver).play_on()
    before = place(driver)
    device(driver).walk(0, 70)
    assert dist(place(driver), before) > 50, "play goes on"
    assert "Rank: Village Head   Population: 10/11" in driver.texts()


def test_a_click_walks_in_a_real_window(tmp_path):
    with RealWindow(tmp_path, "play", "frontier-crown", "--size", "1280x720") as window:
        window.click(740, 400)
        wait_for(lambda: (it := window.saved("frontier-crown")) and it["player"]["x"] == 980)
        assert window.quit() == 0
        assert window.saved("frontier-crown")["player"]["y"] == 1288
