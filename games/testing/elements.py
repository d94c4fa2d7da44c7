"""The labels and buttons that the HUDs hold in this frame, measured in pixels."""

from collections.abc import Iterator
from typing import NamedTuple

from games.kit.rects import Pixels, Rect
from games.kit.ui.hud import Hud


class Element(NamedTuple):
    texts: tuple[str, ...]
    """A label's text; or a button's name, and then all that is written on it."""
    box: Rect
    in_view: Rect | None
    """The part of the box that is not scrolled away."""
    is_button: bool = False
    enabled: bool = True
    slides: bool = False
    panel: Rect | None = None
    """What a label is written on."""
    scroll: Rect | None = None
    """The view of the list that it scrolls in."""


def elements_of(hud: Hud, window: Pixels) -> Iterator[Element]:
    across, down = window[0] / hud.area.width, window[1] / hud.area.height

    def scaled(area: Rect) -> Rect:
        return Rect(area.x * across, area.y * down, area.width * across, area.height * down)

    def optional(area: Rect | None) -> Rect | None:
        return area and scaled(area)

    for button in hud.buttons.pressable:
        yield Element(
            tuple(button.texts),
            scaled(button.area),
            optional(button.visible),
            is_button=True,
            enabled=button.enabled and not button.dimmed,
            slides=button.adjust is not None,
            scroll=optional(button.scroll),
        )
    for labels, in_view in ((hud.labels, True), (hud.hidden_labels, False)):
        for label in labels:
            box = scaled(label.area)
            yield Element(
                (label.text,),
                box,
                box if in_view else None,
                panel=optional(label.frame),
                scroll=optional(label.scroll),
            )
