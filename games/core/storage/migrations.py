"""How a save from an earlier version becomes one of today's."""

from collections.abc import Callable
from typing import Any

Migration = Callable[[dict[str, Any]], None]

MIGRATIONS: list[Migration] = []
"""The first turns version 1 into version 2, and so on. Adding one raises the version.

Each changes a save's plain JSON in place, and is given the saves of every game. It calls no game
code, which will have moved on by the time an old save arrives, and once released is never edited.
"""


def current_version() -> int:
    return len(MIGRATIONS) + 1


def migrate(save: dict[str, Any]) -> None:
    for migration in MIGRATIONS[save["version"] - 1 :]:
        migration(save)
    save["version"] = current_version()
