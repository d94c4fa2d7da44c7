"""The league's table, the trophies, and the seasons that have been played."""

from collections.abc import Sequence

from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, MUTED, VISITORS, YELLOW, Team
from games.pixel_gridiron.hud import looks
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.rules.league import offseason, standings
from games.pixel_gridiron.rules.league.standings import League
from games.pixel_gridiron.rules.tuning import OPPONENTS

PLACES = "First", "Second", "Third", "Fourth", "Fifth"
_ROW = 22
_OURS = Box(radius=0, border=BOARS.bright, border_width=2)


def team_of(club: int) -> Team:
    return BOARS if club == standings.BOARS else VISITORS[OPPONENTS[club].name]


def draw_standings(hud: Hud, area: Rect, league: League, *, roomy: bool) -> None:
    table, history = (
        area.split_y(area.height * 0.56, 8)
        if area.height > area.width
        else area.split_x(area.width * 0.58, 20 if roomy else 10)
    )
    _draw_table(hud, table, league, WIDE if roomy else SLIM)
    _draw_history(hud, history, league, roomy=roomy)


def _draw_cells(
    hud: Hud, row: Rect, name: str, cells: Sequence[str], font: Font, color: Color
) -> None:
    words, figures = row.inset(6, 0).split_x(row.width * 0.36)
    hud.label(name, words.split_x(42)[1], font.colored(color), align="left")
    for text, cell in zip(cells, figures.columns(len(cells)), strict=True):
        hud.label(text, cell, font)


def _draw_table(hud: Hud, area: Rect, league: League, font: Font) -> None:
    heading, rest = area.split_y(_ROW)
    rest, note = rest.split_y(-_ROW, 4)
    _draw_cells(hud, heading, "", ("W-L", "PTS", "OFF", "DEF"), SLIM.colored(MUTED), MUTED)
    rows = rest.rows(len(PLACES), 6)
    for (club, wins, losses, margin), row in zip(standings.table(league), rows, strict=True):
        team = team_of(club)
        hud.cards.rect(row, looks.WELL)
        if team is BOARS:
            hud.box(row, _OURS)
        looks.draw_badge(hud, team, (row.x + 24, row.center[1]), 2)
        cells = f"{wins}-{losses}", f"{margin:+}", *map(str, league.ratings(club))
        _draw_cells(hud, row, team.name, cells, font, team.bright)
    hud.cards.rect(Rect(rest.x, rows[1].bottom + 2, rest.width, 2), YELLOW)
    hud.label("The top two meet for the title", note, SLIM.colored(YELLOW))


def _draw_history(hud: Hud, area: Rect, league: League, *, roomy: bool) -> None:
    hud.cards.rect(area, looks.WELL)
    cabinet, rest = area.inset(10, 6).split_y(92 if roomy else 52, 4)
    rest, note = rest.split_y(-2 * _ROW)
    cup, count = cabinet.split_x(cabinet.height + 8, 8)
    looks.draw_trophy(
        hud, cup.center, 5 if roomy else 3, WHITE if league.titles else fade(MUTED, 0.4)
    )
    text = f"{league.titles} title{'s' * (league.titles != 1)}"
    hud.label(text, count, WIDE.sized(24 if roomy else 16).colored(YELLOW), align="left")
    if not league.history:
        hud.label("No season finished yet", rest, SLIM.colored(MUTED))
    font, pitch = (WIDE, 30) if roomy else (SLIM, _ROW)
    for number, past in enumerate(league.history[::-1][: int(rest.height // pitch)]):
        game, row = past.title_game, Rect(rest.x, rest.y + number * pitch, rest.width, pitch)
        year, champion = row.split_x(row.width * 0.45)
        most, least = sorted((game.score.home, game.score.away), reverse=True)
        hud.label(f"S{past.year} {past.wins}-{past.losses}", year, font, align="left")
        team = team_of(game.winner)
        hud.label(f"{team.name} {most}-{least}", champion, font.colored(team.bright), align="right")
    gain, limit = offseason.RIVALS_ANSWER, offseason.MAX_ANSWERS
    text = f"Each of your first {limit} titles makes every rival {gain} points better"
    hud.label(text, note, SLIM.colored(MUTED), wrap=True)
