"""The HUD layer that every game and menu shares.

A screen declares its whole HUD every frame, from the state, so nothing can fall out of step.
DirectGUI takes the pointer; the looks are cards, so a whole HUD is a draw call or two.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from games.kit.color import WHITE, Color, darken, fade, mix
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.draw2d.cards import Cards
from games.kit.easing import clamp, ease_to
from games.kit.input.controls import Controls
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.typesetter import Align, Font, Icons, Typesetter, Written
from games.kit.ui.buttons import Button, Buttons, Press
from games.kit.ui.scrolling import Scroll
from games.kit.ui.theme import Theme

TOUCH = 44
"""The least side of a button, in points."""
_DIMMED = 0.55
_overlap = lru_cache(256)(Rect.overlap)


class Label(NamedTuple):
    """A text that is on screen, for testers."""

    text: str
    area: Rect
    frame: Rect | None
    """The panel or button that it is written on."""
    letter_height: int
    """Of its capitals, in pixels."""
    cut: bool


class ButtonFace(NamedTuple):
    """For drawing on a button: where it is in this frame, and how it stands."""

    area: Rect
    opacity: float
    hovered: bool
    held: bool
    visible: bool


class Declared(NamedTuple):
    """The beginning of a frame's HUD, all but its cards."""

    labels: list[Label]
    frames: list[Rect]
    buttons: list[Button]
    scrolls: list[Scroll]
    solids: int


