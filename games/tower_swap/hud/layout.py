"""Where the HUD's parts go: in the corners of a wide window, and else in two bars."""

from dataclasses import dataclass

from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH
from games.tower_swap.view.framing import MIN_WIDTH, voxel_size

MIN_MARGIN, ROOMY_MARGIN = 240, 300
"""The open water, in points, that the corners need on each side of the island."""
MINIATURE_MARGIN = 175
"""In a launcher's preview, the board matters more than room for words too small to read."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    scene: Rect
    bars: tuple[Rect, ...] = ()
    plaques: tuple[Rect, ...] = ()
    hearts: Rect
    day: Rect
    gold: Rect
    pause: Rect
    moves: Rect
    undo: Rect
    tnt: Rect
    anvil: Rect
    speed: Rect
    fight: Rect
    hint: Rect
    relics: Rect
    tooltip: Rect
    """For the name and the use of a tile. It grows upwards to hold more."""
    room: Rect
    """What a panel may cover without covering a button."""
    large: bool = False


def lay_out(area: Rect, pixels_per_point: float) -> Layout:
    pixels = area.width * pixels_per_point, area.height * pixels_per_point
    island = MIN_WIDTH * voxel_size(pixels, pixels_per_point) / pixels_per_point
    margin = (area.width - island) / 2 + 20
    least = MINIATURE_MARGIN if pixels_per_point < 0.7 else MIN_MARGIN
    return _in_corners(area, margin) if margin >= least else _in_bars(area)


def _in_corners(area: Rect, margin: float) -> Layout:
    large = margin >= ROOMY_MARGIN and area.height >= 560
    edge, gap, tall, small = (14, 10, 72, 54) if large else (8, 8, 60, TOUCH)
    width = min(margin - 2 * edge, 316) if large else min(margin - 2 * edge - 26, 232)
    left = Rect(edge, edge, width, area.height - 2 * edge - 4)
    right = left.moved(area.width - 2 * edge - width, 0)
    head = 68 if large else 54

    status, below = left.split_y(head, gap + 4)
    hearts, day = status.inset(6, 4).split_x(width * (0.36 if large else 0.34))
    wallet, pause = right.split_y(head)[0].split_x(-head, gap)
    wallet = wallet.split_x(-min(wallet.width, 176))[1]
    above, foot = left.split_y(-tall, gap + 2)
    moves, undo = foot.split_x(-(tall + 24 if large else 52), gap)
    tnt, anvil = above.split_y(-small)[1].split_x(moves.width)[0].columns(2, gap)
    above, foot = right.split_y(-tall, gap + 2)
    speed, fight = foot.split_x(tall if large else 52, gap)
    between = area.width - 2 * (width + edge + 4)
    relics, beside = right.split_y(head, gap + 4)[1].split_y(TOUCH + 4 * large, 4)
    # Beside the board there is room for a panel once a flight's badge has had its own.
    left_edge = max(area.width - margin + 36, area.width - 400)
    beside = Rect(left_edge, beside.y, area.width - edge + 4 - left_edge, foot.y - beside.y - 4)
    middle = Rect.around(*area.center, between, area.height)
    return Layout(
        scene=area,
        plaques=(status, wallet, moves),
        hearts=hearts,
        day=day,
        gold=wallet.inset(6, 4),
        pause=pause,
        moves=moves.inset(6, 4),
        undo=undo,
        tnt=tnt,
        anvil=anvil,
        speed=speed,
        fight=fight,
        hint=below.split_y(62)[0],
        relics=relics,
        tooltip=above.split_y(-76)[1],
        room=beside if beside.width >= 280 and beside.height >= 420 else middle,
        large=large,
    )


def _in_bars(area: Rect) -> Layout:
    width = min(area.width - 16, 680)
    two_rows = width < 600
    top, rest = area.split_y(62)
    scene, bottom = rest.split_y(-142 if two_rows else -84)
    side = (area.width - width) / 2

    stats, pause = top.inset(side, 7).moved(0, -1).split_x(-48, 6)
    hearts, rest = stats.split_x(stats.width * 0.27, 5)
    day, gold = rest.split_x(stats.width * 0.4, 5)
    buttons = bottom.inset(side, 11)
    if two_rows:
        tools, main = buttons.split_y(TOUCH + 2, 10)
    else:
        main, tools = buttons.split_x(width * 0.5, 8)
    undo, tnt, anvil, relics, speed = tools.columns(5, 6)
    moves, fight = main.split_x(146, 8)
    return Layout(
        scene=scene,
        bars=(top, bottom),
        hearts=hearts,
        day=day,
        gold=gold,
        pause=pause,
        moves=moves,
        undo=undo,
        tnt=tnt,
        anvil=anvil,
        speed=speed,
        fight=fight,
        hint=Rect.around(area.center[0], scene.y + 24, width + 8, 32),
        relics=relics,
        room=scene,
        tooltip=Rect.around(area.center[0], scene.bottom - 48, min(width, 374), 76),
    )
