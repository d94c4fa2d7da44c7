"""The shop panel, with its tabs and its scrolling list."""

from functools import partial

from games.core.sim.rules import Action
from games.kit.color import WHITE
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp, smooth
from games.kit.rects import Rect
from games.kit.screen import Context
from games.kit.ui.hud import TOUCH
from games.stick_tap.art import style
from games.stick_tap.hud.buttons import draw_tab, hint_for
from games.stick_tap.hud.quotes import Quotes
from games.stick_tap.hud.rows import Rows
from games.stick_tap.hud.shelves import AMOUNTS, HEADING_HEIGHT, Browsing, Row, cosmetic_rows
from games.stick_tap.layout import Layout
from games.stick_tap.rules import prices
from games.stick_tap.rules.actions import Buy, Wear
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.tuning import COSMETICS, MAX_AT_ONCE, UPGRADES

FOLD_SECONDS, FLASH_SECONDS, FOLLOW_SECONDS, TIDY_SECONDS = 0.22, 0.2, 2, 2
_FLASH = Box(WHITE, radius=12)
_HEADING = style.CAPTION._replace(size=14, spacing=0.03, color=style.PALE_BLUE)
_HINT = style.DETAIL.colored(style.GREY)
_BEST, _BEST_DARK = (
    look._replace(border=style.YELLOW, border_width=1.5)
    for look in (style.BLUE_BUTTON, style.DARK_BUTTON)
)


