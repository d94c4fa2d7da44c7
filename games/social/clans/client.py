"""One profile's dealings with its clan: founding, joining, leaving, and posting its runs.

A run is first kept in the profile's own folder and posted from there, so a clan's folder that is
away loses nothing. `keep` and `membership` touch only the data folder; the rest can block.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from games.core import codec
from games.core.background import explain
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.files import write_atomically
from games.core.names import chosen_name
from games.core.sim.run import Run
from games.social.avatars.parts import Banner
from games.social.clans.folder import (
    MAX_ENTRY_BYTES,
    MAX_MEMBERS,
    MEMBERS,
    Clan,
    ClanFolder,
    MemberInfo,
)
from games.social.clans.siege import Entry, Score, Siege, Week, parse
from games.social.clans.standings import LeaderboardScan
from games.social.ids import new_id
from games.social.profiles import Profile

WEEKS_POSTED = 8
"""How many of a profile's latest weeks are posted when they are found missing."""
_WEEK_FILE = re.compile(r"(\d{4})-W(\d\d)\.json")


class Membership(Struct):
    clan: Clan
    folder: str | None
    """None for a clan inside the data folder, so that it moves along with it."""


class ClanClient:
    def __init__(self, home: Path, profile: Profile, siege: Siege) -> None:
        self.profile = profile
        self.siege = siege
        self._home = home
        self._file = profile.folder / "clan.json"
        self._runs = profile.folder / "sieges"

    def membership(self) -> Membership | None:
        try:
            return codec.restore(self._file.read_bytes(), Membership)
        except (OSError, ValueError, RecursionError):
            return None  # It only points at the clan: joining again puts everything back.

    def folder(self, membership: Membership) -> ClanFolder:
        local = self._home / "clans" / membership.clan.id
        return ClanFolder(Path(membership.folder) if membership.folder else local)

    def local_clans(self) -> list[tuple[Path, Clan]]:
        """The clans that this computer's profiles have founded in the data folder."""
        found = []
        for path in sorted((self._home / "clans").glob("*")):
            with suppress(FivefoldError):
                found.append((path, ClanFolder(path).clan()))
        return found

    def found(self, name: str, banner: Banner, path: Path | None = None) -> Membership:
        clan = Clan(id=new_id(), name=chosen_name(name), banner=banner)
        self._refuse_a_second_clan(clan)
        membership = Membership(clan, _storable(path) if path else None)
        self.folder(membership).found(clan)
        return self._enlist(membership)

    def join(self, path: Path) -> Membership:
        """Joining one's own clan again, in a new place, follows a folder that has moved."""
        folder = ClanFolder(path)
        clan = folder.clan()
        self._refuse_a_second_clan(clan)
        members, _ = folder.members_on(MEMBERS)
        if len(members) >= MAX_MEMBERS and self.profile.member not in members:
            raise FivefoldError(f"{clan.name} is full: a clan has at most {MAX_MEMBERS} members")
        is_local = path.resolve() == (self._home / "clans" / clan.id).resolve()
        return self._enlist(Membership(clan, None if is_local else _storable(path)))

    def leave(self) -> Callable[[], None]:
        """Leave at once. Returns the part that can block, which is the `withdrawal`."""
        withdraw = self.withdrawal()
        self._file.unlink(missing_ok=True)
        return withdraw

    def withdrawal(self) -> Callable[[], None]:
        """A call that takes this member's files out of the folder of the present clan."""
        membership, weeks = self.membership(), self._weeks()

        def withdraw() -> None:
            if membership:
                folder = self._open(membership)
                for shelf in (*map(str, weeks), MEMBERS):
                    with suppress(Unreadable):
                        folder.remove(shelf, self.profile.member)

        return withdraw

    def keep(self, run: Run[Any]) -> bool:
        """Keep a siege run, finished or not, if it is the best of its week. Returns whether."""
        week, score = Week.of_seed(run.seed), self.siege.score(run.state)
        best = self.best(week)
        if score == Score(0, 0) or (best and score <= best):
            return False
        try:
            data = self.siege.entry(run)
            self.siege.replay_in(parse(data, Entry), week)
        except (Unreadable, msgspec.DecodeError) as error:
            raise FivefoldError(f"this run cannot be posted: {error}") from error
        if len(data) > MAX_ENTRY_BYTES:
            raise FivefoldError("this run cannot be posted: it is too long")
        write_atomically(self._run_file(week), data)
        return True

    def best(self, week: Week) -> Score | None:
        """The score of the run kept for that week, unless other rules have retired it."""
        try:
            entry = parse(self._run_file(week).read_bytes(), Entry)
            self.siege.replay_in(entry, week)
        except (OSError, Unreadable):
            return None
        return entry.score

    def post(self, checkpoint: Callable[[], None] = lambda: None) -> None:
        """Bring this member's own files in the clan's folder up to date."""
        if membership := self.membership():
            self._post(self._open(membership), checkpoint)

    def post_if_possible(
        self, membership: Membership, checkpoint: Callable[[], None] = lambda: None
    ) -> str | None:
        """Returns why not, for a folder that can still be read. Raises if the clan is not there."""
        folder = self._open(membership)
        try:
            self._post(folder, checkpoint)
        except (FivefoldError, OSError) as error:
            return explain(error)
        return None

    def scan(self, membership: Membership, week: Week) -> LeaderboardScan:
        memory = self._home / "checked-runs" / f"{membership.clan.id}-{week}.json"
        return LeaderboardScan(self.folder(membership), self.siege, week, memory)

    def _open(self, membership: Membership) -> ClanFolder:
        folder = self.folder(membership)
        if folder.clan().id != membership.clan.id:
            raise FivefoldError(f"{folder.shown} now holds another clan")
        return folder

    def _refuse_a_second_clan(self, clan: Clan) -> None:
        present = self.membership()
        if present and present.clan.id != clan.id:
            raise FivefoldError(f"{self.profile.name} must leave {present.clan.name} first")

    def _enlist(self, membership: Membership) -> Membership:
        self.profile.save()
        self._post(self.folder(membership), lambda: None)
        write_atomically(self._file, msgspec.json.encode(membership))
        return membership

    def _post(self, folder: ClanFolder, checkpoint: Callable[[], None]) -> None:
        member = self.profile.member
        card = msgspec.json.encode(MemberInfo(name=self.profile.name, avatar=self.profile.avatar))
        if self._posted(folder, MEMBERS) != card:
            folder.write(MEMBERS, member, card)
        for week in self._weeks()[-WEEKS_POSTED:]:
            kept, posted = self._run_file(week).read_bytes(), self._posted(folder, str(week))
            if posted != kept and not self._adopt(posted, week, checkpoint):
                folder.write(str(week), member, kept)

    def _posted(self, folder: ClanFolder, shelf: str) -> bytes:
        try:
            return folder.read(shelf, self.profile.member)
        except Unreadable:
            return b""

    def _adopt(self, posted: bytes, week: Week, checkpoint: Callable[[], None]) -> bool:
        """A copy of this profile on another machine may have done better, and then that stands."""

        def is_better() -> bool:
            return parse(posted, Entry).score >= (self.best(week) or Score(0, 0))

        try:
            if not is_better():
                return False
            self.siege.check(posted, week, lambda _: checkpoint())
        except Unreadable:
            return False
        if is_better():  # Still: a new run may have been kept during the check.
            write_atomically(self._run_file(week), posted)
        return True

    def _weeks(self) -> list[Week]:
        found = (_WEEK_FILE.fullmatch(path.name) for path in self._runs.glob("*.json"))
        return sorted(Week(int(name[1]), int(name[2])) for name in found if name)

    def _run_file(self, week: Week) -> Path:
        return self._runs / f"{week}.json"


def _storable(path: Path) -> str:
    text = str(path.absolute())
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise FivefoldError("the folder's name is not valid Unicode") from error
    return text
