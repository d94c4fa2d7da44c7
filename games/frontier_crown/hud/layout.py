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
    progress: Rect
    """A strip for the houses, the next villager and the ghost."""
    pause: Rect
    message: Rect
    """Only its top and its width count."""
    advice: Rect
    """Likewise. It is under the message, or else under the player if that would hide them."""
    joystick: Rect
    swap: Rect
    gather: Rect
    build: Rect
    banner: Rect
    lifted_banner: Rect
    """Clear of the on-screen controls, for while they show."""
    prompts: Rect
    """The keys or pad buttons, for while the on-screen controls do not show."""
    ending: Rect
    ending_scene: Rect
    """What the ending's panel and banner leave free."""
    ending_banner: Rect
    ending_pause: Rect
    roomy: bool

    def toast_top(self, area: Rect) -> float:
        """Under the game's messages, or else under the player if that would hide them."""
        top, middle = self.message.y + 84, area.center[1]
        return top if top < middle - 84 else max(top, middle + 16)


def lay_out(area: Rect) -> Layout:
    low = area.height < 600
    roomy = area.width >= 900 and not low
    inner = area.inset(16 if roomy else _GAP)
    status, options, minimap, pause, message = _top(area, inner, roomy=roomy, low=low)
    above = options if options.y > status.y else status
    progress = Rect(above.x, above.bottom + 4, above.width, 26)
    advice = message.moved(0, 40)
    if advice._replace(height=40).overlap(Rect.around(area.center[0], area.center[1] - 20, 40, 48)):
        advice = _centred(area, area.center[1] + 14, 150 if area.width > area.height else _GAP)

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
    prompts = Rect(inner.x, inner.bottom - 52, min(inner.width, 300), 52)
    if banner.overlap(prompts):
        banner = banner._replace(y=prompts.y - height - _GAP)
    return Layout(
        status,
        options,
        minimap,
        progress,
        pause,
        message,
        advice,
        joystick,
        swap,
        gather,
        build,
        banner,
        lifted,
        prompts,
        *_ending(inner, roomy=roomy),
        roomy,
    )


def _ending(inner: Rect, *, roomy: bool) -> tuple[Rect, Rect, Rect, Rect]:
    if inner.height > inner.width:
        panel, rest = inner.split_y(min(inner.height * 0.46, 520), gap=_GAP)
    else:
        rest, panel = inner.split_x(-440 if roomy else -374, gap=_GAP * 2)
        panel = panel.inset(0, max(panel.height - 560, 0) / 2)
    scene, banner = rest.split_y(-72 if roomy else -58)
    banner = banner.inset(max(banner.width - 640, 0) / 2, 0)
    return panel, scene, banner, Rect(scene.x, scene.y, TOUCH, TOUCH)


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
