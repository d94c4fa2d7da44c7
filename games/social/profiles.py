"""The people who share this computer. Each has a numbered folder with all of their saves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from games.core import codec
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.files import unused_name
from games.core.names import chosen_name, printable, shown_name
from games.core.storage.writer import SET_ASIDE, FileWriter
from games.social.avatars.parts import Avatar, starter_avatar
from games.social.ids import Id, new_id

FIRST = "1"
FIRST_NAME = "Player"
MAX_PROFILES = 24
_FILE = "profile.json"
_MAX_BYTES = 4 << 10


class _Stored(Struct, kw_only=True):
    name: str = FIRST_NAME
    avatar: Avatar = Avatar()
    member: Id
    version: int = 1


@dataclass
class Profile:
    folder: Path
    writer: FileWriter = field(compare=False, repr=False)
    name: str = FIRST_NAME
    avatar: Avatar = field(default_factory=Avatar)
    member: str = field(default_factory=new_id)
    """What its files in a clan's folder are called."""
    stored: bool = False
    """Until it is, `member` will be another at the next start, so nothing may be posted by it."""

    def save(self) -> None:
        path = self.folder / _FILE
        self.writer.write(path, self._encoded())
        self.writer.write(self._backup, self._encoded(), owner=path)
        self.stored = True

    def load(self) -> str | None:
        """From its file, or else the backup. Returns why the file is damaged. Raises OSError."""
        path, damage = self.folder / _FILE, None
        try:
            self._read(path)
        except FileNotFoundError:
            pass
        except Unreadable as error:
            damage = str(error)
            self.writer.set_aside(path, self.folder / SET_ASIDE)
        self.writer.note(self._backup)
        if not self.stored:
            with suppress(FileNotFoundError, Unreadable):
                self._read(self._backup)
                self.save()
        elif not self.writer.exists(self._backup):
            self.writer.write(self._backup, self._encoded(), owner=path)
        return damage

    @property
    def _backup(self) -> Path:
        return self.folder / "backups" / _FILE

    def _encoded(self) -> bytes:
        return msgspec.json.encode(_Stored(name=self.name, avatar=self.avatar, member=self.member))

    def _read(self, path: Path) -> None:
        stored = codec.read(self.writer.read(path), _Stored, _MAX_BYTES)
        self.name, self.avatar = shown_name(stored.name), stored.avatar
        self.member, self.stored = stored.member, True


class Profiles:
    """Someone who never opens the profiles has one all the same, and no file is written for it."""

    def __init__(self, home: Path, writer: FileWriter, notify: Callable[[str], None]) -> None:
        self._writer, self._notify = writer, notify
        self._root, self._bin = home / "profiles", home / "deleted-profiles"
        self._pointer = home / "current-profile.txt"
        self.all = [self._read(folder) for folder in _folders(self._root) or [self._root / FIRST]]
        self.deleted = [Profile(folder, writer) for folder in _folders(self._bin)]
        for profile in self.deleted:
            with suppress(OSError):
                profile.load()
        self.current = self.all[0]
        with suppress(OSError, Unreadable):
            chosen = codec.check_limits(writer.read(self._pointer)).decode().strip()
            self.current = next((p for p in self.all if p.folder.name == chosen), self.current)

    def create(self, name: str) -> Profile:
        self._check_room()
        name = self._free_name(name)
        if not self.current.folder.exists():  # A first profile that has played nothing.
            self.current.save()
        number = self._free_number()
        profile = Profile(self._root / str(number), self._writer, name, starter_avatar(number - 1))
        profile.save()
        self.all.append(profile)
        return profile

    def switch(self, profile: Profile) -> None:
        self._writer.overwrite(self._pointer, profile.folder.name.encode(errors="replace"))
        self.current = profile

    def rename(self, profile: Profile, name: str) -> None:
        profile.name = self._free_name(name, profile)
        profile.save()

    def delete(self, profile: Profile) -> None:
        """Nothing is erased: its folder moves, and `restore` moves it back."""
        if profile is self.current:
            raise FivefoldError("switch to another profile first")
        place = self._bin / profile.folder.name
        self._move(profile, unused_name(self._bin, place) if place.exists() else place)
        self.all.remove(profile)
        self.deleted.append(profile)

    def restore(self, profile: Profile) -> None:
        self._check_room()
        place = self._root / profile.folder.name
        self._move(profile, self._root / str(self._free_number()) if place.exists() else place)
        self.deleted.remove(profile)
        self.all.append(profile)

    def _move(self, profile: Profile, place: Path) -> None:
        self._writer.move_folder(profile.folder, place)
        profile.folder = place
        profile.load()

    def _check_room(self) -> None:
        if len(self.all) >= MAX_PROFILES:
            raise FivefoldError(f"there can be at most {MAX_PROFILES} profiles")

    def _free_number(self) -> int:
        folders = [*_folders(self._root), *(p.folder for p in self.all + self.deleted)]
        used = {folder.name for folder in folders}
        return next(number for number in count(1) if str(number) not in used)

    def _free_name(self, text: str, own: Profile | None = None) -> str:
        name = chosen_name(text)
        if any(p.name.casefold() == name.casefold() for p in self.all if p is not own):
            raise FivefoldError(f"there is already a profile called {name}")
        return name

    def _read(self, folder: Path) -> Profile:
        profile = Profile(folder, self._writer)
        what = f"The name and avatar of profile {printable(folder.name)}"
        try:
            if profile.load() and not profile.stored:
                self._notify(f"{what} could not be read, and were set aside. Its saves are safe.")
        except OSError as error:
            self._notify(f"{what} cannot be read just now: {error.strerror}. Nothing is changed.")
        return profile


def _folders(parent: Path) -> list[Path]:
    """In the order of their numbers."""
    with suppress(OSError):
        folders = [path for path in parent.iterdir() if path.is_dir() and path.name[0] != "."]
        return sorted(folders, key=lambda path: (len(path.name), path.name))
    return []
