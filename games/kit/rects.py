"""Points and rectangles, with y pointing down."""

from typing import NamedTuple

Point = tuple[float, float]
Pixels = tuple[int, int]
"""A width and a height."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def overlap(self, other: "Rect") -> "Rect | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if width > 0 and height > 0 else None

    def joined(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / count
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]

    def split_x(self, at: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The left and right parts. A negative `at` gives the width of the right one."""
        left = at if at >= 0 else self.width + at - gap
        rest = Rect(self.x + left + gap, self.y, self.width - left - gap, self.height)
        return Rect(self.x, self.y, left, self.height), rest

    def split_y(self, at: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The upper and lower parts. A negative `at` gives the height of the lower one."""
        top = at if at >= 0 else self.height + at - gap
        rest = Rect(self.x, self.y + top + gap, self.width, self.height - top - gap)
        return Rect(self.x, self.y, self.width, top), rest
