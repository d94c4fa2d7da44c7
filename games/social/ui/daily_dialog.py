"""Today's challenges, the streak and the calendar."""

from datetime import date
from functools import partial

from games.kit.color import rgb
from games.kit.draw2d.atlas import TOP_LEFT
from games.kit.draw2d.boxes import Box
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll
from games.social.community import Community
from games.social.contests.contest import Contest
from games.social.contests.sessions import unfinished_run
from games.social.ui.calendar import draw_calendar
from games.social.ui.clan_dialogs import clan_dialog
from games.social.ui.clan_table import play_contest
from games.social.ui.medal_art import draw_medal, draw_targets
from games.social.ui.wording import copy_result, streak_text, time_left

_SIDE_WIDTH, _SIDE_HEIGHT, _PITCH = 320, 520, 104
_ROW = Box(rgb("#272a55"), radius=12)


class DailyDialog(Dialog):
    is_page = True

    def __init__(self, community: Community, game: str | None = None) -> None:
        """The focus starts on the given game."""
        self._community = community
        self._scroll = Scroll()
        self._painted = False
        self._month = self._day = community.today
        self._list_dailies()
        self.focus = ("daily", game or self._dailies[0].game)

    def draw(self, hud: Hud) -> None:
        if self._day != self._community.today:
            self._month = self._day = self._community.today
            self._list_dailies()
        listed = len(self._dailies) * _PITCH
        wide = self.fitted_width(hud, 1040) >= 760
        title = f"Daily · {self._day.day} {self._day:%B}"
        content = self.frame(hud, title, *((1040, 536) if wide else (520, 1200)))
        height = (max(listed, _SIDE_HEIGHT) if wide else listed + _SIDE_HEIGHT) + 12
        with hud.scrolling(self._scroll, content.inset(-8, 0), height) as top:
            page = Rect(content.x, top + 6, content.width, height - 12)
            rows, side = page.split_x(-_SIDE_WIDTH, 24) if wide else page.split_y(listed)
            self.busy = False
            for number, daily in enumerate(self._dailies):
                self._draw_row(
                    hud, daily, Rect(rows.x, rows.y + number * _PITCH, rows.width, _PITCH - 8)
                )
            self._draw_side(hud, side._replace(height=_SIDE_HEIGHT - 8))
        self._painted = True

    def _list_dailies(self) -> None:
        community = self._community
        self._dailies = community.schedule.dailies(self._day)
        self._resumable = {d.game for d in self._dailies if unfinished_run(community.store, d)}

    def _draw_row(self, hud: Hud, daily: Contest, row: Rect) -> None:
        community, game = self._community, self._community.games[daily.game]
        # The bots would slow the first frame, which paints the covers, to half its speed.
        targets = community.targets(daily) if self._painted else None
        self.busy |= targets is None
        result, record = community.results.of(daily), daily.records[0]
        play = partial(play_contest, community, daily, partial(DailyDialog, community, game.id))
        face = hud.button(game.title, row, play, text="", look=_ROW, key=("daily", game.id))
        if not face.visible:
            return
        rest = face.area.inset(8)
        roomy = row.width > 560
        if roomy:
            picture, rest = rest.split_x(142, 8)
            atlas, zoom = hud.cards.atlas, hud.cards.zoom
            size = round(picture.width * zoom), round(picture.height * zoom)
            cover = atlas.once(
                (game.id, size), lambda: atlas.add(game.cover(*size), TOP_LEFT, density=zoom)
            )
            hud.cards.add(cover, picture.x, picture.y)
        words, own = rest.inset(6, 0).split_x(-(128 if roomy else 78), 6)
        title, words = words.split_y(22)
        summary, medals = words.split_y(-20, 2)
        hud.label(game.title, title, style.TITLE.sized(18).colored(game.accent), align="left")
        text = daily.rules.ruleset(daily.rulesets[0]).summary
        hud.label(text, summary, style.SMALL.sized(13), align="left", wrap=True)
        draw_targets(hud, medals._replace(width=min(medals.width, 300)), targets, record.show)

        medal, figure = own.split_x(48, 6) if roomy else own.split_y(40, 2)
        draw_medal(hud, result.medal(daily), medal)
        best, note = Rect.around(*figure.center, figure.width, 38).split_y(21)
        verb = "Resume" if game.id in self._resumable else "Again" if result.attempts else "Play"
        if result.best is None:
            hud.label(f"{verb} ›", figure, style.STRONG.colored(style.GOLD))
        else:
            hud.label(record.show(result.best), best, style.TITLE.sized(19))
            hud.label(f"{verb} ›", note, style.STRONG.sized(13).colored(style.GOLD))

    def _draw_side(self, hud: Hud, area: Rect) -> None:
        community = self._community
        head, rest = area.split_y(96, GAP)
        calendar, buttons = rest.split_y(-ROW, GAP)
        hud.panel(head, style.WELL, solid=False)
        streak, notes = head.inset(12, 10).split_y(36)
        days = community.results.streak(self._day)
        hud.label(streak_text(days), streak, style.TITLE.colored(style.GOLD if days else style.INK))
        forgiven, left = notes.rows(2)
        hud.label("One missed day a week is forgiven.", forgiven, style.SMALL)
        hud.label(time_left(self._dailies[0].ends - community.wall_clock()), left, style.SMALL)
        draw_calendar(hud, calendar, community, self._month, self._turn)
        copy, clan = buttons.columns(2, 8)
        played = community.results.played(self._day)
        hud.button("Copy result", copy, partial(copy_result, community, self._day), enabled=played)
        hud.button("Clan table", clan, self._open_clan)

    def _turn(self, month: date) -> None:
        self._month = month

    def _open_clan(self) -> None:
        self._community.overlay.open(clan_dialog(self._community, self._dailies[0]))
