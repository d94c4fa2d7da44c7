"""The HUD's DirectGUI widgets. They take the pointer, and the HUD's cards give them their looks."""

from collections.abc import Callable

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectButton import DirectButton
from panda3d.core import NodePath, PandaNode, PGButton

from games.kit.rects import Rect


class Hotspot:
    def __init__(
        self, parent: "NodePath[PandaNode]", whole: Rect, report: Callable[[str], None]
    ) -> None:
        """`parent` spans -1..1 over `whole`. Reports "down", "up" and "click"."""
        self._parent = parent
        self._whole = whole
        self._place: tuple[Rect, int] | None = None
        self._widget = DirectButton(
            parent=parent,
            relief=None,
            frameSize=(0, 0, 0, 0),
            pressEffect=0,
            rolloverSound=None,
            clickSound=None,
            command=lambda: report("click"),
        )
        self._widget.bind(DGG.B1PRESS, lambda _: report("down"))
        self._widget.bind(DGG.B1RELEASE, lambda _: report("up"))

    @property
    def hovered(self) -> bool:
        return self._widget.guiItem.get_state() in (PGButton.S_rollover, PGButton.S_depressed)

    def place(self, area: Rect, order: int) -> None:
        """Where hotspots overlap, the one with the higher order takes the pointer."""
        if self._place != (area, order):
            self._place = area, order
            across, down = 2 / self._whole.width, 2 / self._whole.height
            self._widget.guiItem.set_frame(
                area.x * across - 1,
                area.right * across - 1,
                1 - area.bottom * down,
                1 - area.y * down,
            )
            self._widget.reparent_to(self._parent, order)

    def hide(self) -> None:
        if self._place:
            self._place = None
            self._widget.detach_node()
            self._widget.guiItem.set_state(PGButton.S_ready)

    def destroy(self) -> None:
        self._widget.destroy()
