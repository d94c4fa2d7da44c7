"""While a trace is on, each step of a test is kept with its picture, texts and state."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.host.platform import capture
from games.kit.draw2d.paint import Image

MAX_STEPS = 100
"""Only the last are kept."""
_OUR_MODULES = ("games.testing", "contextlib")


class Subject(Protocol):
    """What a trace reads of a Driver."""

    def screenshot(self) -> Image: ...
    def texts(self) -> list[str]: ...
    def buttons(self) -> list[str]: ...
    def state(self) -> Any: ...
    def recording(self) -> Replay[Action]: ...


class Step(NamedTuple):
    number: int
    call: str
    place: str
    """The file and line of the test."""
    error: str
    jpeg: bytes
    texts: list[str]
    buttons: list[str]
    state: Any


class Trace:
    def __init__(self) -> None:
        self.steps: deque[Step] = deque(maxlen=MAX_STEPS)
        self.replay: Replay[Action] | None = None
        """Of the game that was open last."""
        self.in_step = False

    def add(self, subject: Subject, call: str, error: str) -> None:
        jpeg, state = b"", None
        # The game may be closed, or broken by a fault. The test's own error must come through.
        with suppress(Exception):
            jpeg = capture.encode(subject.screenshot(), "jpg")
        with suppress(Exception):
            state, self.replay = subject.state(), subject.recording()
        number = self.steps[-1].number + 1 if self.steps else 1
        shown = subject.texts(), subject.buttons()
        self.steps.append(Step(number, call, _caller(), error, jpeg, *shown, state))


_traces: list[Trace] = []


@contextmanager
def tracing() -> Iterator[Trace]:
    _traces.append(Trace())
    try:
        yield _traces[-1]
    finally:
        _traces.pop()


@contextmanager
def step(subject: Subject, call: str) -> Iterator[None]:
    """Only the outermost counts, as a click is made of smaller steps."""
    if not _traces or _traces[-1].in_step:
        yield
        return
    trace, error = _traces[-1], ""
    trace.in_step = True
    try:
        yield
    except Exception as raised:
        error = f"{type(raised).__name__}: {raised}"
        raise
    finally:
        trace.in_step = False
        trace.add(subject, call, error)


S = TypeVar("S", bound=Subject)
P = ParamSpec("P")
R = TypeVar("R")


def traced(method: Callable[Concatenate[S, P], R]) -> Callable[Concatenate[S, P], R]:
    @wraps(method)
    def call(subject: S, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if not _traces:
            return method(subject, *args, **kwargs)
        given = [*map(_brief, args), *(f"{key}={_brief(each)}" for key, each in kwargs.items())]
        with step(subject, f"{method.__name__}({', '.join(given)})"):
            return method(subject, *args, **kwargs)

    return call


def _brief(value: object) -> str:
    text = "…" if callable(value) else repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"


def _caller() -> str:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(_OUR_MODULES):
        frame = frame.f_back
    return f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}"
