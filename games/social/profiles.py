"""The people who share this computer. Each has a numbered folder with all of their saves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct, field

from games.core import codec
from games.core.errors import FivefoldError
from games.core.files import write_atomically
from games.core.names import chosen_name, printable, shown_name
from games.social.avatars.parts import PARTS, Avatar
from games.social.ids import Id, new_id

FIRST = "1"
FIRST_NAME = "Player"
MAX_PROFILES = 24
_FILE = "profile.json"
_MAX_BYTES = 4 << 10


class _Stored(Struct):
    name: str = FIRST_NAME
    avatar: Avatar = Avatar()
    member: Id = field(default_factory=new_id)
    version: int = 1


@dataclass
class Profile:
    folder: Path
    name: str
    avatar: Avatar
    member: str
    """What its files in a clan's folder are called."""

    def save(self) -> None:
        stored = _Stored(self.name, self.avatar, self.member)
        write_atomically(self.folder / _FILE, msgspec.json.encode(stored))


class Profiles:
    """Someone who never opens the profiles has one all the same, and no file is written for it."""

    def __init__(self, home: Path, notify: Callable[[str], None]) -> None:
        self.home = home
        self._root = home / "profiles"
        self._pointer = home / "current-profile.txt"
        self._notify = notify
        folders = [path for path in self._root.glob("*") if path.is_dir()]
        folders.sort(key=lambda path: (len(path.name), path.name))
        self.all = [self._read(folder) for folder in folders or [self._root / FIRST]]
        self.current = self.all[0]
        with suppress(OSError, ValueError):
            chosen = self._pointer.read_text("utf-8-sig").strip()
            self.current = next((p for p in self.all if p.folder.name == chosen), self.current)

    def create(self, name: str) -> Profile:
        if len(self.all) >= MAX_PROFILES:
            raise FivefoldError(f"there can be at most {MAX_PROFILES} profiles")
        name = self._free_name(name)
        self.current.save()  # A first profile that has played nothing has no folder yet.
        number = next(n for n in count(1) if not self._was_used(str(n)))
        profile = Profile(self._root / str(number), name, _starter_avatar(number), new_id())
        profile.save()
        self.all.append(profile)
        return profile

    def switch(self, profile: Profile) -> None:
        write_atomically(self._pointer, profile.folder.name.encode(errors="replace"))
        self.current = profile

    def rename(self, profile: Profile, name: str) -> None:
        profile.name = self._free_name(name, profile)
        profile.save()

    def delete(self, profile: Profile) -> Path:
        """Nothing is erased: moving the returned folder back into `profiles` undoes this."""
        if profile is self.current:
            raise FivefoldError("switch to another profile first")
        profile.save()
        bin_, name = self._bin, profile.folder.name
        bin_.mkdir(exist_ok=True)
        places = (bin_ / (f"{name}-{n}" if n else name) for n in count())
        resting_place = profile.folder.rename(next(path for path in places if not path.exists()))
        self.all.remove(profile)
        return resting_place

    @property
    def _bin(self) -> Path:
        return self.home / "deleted-profiles"

    def _was_used(self, folder: str) -> bool:
        return (self._root / folder).exists() or (self._bin / folder).exists()

    def _free_name(self, text: str, own: Profile | None = None) -> str:
        name = chosen_name(text)
        if any(p.name.casefold() == name.casefold() for p in self.all if p is not own):
            raise FivefoldError(f"there is already a profile called {name}")
        return name

    def _read(self, folder: Path) -> Profile:
        path, stored = folder / _FILE, _Stored()
        try:
            with path.open("rb") as file:
                stored = codec.restore(file.read(_MAX_BYTES), _Stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, RecursionError):
            with suppress(OSError):
                path.rename(path.with_name(f"profile-damaged-{new_id()[:6]}.json"))
            self._notify(
                f"The name and avatar of profile {printable(folder.name)} could not be read, "
                "and were set aside. Its saves are untouched."
            )
        return Profile(folder, shown_name(stored.name), stored.avatar, stored.member)


def _starter_avatar(number: int) -> Avatar:
    """Each new profile looks unlike the one before, in parts that cost nothing."""

    def pick(slot: str, stride: int) -> str:
        free = [part.name for part in PARTS[slot] if not part.price and not part.boss]
        return free[(number - 1) * stride % len(free)]

    return Avatar(
        hair=pick("hair", 4),
        face=pick("face", 1),
        skin=pick("skin", 3),
        hair_colour=pick("hair_colour", 3),
        cloth=pick("cloth", 2),
    )
