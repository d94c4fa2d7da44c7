"""The scoreboard's three panels, the play buttons, the D-pad, the JUKE button and the hint."""

import numpy as np

from games.kit.boxes import Box
from games.kit.color import WHITE, Color, darken, fade, lighten, rgb
from games.kit.hud import ButtonFace, Hud
from games.kit.paint import Image, pixel_art
from games.kit.rects import Point, Rect
from games.pixel_gridiron import looks, wording
from games.pixel_gridiron.layout import Layout
from games.pixel_gridiron.looks import SLIM, WIDE
from games.pixel_gridiron.pixels import blank, ink
from games.pixel_gridiron.rules.state import Game, Phase, Side
from games.pixel_gridiron.rules.step import can_call
from games.pixel_gridiron.teams import BOARS, CYAN, INK, MUTED, NAVY, RED, VISITORS, YELLOW, Team
from games.pixel_gridiron.view import readiness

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
_LAST_SECONDS = 600
_RESTING = looks.BUTTON._replace(fill=rgb("#a8830f"), shadow=None)


class Scoreboard:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._font = WIDE if layout.roomy else SLIM
        self._look = looks.PANEL if layout.roomy else looks.THIN_PANEL
        self._padding = (12, 12) if layout.roomy else (9, 5)

    def draw(self, game: Game) -> None:
        opponent, (wins, losses) = game.season.opponent, game.record
        home, away = self._layout.home, self._layout.away
        self._team(home, BOARS, wording.HOME_NAME, f"Record {wins}-{losses}", game.score.home)
        self._situation(game)
        name, week = f"{opponent.city} {opponent.name}", f"Week {game.season.week}"
        self._team(away, VISITORS[opponent.name], name, week, game.score.away)

    def _team(self, area: Rect, team: Team, name: str, note: str, points: int) -> None:
        hud, font, roomy = self._hud, self._font, self._layout.roomy
        hud.panel(area, self._look, solid=False)
        inner = area.inset(*self._padding)
        if area.width >= 225:
            crest, inner = inner.split_x(50 if roomy else 32, 6)
            looks.draw_badge(hud, team, crest.center, 3 if roomy else 2)
        spare = inner.width - hud.type.width(wording.HOME_NAME, font) - 2
        if spare >= 44:
            inner, score = inner.split_x(-min(spare, 66))
            upper, lower = inner.rows(2)
        else:
            upper, rest = inner.split_y(inner.height * 0.44)
            lower, score = rest.split_x(-50)
        hud.label(name, upper, font.colored(team.bright), align="left")
        hud.label(note, lower.moved(0, roomy * 2), font.colored(MUTED), align="left")
        size = 32 if roomy else 24 if score.height >= 24 else 16
        hud.label(str(points), score, WIDE.sized(size), align="right")

    def _situation(self, game: Game) -> None:
        hud, font, area, drive = self._hud, self._font, self._layout.centre, game.drive
        hud.panel(area, self._look, solid=False)
        upper, lower = area.inset(*self._padding).rows(2)
        if game.is_over:
            hud.label("FINAL", area, WIDE.sized(24).colored(YELLOW))
            return
        late = game.quarter in (2, 4) and game.clock <= _LAST_SECONDS
        clock, role = upper.columns(2)
        hud.label(wording.clock(game), clock, font.colored(RED if late else WHITE), align="left")
        attacking = (game.play.side if game.phase is Phase.RESULT else drive.side) is Side.HOME
        text, color = ("OFFENSE", CYAN) if attacking else ("DEFENSE", RED)
        chip = role.split_x(-min(role.width, hud.type.width(text, font) + 10))[1].inset(0, 1)
        hud.cards.rect(chip, color)
        hud.label(text, chip.moved(1, 0), font.colored(NAVY))
        downs, spot = lower.split_x(lower.width * 0.6)
        hud.label(
            wording.down_and_distance(drive), downs.moved(0, 2), font.colored(YELLOW), align="left"
        )
        hud.label(wording.ball_on(drive), spot.moved(0, 2), font, align="right")


def bevel(hud: Hud, face: ButtonFace) -> None:
    """A lit upper edge and a shaded lower one, which a press flattens."""
    inner = face.area.inset(2)
    hud.cards.rect(inner.split_y(2)[0], fade(WHITE, 0.6 * face.opacity**3))
    hud.cards.rect(inner.split_y(-2 if face.held else -4)[1], fade(INK, 0.3))


