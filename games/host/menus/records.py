"""One game's bests under each ruleset, its goals, its latest runs and its kept replays."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from games.core.sim import replay
from games.core.sim.records import FinishedRun, Records
from games.core.sim.rules import TICK_RATE, Action
from games.core.sim.rulesets import Ruleset
from games.core.storage.store import Kept, Store
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Choice, ChoiceDialog, Dialog, Message
from games.kit.menus.overlay import Overlay
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_portrait
from games.social.avatars.parts import sample_look

_WIDTH, _LINE = 900, 38
_WELL = style.WELL._replace(radius=8)


class _Line(NamedTuple):
    name: str
    value: str | None = None
    """None for a heading."""
    rewards: tuple[str, ...] = ()


def duration(ticks: int) -> str:
    hours, minutes = divmod(ticks // TICK_RATE // 60, 60)
    if hours or minutes:
        return f"{hours:,} h {minutes} min" if hours else f"{minutes} min"
    return f"{ticks // TICK_RATE} s"


class RecordsDialog(Dialog):
    def __init__(
        self,
        overlay: Overlay,
        game: AnyGame,
        records: Records,
        current: Ruleset,
        store: Store,
        watch: Callable[[replay.Replay[Action]], None] | None,
    ) -> None:
        """Without `watch`, as over a paused game, it offers no replays."""
        self._overlay, self._game, self._store, self._play = overlay, game, store, watch
        self._scroll = Scroll()
        others = (r for r in game.rules.rulesets.values() if r.name in records.rulesets)
        shown = list(dict.fromkeys([current.name, *(other.name for other in others)]))
        self._bests = _bests(game, records, shown)
        self._goals = _goals(game, records)
        self._history = [_history_line(game, run) for run in records.history]
        self._has_last = store.has_replay(game.id, "last")
        self._with_best = [name for name in shown if store.has_replay(game.id, "best", name)]

    def draw(self, hud: Hud) -> None:
        history = [_Line("LATEST RUNS"), *self._history] if self._history else []
        if self.fitted_width(hud, _WIDTH) > 700:
            columns = [self._bests + history, self._goals]
        else:
            columns = [self._bests + self._goals + history]
        replays = bool(self._play) and not self._game.rules.ruleset().endless
        height = max(map(len, columns)) * _LINE
        content = self.frame(
            hud, self._game.title, _WIDTH, min(height, 520) + (GAP + ROW) * replays
        )
        if replays:
            content, row = content.split_y(-ROW, GAP)
            last, best = row.columns(2, GAP)
            hud.button("Watch last run", last, partial(self._watch, "last"), enabled=self._has_last)
            hud.button("Watch best run", best, self._watch_best, enabled=bool(self._with_best))
        self.scroll_by_keys(hud, self._scroll)
        with hud.scrolling(self._scroll, content.inset(-8, 0), height) as top:
            for lines, column in zip(columns, content.columns(len(columns), 24), strict=True):
                for number, line in enumerate(lines):
                    _draw_line(hud, line, Rect(column.x, top + number * _LINE, column.width, _LINE))

    def _watch_best(self) -> None:
        choices: list[Choice] = [
            (self._game.rules.ruleset(name).title, partial(self._watch, "best", name), None)
            for name in self._with_best
        ]
        if len(choices) == 1:
            self._watch("best", self._with_best[0])
        else:
            self._overlay.open(ChoiceDialog("Best run", choices))

    def _watch(self, kind: Kept, *ruleset: str) -> None:
        try:
            recording = self._store.kept_replay(self._game.id, self._game.rules, kind, *ruleset)
        except replay.ReplayError as error:
            self._overlay.open(Message("Cannot play the replay", str(error)))
        else:
            if self._play:
                self._play(recording)


def _bests(game: AnyGame, records: Records, rulesets: list[str]) -> list[_Line]:
    lines = [_Line("RECORDS"), _Line("Time played", duration(records.ticks_played))]
    for name in rulesets:
        lines.append(_Line(game.rules.ruleset(name).title.upper()))
        for record in game.rules.records:
            if best := records.best(name, record.key):
                lines.append(
                    _Line(record.label, record.show(best.value) + " (slowed)" * best.slowed)
                )
            elif name == rulesets[0]:
                lines.append(_Line(record.label, "–"))
    return lines


def _goals(game: AnyGame, records: Records) -> list[_Line]:
    return [_Line("GOALS")] + [
        _Line(goal.title, "★" if goal.key in records.goals else "☆", tuple(goal.rewards))
        for goal in game.rules.goals
    ]


def _history_line(game: AnyGame, run: FinishedRun) -> _Line:
    ruleset, day = game.rules.rulesets.get(run.ruleset), datetime.fromtimestamp(max(run.ended, 0))
    title = run.contest or (ruleset.title if ruleset else run.ruleset)
    record = next((record for record in game.rules.records if record.key in run.figures), None)
    figure = f"{record.label} {record.show(run.figures[record.key])}" if record else "–"
    return _Line(f"{day.day} {day:%b} · {title}", "★ " * run.won + figure)


def _draw_line(hud: Hud, line: _Line, area: Rect) -> None:
    if line.value is None:
        hud.label(line.name, area.moved(0, 4), style.HEADING, align="left")
    elif hud.sees(area):
        hud.box(area.inset(0, 1), _WELL)
        rest, font = area.inset(10, 0), style.STRONG.sized(15).colored(style.GOLD)
        rest = rest.split_x(-hud.label(line.value, rest, font, align="right").width - 10)[0]
        for reward in reversed(line.rewards):
            rest, place = rest.split_x(-34, 3)
            draw_portrait(hud, sample_look(reward), place.inset(0, 2))
        hud.label(line.name, rest, style.BODY.sized(15), align="left", wrap=True)
