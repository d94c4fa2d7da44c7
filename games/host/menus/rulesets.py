"""Choosing which of a game's rulesets to play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from games.core.sim.rulesets import Ruleset
from games.core.storage.saves import MAIN_SLOT, Save
from games.kit.menus import style
from games.kit.menus.dialog import GAP, Dialog, Question
from games.kit.menus.long_list import long_list
from games.kit.menus.overlay import Overlay
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll

_WIDTH = 600


def ruleset_in_play(game: AnyGame, save: Save[Any, Any, Any]) -> Ruleset:
    """The one that Play or Continue leads to."""
    run = save.runs.get(MAIN_SLOT)
    name = run.state.rules if run else save.chosen_ruleset
    return game.rules.ruleset(name if name in game.rules.rulesets else None)


class RulesetDialog(Dialog):
    def __init__(
        self,
        overlay: Overlay,
        game: AnyGame,
        save: Save[Any, Any, Any],
        play: Callable[[str], None],
    ) -> None:
        self._overlay, self._game, self._save, self._play = overlay, game, save, play
        self._rulesets = [ruleset for ruleset in game.rules.rulesets.values() if ruleset.listed]
        self._current = ruleset_in_play(game, save)
        self._scroll = Scroll()
        self.focus = self._current.name

    def draw(self, hud: Hud) -> None:
        count, pitch = len(self._rulesets), 76 if self.fitted_width(hud, _WIDTH) > 480 else 100
        area = self.frame(hud, self._game.title, _WIDTH, count * pitch + 8).inset(-6, 0)
        for number, row in long_list(hud, self._scroll, area, count, pitch):
            self._draw_row(hud, self._rulesets[number], row)

    def _draw_row(self, hud: Hud, ruleset: Ruleset, row: Rect) -> None:
        rules, records = self._game.rules, self._save.records
        is_open = records.is_open(ruleset)
        face = hud.button(
            ruleset.title,
            row,
            partial(self._choose, ruleset),
            text="",
            look=style.CHOSEN if ruleset is self._current else None,
            enabled=is_open,
            key=ruleset.name,
        )
        top, summary = face.area.inset(14, 8).split_y(24)
        name, status = top.split_x(top.width * 0.45, GAP)
        won = "★ " * records.has_won(ruleset.name)
        hud.label(
            won + ruleset.title, name, style.TITLE.sized(18), align="left", opacity=face.opacity
        )
        hud.label(ruleset.summary, summary, style.SMALL, align="left", wrap=True)
        headline = rules.records[0]
        if not is_open:
            text = f"Locked: win {rules.ruleset(ruleset.opened_by[0]).title}"
        elif best := records.best(ruleset.name, headline.key):
            text = f"{headline.label} {headline.show(best.value)}"
        else:
            text = ""
        font = style.STRONG.sized(14).colored(style.GOLD if is_open else style.INK)
        hud.label(text, status, font, align="right")

    def _choose(self, ruleset: Ruleset) -> None:
        run, play = self._save.runs.get(MAIN_SLOT), partial(self._play, ruleset.name)
        if ruleset is self._current or not (run and run.tick and run.over_at is None):
            play()
        else:
            text = f"Your {self._current.title} run is put aside. The pause menu can bring it back."
            self._overlay.open(Question("Start a new run?", text, "New run", play))
