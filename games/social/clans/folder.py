"""A clan's folder, which other people and their sync tools also write to.

    fivefold-clan.json            the name and the banner, written once
    members/<member>.json         a name and an avatar
    <year>-W<week>/<member>.json  that member's best run of the week

Every call here may block for as long as the folder likes, so none is made on the frame loop.
"""

import os
import re
import stat
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.names import printable, shown_name
from games.social.avatars.parts import Avatar, Banner
from games.social.clans.siege import Versioned, parse
from games.social.ids import Id, new_id

CHARTER = "fivefold-clan.json"
MEMBERS = "members"
SUBFOLDER = "Fivefold clan"
"""A new clan goes in here when the chosen folder already holds other things."""
MAX_MEMBERS = 1000
MAX_LISTED = 5 * MAX_MEMBERS
MAX_INFO_BYTES = 4 << 10
MAX_ENTRY_BYTES = 1 << 20

_MEMBERS_FILE = re.compile(r"([0-9a-f]{16})\.json")
# A pipe must not block, nor a link be followed. Windows has neither flag, but a text mode to avoid.
_READ_FLAGS = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Clan(Versioned, kw_only=True):
    id: Id
    name: str
    banner: Banner

    def __post_init__(self) -> None:
        self.name = shown_name(self.name)


class MemberInfo(Versioned, kw_only=True):
    """How a member appears to the others."""

    name: str
    avatar: Avatar

    def __post_init__(self) -> None:
        self.name = shown_name(self.name)


class Skipped(NamedTuple):
    file: str
    reason: str

    @classmethod
    def because(cls, shelf: str, name: str, reason: object) -> "Skipped":
        return cls(printable(f"{shelf}/{name}", 100), printable(str(reason)))


class ClanFolder:
    """A shelf is one of its subfolders: the members', or a week's."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.shown = printable(str(path), 300)

    def clan(self) -> Clan:
        if not self.path.is_dir():
            raise FivefoldError(f"the folder {self.shown} is missing")
        if not os.path.lexists(self.path / CHARTER):
            raise FivefoldError(f"there is no clan in {self.shown}")
        try:
            return parse(_read(self.path / CHARTER, MAX_INFO_BYTES), Clan)
        except Unreadable as error:
            reason = printable(str(error))
            raise FivefoldError(f"cannot read the clan in {self.shown}: {reason}") from error

    def found(self, clan: Clan) -> None:
        if os.path.lexists(self.path / CHARTER):
            raise FivefoldError(f"there is already a clan in {self.shown}: join it instead")
        self.path.mkdir(parents=True, exist_ok=True)
        _replace(self.path / CHARTER, msgspec.json.encode(clan))

    def members_on(self, shelf: str) -> tuple[list[str], list[Skipped]]:
        """The members who have a file on the shelf, and what else lies there."""
        try:
            with os.scandir(self._shelf(shelf)) as found:
                names = sorted(entry.name for entry in islice(found, MAX_LISTED + 1))
        except FileNotFoundError:
            return [], []
        except (Unreadable, OSError) as error:
            return [], [Skipped.because(shelf, "", getattr(error, "strerror", error))]
        members, skipped = [], []
        if len(names) > MAX_LISTED:
            skipped.append(Skipped.because(shelf, "", f"only {MAX_LISTED} files are looked at"))
        for name in names:
            if own := _MEMBERS_FILE.fullmatch(name):
                members.append(own[1])
            elif "conflict" in name.lower():
                skipped.append(Skipped.because(shelf, name, "it is a sync tool's conflicted copy"))
            elif not name.startswith("."):  # Hidden files are writes that are still under way.
                skipped.append(Skipped.because(shelf, name, "it is not a member's file"))
        full = f"a clan has at most {MAX_MEMBERS} members"
        skipped += [Skipped.because(shelf, f"{id}.json", full) for id in members[MAX_MEMBERS:]]
        return members[:MAX_MEMBERS], skipped

    def read(self, shelf: str, member: str) -> bytes:
        limit = MAX_INFO_BYTES if shelf == MEMBERS else MAX_ENTRY_BYTES
        return _read(self._shelf(shelf) / f"{member}.json", limit)

    def write(self, shelf: str, member: str, data: bytes) -> None:
        try:
            folder = self._shelf(shelf)
        except Unreadable as error:
            raise FivefoldError(f"cannot write to {shelf} in {self.shown}: {error}") from error
        folder.mkdir(exist_ok=True)  # Never its parents: an unplugged drive is to stay missing.
        _replace(folder / f"{member}.json", data)

    def remove_member(self, member: str) -> None:
        for shelf in self.path.iterdir():
            if shelf.is_dir() and not _is_link(shelf):
                (shelf / f"{member}.json").unlink(missing_ok=True)

    def _shelf(self, shelf: str) -> Path:
        path = self.path / shelf
        if _is_link(path):
            raise Unreadable("it is a link")
        return path


def find_clan(path: Path) -> tuple[Path, Clan] | None:
    """The clan that was founded in this folder, and where exactly it lies."""
    for place in (path, path / SUBFOLDER):
        with suppress(FivefoldError):
            return place, ClanFolder(place).clan()
    return None


def place_for_new_clan(path: Path) -> Path:
    with os.scandir(path) as found:
        return path / SUBFOLDER if any(entry.name[0] != "." for entry in found) else path


def _is_link(path: Path) -> bool:
    """Windows' junctions count too. Its other reparse points are files that a cloud drive holds."""
    try:
        status = path.lstat()
    except OSError:
        return False
    junction = 0xA0000003
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == junction


def _read(path: Path, limit: int) -> bytes:
    try:
        if not stat.S_ISREG(path.lstat().st_mode):
            raise Unreadable("it is a link" if _is_link(path) else "it is not a plain file")
        with os.fdopen(os.open(path, _READ_FLAGS), "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unreadable(f"it cannot be read ({error.strerror})") from error
    if len(data) > limit:
        raise Unreadable(f"it is over the limit of {limit >> 10} KiB")
    return data


def _replace(path: Path, data: bytes) -> None:
    """Atomically, through a new file whose name nobody could have laid a link under."""
    temporary = path.with_name(f".{new_id()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
