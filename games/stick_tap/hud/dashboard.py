"""The totals, the status panel, the buttons along the bottom, and a celebration's banner."""

from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp, overshoot
from games.kit.rects import Point, Rect
from games.kit.text.typesetter import Font
from games.kit.ui.buttons import Press
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.hud.wording import CRITICAL, Status
from games.stick_tap.layout import Layout
from games.stick_tap.rules import economy
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.state import Run, Stats

BANNER_SECONDS = 4.5
_NOTE = style.DETAIL.colored(style.GREY)
_STATUS = style.TEXT.sized(14)
_BANNER = style.SOLID_GLASS._replace(border=style.YELLOW, border_width=2)


class Dashboard:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._lines = [_column_lines(area) for area in layout.totals.inset(4, 0).columns(3)]
        self._score_font = style.FIGURES.sized(round(layout.totals.height * 0.39))
        self._amount_font = style.TITLE.sized(round(layout.totals.height * 0.3))
        size = round(layout.tap.height * 0.44)
        self._tap_font = style.TITLE._replace(size=size, color=style.BROWN, spacing=0.08)

    def paint_totals(self, stats: Stats, ascensions: int, per_tap_gain: float) -> None:
        """All but the score."""
        hud, panel = self._hud, self._layout.totals
        _paint_totals_glass(hud, panel)
        hud.frame(panel)
        hud.block(panel)
        score, per_tap, auto = self._lines
        hud.label("SCORE", score[0], style.CAPTION)
        crits = f"{stats.crit_percent}% crit ×{short(stats.crit_multiplier)}"
        self._paint_column(hud, per_tap, "PER TAP", per_tap_gain, crits)
        income = f"+{short(economy.income(stats, ascensions))} / sec"
        self._paint_column(hud, auto, "AUTO / SEC", stats.auto, income)

    def draw_score(self, run: Run, pop: float) -> None:
        """`pop` swells it for a moment after a tap."""
        _, figure, note = self._lines[0]
        earned = f"{short(run.earned // 1)} earned"
        if run.ascensions:
            earned = f"★ {run.ascensions} · all ×{short(economy.gain_factor(run.ascensions))}"
        self._hud.label(short(run.score // 1), figure, self._score_font, scale=1 + 0.12 * pop)
        self._hud.label(earned, note, _NOTE)

    def draw_status(self, x: float, status: Status) -> None:
        color = style.CRIT_PINK if status.text == CRITICAL else style.PALE_BLUE
        color = style.YELLOW if status.important else color
        room = self._layout.status
        least = 200 if self._layout.compact else 300
        panel = self._near(x, room.y, max(least, self._hud.type.width(status.text, _STATUS) + 32))
        self._hud.frame(panel)
        _paint_status(self._hud, status.text, color, panel)

    def paint_tap_base(self) -> None:
        self._hud.box(self._layout.tap.moved(0, 5), style.TAP_BASE)

    def draw_tap(self) -> None:
        self.draw_button("TAP", "tap", self._layout.tap, "tap", style.TAP_BUTTON, self._tap_font)

    def draw_button(
        self, name: str, binding: str, area: Rect, press: Press, look: Box, font: Font
    ) -> None:
        """Under its name stands the key or pad button that presses it, if one is in use."""
        hud = self._hud
        face = hud.button(name, area, press, text="", look=look, focused=False, key=binding)
        hint = "" if hud.controls.hardware.device == "pointer" else hud.controls.prompt(binding)
        _paint_name(hud, *face.area.center, name, font, hint, area.width - 12)

    def draw_banner(self, centre: Point, title: str, note: str, age: float) -> None:
        if age >= BANNER_SECONDS:
            return
        hud = self._hud
        hud.opacity = min(clamp(0.2 + age / 0.1), clamp((BANNER_SECONDS - age) / 0.4))
        panel = self._near(centre[0], centre[1] - 36, 374)._replace(height=72)
        hud.panel(panel, _BANNER, solid=False)
        above, below = panel.inset(22, 8).split_y(36)
        hud.label(title, above, style.FIGURES.sized(28), scale=0.5 + 0.5 * overshoot(age / 0.3))
        hud.label(note, below, style.TEXT.colored(style.PALE_BLUE))
        hud.opacity = 1

    def _near(self, x: float, top: float, width: float) -> Rect:
        """A line that is centred on x, as far as the shop and the window allow."""
        room = self._layout.status
        width = min(round(width), room.width)
        return Rect(clamp(x - width / 2, room.x, room.right - width), top, width, room.height)

    def _paint_column(
        self, hud: Hud, lines: tuple[Rect, ...], caption: str, amount: float, note: str
    ) -> None:
        hud.label(caption, lines[0], style.CAPTION)
        hud.label(short(amount), lines[1], self._amount_font)
        hud.label(note, lines[2], _NOTE)


def _column_lines(area: Rect) -> tuple[Rect, ...]:
    heights = (area.y + area.height * share for share in (0.19, 0.5, 0.82))
    return tuple(Rect.around(area.center[0], y, area.width - 10, 16) for y in heights)


def _paint_totals_glass(hud: Hud, panel: Rect) -> None:
    hud.box(panel, style.GLASS)
    for column in panel.inset(4, 14).columns(3)[1:]:
        hud.cards.rect(column._replace(width=1), fade(WHITE, 0.1))


def _paint_status(hud: Hud, text: str, color: Color, panel: Rect) -> None:
    hud.box(panel, style.PILL)
    hud.label(text, panel.inset(10, 0), _STATUS.colored(color))


def _paint_name(
    hud: Hud, x: float, y: float, name: str, font: Font, hint: str, width: float
) -> None:
    hud.label(name, Rect.around(x, y - 7 * bool(hint), width, 20), font)
    small = style.DETAIL.colored(fade(font.color, 0.75))
    hud.label(hint, Rect.around(x, y + font.size * 0.4 + 6, width, 14), small)
