"""The first screen: the title, and a card for each game."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from games.core.session import Session
from games.core.storage.saves import Save
from games.host.crash_guard import CrashGuard
from games.host.launcher.game_card import TALL_FROM, GameCard, Pictures
from games.host.launcher.logo import PETALS, paint_logo
from games.host.menus.menus import Menus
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
from games.social.community import Community
from games.social.ui.buttons import draw_clan_button, draw_daily_button, draw_profile_button

_MIN_CELL, _MAX_CELL = 128, 400


class PlayGame(Protocol):
    def __call__(self, game_id: str, *, first_seed: int | None = None) -> None: ...


class Launcher:
    def __init__(
        self,
        games: Sequence[AnyGame],
        menus: Menus,
        community: Community,
        crash_guard: CrashGuard,
        *,
        play: PlayGame,
        new_seed: Callable[[], int],
        quit: Callable[[], None],
        unhurried: bool,
        in_steps: bool,
    ) -> None:
        """Unhurried, the first frame does not wait for the covers.

        With `in_steps`, a game that is chosen loads over several frames.
        """
        self._games, self._menus, self._community = games, menus, community
        self._overlay, self._crash_guard = menus.overlay, crash_guard
        self._play, self._quit, self._in_steps = play, quit, in_steps
        self._new_seed = new_seed
        self._read_saves()
        self._scroll = Scroll()
        self._opening: Iterator[object] = iter(())
        self.lay_out(unhurried=unhurried)

    def _read_saves(self) -> None:
        self._store = self._community.store
        self._cards = [self._card(game) for game in self._games]

    def lay_out(self, *, unhurried: bool = False) -> None:
        stage = self._overlay.stage
        self._pictures = Pictures(stage, self._crash_guard, _backdrop, unhurried=unhurried)
        self._live = stage.cards()
        self._previewed: tuple[Rect, AnyGame] | None = None
        self._left_alone = 0.0

    def go_on_opening(self) -> None:
        """Load the game that has been chosen, for a part of a frame, and then start it."""
        until = time.perf_counter() + 0.01
        for _ in self._opening:
            if time.perf_counter() > until:
                return

    def needs_drawing(self, dt: float, *, stirred: bool) -> bool:
        """Left alone, only its preview moves, so the rest is declared just five times a second."""
        overlay, before = self._overlay, self._left_alone
        busy = stirred or overlay.dialogs or overlay.moving or not overlay.hud.at_rest
        self._left_alone = 0 if busy else before + dt
        return before < 0.3 or int(5 * before) != int(5 * self._left_alone) or bool(busy)

    def draw(self, hud: Hud) -> None:
        if self._store is not self._community.store:  # Another profile is in use.
            self._read_saves()
        self._pictures.begin()
        self._previewed = None
        if self._overlay.shows_page:
            return
        focus = hud.buttons.focus if not self._overlay.dialogs else None
        focused = next((card for card in self._cards if focus in card.keys), None)
        cells, height = _grid(hud.area, len(self._cards) + 1)
        with hud.scrolling(self._scroll, hud.area, height) as top:
            # The cards come first, so that the first game has the focus to begin with.
            for card, cell in zip(self._cards, cells[1:], strict=True):
                card.lit = ease_to(card.lit, card is focused, 14, hud.dt)
                card.draw(hud, cell.moved(0, top), self._pictures)
            self._draw_title(hud, cells[0].moved(0, top))
        if focused and (area := self._pictures.shown.get(focused.game.id)):
            self._previewed = area, focused.game

    def draw_preview(self, dt: float, *, playing: bool) -> None:
        self._live.clear()
        if playing and self._previewed:
            area, game = self._previewed
            self._menus.preview.draw(self._live, area, dt, game)

    def close(self) -> None:
        for layer in (*self._pictures.layers, self._live):
            self._overlay.stage.remove(layer)

    def _open(self, game: AnyGame, save: Save[Any, Any, Any]) -> Iterator[object]:
        """What is loaded depends on the run: its map, or its opponent."""
        seed = self._new_seed()
        with self._crash_guard.preview(game):
            state = Session(game.rules, save, seed=seed).run.state
            yield from game.preload_steps(state, self._overlay.stage.size)
        self._play(game.id, first_seed=seed)

    def _card(self, game: AnyGame) -> GameCard:
        save = self._store.load(game.id, game.rules)

        def play() -> None:
            self._overlay.sound("start")
            if self._in_steps:
                self._opening = self._open(game, save)
            else:
                self._play(game.id)

        return GameCard(
            game,
            save,
            play,
            partial(self._menus.open_records, game, save, self._store),
            partial(self._menus.open_rulesets, game, save),
            partial(self._menus.open_help, game),
        )

    def _draw_title(self, hud: Hud, cell: Rect) -> None:
        tall = cell.height >= TALL_FROM
        lines = 2 if cell.height >= 170 else 1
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
        if lines == 2:
            upper, lower = rows.rows(2, 8)
            half = upper.columns(2, 8)[0].width
            profile, rest = lower.split_x(half if half > 150 else TOUCH, 8)
            (daily, clan), (settings, quit) = (
                upper.columns(2, 8),
                rest.split_x(rest.width * 0.54, 8),
            )
        else:
            rest, others = rows.split_x(TOUCH, 6)
            profile, (daily, clan, settings, quit) = rest, others.columns(4, 6)
        font, community = style.STRONG.sized(16 if tall else 14), self._community
        draw_daily_button(hud, community, daily, font)
        draw_clan_button(hud, community, clan, font)
        draw_profile_button(hud, community, profile, font)
        hud.button("Settings", settings, partial(self._menus.open_settings, self._games), font=font)
        hud.button("Quit", quit, self._quit, font=font)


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
