"""Reading and writing one file, such that a crash leaves the old contents or the new."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("FIVEFOLD_HOME") or platformdirs.user_data_dir("Fivefold", False))


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than the limit comes back if the file is too long, and never the rest."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
