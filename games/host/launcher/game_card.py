"""One game's card in the launcher."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from games.core.sim.rulesets import Ruleset
from games.core.storage.saves import MAIN_SLOT, Save
from games.host.crash_guard import CrashGuard
from games.host.menus.rulesets import ruleset_in_play
from games.kit.color import WHITE, darken, fade, lighten, rgb
from games.kit.draw2d.atlas import TOP_LEFT, to_texels
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.draw2d.paint import Image
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.stage import Stage
from games.kit.ui.hud import TOUCH, Hud

PAD = 8
TALL_FROM = 250
_FILL = rgb("#191b3b")
_BACKING = Box(_FILL, radius=16, border=fade(WHITE, 0.1))
# Drawn over the picture's square corners, which rounds them.
_MOUNT = Box(radius=15, border=_FILL, border_width=5)
_QUIET = Box(fade(WHITE, 0.07), radius=10)


@dataclass
class GameCard:
    game: AnyGame
    save: Save[Any, Any, Any]
    play: Callable[[], None]
    show_records: Callable[[], None]
    show_rulesets: Callable[[], None]
    show_help: Callable[[], None]
    lit: float = 0
    """Eases to 1 while it has the focus."""

    @property
    def keys(self) -> tuple[object, ...]:
        """Those of its buttons."""
        return self.game.id, *((self.game.id, name) for name in ("records", "rules", "help"))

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

    def _draw_foot(self, hud: Hud, foot: Rect) -> None:
        game, records = self.game, self.save.records
        _, records_key, rules_key, help_key = self.keys
        ruleset, font = ruleset_in_play(game, self.save), style.SMALL.sized(13).colored(style.INK)
        wide = foot.width > 370
        rest, how = foot.split_x(-94 if wide else -TOUCH, 6)
        left, rules = rest.split_x(-min(112, rest.width * 0.42), 6)

        face = hud.button("Records", left, self.show_records, text="", look=_QUIET, key=records_key)
        goals, figure = face.area.inset(10, 4).rows(2)
        earned = sum(goal.key in records.goals for goal in game.rules.goals)
        stars = f"{'★' if earned else '☆'} {earned} of {len(game.rules.goals)} goals"
        hud.label(stars, goals, font, align="left")
        best = self._headline(ruleset)
        color = style.GOLD if best else style.MUTED
        hud.label(best or "No record yet", figure, font.colored(color), align="left")

        face = hud.button("Rules", rules, self.show_rulesets, text="", look=_QUIET, key=rules_key)
        caption, name = face.area.inset(8, 4).rows(2)
        hud.label("Rules ›", caption, font.colored(style.MUTED))
        hud.label(ruleset.title, name, font)
        text, font = ("How to play", font) if wide else ("?", style.STRONG)
        hud.button(
            "How to play", how, self.show_help, text=text, look=_QUIET, font=font, key=help_key
        )

    def _headline(self, in_play: Ruleset) -> str | None:
        """The best under these rules. Until there is one, another ruleset's, under its name."""
        rules = self.game.rules
        record = rules.records[0]
        for ruleset in (in_play, *rules.rulesets.values()):
            if best := self.save.records.best(ruleset.name, record.key):
                label = record.label if ruleset is in_play else f"{ruleset.title}:"
                return f"{label} {record.show(best.value)}{' (slowed)' * best.slowed}"
        return None


@lru_cache(12)
def _cover(paint: Callable[[int, int], Image], width: int, height: int) -> Image:
    """Kept, since painting them is most of the time that a launcher takes to appear."""
    return to_texels(paint(width, height))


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
        sprite = stage.atlas.once("backdrop", lambda: stage.atlas.add(backdrop(), TOP_LEFT))
        stretch = (
            stage.area.width / sprite.width,
            stage.area.height / sprite.height,
        )
        self.layers = stage.cards(opaque=True), stage.cards(), stage.cards(opaque=True)
        backdrop_layer, self._backings, self._covers = self.layers
        # Tinted like the words, so that a first run has only one shader to compile before it shows.
        backdrop_layer.add_many(sprite, [(0, 0)], scale=[stretch], tint=WHITE)

    def begin(self) -> None:
        """Once a frame."""
        self.shown, self._allowed = {}, self._allowed + 1
        self._backings.clear()
        self._covers.clear()

    def backing(self, area: Rect, look: Box) -> None:
        draw_box(self._backings, area, look)

    def art(self, game: AnyGame, area: Rect) -> None:
        covers, self.shown[game.id] = self._covers, area
        if len(self.shown) <= self._allowed:
            size = max(1, round(area.width * covers.zoom)), max(1, round(area.height * covers.zoom))
            with self._crash_guard.preview(game):
                sprite = covers.atlas.once(
                    (game.id, size),
                    lambda: covers.atlas.add_texels(
                        _cover(game.cover, *size), TOP_LEFT, density=covers.zoom
                    ),
                )
                covers.add(sprite, area.x, area.y)
