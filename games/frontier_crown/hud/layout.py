"""Where each part of the HUD goes, in points, for any shape of window."""

from typing import NamedTuple

from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH

_GAP = 8
_MAP_CAPTION = 22


class Layout(NamedTuple):
    status: Rect
    options: Rect
    minimap: Rect
    """With its caption: the map is the square at the top."""
    pause: Rect
    message: Rect
    """Only its top and its width count."""
    joystick: Rect
    swap: Rect
    gather: Rect
    build: Rect
    banner: Rect
    lifted_banner: Rect
    """Clear of the on-screen controls, for while they show."""
    roomy: bool

    def toast_top(self, area: Rect) -> float:
        """Under the game's messages, or else under the player if that would hide them."""
        top, middle = self.message.y + 64, area.center[1]
        return top if top < middle - 84 else max(top, middle + 16)


def lay_out(area: Rect) -> Layout:
    low = area.height < 600
    roomy = area.width >= 900 and not low
    inner = area.inset(16 if roomy else _GAP)
    status, options, minimap, pause, message = _top(area, inner, roomy=roomy, low=low)

    height, side = (46, 108) if low else (56, 132)
    swap_width, width = (256, 184) if roomy else (208, 156)
    swap = Rect(inner.x, inner.bottom - height - 4, swap_width, height)
    build = Rect(inner.right - width, swap.y, width, height)
    gather = build.moved(0, -height - 12)
    joystick = Rect(inner.x + _GAP, swap.y - side - 12, side, side)

    width, height = 640 if area.width >= 1200 else 374, 72 if roomy else 58
    banner = Rect((area.width - width) / 2, swap.bottom - height, width, height)
    lifted = banner
    if banner.x < swap.right + _GAP:
        lifted = banner._replace(y=(swap if low else joystick).y - height - 12)
        if low:
            left, right = joystick.right + _GAP, gather.x - _GAP
            lifted = lifted.overlap(Rect(left, 0, right - left, area.height)) or lifted
    return Layout(
        status,
        options,
        minimap,
        pause,
        message,
        joystick,
        swap,
        gather,
        build,
        banner,
        lifted,
        roomy,
    )


def _top(area: Rect, inner: Rect, *, roomy: bool, low: bool) -> tuple[Rect, Rect, Rect, Rect, Rect]:
    status = Rect(inner.x, inner.y, *((360, 132) if roomy else (344, 102 if low else 110)))
    width, height, side = (252, 116, 200) if roomy else (236, 96, 104)
    options = Rect(inner.right - width, inner.y, width, height)
    minimap = Rect(inner.right - side, options.bottom + _GAP, side, side + _MAP_CAPTION)
    pause = Rect(options.x - _GAP - TOUCH, inner.y, TOUCH, TOUCH)
    message = _centred(area, inner.y, max(status.right, area.width - pause.x) + _GAP)
    if message.width < 360:
        message = _centred(area, status.bottom + 6, area.width - minimap.x + _GAP)
    if pause.x < status.right + _GAP:  # With no room between the panels, it moves into one.
        status = status._replace(width=374)
        if status.right + _GAP > options.x:  # Nor do they fit side by side.
            status = status._replace(width=inner.width)
            minimap = minimap._replace(y=status.bottom + _GAP)
            options = Rect(inner.x, minimap.y, minimap.x - _GAP - inner.x, height)
            message = _centred(area, minimap.bottom + _GAP, inner.x)
        pause = Rect(status.right - TOUCH - 6, status.bottom - TOUCH - 4, TOUCH, TOUCH)
    return status, options, minimap, pause, message


def _centred(area: Rect, top: float, margin: float) -> Rect:
    return Rect(margin, top, area.width - 2 * margin, 0)
