"""Layers that seldom change. While they rest, one finished picture is shown in their place."""

import numpy as np
from panda3d.core import GraphicsOutput, NodePath, PandaNode

from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.buffers import Order, discard, texture_buffer
from games.kit.draw2d.card_mesh import flat_region
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Field
from games.kit.rects import Pixels, Rect

_RESTED = 3
"""Frames without a change, after which it is worth making the picture."""
_CELL = 8


class Still:
    """What is on screen is the same either way, so its layers are used like any others."""

    def __init__(
        self,
        output: GraphicsOutput,
        pixels: Pixels,
        place: "NodePath[PandaNode]",
        picture: Cards,
        *,
        opaque: bool,
        at_once: bool,
    ) -> None:
        self.path = place.attach_new_node("still")
        self.layers: list[Cards] = []
        self.picture = picture
        self._output, self._pixels, self._place, self._opaque = output, pixels, place, opaque
        self._made = self._make() if at_once else None
        self._order = Order()
        self._rest, self._at_once = 0, at_once
        self._current = False
        picture.look((0, 0), 1)

    def prepare(self, rendering: bool) -> None:
        if rendering:
            changed = [layer.upload() for layer in self.layers]
            self._rest = 0 if any(changed) else self._rest + 1
            if self._at_once:
                self._rest, self._at_once = _RESTED, False
        if self._current and not self._rest:
            self._current = False
            self._place.show()
            self.picture.clear()
        if rendering and not self._current and self._rest >= _RESTED:
            self._show_picture()
        if self._made:
            self._made[0].set_active(self._order.due(rendering and self._current))

    def close(self) -> None:
        if self._made:
            discard(self._made[0])
        self._place.remove_node()

    def _show_picture(self) -> None:
        _, sprite = self._made = self._made or self._make()
        self._current = self._order.standing = True
        self._place.hide()
        width, height = self._pixels
        for area in [Rect(0, 0, width, height)] if self._opaque else self._covered():
            shares = area.x / width, area.y / height, area.right / width, area.bottom / height
            self.picture.stretch(sprite.part(*shares), area)

    def _make(self) -> tuple[GraphicsOutput, Sprite]:
        buffer, sprite = texture_buffer(self._output, self._pixels, smooth=False)
        buffer.set_clear_color(self._output.get_clear_color() if self._opaque else (0, 0, 0, 0))
        self.path.instance_to(flat_region(buffer, self._pixels)[1])
        return buffer, sprite

    def _covered(self) -> list[Rect]:
        return covering(np.vstack([layer.footprints() for layer in self.layers]), self._pixels)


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
