"""A clan's home: each contest's table, the siege's chests, and the way in to play."""

from collections.abc import Callable
from functools import partial

from games.core.background import BackgroundTask
from games.core.names import sentence
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.kit.color import rgb
from games.kit.draw2d.boxes import Box
from games.kit.menus import style
from games.kit.menus.dialog import ROW, Dialog
from games.kit.rects import Rect
from games.kit.text.typesetter import Align
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_art, draw_gold
from games.social.clans.chests import Chest, chests
from games.social.clans.client import Membership
from games.social.clans.leaderboard import Row, Standings
from games.social.clans.table_watcher import TableWatcher
from games.social.community import Community
from games.social.contests.contest import Contest
from games.social.contests.schedule import Week, day_of
from games.social.contests.sessions import unfinished_run
from games.social.ui.clan_details import DetailsDialog, SkippedDialog
from games.social.ui.medal_art import draw_targets
from games.social.ui.result_dialog import ResultDialog
from games.social.ui.table_rows import LINE, draw_clans, draw_members
from games.social.ui.wording import counted, time_left

_SIDE = 300
_READY = Box(rgb("#5a4a6e"), rgb("#3b3468"), radius=10, border=style.GOLD, border_width=2)
_METER = Box(style.GOLD, radius=3)
_FINE = style.STRONG.sized(13)


def play_contest(community: Community, contest: Contest, back_to: Callable[[], Dialog]) -> None:
    def table(played: Contest) -> Dialog:
        membership = community.client.membership()
        return ClanTableDialog(community, membership, played) if membership else back_to()

    community.play(contest, back_to, partial(ResultDialog, community, table))


