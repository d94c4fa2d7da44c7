"""Finding a label or a button by its text."""

import re
from collections.abc import Callable, Sequence
from typing import Protocol

from games.kit.rects import Point, Rect
from games.testing import trace
from games.testing.checks import DriverError, check_seconds
from games.testing.elements import Element

Text = str | re.Pattern[str]
_SCROLL_SECONDS, _MAX_NOTCHES = 0.3, 200
_ATTACHED = 2
"""Pixels beneath a button within which its card's own row of buttons begins."""


class Page(trace.Subject, Protocol):
    """What locators and expectations need of a Driver."""

    def elements(self) -> list[Element]: ...
    def drop_guards(self) -> None: ...
    def advance(self, seconds: float) -> None: ...
    def click_at(self, x: float, y: float, *, ticks: int = 0) -> None: ...
    def wheel(self, x: float, y: float, steps: int) -> None: ...


def wait(page: Page, condition: Callable[[], object], seconds: float) -> bool:
    """Let game time pass until the condition holds. No time passes if it holds already."""
    left = check_seconds(seconds)
    while not condition():
        if left <= 1e-9:
            return False
        page.advance(min(left, 0.1))
        left -= 0.1
    return True


def on_screen(page: Page) -> str:
    """For the end of an error message."""
    buttons, texts = (
        ", ".join(map(repr, each)) or "none" for each in (page.buttons(), page.texts())
    )
    return f"\n  buttons in view: {buttons}\n  texts in view: {texts}"


class Locator:
    """A way to find labels and buttons. It looks afresh at each use, so it can be kept."""

    def __init__(self, page: Page, find: Callable[[], list[Element]], description: str) -> None:
        self.page = page
        self.matches = find
        self._description = description

    def __repr__(self) -> str:
        return self._description

    @classmethod
    def by_text(cls, page: Page, text: Text) -> "Locator":
        return cls(page, lambda: _matching(text, _outermost(page.elements())), f"get({text!r})")

    def get(self, text: Text) -> "Locator":
        """What is on this button or attached beneath it, or what shares a panel with this label."""

        def find() -> list[Element]:
            elements = self.page.elements()
            found = (each for parent in self.matches() for each in _within(parent, text, elements))
            return list(dict.fromkeys(found))

        return Locator(self.page, find, f"{self}.get({text!r})")

    def nth(self, index: int) -> "Locator":
        """One of several, from 0 in reading order. -1 is the last."""

        def find() -> list[Element]:
            found = self.matches()
            return [found[index]] if -len(found) <= index < len(found) else []

        return Locator(self.page, find, f"{self}.nth({index})")

    @property
    def count(self) -> int:
        return len(self.matches())

    @property
    def visible(self) -> bool:
        """Whether any match is in view."""
        return any(element.in_view for element in self.matches())

    @property
    def text(self) -> str:
        """The whole of the text that matched."""
        return self._only().texts[0]

    @property
    def enabled(self) -> bool:
        """False for a button that is disabled or dimmed."""
        return self._only().enabled

    @property
    def box(self) -> Rect:
        """x, y, width and height, in pixels from the top left."""
        return self._only().box

    def click(self, *, within: float = 2, ticks: int = 0) -> None:
        """Wait so many game seconds for it, scroll it into view, and click its middle.

        `ticks` is how long the button stays down.
        """
        with trace.step(self.page, f"{self}.click()"):
            wait(self.page, self.matches, within)
            place = self.scroll_into_view()
            self.page.drop_guards()
            self.page.click_at(*place, ticks=ticks)

    def scroll_into_view(self) -> Point:
        """Turn the wheel over its list until it shows. Returns its middle."""
        element = self._only()
        for _ in range(_MAX_NOTCHES):
            view, (_, y), box = element.scroll, element.box.center, element.box
            if view is None or view.y <= y < view.bottom:
                break
            # A notch moves a list by under half its view, so this cannot overshoot.
            notches = max(1, int(2 * abs(y - view.center[1]) / view.height) - 1)
            self.page.wheel(*view.center, notches if y > view.y else -notches)
            self.page.advance(_SCROLL_SECONDS)
            element = self._only()
            if element.box == box:
                break
        if element.in_view is None:
            raise DriverError(f"{self} cannot be scrolled into view{on_screen(self.page)}")
        return element.in_view.center

    def _only(self) -> Element:
        found = self.matches()
        buttons = [element for element in found if element.is_button]
        if len(found) == 1 or len(buttons) == 1:
            return (buttons or found)[0]
        if not found:
            raise DriverError(f"nothing matches {self}{on_screen(self.page)}")
        texts = ", ".join(repr(element.texts[0]) for element in found)
        raise DriverError(f"{len(found)} things match {self}: {texts}; choose one with nth or get")