class Shop:
    def __init__(self, context: Context[Keepsakes], layout: Layout, run: Run) -> None:
        self.browsing: Browsing = context.memory.get("shop") or Browsing(run)
        self.quotes = Quotes()
        self._context, self._hud, self._layout = context, context.hud, layout
        self._rows = Rows(context.hud)
        self._fold = float(self.browsing.open)
        self._flashes: dict[Buy | Wear, float] = {}
        self._since_followed, self._left_alone = float(FOLLOW_SECONDS), 0.0
        head, self._body = layout.shop.inset(4, 8).split_y(TOUCH, 2)
        # In a low window the amount is one button in the heading, and else a bar of its own.
        self._low = layout.shop.height < 280
        self._title, tabs = head.inset(6, 0).split_x(-166 if self._low else -200)
        self._tabs = tabs.split_x(tabs.width * 0.56, 4)
        self._list, self._bar = self._body.split_y(-TOUCH, 4)
        if self._low:
            self._list, (self._title, self._bar) = self._body, self._title.split_x(-52)
        self.quotes.update(run, AMOUNTS[self.browsing.amount], 0)
        if "shop" not in context.memory:
            context.memory["shop"] = self.browsing
            self.show_world(run)
            self.browsing.shelf.scroll.offset = self.browsing.shelf.scroll.target

    @property
    def openness(self) -> float:
        return smooth(self._fold)

    def toggle(self) -> None:
        self.browsing.open = not self.browsing.open

    def choose_tab(self, tab: int) -> None:
        self.browsing.tab = tab

    def choose_amount(self, amount: str) -> None:
        self.browsing.amount = amount

    def next_amount(self) -> None:
        names = list(AMOUNTS)
        self.choose_amount(names[(names.index(self.browsing.amount) + 1) % len(names)])

    def go_to(self, upgrade: int) -> None:
        """With the next row in sight as well, where there is room."""
        self.browsing.open, self.browsing.tab, shelf = True, 0, self.browsing.shelves[0]
        place = shelf.index_of(Buy(upgrade))
        for index in (min(place + 1, len(UPGRADES) - 1), place):
            shelf.go_to(index, self._list.height)

    def go_to_best(self) -> None:
        self.go_to(self.quotes.best or 0)

    def show_world(self, run: Run) -> None:
        """On arriving: to where this world's climb has got to, with its outfit on the shelf."""
        browsing, was_open = self.browsing, self.browsing.open
        browsing.shelves[1].rows = cosmetic_rows(run)
        self.quotes.update(run, AMOUNTS[browsing.amount], 0)
        browsing.put_away(_complete(run))
        browsing.tab = 0
        browsing.shelf.go_to(0, self._list.height)
        if run.world:
            self.go_to_best()
        browsing.open = was_open

    def flash(self, action: Buy | Wear) -> None:
        if self._context.settings.flashes:
            self._flashes[action] = FLASH_SECONDS
        # With no hand on the list, it follows what a bot or a replay buys.
        shelf, watching = self.browsing.shelves[0], self._context.watching
        if watching and isinstance(action, Buy) and self._since_followed > FOLLOW_SECONDS:
            self._since_followed = 0
            shelf.go_to(shelf.index_of(action), self._list.height)

    def poll(self, run: Run) -> list[Action]:
        """Work the shop by keys or pad. Returns the purchase that they ask for, if any."""
        controls, speaker, browsing = self._context.controls, self._context.speaker, self.browsing
        if controls.pressed("shop"):
            self.toggle()
            speaker.play("turn")
        if not browsing.open:
            return []
        for name, act in (
            ("left", partial(self.choose_tab, 0)),
            ("right", partial(self.choose_tab, 1)),
            ("amount", self.next_amount),
            ("best", self.go_to_best),
        ):
            if name in controls.presses:
                act()
                speaker.play("turn")
        shelf = browsing.shelf
        if step := controls.repeated("down") - controls.repeated("up"):
            # Only a fresh press goes round the end of the list, so holding a key stops there.
            fresh = controls.pressed("down") or controls.pressed("up")
            if fresh or 0 <= shelf.cursor + step < len(shelf.rows):
                shelf.go_to(shelf.cursor + step, self._view.height)
                speaker.play("step")
        if not controls.repeated("confirm"):
            return []
        action, fresh = shelf.rows[shelf.cursor].action, controls.pressed("confirm")
        if isinstance(action, Wear):
            return [action] * fresh
        self.quotes.update(run, AMOUNTS[browsing.amount], 0)
        if run.score >= self.quotes.of(action.upgrade).price:
            return [self._purchase(action)]
        if fresh:
            speaker.play("refuse")
        return []

    def advance(self, run: Run, dt: float) -> None:
        self._fold = clamp(self._fold + (dt if self.browsing.open else -dt) / FOLD_SECONDS)
        self._flashes = {row: left - dt for row, left in self._flashes.items() if left > dt}
        self._since_followed += dt
        # Rows move only while the list is left alone, so that none slips from under a press.
        controls = self._context.controls
        hardware, pointer = controls.hardware, controls.pointer
        pointing = pointer and self._list.contains(pointer)
        stirred = hardware.pointer_moved or hardware.pointer_down or hardware.wheel
        if (pointing and stirred) or any(map(controls.held, ("confirm", "up", "down", "best"))):
            self._left_alone = 0
        self._left_alone += dt
        if self._left_alone > TIDY_SECONDS:
            self._left_alone = 0
            if (complete := _complete(run)) != self.browsing.complete:
                self.browsing.put_away(complete)
        self.quotes.update(run, AMOUNTS[self.browsing.amount], dt)

    def draw(self, run: Run) -> None:
        hud, panel = self._hud, self._layout.shop
        # It fades in where it stands, so that its rows can be pressed at once, and slides out.
        hud.opacity = max(self.openness**2, 0.1 * self.browsing.open)
        if self.browsing.open:
            hud.panel(panel, style.SHOP_GLASS)
            self._draw_heading()
            if self.browsing.tab == 0:
                self._draw_amounts()
            self._draw_list(run)
        elif self._fold:
            away = 40 * (1 - self.openness)
            hud.box(
                panel.moved(*(0, away) if self._layout.portrait else (away, 0)), style.SHOP_GLASS
            )
        hud.opacity = 1

    @property
    def _view(self) -> Rect:
        return self._body if self.browsing.tab else self._list

    def _purchase(self, row: Buy) -> Buy:
        return Buy(row.upgrade, AMOUNTS[self.browsing.amount] or MAX_AT_ONCE)

    def _press(self, row: Buy | Wear) -> None:
        self._context.send(self._purchase(row) if isinstance(row, Buy) else row)

    def _draw_heading(self) -> None:
        hud, title = self._hud, self._title.inset(4 if self._low else 8, 0)
        key = hint_for(hud, "confirm")
        if key and not self._low:
            title, below = title.split_y(28)
            hud.label(
                f"{key}: {'wear' if self.browsing.tab else 'buy'}", below, _HINT, align="left"
            )
        hud.label("Shop", title, style.TITLE, align="left")
        for tab, place in enumerate(self._tabs):
            name, press = self.browsing.shelves[tab].name, partial(self.choose_tab, tab)
            draw_tab(hud, name, place, press, chosen=tab == self.browsing.tab, focused=False)

    def _draw_amounts(self) -> None:
        hud, chosen = self._hud, self.browsing.amount
        if self._low:
            area, look = self._bar.moved(-4, 0), style.QUIET_BUTTON
            hud.button(chosen, area, self.next_amount, look=look, focused=False, key="amount")
            return
        amounts, best = self._bar.inset(6, 0).split_x(-108, 10)
        for name, place in zip(AMOUNTS, amounts.columns(3, 4), strict=True):
            press, hint = partial(self.choose_amount, name), hint_for(hud, "amount")
            draw_tab(hud, name, place, press, chosen=name == chosen, focused=False, hint=hint)
        hint = hint_for(hud, "best")
        draw_tab(hud, "Best buy", best, self.go_to_best, chosen=None, focused=False, hint=hint)

    def _draw_list(self, run: Run) -> None:
        hud, shelf, area = self._hud, self.browsing.shelf, self._view
        key = hint_for(hud, "confirm")
        outer = hud.opacity
        faces: dict[Buy | Wear, Rect] = {}
        with hud.scrolling(shelf.scroll, area, shelf.height) as top:
            shelf.follow_scroll(area.height)
            for index, row in enumerate(shelf.rows):
                y = top + row.top
                if row.heading:
                    above = Rect(area.x + 12, y - HEADING_HEIGHT, 200, HEADING_HEIGHT - 2)
                    hud.label(row.heading, above, _HEADING, align="left")
                place = Rect(area.x + 6, y, area.width - 14, row.height)
                seen = area.y - row.height < y < area.bottom
                if isinstance(row.action, Wear):
                    faces[row.action] = self._draw_cosmetic(run, row, row.action, place)
                elif seen:
                    prompt = key if index == shelf.cursor else ""
                    faces[row.action] = self._draw_upgrade(run, row, row.action, place, prompt)
                else:
                    enabled = run.score >= self.quotes.price_of(row.action.upgrade)
                    self._button(row, place, _BEST, enabled)
                if seen and key and index == shelf.cursor:
                    hud.ring(faces[row.action], _FLASH.radius)
            for action, left in self._flashes.items():
                if face := faces.get(action):
                    hud.opacity = 0.4 * left / FLASH_SECONDS
                    hud.box(face, _FLASH)
            hud.opacity = outer

    def _draw_upgrade(self, run: Run, row: Row, action: Buy, place: Rect, key: str) -> Rect:
        """Returns where it is drawn, which is a little lower while it is pressed."""
        quote = self.quotes.of(action.upgrade)
        enabled = run.score >= quote.price
        look = style.BLUE_BUTTON if enabled else style.DARK_BUTTON
        if action.upgrade == self.quotes.best:
            look = _BEST if enabled else _BEST_DARK
        face = self._button(row, place, look, enabled)
        self._rows.draw_upgrade(face, action.upgrade, quote, key if enabled else None)
        return face

    def _draw_cosmetic(self, run: Run, row: Row, action: Wear, place: Rect) -> Rect:
        price, wardrobe = COSMETICS[action.key].price, run.wardrobe
        worn, owned = wardrobe.wears(action.key), wardrobe.owns(action.key)
        enabled = owned or run.score >= price
        look = style.GREEN_BUTTON if worn else style.BLUE_BUTTON if enabled else style.DARK_BUTTON
        face = self._button(row, place, look, enabled)
        if self._hud.sees(face):
            state = "Equipped" if worn else "Owned" if owned else f"Cost {short(price)}"
            self._rows.draw_cosmetic(face, action.key, state, enabled=enabled)
        return face

    def _button(self, row: Row, place: Rect, look: Box, enabled: bool) -> Rect:
        return self._hud.button(
            row.name,
            place,
            partial(self._press, row.action),
            text="",
            look=look,
            enabled=enabled,
            focused=False,
            repeat=isinstance(row.action, Buy),
            key=row.action,
        ).area


def _complete(run: Run) -> list[int]:
    """Where levels have no limit, the list keeps its order."""
    rows = range(len(UPGRADES)) if prices.top_level(run) else ()
    return [row for row in rows if prices.is_maxed(run, row)]
