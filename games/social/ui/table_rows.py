"""The rows of a clan's table: its members, or the clans that share its folder."""

from collections.abc import Callable, Sequence
from functools import partial

from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Canvas, circle, polygon
from games.kit.menus import style
from games.kit.menus.long_list import long_list
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_art, draw_portrait
from games.social.avatars.parts import Avatar, Banner
from games.social.clans.leaderboard import Row, Standings
from games.social.clans.league import ClanRow
from games.social.ui.medal_art import COLOURS
from games.social.ui.wording import counted

LINE = Box(rgb("#272a55"), radius=10)
_OWN_LINE = Box(rgb("#333468"), radius=10, border=fade(style.GOLD, 0.75), border_width=1.5)
_PODIUM = {1: COLOURS["gold"], 2: COLOURS["silver"], 3: COLOURS["bronze"]}
_BADGE = Box(WHITE, radius=13)
_FIGURE = style.TITLE.sized(22)


def draw_members(
    hud: Hud,
    area: Rect,
    scroll: Scroll,
    standings: Standings,
    own: str,
    watch: Callable[[Row], None] | None,
) -> None:
    """Without `watch`, the others' replays are shown as locked."""
    contest, rows = standings.contest, standings.rows
    second = "FIRST" if contest.is_daily else contest.records[1].key.upper()
    first = "BEST" if contest.is_daily else contest.records[0].key.upper()
    body = _draw_heading(hud, area, counted(len(rows), "member") if rows else "", first, second)
    for number, place in long_list(hud, scroll, body, len(rows), _pitch(area)):
        row = rows[number]
        face = hud.button(
            f"Watch {row.name}" if row.score else row.name,
            place,
            partial(watch, row) if watch else lambda: None,
            text="",
            look=_OWN_LINE if row.member == own else LINE,
            key=("row", number % 40),
        )
        if not face.visible:
            continue
        rank, who, best, other, sign = _columns(face.area)
        score, note = row.score, ""
        if score and score.ruleset != contest.rulesets[0]:
            note = f"{contest.rules.ruleset(score.ruleset).title} rules"
        _draw_who(hud, rank, who, row.rank, row.avatar, row.name, note, own=row.member == own)
        if score is None:
            text = "Checking…" if row.waiting else "No run yet"
            hud.label(text, best.joined(other), style.SMALL, align="right")
            continue
        show = contest.records[0].show
        hud.label(show(score.figures[0]), best, _FIGURE, align="right")
        if contest.is_daily:
            text = show(row.first.figures[0]) if row.first else "–"
        else:
            text = contest.records[1].show(score.figures[1])
        hud.label(text, other, style.STRONG, align="right")
        if watch:
            hud.cards.add(hud.cards.atlas.once(_watch_sign, lambda: _watch_sign(hud)), *sign.center)
        else:
            draw_art(hud, "lock", Rect.around(*sign.center, 18, 18))


def draw_clans(hud: Hud, area: Rect, scroll: Scroll, rows: Sequence[ClanRow], own: str) -> None:
    body = _draw_heading(hud, area, counted(len(rows), "clan"), "POINTS", "RUNS")
    for number, place in long_list(hud, scroll, body, len(rows), _pitch(area)):
        clan, members, played, points, rank = rows[number]
        look = _OWN_LINE if clan.id == own else LINE
        # A row is a button only so that keys and pads can scroll through them.
        face = hud.button(clan.name, place, lambda: None, text="", look=look, key=("row", number))
        badge, who, first, second, _ = _columns(face.area)
        _draw_who(hud, badge, who, rank, clan.banner, clan.name, "", own=clan.id == own)
        hud.label(str(points), first, _FIGURE, align="right")
        hud.label(f"{played} of {members}", second, style.STRONG, align="right")


def _draw_heading(hud: Hud, area: Rect, count: str, first: str, second: str) -> Rect:
    heading, body = area.split_y(28)
    _, _, left, right, _ = _columns(heading.inset(7, 0).moved(-1, 3))
    hud.label(
        count.upper(), Rect(area.x + 10, left.y, 130, left.height), style.HEADING, align="left"
    )
    hud.label(first, left, style.HEADING, align="right")
    hud.label(second, right, style.HEADING, align="right")
    return body


def _draw_who(
    hud: Hud,
    badge: Rect,
    area: Rect,
    rank: int | None,
    look: Avatar | Banner,
    name: str,
    note: str,
    *,
    own: bool,
) -> None:
    if rank in _PODIUM:
        hud.box(Rect.around(*badge.center, 26, 26), _BADGE, _PODIUM[rank])
    hud.label(str(rank or ""), badge, style.ON_GOLD.sized(15) if rank in _PODIUM else style.STRONG)
    picture, words = area.inset(0, 6).split_x(area.height - 12, area.height / 5)
    draw_portrait(hud, look, picture)
    if note:
        words, below = words.rows(2)
        hud.label(note, below, style.SMALL.sized(13), align="left")
    hud.label(name, words, style.STRONG.colored(style.GOLD) if own else None, align="left")


def _pitch(area: Rect) -> float:
    return 68 if min(area.width, area.height) > 440 else 52


def _watch_sign(hud: Hud) -> Sprite:
    canvas = Canvas(22, 22, hud.cards.zoom).fill(circle(11, 11, 11), fade(WHITE, 0.16))
    return hud.cards.atlas.add(canvas.fill(polygon([(8, 6), (16.5, 11), (8, 16)]), style.INK))


def _columns(row: Rect) -> tuple[Rect, Rect, Rect, Rect, Rect]:
    """The rank, who it is, two figures, and the sign that the run can be watched."""
    figure, edge = (84, 44) if row.width > 420 else (56, 30)
    rank, rest = row.inset(4, 0).split_x(edge, 2)
    rest, sign = rest.split_x(-edge)
    rest, second = rest.split_x(-figure, 4)
    who, first = rest.split_x(-figure, 2)
    return rank, who, first, second, sign
