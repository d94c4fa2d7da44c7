"""The lock that lets one copy of Fivefold at a time use a data folder."""

from pathlib import Path

import filelock

from games.core.errors import FivefoldError


class AlreadyRunning(FivefoldError):
    def __init__(self) -> None:
        super().__init__("Fivefold is already running: use that copy, or close it first")


class FolderLock:
    def __init__(self, home: Path) -> None:
        self.path = home / "running.lock"
        self._lock = filelock.FileLock(self.path, blocking=False, thread_local=False)
        self._file: tuple[int, int] | None = None

    @property
    def held(self) -> bool:
        """False again once another folder has taken this one's place, as when a drive mounts."""
        return self._lock.is_locked and self._identity() == self._file

    def acquire(self) -> None:
        """Raises AlreadyRunning, or OSError."""
        self.release()
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise AlreadyRunning from None
        self._file = self._identity()

    def release(self) -> None:
        self._lock.release()

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino


def check_lock(home: Path) -> None:
    """Raise what taking the folder would raise, and leave it free."""
    lock = FolderLock(home)
    lock.acquire()
    lock.release()
