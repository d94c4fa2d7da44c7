"""The totals, the status panel, the TAP button with its combo, and a celebration's banner."""

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp, overshoot
from games.kit.rects import Point, Rect
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.hud.buttons import draw_button, hint_for
from games.stick_tap.layout import Layout
from games.stick_tap.rules import economy
from games.stick_tap.rules.figures import running, short
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import FULL_COMBO
from games.stick_tap.rules.worlds import world
from games.stick_tap.wording import CRITICAL, Status

BANNER_SECONDS = 4.5
SHOWN_FROM_COMBO = 3
_NOTE = style.DETAIL.colored(style.GREY)
_STATUS = style.TEXT.sized(14)
_BANNER = style.SOLID_GLASS._replace(border=style.YELLOW, border_width=2)
_DIVIDER = Box(fade(WHITE, 0.1))
_COMBO = Box(fade(style.BROWN, 0.55), radius=2)


class Dashboard:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._lines = [_column_lines(area) for area in layout.totals.inset(4, 0).columns(3)]
        self._dividers = [area._replace(width=1) for area in layout.totals.inset(4, 14).columns(3)]
        self._score_font = style.FIGURES.sized(round(layout.totals.height * 0.39))
        self._amount_font = style.TITLE.sized(round(layout.totals.height * 0.3))
        size = round(layout.tap.height * 0.44)
        self._tap_font = style.TITLE._replace(size=size, color=style.BROWN, spacing=0.08)

    def draw_totals(self, run: Run, pop: float) -> None:
        """`pop` swells the score for a moment after a tap."""
        hud, stats = self._hud, run.stats
        hud.panel(self._layout.totals, style.GLASS)
        for divider in self._dividers[1:]:
            hud.box(divider, _DIVIDER)
        income, per_tap = economy.income(run), economy.manual_gain(run)
        # The large figure has one decimal, so the line under it has the digits that move.
        digits = running(run.score, income or per_tap, in_words=not self._layout.compact)
        if run.score < 1000:
            digits = world(run.world).currency
        elif run.score < 1e33 and not self._layout.portrait:
            digits += f" {world(run.world).currency}"
        crits = f"{stats.crit_percent}% crit ×{short(stats.crit_multiplier)}"
        score, *others = self._lines
        hud.label("SCORE", score[0], style.CAPTION)
        hud.label(short(run.score // 1), score[1], self._score_font, scale=1 + 0.12 * pop)
        hud.label(digits, score[2], _NOTE)
        columns = ("PER TAP", per_tap, crits), ("AUTO / SEC", stats.auto, f"+{short(income)} / sec")
        for lines, (caption, amount, note) in zip(others, columns, strict=True):
            hud.label(caption, lines[0], style.CAPTION)
            hud.label(short(amount), lines[1], self._amount_font)
            hud.label(note, lines[2], _NOTE)

    def draw_status(self, x: float, status: Status) -> None:
        color = style.CRIT_PINK if status.text == CRITICAL else style.PALE_BLUE
        color = style.YELLOW if status.important else color
        hud, least = self._hud, 200 if self._layout.compact else 300
        width = max(least, hud.type.width(status.text, _STATUS) + 32)
        panel = self._near(x, self._layout.status.y, width)
        hud.panel(panel, style.PILL, solid=False)
        hud.label(status.text, panel.inset(10, 0), _STATUS.colored(color))

    def draw_tap(self, run: Run) -> None:
        """The combo shows once taps are worth a share of the helpers' income, which it raises."""
        hud, area, stats = self._hud, self._layout.tap, run.stats
        counts = economy.tap_power(stats, economy.tap_share(run)) > stats.power + stats.bonus
        combo = run.timers.combo if counts and run.timers.combo >= SHOWN_FROM_COMBO else 0
        notes = hint_for(hud, "tap"), f"Combo ×{economy.combo_factor(run):.1f}" * (combo > 0)
        note = " · ".join(filter(None, notes))
        hud.box(area.moved(0, 5), style.TAP_BASE)
        face = draw_button(hud, "TAP", area, "tap", style.TAP_BUTTON, self._tap_font, note=note)
        if combo:
            width = (face.width - 56) * combo / FULL_COMBO
            hud.box(Rect.around(face.center[0], face.y + 6, width, 4), _COMBO)

    def draw_banner(self, centre: Point, title: str, note: str, age: float) -> None:
        if age >= BANNER_SECONDS:
            return
        hud = self._hud
        hud.opacity = min(clamp(0.2 + age / 0.1), clamp((BANNER_SECONDS - age) / 0.4))
        panel = self._near(centre[0], centre[1] - 42, 400)._replace(height=84)
        hud.panel(panel, _BANNER, solid=False)
        above, below = panel.inset(18, 6).split_y(34)
        hud.label(title, above, style.FIGURES.sized(28), scale=0.5 + 0.5 * overshoot(age / 0.3))
        hud.label(note, below, _STATUS.colored(style.PALE_BLUE), wrap=True)
        hud.opacity = 1

    def _near(self, x: float, top: float, width: float) -> Rect:
        """A line that is centred on x, as far as the shop and the window allow."""
        room = self._layout.status
        width = min(round(width), room.width)
        return Rect(clamp(x - width / 2, room.x, room.right - width), top, width, room.height)


def _column_lines(area: Rect) -> tuple[Rect, ...]:
    heights = (area.y + area.height * share for share in (0.19, 0.5, 0.82))
    return tuple(Rect.around(area.center[0], y, area.width - 10, 16) for y in heights)
