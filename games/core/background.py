"""Work that may take any time, or never return, done away from the frame loop."""

import time
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from games.core.errors import FivefoldError
from games.core.names import printable

T = TypeVar("T")

YIELD_SECONDS = 0.001


class _Cancelled(BaseException):
    """No failure, so nothing that handles failures may catch it."""


def explain(error: FivefoldError | OSError) -> str:
    if isinstance(error, OSError):
        return printable(f"cannot use {error.filename or 'the folder'}: {error.strerror}", 400)
    return str(error)


class BackgroundTask(Generic[T]):
    """Runs at once on a thread that does not keep the process alive, should a drive hang."""

    def __init__(self, work: Callable[[Callable[[], None]], T]) -> None:
        """Long work calls the function that it is given, often."""
        self.result: T | None = None
        self.problem: str | None = None
        """Why it failed, in a clause."""
        self._cancelled = False
        self._rested = time.perf_counter()
        self._thread = Thread(target=self._run, args=(work,), name="task", daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def cancel(self) -> None:
        self._cancelled = True

    def _run(self, work: Callable[[Callable[[], None]], T]) -> None:
        try:
            self.result = work(self._checkpoint)
        except (FivefoldError, OSError) as error:
            self.problem = explain(error)
        except _Cancelled:
            pass

    def _checkpoint(self) -> None:
        """Python runs one thread at a time, so rest after each millisecond and let frames pass."""
        if self._cancelled:
            raise _Cancelled
        if time.perf_counter() - self._rested > YIELD_SECONDS:
            time.sleep(YIELD_SECONDS)
            self._rested = time.perf_counter()
