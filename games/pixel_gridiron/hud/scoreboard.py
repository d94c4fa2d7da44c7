"""The three panels along the top: the Boars, the situation and the visitors."""

from games.core.sim.rules import ticks
from games.kit.color import WHITE
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, CYAN, MUTED, NAVY, RED, VISITORS, YELLOW, Team
from games.pixel_gridiron.hud import looks, wording
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.rules.state import Game, Side
from games.pixel_gridiron.view.layout import Layout

_LAST_SECONDS = ticks(10)
_FINAL = WIDE.sized(24).colored(YELLOW)


class Scoreboard:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._font = WIDE if layout.roomy else SLIM
        self._padding = (12, 12) if layout.roomy else (9, 5)

    def draw(self, game: Game) -> None:
        hud = self._hud
        layout, drive, opponent = self._layout, game.drive, game.season.opponent
        record = "Record {}-{}".format(*game.record)
        late = game.quarter in (2, 4) and game.clock <= _LAST_SECONDS
        ball = wording.down_and_distance(drive), wording.ball_on(drive)
        name, week = f"{opponent.city} {opponent.name}", f"Week {game.season.week}"
        for area in (layout.home, layout.centre, layout.away):
            hud.panel(area, looks.PANEL if layout.roomy else looks.THIN_PANEL, solid=False)
        self._team(hud, layout.home, BOARS, wording.HOME_NAME, record, game.score.home)
        if game.is_over:
            hud.label("FINAL", layout.centre, _FINAL)
        else:
            self._situation(hud, wording.clock(game), late, drive.side, *ball)
        self._team(hud, layout.away, VISITORS[opponent.name], name, week, game.score.away)

    def _team(self, hud: Hud, area: Rect, team: Team, name: str, note: str, points: int) -> None:
        font, roomy = self._font, self._layout.roomy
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

    def _situation(
        self, hud: Hud, clock: str, late: bool, side: Side, down: str, spot: str
    ) -> None:
        font = self._font
        upper, lower = self._layout.centre.inset(*self._padding).rows(2)
        left, right = upper.columns(2)
        hud.label(clock, left, font.colored(RED if late else WHITE), align="left")
        role, color = ("OFFENSE", CYAN) if side is Side.HOME else ("DEFENSE", RED)
        chip = right.split_x(-min(right.width, hud.type.width(role, font) + 10))[1].inset(0, 1)
        hud.cards.rect(chip, color)
        hud.label(role, chip.moved(1, 0), font.colored(NAVY))
        left, right = lower.moved(0, 2).split_x(lower.width * 0.6)
        hud.label(down, left, font.colored(YELLOW), align="left")
        hud.label(spot, right, font, align="right")
