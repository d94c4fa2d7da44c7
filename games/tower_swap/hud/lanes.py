"""The forecast: a badge where each flight will come, and what each swap would change."""

from functools import lru_cache
from typing import NamedTuple

from games.kit.color import fade, rgb
from games.kit.draw2d.boxes import Box
from games.kit.rects import Point, Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.tower_swap.art import theme
from games.tower_swap.hud.pictures import draw_picture
from games.tower_swap.rules.forecast import Outlook
from games.tower_swap.rules.state import Flight
from games.tower_swap.rules.tiles import SIZE, Side, place
from games.tower_swap.view.outlook import Outlooks

GAUGE_HEIGHT = 20
SAFE, SHORT, TROUGH = rgb("#2f8a3c"), rgb("#b8501c"), rgb("#4a1428")
TAG = Box(fade(theme.INK, 0.9), radius=4, border=theme.CREAM, border_width=1)
HELD, LOST, CHANGED = (
    Box(theme.PARCHMENT, radius=4, border=border, border_width=2)
    for border in (theme.INK, theme.RED, theme.FROST)
)
WORTH_A_MENTION = 0.02
"""The least change in cover that a swap is said to make."""


def gain(before: list[Outlook], after: list[Outlook]) -> str:
    """Hearts saved or lost, or else only an arrow for better or worse cover."""
    hearts = sum(old.hearts - new.hearts for old, new in zip(before, after, strict=True))
    cover = sum(new.cover - old.cover for old, new in zip(before, after, strict=True))
    if hearts:
        return f"{hearts:+}♥"
    return "" if abs(cover) < WORTH_A_MENTION else "▲" if cover > 0 else "▼"


class Badge(NamedTuple):
    """Where the parts of one go."""

    area: Rect
    picture: Point
    side: float
    number: Rect
    number_font: Font
    gauge: Rect


@lru_cache(16)
def _lay_out_badge(area: Rect, flight: Flight) -> Badge:
    top, gauge = area.inset(2).split_y(-GAUGE_HEIGHT if area.height > 50 else -18)
    if top.width > top.height * 1.25:
        picture, number = top.split_x(top.width * 0.62)
        font = theme.PIXEL if number.width > 17 * len(str(flight.count)) else theme.TEXT
        font = font._replace(color=theme.INK, shadow=None)
    else:  # The number sits on the picture's corner.
        width = 9 * len(str(flight.count)) + 2
        picture, number = top, Rect(top.right - width, top.bottom - 14, width, 13)
        font = theme.TEXT._replace(color=theme.INK, outline=theme.PARCHMENT)
    return Badge(area, picture.center, min(picture.width, top.height + 2), number, font, gauge)


class Lanes:
    def __init__(self, hud: Hud, scene: Rect, board: Rect) -> None:
        self._hud, self._scene, self._board = hud, scene, board
        self._cell = board.width / SIZE, board.height / SIZE
        self._side_width = min(62, 0.72 * self._cell[0])
        room = scene.bottom - board.bottom
        height = min(66, max(44, room - 12))
        self.strip = Rect(board.x, board.bottom + min(10, room - height - 1), board.width, height)
        """Where the badges of the columns lie."""
        self.badge = lru_cache(16)(self._place_badge)

    def _place_badge(self, flight: Flight) -> Rect:
        board, (width, height) = self._board, self._cell
        if flight.side is None:
            x = board.x + (flight.column + 0.5) * width
            return Rect.around(x, self.strip.center[1], min(width - 3, 88), self.strip.height)
        across = min(self._side_width, max(30, board.x - self._scene.x - 1))
        x = board.x - across - 1 if flight.side is Side.LEFT else board.right + 1
        x = min(max(x, 0), self._scene.right - across)
        tall = min(max(height - 1, 43), 70)
        return Rect(x, board.y + (flight.row + 0.5) * height - tall / 2, across, tall)

    def under(self, outlooks: list[Outlook], point: Point | None) -> tuple[Outlook, Rect] | None:
        badges = ((outlook, self.badge(outlook.flight)) for outlook in outlooks)
        return next((each for each in badges if point and each[1].contains(point)), None)

    def draw(self, outlooks: Outlooks) -> None:
        for now, shown in zip(outlooks.now, outlooks.shown, strict=True):
            self._draw_badge(shown, changed=now is not shown and bool(gain([now], [shown])))
        (width, height), hud = self._cell, self._hud
        for cell, after in outlooks.swaps.items():
            if text := gain(outlooks.now, after):
                column, row = place(cell)
                x, y = self._board.x + (column + 0.5) * width, self._board.y + row * height + 12
                tag = Rect.around(x, y, hud.type.width(text, theme.TEXT) + 10, 24)
                hud.panel(tag, TAG, solid=False)
                hud.label(text, tag, theme.TEXT.colored(theme.RED if "-" in text else theme.GREEN))

    def _draw_badge(self, outlook: Outlook, *, changed: bool) -> None:
        hud, flight = self._hud, outlook.flight
        area, picture, side, number, font, gauge = _lay_out_badge(self.badge(flight), flight)
        hud.panel(area, CHANGED if changed else LOST if outlook.hearts else HELD, solid=False)
        draw_picture(hud, flight.breed, picture, side)
        hud.label("☠" if flight.breed.is_boss else str(flight.count), number, font)
        hud.cards.rect(gauge, TROUGH)
        hud.cards.rect(
            gauge.split_x(gauge.width * outlook.cover)[0], SHORT if outlook.hearts else SAFE
        )
        roomy = gauge.width > 58
        verdict = (
            f"-{outlook.hearts}" + "♥" * (gauge.width > 46)
            if outlook.hearts
            else "✓" + "Safe" * roomy
        )
        hud.label(verdict, gauge.inset(0, 1), theme.TEXT)