def is_busy(game: Game) -> bool:
    """Whether the Boars are in the middle of a play of their own."""
    under_way = game.phase in (Phase.SET, Phase.LIVE, Phase.METER, Phase.KICK)
    return under_way and game.play.side is Side.HOME


def _draw_plays(hud: Hud, layout: Layout, game: Game) -> None:
    font = (WIDE if layout.roomy or layout.plays[0].width > 170 else SLIM).colored(NAVY)
    callable_now = can_call(game) and not game.season_open
    for (kind, name), area in zip(wording.PLAY_NAMES.items(), layout.plays, strict=True):
        face = hud.button(name, area, kind, text="", enabled=callable_now, focused=False)
        if not callable_now:
            hud.box(face.area, _RESTING)
        bevel(hud, face)
        inner = face.area.inset(2, 2).moved(0, -1)
        if layout.roomy:
            cap, inner = inner.inset(6, 0).split_x(26, 4)
            _key_cap(hud, Rect.around(*cap.center, 26, 26), hud.controls.prompt(kind), face.opacity)
        hud.label(name, inner, font)


def draw_controls(hud: Hud, layout: Layout, game: Game, latched: Point) -> None:
    if not (layout.busy_slot and is_busy(game)):
        _draw_plays(hud, layout, game)
    face = hud.button(
        "Season", layout.season, "season", text="", look=looks.THIN_CARD, focused=False
    )
    trophy = looks.picture(hud, "trophy", lambda: pixel_art(_TROPHY, {"Y": YELLOW, "W": WHITE}), 2)
    hud.cards.add(trophy, *face.area.center)
    if hud.controls.hardware.on_screen_controls:
        _draw_pad(hud, layout, latched)
    _draw_juke(hud, layout.juke, game)
    _draw_hint(hud, layout)


def _key_cap(hud: Hud, area: Rect, key: str, opacity: float) -> None:
    hud.cards.rect(area, fade(NAVY, 0.9))
    if hud.type.width(key, SLIM) <= area.width:
        hud.label(key, area.moved(1, 0), SLIM.colored(YELLOW), opacity=opacity)


def _draw_pad(hud: Hud, layout: Layout, latched: Point) -> None:
    """The direction that the carrier is keeping stays lit."""
    x, y = latched
    lit = {"up": y < 0, "left": x < 0, "down": y > 0, "right": x > 0}
    for way, area in layout.pad.items():
        look = looks.BUTTON._replace(fill=WHITE) if lit[way] else looks.BUTTON
        face = hud.button(way.title(), area, way, text="", look=look, focused=False)
        bevel(hud, face)

        def arrow(way: str = way) -> Image:
            return np.rot90(pixel_art(_ARROW, {"K": NAVY}), _TURNS[way])

        hud.cards.add(looks.picture(hud, way, arrow, 2), *face.area.moved(0, -1).center)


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


def _draw_juke(hud: Hud, area: Rect, game: Game) -> None:
    """It fills up again from the bottom as the juke cools down."""
    face = hud.button("JUKE", area, "juke", text="", look=Box(radius=area.width / 2), focused=False)
    size = max(1, round(2 * hud.cards.zoom)) / hud.cards.zoom
    radius = int(area.width / 2 / size)
    disc = looks.picture(hud, "juke", lambda: _round_button(radius, CYAN), 2)
    x, y = face.area.center
    hud.cards.add(disc, area.center[0] + 3, area.center[1] + 4, tint=fade(INK, 0.55))
    hud.cards.add(
        disc, x, y, tint=darken(WHITE, 0.2 if face.held else 0.0 if face.hovered else 0.06)
    )
    if (share := readiness(game)) < 1:
        hud.cards.add(disc.part(0, 0, 1, 1 - share), x, y, tint=darken(WHITE, 0.5))
    hud.label("JUKE", face.area.moved(1, -1), WIDE.colored(NAVY))


def _draw_hint(hud: Hud, layout: Layout) -> None:
    area, font = layout.hint, SLIM.colored(MUTED)
    for brief in (False, True):
        parts = wording.hint(hud.controls, brief=brief)
        halves = [parts[:2], parts[2:]] if area.height > 30 else [parts]
        lines = [(" | " if brief else "  |  ").join(half) for half in halves]
        if all(hud.type.width(line, font) <= area.width for line in lines):
            break
    for line, row in zip(lines, area.rows(len(lines)), strict=True):
        width = min(row.width, hud.type.width(line, font) + 20)
        hud.cards.rect(Rect.around(*row.center, width, row.height), NAVY)
        hud.label(line, row, font)
