"""What follows a contest's run: the score, the medal, and the place in the clan's table."""

from collections.abc import Callable
from functools import partial

from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.social.clans.table_watcher import TableWatcher
from games.social.community import Community
from games.social.contests.contest import Contest, Score
from games.social.contests.schedule import day_of
from games.social.daily.medals import medal_for
from games.social.ui.medal_art import draw_medal, draw_targets
from games.social.ui.wording import copy_result, standing, streak_text


class ResultDialog(Dialog):
    focus = "Play again"

    def __init__(
        self,
        community: Community,
        table: Callable[[Contest], Dialog],
        contest: Contest,
        score: Score | None,
    ) -> None:
        """`table` makes the dialog of the clan's table."""
        self._community, self._table, self._contest, self._score = community, table, contest, score
        self._best = community.client.runs.best(contest)
        membership = community.client.membership()
        self._watcher = membership and TableWatcher(community.client, membership, contest)
        if self._watcher:
            community.follow(self, self._watcher.update, self._watcher.stop)

    def draw(self, hud: Hud) -> None:
        community, contest = self._community, self._contest
        height = 88 + 30 * contest.is_daily + 48 + 2 * ROW + 2 * GAP
        low = hud.area.height < 480
        content = self.frame(hud, contest.title, 560 if low else 420, height - (ROW + GAP) * low)
        figures, rest = content.split_y(88)
        self.busy = bool(self._watcher and self._watcher.changing)
        if contest.is_daily:
            row, rest = rest.split_y(30)
            targets, record = community.targets(contest), contest.records[0]
            self.busy |= targets is None
            draw_targets(hud, Rect.around(*row.center, 270, 24).moved(14, 0), targets, record.show)
            medal, figures = figures.split_x(80, GAP)
            figure = self._score.figures[0] if self._score else None
            draw_medal(hud, medal_for(record, figure, targets or ()), medal.inset(2))
        self._draw_figures(hud, figures)
        news, buttons = rest.split_y(48, GAP)
        first, second = self._news()
        upper, lower = news.rows(2)
        hud.label(first, upper, style.STRONG.colored(style.GOLD))
        hud.label(second, lower, style.SMALL)
        self._draw_buttons(hud, buttons, low=low)

    def back(self) -> None:
        self._community.launcher.resume()

    def _draw_figures(self, hud: Hud, area: Rect) -> None:
        records, score, best = self._contest.records, self._score, self._best
        for number, place in enumerate(area.inset(0, 4).columns(len(records), 8)):
            record = records[number]
            hud.panel(place, style.WELL, solid=False)
            name, rest = place.inset(6, 5).split_y(18)
            figure, note = rest.split_y(-18)
            hud.label(record.label, name, style.SMALL)
            hud.label(
                record.show(score.figures[number]) if score else "No score", figure, style.TITLE
            )
            if best:
                text = "Your best" if best == score else f"Best {record.show(best.figures[number])}"
                hud.label(text, note, style.SMALL.sized(13))

    def _news(self) -> tuple[str, str]:
        community, watcher = self._community, self._watcher
        if not watcher:
            streak = streak_text(community.results.streak(community.today))
            return streak, "Join a clan to compare your runs with friends."
        if watcher.problem:
            return "The clan's folder is away", "Your run is kept, and will be posted later."
        if watcher.standings is None or watcher.changing:
            return "Checking the clan's table…", ""
        return standing(self._contest, watcher.standings.rows, community.profile.member)

    def _draw_buttons(self, hud: Hud, area: Rect, *, low: bool) -> None:
        community, launcher = self._community, self._community.launcher
        others: list[tuple[str, Callable[[], None]]] = []
        if self._watcher:
            table = partial(self._table, self._contest)
            others.append(("Clan table", partial(launcher.leave, table)))
        if self._contest.is_daily:
            others.append(("Copy result", partial(copy_result, community, day_of(self._contest))))
        others.append(("Done", launcher.leave))
        again, rest = area.split_x(140, 8) if low else area.split_y(ROW, GAP)
        hud.button("Play again", again, launcher.restart, look=style.PRIMARY, font=style.ON_GOLD)
        for (name, act), place in zip(others, rest.columns(len(others), 8), strict=True):
            hud.button(name, place, act, font=style.STRONG.sized(15))
