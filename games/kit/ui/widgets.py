"""The HUD's DirectGUI widgets, which are kept from frame to frame and matched to its elements.

Each widget holds its shapes and letters in its own states, as cards. DirectGUI's own frames have no
round corners, and its text is not snapped to pixels.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectButton import DirectButton
from direct.gui.DirectEntry import DirectEntry
from direct.gui.DirectFrame import DirectFrame
from direct.gui.DirectLabel import DirectLabel
from direct.gui.DirectScrolledFrame import DirectScrolledFrame
from direct.gui.DirectSlider import DirectSlider
from direct.gui.DirectWaitBar import DirectWaitBar
from panda3d.core import BitMask32, NodePath, OmniBoundingVolume, PandaNode, StaticTextFont

from games.kit.draw2d.atlas import Edges
from games.kit.draw2d.card_mesh import CardMeshes, Run
from games.kit.draw2d.layer_cache import Drawing
from games.kit.stage import Stage
from games.kit.text.typesetter import Written

Kind = Callable[..., Any]
"""A class of widget."""
REGIONS_STALE = "regions stale"
"""A tag on the GUI root: DirectGUI must look again for the widgets that take the pointer."""


def _themed(kind: type[DirectFrame], **fixed: object) -> Kind:
    """A subclass that draws no frame, and whose `text` option makes no TextNode."""

    def __init__(self: Any, parent: NodePath) -> None:
        kind.__init__(self, parent, relief=None, frameSize=(0, 1, -1, 0), **fixed)
        self.initialiseoptions(type(self))

    return type(kind.__name__, (kind,), {"__init__": __init__, "setText": lambda self: None})


_SILENT = {"rolloverSound": None, "clickSound": None}
FRAME, LABEL = _themed(DirectFrame), _themed(DirectLabel)
BUTTON = _themed(DirectButton, pressEffect=0, **_SILENT)
BAR = _themed(DirectWaitBar, range=1, barRelief=0)
SLIDER = _themed(DirectSlider)
ENTRY = _themed(DirectEntry, entryFont=StaticTextFont(PandaNode("no glyphs")), **_SILENT)
SCROLLED = _themed(DirectScrolledFrame, manageScrollBars=0, autoHideScrollBars=0)


@dataclass(eq=False, slots=True)
class Face:
    """What a widget shows in one of its states, about its own top left."""

    runs: list[Run]
    written: Written | None = None


@dataclass(eq=False, slots=True)
class Element:
    """One thing that the HUD declares. All lengths are in pixels."""

    kind: Kind
    faces: tuple[Face, ...]
    """One for each state."""
    x: int
    y: int
    frame: Edges
    """The part that is in sight, from (x, y)."""
    clip: Edges
    opacity: float = 1
    text: str = ""
    key: Hashable = None
    """Only what takes the pointer has one. The rest are told apart by their faces."""
    state: int = 0
    options: tuple[tuple[str, Any], ...] = ()
    """Further ones, of its kind of widget."""


class _Widget:
    def __init__(self, kind: Kind, parent: NodePath) -> None:
        self.gui = kind(parent)
        self.element: Element | None = None
        self.place: tuple[NodePath, int, int, int] | None = None
        self.drawing: Drawing | None = None
        self.scrolled = 0
        self._meshes = [CardMeshes(state) for state in self.gui.stateNodePath]
        self._options: dict[str, Any] = {}
        item = self.gui.guiItem
        item.set_active(False)
        item.set_bounds(OmniBoundingVolume())  # Or a list would cull one that shows nothing.
        if kind is SLIDER:  # It follows the pointer from wherever that is pressed, as on a phone.
            item.clear_thumb_button()
            self.gui.thumb.stash()
        elif kind is ENTRY:
            item.clear_cursor_def()
        elif kind is SCROLLED:
            self.gui.verticalScroll.stash()
            self.gui.horizontalScroll.stash()

    def move(self, parent: NodePath, order: int, x: int, y: int) -> None:
        if self.place is None or self.place[:2] != (parent, order):
            self.gui.reparent_to(parent, order)
        self.gui.set_pos(x, 0, -y)
        self.place = parent, order, x, y

    def show(self, new: Element, stage: Stage) -> None:
        gui, old, self.element = self.gui, self.element, new
        if not new.key:
            gui.guiItem.set_active(False)
        if old is None or old.opacity != new.opacity:
            gui.set_alpha_scale(new.opacity) if new.opacity < 1 else gui.clear_color_scale()
        if old is None or old.text != new.text:
            gui.set_name(f"{type(gui).__name__} {new.text[:40]!r} -{gui.guiId}")
        x0, y0, x1, y1 = new.frame
        options = {"frameSize": (x0, x1, -y1, -y0), "text": new.text, **dict(new.options)}
        for name, value in options.items():
            if self._options.get(name) != value or name == "scroll":
                self._set(name, value)
        self._options, self.drawing = options, None
        for state, face in enumerate(new.faces):
            runs = [_placed(run, new, stage) for run in face.runs]
            self._meshes[state].show(runs)
            if state == new.state and runs:
                self.drawing = Drawing(gui, runs, (new.x, new.y), stage.scale, stage.frame)

    def put_away(self) -> None:
        self.gui.detach_node()
        self.place = self.element = None
        for meshes in self._meshes:
            meshes.show([])

    def _set(self, name: str, value: Any) -> None:
        if name == "cursor":
            self.gui.setCursorPosition(value)
        elif name == "scroll":
            (self.scrolled, reach), (left, right, bottom, top) = value, self.gui["frameSize"]
            self.gui["canvasSize"] = left, right, bottom - reach, top
            self.gui.verticalScroll["value"] = self.scrolled / reach
        else:
            self.gui[name] = value
            if name == "text" and isinstance(self.gui, DirectEntry):
                self.gui.set(value.encode(errors="replace").decode())


def _placed(run: Run, element: Element, stage: Stage) -> Run:
    clip = element.clip
    if run.clip != (0, 0, *stage.pixels):
        (left, top, right, bottom), x, y = run.clip, element.x, element.y
        left, top = max(clip[0], left + x), max(clip[1], top + y)
        clip = left, top, max(left, min(clip[2], right + x)), max(top, min(clip[3], bottom + y))
    return Run(run.texture, clip, run.cards, run.tinted or element.opacity < 1)


def _keys(elements: Sequence[Element | None]) -> list[Hashable]:
    """What tells each element from the rest, in their order."""
    keys: dict[Hashable, None] = {}
    for element in filter(None, elements):
        key = element.key or element.faces
        while key in keys:  # Two may look alike.
            key = (key,)
        keys[key] = None
    return list(keys)


_left_over: dict[Kind, list[_Widget]] = {FRAME: [], LABEL: []}
"""From closed HUDs, for the next. Making DirectGUI widgets is slow, and these are most of them."""


class Widgets:
    def __init__(self, stage: Stage, gui: "NodePath[PandaNode] | None") -> None:
        """The GUI root spans -1..1 over the stage. With none, the widgets are only for show."""
        self.events: deque[tuple[Hashable, str]] = deque()
        """What the pointer has done: an element's key, and "down", "click" or, outside it, "up"."""
        self.changed = True
        self._stage, self._gui = stage, gui
        self._holder = gui.attach_new_node("pixels", stage.order) if gui else NodePath("pixels")
        self._holder.set_pos(-1, 0, 1)
        self._holder.set_scale(2 / stage.pixels[0], 1, 2 / stage.pixels[1])
        stage.hud_root.set_shader_input("view", (0, 0, stage.scale, 0))
        self._root = stage.hud_root.instance_to(self._holder)
        self._elements: list[Element | None] = []
        self._widgets: list[_Widget | None] = []
        """One for each element."""
        self._spare: dict[Kind, list[_Widget]] = defaultdict(list)
        self._keyed: list[tuple[Any, Element]] = []
        self._regions: Sequence[object] = []
        self._hovered: _Widget | None = None

    @property
    def hovered(self) -> Hashable:
        """The key of the element under the pointer."""
        return self._hovered and self._hovered.element and self._hovered.element.key

    def show(self, elements: list[Element | None], in_use: Container[Hashable]) -> None:
        """The elements after a scrolled frame lie on its canvas, up to the next None."""
        self.changed = elements != self._elements
        if self.changed:
            if not self._update_in_place(elements):
                self._reconcile(elements)
            self._elements, widgets = elements.copy(), list(filter(None, self._widgets))
            self._stage.widgets = [widget.drawing for widget in widgets if widget.drawing]
            pairs = zip(widgets, filter(None, elements), strict=True)
            self._keyed = [(widget.gui.guiItem, new) for widget, new in pairs if new.key]
            regions = [(item, new.x, new.y, new.frame, new.options) for item, new in self._keyed]
            if regions != self._regions:
                self._regions = regions
                self._mark_regions_stale()
        for item, element in self._keyed:
            if item.get_active() != (active := element.key in in_use):
                item.set_active(active)
                self._mark_regions_stale()
            if item.get_state() != element.state:
                item.set_state(element.state)

    def close(self) -> None:
        spare = (widget for widgets in self._spare.values() for widget in widgets)
        widgets = [*filter(None, self._widgets), *spare]
        for widget in widgets:
            widget.gui.detach_node()  # Or a scrolled frame would destroy its children again.
        for widget in widgets:
            if (kind := type(widget.gui)) in _left_over:
                widget.put_away()
                widget.gui.show(BitMask32.all_on())  # It may have been in a cached picture.
                _left_over[kind].append(widget)
            else:
                widget.gui.destroy()
        self._elements, self._widgets, self._keyed, self._regions = [], [], [], []
        self._hovered = None
        self._spare.clear()
        self._holder.detach_node()
        self._mark_regions_stale()

    def _mark_regions_stale(self) -> None:
        if self._gui:
            self._gui.set_tag(REGIONS_STALE, "yes")

    def _update_in_place(self, elements: Sequence[Element | None]) -> bool:
        """Most frames only change a few widgets' looks. Returns False if this one does more."""
        if len(elements) != len(self._elements):
            return False
        changes = []
        for old, new, widget in zip(self._elements, elements, self._widgets, strict=True):
            if new is not old:
                if not (old and new and widget) or old.kind is SCROLLED:
                    return False
                if (old.kind, old.key, old.x, old.y) != (new.kind, new.key, new.x, new.y):
                    return False
                changes.append((widget, new))
        for widget, new in changes:
            widget.show(new, self._stage)
        return True

    def _reconcile(self, elements: Sequence[Element | None]) -> None:
        old = dict(zip(_keys(self._elements), filter(None, self._widgets), strict=True))
        kept = []
        for key, new in zip(_keys(elements), filter(None, elements), strict=True):
            widget = old.get(key)
            kept.append(old.pop(key) if widget and type(widget.gui) is new.kind else None)
        for widget in reversed(old.values()):  # A label whose text changes gets its widget back.
            self._spare[type(widget.gui)].append(widget)
        self._widgets = []
        matches, parent, origin = iter(kept), self._root, (0, 0)
        for order, element in enumerate(elements):
            if element is None:
                parent, origin = self._root, (0, 0)
                self._widgets.append(None)
                continue
            self._widgets.append(widget := next(matches) or self._take(element.kind))
            if widget.element is not element:
                widget.show(element, self._stage)
            if widget.place != (parent, order, element.x - origin[0], element.y - origin[1]):
                widget.move(parent, order, element.x - origin[0], element.y - origin[1])
            if element.kind is SCROLLED:
                parent, origin = widget.gui.canvas, (element.x, element.y - widget.scrolled)
        for widget in set(old.values()).difference(self._widgets):
            widget.put_away()

    def _take(self, kind: Kind) -> _Widget:
        if spare := self._spare[kind] or _left_over.get(kind):
            return spare.pop()
        widget = _Widget(kind, self._root)
        if kind in (BUTTON, SLIDER, ENTRY):
            for event in (DGG.ENTER, DGG.EXIT, DGG.B1PRESS, DGG.B1RELEASE):
                widget.gui.bind(event, self._hear, [widget, event])
        return widget

    def _hear(self, widget: _Widget, event: str, pointer: Any) -> None:
        key = widget.element and widget.element.key
        if event in (DGG.ENTER, DGG.EXIT):
            if event == DGG.ENTER or self._hovered is widget:
                self._hovered = widget if event == DGG.ENTER else None
        elif event == DGG.B1PRESS:
            self.events.append((key, "down"))
        else:
            self.events.append((key, "up" if pointer.is_outside() else "click"))
