"""Putting an avatar or a clan's banner together from its parts."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_art, draw_gold, draw_portrait
from games.social.avatars.parts import PARTS, Look, Part, slots, wearing, worn
from games.social.avatars.wardrobe import Wardrobe

_TITLES = {"hair_colour": "Hair dye", "field": "Colour"}
_CELL_WIDTH, _CELL_HEIGHT, _CELL_GAP = 76, 118, 6
_CAPTION = style.STRONG.sized(13)


class LookDialog(Dialog, Generic[Look]):
    """A part that is owned is put on at once. Any other can be tried on, and perhaps bought."""

    def __init__(
        self,
        title: str,
        look: Look,
        changed: Callable[[Look], None],
        wardrobe: Wardrobe,
    ) -> None:
        self._title, self._wardrobe = title, wardrobe
        self._look: Look = look
        self._changed: Callable[[Look], None] = changed
        self._slot = slots(look)[0]
        self._trying: Part | None = None
        self._scroll = Scroll()
        self.focus = ("tab", self._slot)

    def draw(self, hud: Hud) -> None:
        wide = hud.area.width > hud.area.height
        content = self.frame(hud, self._title, *((800, 304) if wide else (340, 600)))
        mirror, rack = (
            content.split_x(min(220, content.width * 0.3), 16)
            if wide
            else content.split_y(228, GAP)
        )
        self._draw_mirror(hud, mirror)
        tabs = slots(self._look)
        across = len(tabs) if rack.width >= 68 * len(tabs) else 4
        rows = -(-len(tabs) // across)
        top, shelf = rack.split_y(rows * (TOUCH + 4) - 4, 6)
        places = [place for row in top.rows(rows, 4) for place in row.columns(across, 4)]
        for slot, place in zip(tabs, places, strict=False):
            is_open = slot == self._slot
            hud.button(
                _TITLES.get(slot, slot.title()),
                place,
                partial(self._open, slot),
                look=style.PRIMARY if is_open else None,
                font=(style.ON_GOLD if is_open else style.STRONG).sized(15),
                key=("tab", slot),
            )
        self._draw_parts(hud, shelf.inset(-6, 0))

    def _draw_mirror(self, hud: Hud, area: Rect) -> None:
        trying, wallet = self._trying, self._wardrobe.wallet
        hud.panel(area, style.WELL)
        top, action = area.inset(GAP).split_y(-60, 4)
        picture, gold = top.split_y(-26)
        side = min(picture.width, picture.height) // 16 * 16
        look = wearing(self._look, self._slot, trying) if trying else self._look
        draw_portrait(hud, look, Rect.around(*picture.center, side, side))
        if wallet:
            draw_gold(hud, f"{wallet.gold:,} banked", gold, style.STRONG.colored(style.GOLD))
        if trying is None:
            hud.label("Gold and the games' goals unlock more.", action, style.SMALL, wrap=True)
        elif trying.earned:
            reward = self._wardrobe.reward(self._slot, trying)
            text = f"{reward.game}: {reward.goal}" if reward else "Its game is not here."
            hud.label(text, action, style.SMALL.colored(style.INK), wrap=True)
        else:
            hud.button(
                f"Buy for {trying.price}",
                action.split_y(-ROW)[1],
                partial(self._buy, trying),
                look=style.PRIMARY,
                font=style.ON_GOLD,
                enabled=wallet is not None and wallet.gold >= trying.price,
                key="buy",
            )

    def _draw_parts(self, hud: Hud, area: Rect) -> None:
        parts, pitch = PARTS[self._slot], _CELL_HEIGHT + _CELL_GAP
        across = min(
            5 if len(parts) > 8 else -(-len(parts) // 2),
            int((area.width - 6) // (_CELL_WIDTH + _CELL_GAP)),
        )
        chosen = self._trying or worn(self._look, self._slot)
        with hud.scrolling(self._scroll, area, -(-len(parts) // across) * pitch + 6) as top:
            for number, part in enumerate(parts):
                row = Rect(area.x + 6, top + 6 + number // across * pitch, area.width - 12, pitch)
                cell = row.split_y(_CELL_HEIGHT)[0].columns(across, _CELL_GAP)[number % across]
                face = hud.button(
                    part.name,
                    cell,
                    partial(self._choose, part),
                    text="",
                    look=style.CHOSEN if part == chosen else None,
                    key=("part", number),
                )
                if face.visible:
                    self._draw_part(hud, part, face.area)

    def _draw_part(self, hud: Hud, part: Part, area: Rect) -> None:
        owned = self._owns(part)
        picture, caption = area.inset(4, 7).split_y(66)
        look = wearing(self._look, self._slot, part)
        draw_portrait(hud, look, Rect.around(*picture.center, 66, 66))
        name, terms = caption.split_y(20)
        hud.label(part.name, name.moved(0, 1), _CAPTION)
        if part == worn(self._look, self._slot):
            hud.label("Chosen", terms.moved(0, 1), _CAPTION.colored(style.GOLD))
        elif not owned and part.price:
            draw_gold(hud, str(part.price), terms.moved(0, 1), _CAPTION.colored(style.GOLD))
        elif not owned:
            lock, word = Rect.around(*terms.center, 52, 16).moved(0, 1).split_x(16, 2)
            draw_art(hud, "lock", lock)
            hud.label("Goal", word, _CAPTION.colored(style.MUTED))

    def _owns(self, part: Part) -> bool:
        return self._wardrobe.owns(self._slot, part)

    def _open(self, slot: str) -> None:
        self._slot, self._trying, self._scroll = slot, None, Scroll()

    def _choose(self, part: Part) -> None:
        self._trying = None if self._owns(part) else part
        if self._trying is None:
            self._look = wearing(self._look, self._slot, part)
            self._changed(self._look)

    def _buy(self, part: Part) -> None:
        if self._wardrobe.buy(self._slot, part):
            self._choose(part)
