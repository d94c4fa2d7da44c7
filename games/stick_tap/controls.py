"""Keys and pad buttons. Tapping has its own, so that a run of taps never buys anything."""

from games.kit.input.bindings import Binding

BINDINGS = (
    Binding("tap", "Tap", ("space",), ("face_a", "rtrigger")),
    Binding("catch", "Catch a comet", ("e",), ("ltrigger",)),
    Binding("confirm", "Buy or equip", ("enter",), ("face_x",)),
    Binding("up", "Row above", ("arrow_up", "w"), ("dpad_up", "lstick_up")),
    Binding("down", "Row below", ("arrow_down", "s"), ("dpad_down", "lstick_down")),
    Binding("left", "Upgrades tab", ("arrow_left", "a"), ("dpad_left", "lstick_left", "lshoulder")),
    Binding(
        "right", "Skins tab", ("arrow_right", "d"), ("dpad_right", "lstick_right", "rshoulder")
    ),
    Binding("amount", "Buy ×1, ×10 or Max", ("q",), ("lstick",)),
    Binding("best", "Go to the best buy", ("b",), ("rstick",)),
    Binding("shop", "Open or close the shop", ("tab",), ("face_y",)),
    Binding("pages", "Perks, worlds and statistics", ("p",), ("back",)),
    Binding("ascend", "Use the Trillion Crown", ("c",), ("face_b",)),
)
