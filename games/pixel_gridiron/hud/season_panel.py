"""The season so far: the record, the five stats and the twelve weeks. It is also the summary."""

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, GREEN, INK, MUTED, NAVY, RED, VISITORS, YELLOW
from games.pixel_gridiron.hud import looks, wording
from games.pixel_gridiron.hud.control_panel import bevel
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.messages import next_button, verdict
from games.pixel_gridiron.rules.season import opponent_in
from games.pixel_gridiron.rules.state import Game
from games.pixel_gridiron.rules.tuning import WEEKS
from games.pixel_gridiron.view.layout import Layout

_HONOURS = (
    (WEEKS, "A perfect season!"),
    (10, "League champions!"),
    (7, "A winning season!"),
    (6, "An even season"),
    (0, "A rebuilding year"),
)


def season_is_over(game: Game) -> bool:
    return game.is_over and game.season.week == WEEKS


def draw_season(hud: Hud, layout: Layout, game: Game) -> None:
    hud.cover(fade(INK, 0.6))
    roomy, upright = layout.roomy, hud.area.height > hud.area.width
    # The pause button stays in reach beside the panel, or above it.
    room = hud.area.inset(8).split_y(layout.pause.bottom)[1] if upright else hud.area.inset(56, 8)
    size = (960, 500) if roomy else (460, 660) if upright else (760, 370)
    area = Rect.around(*room.center, min(size[0], room.width), min(size[1], room.height))
    hud.panel(area, looks.MESSAGE)
    gap = 16 if roomy else 8
    heading, rest = area.inset(28 if roomy else 14).split_y(68 if roomy else 52, gap)
    body, button = rest.split_y(-52 if roomy else -44, gap)
    stats, weeks = (
        body.split_y(body.height * 0.38, gap)
        if upright
        else body.split_x(body.width * 0.37, 2 * gap)
    )
    _draw_heading(hud, game, heading, roomy)
    _draw_stats(hud, game, stats, roomy)
    _draw_weeks(hud, game, weeks, 3 if upright else 4)
    button = Rect.around(*button.center, min(button.width, 520), button.height)
    if season_is_over(game) and not game.season_open:
        next_button(hud, button, "season")
    else:
        text = f"CLOSE ({hud.controls.prompt('season')})"
        bevel(hud, hud.button(text, button, "season", font=WIDE.colored(NAVY), key="close"))


def _draw_heading(hud: Hud, game: Game, area: Rect, roomy: bool) -> None:
    crest, words = area.split_x(area.height + 4, 10)
    looks.draw_badge(hud, BOARS, crest.center, 4 if roomy else 3)
    title, note = f"SEASON {game.season.year}", wording.HOME_NAME
    color = BOARS.bright
    if season_is_over(game):
        title = next(text for wins, text in _HONOURS if game.record[0] >= wins)
        text, color = verdict(game)
        note = f"{text} Boars {game.score.home}, {game.season.opponent.name} {game.score.away}"
    upper, lower = words.split_y(words.height * 0.56)
    hud.label(title, upper, WIDE.sized(32 if roomy else 16).colored(YELLOW), align="left")
    hud.label(note, lower, (WIDE if roomy else SLIM).colored(color), align="left")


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
