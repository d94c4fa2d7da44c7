"""A clan's home: the week's table, its chests, and the way into the siege."""

from functools import partial

from games.core.background import BackgroundTask
from games.core.names import sentence
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Canvas, circle, polygon
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog
from games.kit.menus.long_list import long_list
from games.kit.rects import Rect
from games.kit.text.typesetter import Align
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_art, draw_gold, draw_portrait
from games.social.clans.client import Membership
from games.social.clans.siege import Week
from games.social.clans.siege_session import unfinished_run
from games.social.clans.standings import CHESTS, Chest, Row, Standings
from games.social.clans.table_watcher import SiegeWatch
from games.social.community import Community
from games.social.ui.clan_details import DetailsDialog, SkippedDialog

_SIDE = 300
_LINE = Box(rgb("#272a55"), radius=10)
_OWN_LINE = Box(rgb("#333468"), radius=10, border=fade(style.GOLD, 0.75), border_width=1.5)
_READY = Box(rgb("#5a4a6e"), rgb("#3b3468"), radius=10, border=style.GOLD, border_width=2)
_METER = Box(style.GOLD, radius=3)
_MEDALS = {1: rgb("#ffcf4a"), 2: rgb("#d3dbea"), 3: rgb("#e39a62")}
_MEDAL = Box(WHITE, radius=13)
_FIGURE = style.TITLE.sized(22)
_FINE = style.STRONG.sized(13)


