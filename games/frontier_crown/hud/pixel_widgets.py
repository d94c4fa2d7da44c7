"""Pictures and buttons for the HUD, with pixels as big as those of its lettering."""

from functools import lru_cache

from games.frontier_crown.art import style
from games.frontier_crown.view.sprites import Picture, Sprites
from games.kit.rects import Point, Rect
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
        self._parts, self._cap = lru_cache(16)(self._divide), lru_cache(16)(self._place_cap)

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
        shine, shade, slot, words = self._parts(face, name, bool(icon))
        hud.cards.rect(shine, (1, 1, 1, 0.18 * hud.opacity))
        hud.cards.rect(shade, (0, 0, 0, 0.25 * hud.opacity))
        if icon and slot:
            self.picture(icon, *slot)
        hud.label(name, words)
        if isinstance(press, str):
            key = hud.controls.prompt(press)
            cap = self._cap(face, key)
            hud.panel(cap, style.KEY_CAP, solid=False)
            hud.label(key, cap, style.HEADING)

    def _divide(
        self, face: Rect, name: str, has_icon: bool
    ) -> tuple[Rect, Rect, Point | None, Rect]:
        """The bevel's light and dark edges, the icon's place if it fits, and the words."""
        inner, words, place = face.inset(style.BUTTON.border_width), face.inset(4, 2), None
        if has_icon and self._hud.type.width(name, style.TEXT) + 36 <= words.width:
            slot, words = words.split_x(34)
            place = slot.center[0] + 3, slot.center[1] - 1
        shine, shade = inner._replace(height=self.dot), inner.split_y(-2 * self.dot)[1]
        return shine, shade, place, words.moved(0, -1)

    def _place_cap(self, face: Rect, key: str) -> Rect:
        width = min(self._hud.type.width(key, style.TEXT) + 12, face.width - 16)
        return Rect(face.right - width - 6, face.y - 8, width, 20)
