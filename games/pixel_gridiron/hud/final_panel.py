"""The final score, and what it means for the season."""

import math

from games.kit.color import WHITE, Color
from games.kit.easing import overshoot
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, MUTED, RED, VISITORS, YELLOW
from games.pixel_gridiron.hud import looks
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.standings_tab import PLACES, team_of
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league import standings
from games.pixel_gridiron.rules.league.standings import League
from games.pixel_gridiron.rules.state import Game
from games.pixel_gridiron.view.layout import Layout

_LINE = 21


def verdict(game: Game) -> tuple[str, Color]:
    if game.is_drill:
        return "TIME UP!", YELLOW
    return ("YOU WIN!", YELLOW) if game.is_won else ("YOU LOSE", RED)


def next_button(hud: Hud, area: Rect, what: str) -> None:
    key = hud.controls.prompt("juke" if hud.controls.hardware.pad_in_use else "next").upper()
    looks.text_button(hud, f"Press {key} for {what}.", area, "next", key="next")


def _league_news(league: League) -> list[tuple[str, Color]]:
    news = []
    if league.star is not None:
        star = league.roster[league.star]
        news.append((f"Best player: {star.position} {star.name} +1", BOARS.bright))
    if league.is_champion:
        news.append((f"YOU WIN the title of season {league.year}!", YELLOW))
    elif league.title_game:
        news.append((f"The {team_of(league.title_game.winner).name} win the title", WHITE))
    elif (rival := standings.title_rival(league)) is not None:
        news.append((f"You meet the {team_of(rival).name} for the title!", YELLOW))
    else:
        place = [row.club for row in standings.table(league)].index(standings.BOARS)
        news.append((f"{PLACES[place]} in the standings", MUTED))
    return news


def _what_is_next(game: Game) -> str:
    if game.is_drill:
        return "another try"
    if game.league and game.league.title_game:
        return "next season"
    return "the title game" if game.league and game.season.week == t.WEEKS else "next week"


def draw_final(hud: Hud, layout: Layout, game: Game) -> None:
    roomy, stats, league = layout.roomy, game.stats, game.league
    lines = [(f"Passing {stats.pass_yards} yd, rushing {stats.rush_yards} yd", MUTED)]
    if game.is_drill:
        lines.append(
            (f"{game.drill_yards} yd gained + {game.score.home} points x {t.DRILL_POINT}", MUTED)
        )
    else:
        lines.append(("Season record {}-{}".format(*game.record), MUTED))
    lines += _league_news(league) if league else ()
    width, height = (620, 300) if roomy else (min(440, hud.area.width - 16), 200)
    height += _LINE * len(lines)
    y = layout.close_up.center[1] if layout.close_up else layout.point(0, t.MIDDLE)[1]
    y = max(y, layout.centre.bottom + 6 + height / 2) + 14 * (1 - overshoot(game.age / 14))
    area = Rect.around(hud.area.center[0], y, width, height)
    hud.panel(area, looks.MESSAGE)
    title, rest = area.inset(24 if roomy else 12).split_y(56 if roomy else 40, 8)
    text, color = verdict(game)
    champions = league is not None and league.is_champion
    hud.label(
        "CHAMPIONS!" if champions else text, title, WIDE.sized(48 if roomy else 32).colored(color)
    )
    rest, button = rest.split_y(-52 if roomy else -44, 8)
    scores, summary = rest.split_y(-_LINE * len(lines), 6)
    _draw_scores(hud, scores, game, roomy=roomy, trophy=champions)
    for (line, color), row in zip(lines, summary.rows(len(lines)), strict=True):
        hud.label(line, row, SLIM.colored(color))
    next_button(hud, button, _what_is_next(game))


def _draw_scores(hud: Hud, area: Rect, game: Game, *, roomy: bool, trophy: bool) -> None:
    visitors = VISITORS[game.opponent.name]
    boxes = [(BOARS, BOARS.name, game.score.home), (visitors, visitors.name, game.score.away)]
    if game.is_drill:
        boxes = [(BOARS, "Drill score", game.drill_score)]
    gap = area.height + 16 if trophy else 12
    if trophy:
        lift = 3 * abs(math.sin(game.age / 14))
        looks.draw_trophy(hud, (area.center[0], area.center[1] - lift), 7 if roomy else 4)
    for (team, name, points), box in zip(boxes, area.columns(len(boxes), gap), strict=True):
        hud.cards.rect(box, looks.WELL)
        size = 4 if roomy else 2 if trophy else 3
        crest, words = box.inset(6, 8).split_x(18 * size + 4, 4)
        looks.draw_badge(hud, team, crest.center, size)
        upper, figure = words.split_y(words.height * 0.4)
        hud.label(name, upper, (WIDE if roomy else SLIM).colored(team.bright))
        hud.label(str(points), figure, WIDE.sized(40 if roomy else 24))
