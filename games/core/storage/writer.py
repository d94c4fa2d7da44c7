"""The one way to the player's files. It writes on its own thread, so no frame waits for a disk.

It remembers what each file held when it was last read or written. Contents that someone else has
put there since are never replaced: that is a conflict, which the player settles.
"""

import errno
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from threading import Event, Lock, Thread

from games.core import codec
from games.core.background import BackgroundTask
from games.core.files import move_into, read_at_most, unused_name, write_atomically
from games.core.storage.lock import AlreadyRunning, FolderLock

SET_ASIDE = "set-aside"
_UNDECIDED = "undecided-"
RETRY_SECONDS = 2.0
QUIET_RETRIES = (0.02, 0.04, 0.08, 0.16, 0.3, 0.4)
"""Pauses between the tries that come before any message: a virus scanner lets go by then."""
_LASTING_ERRORS = (errno.ENOSPC, errno.EROFS, errno.ENOTDIR, errno.EEXIST)
_ABSENT = (FileNotFoundError, NotADirectoryError)
_MAX_CLOSE_SECONDS = 20


@dataclass(frozen=True, eq=False)
class _Change:
    data: bytes | None
    """None removes the file."""
    owner: Path | None = None
    disposable: bool = False
    needs_lock: bool = True


@dataclass
class Conflict:
    """A file that someone else has changed, while Fivefold has its own version to write."""

    path: Path
    changed_at: float

    @property
    def own_copy(self) -> Path:
        """Where that version waits, until the next start if need be."""
        return _own_copy(self.path)


