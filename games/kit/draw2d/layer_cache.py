"""Shows the layers and widgets that are at rest as two finished pictures, in place of themselves.

With no GPU, each draw call and each blended pixel counts. An opaque picture holds what rests at the
very bottom, such as a backdrop. A transparent one holds the resting widgets above a moving scene.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

import numpy as np
from panda3d.core import BitMask32, GraphicsOutput, NodePath, PandaNode

from games.kit.draw2d import buffers
from games.kit.draw2d.atlas import Edges
from games.kit.draw2d.card_mesh import STAGE_CAMERA, Run, flat_region, footprints
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Field
from games.kit.rects import Pixels, Point, Rect

_REST, _LAYER_REST = 8, 30
"""Frames without a change, after which a widget and a layer are worth caching."""
_PIXELS_A_CALL = 20_000
"""So many blended pixels cost as much as a draw call."""
_MIN_GAIN = 4
"""In draw calls. So a lone label that changes every second stays out of the picture."""
_KEPT_UNUSED = 60
_CELL = 8


@dataclass(eq=False)
class Drawing:
    """A layer or a widget as it looks now. Any change to it makes a new one."""

    path: "NodePath[PandaNode]"
    runs: Sequence[Run]
    origin: Point
    zoom: float
    since: int
    """The stage's count of rendered frames, when it was made."""

    @cached_property
    def footprints(self) -> list[Edges]:
        return footprints(self.runs, self.origin, self.zoom)

    @cached_property
    def bounds(self) -> Edges:
        lefts, tops, rights, bottoms = zip(*self.footprints or [(0, 0, 0, 0)], strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    @cached_property
    def pixels(self) -> float:
        return sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in self.footprints)

    @cached_property
    def outline(self) -> list[Edges]:
        """Rectangles that cover it: one for a line of text, and several for a hollow ring."""
        left, top, right, bottom = self.bounds
        dense = 3 * self.pixels > (right - left) * (bottom - top)
        return [self.bounds] if dense else self.footprints

    @cached_property
    def draw_calls(self) -> int:
        return sum(run.draw_calls for run in self.runs)

    @cached_property
    def cacheable(self) -> bool:
        """Only an atlas is never painted over."""
        return all(run.texture.name == "atlas" for run in self.runs)

    def fills(self, pixels: Pixels) -> bool:
        """Whether it reaches all four edges of a stage."""
        left, top, right, bottom = self.bounds
        return left <= 0 and top <= 0 and right >= pixels[0] and bottom >= pixels[1]


class _Picture:
    def __init__(self, cards: Cards, mask: BitMask32) -> None:
        self.cards, self.mask = cards, mask
        self.drawings: list[Drawing] = []
        self.layer: buffers.CachedLayer | None = None
        self.camera = NodePath("camera")
        self.used_at = 0
        cards.look((0, 0), 1)

    def close(self) -> None:
        if self.layer:
            self.camera.remove_node()
            buffers.discard(self.layer.buffer)
            self.layer = None