class Hud:
    def __init__(
        self,
        stage: Stage,
        controls: Controls,
        gui: "NodePath[PandaNode] | None",
        sound: Callable[[str], None],
        theme: Theme,
        icons: Icons | None = None,
    ) -> None:
        self.area = stage.area
        self.theme = theme
        self.controls = controls
        self.cards = stage.cards(on_top=True)
        """For icons and ornaments, in order with the widgets."""
        self.type = Typesetter(self.cards, icons)
        self.buttons = Buttons(controls, gui, sound)
        self.labels: list[Label] = []
        self.dt = 0.0
        self.opacity = 1.0
        """Fades the widgets declared from now on."""
        self._frames: list[Rect] = []
        self._clip: Rect | None = None
        self._scroll: Scroll | None = None
        self._scrolls: list[Scroll] = []
        self._last_button: Button | None = None
        self._revealed: Hashable = None
        self._solids = 0
        self._first_frame = True

    def begin(self, dt: float) -> None:
        self.dt, self.opacity = dt, 1
        self.cards.clear()
        self.repeat(Declared([], [], [], [], 0))

    def record(self, cards: Cards, declare: Callable[[], object]) -> Declared:
        """Begin the frame with what `declare` does, but draw that on another layer."""
        own, self.cards = self.cards, cards
        self.type.cards = cards
        try:
            declare()
        finally:
            self.cards = self.type.cards = own
        made = Declared(self.labels, self._frames, self.buttons.shown, self._scrolls, self._solids)
        self.repeat(made)
        return made

    def repeat(self, made: Declared) -> None:
        """Begin the frame as an earlier one began."""
        self.labels, self._frames = made.labels.copy(), made.frames.copy()
        self.buttons.shown, self._scrolls = made.buttons.copy(), made.scrolls.copy()
        self._solids, self._last_button = made.solids, None

    def end(self) -> None:
        self.buttons.place()
        self._first_frame = False

    def box(self, area: Rect, look: Box, tint: Color = WHITE) -> None:
        """Only a shape, which the pointer passes through."""
        draw_box(self.cards, area, look, fade(tint, self.opacity))

    def panel(self, area: Rect, look: Box | None = None, *, solid: bool = True) -> None:
        """A backing for labels. A solid one keeps the pointer from the game behind it."""
        self.box(area, look or self.theme.panel)
        self._frames.append(area)
        if solid:
            self.block(area)

    def frame(self, area: Rect) -> None:
        """Count as a panel what has been drawn some other way."""
        self._frames.append(area)

    def block(self, area: Rect) -> None:
        """Keep the pointer from whatever is behind this area."""
        self._solids, self._last_button = self._solids + 1, None
        self.buttons.declare(("solid", self._solids), area, self.sees(area))

    def cover(self, color: Color, *, solid: bool = True) -> None:
        """Shade the whole stage, and put out of use all the buttons declared so far."""
        if color[3]:
            self.cards.rect(self.area, fade(color, self.opacity))
        self.buttons.shown, self._frames, self._last_button = [], [], None
        if solid:
            self.block(self.area)

    def label(
        self,
        text: str,
        area: Rect,
        font: Font | None = None,
        *,
        align: Align = "center",
        wrap: bool = False,
        scale: float = 1,
        opacity: float = 1,
    ) -> Rect:
        """Text in the vertical middle of an area, set smaller if it would not fit.

        Returns the space that it takes.
        """
        font = font or self.theme.font
        if not text or not self.sees(area):
            return Rect(*area.center, 0, 0)
        lines = [text]
        if wrap:
            least = font.size * 0.7
            while True:
                lines = self.type.wrap(text, font, area.width)
                tall = (len(lines) - 1) * font.size * font.line_height + font.size
                if tall <= area.height or font.size <= least:
                    break
                font = font.sized(font.size - 1)
        x = {"left": area.x, "center": area.center[0], "right": area.right}[align]
        pitch = font.size * font.line_height
        y = area.center[1] - pitch * (len(lines) - 1) / 2
        opacity *= self.opacity
        written, *more = (
            self.type.set_down(line, x, y + row * pitch, font, align, area.width, scale, opacity)
            for row, line in enumerate(lines)
        )
        for area, height, cut in more:
            written = Written(
                written.area.joined(area), min(written.letter_height, height), written.cut or cut
            )
        self.note(text, written)
        return written.area

    def button(
        self,
        name: str,
        area: Rect,
        press: Press,
        *,
        text: str | None = None,
        look: Box | None = None,
        font: Font | None = None,
        enabled: bool = True,
        dimmed: bool = False,
        focused: bool | None = None,
        repeat: bool = False,
        bare: bool = False,
        key: Hashable = None,
    ) -> ButtonFace:
        """It shows `text`, by default its name; pass "" and draw on the face that is returned.

        A dimmed button looks disabled but still acts, so that the game can say why not. With
        `repeat`, holding it acts again and again. `key` tells apart buttons with the same name,
        and keeps a button the same while its name changes. A bare button draws nothing itself.
        """
        button = self._last_button = self.buttons.declare(key or name, area, self.sees(area))
        button.press, button.enabled, button.repeat, button.texts = press, enabled, repeat, [name]
        hardware = self.controls.hardware
        hovered = hardware.device == "pointer" and bool(button.hotspot and button.hotspot.hovered)
        if hovered and hardware.pointer_moved:
            self.buttons.focus = button.key
        if focused is None:
            focused = self.buttons.focus == button.key and hardware.device != "pointer"
        # A new layout, such as a new scale makes, keeps even the pointer's button in view.
        wanted = focused or (self._first_frame and self.buttons.focus == button.key)
        if wanted and self._scroll and self._clip and self._revealed != button.key:
            self._revealed = button.key
            top = area.y - self._clip.y + self._scroll.offset
            self._scroll.reveal(top - 8, top + area.height + 8, self._clip.height)
        held = self.buttons.held is button or (isinstance(press, str) and self.controls.held(press))
        button.glow = ease_to(button.glow, (hovered or focused) and enabled, 25, self.dt)
        button.sink = 1 if held and enabled else ease_to(button.sink, 0, 14, self.dt)
        dull = dimmed or not enabled
        face = area.moved(0, round(2 * button.sink * enabled))
        result = ButtonFace(face, _DIMMED if dull else 1, hovered, held, bool(button.visible))
        if button.visible and not bare:
            self._draw_button(face, look or self.theme.button, button.glow, button.sink, dull)
            if focused:
                self.ring(face, (look or self.theme.button).radius)
            self._frames.append(face)
            shown = name if text is None else text
            self.label(
                shown, face.inset(8, 2), font or self.theme.button_font, opacity=result.opacity
            )
        return result

    def ring(self, area: Rect, radius: float) -> None:
        """The mark of the keyboard's and the pad's focus."""
        look = Box(radius=radius and radius + 4, border=self.theme.focus, border_width=2.5)
        self.box(area.inset(-4), look)

    def bar(
        self, area: Rect, share: float, look: Box, text: str = "", font: Font | None = None
    ) -> None:
        """A trough, filled from the left by this share."""
        self.box(area, self.theme.trough._replace(radius=look.radius))
        self._frames.append(area)
        if share > 0:
            with self.clipped(area.split_x(area.width * clamp(share))[0]):
                self.box(area, look)
        self.label(text, area.inset(6, 0), font)

    def banner(
        self,
        text: str,
        x: float,
        y: float,
        room: float,
        font: Font | None = None,
        look: Box | None = None,
    ) -> Rect:
        """A message on a panel of its own size, centred on x with its top at y, if it fits."""
        font = font or self.theme.font
        pad = font.size * 1.1
        lines = self.type.wrap(text, font, room - 2 * pad)
        width = min(room, max(self.type.width(line, font) for line in lines) + 2 * pad + 2)
        height = font.size * (font.line_height * (len(lines) - 1) + 2.3)
        area = Rect(x - width / 2, min(y, self.area.bottom - height - 4), width, height)
        self.panel(area, look or self.theme.banner, solid=False)
        self.label(text, area.inset(pad - 1, 2), font, wrap=True)
        return area

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        outer = self._clip
        self._clip = self.sees(area) or Rect(0, 0, 0, 0)
        self.cards.clip(self._clip)
        yield
        self._clip = outer
        self.cards.clip(outer)

    @contextmanager
    def scrolling(self, scroll: Scroll, area: Rect, content_height: float) -> Iterator[float]:
        """Yields the y of the content's top. Declare every row: those out of sight cost little."""
        self.block(area)
        scroll.update(self.controls, area, content_height, self.dt)
        if scroll.dragging:
            self.buttons.let_go()
        self._scroll = scroll
        self._scrolls.append(scroll)
        with self.clipped(area):
            yield area.y - scroll.offset
        self._scroll = None
        if content_height > area.height + 1:
            length = max(24, area.height**2 / content_height)
            y = area.y + (area.height - length) * scroll.offset / (content_height - area.height)
            self.box(Rect(area.right - 4, y, 4, length), Box(fade(WHITE, 0.35), radius=2))

    def sees(self, area: Rect) -> Rect | None:
        """The part that is not clipped or scrolled away."""
        return area if self._clip is None else _overlap(area, self._clip)

    def note(self, text: str, written: Written) -> None:
        """Tell testers of text that has been drawn."""
        seen, center = self.sees(written.area), written.area.center
        if seen is None:
            return
        frame = None
        for candidate in reversed(self._frames):
            if candidate.contains(center):
                frame = candidate
                break
        self.labels.append(Label(text, seen, frame, written.letter_height, written.cut))
        self.cards.texts.append(text)
        last = self._last_button
        if last and last.area.contains(center) and text not in last.texts:
            last.texts.append(text)

    def _draw_button(self, area: Rect, look: Box, glow: float, sink: float, dull: bool) -> None:
        shade = darken(WHITE, round(0.22 * sink, 2)) if sink else WHITE
        self.box(area, _dulled(look) if dull else look, shade)
        if glow > 0.02:
            self.box(area, Box(WHITE, radius=look.radius), fade(WHITE, 0.14 * glow * (1 - sink)))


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
