"""Where everything lies on a stage of a given size, in points."""

from dataclasses import dataclass

from games.citadel_rush.art.forts import CASTLE_WIDTH
from games.citadel_rush.rules.tuning import FIELD, LANES, SPACING
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH

BATTLEFIELD_SHARE = 0.76


@dataclass(frozen=True)
class Layout:
    area: Rect
    roomy: bool
    """Whether there is space for large text."""
    bars: tuple[Rect, Rect]
    title: Rect
    status: Rect
    clock: Rect
    pause: Rect
    banner_top: float
    lanes: list[Rect]
    panel: Rect
    gold: Rect
    buttons: list[Rect]
    fort_scale: float
    front: float
    """From either side of the stage to the face of that side's wall."""
    radius: float
    """Of a token."""

    @property
    def unit(self) -> float:
        """Points to the field's unit. It leaves a besieger, 30 units out, touching the wall."""
        return (self.area.width - 2 * (self.front + self.radius)) / (FIELD - 2 * 30)

    @property
    def grain(self) -> float:
        """The scale of cobbles and grass."""
        return min(max(self.radius / 22, 0.7), 1)

    def x(self, field_x: float) -> float:
        return self.area.width / 2 + (field_x - FIELD / 2) * self.unit

    def y(self, lane: float) -> float:
        return self.lanes[0].center[1] + lane * (self.lanes[1].y - self.lanes[0].y)

    def lane_at(self, y: float) -> int | None:
        """The gaps between lanes count for the nearer one."""
        if not self.lanes[0].y <= y < self.panel.y:
            return None
        return min(range(LANES), key=lambda lane: abs(self.y(lane) - y))


def lay_out(area: Rect) -> Layout:
    width, portrait = area.width, area.height > area.width
    field, panel = area.split_y(round(area.height * BATTLEFIELD_SHARE))
    roomy = width >= 1000 and area.height >= 600
    margin = 20 if roomy else 10
    top = Rect(margin, margin * 0.8, width - 2 * margin, 34 if roomy else 28)

    if portrait:  # The title goes under the bars.
        left, right = top.columns(2, gap=margin)
        heading = Rect(TOUCH + 16, top.bottom + 8, width - 2 * (TOUCH + 16), 52)
        pause = Rect(top.right - TOUCH, top.bottom + 10, TOUCH, TOUCH)
        sky = max(heading.bottom + 8, field.height * 0.235)
    else:
        bar = min(330, width * 0.24)
        heading = Rect(width * 0.35, 10 if roomy else 4, width * 0.3, 64 if roomy else 46)
        left, right = top.split_x(bar)[0], top.split_x(-bar)[1]
        pause = Rect(top.right - TOUCH, top.bottom + 10, TOUCH, TOUCH)
        sky = max(heading.bottom + 8, field.height * 0.24 if area.height >= 470 else 0)
        if pause.bottom > sky:  # No room under the bar, so it goes beside it.
            pause = pause._replace(y=6)
            left, right = left.moved(0, 6), right.moved(-TOUCH - 8, 6)
    clock = Rect(left.x + 4, left.bottom + 4, TOUCH + 4, 24)
    if clock.bottom > sky:
        clock = clock._replace(x=left.right + 8, y=left.y + 2)
    title, status = heading.split_y(heading.height * 0.58)

    gap = 8 if roomy or portrait else 5
    ground = Rect(margin / 2, round(sky), width - margin, field.height - round(sky) - gap)
    pitch = (ground.height + gap) // LANES
    lanes = [ground._replace(y=ground.y + i * pitch, height=pitch - gap) for i in range(LANES)]
    fort_scale = min(width * (0.175 if portrait else 0.125) / CASTLE_WIDTH, pitch / 125)
    front = CASTLE_WIDTH * fort_scale + (3 if portrait else margin)
    spacing = SPACING * (width - 2 * front) / FIELD
    gold, buttons = _divide_panel(panel, margin, portrait)
    return Layout(
        area=area,
        roomy=roomy,
        bars=(left, right),
        title=title,
        status=status,
        clock=clock,
        pause=pause,
        banner_top=min(heading.bottom + 8, max(sky - 42, heading.bottom + 2)),
        lanes=lanes,
        panel=panel,
        gold=gold,
        buttons=buttons,
        fort_scale=fort_scale,
        front=front,
        radius=min(max(spacing * 0.42, 15, min(width * 0.032, 22) * portrait), pitch * 0.168),
    )


def _divide_panel(panel: Rect, margin: float, portrait: bool) -> tuple[Rect, list[Rect]]:
    """The gold counter, and the four buttons."""
    inner = panel.inset(margin, margin + 2 if panel.height > 120 and not portrait else 8)
    inner = inner.inset(max(0, inner.width - 1500) / 2, max(0, inner.height - 260) / 2)
    gap = margin * 0.7
    if portrait:
        gold, rest = inner.split_y(min(inner.height * 0.17, 36), gap=11)
        return gold, [button for row in rest.rows(2, gap=10) for button in row.columns(2, gap=gap)]
    gold, rest = inner.split_x(min(inner.width * 0.105, 150), gap=gap)
    return gold, rest.columns(4, gap=gap)
