"""A clan's folder, which other people and their sync tools also write to.

    fivefold-clan.json                      the name and the banner
    members/<member>.json                   a name and an avatar
    <year>-W<week>/<member>.json            that member's best run of the week's siege
    daily/<day>/<game>/<member>.json        their best run of that daily
    daily/<day>/<game>.first/<member>.json  their first

Every call here may block for as long as the folder likes, so none is made on the frame loop.
"""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.names import printable, shown_name
from games.social.avatars.parts import Avatar, Banner
from games.social.contests.kept_runs import MAX_ENTRY_BYTES
from games.social.ids import Id, new_id
from games.social.shared_files import Versioned, parse

CHARTER = "fivefold-clan.json"
MEMBERS = "members"
SUBFOLDER = "Fivefold clan"
MAX_MEMBERS = 1000
MAX_LISTED = 5 * MAX_MEMBERS
MAX_INFO_BYTES = 4 << 10
MAX_CLANS = 32

_MEMBERS_FILE = re.compile(r"([0-9a-f]{16})\.json")
_OWN_SUBFOLDER = re.compile(r"members|\d{4}-W\d\d|daily(/[\w.-]+){0,2}")
# A pipe must not block, nor a link be followed. Windows has neither flag, but a text mode to avoid.
_READ_FLAGS = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Clan(Versioned, kw_only=True):
    id: Id
    name: str
    banner: Banner
    moved_to: str | None = None
    """The clan's new folder, as the computer that moved it calls it."""
    disbanded: bool = False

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
    def because(cls, subfolder: str, name: str, reason: object) -> "Skipped":
        return cls(printable(f"{subfolder}/{name}", 100), printable(str(reason)))


class ClanFolder:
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
        self.describe(clan)

    def describe(self, clan: Clan) -> None:
        _replace(self.path / CHARTER, msgspec.json.encode(clan))

    def members_in(self, subfolder: str) -> tuple[list[str], list[Skipped]]:
        """The members who have a file in the subfolder, and what else lies there."""
        try:
            with os.scandir(self._subfolder(subfolder)) as found:
                names = sorted(entry.name for entry in islice(found, MAX_LISTED + 1))
        except FileNotFoundError:
            return [], []
        except (Unreadable, OSError) as error:
            return [], [Skipped.because(subfolder, "", getattr(error, "strerror", error))]
        members, skipped = [], []
        if len(names) > MAX_LISTED:
            skipped.append(Skipped.because(subfolder, "", f"only {MAX_LISTED} files are looked at"))
        for name in names:
            if own := _MEMBERS_FILE.fullmatch(name):
                members.append(own[1])
            elif "conflict" in name.lower():
                skipped.append(
                    Skipped.because(subfolder, name, "it is a sync tool's conflicted copy")
                )
            elif not name.startswith("."):  # Hidden files are writes that are still under way.
                skipped.append(Skipped.because(subfolder, name, "it is not a member's file"))
        full = f"a clan has at most {MAX_MEMBERS} members"
        skipped += [Skipped.because(subfolder, f"{id}.json", full) for id in members[MAX_MEMBERS:]]
        return members[:MAX_MEMBERS], skipped

    def read(self, subfolder: str, member: str) -> bytes:
        limit = MAX_INFO_BYTES if subfolder == MEMBERS else MAX_ENTRY_BYTES
        return _read(self._subfolder(subfolder) / f"{member}.json", limit)

    def write(self, subfolder: str, member: str, data: bytes) -> None:
        try:
            folder = self._subfolder(subfolder)
        except Unreadable as error:
            raise FivefoldError(f"cannot write to {subfolder} in {self.shown}: {error}") from error
        place = self.path  # Which is never made: an unplugged drive is to stay missing.
        for name in subfolder.split("/"):
            (place := place / name).mkdir(exist_ok=True)
        _replace(folder / f"{member}.json", data)

    def remove_member(self, member: str) -> None:
        for subfolder in self._subfolders(self.path):
            (self.path / subfolder / f"{member}.json").unlink(missing_ok=True)

    def copy_to(self, other: "ClanFolder") -> None:
        """Only the members' files that can be read, and never through a link."""
        for subfolder in list(self._subfolders(self.path)):
            for member in self.members_in(subfolder)[0]:
                with suppress(Unreadable):
                    other.write(subfolder, member, self.read(subfolder, member))

    def neighbours(self) -> list[tuple[Path, Clan]]:
        """The other clans in the shared folder: those beside this one, around it or inside it."""
        found = dict(find_clans(self.path.parent) + find_clans(self.path))
        return [(path, clan) for path, clan in found.items() if path != self.path][:MAX_CLANS]

    def _subfolders(self, parent: Path) -> Iterator[str]:
        """Those that are this clan's own: another clan may lie inside it."""
        for path in parent.iterdir():
            name = path.relative_to(self.path).as_posix()
            if _OWN_SUBFOLDER.fullmatch(name) and path.is_dir() and not _is_link(path):
                yield name
                yield from self._subfolders(path)

    def _subfolder(self, subfolder: str) -> Path:
        path = self.path
        for name in subfolder.split("/"):
            if _is_link(path := path / name):
                raise Unreadable("it is a link")
        return path


def find_clans(path: Path) -> list[tuple[Path, Clan]]:
    """The clans in this folder and its subfolders, less those that have moved or disbanded."""
    places, clans = [path], []
    with suppress(OSError), os.scandir(path) as found:
        places += sorted(
            Path(e) for e in islice(found, MAX_LISTED) if e.is_dir(follow_symlinks=False)
        )
    for place in places:
        with suppress(FivefoldError, OSError):
            clan = ClanFolder(place).clan()
            if not (clan.moved_to or clan.disbanded):
                clans.append((place, clan))
    return clans


def place_for_new_clan(path: Path) -> Path:
    """The folder itself if it is empty, and else a new subfolder."""
    if not path.exists() or all(entry.name[0] == "." for entry in path.iterdir()):
        return path
    places = (path / (f"{SUBFOLDER} {n}" if n > 1 else SUBFOLDER) for n in count(1))
    return next(place for place in places if not os.path.lexists(place))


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
