"""The shop panel, with its tabs and its scrolling list."""

from functools import partial

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp, smooth
from games.kit.rects import Rect
from games.kit.screen import Context
from games.kit.ui.hud import TOUCH, Hud
from games.stick_tap.art import style
from games.stick_tap.hud.rows import paint_cosmetic, paint_upgrade
from games.stick_tap.hud.shelves import HEADING_HEIGHT, ROW_HEIGHT, Browsing, Row
from games.stick_tap.layout import Layout
from games.stick_tap.rules import economy
from games.stick_tap.rules.actions import Buy, Wear
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.tuning import COSMETICS

FOLD_SECONDS, FLASH_SECONDS = 0.22, 0.3
_OPEN_TAB = style.QUIET_BUTTON._replace(radius=12)
_IDLE_TAB = Box(fade(WHITE, 0.04), radius=12, border=fade(WHITE, 0.1))
_FLASH = Box(WHITE, radius=12)
_HEADING = style.CAPTION._replace(size=14, spacing=0.03, color=style.PALE_BLUE)


class Shop:
    def __init__(self, context: Context[Keepsakes], layout: Layout) -> None:
        self.browsing: Browsing = context.memory.setdefault("shop", Browsing())
        self._context, self._hud, self._layout = context, context.hud, layout
        self._fold = float(self.browsing.open)
        self._flashes: dict[Buy | Wear, float] = {}
        self._since_followed = 1.0
        self._rows_shown: dict[Buy | Wear, Rect] = {}
        self._prices_shown: list[float] = []
        self._saving_for: list[tuple[Rect, float]] = []
        head, self._list = layout.shop.inset(4, 8).split_y(TOUCH, 2)
        self._title, tabs = head.inset(6, 0).split_x(-min(216, head.width - 96))
        self._tabs = tabs.columns(2, 6)

    @property
    def openness(self) -> float:
        return smooth(self._fold)

    def toggle(self) -> None:
        self.browsing.open = not self.browsing.open

    def choose_tab(self, tab: int) -> None:
        self.browsing.tab = tab

    def move_cursor(self, step: int) -> None:
        shelf = self.browsing.shelf
        shelf.go_to(shelf.cursor + step, self._list.height)

    def rewind(self) -> None:
        """Back to the first upgrade, where a new climb begins."""
        self.browsing.tab = 0
        self.browsing.shelf.go_to(0, self._list.height)

    def flash(self, action: Buy | Wear) -> None:
        if self._context.settings.flashes:
            self._flashes[action] = FLASH_SECONDS
        # With no hand on the list, it follows what a bot or a replay buys.
        if self._context.watching and isinstance(action, Buy) and self._since_followed > 0.7:
            self._since_followed = 0
            self.browsing.shelf.go_to(action.upgrade, self._list.height)

    def advance(self, dt: float) -> None:
        self._fold = clamp(self._fold + (dt if self.browsing.open else -dt) / FOLD_SECONDS)
        self._flashes = {row: left - dt for row, left in self._flashes.items() if left > dt}
        self._since_followed += dt

    def paint(self, run: Run) -> None:
        hud, panel, is_open = self._hud, self._layout.shop, self.browsing.open
        self._rows_shown, self._prices_shown, self._saving_for = {}, [], []
        if not (is_open or self._fold):
            return
        # It fades in where it stands, so that its rows can be pressed at once, and slides out.
        hud.opacity = self._opacity
        away = 0 if is_open else 40 * (1 - self.openness)
        dx, dy = (0, away) if self._layout.portrait else (away, 0)
        hud.box(panel.moved(dx, dy), style.SHOP_GLASS)
        if is_open:
            hud.frame(panel)
            hud.block(panel)
            _paint_title(hud, self._title)
            self._draw_tabs()
            self._draw_list(run)
        hud.opacity = 1

    def draw(self, score: float) -> None:
        """What moves on the painted rows: how near each price is, and a purchase's flash."""
        hud, area, opacity = self._hud, self._list, self._opacity
        yellow = fade(style.YELLOW, 0.7 * opacity)
        for (x, y, width, height), price in self._saving_for:
            hud.cards.rect(Rect(x, y, width * score / price, height), yellow)
        for action, left in self._flashes.items():
            if face := self._rows_shown.get(action):
                with hud.clipped(area):
                    hud.box(face, _FLASH, fade(WHITE, 0.4 * opacity * left / FLASH_SECONDS))

    @property
    def _opacity(self) -> float:
        return max(self.openness**2, 0.1 * self.browsing.open)

    def _draw_tabs(self) -> None:
        for tab, place in enumerate(self._tabs):
            name, chosen = self.browsing.shelves[tab].name, tab == self.browsing.tab
            look, press = _OPEN_TAB if chosen else _IDLE_TAB, partial(self.choose_tab, tab)
            face = self._hud.button(name, place, press, text="", look=look, focused=False)
            _paint_tab(self._hud, *face.area.center, name, chosen)

    def _draw_list(self, run: Run) -> None:
        hud, shelf, area = self._hud, self.browsing.shelf, self._list
        by_pointer = hud.controls.hardware.device == "pointer"
        with hud.scrolling(shelf.scroll, area, shelf.height) as top:
            shelf.follow_scroll(area.height)
            top, bottom = round(top * hud.cards.zoom) / hud.cards.zoom, area.bottom
            for index, row in enumerate(shelf.rows):
                y = top + row.top
                if row.heading:
                    above = Rect(area.x + 12, y - HEADING_HEIGHT, 200, HEADING_HEIGHT - 2)
                    hud.label(row.heading, above, _HEADING, align="left")
                if area.y - ROW_HEIGHT < y < bottom:
                    face = self._rows_shown[row.action] = self._draw_row(
                        run, row, Rect(area.x + 6, y, area.width - 14, ROW_HEIGHT)
                    )
                    if index == shelf.cursor and not by_pointer:
                        hud.ring(face, _FLASH.radius)

    def _draw_row(self, run: Run, row: Row, place: Rect) -> Rect:
        """Returns where it is drawn, which is a little lower while it is pressed."""
        if isinstance(row.action, Buy):
            index = row.action.upgrade
            price, maxed = economy.price(run, index), economy.is_maxed(run, index)
            enabled, cost = run.score >= price and not maxed, "MAX" if maxed else short(price)
            x, y, width, _ = face = self._button(row, place, style.BLUE_BUTTON, enabled)
            paint_upgrade(self._hud, face, index, run.levels[index], cost, enabled)
            meter = self._hud.sees(Rect(x + 10, y + ROW_HEIGHT - 3, width - 20, 2))
            if meter and not (enabled or maxed):
                self._saving_for.append((meter, price))
        else:
            key = row.action.key
            price, worn, owned = (
                COSMETICS[key].price,
                run.wardrobe.wears(key),
                run.wardrobe.owns(key),
            )
            state = "Equipped" if worn else "Owned" if owned else f"Cost {short(price)}"
            enabled, look = (
                owned or run.score >= price,
                style.GREEN_BUTTON if worn else style.BLUE_BUTTON,
            )
            face = self._button(row, place, look, enabled)
            paint_cosmetic(self._hud, face, key, state, enabled)
        self._prices_shown.append(price)
        return face

    def _button(self, row: Row, place: Rect, look: Box, enabled: bool) -> Rect:
        return self._hud.button(
            row.name,
            place,
            partial(self._context.send, row.action),
            text="",
            look=look if enabled else style.DARK_BUTTON,
            enabled=enabled,
            focused=False,
            repeat=isinstance(row.action, Buy),
            key=row.action,
        ).area


def _paint_title(hud: Hud, area: Rect) -> None:
    hud.label("Shop", area.inset(8, 0), style.TITLE, align="left")


def _paint_tab(hud: Hud, x: float, y: float, name: str, chosen: bool) -> None:
    hud.label(
        name, Rect.around(x, y, 88, 20), style.TEXT.colored(style.INK if chosen else style.GREY)
    )
    if chosen:
        hud.box(Rect.around(x, y + 15, 28, 3), Box(style.YELLOW, radius=1.5))
