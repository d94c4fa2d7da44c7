"""Where each part of the HUD goes, in points, for any shape of window."""

from typing import NamedTuple

from games.kit.hud import TOUCH
from games.kit.rects import Rect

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
    """While the on-screen controls show; without them it lies on the bottom margin."""
    inner: Rect


def lay_out(area: Rect) -> Layout:
    roomy = area.width >= 900 and area.height >= 600
    inner = area.inset(16 if roomy else _GAP)
    status = Rect(inner.x, inner.y, *((360, 132) if roomy else (344, 110)))
    width, height = (252, 116) if roomy else (236, 96)
    side = 200 if roomy else 104
    options = Rect(inner.right - width, inner.y, width, height)
    minimap = Rect(inner.right - side, options.bottom + _GAP, side, side + _MAP_CAPTION)
    pause = Rect(options.x - _GAP - TOUCH, inner.y, TOUCH, TOUCH)
    message = _centred(area, inner.y, max(status.right, area.width - pause.x) + _GAP)
    if pause.x < status.right + 4:  # The panels don't fit side by side, so they are stacked.
        status = status._replace(width=inner.width)
        minimap = minimap._replace(y=status.bottom + _GAP)
        options = Rect(inner.x, minimap.y, minimap.x - _GAP - inner.x, height)
        pause = Rect(status.right - TOUCH - 6, status.bottom - TOUCH - 6, TOUCH, TOUCH)
        message = _centred(area, minimap.bottom + _GAP, inner.x)
    elif message.width < 420:
        message = _centred(area, status.bottom + _GAP, area.width - minimap.x + _GAP)

    tall = 56 if area.height >= 600 else 46
    swap = Rect(inner.x, inner.bottom - tall - 4, 256 if roomy else 208, tall)
    width = 184 if roomy else 156
    build = Rect(inner.right - width, swap.y, width, tall)
    gather = build.moved(0, -tall - 12)
    side = 132 if area.height >= 600 else 108
    joystick = Rect(inner.x + 8, swap.y - side - 12, side, side)

    span, height = min(inner.width, 640 if area.width >= 1200 else 374), 72 if roomy else 60
    banner = Rect((area.width - span) / 2, swap.bottom - height, span, height)
    if banner.x < swap.right + _GAP:
        fits_beside = banner.x >= joystick.right + _GAP and banner.right <= gather.x - _GAP
        if not fits_beside and area.height < 600:
            banner = Rect(joystick.right + _GAP, 0, gather.x - joystick.right - 2 * _GAP, height)
        over = swap if fits_beside or area.height < 600 else joystick
        banner = banner._replace(y=over.y - height - 12)
    return Layout(
        status, options, minimap, pause, message, joystick, swap, gather, build, banner, inner
    )


def _centred(area: Rect, top: float, margin: float) -> Rect:
    return Rect(margin, top, area.width - 2 * margin, 0)
