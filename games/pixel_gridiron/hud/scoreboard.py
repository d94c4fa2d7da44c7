"""The three panels along the top: the Boars, the situation and the visitors."""

from games.core.sim.rules import ticks
from games.kit.color import WHITE
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, CYAN, MUTED, NAVY, RED, VISITORS, YELLOW, Team
from games.pixel_gridiron.hud import looks, wording
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.rules.state import Game, Phase, Side
from games.pixel_gridiron.view.layout import Layout

_LAST_SECONDS = ticks(10)
_FINAL = WIDE.sized(24).colored(YELLOW)


class Scoreboard:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._font = WIDE if layout.roomy else SLIM
        self._padding = (12, 12) if layout.roomy else (9, 5)

    def draw(self, game: Game) -> None:
        hud, layout, opponent = self._hud, self._layout, game.opponent
        for area in (layout.home, layout.centre, layout.away):
            hud.panel(area, looks.PANEL if layout.roomy else looks.THIN_PANEL, solid=False)
        record, week = "Record {}-{}".format(*game.record), wording.week(game)
        if game.is_drill:
            record = f"Score {game.drill_score}"
        name = f"{opponent.city} {opponent.name}"
        # A small panel has no room for both a drill's score and its timeouts.
        shown = game.is_hurry_up and (layout.roomy or not game.is_drill)
        timeouts = game.timeouts if shown else (None, None)
        self._team(layout.home, BOARS, wording.HOME_NAME, record, game.score.home, timeouts[0])
        if game.is_over:
            hud.label("FINAL", layout.centre, _FINAL)
        else:
            self._situation(game)
        theirs = None if game.is_drill else timeouts[1]
        self._team(layout.away, VISITORS[opponent.name], name, week, game.score.away, theirs)

    def _team(
        self, area: Rect, team: Team, name: str, note: str, points: int, timeouts: int | None
    ) -> None:
        hud, font, roomy = self._hud, self._font, self._layout.roomy
        if timeouts is not None and roomy:
            self._timeouts(area, timeouts)
        elif timeouts is not None:
            note = f"Timeouts {timeouts}"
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

    def _timeouts(self, area: Rect, left: int) -> None:
        """A tab under a team's panel, while they can be used."""
        text = f"{left} timeout{'s' * (left != 1)}"
        tab = Rect(area.x, area.bottom - 3, 116, 24)
        self._hud.panel(tab, looks.THIN_MESSAGE, solid=False)
        self._hud.label(text, tab, SLIM)

    def _situation(self, game: Game) -> None:
        hud, font, drive = self._hud, self._font, game.drive
        side = game.play.side if game.phase is Phase.LIVE else drive.side
        late = game.runoff or (game.quarter in (2, 4) and game.clock <= _LAST_SECONDS)
        clock, down, spot = (
            wording.clock(game),
            wording.down_and_distance(drive),
            wording.ball_on(drive),
        )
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
