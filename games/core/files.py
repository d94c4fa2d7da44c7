"""Reading and writing one file, such that a crash leaves the old contents or the new."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("FIVEFOLD_HOME") or platformdirs.user_data_dir("Fivefold", False))


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than the limit comes back if the file is too long, and never the rest."""
    with path.open("rb") as file:
        # Asking for the limit at once would allocate all of it.
        data = file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
        return data + file.read(limit + 1 - len(data)) if file.peek(1) else data


def write_atomically(path: Path, data: bytes) -> None:
    """A symbolic link stays, and the file that it points to is replaced."""
    path = Path(os.path.realpath(path))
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


def unused_name(folder: Path, like: Path) -> Path:
    """A numbered name in the folder that nothing has yet."""
    places = (folder / f"{like.stem}.{number}{like.suffix}" for number in count(1))
    return next(place for place in places if not os.path.lexists(place))


def move_into(folder: Path, path: Path) -> None:
    """Under an unused name. A symbolic link stays, and its contents are copied."""
    if path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        if path.is_symlink() and path.is_file():
            shutil.copyfile(path, unused_name(folder, path))
        else:
            path.rename(unused_name(folder, path))