def time_left(seconds: float) -> str:
    hours = int(seconds // 3600)
    if hours >= 24:
        return f"{hours // 24} d {hours % 24} h left"
    return f"{hours} h {int(seconds % 3600 // 60)} min left"


class SiegeDialog(Dialog):
    focus = "play"
    is_page = True

    def __init__(self, community: Community, membership: Membership, weeks_ago: int = 0) -> None:
        self._community, self._membership, self._weeks_ago = community, membership, weeks_ago
        self._overlay = community.overlay
        self._save = community.load_save()
        community.offer_saved_run(self._save)
        self.watch = SiegeWatch(community.client, membership, self._week)
        self._scroll = Scroll()
        self._fetching: tuple[Row, BackgroundTask[Replay[Action]]] | None = None
        community.follow(self, self._follow_up, lambda: self.watch.stop())

    @property
    def _week(self) -> Week:
        return self._community.week.shifted(-self._weeks_ago)

    def draw(self, hud: Hud) -> None:
        standings = self.watch.standings or Standings(self._week)
        wide = hud.area.width > hud.area.height
        content = self.frame(hud, self._membership.clan.name, *((940, 560) if wide else (440, 900)))
        width = min(_SIDE, content.width * 0.43)
        side, table = (
            content.split_x(width, content.width * 0.025) if wide else content.split_y(286, GAP)
        )
        self._draw_side(hud, side, standings)
        self._draw_table(hud, table, standings)

    def _draw_side(self, hud: Hud, area: Rect, standings: Standings) -> None:
        rest, buttons = area.split_y(-TOUCH, 8)
        rest, play = rest.split_y(-ROW, 8)
        heading, chests = rest.split_y(-104, 6)
        self._draw_heading(hud, heading)
        self._draw_chests(hud, chests, standings)
        resumable = unfinished_run(self._save, self._community.week)
        name = f"Resume siege, day {resumable.day}" if resumable else "Play this week's siege"
        start = partial(self._community.play_siege, self._again)
        hud.button(name, play, start, look=style.PRIMARY, font=style.ON_GOLD, key="play")
        turn, details = buttons.columns(2, 8)
        hud.button("This week" if self._weeks_ago else "Last week", turn, self._turn, key="week")
        hud.button("Clan details", details, self._show_details)

    def _draw_heading(self, hud: Hud, area: Rect) -> None:
        week, tall = self._week, area.height > 150
        flag, words = area.split_y(-64) if tall else area.split_x(60, 12)
        draw_art(hud, self._membership.clan.banner, flag.inset(0, flag.height * 0.08 * tall))
        title, note = Rect.around(*words.center, words.width, 50).rows(2)
        left = week.seconds_left(self._community.wall_clock())
        when = (
            f"From {week.monday.day} {week.monday:%B} · {time_left(left) if left > 0 else 'over'}"
        )
        align: Align = "center" if tall else "left"
        hud.label(f"Siege of week {week.number}", title, _FIGURE, align=align)
        hud.label(when, note, style.SMALL, align=align)

    def _draw_chests(self, hud: Hud, area: Rect, standings: Standings) -> None:
        heading, row = area.split_y(22, 2)
        hud.label("CLAN CHESTS", heading, style.HEADING, align="left")
        total = f"{standings.days:,} {'day' if standings.days == 1 else 'days'} together"
        hud.label(total, heading, _FINE.colored(style.GOLD), align="right")
        for chest, place in zip(CHESTS, row.columns(len(CHESTS), 6), strict=True):
            claimed = chest.receipt(standings.week) in self._save.progress.receipts
            ready = standings.days >= chest.days and not claimed
            face = hud.button(
                f"{chest.gold} gold chest",
                place,
                partial(self._claim, chest, standings),
                text="",
                look=_READY if ready else _LINE,
            )
            picture, words = face.area.inset(4, 6).split_y(26)
            draw_art(hud, "open chest" if claimed else "chest", picture, 0.6 if claimed else 1)
            gold, terms = words.split_y(18)
            draw_gold(hud, str(chest.gold), gold, _FINE)
            status = "Claim" if ready else "Claimed" if claimed else f"{chest.days} days"
            hud.label(
                status, terms.split_y(18)[0], _FINE.colored(style.GOLD if ready else style.MUTED)
            )
            if not (ready or claimed):
                meter = Rect(terms.x + 4, terms.bottom - 3, terms.width - 8, 4)
                hud.bar(meter, standings.days / chest.days, _METER)

    def _draw_table(self, hud: Hud, area: Rect, standings: Standings) -> None:
        heading, body = area.split_y(30)
        body = self._draw_status(hud, body, standings)
        _, name, days, kills, _ = _columns(heading.inset(7, 0).moved(-1, 3))
        members = f"{len(standings.rows)} MEMBER{'' if len(standings.rows) == 1 else 'S'}"
        left = Rect(heading.x + 10, name.y, 140, name.height)
        hud.label(members if standings.rows else "", left, style.HEADING, align="left")
        hud.label("DAYS", days, style.HEADING, align="right")
        hud.label("KILLS", kills, style.HEADING, align="right")
        pitch = 68 if min(area.width, area.height) > 480 else 52
        for number, place in long_list(hud, self._scroll, body, len(standings.rows), pitch):
            self._draw_row(hud, standings.rows[number], place, number)

    def _draw_status(self, hud: Hud, area: Rect, standings: Standings) -> Rect:
        """Takes what it needs from the foot of the table, and returns the rest."""
        watch, (done, total) = self.watch, self.watch.progress
        if standings.skipped:
            area, foot = area.split_y(-TOUCH - 12)
            count = len(standings.skipped)
            name = f"{count} file{'' if count == 1 else 's'} skipped: see why"
            show = partial(self._overlay.open, SkippedDialog(standings.skipped))
            hud.button(
                name, foot.inset(6), show, font=style.STRONG.colored(style.WARNING), key="why"
            )
        if total:
            area, foot = area.split_y(-38)
            words, meter = foot.inset(14, 6).split_y(-4, 2)
            text = f"Replaying run {min(int(done) + 1, total)} of {total} to check it"
            hud.label(text, words, style.SMALL, align="left")
            hud.bar(meter, done / total, _METER)
        elif watch.problem:
            area, foot = area.split_y(-76) if standings.rows else (area.split_y(0)[0], area)
            text = f"{sentence(watch.problem)} Your runs are kept, and will be posted later."
            hud.label(text, foot.inset(14, 6), style.SMALL.colored(style.WARNING), wrap=True)
        elif watch.standings is None:
            hud.label("Reading the clan's folder…", area, style.SMALL)
        return area

    def _draw_row(self, hud: Hud, row: Row, place: Rect, number: int) -> None:
        own = row.member == self._community.profile.member
        face = hud.button(
            f"Watch {row.name}" if row.score else row.name,
            place,
            partial(self._fetch, row),
            text="",
            look=_OWN_LINE if own else _LINE,
            key=("row", number % 40),
        )
        if not face.visible:
            return
        rank, who, days, kills, watch = _columns(face.area)
        if row.rank in _MEDALS:
            hud.box(Rect.around(*rank.center, 26, 26), _MEDAL, _MEDALS[row.rank])
        font = style.ON_GOLD.sized(15) if row.rank in _MEDALS else style.STRONG
        hud.label(str(row.rank or ""), rank, font)
        picture, name = who.inset(0, 6).split_x(who.height - 12, who.height / 5)
        draw_portrait(hud, row.avatar, picture)
        hud.label(row.name, name, style.STRONG.colored(style.GOLD) if own else None, align="left")
        if row.score:
            hud.label(str(row.score.days), days, _FIGURE, align="right")
            hud.label(f"{row.score.kills:,}", kills, style.STRONG, align="right")
            hud.cards.add(
                hud.cards.atlas.once(_watch_sign, lambda: _watch_sign(hud)), *watch.center
            )
        else:
            note = "Checking…" if row.waiting else "No run yet"
            hud.label(note, days.joined(kills), style.SMALL, align="right")

    def _follow_up(self, dt: float) -> None:
        if self.watch.week != self._week:
            self.watch.stop()
            self.watch = SiegeWatch(self._community.client, self._membership, self._week)
        self.watch.update(dt)
        self.busy = self.watch.changing
        if self._fetching and self._fetching[1].done:
            (row, task), self._fetching = self._fetching, None
            if task.result:
                self._community.watch(task.result, row.avatar, self._again)
                self._overlay.toast(f"Watching {row.name}'s siege")
            elif task.problem:
                self._overlay.toast(sentence(task.problem))

    def _again(self) -> Dialog:
        return SiegeDialog(self._community, self._membership, self._weeks_ago)

    def _turn(self) -> None:
        self._weeks_ago, self._scroll = 1 - self._weeks_ago, Scroll()

    def _show_details(self) -> None:
        self._overlay.open(DetailsDialog(self._community, self._membership))

    def _fetch(self, row: Row) -> None:
        scan = self.watch.source
        if row.score and scan:
            self._fetching = row, BackgroundTask(lambda _: scan.replay_of(row.member))
        else:
            self._overlay.toast(f"{row.name} has no checked run to watch.")

    def _claim(self, chest: Chest, standings: Standings) -> None:
        wallet = self._save.progress
        if standings.claim(chest, wallet):
            self._community.store.write(self._save)
            self._overlay.sound("goal")
            self._overlay.toast(f"+{chest.gold} gold. You have {wallet.gold:,} banked.")
        elif standings.days < chest.days:
            self._overlay.toast(
                f"It opens when the members' best runs add up to {chest.days} days."
            )
        else:
            self._overlay.toast("You have already claimed this chest.")


def _watch_sign(hud: Hud) -> Sprite:
    canvas = Canvas(22, 22, hud.cards.zoom).fill(circle(11, 11, 11), fade(WHITE, 0.16))
    return hud.cards.atlas.add(canvas.fill(polygon([(8, 6), (16.5, 11), (8, 16)]), style.INK))


def _columns(row: Rect) -> tuple[Rect, Rect, Rect, Rect, Rect]:
    """The rank, who it is, their days and kills, and the sign that the run can be watched."""
    figure = 64 if row.width > 420 else 46
    rank, rest = row.inset(4, 0).split_x(figure * 0.7, 2)
    rest, watch = rest.split_x(-figure * 0.7)
    rest, kills = rest.split_x(-figure - 4)
    who, days = rest.split_x(-figure, 2)
    return rank, who, days, kills, watch
