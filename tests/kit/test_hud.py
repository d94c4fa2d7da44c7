"""The HUD's DirectGUI widgets, and how they answer."""

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget

from games.kit.color import WHITE
from games.kit.draw2d.boxes import Box
from games.kit.menus.overlay import MENU_BINDINGS
from games.kit.rects import Rect
from games.kit.ui.scrolling import Scroll
from games.testing import Driver

PLACE = Rect(100, 100, 222, 50)


def show(driver, declare):
    driver.app.runner.screen.declare = declare
    driver.advance(1 / 60)


def widgets(driver, kind):
    """Those under the GUI root, but for the host's pause button."""
    paths = driver.app.engine.gui.find_all_matches(f"**/{kind} *")
    in_order = sorted(paths, key=lambda path: path.get_sort())
    found = [DirectGuiWidget.guiDict[path.name.rsplit("-", 1)[1]] for path in in_order]
    return found[:-1] if kind == "DirectButton" else found


def draws(widget, state=0):
    return bool(widget.stateNodePath[state].find("**/+GeomNode"))


def test_each_declaration_is_a_widget_that_holds_its_own_shapes(blank):
    scroll = Scroll()

    def declare(hud):
        hud.panel(Rect(0, 0, 90, 90))
        hud.button("Play", PLACE, print)
        hud.bar(PLACE.moved(0, 100), 0.5, Box(WHITE), "Half")
        hud.slider("Volume", PLACE.moved(0, 200), 3, print, high=10, step=1)
        hud.entry("Name", PLACE.moved(0, 300), "Ada", caret=1)
        with hud.scrolling(scroll, Rect(500, 0, 200, 100), 400) as top:
            hud.label("Row", Rect(500, top, 200, 40))

    show(blank, declare)
    kinds = "Button", "WaitBar", "Slider", "Entry", "ScrolledFrame", "Label"
    [button], [bar], [slider], [entry], [view], [row] = (
        widgets(blank, f"Direct{k}") for k in kinds
    )
    assert (button["text"], row["text"], bar["value"], slider["value"]) == ("Play", "Row", 0.5, 3)
    assert (entry.get(), entry.getCursorPosition()) == ("Ada", 1)
    assert row.get_parent().node() == view.canvas.node()
    assert all(draws(button, state) for state in range(4))
    assert all(map(draws, (bar, slider, entry, row, widgets(blank, "DirectFrame")[0])))

    assert blank.screenshot()[100:150, 100:322].any()
    button.hide()
    assert not blank.screenshot()[100:150, 100:322].any()


def test_a_widget_lasts_while_its_text_changes_and_others_come_and_go(blank):
    seen = set()
    for frame in range(30):

        def declare(hud, frame=frame):
            if frame % 2:
                hud.box(Rect(0, 0, 50, 50), Box(WHITE))
            hud.label("Score", PLACE)
            hud.label(str(frame), PLACE.moved(0, 100))

        show(blank, declare)
        labels = widgets(blank, "DirectLabel")
        assert [label["text"] for label in labels] == ["Score", str(frame)]
        seen.add(tuple(label.guiId for label in labels))
    assert len(seen) == 1


def test_a_button_goes_through_its_four_states(blank):
    show(blank, lambda hud: hud.button("Play", PLACE, list))
    [button] = widgets(blank, "DirectButton")
    states = [button.guiItem.get_state()]
    for act in (
        lambda: blank.pointer_down(*PLACE.center),
        blank.pointer_up,
        lambda: show(blank, lambda hud: hud.button("Play", PLACE, list, enabled=False)),
    ):
        act()
        states.append(button.guiItem.get_state())
    assert states == [0, 1, 2, 3]


def test_a_button_takes_the_pointer_where_it_now_is(blank):
    presses = []
    wide = PLACE._replace(width=600)
    for area, hits in ((PLACE, 0), (wide, 1), (PLACE, 0), (PLACE.moved(450, 0), 1)):
        show(blank, lambda hud, area=area: hud.button("Play", area, lambda: presses.append(1)))
        blank.advance(1)
        presses.clear()
        blank.click_at(600, 120)
        assert len(presses) == hits


