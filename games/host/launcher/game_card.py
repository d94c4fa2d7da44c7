"""One game's card in the launcher."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.core.storage.saves import MAIN_SLOT, Save
from games.host.crash_guard import CrashGuard
from games.kit.color import WHITE, darken, fade, lighten, rgb
from games.kit.draw2d.atlas import TOP_LEFT
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.draw2d.paint import Image
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.stage import Stage
from games.kit.text.typesetter import Font
from games.kit.ui.hud import TOUCH, Hud

PAD = 8
TALL_FROM = 250
_FILL = rgb("#191b3b")
_BACKING = Box(_FILL, radius=16, border=fade(WHITE, 0.1))
# Drawn over the picture's square corners, which rounds them.
_MOUNT = Box(radius=15, border=_FILL, border_width=5)
_QUIET = Box(fade(WHITE, 0.07), radius=10)


class _Pill(NamedTuple):
    area: Rect
    look: Box
    text: str
    font: Font


@dataclass
class GameCard:
    game: AnyGame
    save: Save[Any, Any, Any]
    play: Callable[[], None]
    show_records: Callable[[], None]
    show_help: Callable[[], None]
    lit: float = 0
    """Eases to 1 while it has the focus."""
    _pill: _Pill | None = None

    @property
    def keys(self) -> tuple[object, ...]:
        """Those of its buttons."""
        return self.game.id, (self.game.id, "records"), (self.game.id, "help")

    def draw(self, hud: Hud, area: Rect, pictures: "Pictures") -> None:
        game, tall = self.game, area.height >= TALL_FROM
        body, foot = area.split_y(-TOUCH - (PAD if tall else 5))
        if tall:
            art, words = body.inset(PAD).split_y(-50, 4)
            words = words.inset(6, 0).moved(0, 2)
        else:
            inner = body.inset(6)
            art, words = inner.split_x(min(inner.height * 16 / 9, inner.width * 0.38), 10)
        face = hud.button(game.title, body, self.play, bare=True, key=game.id)
        if hud.sees(area):
            pictures.backing(area, _BACKING)
            pictures.art(game, art)
            hud.box(art.inset(-5), _MOUNT)
            hud.frame(area)
            if self.lit:
                edge = Box(radius=16, border=game.accent, border_width=2)
                hud.box(area, edge, fade(WHITE, self.lit))
            self._draw_words(hud, words, art, tall=tall, sunk=face.held)
            if hud.buttons.focus == game.id and hud.controls.hardware.device != "pointer":
                hud.ring(area, 16)
        self._draw_foot(hud, foot.split_y(TOUCH)[0].inset(PAD if tall else 6, 0))

    def draw_over_preview(self, hud: Hud, art: Rect) -> None:
        """Once more, what the preview hides of the card."""
        with hud.clipped(art):
            hud.box(art.inset(-5), _MOUNT)
            if self._pill and art.overlap(self._pill.area):
                area, look, text, font = self._pill
                hud.box(area, look)
                hud.type.set_down(text, *area.center, font, "center", area.width - 8, 1, 1)

    def _draw_words(self, hud: Hud, words: Rect, art: Rect, *, tall: bool, sunk: bool) -> None:
        game, run = self.game, self.save.runs.get(MAIN_SLOT)
        under_way = run is not None and run.tick > 0
        title, pitch = words.split_y(30 if tall else 24)
        if tall:
            title, pill = title.split_x(-104, 8)
            pill = pill.inset(0, 1)
        elif words.height >= 108:
            pitch, pill = pitch.split_y(-26, 4)
        elif words.width >= 215:
            title, pill = title.split_x(-76, 4)
        else:
            pill = Rect(art.x + 4, art.bottom - 26, 76, 22)
        hud.label(game.title, title, style.TITLE.sized(22 if tall else 17), align="left")
        hud.label(
            game.pitch, pitch, style.SMALL.sized(14 if tall else 13), align="left", wrap=not tall
        )
        pill, text = pill.moved(0, 2 * sunk), "Continue" if under_way else "Play"
        look = Box(lighten(game.accent, 0.35), lighten(game.accent, 0.1), radius=14)
        font = style.ON_GOLD._replace(size=15 if tall else 13, color=darken(game.accent, 0.88))
        hud.box(pill, look)
        hud.label(text, pill.inset(4, 0), font)
        self._pill = _Pill(pill, look, text, font)

    def _draw_foot(self, hud: Hud, foot: Rect) -> None:
        game, records = self.game, self.save.records
        _, records_key, help_key = self.keys
        wide = foot.width > 340
        left, right = foot.split_x(-112 if wide else -TOUCH, 6)
        face = hud.button("Records", left, self.show_records, text="", look=_QUIET, key=records_key)
        stars, figure = face.area.inset(10, 0).split_x(66, 4)
        goals = "".join("★" if goal.key in records.goals else "☆" for goal in game.rules.goals)
        hud.label(goals, stars, style.SMALL, align="left")
        headline = game.rules.records[0]
        best = records.bests.get(headline.key)
        text = f"{headline.label} {headline.show(best.value)}" if best else "No record yet"
        font = style.SMALL.sized(13).colored(style.INK if best else style.MUTED)
        hud.label(
            text + (" (slowed)" if best and best.slowed else ""),
            figure,
            font,
            align="left",
            wrap=True,
        )
        help_font = style.SMALL.sized(13).colored(style.INK) if wide else style.STRONG
        hud.button(
            "How to play",
            right,
            self.show_help,
            text=None if wide else "?",
            look=_QUIET,
            font=help_font,
            key=help_key,
        )


class Pictures:
    """What lies beneath the words: the backdrop, the cards and their covers."""

    def __init__(
        self,
        stage: Stage,
        crash_guard: CrashGuard,
        backdrop: Callable[[], Image],
        *,
        unhurried: bool,
    ) -> None:
        """Unhurried, the first frame has no covers, and each later one paints one more."""
        self.shown: dict[str, Rect] = {}
        """Where each game's picture is, if it is in sight."""
        self._crash_guard = crash_guard
        self._allowed = -1 if unhurried else sys.maxsize
        self._most = 0
        self.still = stage.still(opaque=True)
        self._backdrop = stage.atlas.once("backdrop", lambda: stage.atlas.add(backdrop(), TOP_LEFT))
        self._stretch = (
            stage.area.width / self._backdrop.width,
            stage.area.height / self._backdrop.height,
        )
        self._backings = stage.cards(within=self.still)
        self._covers = stage.cards(opaque=True, within=self.still)

    def allow_another(self, of: int) -> int:
        """Once a frame. Returns how many covers may be shown by now."""
        self._allowed = min(self._allowed + 1, of)
        return self._allowed

    def begin(self, covers: int) -> None:
        self.shown, self._most = {}, covers
        self._backings.clear()
        # Tinted like the words, so that a first run has only one shader to compile before it shows.
        self._backings.add_many(self._backdrop, [(0, 0)], scale=[self._stretch], tint=WHITE)
        self._covers.clear()

    def backing(self, area: Rect, look: Box) -> None:
        draw_box(self._backings, area, look)

    def art(self, game: AnyGame, area: Rect) -> None:
        covers, self.shown[game.id] = self._covers, area
        if len(self.shown) <= self._most:
            size = max(1, round(area.width * covers.zoom)), max(1, round(area.height * covers.zoom))
            with self._crash_guard.preview(game):
                sprite = covers.atlas.once(
                    (game.id, size),
                    lambda: covers.atlas.add(game.cover(*size), TOP_LEFT, density=covers.zoom),
                )
                covers.add(sprite, area.x, area.y)
