"""A month of dailies: which days were played, and the medals of each."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.social.community import Community
from games.social.contests.schedule import DAY
from games.social.ui.medal_art import COLOURS

_CELL = Box(WHITE, radius=7)
_TODAY = Box(radius=7, border=style.GOLD, border_width=2)
_DOT = Box(WHITE, radius=2)
_PLAYED = style.THEME.button.fill
_DOT_HEIGHTS = dict(zip(COLOURS, (4, 7, 10), strict=True))


def draw_calendar(
    hud: Hud, area: Rect, community: Community, month: date, turn: Callable[[date], None]
) -> None:
    today = community.today
    head, grid = area.split_y(TOUCH, 2)
    earlier, rest = head.split_x(TOUCH)
    title, later = rest.split_x(-TOUCH)
    first = month.replace(day=1)
    hud.button("Earlier month", earlier, partial(turn, first - DAY), text="‹")
    following = first + 31 * DAY
    is_past = first < today.replace(day=1)
    hud.button("Later month", later, partial(turn, following), text="›", enabled=is_past)
    hud.label(f"{month:%B %Y}", title, style.STRONG)
    names, grid = grid.split_y(22)
    for name, place in zip("MTWTFSS", names.columns(7, 3), strict=True):
        hud.label(name, place, style.HEADING)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    for week, row in zip(weeks, grid.rows(6, 3), strict=False):
        for day, cell in zip(week, row.columns(7, 3), strict=True):
            if day.month == month.month:
                _draw_day(hud, cell, community, day, today)


def _draw_day(hud: Hud, cell: Rect, community: Community, day: date, today: date) -> None:
    played = community.results.played(day)
    hud.box(cell, _CELL, _PLAYED if played else fade(WHITE, 0.05 if day <= today else 0.02))
    if day == today:
        hud.box(cell, _TODAY)
    number, marks = cell.inset(3).split_y(-11)
    font = style.STRONG.sized(13).colored(style.INK if played else style.MUTED)
    hud.label(str(day.day), number if played else cell, font)
    if played:
        dailies = community.schedule.dailies(day)
        for daily, place in zip(dailies, marks.inset(2, 0).columns(len(dailies), 2), strict=True):
            medal = community.results.of(daily).medal(daily)
            height = _DOT_HEIGHTS[medal] if medal else 2
            bar = Rect(place.x, place.bottom - height - 1, place.width, height)
            hud.box(bar, _DOT, COLOURS[medal] if medal else fade(WHITE, 0.25))