class LayerCache:
    def __init__(
        self, output: GraphicsOutput, pixels: Pixels, root: NodePath, bottom: Cards, top: Cards
    ) -> None:
        """The pictures go on two layers: below all others, and just below the widgets."""
        self._output, self._pixels, self._root = output, pixels, root
        self._bottom = _Picture(bottom, BitMask32.bit(2))
        self._top = _Picture(top, BitMask32.bit(3))
        self._candidates: tuple[list[Drawing], ...] = [], [], []
        root.hide(self._bottom.mask | self._top.mask)

    @property
    def draw_calls(self) -> int:
        layers, _, widgets = self._candidates
        live = _without(layers + widgets, self._bottom.drawings + self._top.drawings)
        pictures = self._bottom.cards.draw_calls + self._top.cards.draw_calls
        return pictures + sum(each.draw_calls for each in live)

    def update(
        self, layers: list[Drawing], widgets: list[Drawing], frame: int, *, opaque: bool
    ) -> None:
        """Before a frame is rendered. `opaque` says that nothing shows from beneath the stage."""
        low = list(takewhile(lambda each: frame - each.since >= _LAYER_REST, layers))
        low = [] if not opaque else low + widgets if low == layers else low
        bottom, top = self._bottom.drawings, self._top.drawings
        review = frame % _REST == 0 or not buffers.caching
        if review or low != self._candidates[1]:
            bottom = self._choose(self._bottom, low, frame)
        if review or widgets != self._candidates[2] or bottom != self._bottom.drawings:
            top = self._choose(self._top, _without(widgets, bottom), frame)
        if (bottom, top) != (self._bottom.drawings, self._top.drawings):
            self._fill(bottom, top)
        self._candidates = layers, low, widgets
        for picture in (self._bottom, self._top):
            if picture.layer and picture.drawings:
                picture.layer.update(picture.drawings)
                picture.used_at = frame
            elif picture.layer:
                picture.layer.skip()
                if frame > picture.used_at + _KEPT_UNUSED:
                    picture.close()

    def skip(self) -> None:
        for layer in filter(None, (self._bottom.layer, self._top.layer)):
            layer.skip()

    def close(self) -> None:
        self._bottom.close()
        self._top.close()

    def _choose(self, picture: _Picture, drawings: list[Drawing], frame: int) -> list[Drawing]:
        if not buffers.caching:
            return []
        held = picture.drawings
        valid = not held or _lowest(drawings, set(held).__contains__) == held
        if valid and frame % _REST:
            return held
        resting = _lowest(drawings, lambda each: frame - each.since >= _REST and each.cacheable)
        kept = held if valid else []
        gain = self._saving(picture, resting) - self._saving(picture, kept)
        return resting if gain >= _MIN_GAIN else kept

    def _saving(self, picture: _Picture, drawings: list[Drawing]) -> float:
        """In draw calls. Only the opaque picture saves blending, and it covers the whole stage."""
        calls = sum(each.draw_calls for each in drawings)
        if picture is self._top or not drawings:
            return calls
        pixels = sum(each.pixels for each in drawings) - 1.2 * self._pixels[0] * self._pixels[1]
        return calls + pixels / _PIXELS_A_CALL

    def _fill(self, bottom: list[Drawing], top: list[Drawing]) -> None:
        for each in self._bottom.drawings + self._top.drawings:
            each.path.show(STAGE_CAMERA | self._bottom.mask | self._top.mask)
        for picture, drawings in ((self._bottom, bottom), (self._top, top)):
            for each in drawings:
                each.path.hide(STAGE_CAMERA)
                each.path.show_through(picture.mask)
            if drawings != picture.drawings:
                picture.drawings = drawings
                picture.cards.clear()
                if drawings:
                    self._show(picture)
                picture.cards.upload()

    def _show(self, picture: _Picture) -> None:
        opaque, (width, height) = picture is self._bottom, self._pixels
        if picture.layer is None:
            picture.layer = buffers.CachedLayer(self._output, self._pixels)
            buffer = picture.layer.buffer
            buffer.set_clear_color(self._output.get_clear_color() if opaque else (0, 0, 0, 0))
            region = flat_region(buffer, self._root, self._pixels, picture.mask)
            picture.camera = region.get_camera()
        areas = [Rect(0, 0, width, height)]
        if not opaque:
            edges = [edges for each in picture.drawings for edges in each.outline]
            areas = covering(np.array(edges, np.float32).reshape(-1, 4), self._pixels)
        for area in areas:
            shares = area.x / width, area.y / height, area.right / width, area.bottom / height
            picture.cards.stretch(picture.layer.sprite.part(*shares), area)


def _without(drawings: list[Drawing], others: list[Drawing]) -> list[Drawing]:
    taken = set(others)
    return [each for each in drawings if each not in taken]


def _lowest(drawings: list[Drawing], wanted: Callable[[Drawing], bool]) -> list[Drawing]:
    """Those wanted ones that may be drawn first, because they lie on none of the others."""
    found: list[Drawing] = []
    others: list[Edges] = []
    for each in drawings:
        left, top, right, bottom = each.bounds
        if wanted(each):
            for x0, y0, x1, y1 in others:
                if x0 < right and y0 < bottom and left < x1 and top < y1:
                    break
            else:
                found.append(each)
                continue
        others.append(each.bounds)
    return found


def covering(edges: Field, pixels: Pixels) -> list[Rect]:
    """A few rectangles that do not overlap, and cover all of these: left, top, right, bottom."""
    across, down = (-(-side // _CELL) for side in pixels)
    cells = np.hstack([np.floor(edges[:, :2] / _CELL), np.ceil(edges[:, 2:] / _CELL)])
    taken = np.zeros((down + 1, across + 2), bool)
    for left, top, right, bottom in cells.clip(0, (across, down) * 2).astype(int).tolist():
        taken[top:bottom, left + 1 : right + 1] = True
    ends = taken[:, 1:] != taken[:, :-1]
    found: list[Rect] = []
    growing: dict[tuple[int, int], int] = {}
    for row in [0, *(np.flatnonzero((ends[1:] != ends[:-1]).any(axis=1)) + 1).tolist()]:
        xs = np.minimum(np.flatnonzero(ends[row]) * _CELL, pixels[0]).tolist()
        y, spans = min(row * _CELL, pixels[1]), list(zip(xs[::2], xs[1::2], strict=True))
        found += [
            Rect(left, top, right - left, y - top)
            for (left, right), top in growing.items()
            if (left, right) not in spans
        ]
        growing = {span: growing.get(span, y) for span in spans}
    return found
