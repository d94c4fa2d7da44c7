"""Pieces of a HUD that are laid out once and then only copied, which makes a long list cheap."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import numpy as np
from panda3d.core import Texture

from games.kit.draw2d.card_mesh import FLOATS
from games.kit.stage import Stage
from games.kit.text.typesetter import Written
from games.kit.ui.hud import Hud

Paint = Callable[..., object]
Stamp = tuple[Paint, *tuple[Hashable, ...]]
"""What paints it, and its details."""
Piece = tuple[list[tuple[Texture, bytes]], list[tuple[str, Written]]]


class Stamps:
    def __init__(self, stage: Stage, hud: Hud) -> None:
        self._hud = hud
        self._sketch = Hud(stage, hud.controls, None, lambda _: None, hud.theme, hud.type.icons)
        self._painted = lru_cache(96)(self._paint)
        self._placed = lru_cache(64)(self._place)

    def put(self, x: float, y: float, paint: Paint, *details: Hashable) -> None:
        """Show at (x, y) what `paint(hud, *details)` declares about (0, 0).

        It may declare labels, boxes and sprites, but no buttons, and must depend on its details
        alone: it is called again only for details that have not been seen lately.
        """
        hud = self._hud
        batches, labels = self._placed(x, y, hud.opacity, paint, details)
        for texture, rows in batches:
            hud.cards.add_packed(texture, rows)
        for text, written in labels:
            hud.note(text, written)

    def _paint(self, paint: Paint, details: tuple[Hashable, ...]) -> Piece:
        self._sketch.begin(0)
        paint(self._sketch, *details)
        labels = [
            (label.text, Written(label.area, label.letter_height, label.cut))
            for label in self._sketch.labels
        ]
        return self._sketch.cards.take(), labels

    def _place(
        self, x: float, y: float, opacity: float, paint: Paint, details: tuple[Hashable, ...]
    ) -> Piece:
        batches, labels = self._painted(paint, details)
        zoom = self._hud.cards.zoom
        x, y = round(x * zoom) / zoom, round(y * zoom) / zoom
        moved = []
        for texture, packed in batches:
            rows = np.frombuffer(packed, np.float32).reshape(-1, FLOATS).copy()
            rows[:, :2] += x, y
            if opacity != 1:
                rows[:, -1] *= opacity
            moved.append((texture, rows.tobytes()))
        return moved, [
            (text, Written(area.moved(x, y), height, cut)) for text, (area, height, cut) in labels
        ]
