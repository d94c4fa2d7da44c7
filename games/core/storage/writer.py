"""All writing of saves and settings, on a thread of its own, so that no frame waits for a disk."""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import Event, Lock, Thread

import filelock

from games.core.files import read_at_most, write_atomically

RETRY_SECONDS = 2
SET_ASIDE = "set-aside"
SECOND_COPY = (
    "Another copy of Fivefold is already running. You can play here, but nothing will be saved. "
    "To keep your progress, close this copy and use the other."
)


class FileWriter:
    """Keeps the newest contents of each file until they are on disk, however long that takes."""

    def __init__(self, notify: Callable[[str], None], home: Path | None = None) -> None:
        """`notify` is called from any thread. `home` is the data folder that `claim` locks."""
        self.writes = True
        """False for good in a second copy, where all that is written stays in memory."""
        self._notify = notify
        self._home = home
        self._lock: filelock.BaseFileLock | None = None
        self._unwritten: dict[Path, bytes] = {}
        self._unmoved: dict[Path, Path] = {}
        self._spared: dict[Path, Path] = {}
        self._books, self._disk, self._wake = Lock(), Lock(), Event()
        self._failing = self._closed = False
        self._thread = Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    def claim(self, notify: Callable[[str], None]) -> None:
        """Take the data folder before the first save is read. Demos and replays never do."""
        if self._lock or not self._home:
            return
        with self._disk:
            path = self._home / "running.lock"
            self._lock = filelock.FileLock(path, blocking=False, thread_local=False)
            with suppress(OSError):  # A read-only folder: it is tried again before each write.
                self._take_lock(notify)

    def write(self, path: Path, data: bytes) -> None:
        with self._books:
            if path in self._spared:
                self._unmoved[path] = self._spared.pop(path)
            self._unwritten[path] = data
        self._wake.set()

    def set_aside(self, path: Path, folder: Path) -> None:
        """Move the file into the folder. Until that has worked, nothing is written over it."""
        with self._books:
            self._unmoved[path] = folder
        self._wake.set()

    def spare(self, path: Path, folder: Path) -> None:
        """Leave the file where it is for now, but set it aside before it is next written."""
        self._spared[path] = folder

    def read(self, path: Path, limit: int) -> bytes:
        """The file as it will be once all is written."""
        with self._books:
            if path in self._unwritten:
                return self._unwritten[path]
            if path in self._unmoved:
                raise FileNotFoundError(errno.ENOENT, "it has been set aside", str(path))
        return read_at_most(path, limit)

    def flush(self) -> None:
        """Try, and wait for, everything that has been asked for so far."""
        with self._disk:
            errors = self._catch_up()
            if errors and not self._failing:
                reason = (errors[0].strerror or "the disk refuses").lower()
                self._notify(f"Cannot save: {reason}. Play on; saving resumes when it can.")
            elif self._failing and not errors and self.writes:
                self._notify("Saving works again, and everything is saved.")
            self._failing = bool(errors)

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self._thread.join()
        self.flush()
        self.writes = False
        if self._lock:
            self._lock.release()

    def _serve(self) -> None:
        while not self._closed:
            self._wake.wait(RETRY_SECONDS if self._failing else None)
            self._wake.clear()
            self.flush()

    def _take_lock(self, notify: Callable[[str], None]) -> None:
        if self._lock and not self._lock.is_locked:
            try:
                self._lock.acquire()
            except filelock.Timeout:
                self.writes = False
                notify(SECOND_COPY)

    def _catch_up(self) -> list[OSError]:
        with self._books:
            paths = [*self._unmoved, *self._unwritten]
        if not (paths and self.writes):
            return []
        if error := _attempt(partial(self._take_lock, self._notify)):
            return [error]
        if not self.writes:
            return []
        # One file that cannot be written does not hold up the others.
        return [error for path in paths if (error := _attempt(partial(self._write_one, path)))]

    def _write_one(self, path: Path) -> None:
        with self._books:
            folder, data = self._unmoved.get(path), self._unwritten.get(path)
        if folder:
            _move_into(folder, path)
            with self._books:
                del self._unmoved[path]
        if data is not None:
            write_atomically(path, data)
            with self._books:
                if self._unwritten[path] is data:
                    del self._unwritten[path]


def _attempt(work: Callable[[], None]) -> OSError | None:
    try:
        work()
    except OSError as error:
        return error
    return None


def _move_into(folder: Path, path: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    places = (folder / f"{path.stem}.{number}{path.suffix}" for number in count(1))
    with suppress(FileNotFoundError):
        path.rename(next(place for place in places if not place.exists()))
