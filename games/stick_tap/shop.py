"""The shop panel: its tabs, its rows, and the button that folds it away."""

from functools import partial

from games.kit.boxes import Box
from games.kit.color import WHITE, fade
from games.kit.easing import clamp, smooth
from games.kit.hud import TOUCH, ButtonFace
from games.kit.rects import Rect
from games.kit.screen import Context
from games.stick_tap import style
from games.stick_tap.hud import write_with_hint
from games.stick_tap.icons import SIDE, paint_icon
from games.stick_tap.layout import Layout
from games.stick_tap.rules import economy
from games.stick_tap.rules.actions import Buy, Wear
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.tuning import COSMETICS, UPGRADES
from games.stick_tap.shelves import HEADING_HEIGHT, ROW_HEIGHT, Browsing, Row
from games.stick_tap.wording import effect_lines

FOLD_SECONDS, FLASH_SECONDS = 0.22, 0.3
_IDLE_TAB = Box(fade(WHITE, 0.05), radius=12, border=fade(WHITE, 0.1))
_OPEN_TAB_MARK = Box(style.YELLOW, radius=1.5)
_FLASH = Box(WHITE, radius=12)
_LEVEL = style.DETAIL.sized(12.5)
_STATE = style.FIGURES.sized(15).colored(style.INK)
_HINT = style.DETAIL.colored(style.GREY)


