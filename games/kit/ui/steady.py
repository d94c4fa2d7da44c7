"""The part of a HUD that seldom changes, which is declared and drawn only when it does."""

from collections.abc import Callable
from typing import Any

from games.kit.draw2d.stills import Still
from games.kit.stage import Stage
from games.kit.ui.hud import Declared, Hud

Part = tuple[Callable[..., object], *tuple[Any, ...]]
"""What paints it, and its details."""


class Steady:
    def __init__(self, stage: Stage, hud: Hud, still: Still | None = None) -> None:
        """It is the top layer of the still, by default a new one just beneath the HUD."""
        self._hud = hud
        self._cards = stage.cards(within=still or stage.still(under_hud=True))
        self._declared = Declared([], [], [], [], 0)
        self._causes: tuple[object, ...] = ()

    def show(self, *parts: Part) -> None:
        """Begin the frame's HUD with what each `paint(*details)` declares. The rest lies above.

        They are called only when some details, which must be values, differ from the last frame's,
        or their buttons or lists are stirring. So they may read nothing else that changes.
        """
        hud = self._hud
        causes = parts, self._stirrings()
        if causes == self._causes:
            hud.repeat(self._declared)
            return
        self._cards.clear()
        self._causes = causes
        self._declared = hud.record(self._cards, lambda: [paint(*rest) for paint, *rest in parts])

    def _stirrings(self) -> tuple[object, ...]:
        """All that buttons and lists look at. If declaring them changed none of it, they rest."""
        hud, controls, declared = self._hud, self._hud.controls, self._declared
        hardware = controls.hardware
        return (
            hud.dt > 0,
            hud.buttons.focus,
            hud.buttons.held and hud.buttons.held.key,
            hardware.device,
            hardware.pad_in_use,
            [
                (
                    button.key,
                    button.glow,
                    button.sink,
                    button.hotspot and button.hotspot.hovered and 1 + hardware.pointer_moved,
                    isinstance(button.press, str) and controls.held(button.press),
                )
                for button in declared.buttons
                if button.press
            ],
            [
                (*vars(scroll).values(), hardware.pointer, hardware.pointer_down, hardware.wheel)
                for scroll in declared.scrolls
            ],
        )
