"""The HUD layer that every game and menu shares.

A screen declares its whole HUD every frame, from the state, so nothing can fall out of step. Each
declaration becomes an element, and `Widgets` keeps a DirectGUI widget for each element.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from panda3d.core import NodePath, PandaNode, PGButton

from games.kit.color import WHITE, Color, fade
from games.kit.draw2d import buffers
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.card_mesh import Run
from games.kit.easing import clamp
from games.kit.input.controls import Controls
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.typesetter import Align, Font, Icons, Typesetter, Written
from games.kit.ui import faces
from games.kit.ui.buttons import Button, Buttons, Press
from games.kit.ui.scrolling import DRAG_SLACK, Scroll
from games.kit.ui.theme import Theme
from games.kit.ui.widgets import (
    BAR,
    BUTTON,
    ENTRY,
    FRAME,
    LABEL,
    SCROLLED,
    SLIDER,
    Element,
    Face,
    Kind,
    Widgets,
)

TOUCH = 44
"""The least side of a button, in points."""
_BUTTON_STATES = (0, 0, 0, False), (1, 1, 2, False), (1, 0, 0, False), (0, 0, 0, True)
"""Ready, depressed, rollover and inactive: the glow, sink, drop and dullness of each."""
_ENTRY_PADDING = 14
_overlap = lru_cache(256)(Rect.overlap)


class Label(NamedTuple):
    """A text that has been declared, for testers."""

    text: str
    area: Rect
    frame: Rect | None
    """The panel or button that it is written on."""
    letter_height: int
    """Of its capitals, in pixels."""
    cut: bool
    scroll: Rect | None = None
    """The scrolling view that it is in."""


class ButtonFace(NamedTuple):
    """For drawing on a button: where it is in this frame, and how it stands."""

    area: Rect
    opacity: float
    hovered: bool
    held: bool
    visible: bool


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
        self.cards = stage.cards()
        """For icons and ornaments. Those between two widgets become a frame of their own."""
        self.type = Typesetter(self.cards, icons)
        self._widgets = Widgets(stage, gui)
        self.buttons = Buttons(controls, self._widgets, sound)
        self._face = lru_cache(512)(faces.face)
        self._element = lru_cache(512)(self._lay_out)
        self._ornament = lru_cache(128)(self._lay_out_ornament)
        self._clip: Rect | None = None
        self._scroll: Scroll | None = None
        self._view: Rect | None = None
        self._revealed: Hashable = None
        self._first_frame = True
        self.begin(0)

    @property
    def labels(self) -> list[Label]:
        """Those in sight."""
        found = []
        for text, (area, height, cut), clip, view, frames, count in self._texts:
            if seen := area.overlap(clip) if clip else area:
                under = (frame for frame in frames[:count][::-1] if frame.contains(seen.center))
                found.append(Label(text, seen, next(under, None), height, cut, view))
        return found

    def begin(self, dt: float, *, seen: bool = True) -> None:
        """A frame that nobody sees lays nothing out, and is not ended."""
        self.dt, self._seen = dt, seen
        self.opacity = 1.0
        """Fades the widgets declared from now on."""
        self.frames: list[Rect] = []
        """The panels and buttons that labels may be written on."""
        self.hidden_labels: list[Label] = []
        """Those that are scrolled out of sight."""
        self._elements: list[Element | None] = []
        self._texts: list[tuple[str, Written, Rect | None, Rect | None, list[Rect], int]] = []
        self._last_button: Button | None = None
        self.cards.clear()
        self.buttons.begin()
        for cache in () if buffers.caching else (self._face, self._element, self._ornament):
            cache.cache_clear()

    def end(self) -> None:
        self._add_ornament()
        self.buttons.end()
        self._widgets.show(self._elements, set(self.buttons.shown))
        self._first_frame = False

    def close(self) -> None:
        self.buttons.let_go()
        self.buttons.shown = []
        self._widgets.close()

    @property
    def at_rest(self) -> bool:
        """Whether the last two frames declared the same."""
        return not self._widgets.changed and buffers.caching

    def box(self, area: Rect, look: Box, tint: Color = WHITE) -> None:
        """Only a shape, which the pointer passes through."""
        self._add(FRAME, area, faces.box, (look, tint))

    def panel(self, area: Rect, look: Box | None = None, *, solid: bool = True) -> None:
        """A backing for labels. A solid one keeps the pointer from the game behind it."""
        key = self._solid(area) if solid else None
        self._add(FRAME, area, faces.box, (look or self.theme.panel,), key=key)
        self.frames.append(area)

    def frame(self, area: Rect) -> None:
        """Count as a panel what has been drawn some other way."""
        self.frames.append(area)

    def block(self, area: Rect) -> None:
        """Keep the pointer from whatever is behind this area."""
        self._add(FRAME, area, faces.box, (None,), key=self._solid(area))

    def cover(self, color: Color, *, solid: bool = True) -> None:
        """Shade the whole stage, and put out of use all the buttons declared so far."""
        if color[3]:
            self.cards.rect(self.area, fade(color, self.opacity))
        self.buttons.shown, self.frames, self._last_button = [], [], None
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
        details = text, font or self.theme.font, align, wrap, scale
        taken = text and self._add(LABEL, area, faces.label, details, text, opacity)
        return taken or Rect(*area.center, 0, 0)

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
        button = self._declare(name, area, press, key, enabled, focused)
        button.repeat, button.dimmed, dull = repeat, dimmed, dimmed or not enabled
        drop = round(2 * button.sink * enabled)
        face = area.moved(0, drop) if drop else area
        state = PGButton.S_ready
        if dull:
            state = PGButton.S_inactive
        elif button.held or button.hovered or button.focused:
            state = PGButton.S_depressed if button.held else PGButton.S_rollover
        look, shown = look or self.theme.button, "" if bare else name if text is None else text
        if button.visible and not bare:
            self.frames.append(face)
        if button.visible or shown:
            details = None if bare else look, shown, font or self.theme.button_font
            eased = button.glow, button.sink, drop, dull
            self._add(BUTTON, area, faces.button, details, shown, 1, button, state, eased)
        if button.focused and not bare:
            self.ring(face, look.radius)
        opacity = faces.DIMMED if dull else 1
        return ButtonFace(face, opacity, button.hovered, button.held, bool(button.visible))

    def slider(
        self,
        name: str,
        area: Rect,
        value: float,
        change: Callable[[float], object],
        *,
        low: float = 0,
        high: float = 1,
        step: float = 0.05,
        look: Box | None = None,
        key: Hashable = None,
    ) -> None:
        """It calls `change` with a new value on a click, a drag, or left and right in focus."""

        def choose(wanted: float) -> None:
            wanted = round(clamp(low + round((wanted - low) / step) * step, low, high), 9)
            if wanted != value:
                change(wanted)

        def follow_pointer() -> None:
            if (pointer := self.controls.pointer) and self.controls.hardware.device == "pointer":
                share = (pointer[0] - area.x - faces.KNOB / 2) / (area.width - faces.KNOB)
                choose(low + (high - low) * share)

        button, pointer = self._declare(name, area, follow_pointer, key), self.controls.pointer
        button.adjust = lambda way: choose(value + way * step)
        if button.held and pointer:
            # Until it moves sideways, the press may be the start of scrolling a list.
            self.buttons.sliding |= abs(pointer[0] - self.buttons.pressed_at[0]) > DRAG_SLACK / 2
            if self.buttons.sliding:
                follow_pointer()
        share = clamp((value - low) / (high - low))
        details = share, look or Box(self.theme.focus), button.glow
        options = ("range", (low, high)), ("value", value)
        self._add(SLIDER, area, faces.slider, details, key=button, options=options)
        if button.focused:
            self.ring(area.inset(0, 4), self.theme.button.radius)

    def entry(
        self,
        name: str,
        area: Rect,
        text: str,
        *,
        caret: int | None = None,
        selection: tuple[int, int] | None = None,
        press: Callable[[int], object] | None = None,
        font: Font | None = None,
        look: Box | None = None,
    ) -> None:
        """A line of text that the caller edits. A click calls `press` with a place in the text."""
        font, look = font or self.theme.font, look or self.theme.trough
        color = look.border or self.theme.focus

        def offset(index: int) -> float:
            return self.type.caret(text, font, index)

        def click() -> None:
            if press and (pointer := self.controls.pointer):
                along = pointer[0] - area.x - left
                press(min(range(len(text) + 1), key=lambda index: abs(offset(index) - along)))

        cursor = len(text) if caret is None else caret
        left = min(_ENTRY_PADDING, area.width - _ENTRY_PADDING - offset(cursor))
        mark = None if caret is None else (offset(caret), offset(caret) + 2, color)
        if selection:
            start, end = sorted(map(offset, selection))
            mark = start - 2, end + 2, fade(color, 0.3)
        button = self._declare(name, area, click, None) if press else self._solid(area)
        self.frames.append(area)
        details, options = (look, text, font, left, mark), (("cursor", cursor),)
        self._add(ENTRY, area, faces.entry, details, text, key=button, options=options)

    def ring(self, area: Rect, radius: float) -> None:
        """The mark of the keyboard's and the pad's focus."""
        look = Box(radius=radius and radius + 4, border=self.theme.focus, border_width=2.5)
        self.box(area.inset(-4), look)

    def bar(
        self, area: Rect, share: float, look: Box, text: str = "", font: Font | None = None
    ) -> None:
        """A trough, filled from the left by this share."""
        self.frames.append(area)
        pixels = max(1, area.width * self.cards.zoom)
        share = round(clamp(share) * pixels) / pixels
        details = share, look, self.theme.trough, text, font or self.theme.font
        self._add(BAR, area, faces.bar, details, text, options=(("value", share),))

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
        if self.buttons.sliding:
            scroll.let_go()
        scroll.update(self.controls, area, content_height, self.dt)
        if scroll.dragging:
            self.buttons.let_go()
        zoom, reach = self.cards.zoom, max(1, content_height - area.height)
        moved = round(scroll.offset * zoom)
        options = (("scroll", (moved, max(1, round(reach * zoom)))),)
        self._add(SCROLLED, area, faces.box, (None,), key=self._solid(area), options=options)
        self._scroll, self._view = scroll, area
        with self.clipped(area):
            yield area.y - moved / zoom
        self._scroll = self._view = None
        self._add_ornament()
        self._elements.append(None)
        if reach > 1:
            length = max(24, area.height**2 / content_height)
            y = area.y + (area.height - length) * scroll.offset / reach
            self.box(Rect(area.right - 4, y, 4, length), Box(fade(WHITE, 0.35), radius=2))

    def sees(self, area: Rect) -> Rect | None:
        """The part that is not clipped or scrolled away."""
        return area if self._clip is None else _overlap(area, self._clip)

    def _solid(self, area: Rect) -> Button:
        self._last_button = None
        return self.buttons.declare(("solid", area), area, self.sees(area), self._view)

    def _declare(
        self,
        name: str,
        area: Rect,
        press: Press,
        key: Hashable,
        enabled: bool = True,
        focused: bool | None = None,
    ) -> Button:
        buttons = self.buttons
        button = self._last_button = buttons.declare(key or name, area, self.sees(area), self._view)
        button.press, button.enabled, button.name, button.labels = press, enabled, name, []
        buttons.animate(button, focused, self.dt)
        # A new layout, such as a new scale makes, keeps even the pointer's button in view.
        wanted = button.focused or (self._first_frame and buttons.focus == button.key)
        if wanted and self._scroll and self._view and self._revealed != button.key:
            self._revealed = button.key
            top = area.y - self._view.y + self._scroll.offset
            self._scroll.reveal(top - 8, top + area.height + 8, self._view.height)
        return button

    def _add(
        self,
        kind: Kind,
        area: Rect,
        paint: faces.Paint,
        details: tuple[Hashable, ...],
        text: str = "",
        opacity: float = 1,
        key: Button | None = None,
        state: int = 0,
        eased: tuple[Hashable, ...] = (),
        options: tuple[tuple[str, Any], ...] = (),
    ) -> Rect | None:
        """Declare an element, and return the space that its text takes."""
        if not self._seen:
            return None
        if self.cards.runs:
            self._add_ornament()
        clip, opacity = self._clip, opacity * self.opacity
        element, written, in_sight = self._element(
            kind, area, clip, paint, details, text, opacity, key, state, eased, options
        )
        if element:
            self._elements.append(element)
        if not text:
            return None
        taken = written.area if written else area
        if self._last_button:
            self._last_button.labels.append((text, taken))
        if written and in_sight:
            self._texts.append((text, written, clip, self._view, self.frames, len(self.frames)))
            self.cards.texts.append(text)
        else:
            self.hidden_labels.append(Label(text, taken, None, 0, False, self._view))
        return taken if written else None

    def _lay_out(
        self,
        kind: Kind,
        area: Rect,
        clip: Rect | None,
        paint: faces.Paint,
        details: tuple[Hashable, ...],
        text: str,
        opacity: float,
        key: Button | None,
        state: int,
        eased: tuple[Hashable, ...],
        options: tuple[tuple[str, Any], ...],
    ) -> tuple[Element | None, Written | None, bool]:
        """Also returns its text as it is set, and whether any of that is in sight."""
        seen, zoom = area.overlap(clip) if clip else area, self.cards.zoom
        if seen is None and kind is not SCROLLED:
            return None, None, False
        x, y = round(area.x * zoom), round(area.y * zoom)
        # Only the part of a pixel is left, so that a widget that moves keeps its faces.
        left, top = (
            clamp(round(e, 3), -0.499, 0.499) for e in (area.x * zoom - x, area.y * zoom - y)
        )
        local = Rect(left / zoom, top / zoom, round(area.width, 6), round(area.height, 6))
        looks: list[tuple[Hashable, ...]] = [*_BUTTON_STATES] if kind is BUTTON else [()]
        looks[state] = eased
        painted = tuple(self._face(paint, self.type, local, *details, *look) for look in looks)
        left, top, width, height = (side * zoom for side in seen or area)
        frame = round(left - x, 2), round(top - y, 2), left - x + width, top - y + height
        element = Element(
            kind, painted, x, y, frame, self.cards.clip_edges, opacity, text, key, state, options
        )
        written = painted[state].written
        written = written and written._replace(area=written.area.moved(x / zoom, y / zoom))
        return element, written, bool(written and (clip is None or written.area.overlap(clip)))

    def _add_ornament(self) -> None:
        runs, self.cards.runs = self.cards.runs, []
        if runs:
            values = ((run.texture, run.clip, bytes(run.cards), run.tinted) for run in runs)
            self._elements.append(self._ornament(*values))

    def _lay_out_ornament(self, *runs: Any) -> Element:
        whole = self.cards.whole
        return Element(FRAME, (Face([Run(*run) for run in runs]),), 0, 0, whole, whole)
