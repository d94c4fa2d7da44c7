"""What must hold of any screen at any size."""

from itertools import combinations

from games.kit.ui.hud import TOUCH

SIZES = [(1280, 720), (1280, 800), (1920, 1080), (3840, 2160), (390, 844), (844, 390)]
SLACK = 1.01
"""Edges snap to pixels."""


def inside(inner, outer):
    return outer.inset(-SLACK).overlap(inner) is not None and (
        inner.x >= outer.x - SLACK
        and inner.y >= outer.y - SLACK
        and inner.right <= outer.right + SLACK
        and inner.bottom <= outer.bottom + SLACK
    )


def layout_faults(driver, *, users_text=()):
    """`users_text` may be cut short, since users can type more than fits."""
    faults = set()
    least_letter = 9 if driver.app.engine.size == (1280, 800) else 0
    for hud in driver.huds():
        for label in hud.labels:
            if not inside(label.area, hud.area):
                faults.add(f"{label.text!r} leaves the window")
            if label.frame and not inside(label.area, label.frame):
                faults.add(f"{label.text!r} leaves its panel")
            if label.cut and label.text not in users_text:
                faults.add(f"{label.text!r} is cut short")
            if round(label.letter_height) < least_letter:
                faults.add(f"{label.text!r} has letters only {label.letter_height:.0f} px high")
        for one, other in combinations(hud.labels, 2):
            if one.frame and one.frame == other.frame and one.area.inset(0.5).overlap(other.area):
                faults.add(f"{one.text!r} overlaps {other.text!r}")
        for button in hud.buttons.pressable:
            if min(button.area.width, button.area.height) < TOUCH - 0.01:
                faults.add(f"the button {button.texts[0]!r} is under {TOUCH} points")
            if button.visible and not inside(button.visible, hud.area):
                faults.add(f"the button {button.texts[0]!r} leaves the window")
    buttons = [b for hud in driver.huds() for b in hud.buttons.pressable if b.visible]
    for one, other in combinations(buttons, 2):
        if one.visible.inset(0.01).overlap(other.visible):
            faults.add(f"the buttons {one.texts[0]!r} and {other.texts[0]!r} overlap")
    missing = {c for stage in driver.app.stages for layer in stage.layers for c in layer.missing}
    faults.update(f"no font has {c!r}" for c in missing if not any(c in t for t in users_text))
    return faults
