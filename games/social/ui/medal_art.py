"""Medals. Each has its own number of stars, so that none is told by colour alone."""

from collections.abc import Callable

from games.kit.color import WHITE, darken, fade, lighten, rgb
from games.kit.draw2d.paint import Canvas, circle, star
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.social.daily.medals import MEDALS, Targets

COLOURS = dict(zip(MEDALS, map(rgb, ("#e39a62", "#d3dbea", "#ffcf4a")), strict=True))
_STARS: dict[str, list[tuple[float, float, float]]] = {
    "bronze": [(10, 10.3, 5.4)],
    "silver": [(6.4, 10.2, 3.7), (13.6, 10.2, 3.7)],
    "gold": [(10, 6.4, 3.6), (6.2, 12.4, 3.6), (13.8, 12.4, 3.6)],
}


def draw_medal(hud: Hud, medal: str | None, area: Rect) -> None:
    """With none, the empty place for one."""
    atlas, zoom = hud.cards.atlas, hud.cards.zoom
    pixels = round(min(area.width, area.height) * zoom)

    def paint() -> Canvas:
        canvas = Canvas(20, 20, pixels / 20)
        if medal is None:
            return canvas.fill(circle(10, 10, 9).outline(0.8), fade(WHITE, 0.25))
        colour = COLOURS[medal]
        canvas.fill(circle(10, 10, 9.6), lighten(colour, 0.45), darken(colour, 0.3))
        canvas.fill(circle(10, 10, 8.2), darken(colour, 0.08), lighten(colour, 0.15))
        for x, y, size in _STARS[medal]:
            canvas.fill(star(x, y, size, size * 0.46), darken(colour, 0.62))
        return canvas

    sprite = atlas.once(("medal", medal, pixels), lambda: atlas.add(paint().image(), density=zoom))
    hud.cards.add(sprite, *area.center, tint=fade(WHITE, hud.opacity))


def draw_targets(
    hud: Hud, area: Rect, targets: Targets | None, show: Callable[[float], str]
) -> None:
    """What each medal takes, in a row."""
    if targets is None:
        hud.label("The bots are playing…", area, style.SMALL, align="left")
    for medal, target, place in zip(MEDALS, targets or (), area.columns(3, 4), strict=False):
        picture, figure = place.split_x(20, 5)
        draw_medal(hud, medal, picture)
        hud.label(show(target), figure, style.STRONG.sized(14), align="left")
