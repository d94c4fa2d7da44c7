"""Making images in numpy: smooth vector shapes, and pixel art from rows of characters."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.kit.color import CLEAR, Color
from games.kit.rects import Point, Rect

Image = NDArray[np.uint8]
"""Rows from the top, of RGBA pixels that are not premultiplied."""
Field = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Shape:
    """An outline, given as the signed distance to it: negative inside."""

    bounds: Rect
    distance: Callable[[Field, Field], Field]

    def __or__(self, other: "Shape") -> "Shape":
        bounds = self.bounds.joined(other.bounds)
        return Shape(bounds, lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(
            self.bounds, lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y))
        )

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(
            self.bounds, lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y))
        )

    def grown(self, by: float) -> "Shape":
        """Thicker all round, which also rounds its corners."""
        return Shape(self.bounds.inset(-max(by, 0)), lambda x, y: self.distance(x, y) - by)

    def outline(self, width: float) -> "Shape":
        return Shape(self.bounds, lambda x, y: np.abs(self.distance(x, y))).grown(width / 2)

    def moved(self, dx: float, dy: float) -> "Shape":
        return Shape(self.bounds.moved(dx, dy), lambda x, y: self.distance(x - dx, y - dy))

    def turned(self, angle: float, about: Point) -> "Shape":
        """Clockwise, in radians."""
        (cx, cy), cos, sin = about, math.cos(angle), math.sin(angle)
        b = self.bounds
        reach = max(math.hypot(x - cx, y - cy) for x in (b.x, b.right) for y in (b.y, b.bottom))
        return Shape(
            Rect.around(cx, cy, 2 * reach, 2 * reach),
            lambda x, y: self.distance(
                cx + (x - cx) * cos + (y - cy) * sin, cy + (y - cy) * cos - (x - cx) * sin
            ),
        )


def _bounds(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _length(x: Field, y: Field) -> Field:
    return np.sqrt(x * x + y * y)


def circle(cx: float, cy: float, radius: float) -> Shape:
    bounds = Rect.around(cx, cy, 2 * radius, 2 * radius)
    return Shape(bounds, lambda x, y: _length(x - cx, y - cy) - radius)


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        u, v = (x - cx) / rx + 1e-6, (y - cy) / ry
        reach = _length(u, v)
        return reach * (reach - 1) / _length(u / rx, v / ry)

    return Shape(Rect.around(cx, cy, 2 * rx, 2 * ry), distance)


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> Shape:
    bounds = Rect(left, top, width, height)
    (cx, cy), radius = bounds.center, min(radius, width / 2, height / 2)

    def distance(x: Field, y: Field) -> Field:
        dx, dy = np.abs(x - cx) - (width / 2 - radius), np.abs(y - cy) - (height / 2 - radius)
        outside = _length(np.maximum(dx, 0), np.maximum(dy, 0))
        inside: Field = np.minimum(np.maximum(dx, dy), 0)
        return outside + inside - radius

    return Shape(bounds, distance)


def line(points: Sequence[Point], width: float) -> Shape:
    """A stroke through the points, with round ends and joins."""

    def distance(x: Field, y: Field) -> Field:
        nearest: Field = np.array(np.inf, np.float32)
        for (ax, ay), (bx, by) in pairwise(points):
            dx, dy, from_x, from_y = bx - ax, by - ay, x - ax, y - ay
            squared = dx * dx + dy * dy or 1
            along = (from_x * (dx / squared) + from_y * (dy / squared)).clip(0, 1)
            nearest = np.minimum(nearest, (from_x - along * dx) ** 2 + (from_y - along * dy) ** 2)
        return np.sqrt(nearest)

    return Shape(_bounds(points), distance).grown(width / 2)


def arc(cx: float, cy: float, radius: float, start: float, end: float, width: float) -> Shape:
    """A stroke along a circle, clockwise from the right, in radians."""
    angles = (start + (end - start) * step / 20 for step in range(21))
    return line([(cx + radius * math.cos(a), cy + radius * math.sin(a)) for a in angles], width)


def polygon(points: Sequence[Point]) -> Shape:
    loop = [*points, points[0]]
    edge = line(loop, 0)

    def distance(x: Field, y: Field) -> Field:
        unsigned = edge.distance(x, y)
        inside = np.zeros(unsigned.shape, bool)
        for (ax, ay), (bx, by) in pairwise(loop):
            if ay != by:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        return np.where(inside, -unsigned, unsigned)

    return Shape(edge.bounds, distance)


def star(cx: float, cy: float, outer: float, inner: float, points: int = 5) -> Shape:
    turns = [(math.pi * i / points, inner if i % 2 else outer) for i in range(2 * points)]
    return polygon([(cx + r * math.sin(a), cy - r * math.cos(a)) for a, r in turns])


class Canvas:
    """A picture measured in units, painted at `density` pixels to the unit."""

    def __init__(self, width: float, height: float, density: float = 1) -> None:
        self.density = density
        size = max(1, math.ceil(height * density - 1e-6)), max(1, math.ceil(width * density - 1e-6))
        # Premultiplied, and a plane for each channel: numpy is slow along an axis of four.
        self._planes = np.zeros((4, *size), np.float32)

    def fill(
        self, shape: Shape, color: Color, to: Color | None = None, *, blur: float = 0
    ) -> "Canvas":
        """With `to`, a gradient down the shape. `blur` softens the edge, for shadows and glows."""
        window, y, cover = self._cover(shape, blur)
        paint = _premultiplied(color)
        if to is not None:
            down = np.clip((y - shape.bounds.y) / (shape.bounds.height or 1), 0, 1)
            paint = paint + (_premultiplied(to) - paint) * down
        window *= 1 - cover * paint[3]
        window += cover * paint
        return self

    def erase(self, shape: Shape, *, blur: float = 0) -> "Canvas":
        window, _, cover = self._cover(shape, blur)
        window *= 1 - cover
        return self

    def image(self) -> Image:
        alpha = self._planes[3]
        scale = 255 / np.maximum(alpha, 1e-5)
        image = np.empty((*alpha.shape, 4), np.uint8)
        for channel in range(3):
            image[..., channel] = np.minimum(self._planes[channel] * scale + 0.5, 255)
        image[..., 3] = alpha * 255 + 0.5
        return image

    def _cover(self, shape: Shape, blur: float) -> tuple[Field, Field, Field]:
        """The pixels near the shape, their heights, and how much of each it covers."""
        density, reach = self.density, shape.bounds.inset(-blur)
        left, top = (max(0, math.floor(edge * density) - 1) for edge in (reach.x, reach.y))
        right, bottom = (max(0, math.ceil(e * density) + 1) for e in (reach.right, reach.bottom))
        window = self._planes[:, top:bottom, left:right]
        x = (np.arange(window.shape[2], dtype=np.float32)[None, :] + (left + 0.5)) / density
        y = (np.arange(window.shape[1], dtype=np.float32)[:, None] + (top + 0.5)) / density
        cover = np.clip(0.5 - shape.distance(x, y) / max(2 * blur, 1 / density), 0, 1)
        return window, y, cover * cover * (3 - 2 * cover) if blur else cover


def _premultiplied(color: Color) -> Field:
    red, green, blue, alpha = color
    return np.array([red * alpha, green * alpha, blue * alpha, alpha], np.float32)[:, None, None]


def gradient(colors: Sequence[Color], height: int = 256) -> Image:
    """A strip one pixel wide through the colours, to be stretched over a background."""
    stops, at = np.linspace(0, 1, len(colors)), np.linspace(0, 1, height)
    channels = [np.interp(at, stops, channel) for channel in zip(*colors, strict=True)]
    strip: Image = (np.stack(channels, -1)[:, None] * 255 + 0.5).astype(np.uint8)
    return strip


def pixel_art(rows: str | Sequence[str], palette: Mapping[str, Color]) -> Image:
    """One character a pixel; a dot is clear. A string is split into rows at white space."""
    colors = {".": CLEAR, **palette}
    lines = rows.split() if isinstance(rows, str) else rows
    pixels = np.array([[colors[character] for character in row] for row in lines])
    image: Image = (pixels * 255 + 0.5).astype(np.uint8)
    return image


def enlarge(image: Image, scale: float) -> Image:
    """Bigger pixels with hard edges, at any scale."""
    rows, columns = (
        ((np.arange(max(1, round(side * scale))) + 0.5) / scale).astype(int).clip(0, side - 1)
        for side in image.shape[:2]
    )
    return image.take(rows, 0).take(columns, 1)
