"""Choosing a folder. Each is read in the background, since it may be on a slow drive."""

import os
import string
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from games.core.background import BackgroundTask
from games.core.names import printable, sentence
from games.kit.menus import style
from games.kit.menus.dialog import GAP, Dialog
from games.kit.menus.long_list import long_list
from games.kit.menus.name_dialog import NameDialog
from games.kit.menus.overlay import Overlay
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll


class Offer(NamedTuple):
    """What the main button says in a folder, and what it then chooses. With None it is disabled."""

    label: str
    path: Path | None


class Listing(NamedTuple):
    folders: list[Path]
    offer: Offer


def use_any_folder(path: Path) -> Offer:
    return Offer("Use this folder", path)


def subfolders(path: Path) -> list[Path]:
    with os.scandir(path) as found:
        folders = [Path(entry) for entry in found if entry.name[0] != "." and _is_folder(entry)]
    folders.sort(key=lambda folder: folder.name.casefold())
    if os.name == "nt" and path == path.parent:
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase)
        folders[:0] = [drive for drive in drives if drive != path and drive.exists()]
    return folders


def _is_folder(entry: os.DirEntry[str]) -> bool:
    """The listing itself tells, so a file costs no call to the disk."""
    try:
        return entry.is_dir()
    except OSError:
        return False


def tail_of(path: Path, longest: int) -> str:
    """The end of a path says the most."""
    text = printable(str(path), 4096)
    return text if len(text) <= longest else "…" + text[1 - longest :]


class FolderDialog(Dialog):
    focus = "Up"

    def __init__(
        self,
        overlay: Overlay,
        title: str,
        choose: Callable[[Path], None],
        offer: Callable[[Path], Offer] = use_any_folder,
    ) -> None:
        """`offer` is called in the background for each folder that is opened."""
        self._overlay, self._title, self._choose, self._offer = overlay, title, choose, offer
        self._go(Path.home())

    def draw(self, hud: Hud) -> None:
        content = self.frame(hud, self._title, 560, 480)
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
        name, path = listing.offer if listing else ("Use this folder", None)
        look, font = (style.PRIMARY, style.ON_GOLD) if path else (None, None)
        hud.button(
            name, choose, self._finish, look=look, font=font, enabled=bool(path), key="choose"
        )

    def _draw_folder(self, hud: Hud, folder: Path, row: Rect, number: int) -> None:
        name = printable(folder.name or str(folder), 40) or "?"
        key = ("folder", number % 32)
        face = hud.button(name, row, partial(self._go, folder), text="", key=key)
        icon, label = face.area.inset(12, 0).split_x(24, GAP)
        tab = Rect(icon.x + 1, icon.center[1] - 9, 10, 8)
        hud.box(tab, style.CHIP, style.GOLD_SHADE)
        hud.box(Rect(tab.x, tab.y + 4, 22, 14), style.CHIP, style.GOLD)
        hud.label(name, label, align="left")

    def _go(self, path: Path) -> None:
        self._path, self._scroll = path, Scroll()
        self._task = BackgroundTask(lambda _: Listing(subfolders(path), self._offer(path)))

    def _ask_path(self) -> None:
        def go(text: str) -> None:
            self._go(Path(os.path.abspath(os.path.expanduser(text.strip()))))  # noqa: PTH100, PTH111

        self._overlay.open(NameDialog(self._overlay.hardware, "Path", go, longest=400))

    def _finish(self) -> None:
        listing = self._task.result
        if listing and listing.offer.path:
            self.close()
            self._choose(listing.offer.path)
