"""The HUD's fonts, boxes and small pictures."""

from collections.abc import Callable, Hashable

from games.kit.color import BLACK, WHITE, Color, fade, rgb
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Image, enlarge
from games.kit.rects import Point
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.kit.ui.theme import Theme
from games.pixel_gridiron.art.teams import INK, NAVY, YELLOW, Team, badge

WIDE = Font(Face.PIXEL, 16, WHITE, line_height=1.5)
SLIM = Font(Face.SLIM, 16, WHITE, line_height=1.25)

_SHADOW = fade(BLACK, 0.55)
PANEL = Box(fade(NAVY, 0.92), None, 0, YELLOW, 4, _SHADOW, (4, 4))
THIN_PANEL = PANEL._replace(border_width=3, shadow_offset=(3, 3))
MESSAGE = PANEL._replace(fill=NAVY)
THIN_MESSAGE = THIN_PANEL._replace(fill=NAVY)
BUTTON = Box(YELLOW, None, 0, INK, 2, _SHADOW, (3, 3))
WELL = rgb("#18224f")

THEME = Theme(
    font=WIDE,
    panel=PANEL,
    button=BUTTON,
    button_font=WIDE.colored(NAVY),
    banner=THIN_MESSAGE,
    trough=Box(INK, radius=0),
)


def picture(hud: Hud, key: Hashable, paint: Callable[[], Image], size: float) -> Sprite:
    """Pixel art whose pixels are about `size` points, and a whole number of the screen's."""
    atlas, zoom = hud.cards.atlas, hud.cards.zoom
    scale = max(1, round(size * zoom))
    return atlas.once((key, scale), lambda: atlas.add(enlarge(paint(), scale), density=zoom))


def draw_badge(hud: Hud, team: Team, at: Point, size: float, tint: Color = WHITE) -> None:
    sprite = picture(hud, team.name, lambda: badge(team), size)
    hud.cards.add(sprite, *at, tint=fade(tint, hud.opacity))