class ClanTableDialog(Dialog):
    focus = "play"
    is_page = True

    def __init__(
        self, community: Community, membership: Membership, contest: Contest | None = None
    ) -> None:
        """By default it opens on this week's siege."""
        self._community, self._overlay = community, community.overlay
        community.offer_saved_siege()
        contest = contest or community.contests()[0]
        self._earlier = int(contest.ends <= community.wall_clock())
        self._fetching: tuple[Row, BackgroundTask[Replay[Action]]] | None = None
        self._watch(membership, contest, league=False)
        community.follow(self, self._update, lambda: self.watcher.stop())

    def draw(self, hud: Hud) -> None:
        standings = self.watcher.standings or Standings(self.watcher.contest)
        wide = hud.area.width > hud.area.height
        name = self.watcher.membership.clan.name
        content = self.frame(hud, name, *((940, 560) if wide else (440, 900)))
        width = min(_SIDE, content.width * 0.43)
        side, table = (
            content.split_x(width, content.width * 0.025) if wide else content.split_y(276, 6)
        )
        self._draw_side(hud, side, standings)
        tabs, table = table.split_y(TOUCH, 2)
        self._draw_tabs(hud, tabs.inset(6 * wide, 0))
        self._draw_table(hud, table, standings)

    def _watch(self, membership: Membership, contest: Contest, *, league: bool) -> None:
        community = self._community
        self.watcher = TableWatcher(community.client, membership, contest, league=league)
        self._scroll = Scroll()
        self._present = community.schedule.at(contest, community.wall_clock())
        self._resumable = unfinished_run(community.store, self._present)
        self._save = community.store.load(contest.game, contest.rules)

    def _show(self, contest: Contest, *, league: bool) -> None:
        self.watcher.stop()
        self._watch(self.watcher.membership, contest, league=league)

    def _update(self, dt: float) -> None:
        community, watcher = self._community, self.watcher
        due = community.schedule.at(watcher.contest, community.wall_clock(), self._earlier)
        if due.name != watcher.contest.name:
            self._show(due, league=watcher.with_league)
        self.watcher.update(dt)
        self.busy = self.watcher.changing or (due.is_daily and community.targets(due) is None)
        if self._fetching and self._fetching[1].done:
            (row, task), self._fetching = self._fetching, None
            if task.result:
                community.watch(task.result, row.avatar, self._again)
                self._overlay.toast(f"Watching {row.name}'s {'run' if due.is_daily else 'siege'}")
            elif task.problem:
                self._overlay.toast(sentence(task.problem))

    def _again(self) -> Dialog:
        return ClanTableDialog(self._community, self.watcher.membership, self.watcher.contest)

    def _draw_side(self, hud: Hud, area: Rect, standings: Standings) -> None:
        contest = standings.contest
        rest, buttons = area.split_y(-TOUCH, 8)
        rest, play = rest.split_y(-ROW, 8)
        heading, prizes = rest.split_y(-104, 6)
        self._draw_heading(hud, heading)
        if contest.is_daily:
            self._draw_medals(hud, prizes, contest)
            name = "Resume today's" if self._resumable else "Play today's"
            turn = "Today" if self._earlier else "Yesterday"
        else:
            self._draw_chests(hud, prizes, standings)
            name, turn = "Play this week's siege", "This week" if self._earlier else "Last week"
            if self._resumable:
                day = 1 + (contest.records[0].measure(self._resumable) or 0)
                name = f"Resume siege, day {day:.0f}"
        start = partial(play_contest, self._community, self._present, self._again)
        hud.button(name, play, start, look=style.PRIMARY, font=style.ON_GOLD, key="play")
        earlier, details = buttons.columns(2, 8)
        hud.button(turn, earlier, self._turn, key="week")
        hud.button("Clan details", details, self._show_details)

    def _draw_heading(self, hud: Hud, area: Rect) -> None:
        contest, tall = self.watcher.contest, area.height > 150
        flag, words = area.split_y(-64) if tall else area.split_x(56, 10)
        draw_art(hud, self.watcher.membership.clan.banner, flag.inset(0, flag.height * 0.08 * tall))
        title, note = Rect.around(*words.center, words.width, 50).rows(2)
        if contest.is_daily:
            day = day_of(contest)
            name, when = self._community.games[contest.game].title, f"{day.day} {day:%B}"
        else:
            week = Week.of_seed(contest.seed)
            name, when = f"Siege of week {week.number}", f"From {week.monday.day} {week.monday:%B}"
        left = time_left(contest.ends - self._community.wall_clock())
        align: Align = "center" if tall else "left"
        hud.label(name, title, style.TITLE.sized(22), align=align)
        hud.label(f"{when} · {left}", note, style.SMALL, align=align)

    def _draw_medals(self, hud: Hud, area: Rect, daily: Contest) -> None:
        hud.panel(area, style.WELL, solid=False)
        words, row = area.inset(12, 10).split_y(-26, 4)
        played = "" if self._may_watch() else " Replays open once you have played."
        text = f"{daily.records[0].label}: the first attempt and the best.{played}"
        hud.label(text, words, style.SMALL, wrap=True)
        draw_targets(hud, row, self._community.targets(daily), daily.records[0].show)

    def _draw_chests(self, hud: Hud, area: Rect, standings: Standings) -> None:
        heading, row = area.split_y(22, 2)
        hud.label("CLAN CHESTS", heading, style.HEADING, align="left")
        total = f"{counted(standings.total, 'day')} together"
        hud.label(total, heading, _FINE.colored(style.GOLD), align="right")
        for chest, place in zip(chests(standings), row.columns(4, 6), strict=True):
            claimed = chest.receipt in self._save.progress.receipts
            ready = chest.is_ready(self._save.progress)
            name, look = f"{chest.gold} gold chest", _READY if ready else LINE
            face = hud.button(name, place, partial(self._claim, chest), text="", look=look)
            picture, words = face.area.inset(4, 6).split_y(26)
            draw_art(hud, "open chest" if claimed else "chest", picture, 0.6 if claimed else 1)
            gold, terms = words.split_y(18)
            draw_gold(hud, str(chest.gold), gold, _FINE)
            status = "Claim" if ready else "Claimed" if claimed else f"{chest.days} days"
            font = _FINE.colored(style.GOLD if ready else style.MUTED)
            hud.label(status, terms.split_y(18)[0], font)
            if not (ready or claimed):
                meter = Rect(terms.x + 4, terms.bottom - 3, terms.width - 8, 4)
                hud.bar(meter, standings.total / chest.days, _METER)

    def _draw_tabs(self, hud: Hud, area: Rect) -> None:
        contest, league = self.watcher.contest, self.watcher.with_league
        chooser, switch = area.split_x(-96, 8)
        earlier, rest = chooser.split_x(TOUCH)
        title, later = rest.split_x(-TOUCH)
        hud.box(chooser, style.WELL)
        name = f"{self._community.games[contest.game].title} daily"
        hud.label(name if contest.is_daily else contest.title, title.inset(4, 0), wrap=True)
        hud.button("Previous contest", earlier, partial(self._step, -1), text="‹")
        hud.button("Next contest", later, partial(self._step, 1), text="›")
        toggle = partial(self._show, contest, league=not league)
        hud.button("Members" if league else "All clans", switch, toggle, key="league")

    def _draw_table(self, hud: Hud, area: Rect, standings: Standings) -> None:
        area, watcher = self._draw_status(hud, area, standings), self.watcher
        if not watcher.with_league:
            own, watch = self._community.profile.member, self._fetch if self._may_watch() else None
            draw_members(hud, area, self._scroll, standings, own, watch)
        elif watcher.league:
            area, note = area.split_y(-44)
            draw_clans(hud, area, self._scroll, watcher.league, watcher.membership.clan.id)
            text = "Points are the share of all runs that a clan's average member beats."
            if len(watcher.league) == 1:
                text = "Clans that are founded in the same shared folder meet here."
            hud.label(text, note.inset(12, 2), style.SMALL, wrap=True)

    def _draw_status(self, hud: Hud, area: Rect, standings: Standings) -> Rect:
        """Takes what it needs from the foot of the table, and returns the rest."""
        watcher, (done, total) = self.watcher, self.watcher.progress
        if standings.skipped:
            area, foot = area.split_y(-TOUCH - 12)
            name = f"{counted(len(standings.skipped), 'file')} skipped: see why"
            show = partial(self._overlay.open, SkippedDialog(standings.skipped))
            font = style.STRONG.colored(style.WARNING)
            hud.button(name, foot.inset(6), show, font=font, key="why")
        if done < total:
            area, foot = area.split_y(-38)
            words, meter = foot.inset(14, 6).split_y(-4, 2)
            text = f"Replaying run {int(done) + 1} of {total} to check it"
            hud.label(text, words, style.SMALL, align="left")
            hud.bar(meter, done / total, _METER)
        elif watcher.problem:
            rest, foot = area.split_y(-76)
            text = f"{sentence(watcher.problem)} Your runs are kept, and will be posted later."
            font = style.SMALL.colored(style.WARNING)
            hud.label(text, (foot if standings.rows else area).inset(14, 6), font, wrap=True)
            return rest
        elif watcher.standings is None or (watcher.with_league and watcher.league is None):
            hud.label("Reading the clan's folder…", area, style.SMALL)
        return area

    def _may_watch(self) -> bool:
        return self._community.results.may_watch(self.watcher.contest, self._community.wall_clock())

    def _step(self, way: int) -> None:
        contests = self._community.contests()
        place = [contest.name for contest in contests].index(self._present.name)
        self._earlier = 0
        self._show(contests[(place + way) % len(contests)], league=self.watcher.with_league)

    def _turn(self) -> None:
        self._earlier = 1 - self._earlier

    def _show_details(self) -> None:
        def changed(membership: Membership) -> None:
            self.watcher.stop()
            self._watch(membership, self.watcher.contest, league=self.watcher.with_league)

        self._overlay.open(DetailsDialog(self._community, self.watcher.membership, changed))

    def _fetch(self, row: Row) -> None:
        scan = self.watcher.source
        if row.score and scan:
            self._fetching = row, BackgroundTask(lambda _: scan.replay_of(row.member))
        else:
            self._overlay.toast(f"{row.name} has no checked run to watch.")

    def _claim(self, chest: Chest) -> None:
        wallet = self._save.progress
        if chest.claim(wallet):
            self._community.store.write(self._save)
            self._overlay.sound("goal")
            self._overlay.toast(f"+{chest.gold} gold. You have {wallet.gold:,} banked.")
        elif chest.receipt in wallet.receipts:
            self._overlay.toast("You have already claimed this chest.")
        else:
            self._overlay.toast(
                f"It opens when the members' best runs add up to {chest.days} days."
            )
