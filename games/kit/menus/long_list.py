"""A scrolling list that costs the same with a thousand rows as with ten."""

from collections.abc import Iterator

from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll

_EDGE, _ROW_GAP = 6, 4


def long_list(
    hud: Hud, scroll: Scroll, area: Rect, count: int, pitch: float
) -> Iterator[tuple[int, Rect]]:
    """The number and place of each row in view, and of a few beyond for the focus to move to."""
    with hud.scrolling(scroll, area, count * pitch + 2 * _EDGE - _ROW_GAP) as top:
        first = int(scroll.offset // pitch)
        for number in range(max(0, first - 3), min(count, first + int(area.height // pitch) + 5)):
            y = top + _EDGE + number * pitch
            yield number, Rect(area.x + _EDGE, y, area.width - 2 * _EDGE - 2, pitch - _ROW_GAP)
