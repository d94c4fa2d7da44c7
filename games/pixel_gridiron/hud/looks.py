"""The HUD's fonts, boxes and small pictures."""

from collections.abc import Callable, Hashable

from games.kit.color import BLACK, WHITE, Color, fade, rgb
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.rects import Point, Rect
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.buttons import Press
from games.kit.ui.hud import ButtonFace, Hud
from games.kit.ui.theme import Theme
from games.pixel_gridiron.art.canvas import Canvas
from games.pixel_gridiron.art.teams import BOARS, INK, NAVY, YELLOW, Team, badge, trophy
from games.pixel_gridiron.view.layout import Layout

WIDE = Font(Face.PIXEL, 16, WHITE, line_height=1.5)
SLIM = Font(Face.SLIM, 16, WHITE, line_height=1.25)

_SHADOW = fade(BLACK, 0.55)
PANEL = Box(fade(NAVY, 0.92), None, 0, YELLOW, 4, _SHADOW, (4, 4))
THIN_PANEL = PANEL._replace(border_width=3, shadow_offset=(3, 3))
MESSAGE = PANEL._replace(fill=NAVY)
THIN_MESSAGE = THIN_PANEL._replace(fill=NAVY)
BUTTON = Box(YELLOW, None, 0, INK, 2, _SHADOW, (3, 3))
CHOSEN = BUTTON._replace(fill=WHITE)
WELL = rgb("#18224f")

THEME = Theme(
    font=WIDE,
    panel=PANEL,
    button=BUTTON,
    button_font=WIDE.colored(NAVY),
    banner=THIN_MESSAGE,
    trough=Box(INK, radius=0),
)


def picture(hud: Hud, key: Hashable, paint: Callable[[], Canvas], size: float) -> Sprite:
    """Pixel art whose pixels are about `size` points, and a whole number of the screen's."""
    atlas, zoom = hud.cards.atlas, hud.cards.zoom
    scale = max(1, round(size * zoom))
    return atlas.once(
        (key, scale), lambda: atlas.add(paint().enlarged(scale).image(), density=zoom)
    )


def bevel(hud: Hud, face: ButtonFace) -> None:
    """A lit upper edge and a shaded lower one, which a press flattens."""
    inner = face.area.inset(2)
    hud.cards.rect(inner.split_y(2)[0], fade(WHITE, 0.6 * face.opacity**3))
    hud.cards.rect(inner.split_y(-2 if face.held else -4)[1], fade(INK, 0.3))


def fitting(hud: Hud, text: str, width: float) -> Font:
    """The wide font if there is room for it."""
    return WIDE if hud.type.width(text, WIDE) <= width else SLIM


def text_button(
    hud: Hud, text: str, area: Rect, press: Press, *, chosen: bool = False, key: str | None = None
) -> None:
    font = fitting(hud, text, area.width - 20).colored(NAVY)
    look = CHOSEN if chosen else BUTTON
    bevel(hud, hud.button(text, area, press, look=look, font=font, focused=False, key=key))


def full_panel(hud: Hud, layout: Layout) -> Rect:
    """Shade the game, and put up a panel that nearly fills the window. Returns its inside."""
    hud.cover(fade(INK, 0.6))
    upright = hud.area.height > hud.area.width
    # The pause button stays in reach beside the panel, or above it.
    room = hud.area.inset(6).split_y(layout.pause.bottom)[1] if upright else hud.area.inset(56, 6)
    width, height = (1060, 600) if layout.roomy else (460, 720) if upright else (800, 400)
    area = Rect.around(*room.center, min(width, room.width), min(height, room.height))
    hud.panel(area, MESSAGE)
    return area.inset(26 if layout.roomy else 11)


def draw_heading(hud: Hud, area: Rect, title: str, note: str, color: Color, *, roomy: bool) -> None:
    crest, words = area.split_x(area.height + 4, 10)
    draw_badge(hud, BOARS, crest.center, 3 if roomy else 2)
    upper, lower = words.split_y(words.height * 0.56)
    hud.label(title, upper, WIDE.sized(32 if roomy else 16).colored(YELLOW), align="left")
    hud.label(note, lower, (WIDE if roomy else SLIM).colored(color), align="left")


def draw_trophy(hud: Hud, at: Point, size: float, tint: Color = WHITE) -> None:
    hud.cards.add(picture(hud, "trophy", trophy, size), *at, tint=tint)


def draw_badge(hud: Hud, team: Team, at: Point, size: float, tint: Color = WHITE) -> None:
    sprite = picture(hud, team.name, lambda: badge(team), size)
    hud.cards.add(sprite, *at, tint=fade(tint, hud.opacity))
