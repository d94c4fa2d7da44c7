"""The Boars' players, with their ratings and their figures."""

from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import CYAN, GREEN, INK, MUTED, RED, YELLOW
from games.pixel_gridiron.hud import looks
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Athlete, Figures, Position, Stat, Trait
from games.pixel_gridiron.rules.league.standings import League
from games.pixel_gridiron.rules.state import Game

_TRAIT_NAMES = {
    Trait.SPEED: ("SPEED", "SPD"),
    Trait.POWER: ("POWER", "PWR"),
    Trait.SKILL: ("HANDS", "HND"),
}
_OWN_NAMES = {Position.QB: ("ARM", "AIM"), Position.K: ("LEG", "AIM")}
_RUSHERS = (Stat.TACKLES, "tkl"), (Stat.SACKS, "sck")
_BACKS = (Stat.TACKLES, "tkl"), (Stat.INTERCEPTIONS, "int")
_FIGURES = {
    Position.QB: ((Stat.PASS_YARDS, "yd"), (Stat.TOUCHDOWNS, "TD"), (Stat.INTERCEPTIONS, "int")),
    Position.HB: ((Stat.RUSH_YARDS, "yd"), (Stat.TOUCHDOWNS, "TD"), (Stat.CATCHES, "rec")),
    Position.WR: ((Stat.CATCH_YARDS, "yd"), (Stat.TOUCHDOWNS, "TD"), (Stat.CATCHES, "rec")),
    Position.OL: ((Stat.SACKS, "sacks allowed"),),
    Position.DL: _RUSHERS,
    Position.LB: (*_RUSHERS, (Stat.INTERCEPTIONS, "int")),
    Position.CB: _BACKS,
    Position.S: (*_BACKS, (Stat.RETURN_YARDS, "ret")),
    Position.K: ((Stat.FIELD_GOALS, "FG"), (Stat.EXTRA_POINTS, "XP")),
}


def draw_ratings(hud: Hud, athlete: Athlete, cells: list[Rect]) -> None:
    """Each over a bar, with its name in full if there is room."""
    position = athlete.position
    short = cells[0].width < 90
    names = _OWN_NAMES.get(position) or [
        _TRAIT_NAMES[trait][short] for trait in roster.TRAITS[position]
    ]
    for name, rating, cell in zip(names, athlete.ratings, cells, strict=True):
        words, bar = Rect.around(*cell.center, cell.width, 20).split_y(16, 1)
        hud.label(name, words, SLIM.colored(MUTED), align="left")
        hud.label(str(rating), words, SLIM, align="right")
        hud.cards.rect(bar, INK)
        hud.cards.rect(bar.split_x(round(bar.width * rating / 100))[0], CYAN)


def draw_roster(hud: Hud, area: Rect, game: Game, league: League, *, career: bool) -> None:
    upright, roomy = area.height > area.width, area.width > 900
    heading, rest = area.split_y(20, 2)
    names = "Player", "Age", "Rating", "Career" if career else "This season"
    for title, cell in zip(names, _cells(heading, upright=upright)[1:], strict=False):
        if cell.y == heading.y and cell.height == heading.height:
            hud.label(title, cell, SLIM.colored(MUTED), align="left")
    rows = rest.rows(len(league.roster), 3 if roomy or upright else 1)
    for place, (athlete, row) in enumerate(zip(league.roster, rows, strict=True)):
        figures = athlete.career if career else athlete.season
        if not game.is_over:
            figures = roster.total(figures, game.box_score.get(place, {}))
        hud.cards.rect(row, looks.WELL)
        first, second = row.inset(0, 2).rows(2) if upright else (row, row)
        position, name, age, overall, stats, ratings = _cells(first, upright=upright)
        if upright:
            ratings, stats = second.inset(6, 0).split_x(138, 6)
        hud.label(
            athlete.position, position, (WIDE if roomy else SLIM).colored(YELLOW), align="left"
        )
        hud.label(athlete.name, name, WIDE if roomy else SLIM, align="left")
        is_last = athlete.age == roster.RETIREMENT_AGE
        hud.label(
            str(athlete.age),
            age,
            SLIM.colored(RED if is_last else MUTED),
            align="left",
        )
        figure, growth = overall.split_x(40 if roomy else 24)
        hud.label(str(athlete.overall), figure, WIDE if roomy else SLIM, align="left")
        if athlete.growth:
            color = GREEN if athlete.growth > 0 else RED
            hud.label(f"{athlete.growth:+}", growth, SLIM.colored(color), align="left")
        draw_ratings(hud, athlete, ratings.columns(2, 18 if roomy else 8))
        hud.label(_line(athlete, figures), stats, SLIM, align="right" if upright else "left")


def _cells(row: Rect, *, upright: bool) -> list[Rect]:
    """Position, name, age, overall, figures and ratings. Upright, the last two go below."""
    inner = row.inset(6, 0)
    shares = (
        (0.1, 0.52, 0.16, 0.22, 0, 0)
        if upright
        else (
            0.052,
            0.26 if row.width > 900 else 0.2,
            0.052,
            0.09,
            0.28 if row.width > 900 else 0.33,
            0.266,
        )
    )
    cells, x = [], inner.x
    for share in shares:
        cells.append(Rect(x, inner.y, inner.width * share, inner.height if share else 0))
        x += inner.width * share
    return cells


def _line(athlete: Athlete, figures: Figures) -> str:
    shown = _FIGURES[athlete.position]
    return ", ".join(f"{_short(figures.get(stat, 0))} {unit}" for stat, unit in shown)


def _short(figure: int) -> str:
    return f"{figure // 1000}k" if figure >= 10_000 else str(figure)
