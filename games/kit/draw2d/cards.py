"""A layer of textured rectangles. Everything flat on screen, text included, is one of these."""

import math
import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath, PandaNode, Texture

from games.kit.color import WHITE, Color
from games.kit.draw2d.atlas import Atlas, Edges, Sprite
from games.kit.draw2d.card_mesh import FLOATS, CardMeshes, Run, footprints
from games.kit.draw2d.paint import Field
from games.kit.rects import Point, Rect

_pack = struct.Struct(f"{FLOATS}f").pack


def card_rows(sprites: Sequence[Sprite]) -> Field:
    """A table for `Cards.add_many`, with a row for each sprite."""
    rows = [_pack(0, 0, 0, 0, *edges, *uv, *WHITE) for _, edges, uv in sprites]
    return np.frombuffer(bytearray().join(rows), np.float32).reshape(-1, FLOATS)


class Cards:
    """Cards are drawn in the order added, and stay until `clear`: fill a backdrop only once."""

    def __init__(
        self, path: "NodePath[PandaNode]", atlas: Atlas, pixels: tuple[int, int], zoom: float
    ) -> None:
        self.path = path
        self.atlas = atlas
        self.texts: list[str] = []
        """What is written on the layer, for testers."""
        self.missing: set[str] = set()
        """Characters that no font has, and that were shown as a question mark."""
        self.whole: Edges = (0.0, 0.0, float(pixels[0]), float(pixels[1]))
        self.clip_edges: Edges = self.whole
        self.runs: list[Run] = []
        self._meshes = CardMeshes(path)
        self._dirty = self._moved = False
        self.origin: Point = (math.nan, math.nan)
        self.zoom = zoom
        self.look((0, 0))

    def look(self, origin: Point, zoom: float | None = None) -> None:
        """Put the layer's (0, 0) on this pixel, at `zoom` pixels to the unit. Costs no refill."""
        view = (round(origin[0]), round(origin[1])), zoom or self.zoom
        if view != (self.origin, self.zoom):
            (self.origin, self.zoom), self._moved = view, True
            self.path.set_shader_input("view", (*self.origin, self.zoom, 0))

    def clip(self, area: Rect | None) -> None:
        """Cut the unturned cards added from now on to an area, in the layer's units."""
        self.clip_edges = self.whole
        if area:
            (x, y), zoom, (_, _, width, height) = self.origin, self.zoom, self.whole
            left, right = (min(max(round(x + e * zoom), 0), width) for e in (area.x, area.right))
            top, bottom = (min(max(round(y + e * zoom), 0), height) for e in (area.y, area.bottom))
            self.clip_edges = left, top, right, bottom

    def clear(self) -> None:
        self.runs, self.texts = [], []
        self._dirty = True

    def add(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        *,
        scale: float = 1,
        scale_y: float | None = None,
        tint: Color = WHITE,
        angle: float = 0,
        flip: bool = False,
    ) -> None:
        """A sprite with its anchor at (x, y), turned clockwise by `angle` radians."""
        texture, (left, top, right, bottom), uv = sprite
        if flip:
            left, right, uv = -right, -left, (uv[2], uv[1], uv[0], uv[3])
        tall = scale if scale_y is None else scale_y
        edges = left * scale, top * tall, right * scale, bottom * tall
        self._run(texture, tint != WHITE).extend(_pack(x, y, angle, 0, *edges, *uv, *tint))

    def stretch(self, sprite: Sprite, area: Rect, tint: Color = WHITE) -> None:
        """A sprite pulled over an area."""
        x, y, width, height = area
        card = _pack(0, 0, 0, 0, x, y, x + width, y + height, *sprite.uv, *tint)
        self._run(sprite.texture, tint != WHITE).extend(card)

    def rect(self, area: Rect, color: Color) -> None:
        self.stretch(self.atlas.white, area, color)

    def line(self, start: Point, end: Point, width: float, color: Color) -> None:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        edges = 0, -width / 2, math.hypot(dx, dy), width / 2
        self.add(self.atlas.white._replace(edges=edges), x, y, tint=color, angle=math.atan2(dy, dx))

    def add_many(
        self,
        sprites: Sprite | Sequence[Sprite],
        places: ArrayLike,
        *,
        which: ArrayLike | None = None,
        scale: ArrayLike | None = None,
        tint: ArrayLike | None = None,
        angle: ArrayLike | None = None,
    ) -> None:
        """A card at each of N places, from arrays. `which` picks each one's sprite, by index.

        `scale` is one number, N, or N pairs; `tint` one colour or N; `angle` one or N.
        """
        choice = [sprites] if isinstance(sprites, Sprite) else sprites
        spots = np.asarray(places, np.float32).reshape(-1, 2)
        picks = np.zeros(len(spots), int) if which is None else np.asarray(which, int)
        if not len(spots):
            return
        rows = card_rows(choice).take(picks, axis=0)
        rows[:, :2] = spots
        if angle is not None:
            rows[:, 2] = angle
        if scale is not None:
            factors = np.asarray(scale, np.float32)
            rows[:, 4:8] *= (
                factors.take((0, 1, 0, 1), 1) if factors.ndim == 2 else factors[..., None]
            )
        if tint is not None:
            rows[:, 12:] = tint
        if all(sprite.texture is choice[0].texture for sprite in choice):
            self.add_rows(choice[0].texture, rows, tinted=tint is not None)
        else:
            for pick, row in zip(picks, rows, strict=True):
                self.add_rows(choice[pick].texture, row, tinted=tint is not None)

    def add_rows(self, texture: Texture, rows: Field, *, tinted: bool) -> None:
        self._run(texture, tinted).extend(rows.data)

    def add_packed(self, texture: Texture, rows: bytes) -> None:
        """Tinted rows that were kept as bytes from an earlier frame."""
        self._run(texture, True).extend(rows)

    @property
    def draw_calls(self) -> int:
        return sum(run.draw_calls for run in self.runs)

    def footprints(self) -> Field:
        """The pixels that each card can touch: its left, top, right and bottom."""
        return np.array(footprints(self.runs, self.origin, self.zoom), np.float32)

    def upload(self) -> bool:
        """Hand what has changed to the engine, and return whether anything has."""
        changed = (self._dirty and self._meshes.show(self.runs)) or self._moved
        self._dirty = self._moved = False
        return changed

    def _run(self, texture: Texture, tinted: bool) -> bytearray:
        self._dirty = True
        last = self.runs[-1] if self.runs else None
        if last is None or last.texture is not texture or last.clip is not self.clip_edges:
            last = Run(texture, self.clip_edges, bytearray())
            self.runs.append(last)
        if tinted:
            last.tinted = True
        return last.cards
