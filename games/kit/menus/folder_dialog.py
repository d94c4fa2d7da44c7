"""Choosing a folder. Each is read on a background task, since it may be on a slow drive."""

import os
import string
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from games.core.background import BackgroundTask
from games.core.errors import FivefoldError
from games.core.names import printable, sentence
from games.kit.menus import style
from games.kit.menus.dialog import GAP, Dialog
from games.kit.menus.long_list import long_list
from games.kit.menus.name_dialog import NameDialog
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_art
from games.social.clans.folder import Clan, ClanFolder
from games.social.community import Community

MAX_ENTRIES = 5000
SUBFOLDER = "Fivefold clan"
"""A new clan goes in here when the chosen folder already holds other things."""


class Listing(NamedTuple):
    folders: list[Path]
    is_empty: bool
    clan: Clan | None


def look_into(path: Path) -> Listing:
    with os.scandir(path) as found:
        entries = [entry for entry in islice(found, MAX_ENTRIES) if entry.name[0] != "."]
    folders = [Path(entry) for entry in entries if os.path.isdir(entry)]  # noqa: PTH112
    folders.sort(key=lambda folder: folder.name.casefold())
    if os.name == "nt" and path == path.parent:
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase)
        folders[:0] = [drive for drive in drives if drive != path and drive.exists()]
    clan = None
    with suppress(FivefoldError):
        clan = ClanFolder(path).clan()
    return Listing(folders, not entries, clan)


def tail_of(path: Path, longest: int) -> str:
    """The end of a path says the most."""
    text = printable(str(path), 4096)
    return text if len(text) <= longest else "…" + text[1 - longest :]


class FolderDialog(Dialog):
    """To join, the chosen folder must hold a clan; to found one, it must not."""

    focus = "Up"

    def __init__(
        self, community: Community, choose: Callable[[Path], None], *, joining: bool
    ) -> None:
        self._app, self._choose, self._joining = community.app, choose, joining
        self._go(Path.home())

    def draw(self, hud: Hud) -> None:
        content = self.frame(hud, "Clan folder", 560, 480)
        top, rest = content.split_y(TOUCH, 6)
        folders, bottom = rest.split_y(-TOUCH, 6)
        up, place = top.split_x(64, GAP)
        at_root = self._path == self._path.parent
        hud.button("Up", up, partial(self._go, self._path.parent), enabled=not at_root)
        hud.label(tail_of(self._path, int(place.width / 9)), place, style.BODY, align="left")

        listing = self._task.result
        hud.panel(folders, style.WELL)
        if listing and listing.folders:
            for number, row in long_list(hud, self._scroll, folders, len(listing.folders), 48):
                self._draw_folder(hud, listing.folders[number], row, number)
        else:
            waiting = "No folders in here." if listing else "Reading the folder…"
            problem = self._task.problem
            note = sentence(problem) if problem else waiting
            hud.label(note, folders.inset(20), style.SMALL, wrap=True)

        typed, choose = bottom.split_x(124, GAP)
        hud.button("Type a path", typed, self._ask_path)
        clan = listing and listing.clan
        if self._joining:
            name = f"Join {clan.name}" if clan else "No clan in here"
        else:
            name = "A clan is in here" if clan else "Use this folder"
        ready = listing is not None and bool(clan) == self._joining
        look, font = (style.PRIMARY, style.ON_GOLD) if ready else (None, None)
        hud.button(name, choose, self._finish, look=look, font=font, enabled=ready, key="choose")

    def _draw_folder(self, hud: Hud, folder: Path, row: Rect, number: int) -> None:
        name = printable(folder.name or str(folder), 40) or "?"
        key = ("folder", number % 32)
        face = hud.button(name, row, partial(self._go, folder), text="", key=key)
        icon, label = face.area.inset(12, 0).split_x(24, GAP)
        draw_art(hud, "folder", icon)
        hud.label(name, label, align="left")

    def _go(self, path: Path) -> None:
        self._path, self._scroll = path, Scroll()
        self._task = BackgroundTask(lambda _: look_into(path))

    def _ask_path(self) -> None:
        def go(text: str) -> None:
            self._go(Path(os.path.abspath(os.path.expanduser(text.strip()))))  # noqa: PTH100, PTH111

        self._app.overlay.open(NameDialog(self._app.devices, "Path", go, longest=400))

    def _finish(self) -> None:
        listing = self._task.result
        crowded = not self._joining and listing and not listing.is_empty
        self.close()
        self._choose(self._path / SUBFOLDER if crowded else self._path)
