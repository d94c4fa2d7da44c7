"""Where everything stands, for a stage of any size. The figure keeps clear of the shop."""

from dataclasses import dataclass
from typing import NamedTuple

from games.kit.easing import lerp
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH

# What the figure and its ring take up around the feet, in world units.
ABOVE_FEET, BELOW_FEET, BESIDE_FEET = 3.7, 0.62, 2.0
WORLD_CARD_WIDTH = 228


class Framing(NamedTuple):
    """Where the figure's feet are, and how many points a world unit covers there."""

    x: float
    y: float
    unit: float

    def towards(self, other: "Framing", share: float) -> "Framing":
        return Framing(*(lerp(mine, its, share) for mine, its in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Layout:
    compact: bool
    portrait: bool
    totals: Rect
    status: Rect
    """The room for the status panel, which is only as wide as its message."""
    pause: Rect
    shop: Rect
    tap: Rect
    toggle: Rect
    pages: list[Rect]
    """For the buttons that open them: two, or on a narrow stage one."""
    world: Rect
    ascend: Rect
    """Until the Crown, the next landmark stands there."""
    scene: Rect
    beside_shop: Rect
    """What the HUD leaves to the scene, with the shop closed and open."""
    shop_open: Framing
    shop_closed: Framing


def lay_out(area: Rect) -> Layout:
    portrait, low = area.height > area.width, area.height < 560
    compact = low or area.width < 560
    gap = 8 if compact else 16
    inner = area.inset(gap)
    middle = area.center[0]

    totals_height = 62 if low else 72 if compact else 84
    pause = Rect(inner.right - TOUCH, inner.y + (totals_height - TOUCH) / 2, TOUCH, TOUCH)
    width = min(inner.width - TOUCH - gap, 760)
    has_corner = not compact and area.width >= 1100
    if has_corner:
        width = min(width, inner.width - 2 * (WORLD_CARD_WIDTH + gap))
    totals = Rect(min(middle - width / 2, pause.x - gap - width), inner.y, width, totals_height)

    tap_width, tap_height = (160, 52 if low else 64) if compact else (232, 72)
    tap = Rect(middle - tap_width / 2, inner.bottom - tap_height - 4, tap_width, tap_height)
    side_width = min(136, tap.x - inner.x - gap)
    pages = [Rect(inner.x, tap.bottom - (48 if low else 56), side_width, 48 if low else 56)]
    toggle = pages[0]._replace(x=inner.right - side_width)
    if tap.x - pages[0].right > 100 + 2 * gap:
        pages.append(Rect(pages[0].right + 8, toggle.y, 100, toggle.height))

    status = Rect(inner.x, totals.bottom + gap * 0.6, inner.width, 28 if low else 34)
    scene = Rect(area.x, status.bottom, area.width, tap.y - status.bottom + (14 if low else 0))
    if portrait:
        width, height = min(inner.width, 560), scene.height * 0.52
        shop = Rect(middle - width / 2, tap.y - gap - height, width, height)
        beside_shop = round_figure = scene._replace(height=shop.y - scene.y)
    else:
        width = 372 if area.width >= 1000 else 300
        top, left = totals.bottom + gap, inner.right - width
        shop = Rect(left, top, width, (tap.y if left < tap.right else toggle.y) - gap - top)
        # As near the middle of the window as leaves the ring its room.
        half = max(left - middle, min(left / 2, BESIDE_FEET * _fit(scene).unit))
        round_figure = scene._replace(x=left - 2 * half, width=2 * half)
        beside_shop = scene._replace(width=left)
        status = status._replace(width=left - gap - status.x)
    world = Rect(inner.x, status.bottom + 4, 124, 54)
    if has_corner:
        world = Rect(inner.x, inner.y, WORLD_CARD_WIDTH, 100)
    ascend = Rect(inner.x, world.bottom + 6, 136, 48)
    if portrait:
        ascend = Rect(inner.right - 124, status.bottom + 4, 124, 48)
    return Layout(
        compact,
        portrait,
        totals,
        status,
        pause,
        shop,
        tap,
        toggle,
        pages,
        world,
        ascend,
        scene,
        beside_shop,
        _fit(round_figure),
        _fit(scene),
    )


def _fit(area: Rect) -> Framing:
    unit = min(area.height / (ABOVE_FEET + BELOW_FEET), area.width / (2 * BESIDE_FEET))
    x, y = area.center
    return Framing(x, y + unit * (ABOVE_FEET - BELOW_FEET) / 2, unit)
