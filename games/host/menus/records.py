"""One game's bests, goals and kept replays."""

from collections.abc import Callable
from functools import partial

from games.core.sim import replay
from games.core.sim.records import Records
from games.core.sim.rules import TICK_RATE, Action
from games.core.storage.store import Kept, Store
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog, Message
from games.kit.menus.overlay import Overlay
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll

_LINE = 32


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
        store: Store,
        watch: Callable[[replay.Replay[Action]], None],
    ) -> None:
        self._overlay, self._game, self._store, self._play = overlay, game, store, watch
        self._scroll = Scroll()
        self._lines: list[tuple[str, str | None]] = [("RECORDS", None)]
        for record in game.rules.records:
            best = records.bests.get(record.key)
            shown = record.show(best.value) + (" (slowed)" if best.slowed else "") if best else "–"
            self._lines.append((record.label, shown))
        self._lines += [("Time played", duration(records.ticks_played)), ("GOALS", None)]
        for goal in game.rules.goals:
            self._lines.append((goal.title, "★" if goal.key in records.goals else "☆"))
        kinds: tuple[Kept, ...] = ("last", "best")
        self._kept = {kind: store.has_replay(game.id, kind) for kind in kinds}

    def draw(self, hud: Hud) -> None:
        has_runs = not self._game.rules.ruleset().endless
        height = len(self._lines) * _LINE
        content = self.frame(hud, self._game.title, 440, height + (GAP + ROW) * has_runs)
        if has_runs:
            content, row = content.split_y(-ROW, GAP)
            for (kind, kept), place in zip(self._kept.items(), row.columns(2, GAP), strict=True):
                hud.button(f"Watch {kind} run", place, partial(self._watch, kind), enabled=kept)
        self.scroll_by_keys(hud, self._scroll)
        with hud.scrolling(self._scroll, content.inset(-8, 0), height) as top:
            for number, (name, value) in enumerate(self._lines):
                line = Rect(content.x, top + number * _LINE, content.width, _LINE)
                if value is None:
                    hud.label(name, line.moved(0, 3), style.HEADING, align="left")
                    continue
                hud.box(line.inset(0, 1), style.WELL._replace(radius=8))
                taken = hud.label(
                    value, line.inset(10, 0), style.STRONG.colored(style.GOLD), align="right"
                )
                hud.label(
                    name,
                    line.inset(10, 0).split_x(-taken.width - 10)[0],
                    style.BODY.sized(15),
                    align="left",
                )

    def _watch(self, kind: Kept) -> None:
        try:
            self._play(self._store.kept_replay(self._game.id, self._game.rules, kind))
        except replay.ReplayError as error:
            self._overlay.open(Message("Cannot play the replay", str(error)))