class Shop:
    def __init__(self, context: Context[Keepsakes], layout: Layout) -> None:
        self.browsing: Browsing = context.memory.setdefault("shop", Browsing())
        self._context, self._hud, self._layout = context, context.hud, layout
        self._fold = float(self.browsing.open)
        self._flashes: dict[Buy | Wear, float] = {}
        self._since_followed = 1.0
        self._list_height = self._split(layout.shop)[1].height

    @property
    def openness(self) -> float:
        return smooth(self._fold)

    def toggle(self) -> None:
        self.browsing.open = not self.browsing.open

    def choose_tab(self, tab: int) -> None:
        self.browsing.tab = tab

    def move_cursor(self, step: int) -> None:
        shelf = self.browsing.shelf
        shelf.go_to(shelf.cursor + step, self._list_height)

    def flash(self, action: Buy | Wear) -> None:
        self._flashes[action] = FLASH_SECONDS
        # With no hand on the list, it follows what a bot or a replay buys.
        if self._context.watching and isinstance(action, Buy) and self._since_followed > 0.5:
            self._since_followed = 0
            self.browsing.shelf.go_to(action.upgrade, self._list_height)

    def advance(self, dt: float) -> None:
        self._fold = clamp(self._fold + (dt if self.browsing.open else -dt) / FOLD_SECONDS)
        self._flashes = {row: left - dt for row, left in self._flashes.items() if left > dt}
        self._since_followed += dt

    def draw(self, run: Run) -> None:
        hud, layout, is_open = self._hud, self._layout, self.browsing.open
        name = "Shop ←" if is_open else "Shop →"
        self._draw_toggle(name)
        if not (is_open or self._fold):
            return
        away = round(6 * (1 - self.openness)) if is_open else round(40 * (1 - self.openness))
        panel = layout.shop.moved(0, away) if layout.portrait else layout.shop.moved(away, 0)
        hud.opacity = max(self.openness, 0.2 * is_open)
        hud.panel(panel, style.SHOP_GLASS, solid=is_open)
        if is_open:
            head, body = self._split(panel)
            self._draw_head(head)
            self._draw_list(run, body)
        hud.opacity = 1

    def _split(self, panel: Rect) -> tuple[Rect, Rect]:
        head, body = panel.inset(4, 8).split_y(TOUCH, 2)
        return head.inset(6, 0), body

    def _draw_toggle(self, name: str) -> None:
        hud, controls = self._hud, self._context.controls
        face = hud.button(
            name, self._layout.toggle, self.toggle, text="", look=style.QUIET_BUTTON, key="toggle"
        )
        hint = "" if controls.hardware.device == "pointer" else controls.prompt("shop")
        write_with_hint(hud, face.area, name, style.TEXT.sized(17), hint, _HINT)

    def _draw_head(self, area: Rect) -> None:
        hud = self._hud
        title, tabs = area.split_x(-min(216, area.width - 84))
        hud.label("Shop", title.moved(8, 0), style.TITLE, align="left")
        for tab, place in enumerate(tabs.columns(2, 6)):
            chosen = tab == self.browsing.tab
            face = hud.button(
                self.browsing.shelves[tab].name,
                place,
                partial(self.choose_tab, tab),
                look=style.QUIET_BUTTON._replace(radius=12) if chosen else _IDLE_TAB,
                font=style.TEXT if chosen else style.TEXT.colored(style.GREY),
                focused=False,
            )
            if chosen:
                hud.box(Rect.around(place.center[0], face.area.bottom - 7, 28, 3), _OPEN_TAB_MARK)

    def _draw_list(self, run: Run, area: Rect) -> None:
        hud, shelf = self._hud, self.browsing.shelf
        with hud.scrolling(shelf.scroll, area, shelf.height) as top:
            shelf.follow_scroll(area.height)
            for index, row in enumerate(shelf.rows):
                place = Rect(area.x + 6, top + row.top, area.width - 14, ROW_HEIGHT)
                if row.heading:
                    above = Rect(place.x + 6, place.y - HEADING_HEIGHT, 200, HEADING_HEIGHT - 2)
                    hud.label(row.heading, above, style.CAPTION.sized(13), align="left")
                if place.bottom > area.y and place.y < area.bottom:
                    self._draw_row(run, row, place, at_cursor=index == shelf.cursor)

    def _draw_row(self, run: Run, row: Row, place: Rect, *, at_cursor: bool) -> None:
        hud, controls = self._hud, self._context.controls
        if isinstance(row.action, Buy):
            face = self._draw_upgrade(run, row, row.action.upgrade, place)
        else:
            face = self._draw_cosmetic(run, row, row.action.key, place)
        atlas, zoom = hud.cards.atlas, hud.cards.zoom
        icon = atlas.once(row.name, lambda: atlas.add(paint_icon(row.name, zoom)))
        tint = fade(WHITE, hud.opacity * (0.4 + 0.6 * face.opacity))
        hud.cards.add(icon, face.area.x + 9 + SIDE / 2, face.area.center[1], tint=tint)
        if flash := self._flashes.get(row.action):
            hud.box(face.area, _FLASH, fade(WHITE, 0.4 * flash / FLASH_SECONDS))
        if at_cursor and controls.hardware.device != "pointer":
            hud.ring(face.area, style.BLUE_BUTTON.radius)

    def _button(self, row: Row, place: Rect, look: Box, *, enabled: bool) -> ButtonFace:
        return self._hud.button(
            row.name,
            place,
            partial(self._context.send, row.action),
            text="",
            look=look,
            enabled=enabled,
            focused=False,
            repeat=isinstance(row.action, Buy),
            key=row.action,
        )

    def _draw_upgrade(self, run: Run, row: Row, upgrade: int, place: Rect) -> ButtonFace:
        hud, price, maxed = self._hud, economy.price(run, upgrade), economy.is_maxed(run, upgrade)
        face = self._button(row, place, style.BLUE_BUTTON, enabled=run.score >= price and not maxed)
        opacity = 0.35 + 0.65 * face.opacity
        x, y, width = face.area.x + SIDE + 18, face.area.y, face.area.width - SIDE - 30
        lines = effect_lines(UPGRADES[upgrade])
        y -= 6 * (len(lines) - 1)
        line = Rect(x, y + 10, width, 20)
        cost = "MAX" if maxed else short(price)
        cost_area = hud.label(cost, line, style.FIGURES, align="right", opacity=opacity)
        line = line._replace(width=cost_area.x - 6 - x)
        level = f"Lv {short(run.levels[upgrade])}"
        level_width = hud.type.width(level, _LEVEL) + 1
        name_area = line._replace(width=line.width - level_width - 7)
        name_area = hud.label(row.name, name_area, align="left", opacity=opacity)
        level_area = Rect(name_area.right + 7, line.y + 1, level_width, line.height)
        hud.label(level, level_area, _LEVEL, align="left", opacity=opacity * 0.85)
        for number, text in enumerate(lines):
            line = Rect(x, y + 32 + 14 * number, width, 14)
            hud.label(text, line, style.DETAIL, align="left", opacity=opacity)
        if run.score < price and not maxed:
            bar = Rect(place.x + 10, place.bottom - 3, (place.width - 20) * run.score / price, 2)
            hud.cards.rect(bar, fade(style.YELLOW, 0.7 * hud.opacity))
        return face

    def _draw_cosmetic(self, run: Run, row: Row, key: str, place: Rect) -> ButtonFace:
        hud, price = self._hud, COSMETICS[key].price
        worn, owned = run.wardrobe.wears(key), run.wardrobe.owns(key)
        look = style.GREEN_BUTTON if worn else style.BLUE_BUTTON
        face = self._button(row, place, look, enabled=owned or run.score >= price)
        opacity = 0.35 + 0.65 * face.opacity
        line = face.area.split_x(SIDE + 18)[1].split_x(-12)[0]
        state = "Equipped" if worn else "Owned" if owned else f"Cost {short(price)}"
        font = _STATE if owned else _STATE.colored(style.YELLOW)
        hud.label(state, line, font, align="right", opacity=opacity)
        hud.label(row.name, line, align="left", opacity=opacity)
        return face
