"""A random number generator that lives inside a game's state, so that saves carry it along."""

from collections.abc import MutableSequence, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

_MASK = (1 << 32) - 1
Word = Annotated[int, Meta(ge=0, le=_MASK)]


class Rng(Struct):
    """A small chaotic generator with a counter (SFC32). Integers are alike on every platform."""

    a: Word
    b: Word
    c: Word
    counter: Word

    @classmethod
    def seeded(cls, seed: int, stream: int = 0) -> "Rng":
        """The same seed gives unrelated numbers in each stream: the rules use 0, bots 1."""
        rng = cls(stream & _MASK, seed & _MASK, (seed >> 32) & _MASK, 1)
        for _ in range(15):  # Neighbouring seeds need a few rounds to drift apart.
            rng.word()
        return rng

    def word(self) -> int:
        """32 random bits."""
        b, c = self.b, self.c
        result = (self.a + b + self.counter) & _MASK
        self.counter = (self.counter + 1) & _MASK
        self.a = b ^ (b >> 9)
        self.b = (c * 9) & _MASK
        self.c = (((c << 21) | (c >> 11)) + result) & _MASK
        return result

    def random(self) -> float:
        """From 0 up to, but not including, 1."""
        return self.word() / 4294967296

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def below(self, count: int) -> int:
        return (self.word() * count) >> 32

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
