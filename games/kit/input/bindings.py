"""Names for what a player can do, and the keys and pad buttons that do it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from games.core.storage.settings import Remap

PadFamily = Literal["xbox", "playstation", "nintendo"]

PAD_LABELS = {
    "face_a": "A",
    "face_b": "B",
    "face_x": "X",
    "face_y": "Y",
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "L3",
    "rstick": "R3",
    "back": "Select",
    "start": "Start",
    "dpad_up": "D-pad ↑",
    "dpad_down": "D-pad ↓",
    "dpad_left": "D-pad ←",
    "dpad_right": "D-pad →",
    "lstick_up": "Stick ↑",
    "lstick_down": "Stick ↓",
    "lstick_left": "Stick ←",
    "lstick_right": "Stick →",
}
"""Each input of a pad, and its label on an Xbox pad. face_a is the bottom button on every pad."""

_RELABELLED = (
    *("face_a", "face_b", "face_x", "face_y"),
    *("lshoulder", "rshoulder", "ltrigger", "rtrigger", "back", "start"),
)
_FAMILY_LABELS = {
    "playstation": ("×", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options"),
    "nintendo": ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "-", "+"),
}


def pad_label(button: str, family: PadFamily) -> str:
    """What is printed on the button."""
    if family in _FAMILY_LABELS and button in _RELABELLED:
        return _FAMILY_LABELS[family][_RELABELLED.index(button)]
    return PAD_LABELS.get(button, button)


class Binding(NamedTuple):
    name: str
    label: str
    """For the help card and the remapping list, such as "Hire a Guard"."""
    keys: Sequence[str] = ()
    """Physical keys, by Panda3D's names for a US layout."""
    pad: Sequence[str] = ()


def directions(verb: str = "Move") -> tuple[Binding, ...]:
    """Bindings named up, down, left and right, on the arrows, WASD, the D-pad and the stick."""
    return tuple(
        Binding(way, f"{verb} {way}", (f"arrow_{way}", key), (f"dpad_{way}", f"lstick_{way}"))
        for way, key in (("up", "w"), ("down", "s"), ("left", "a"), ("right", "d"))
    )


def remapped(bindings: Sequence[Binding], remaps: Mapping[str, Remap]) -> list[Binding]:
    return [
        binding._replace(keys=remap.keys, pad=remap.pad)
        if (remap := remaps.get(binding.name))
        else binding
        for binding in bindings
    ]
