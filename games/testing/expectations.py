"""`expect`: assertions that wait in game time, and say what was on screen when they fail."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, overload

from games.testing import snapshots, trace
from games.testing.autoplay import Condition
from games.testing.checks import DriverError, not_among
from games.testing.driver import Driver
from games.testing.locator import Locator, Page, Text, on_screen, wait

__tracebackhide__ = True  # pytest then shows a failure at the test's own line.

WITHIN = 5
"""Game seconds that an expectation waits by default."""


def _await(
    page: Page, claim: str, holds: Callable[[], object], found: Callable[[], str], within: float
) -> None:
    with trace.step(page, f"expect {claim}"):
        if not wait(page, holds, within):
            raise AssertionError(
                f"expected {claim} within {within:g} game seconds, but {found()}{on_screen(page)}"
            )


class LocatorExpectation:
    def __init__(self, locator: Locator) -> None:
        self._locator = locator

    def to_be_visible(self, *, within: float = WITHIN) -> None:
        self._await("to be visible", lambda: self._locator.visible, within)

    def to_be_hidden(self, *, within: float = WITHIN) -> None:
        """Gone, or scrolled away."""
        self._await("to be hidden", lambda: not self._locator.visible, within)

    def to_be_enabled(self, *, within: float = WITHIN) -> None:
        self._await("to be enabled", lambda: self._locator.count and self._locator.enabled, within)

    def to_be_disabled(self, *, within: float = WITHIN) -> None:
        locator = self._locator
        self._await("to be disabled", lambda: locator.count and not locator.enabled, within)

    def to_have_text(self, text: Text, *, within: float = WITHIN) -> None:
        """The whole text, or a pattern that is found in it."""
        holds = text.search if isinstance(text, re.Pattern) else text.__eq__
        locator = self._locator
        self._await(
            f"to have the text {text!r}", lambda: locator.count and holds(locator.text), within
        )

    def to_have_count(self, count: int, *, within: float = WITHIN) -> None:
        self._await(f"to match {count} times", lambda: self._locator.count == count, within)

    def _await(self, claim: str, holds: Callable[[], object], within: float) -> None:
        _await(self._locator.page, f"{self._locator} {claim}", holds, self._found, within)

    def _found(self) -> str:
        found = [
            repr(element.texts[0])
            + ("" if element.enabled else " (disabled)")
            + ("" if element.in_view else " (scrolled away)")
            for element in self._locator.matches()
        ]
        return f"it matches {', '.join(found) or 'nothing'}"


class DriverExpectation:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver

    def to_have_state(
        self, condition: Condition | None = None, /, *, within: float = WITHIN, **values: Any
    ) -> None:
        """Until the condition holds of `state()`, and each named key has its value."""
        state = self._driver.state
        for unknown in values.keys() - state().keys():
            raise not_among("state key", unknown, state())

        def holds() -> bool:
            now = state()
            agrees = all(now[key] == value for key, value in values.items())
            return agrees and (condition is None or bool(condition(now)))

        def found() -> str:
            now = state()
            simple = [key for key in now if not isinstance(now[key], dict | list)]
            return f"it has { {key: now[key] for key in values or simple} }"

        claim = f"the state to have {values}" if values else "the state to meet the condition"
        _await(self._driver, claim, holds, found, within)

    def to_match_snapshot(
        self,
        name: str,
        *,
        mask: Sequence[Locator | Sequence[float]] = (),
        threshold: int = snapshots.THRESHOLD,
        tolerance: float | None = None,
    ) -> None:
        """Compare the picture with snapshots/<the calling file's name>/<name>.png.

        `mask` leaves out what locators match, or boxes of x, y, width and height. A pixel differs
        if one of its colours is off by more than `threshold`, out of 255. `tolerance` is the share
        of pixels that may differ: by default none, or a few if another GL driver made the snapshot.
        """
        caller = Path(sys._getframe(1).f_code.co_filename)
        boxes = [
            box
            for part in ([mask] if isinstance(mask, Locator) else mask)
            for box in (_covering(part) if isinstance(part, Locator) else [part])
        ]
        with trace.step(self._driver, f"expect the picture to match the snapshot {name!r}"):
            snapshot = snapshots.Snapshot(caller, name, self._driver.app.engine.renderer)
            snapshot.check(self._driver.screenshot(), boxes, threshold, tolerance)


def _covering(locator: Locator) -> list[Sequence[float]]:
    """A label's box grows a little, to take in the tails of its letters and their shadows."""
    return [
        element.in_view.inset(0 if element.is_button else -max(4, element.box.height / 3))
        for element in locator.matches()
        if element.in_view
    ]


@overload
def expect(subject: Locator) -> LocatorExpectation: ...
@overload
def expect(subject: Driver) -> DriverExpectation: ...
def expect(subject: Locator | Driver) -> LocatorExpectation | DriverExpectation:
    """Assertions about what a locator finds, or about a Driver's state and picture."""
    if isinstance(subject, Locator):
        return LocatorExpectation(subject)
    if isinstance(subject, Driver):
        return DriverExpectation(subject)
    raise DriverError(f"expect takes a Driver or what its get returns, not {subject!r}")
