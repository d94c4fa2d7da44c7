"""The totals, the status panel, the TAP and Ascend buttons, and the banner of a celebration."""

from collections.abc import Callable

from games.kit.color import WHITE, fade
from games.kit.easing import clamp, overshoot
from games.kit.hud import Hud
from games.kit.rects import Point, Rect
from games.kit.text import Font
from games.stick_tap import style
from games.stick_tap.layout import Layout
from games.stick_tap.rules import economy
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.state import Run
from games.stick_tap.wording import CRITICAL, Status

BANNER_SECONDS = 4.5


def write_with_hint(hud: Hud, area: Rect, text: str, font: Font, hint: str, small: Font) -> None:
    """A button's text, and under it the key that presses it."""
    area = area.inset(6, 0)
    if hint:
        hud.label(hint, Rect(area.x, area.center[1] + font.size * 0.4, area.width, 14), small)
    hud.label(text, area.moved(0, -7 if hint else 0), font)


def draw_totals(hud: Hud, layout: Layout, run: Run, pop: float) -> None:
    """`pop` swells the score for a moment after a tap."""
    stats, panel = run.stats, layout.totals
    hud.panel(panel)
    gains = f"★ {run.ascensions} · gains ×{short(economy.gain_factor(run.ascensions))}"
    columns = (
        ("SCORE", run.score // 1, gains if run.ascensions else f"{short(run.earned // 1)} in all"),
        (
            "PER TAP",
            economy.manual_gain(run),
            f"{stats.crit_percent}% crit ×{short(stats.crit_multiplier)}",
        ),
        ("AUTO / SEC", stats.auto, f"+{short(economy.income(stats, run.ascensions))} / sec"),
    )
    size = panel.height * 0.3
    for index, area in enumerate(panel.inset(4, 0).columns(3)):
        caption, amount, note = columns[index]
        font = style.FIGURES.sized(round(size * (1 if index else 1.25)))
        if index:
            font = font.colored(style.INK)
            hud.cards.rect(Rect(area.x, area.y + 14, 1, area.height - 28), fade(WHITE, 0.1))
        top, middle, bottom = (
            Rect.around(area.center[0], area.y + area.height * share, area.width - 6, 16)
            for share in (0.2, 0.5, 0.81)
        )
        hud.label(caption, top, style.CAPTION)
        hud.label(short(amount), middle, font, scale=1 if index else 1 + 0.14 * pop)
        hud.label(note, bottom, style.DETAIL.colored(style.GREY))


def draw_status(hud: Hud, room: Rect, status: Status) -> None:
    color = style.CRIT_PINK if status.text == CRITICAL else style.PALE_BLUE
    font = style.TEXT.sized(14).colored(style.YELLOW if status.important else color)
    width = min(room.width, max(300, hud.type.width(status.text, font) + 32))
    panel = Rect.around(*room.center, width, room.height)
    hud.panel(panel, style.PILL, solid=False)
    hud.label(status.text, panel.inset(10, 0), font)


def draw_tap_button(hud: Hud, area: Rect) -> None:
    hud.box(area.moved(0, 5), style.TAP_BASE)
    face = hud.button("TAP", area, "tap", text="", look=style.TAP_BUTTON, focused=False)
    font = style.TITLE._replace(size=round(area.height * 0.44), color=style.BROWN, spacing=0.08)
    hint = hud.controls.prompt("tap") if hud.controls.hardware.device != "pointer" else ""
    write_with_hint(hud, face.area, "TAP", font, hint, style.DETAIL.colored(style.BROWN))


def draw_ascend_button(hud: Hud, area: Rect, press: Callable[[], None]) -> None:
    face = hud.button("Ascend", area, press, text="", look=style.ASCEND_BUTTON, focused=False)
    hint = hud.controls.prompt("ascend") if hud.controls.hardware.device != "pointer" else ""
    write_with_hint(hud, face.area, "Ascend", style.TITLE.sized(18), hint, style.DETAIL)


def draw_banner(hud: Hud, centre: Point, room: float, title: str, note: str, age: float) -> None:
    if age >= BANNER_SECONDS:
        return
    hud.opacity = min(clamp(age / 0.1), clamp((BANNER_SECONDS - age) / 0.4))
    panel = Rect.around(*centre, min(room, 420), 76)
    hud.panel(panel, style.GLASS._replace(border=style.YELLOW, border_width=2), solid=False)
    above, below = panel.inset(14, 8).split_y(38)
    hud.label(title, above, style.FIGURES.sized(30), scale=0.5 + 0.5 * overshoot(age / 0.3))
    hud.label(note, below, style.TEXT.colored(style.PALE_BLUE))
    hud.opacity = 1