def button_name_at(place: Point, elements: Sequence[Element]) -> str | None:
    """A text for `get` that finds the button here, and no other.

    One with no words on it may be a joystick, where, as on a slider, the very place matters.
    """
    buttons = [each for each in elements if each.is_button and each.box.contains(place)]
    if len(buttons) != 1 or buttons[0].slides or buttons[0].in_view != buttons[0].box:
        return None
    name, box = buttons[0].texts[0], buttons[0].box
    worded = any(not each.is_button and box.contains(each.box.center) for each in elements)
    namesakes = [each for each in _matching(name, elements) if each.is_button]
    return name if worded and len(namesakes) == 1 else None


def _outermost(elements: Sequence[Element]) -> list[Element]:
    """Less the labels that are written on a button, which stands for them."""
    buttons = [element for element in elements if element.is_button]
    return [
        element
        for element in elements
        if element.is_button
        or not any(
            element.texts[0] in button.texts and button.box.contains(element.box.center)
            for button in buttons
        )
    ]


def _matching(text: Text, elements: Sequence[Element]) -> list[Element]:
    """Whole texts if there are any, else parts. Each keeps only the text that matched."""
    if isinstance(text, re.Pattern):
        tests: list[Callable[[str], object]] = [text.search]
    elif isinstance(text, str) and text:
        tests = [text.__eq__, lambda shown: text in shown]
    else:
        raise DriverError(f"get takes some text or a compiled pattern, not {text!r}")
    for test in tests:
        found = [
            element._replace(texts=(shown,))
            for element in elements
            if (shown := next(filter(test, element.texts), None)) is not None
        ]
        if found:
            return _in_reading_order(found)
    return []


def _in_reading_order(elements: Sequence[Element]) -> list[Element]:
    rows: list[list[Element]] = []
    for element in sorted(elements, key=lambda element: element.box.center[1]):
        if not (rows and _side_by_side(rows[-1][0], element)):
            rows.append([])
        rows[-1].append(element)
    return [element for row in rows for element in sorted(row, key=lambda each: each.box.x)]


def _side_by_side(one: Element, other: Element) -> bool:
    return one.box.y < other.box.center[1] < one.box.bottom or (
        other.box.y < one.box.center[1] < other.box.bottom
    )


def _within(parent: Element, text: Text, elements: Sequence[Element]) -> list[Element]:
    if parent.is_button:
        inside = [each for each in elements if parent.box.contains(each.box.center)]
        labels = [each._replace(enabled=parent.enabled) for each in inside if not each.is_button]
        x, y, width, height = parent.box
        beneath = Rect(x, y + height, width, _ATTACHED)
        attached = [each for each in _outermost(elements) if beneath.overlap(each.box)]
        return _matching(text, labels) or _matching(text, inside) or _matching(text, attached)
    panel = parent.panel
    found = _matching(
        text, [each for each in _outermost(elements) if panel is None or _lies_on(panel, each)]
    )
    in_its_row = [each for each in found if _side_by_side(parent, each)]
    return in_its_row or (found if panel else [])


def _lies_on(panel: Rect, element: Element) -> bool:
    """A row that is scrolled away is still on the panel that holds its list."""
    view = element.scroll
    if view and panel.height >= view.height and panel.contains(view.center):
        return True
    return panel.contains(element.box.center)
