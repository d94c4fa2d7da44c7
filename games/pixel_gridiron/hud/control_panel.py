"""The controls on screen: the buttons, the D-pad, the round button and the hint line."""

from games.kit.color import WHITE, Color, darken, fade, lighten, rgb
from games.kit.draw2d.boxes import Box
from games.kit.rects import Point, Rect
from games.kit.ui.hud import ButtonFace, Hud
from games.pixel_gridiron.art.canvas import Canvas
from games.pixel_gridiron.art.teams import CYAN, INK, MUTED, NAVY, YELLOW
from games.pixel_gridiron.hud import instructions, looks
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.offers import Offer, offers
from games.pixel_gridiron.rules import huddle
from games.pixel_gridiron.rules.state import Game, Phase, PlayKind, Side
from games.pixel_gridiron.rules.step import can_simulate, can_switch
from games.pixel_gridiron.view.field_view import readiness
from games.pixel_gridiron.view.layout import Layout

_ARROW = "....K.... ...KKK... ..KKKKK.. .KKKKKKK. KKKKKKKKK ...KKK... ...KKK... ...KKK..."
_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
_RESTING = looks.BUTTON._replace(fill=rgb("#a8830f"), shadow=None)
_SMALL_BUTTON = looks.BUTTON._replace(fill=CYAN)


def is_busy(game: Game) -> bool:
    """Whether the Boars are in the middle of a play of their own, with nothing to call."""
    under_way = game.phase in (Phase.SET, Phase.LIVE, Phase.METER, Phase.KICK)
    return under_way and game.play.side is Side.HOME and not huddle.can_call(game)


class ControlPanel:
    """No button takes the keyboard's focus: each has a key of its own."""

    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout

    def draw(self, game: Game, latched: Point) -> None:
        hud, layout = self._hud, self._layout
        if not (game.is_over or (layout.busy_slot and is_busy(game))):
            for binding, offer, area in zip(PlayKind, offers(game), layout.plays, strict=True):
                self._play_button(binding, offer, area)
        if can_simulate(game):
            self._small_button("SIM DRIVE", layout.sim, "sim")
        if can_switch(game):
            self._small_button("SWITCH", layout.extra, "switch")
        elif game.is_hurry_up and game.phase is not Phase.LIVE:
            enabled = huddle.can_call_timeout(game, Side.HOME)
            self._small_button("TIME OUT", layout.extra, "timeout", enabled=enabled)
        if not game.is_drill:
            face = hud.button(
                "Season", layout.season, "season", text="", look=looks.THIN_MESSAGE, focused=False
            )
            looks.draw_trophy(hud, face.area.center, 2)
        if game.is_over:
            return
        if hud.controls.hardware.on_screen_controls:
            x, y = latched
            kept = {"up": y < 0, "left": x < 0, "down": y > 0, "right": x > 0}
            for way, area in layout.pad.items():
                look = looks.CHOSEN if kept[way] else looks.BUTTON
                face = hud.button(way.title(), area, way, text="", look=look, focused=False)
                _arrow_face(hud, face, way)
        self._round_button(instructions.one_button(game), int(readiness(game) * 16) / 16)
        self._hint(instructions.hints(game, hud.controls))

    def _play_button(self, binding: str, offer: Offer, area: Rect) -> None:
        hud, enabled = self._hud, offer.action is not None
        look = looks.CHOSEN if offer.chosen else looks.BUTTON
        face = hud.button(
            offer.name,
            area,
            binding,
            text="",
            look=look,
            enabled=enabled,
            focused=False,
            key=binding,
        )
        if not enabled:
            hud.box(face.area, _RESTING)
        looks.bevel(hud, face)
        inner, key = face.area.inset(2).moved(0, -1), hud.controls.prompt(binding)
        if self._layout.roomy and hud.type.width(key, SLIM) <= 26:
            cap, inner = inner.inset(5, 0).split_x(26, 4)
            hud.cards.rect(Rect.around(*cap.center, 26, 26), fade(NAVY, 0.9))
            hud.label(key, cap.moved(1, 0), SLIM.colored(YELLOW), opacity=face.opacity)
        font = (WIDE if inner.width >= 9 * WIDE.size else SLIM).colored(NAVY)
        if offer.note:
            inner, note = Rect.around(
                *inner.moved(0, self._layout.roomy).center, inner.width, 34
            ).rows(2)
            hud.label(offer.note, note, SLIM.colored(NAVY))
        hud.label(offer.name, inner, font)

    def _small_button(self, name: str, area: Rect, binding: str, *, enabled: bool = True) -> None:
        hud = self._hud
        face = hud.button(
            name, area, binding, text="", look=_SMALL_BUTTON, enabled=enabled, focused=False
        )
        looks.bevel(hud, face)
        words = name.split()
        lines = Rect.around(*face.area.center, area.width, 18 * len(words)).rows(len(words))
        for word, line in zip(words, lines, strict=True):
            hud.label(word, line.moved(1, -1), SLIM.colored(NAVY))

    def _round_button(self, name: str, ready: float) -> None:
        """It fills up again from the bottom as the juke cools down."""
        hud, area, zoom = self._hud, self._layout.juke, self._hud.cards.zoom
        look = Box(radius=area.width / 2)
        face = hud.button(name, area, "juke", text="", look=look, focused=False, key="juke")
        radius = int(area.width / 2 * zoom / max(1, round(2 * zoom)))
        disc = looks.picture(hud, "juke", lambda: _disc(radius, CYAN), 2)
        hud.cards.add(disc, *area.moved(3, 4).center, tint=fade(INK, 0.55))
        shade = 0.2 if face.held else 0.0 if face.hovered else 0.06
        hud.cards.add(disc, *face.area.center, tint=darken(WHITE, shade))
        if ready < 1:
            hud.cards.add(disc.part(0, 0, 1, 1 - ready), *face.area.center, tint=darken(WHITE, 0.5))
        hud.label(name, face.area.moved(1, -1), WIDE.colored(NAVY))

    def _hint(self, versions: list[tuple[str, ...]]) -> None:
        """The first version that fits."""
        hud, area, font = self._hud, self._layout.hint, SLIM.colored(MUTED)
        for parts in versions:
            halves = [parts[:2], parts[2:]] if area.height > 30 else [parts]
            lines = [("  |  " if parts is versions[0] else " | ").join(half) for half in halves]
            if all(hud.type.width(line, font) <= area.width for line in lines):
                break
        for line, row in zip(lines, area.rows(len(lines)), strict=True):
            width = min(row.width, hud.type.width(line, font) + 20)
            hud.cards.rect(Rect.around(*row.center, width, row.height), NAVY)
            hud.label(line, row, font)


def _arrow_face(hud: Hud, face: ButtonFace, way: str) -> None:
    looks.bevel(hud, face)
    arrow = looks.picture(
        hud, way, lambda: Canvas.drawn(_ARROW, {"K": NAVY}).turned(-_TURNS[way]), 2
    )
    hud.cards.add(arrow, *face.area.moved(0, -1).center)


def _disc(radius: int, color: Color) -> Canvas:
    disc = Canvas(2 * radius, 2 * radius)
    rings = (
        (0, 0, INK),
        (1, 0, darken(color, 0.35)),
        (2, -1, lighten(color, 0.6)),
        (2.6, -0.4, color),
    )
    for inset, drop, shade in rings:
        disc.fill(disc.oval(radius, radius + drop, radius - inset, radius - inset), shade)
    return disc
