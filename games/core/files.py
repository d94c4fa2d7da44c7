"""Writing files so that a crash leaves the old contents or the new, and a frame never waits."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("FIVEFOLD_HOME") or platformdirs.user_data_dir("Fivefold", False))


def write_atomically(path: Path, data: bytes, *, backup: Path | None = None) -> None:
    """With `backup`, the old contents move there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    with temporary.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if backup and path.exists():
        path.replace(backup)
    temporary.replace(path)


class Scribe:
    """Writes files in order, on a thread of its own."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._failing = False

    def write(self, path: Path, data: bytes, *, backup: Path | None = None) -> None:
        self._thread.submit(self._write, path, data, backup)

    def flush(self) -> None:
        """Wait until everything asked for so far is on disk."""
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        self._thread.shutdown()

    def _write(self, path: Path, data: bytes, backup: Path | None) -> None:
        try:
            write_atomically(path, data, backup=backup)
        except OSError as error:
            if not self._failing:
                self._notify(f"Cannot save: {error.strerror}. Play goes on, and saving will retry.")
            self._failing = True
        else:
            self._failing = False
