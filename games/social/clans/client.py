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
        self._writer = profile.writer

    @property
    def _file(self) -> Path:
        return self.profile.folder / "clan.json"

    @property
    def _leaving(self) -> Path:
        return self.profile.folder / "clans-to-leave.json"

    @property
    def _runs(self) -> Path:
        return self.profile.folder / "sieges"

    def membership(self) -> Membership | None:
        try:
            return codec.read(self._writer.read(self._file), Membership)
        except (OSError, Unreadable):
            return None  # It only points at the clan: joining again puts everything back.

    def clans_to_leave(self) -> list[Membership]:
        """Those whose folders still hold this member's files."""
        try:
            return codec.read(self._writer.read(self._leaving), list[Membership])
        except (OSError, Unreadable):
            return []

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

    def leave(self) -> None:
        """Leave at once. The member's files go with the next `withdraw` that finds the folder."""
        self.plan_withdrawal()
        self._writer.remove(self._file)

    def plan_withdrawal(self) -> None:
        if membership := self.membership():
            self._plan_to_leave(membership.clan, membership)

    def withdraw(self) -> None:
        """Take this member's files out of each clan that it has left. Raises if one is away."""
        failures = []
        for membership in self.clans_to_leave():
            try:
                folder = self.folder(membership)
                if folder.clan().id == membership.clan.id:
                    self._identify(folder)
                    folder.remove_member(self.profile.member)
                self._plan_to_leave(membership.clan, None)
            except (FivefoldError, OSError) as error:
                failures.append(error)
        if failures:
            raise failures[0]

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
        self._writer.write(self._run_file(week), data)
        return True

    def best(self, week: Week) -> Score | None:
        """The score of the run kept for that week, unless other rules have retired it."""
        try:
            entry = parse(self._writer.read(self._run_file(week)), Entry)
            self.siege.replay_in(entry, week)
        except (OSError, Unreadable):
            return None
        return entry.score

    def post(self, checkpoint: Callable[[], None] = lambda: None) -> None:
        """Bring this member's own files in the clan's folder up to date."""
        try:
            self.withdraw()
        finally:  # A clan that was left, and is away, must not hold up the present one.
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
        self._identify(self.folder(membership))
        if not self._writer.flush():  # Or the next start would join again, as another member.
            raise FivefoldError(f"cannot save the profile: {self._writer.failure}")
        self._post(self.folder(membership), lambda: None)
        self._plan_to_leave(membership.clan, None)
        self._writer.write(self._file, msgspec.json.encode(membership))
        return membership

    def _plan_to_leave(self, clan: Clan, membership: Membership | None) -> None:
        """With no membership, there is nothing left to do about that clan."""
        before = self.clans_to_leave()
        after = [each for each in before if each.clan.id != clan.id]
        after += [membership] if membership else []
        if after and after != before:
            self._writer.write(self._leaving, msgspec.json.encode(after))
        elif before and not after:
            self._writer.remove(self._leaving)

    def _identify(self, folder: ClanFolder) -> None:
        """A profile that has lost its id finds it in the clan's folder, to stay one member."""
        profile = self.profile
        if not profile.stored:
            profile.load()
        if profile.stored:
            return
        members, _ = folder.members_on(MEMBERS)
        runs = [
            (str(w), self._writer.read(self._run_file(w))) for w in self._weeks()[-WEEKS_POSTED:]
        ]
        own = [m for m in members if any(self._posted(folder, w, m) == run for w, run in runs)]
        if not own and len(members) == 1 and self.membership():
            own = members
        for member in own[:1]:
            profile.member = member
            with suppress(Unreadable):
                info = parse(folder.read(MEMBERS, member), MemberInfo)
                profile.name, profile.avatar = info.name, info.avatar
        profile.save()

    def _post(self, folder: ClanFolder, checkpoint: Callable[[], None]) -> None:
        self._identify(folder)
        member = self.profile.member
        card = msgspec.json.encode(MemberInfo(name=self.profile.name, avatar=self.profile.avatar))
        if self._posted(folder, MEMBERS) != card:
            folder.write(MEMBERS, member, card)
        for week in self._weeks()[-WEEKS_POSTED:]:
            kept, posted = self._writer.read(self._run_file(week)), self._posted(folder, str(week))
            if posted != kept and not self._adopt(posted, week, checkpoint):
                folder.write(str(week), member, kept)

    def _posted(self, folder: ClanFolder, shelf: str, member: str | None = None) -> bytes:
        try:
            return folder.read(shelf, member or self.profile.member)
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
            self._writer.write(self._run_file(week), posted)
        return True

    def _weeks(self) -> list[Week]:
        found = (_WEEK_FILE.fullmatch(path.name) for path in self._writer.files_in(self._runs))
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
