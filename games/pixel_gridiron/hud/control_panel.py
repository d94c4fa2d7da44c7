"""The controls on screen: the play buttons, the D-pad, the JUKE button and the hint line."""

import numpy as np

from games.kit.color import WHITE, Color, darken, fade, lighten, rgb
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Image, pixel_art
from games.kit.rects import Point, Rect
from games.kit.ui.hud import ButtonFace, Hud
from games.pixel_gridiron.art.pixels import blank, ink
from games.pixel_gridiron.art.teams import CYAN, INK, MUTED, NAVY, YELLOW
from games.pixel_gridiron.hud import looks, wording
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.rules.state import Game, Phase, Side
from games.pixel_gridiron.rules.step import can_call
from games.pixel_gridiron.view.field_view import readiness
from games.pixel_gridiron.view.layout import Layout

_ARROW = "....K.... ...KKK... ..KKKKK.. .KKKKKKK. KKKKKKKKK ...KKK... ...KKK... ...KKK..."
_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
_TROPHY = """
    ..YYYYYYY..
    YYYWYYYYYYY
    Y.YWYYYYY.Y
    Y.YWYYYYY.Y
    .YYYYYYYYY.
    ...YYYYY...
    ....YYY....
    .....Y.....
    ....YYY....
    ...WWWWW...
"""
_RESTING = looks.BUTTON._replace(fill=rgb("#a8830f"), shadow=None)
_KEPT = looks.BUTTON._replace(fill=WHITE)


def is_busy(game: Game) -> bool:
    """Whether the Boars are in the middle of a play of their own."""
    under_way = game.phase in (Phase.SET, Phase.LIVE, Phase.METER, Phase.KICK)
    return under_way and game.play.side is Side.HOME


def bevel(hud: Hud, face: ButtonFace) -> None:
    """A lit upper edge and a shaded lower one, which a press flattens."""
    inner = face.area.inset(2)
    hud.cards.rect(inner.split_y(2)[0], fade(WHITE, 0.6 * face.opacity**3))
    hud.cards.rect(inner.split_y(-2 if face.held else -4)[1], fade(INK, 0.3))


class ControlPanel:
    """No button takes the keyboard's focus: each has a key of its own."""

    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout

    def draw(self, game: Game, latched: Point) -> None:
        hud, layout = self._hud, self._layout
        in_the_way = layout.busy_slot and (is_busy(game) or game.is_over)
        enabled = can_call(game) and not game.season_open
        for kind, area in zip(wording.PLAY_NAMES, [] if in_the_way else layout.plays, strict=False):
            name = wording.PLAY_NAMES[kind]
            face = hud.button(name, area, kind, text="", enabled=enabled, focused=False)
            self._play_face(hud, face, name, hud.controls.prompt(kind), enabled)

        face = hud.button(
            "Season", layout.season, "season", text="", look=looks.THIN_MESSAGE, focused=False
        )
        hud.cards.add(looks.picture(hud, "trophy", _trophy, 2), *face.area.center)
        if hud.controls.hardware.on_screen_controls:
            x, y = latched
            kept = {"up": y < 0, "left": x < 0, "down": y > 0, "right": x > 0}
            for way, area in layout.pad.items():
                look = _KEPT if kept[way] else looks.BUTTON
                face = hud.button(way.title(), area, way, text="", look=look, focused=False)
                _arrow_face(hud, face, way)

        round_look = Box(radius=layout.juke.width / 2)
        face = hud.button("JUKE", layout.juke, "juke", text="", look=round_look, focused=False)
        self._juke_face(hud, face, int(readiness(game) * 16) / 16)
        self._hint(hud, *wording.hints(hud.controls))

    def _play_face(self, hud: Hud, face: ButtonFace, name: str, key: str, enabled: bool) -> None:
        if not enabled:
            hud.box(face.area, _RESTING)
        bevel(hud, face)
        inner = face.area.inset(2).moved(0, -1)
        if self._layout.roomy and hud.type.width(key, SLIM) <= 26:
            cap, inner = inner.inset(6, 0).split_x(26, 4)
            hud.cards.rect(Rect.around(*cap.center, 26, 26), fade(NAVY, 0.9))
            hud.label(key, cap.moved(1, 0), SLIM.colored(YELLOW), opacity=face.opacity)
        hud.label(name, inner, (WIDE if face.area.width > 170 else SLIM).colored(NAVY))

    def _juke_face(self, hud: Hud, face: ButtonFace, ready: float) -> None:
        """It fills up again from the bottom as the juke cools down."""
        area, zoom = self._layout.juke, hud.cards.zoom
        radius = int(area.width / 2 * zoom / max(1, round(2 * zoom)))
        disc = looks.picture(hud, "juke", lambda: _round_button(radius, CYAN), 2)
        hud.cards.add(disc, *area.moved(3, 4).center, tint=fade(INK, 0.55))
        shade = 0.2 if face.held else 0.0 if face.hovered else 0.06
        hud.cards.add(disc, *face.area.center, tint=darken(WHITE, shade))
        if ready < 1:
            hud.cards.add(disc.part(0, 0, 1, 1 - ready), *face.area.center, tint=darken(WHITE, 0.5))
        hud.label("JUKE", face.area.moved(1, -1), WIDE.colored(NAVY))

    def _hint(self, hud: Hud, *versions: tuple[str, ...]) -> None:
        """The first version that fits."""
        area, font = self._layout.hint, SLIM.colored(MUTED)
        for parts in versions:
            halves = [parts[:2], parts[2:]] if area.height > 30 else [parts]
            lines = [("  |  " if parts is versions[0] else " | ").join(half) for half in halves]
            if all(hud.type.width(line, font) <= area.width for line in lines):
                break
        for line, row in zip(lines, area.rows(len(lines)), strict=True):
            width = min(row.width, hud.type.width(line, font) + 20)
            hud.cards.rect(Rect.around(*row.center, width, row.height), NAVY)
            hud.label(line, row, font)


def _trophy() -> Image:
    return pixel_art(_TROPHY, {"Y": YELLOW, "W": WHITE})


def _arrow_face(hud: Hud, face: ButtonFace, way: str) -> None:
    bevel(hud, face)
    arrow = looks.picture(
        hud, way, lambda: np.rot90(pixel_art(_ARROW, {"K": NAVY}), _TURNS[way]), 2
    )
    hud.cards.add(arrow, *face.area.moved(0, -1).center)


def _round_button(radius: int, color: Color) -> Image:
    ys, xs = np.indices((2 * radius, 2 * radius)) - radius + 0.5
    image = blank(2 * radius, 2 * radius)
    rings = (
        (0, 0, INK),
        (1, 0, darken(color, 0.35)),
        (2, -1, lighten(color, 0.6)),
        (2.6, -0.4, color),
    )
    for inset, drop, shade in rings:
        image[np.hypot(xs, ys - drop) < radius - inset] = ink(shade)
    return image
