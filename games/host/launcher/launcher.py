"""The first screen: the title, and a card for each game."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from games.host.launcher.game_card import TALL_FROM, Card, Pictures
from games.host.launcher.logo import PETALS, paint_logo
from games.host.launcher.preview import Preview
from games.host.menus.help import HelpDialog
from games.host.menus.records import RecordsDialog
from games.host.menus.settings import SettingsDialog
from games.kit.color import fade, rgb
from games.kit.draw2d import paint
from games.kit.draw2d.atlas import Sprite
from games.kit.easing import ease_to
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Align, Font
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.kit.ui.steady import Steady
from games.social.ui.buttons import Membership, draw_community_buttons

if TYPE_CHECKING:
    from games.host.app import App

_MIN_CELL, _MAX_CELL = 128, 400


class Launcher:
    def __init__(self, app: "App", *, starting: bool) -> None:
        """While the program is starting, a window does not wait for the covers."""
        self._app = app
        self.preview = Preview(app.services, app.faults)
        self.read_saves()
        self._scroll = Scroll()
        self.lay_out(unhurried=starting and app.window is not None)

    def read_saves(self) -> None:
        self._cards = [self._card(game) for game in self._app.games.values()]

    def lay_out(self, *, unhurried: bool = False) -> None:
        self.preview.close()
        stage = self._app.overlay.stage
        self._pictures = Pictures(stage, self._app.faults, _backdrop, unhurried=unhurried)
        self._steady = Steady(stage, self._app.overlay.hud, self._pictures.still)
        self._live = stage.cards()

    def draw(self, hud: Hud) -> None:
        app = self._app
        focus = hud.buttons.focus if not app.overlay.dialogs else None
        focused = next((card for card in self._cards if focus in card.keys), None)
        for card in self._cards:
            card.lit = ease_to(card.lit, card is focused, 14, hud.dt)
        self._steady.show(
            (
                self._draw_page,
                hud,
                () if app.overlay.shows_page else tuple((card, card.lit) for card in self._cards),
                self._pictures.allow_another(len(self._cards)),
                Membership.of(app.community),
            )
        )
        self.preview.follow(focused.game if focused and app.focused else None)
        self._live.clear()
        if focused and (area := self._pictures.shown.get(focused.game.id)):
            self.preview.draw(self._live, area, hud.dt)
            if self.preview.runner:
                focused.draw_over_preview(hud, area)

    def close(self) -> None:
        self.preview.close()
        for part in (self._pictures.still, self._live):
            self._app.overlay.stage.remove(part)

    def _draw_page(
        self, hud: Hud, cards: Sequence[tuple[Card, float]], covers: int, member: Membership
    ) -> None:
        self._pictures.begin(covers)
        if not cards:
            return
        cells, height = _grid(hud.area, len(cards) + 1)
        with hud.scrolling(self._scroll, hud.area, height) as top:
            # The cards come first, so that the first game has the focus to begin with.
            for (card, _), cell in zip(cards, cells[1:], strict=True):
                card.draw(hud, cell.moved(0, top), self._pictures)
            self._draw_title(hud, cells[0].moved(0, top), member)

    def _card(self, game: AnyGame) -> Card:
        app = self._app
        save = app.store.load(game.id, game.rules)

        def play() -> None:
            app.speaker.play("start")
            app.play(game.id)

        return Card(
            game,
            save,
            play,
            lambda: app.overlay.open(RecordsDialog(app, game, save.records)),
            lambda: app.overlay.open(HelpDialog(game, app.settings)),
        )

    def _menu(self) -> list[tuple[str, Callable[[], None]]]:
        app = self._app
        return [("Settings", lambda: app.overlay.open(SettingsDialog(app))), ("Quit", app.quit)]

    def _draw_title(self, hud: Hud, cell: Rect, member: Membership) -> None:
        menu, tall = self._menu(), cell.height >= TALL_FROM
        count = 2 + len(menu)  # The profile and the clan come first.
        across = 2 if tall else count
        lines = math.ceil(count / across)
        head, rows = cell.inset(8 if tall else 0, 4).split_y(-(lines * (TOUCH + 8) - 8), 8)
        if tall:
            side = min(head.height - 84, 130)
            mark = Rect.around(head.center[0], head.center[1] - 38, side, side)
            name = Rect(head.x, mark.bottom + 6, head.width, 48)
            motto = Rect(head.x, name.bottom, head.width, 20)
        else:
            side = min(head.height, 64)
            mark = Rect(head.x + 6, head.center[1] - side / 2, side, side)
            name = Rect(mark.right + 12, head.center[1] - 26, head.right - mark.right - 12, 34)
            motto = Rect(name.x, name.bottom, name.width, 18)
        if hud.sees(mark):
            hud.cards.add(_logo(hud, round(side * hud.cards.zoom)), *mark.center)
        align: Align = "center" if tall else "left"
        font = Font(Face.HEAVY, 46 if tall else 30, style.INK, spacing=0.07)
        hud.label("FIVEFOLD", name, font, align=align)
        hud.label("Five games. Pick one and play.", motto, style.SMALL, align=align)
        places = [
            place for row in rows.rows(lines, 8) for place in row.columns(across, 8 if tall else 6)
        ]
        font = style.STRONG.sized(16 if tall else 14)
        draw_community_buttons(hud, self._app.community, member, places[0], places[1], font)
        for (text, act), place in zip(menu, places[2:], strict=False):
            hud.button(text, place, act, font=font)


def _logo(hud: Hud, pixels: int) -> Sprite:
    atlas, zoom = hud.cards.atlas, hud.cards.zoom
    return atlas.once(("logo", pixels), lambda: atlas.add(paint_logo(pixels), density=zoom))


def _backdrop() -> paint.Image:
    canvas = paint.Canvas(128, 72).fill(paint.box(-1, -1, 130, 74), rgb("#15133a"), style.NIGHT)
    canvas.fill(paint.circle(20, 12, 22), fade(PETALS[2], 0.2), blur=26)
    return canvas.fill(paint.circle(118, 72, 30), fade(PETALS[3], 0.1), blur=34).image()


def _grid(area: Rect, count: int) -> tuple[list[Rect], float]:
    """The cells, and the height of them all, which scrolls if it is more than there is."""
    roomy = min(area.width, area.height) >= 600
    margin, gap = (22, 16) if roomy else (10, 8)
    width = min(area.width - 2 * margin, 1500)
    across = 3 if width >= 800 and area.width > area.height else 2 if width >= 600 else 1
    down = math.ceil(count / across)
    cell = min(max((area.height - 2 * margin + gap) / down - gap, _MIN_CELL), _MAX_CELL)
    height = down * (cell + gap) - gap
    whole = Rect(area.center[0] - width / 2, max(margin, (area.height - height) / 2), width, height)
    cells = [place for row in whole.rows(down, gap) for place in row.columns(across, gap)]
    return cells[:count], height + 2 * margin
