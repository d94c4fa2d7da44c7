"""What opens over the scene: the pages, and the questions. The game goes on behind them."""

from functools import partial

from games.core.sim.rules import Action
from games.kit.color import fade
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.kit.screen import Context
from games.kit.ui.hud import TOUCH
from games.kit.ui.scrolling import Scroll
from games.stick_tap.art import style
from games.stick_tap.hud import questions
from games.stick_tap.hud.buttons import draw_tab, hint_for
from games.stick_tap.hud.perk_page import PerkPage
from games.stick_tap.hud.stats_page import draw_stats
from games.stick_tap.hud.world_page import draw_worlds
from games.stick_tap.rules import stars
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Keepsakes, Run

PERKS, WORLDS, STATS = "Perks", "Worlds", "Stats"
ASCEND, CLIMB_AGAIN = "ascend", "climb again"
NO, CLOSE = "Not yet", "Close"
_QUESTIONS = {ASCEND: questions.ascend, CLIMB_AGAIN: questions.climb_again}


def pages_of(run: Run) -> tuple[str, ...]:
    """Perks and worlds are a surprise until the first Crown."""
    return (PERKS, WORLDS, STATS) if RULESETS[run.rules].worlds and stars.earned(run) else (STATS,)


class Dialogs:
    def __init__(self, context: Context[Keepsakes]) -> None:
        self._context, self._hud = context, context.hud
        self._perks = PerkPage(context)
        self._scroll = Scroll()
        self._age = 0.0
        if self.showing:
            self.open(self.showing)

    @property
    def showing(self) -> str | None:
        """It is kept in the memory, so that a resize does not dismiss it."""
        return self._context.memory.get("dialog")

    def open(self, name: str) -> None:
        self._age *= bool(self.showing)
        self._context.memory["dialog"], self._scroll = name, Scroll()
        self._hud.buttons.focus = NO if name in _QUESTIONS else name

    def close(self) -> None:
        self._context.memory.pop("dialog", None)

    def poll(self) -> None:
        controls, buttons = self._context.controls, self._hud.buttons
        if controls.pressed("ascend") or controls.pressed("pages"):
            self.close()
        elif controls.pressed("tap") and buttons.focused:
            buttons.trigger(buttons.focused)
        else:
            buttons.navigate()

    def draw(self, run: Run) -> None:
        hud, name = self._hud, self.showing or ""
        self._age += hud.dt
        hud.opacity = ease_out(0.2 + self._age / 0.18)
        hud.cover(fade(style.NIGHT, 0.72))
        if name in _QUESTIONS:
            self._draw_question(_QUESTIONS[name](run))
        else:
            self._draw_page(run, name)
        hud.opacity = 1

    def _act(self, action: Action) -> None:
        self._context.send(action)
        self.close()

    def _panel(self, width: float, height: float) -> Rect:
        area = self._hud.area
        panel = Rect.around(
            *area.center, min(width, area.width - 16), min(height, area.height - 16)
        )
        self._hud.panel(panel, style.SOLID_GLASS)
        return panel

    def _draw_question(self, question: questions.Question) -> None:
        hud = self._hud
        title, rest = self._panel(460, 340).inset(20, 14).split_y(42)
        hud.label(question.title, title, style.TITLE.sized(28))
        headline, rest = rest.split_y(32)
        hud.label(question.headline, headline, style.FIGURES.sized(20))
        terms, rest = rest.split_y(-74)
        hud.label(question.terms, terms, style.DETAIL.sized(15), wrap=True)
        choices, hint = rest.split_y(52, 6)
        no, yes = choices.columns(2, 12)
        hud.button(NO, no, self.close, look=style.QUIET_BUTTON)
        hud.button(question.yes, yes, partial(self._act, question.action), look=style.ASCEND_BUTTON)
        if key := hint_for(hud, "confirm"):
            hud.label(f"{key} to choose", hint, style.DETAIL)

    def _draw_page(self, run: Run, name: str) -> None:
        hud, pages = self._hud, pages_of(run)
        tall = hud.area.height > hud.area.width
        panel = self._panel(820 if name == PERKS else 620, 740 if tall else 560)
        head, body = panel.inset(10, 8).split_y(TOUCH, 6)
        # The host's pause button stays on top, so Close keeps away from that corner.
        close, tabs = head.split_x(70, 8)
        hint = hint_for(hud, "pages")
        draw_tab(hud, CLOSE, close, self.close, chosen=None, hint=hint)
        places = tabs._replace(width=min(tabs.width - TOUCH - 4, 330)).columns(3, 4)
        for page, place in zip(pages, places, strict=False):
            draw_tab(hud, page, place, partial(self.open, page), chosen=page == name)
        if name == PERKS:
            self._perks.draw(run, body)
        elif name == WORLDS:
            draw_worlds(hud, run, body, self._scroll, self._act, partial(self.open, CLIMB_AGAIN))
        else:
            draw_stats(hud, run, body)
