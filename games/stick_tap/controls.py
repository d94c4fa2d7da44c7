"""Keys and pad buttons. Tapping has its own, so that a run of taps never buys anything."""

from games.core.sim.rules import Action
from games.kit.audio.player import Speaker
from games.kit.input.bindings import Binding
from games.kit.input.controls import Controls
from games.stick_tap.hud.shop import Shop
from games.stick_tap.rules import economy
from games.stick_tap.rules.actions import Buy
from games.stick_tap.rules.state import Run

BINDINGS = (
    Binding("tap", "Tap", ("space",), ("face_a", "rtrigger")),
    Binding("confirm", "Buy or equip", ("enter",), ("face_x",)),
    Binding("up", "Row above", ("arrow_up", "w"), ("dpad_up", "lstick_up")),
    Binding("down", "Row below", ("arrow_down", "s"), ("dpad_down", "lstick_down")),
    Binding("left", "Upgrades tab", ("arrow_left", "a"), ("dpad_left", "lstick_left", "lshoulder")),
    Binding(
        "right", "Skins tab", ("arrow_right", "d"), ("dpad_right", "lstick_right", "rshoulder")
    ),
    Binding("shop", "Open or close the shop", ("tab",), ("face_y",)),
    Binding("ascend", "Use the Trillion Crown", ("c",), ("face_b",)),
)


def browse(shop: Shop, run: Run, controls: Controls, speaker: Speaker) -> list[Action]:
    """Work the shop by keys or pad. Returns the purchase that they ask for, if any."""
    if controls.pressed("shop"):
        shop.toggle()
        speaker.play("turn")
    if not shop.browsing.open:
        return []
    for tab, name in enumerate(("left", "right")):
        if controls.pressed(name):
            shop.choose_tab(tab)
            speaker.play("turn")
    if step := controls.repeated("down") - controls.repeated("up"):
        # Only a fresh press goes round the end of the list, so holding a key stops there.
        shelf = shop.browsing.shelf
        fresh = controls.pressed("down") or controls.pressed("up")
        if fresh or 0 <= shelf.cursor + step < len(shelf.rows):
            shop.move_cursor(step)
            speaker.play("step")
    shelf = shop.browsing.shelf
    action = shelf.rows[shelf.cursor].action
    again = (
        controls.repeated("confirm")
        and isinstance(action, Buy)
        and economy.can_buy(run, action.upgrade)
    )
    return [action] if again or controls.pressed("confirm") else []