def test_a_slider_follows_clicks_drags_and_keys(blank):
    values = [0.5]
    show(blank, lambda hud: hud.slider("Volume", PLACE, values[-1], values.append))
    blank.click_at(111 + 200 * 0.2, 125)
    assert values == [0.5, 0.2]
    blank.drag((151, 125), (600, 400))
    assert values[-1] == 1 and len(values) > 4
    buttons, controls = blank.app.runner.hud.buttons, blank.app.runner.controls
    controls.rebind(MENU_BINDINGS)
    controls.presses = ["left"]
    buttons.navigate()
    assert values[-1] == 0.95


def test_a_click_in_an_entry_tells_the_place_in_its_text(blank):
    places = []
    show(blank, lambda hud: hud.entry("Name", PLACE, "Ada", press=places.append))
    for x in (110, 300):
        blank.click_at(x, 125)
    assert places == [0, 3]


def test_labels_out_of_sight_are_listed_apart(blank):
    scroll, view = Scroll(), Rect(0, 0, 200, 100)

    def declare(hud):
        with hud.scrolling(scroll, view, 400) as top:
            hud.label("Near", Rect(0, top, 200, 40))
            hud.label("Far", Rect(0, top + 300, 200, 40))

    show(blank, declare)
    hud = blank.app.runner.hud
    assert [(label.text, label.scroll) for label in hud.labels] == [("Near", view)]
    assert [(label.text, label.scroll) for label in hud.hidden_labels] == [("Far", view)]


@pytest.fixture
def pressed(blank):
    """The names of the buttons pressed. Pressing Delete puts Confirm in its place."""
    names = []

    def declare(hud):
        name = "Confirm" if names else "Delete"
        hud.button(name, PLACE, lambda: names.append(name))

    show(blank, declare)
    blank.advance(1)
    return names


@pytest.mark.parametrize("gap", [0, 0.1, 0.3])
def test_the_rest_of_a_burst_of_clicks_misses_a_button_that_has_just_appeared(blank, pressed, gap):
    for wobble in (0, 3, -8, 5, 0, 2):
        blank.click_at(200 + wobble, 125)
        blank.advance(gap)
    assert pressed == ["Delete"]
    blank.advance(0.45)
    blank.click_at(200, 125)
    assert pressed == ["Delete", "Confirm"]


def test_a_pointer_that_moves_to_a_new_button_need_not_wait(blank, pressed):
    blank.click_at(120, 125)
    blank.click_at(200, 125)
    assert pressed == ["Delete", "Confirm"]


def test_a_script_need_not_wait(blank, pressed):
    blank.click("Delete")
    blank.click("Confirm")
    assert pressed == ["Delete", "Confirm"]


def test_a_press_does_not_pass_to_the_button_that_takes_its_place(blank):
    names = []
    show(blank, lambda hud: hud.button("Old", PLACE, lambda: names.append("Old")))
    blank.pointer_down(*PLACE.center)
    show(blank, lambda hud: hud.button("New", PLACE, lambda: names.append("New")))
    blank.advance(1)
    blank.pointer_up()
    assert names == []


@pytest.mark.parametrize("key", ["enter", "face_a"])
def test_a_key_meant_for_the_game_does_not_press_a_menu_that_has_just_appeared(blank, key):
    blank.focus(False)
    blank.focus(True)
    for _ in range(5):
        blank.queue_press(key)
        blank.advance(0.2)
    assert blank.app.state == "Paused"
    blank.advance(0.3)
    blank.queue_press(key)
    blank.advance(0.1)
    assert blank.app.state == "Playing"


def test_no_double_click_in_the_pause_menu_presses_two_buttons():
    with Driver() as driver:
        driver.open("stick-tap", seed=1)
        driver.press("escape")
        x, y = driver.find("Restart")
        for across in (-100, 0, 100):
            driver.advance(0.5)
            driver.click_at(x + across, y)
            asking = driver.buttons()
            driver.click_at(x + across, y)
            assert driver.buttons() == asking and "Cancel" in asking
            driver.click("Cancel")
