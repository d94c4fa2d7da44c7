"""The R panel: the season's five stats and twelve weeks, and a league's roster and standings."""

from functools import partial
from typing import Any

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, GREEN, MUTED, RED, VISITORS, YELLOW
from games.pixel_gridiron.hud import looks, wording
from games.pixel_gridiron.hud.final_panel import next_button, verdict
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.roster_tab import draw_roster
from games.pixel_gridiron.hud.standings_tab import draw_standings
from games.pixel_gridiron.rules.season import opponent_in
from games.pixel_gridiron.rules.state import Game, PlayKind
from games.pixel_gridiron.rules.tuning import WEEKS
from games.pixel_gridiron.view.layout import Layout

_TABS = _SEASON, _ROSTER, _STANDINGS = "SEASON", "ROSTER", "STANDINGS"
_HONOURS = (
    (WEEKS, "A perfect season!"),
    (10, "League champions!"),
    (7, "A winning season!"),
    (6, "An even season"),
    (0, "A rebuilding year"),
)


def ends_classic_season(game: Game) -> bool:
    """Then the panel is also the season's summary."""
    return game.is_over and game.season.week == WEEKS and not game.league


class SeasonPanel:
    def __init__(self, hud: Hud, layout: Layout, memory: dict[str, Any]) -> None:
        self._hud, self._layout, self._memory = hud, layout, memory

    @property
    def _tab(self) -> str:
        return str(self._memory.get("tab", _SEASON))

    def _open(self, tab: str) -> None:
        self._memory["tab"] = tab

    def _toggle_career(self) -> None:
        self._memory["career"] = not self._memory.get("career")

    def poll(self) -> None:
        """Left and right, or the first three calls' keys, choose a tab."""
        pressed = self._hud.controls.pressed
        if way := pressed("right") - pressed("left"):
            self._open(_TABS[(_TABS.index(self._tab) + way) % len(_TABS)])
        for tab, binding in zip(_TABS, PlayKind, strict=False):
            if pressed(binding):
                self._open(tab)
        if pressed("up") or pressed("down") or pressed(PlayKind.KICK):
            self._toggle_career()

    def draw(self, game: Game) -> None:
        hud, roomy, league = self._hud, self._layout.roomy, game.league
        upright = hud.area.height > hud.area.width
        gap = 14 if roomy else 6
        heading, rest = looks.full_panel(hud, self._layout).split_y(60 if roomy else 44, gap)
        body, close = rest.split_y(-52 if roomy else -44, gap)
        tab = self._tab if league else _SEASON
        if league:
            if upright:
                body, tabs = body.split_y(-44, gap)
            else:
                tabs, close = close.split_x(close.width * 0.72, 3 * gap)
            for name, area in zip(_TABS, tabs.columns(3, 6), strict=True):
                looks.text_button(hud, name, area, partial(self._open, name), chosen=name == tab)
        career = bool(self._memory.get("career"))
        if tab == _ROSTER:
            heading, toggle = heading.split_x(-200 if roomy else -96, 6)
            text = "THIS YEAR" if career else "CAREER"
            area = Rect.around(*toggle.center, toggle.width, 44)
            looks.text_button(
                hud, text if roomy else text.split()[-1], area, self._toggle_career, key="career"
            )
        _draw_heading(hud, game, heading, roomy)
        if league and tab == _ROSTER:
            draw_roster(hud, body, game, league, career=career)
        elif league and tab == _STANDINGS:
            draw_standings(hud, body, league, roomy=roomy)
        else:
            stats, weeks = (
                body.split_y(body.height * 0.38, gap)
                if upright
                else body.split_x(body.width * 0.37, 2 * gap)
            )
            _draw_stats(hud, game, stats, roomy)
            _draw_weeks(hud, game, weeks, 3 if upright else 4)
        close = Rect.around(*close.center, min(close.width, 520), close.height)
        if game.season_open:
            text = f"CLOSE ({hud.controls.prompt('season')})"
            looks.text_button(hud, text, close, "season", key="close")
        else:
            next_button(hud, close, "next season")


def _draw_heading(hud: Hud, game: Game, area: Rect, roomy: bool) -> None:
    title, note, color = f"SEASON {game.season.year}", wording.HOME_NAME, BOARS.bright
    if ends_classic_season(game):
        title = next(text for wins, text in _HONOURS if game.record[0] >= wins)
        text, color = verdict(game)
        note = f"{text} Boars {game.score.home}, {game.opponent.name} {game.score.away}"
    looks.draw_heading(hud, area, title, note, color, roomy=roomy)


def _draw_stats(hud: Hud, game: Game, area: Rect, roomy: bool) -> None:
    stats, font = game.season.stats + game.stats, WIDE if roomy else SLIM
    rows = {
        "Record": "{}-{}".format(*game.record),
        "Pass yards": stats.pass_yards,
        "Rush yards": stats.rush_yards,
        "Touchdowns": stats.touchdowns,
        "Interceptions": stats.interceptions,
        "Field goals": stats.field_goals,
    }
    for (name, value), row in zip(rows.items(), area.rows(len(rows), 4), strict=True):
        hud.cards.rect(row, looks.WELL)
        words, figure = row.inset(10, 0).split_x(-84)
        hud.label(name, words, font, align="left")
        hud.label(str(value), figure, WIDE.colored(YELLOW), align="right")


def _draw_weeks(hud: Hud, game: Game, area: Rect, columns: int) -> None:
    results = game.results
    cells = [cell for row in area.rows(WEEKS // columns, 4) for cell in row.columns(columns, 4)]
    for week, cell in enumerate(cells, 1):
        hud.cards.rect(cell, looks.WELL)
        text, color, tint = "-", MUTED, fade(WHITE, 0.55)
        if week <= len(results):
            score, tint = results[week - 1], WHITE
            letter, color = ("W", GREEN) if score.home > score.away else ("L", RED)
            text = f"{letter} {score.home}-{score.away}"
        elif week == game.season.week:
            text, color, tint = "NOW", YELLOW, WHITE
            hud.box(cell, Box(radius=0, border=YELLOW, border_width=2))
        upper, lower = cell.inset(4).split_y(-max(20, cell.height * 0.34))
        crest, number = Rect.around(*upper.center, 88, upper.height).split_x(40)
        looks.draw_badge(hud, VISITORS[opponent_in(week).name], crest.center, 2, tint)
        hud.label(f"Wk{week}", number, SLIM.colored(MUTED))
        hud.label(text, lower, SLIM.colored(color))
