"""Pictures and buttons for the HUD, with pixels as big as those of its lettering."""

from games.frontier_crown.art import style
from games.frontier_crown.view.sprites import Picture, Sprites
from games.kit.rects import Rect
from games.kit.ui.buttons import Press
from games.kit.ui.hud import Hud


class PixelWidgets:
    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        zoom = hud.cards.zoom
        fineness = round(style.TEXT.size * zoom) // 8 if zoom >= 1 else 2 * zoom
        self.dot = fineness / zoom
        """One of those pixels, in points."""
        self._sprites = Sprites(hud.cards.atlas, fineness, zoom)

    def picture(self, picture: Picture, x: float, y: float) -> None:
        self._hud.cards.add(self._sprites[picture], x, y, tint=(1, 1, 1, self._hud.opacity))

    def button(
        self,
        name: str,
        area: Rect,
        press: Press,
        *,
        icon: Picture | None = None,
        lit: bool = False,
        focused: bool | None = False,
    ) -> None:
        """One that presses a binding shows its key, on its top edge."""
        hud = self._hud
        look = style.LIT_BUTTON if lit else style.BUTTON
        face = hud.button(name, area, press, text="", look=look, focused=focused).area
        inner = face.inset(look.border_width)
        hud.cards.rect(inner._replace(height=self.dot), (1, 1, 1, 0.18 * hud.opacity))
        hud.cards.rect(inner.split_y(-2 * self.dot)[1], (0, 0, 0, 0.25 * hud.opacity))
        words = face.inset(4, 2)
        if icon and hud.type.width(name, style.TEXT) + 36 <= words.width:
            slot, words = words.split_x(34)
            self.picture(icon, slot.center[0] + 3, slot.center[1] - 1)
        hud.label(name, words.moved(0, -1))
        if isinstance(press, str):
            key = hud.controls.prompt(press)
            width = min(hud.type.width(key, style.TEXT) + 12, face.width - 16)
            cap = Rect(face.right - width - 6, face.y - 8, width, 20)
            hud.panel(cap, style.KEY_CAP, solid=False)
            hud.label(key, cap, style.HEADING)
