"""Paints what each kind of widget shows. A face is painted once, wherever it is then put."""

from collections.abc import Callable
from functools import lru_cache

from games.kit.color import WHITE, Color, darken, fade, mix
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.rects import Rect
from games.kit.text.typesetter import Align, Font, Typesetter, Written
from games.kit.ui.widgets import Face

DIMMED = 0.55
"""The opacity of what is written on a button that cannot be used."""
KNOB = 22

Paint = Callable[..., Written | None]
"""Takes a typesetter, an area and further values, and returns what it has written."""


def face(paint: Paint, typesetter: Typesetter, area: Rect, *details: object) -> Face:
    """The typesetter's layer must be empty, and is left so."""
    cards = typesetter.cards
    clip, cards.clip_edges = cards.clip_edges, cards.whole
    written = paint(typesetter, area, *details)
    runs, cards.runs, cards.clip_edges = cards.runs, [], clip
    return Face(runs, written)


def box(typesetter: Typesetter, area: Rect, look: Box | None, tint: Color = WHITE) -> None:
    if look:
        draw_box(typesetter.cards, area, look, tint)


def label(
    typesetter: Typesetter,
    area: Rect,
    text: str,
    font: Font,
    align: Align = "center",
    wrap: bool = False,
    scale: float = 1,
    opacity: float = 1,
) -> Written | None:
    lines, least = [text], font.size * 0.7
    while wrap:
        lines = typesetter.wrap(text, font, area.width)
        tall = (len(lines) - 1) * font.size * font.line_height + font.size
        if tall <= area.height or font.size <= least:
            break
        font = font.sized(font.size - 1)
    x = {"left": area.x, "center": area.center[0], "right": area.right}[align]
    pitch = font.size * font.line_height
    y = area.center[1] - pitch * (len(lines) - 1) / 2
    written, *more = (
        typesetter.set_down(line, x, y + row * pitch, font, align, area.width, scale, opacity)
        for row, line in enumerate(lines)
    )
    for taken, height, cut in more:
        written = Written(
            written.area.joined(taken), min(written.letter_height, height), written.cut or cut
        )
    return written if text else None


def button(
    typesetter: Typesetter,
    area: Rect,
    look: Box | None,
    text: str,
    font: Font,
    glow: float,
    sink: float,
    drop: int,
    dull: bool,
) -> Written | None:
    if look is None:
        return None
    area = area.moved(0, drop)
    box(typesetter, area, _dulled(look) if dull else look, darken(WHITE, round(0.22 * sink, 2)))
    if (shine := 0.14 * glow * (1 - sink)) > 0.003:
        box(typesetter, area, Box(WHITE, radius=look.radius), fade(WHITE, shine))
    return label(typesetter, area.inset(8, 2), text, font, opacity=DIMMED if dull else 1)


def bar(
    typesetter: Typesetter, area: Rect, share: float, look: Box, trough: Box, text: str, font: Font
) -> Written | None:
    box(typesetter, area, trough._replace(radius=look.radius))
    if share > 0:
        typesetter.cards.clip(area.split_x(area.width * share)[0])
        box(typesetter, area, look)
        typesetter.cards.clip(None)
    return label(typesetter, area.inset(6, 0), text, font)


def slider(typesetter: Typesetter, area: Rect, share: float, look: Box, glow: float) -> None:
    trough = Box(fade(WHITE, 0.16))
    track = Rect.around(*area.center, area.width - KNOB, 8)
    bar(typesetter, track, share, look._replace(radius=4, shadow=None), trough, "", Font())
    knob = Rect.around(track.x + track.width * share, area.center[1], KNOB, KNOB)
    if glow:
        box(typesetter, knob.inset(-6), Box(WHITE, radius=KNOB), fade(WHITE, 0.16 * glow))
    box(typesetter, knob, Box(WHITE, radius=KNOB / 2, shadow=(0, 0, 0, 0.4), shadow_offset=(0, 2)))


def entry(
    typesetter: Typesetter,
    area: Rect,
    look: Box,
    text: str,
    font: Font,
    left: float,
    mark: tuple[float, float, Color] | None,
) -> Written | None:
    """The text starts `left` into the area. The mark is the caret or the selection, along it."""
    cards, (_, middle) = typesetter.cards, area.center
    box(typesetter, area, look)
    cards.clip(area.inset(8, 0))
    if mark:
        start, end, color = mark
        height = font.size * 1.3
        cards.rect(Rect(area.x + left + start, middle - height / 2, end - start, height), color)
    written = typesetter.set_down(text, area.x + left, middle, font, "left", None, 1, 1)
    cards.clip(None)
    seen = written.area.overlap(area.inset(8, 0))
    return written._replace(area=seen) if seen else None


@lru_cache(64)
def _dulled(look: Box) -> Box:
    def dull(color: Color) -> Color:
        grey = sum(color[:3]) / 3
        return darken(mix(color, (grey, grey, grey * 1.15, color[3]), 0.55), 0.35)

    return look._replace(
        fill=dull(look.fill),
        fill_to=look.fill_to and dull(look.fill_to),
        border=look.border and dull(look.border),
    )
