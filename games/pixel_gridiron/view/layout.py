"""Where everything goes, in points: for a roomy window, a low one and an upright one."""

from dataclasses import dataclass, replace

from games.kit.rects import Point, Rect
from games.kit.ui.hud import TOUCH
from games.pixel_gridiron.rules import tuning as t

_MIN_CLOSE_UP = 120
_REPLAY_BAR = 134
"""The height that the host's replay bar takes along the bottom."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    roomy: bool
    """Whether there is room for the wide pixel font throughout."""
    screen: Rect
    """Where the logical 960x540 screen lies."""
    close_up: Rect | None = None
    home: Rect
    centre: Rect
    away: Rect
    season: Rect
    pause: Rect
    plays: list[Rect]
    pad: dict[str, Rect]
    juke: Rect
    hint: Rect
    sim: Rect
    extra: Rect
    """SWITCH while the ball is live, and TIME OUT between plays."""
    prompt: Rect
    """An instruction is as wide as this at most, and stands on its lower edge."""
    toast_top: float
    busy_slot: Rect | None = None
    """Where instructions take the play buttons' place during a play, if the field has no room."""

    def point(self, x: float, y: float) -> Point:
        scale = self.screen.width / t.WIDTH
        return self.screen.x + x * scale, self.screen.y + y * scale


def lay_out(area: Rect, *, watching: bool) -> Layout:
    if area.height > area.width:
        return _upright(area)
    layout = _roomy(area) if area.width >= 1140 and area.height >= 640 else _low(area)
    if watching:
        rise = layout.prompt.bottom - (area.bottom - _REPLAY_BAR)
        return replace(layout, prompt=layout.prompt.moved(0, -rise))
    return layout


def _screen(area: Rect, width: float, field_y: float) -> Rect:
    scale = width / t.WIDTH
    return Rect((area.width - width) / 2, field_y - t.MIDDLE * scale, width, t.HEIGHT * scale)


def _pad(left: float, top: float, key: float, gap: float, *, cross: bool) -> dict[str, Rect]:
    """A cross, or where height is short the three-and-one of a keyboard's arrows."""
    cells = {"up": (1, 0), "left": (0, 1), "right": (2, 1), "down": (1, 2 if cross else 1)}
    pitch = key + gap
    return {way: Rect(left + x * pitch, top + y * pitch, key, key) for way, (x, y) in cells.items()}


def _roomy(area: Rect) -> Layout:
    width = min(area.width, area.height * t.WIDTH / t.HEIGHT)
    bar = Rect.around(area.width / 2, 46, min(area.width - 128, 1152), 76)
    side = (bar.width - 24) * 0.363
    home, rest = bar.split_x(side, 12)
    centre, away = rest.split_x(-side, 12)
    plays = Rect.around(area.width / 2, area.bottom - 53, min(812, area.width - 468), 52)
    return Layout(
        roomy=True,
        screen=_screen(area, width, area.height * t.MIDDLE / t.HEIGHT),
        home=home,
        centre=centre,
        away=away,
        season=Rect(10, 8, TOUCH, TOUCH),
        pause=Rect(area.right - 10 - TOUCH, 8, TOUCH, TOUCH),
        plays=plays.columns(4, 8),
        sim=Rect(plays.x - 82, plays.y, 74, plays.height),
        extra=Rect(plays.right + 8, plays.y, 80, plays.height),
        pad=_pad(12, area.bottom - 137, TOUCH, 0, cross=True),
        juke=Rect(area.right - 136, area.bottom - 124, 112, 112),
        hint=Rect.around(area.width / 2, area.bottom - 13, 824, 22),
        prompt=Rect(152, plays.y - 55, area.width - 304, 50),
        toast_top=bar.bottom + 10,
    )


def _low(area: Rect) -> Layout:
    pad = _pad(6, area.bottom - 96, TOUCH, 2, cross=False)
    top, bottom = 72, pad["up"].y - 5
    width = min(area.width, (bottom - top) * t.WIDTH / (t.BOTTOM - t.TOP))
    home, centre, away = Rect(56, 5, area.width - 112, 50).columns(3, 6)
    juke = Rect(area.right - 92, area.bottom - 90, 84, 84)
    middle = Rect(148, area.bottom - 70, juke.x - 152, TOUCH)
    sim, rest = middle.split_x(62, 5)
    plays, extra = rest.split_x(-72, 5)
    return Layout(
        roomy=False,
        screen=_screen(area, width, (top + bottom) / 2),
        home=home,
        centre=centre,
        away=away,
        season=Rect(6, 5, TOUCH, TOUCH),
        pause=Rect(area.right - 6 - TOUCH, 5, TOUCH, TOUCH),
        plays=plays.columns(4, 5),
        sim=sim,
        extra=extra,
        pad=pad,
        juke=juke,
        hint=Rect(middle.x, area.bottom - 23, middle.width, 22),
        prompt=Rect(104, middle.y - 54, juke.x - 108, 50),
        toast_top=home.y,
    )


def _upright(area: Rect) -> Layout:
    """The whole field is small here, so the stadium's big screen follows the ball above it."""
    inner = area.inset(8, 6)
    home, away = Rect(inner.x, inner.y, inner.width, 60).columns(2, 8)
    second_row = home.bottom + 6
    hint = Rect(inner.x, inner.bottom - 40, inner.width, 40)
    pad = _pad(inner.x + 4, hint.y - 98, 46, 3, cross=False)
    plays = Rect(inner.x, pad["up"].y - 104, inner.width, 95)
    field_height = area.width * (t.BOTTOM - t.TOP) / t.WIDTH
    field_top = plays.y - 10 - area.width * 0.02 - field_height
    close_up = Rect(inner.x, second_row + 60, inner.width, field_top - second_row - 94)
    juke = Rect(inner.right - 102, hint.y - 100, 96, 96)
    extra, sim = Rect(juke.x - 104, pad["up"].y, 94, 95).rows(2, 7)
    return Layout(
        roomy=False,
        screen=_screen(area, area.width, field_top + field_height / 2),
        close_up=close_up if close_up.height >= _MIN_CLOSE_UP else None,
        home=home,
        centre=Rect(inner.x + TOUCH + 8, second_row, inner.width - 2 * TOUCH - 16, 52),
        away=away,
        season=Rect(inner.x, second_row + 4, TOUCH, TOUCH),
        pause=Rect(inner.right - TOUCH, second_row + 4, TOUCH, TOUCH),
        plays=[button for row in plays.rows(2, 7) for button in row.columns(2, 8)],
        pad=pad,
        juke=juke,
        sim=sim,
        extra=extra,
        hint=hint,
        prompt=Rect(inner.x + 4, field_top - 88, inner.width - 8, 50),
        toast_top=field_top - 20,
        busy_slot=plays,
    )