class FileWriter:
    """Keeps the newest contents of each file until they are on disk, however long that takes."""

    def __init__(self, notify: Callable[[str], None], home: Path | None = None) -> None:
        """`notify` is called from any thread. With a `home`, writing waits for `claim`."""
        self.claimed = home is None
        self.failure: str | None = None
        """Why something is not on disk, in a clause."""
        self.conflicts: dict[Path, Conflict] = {}
        self.folder_changes = 0
        """How often another folder has taken the data folder's place."""
        self._notify = notify
        self._folder_lock = FolderLock(home) if home else None
        self._queue: dict[Path, _Change] = {}
        self._written: dict[Path, _Change] = {}
        """Kept in case the folder that it went to is replaced."""
        self._seen: dict[Path, bytes | None] = {}
        """The digest of each file, as last read or written."""
        self._to_move: dict[Path, Path] = {}
        self._move_on_write: dict[Path, Path] = {}
        self._undecided: set[Path] = set()
        """The files of which a conflict has left a copy."""
        self._refused: set[Path] = set()
        self._state_lock, self._disk_lock, self._wake = Lock(), Lock(), Event()
        self._closed = False
        self._thread = Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    def claim(self) -> None:
        """Take the data folder, as demos and replays never do. Raises AlreadyRunning."""
        if self._folder_lock and not self.claimed:
            with self._disk_lock, suppress(OSError):  # It is tried again before each write.
                self._take_folder(self._folder_lock)
            self.claimed = True
            self._wake.set()

    def read(self, path: Path, limit: int = codec.MAX_BYTES) -> bytes:
        """The file as it will be once all is written. Raises OSError, or Unreadable for a folder.

        One byte more than the limit comes back if it is too long.
        """
        with self._state_lock:
            change, moving = self._queue.get(path), path in self._to_move
        data = change.data if change else None if moving else self._observe(path, self._patiently)
        if data is None:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", str(path))
        return data[: limit + 1]

    def note(self, path: Path) -> None:
        """Accept what the file holds now as Fivefold's own, to be replaced in due course."""
        with suppress(OSError, codec.Unreadable):
            self._observe(path, _contents)

    def forget(self, path: Path) -> None:
        """The file was read but not used, so it must not be replaced without asking."""
        self._seen.pop(path, None)

    def exists(self, path: Path) -> bool:
        change = self._queue.get(path)
        with suppress(OSError):
            return change.data is not None if change else path.is_file()
        return False

    def files_in(self, folder: Path) -> list[Path]:
        """Including those that are yet to be written."""
        with self._state_lock:
            queued = [path for path in self._queue if path.parent == folder]
        return sorted(filter(self.exists, {*queued, *folder.glob("*")}))

    def write(self, path: Path, data: bytes, *, owner: Path | None = None) -> None:
        """A file with an `owner`, such as a save's backup, follows the owner through a conflict."""
        self._enqueue(path, _Change(data, owner))

    def overwrite(self, path: Path, data: bytes) -> None:
        """For what is not worth asking about, such as the window's place."""
        self._enqueue(path, _Change(data, disposable=True))

    def export(self, path: Path, data: bytes) -> None:
        """For what is no part of anyone's progress, such as a screenshot. It needs no claim."""
        self._enqueue(path, _Change(data, disposable=True, needs_lock=False))

    def remove(self, path: Path) -> None:
        self._enqueue(path, _Change(None, disposable=True))

    def set_aside(self, path: Path, folder: Path) -> None:
        """Move the file into the folder. Until that has worked, nothing is written over it."""
        with self._state_lock:
            self._to_move[path] = folder
        self._wake.set()

    def set_aside_on_write(self, path: Path, folder: Path) -> None:
        self._move_on_write[path] = folder

    def move_folder(self, folder: Path, place: Path) -> None:
        """At once, with all that was waiting to be written in it. Raises OSError."""
        self.flush()
        with self._disk_lock, self._state_lock:
            if any(folder in path.parents for path in self._queue):
                raise OSError(errno.EIO, self.failure or "it is not all saved yet", str(folder))
            place.parent.mkdir(parents=True, exist_ok=True)
            folder.rename(place)
            for table in self._seen, self._written:
                for path in [path for path in table if folder in path.parents]:
                    del table[path]

    def keep_own(self, conflict: Conflict) -> None:
        """Settle it for Fivefold's version. The other is set aside."""
        with self._disk_lock:
            if self.conflicts.pop(conflict.path, None):
                self.set_aside(conflict.path, conflict.own_copy.parent)

    def keep_other(self, conflict: Conflict) -> None:
        """Settle it for the version on disk, which is then to be read again."""
        path = conflict.path
        with self._disk_lock:
            if not self.conflicts.pop(path, None):
                return
            data = self._queue[path].data
            with self._state_lock:
                for table in self._queue, self._written:
                    for each in [p for p, change in table.items() if path in (p, change.owner)]:
                        del table[each]
            self._undecided.discard(path)
            self.overwrite(unused_name(conflict.own_copy.parent, path), data or b"")
            self.remove(conflict.own_copy)

    def copy_all_to(self, home: Path, place: Path) -> None:
        """The data folder as it should be, for when it cannot be written. Raises OSError."""
        place.mkdir(parents=True)
        with suppress(OSError):  # What is gone or unreadable must not cost the rest.
            skipped = shutil.ignore_patterns("*.lock", place.name)
            shutil.copytree(
                home, place, ignore=skipped, dirs_exist_ok=True, copy_function=shutil.copyfile
            )
        with self._state_lock:
            changes = self._written | self._queue
        for folder in [place, *filter(Path.is_dir, place.rglob("*"))]:
            with suppress(OSError):  # A memory stick may have no modes.
                folder.chmod(0o700)  # A read-only folder's mode has come along.
        for path, change in changes.items():
            _apply(place / path.relative_to(home), change.data)

    def flush(self) -> bool:
        """Try, and wait for, everything that has been asked for so far. Returns if all is saved."""
        with self._disk_lock:
            if self._closed:
                return self.failure is None
            failure = self._catch_up()
            for pause in () if self.failure else QUIET_RETRIES:
                if failure is None or getattr(failure, "errno", errno.EROFS) in _LASTING_ERRORS:
                    break
                time.sleep(pause)
                failure = self._catch_up()
            was, self.failure = self.failure, _reason(failure) if failure else None
            if self.failure and not was:
                self._notify(f"Cannot save: {self.failure}. Play on; saving resumes when it can.")
            elif was and not self.failure:
                self._notify("Saving works again, and everything is saved.")
            return failure is None

    def flush_within(self, seconds: float) -> bool:
        """The same, but a disk that hangs counts as a failure."""
        task = BackgroundTask(lambda _: self.flush())
        task.wait(seconds)
        if not task.done:
            self.failure = "the disk does not answer"
        return bool(task.result)

    def close(self) -> None:
        """Nothing is written once this has returned, unless the disk hangs."""
        if self._closed:
            return
        self.flush_within(_MAX_CLOSE_SECONDS)
        self._closed = True
        self._wake.set()
        self._thread.join(_MAX_CLOSE_SECONDS / 10)
        self.claimed = False
        if self._folder_lock:
            self._folder_lock.release()

    def _enqueue(self, path: Path, change: _Change) -> None:
        with self._state_lock:
            if path in self._move_on_write:
                self._to_move[path] = self._move_on_write.pop(path)
            self._queue[path] = change
        self._wake.set()

    def _serve(self) -> None:
        while not self._closed:
            self._wake.wait(RETRY_SECONDS)
            self._wake.clear()
            self.flush()

    def _observe(self, path: Path, read: Callable[[Path], bytes | None]) -> bytes | None:
        before = self._seen.get(path)
        data = read(path)
        with self._state_lock:  # Unless a write has come between.
            if path not in self._queue and self._seen.get(path) == before:
                self._seen[path] = _digest(data)
        return data

    def _patiently(self, path: Path) -> bytes | None:
        """A file that has been refused for the whole wait gets one try from then on."""
        for pause in () if path in self._refused else QUIET_RETRIES:
            with suppress(OSError):
                return _contents(path)
            time.sleep(pause)
        self._refused.add(path)
        data = _contents(path)
        self._refused.discard(path)
        return data

    def _catch_up(self) -> OSError | AlreadyRunning | None:
        """One try at each file. Returns the first failure, which does not hold up the others."""
        failure: OSError | AlreadyRunning | None = None
        try:
            self._keep_lock()
        except (OSError, AlreadyRunning) as error:
            failure = error
        locked = self.claimed and failure is None
        with self._state_lock:
            queue = self._queue.copy()
            paths = [p for p in self._to_move if p not in queue] if locked else []
            paths += [p for p, change in queue.items() if locked or not change.needs_lock]
        for path in sorted(paths, key=lambda p: p in queue and queue[p].owner is not None):
            try:
                self._write_one(path)
            except OSError as error:
                failure = failure or error
        return failure if queue or self._to_move else None

    def _keep_lock(self) -> None:
        """Another folder can take this one's place at any time."""
        lock = self._folder_lock
        if not (lock and self.claimed) or lock.held:
            return
        if self._queue or self._to_move or lock.path.parent.exists():
            self._take_folder(lock)
            self.folder_changes += 1

    def _take_folder(self, lock: FolderLock) -> None:
        """Lock it, write again all that went to an earlier one, and raise its open conflicts."""
        lock.acquire()
        with self._state_lock:
            self._queue = self._written | self._queue
        for depth in range(4):  # As deep as a profile's subfolders.
            for copy in lock.path.parent.glob("*/" * depth + f"{SET_ASIDE}/{_UNDECIDED}*.json"):
                path = copy.parents[1] / copy.name.removeprefix(_UNDECIDED)
                if path in self._queue:
                    copy.rename(unused_name(copy.parent, path))
                else:
                    self.write(path, read_at_most(copy, codec.MAX_BYTES))
                    self.forget(path)
                    self._undecided.add(path)

    def _write_one(self, path: Path) -> None:
        with self._state_lock:
            folder, change = self._to_move.get(path), self._queue.get(path)
        if folder:
            move_into(folder, path)
            with self._state_lock:
                del self._to_move[path]
        if change is None or change.owner in self.conflicts:
            return
        if not (folder or change.disposable) and self._is_foreign(path, change):
            if change.owner is None:
                self._hold(path, change.data or b"")
                return
            move_into(change.owner.parent / SET_ASIDE, path)
        _apply(path, change.data)
        if path in self._undecided:
            _apply(_own_copy(path), None)
            self._undecided.remove(path)
            self.conflicts.pop(path, None)
        with self._state_lock:
            self._seen[path] = _digest(change.data)
            self._written.pop(path, None)
            if not change.disposable:
                self._written[path] = change
            if self._queue[path] is change:
                del self._queue[path]

    def _is_foreign(self, path: Path, change: _Change) -> bool:
        if path in self.conflicts:
            return True
        try:
            found = _contents(path)
        except codec.Unreadable:
            return True
        return found not in (None, change.data) and _digest(found) != self._seen.get(path)

    def _hold(self, path: Path, data: bytes) -> None:
        if _contents(_own_copy(path)) != data:
            write_atomically(_own_copy(path), data)
        self._undecided.add(path)
        if path not in self.conflicts:
            self.conflicts[path] = Conflict(path, path.stat().st_mtime)


def _own_copy(path: Path) -> Path:
    return path.parent / SET_ASIDE / f"{_UNDECIDED}{path.name}"


def _contents(path: Path) -> bytes | None:
    """None if there is no such file."""
    if path.exists() and not path.is_file():
        raise codec.Unreadable("it is not a file")
    try:
        return read_at_most(path, codec.MAX_BYTES)
    except _ABSENT:
        return None


def _apply(path: Path, data: bytes | None) -> None:
    if data is not None:
        write_atomically(path, data)
    else:
        with suppress(*_ABSENT):
            path.unlink()


def _digest(data: bytes | None) -> bytes | None:
    return None if data is None else blake2b(data, digest_size=16).digest()


def _reason(error: OSError | AlreadyRunning) -> str:
    if isinstance(error, AlreadyRunning):
        return "another copy of Fivefold has the data folder"
    return (error.strerror or "the disk refuses").lower()
