"""One profile's dealings with its clan: founding, joining, leaving, and posting its runs.

A run is first kept in the profile's own folder and posted from there, so a clan's folder that is
away loses nothing. `runs` and `membership` touch only the data folder; the rest can block.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from games.core import codec
from games.core.background import explain
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.names import chosen_name, printable
from games.social.avatars.parts import Avatar, Banner, starter_avatar
from games.social.clans.folder import (
    CHARTER,
    MAX_MEMBERS,
    MEMBERS,
    SUBFOLDER,
    Clan,
    ClanFolder,
    MemberInfo,
    find_clans,
)
from games.social.clans.leaderboard import LeaderboardScan
from games.social.clans.league import ClanRow, rank_clans
from games.social.contests.contest import Contest
from games.social.contests.kept_runs import KeptRuns
from games.social.contests.schedule import Schedule
from games.social.ids import new_id
from games.social.profiles import Profile
from games.social.shared_files import parse

LATEST_POSTED = 8
"""How many of a profile's latest weeks and days are posted when they are found missing."""


class Membership(Struct):
    clan: Clan
    folder: str | None
    """None for a clan inside the data folder, so that it moves along with it."""


class ClanClient:
    def __init__(self, home: Path, profile: Profile, schedule: Schedule) -> None:
        self.profile = profile
        self.runs = KeptRuns(profile, schedule)
        self._home = home
        self._writer = profile.writer

    @property
    def _file(self) -> Path:
        return self.profile.folder / "clan.json"

    @property
    def _leaving(self) -> Path:
        return self.profile.folder / "clans-to-leave.json"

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
        return find_clans(self._home / "clans")

    def found(self, name: str, banner: Banner, path: Path | None = None) -> Membership:
        clan = Clan(id=new_id(), name=chosen_name(name), banner=banner)
        self._refuse_a_second_clan(clan)
        membership = Membership(clan, _storable(path) if path else None)
        self.folder(membership).found(clan)
        return self._enlist(membership)

    def join(self, path: Path) -> Membership:
        """Joining one's own clan again, in a new place, follows a folder that has moved."""
        found = [c for c in find_clans(path) if c[0] == path or c[0].name.startswith(SUBFOLDER)]
        if len(found) > 1 and found[0][0] != path:
            places = ", ".join(printable(place.name) for place, _ in found)
            raise FivefoldError(f"there are several clans in that folder: choose one of {places}")
        path = found[0][0] if found else path
        clan = ClanFolder(path).clan()
        folder = self._open(Membership(clan, _storable(path)))
        self._refuse_a_second_clan(clan)
        members, _ = folder.members_in(MEMBERS)
        if len(members) >= MAX_MEMBERS and self.profile.member not in members:
            raise FivefoldError(f"{clan.name} is full: a clan has at most {MAX_MEMBERS} members")
        self._identify(folder)
        self._stand_out(folder, members)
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

    def refresh(self, membership: Membership) -> Membership:
        """Read the clan's name and banner again. One that left the data folder is followed."""
        clan = self.folder(membership).clan()
        if clan.id != membership.clan.id:
            return membership
        fresh = Membership(clan, membership.folder)
        if clan.moved_to and membership.folder is None:  # Only this computer can have written it.
            fresh = Membership(structs.replace(clan, moved_to=None), clan.moved_to)
        if fresh != membership == self.membership():
            self._writer.write(self._file, msgspec.json.encode(fresh))
        return fresh

    def change(self, membership: Membership, **changes: Any) -> Membership:
        """Give the clan another name or banner, disband it, or reopen it. No run is touched."""
        folder = self._open(membership, disbanded_too=True)
        folder.describe(structs.replace(folder.clan(), **changes))
        return self.refresh(membership)

    def move(self, membership: Membership, path: Path) -> Membership:
        """Copy the clan into another folder, and leave word of that in the old one."""
        old, new = self._open(membership), ClanFolder(path)
        moved = Membership(old.clan(), _storable(path))
        if os.path.lexists(path / CHARTER):
            raise FivefoldError(f"there is already a clan in {new.shown}")
        path.mkdir(parents=True, exist_ok=True)
        old.copy_to(new)
        new.found(moved.clan)
        old.describe(structs.replace(moved.clan, moved_to=moved.folder))
        return self._enlist(moved)

    def post(self, checkpoint: Callable[[], None] = lambda: None) -> None:
        """Bring this member's own files in the clan's folder up to date."""
        try:
            self.withdraw()
        finally:  # A clan that was left, and is away, must not hold up the present one.
            if membership := self.membership():
                self._post(self._open(self.refresh(membership)), checkpoint)

    def post_if_possible(
        self,
        membership: Membership,
        contest: Contest,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> str | None:
        """Post one contest's runs. Returns why not, or raises if the clan is not there at all."""
        folder = self._open(membership)
        try:
            self._post(folder, checkpoint, [contest])
        except (FivefoldError, OSError) as error:
            return explain(error)
        return None

    def scan(self, membership: Membership, contest: Contest) -> LeaderboardScan:
        return self._scan(self.folder(membership), membership.clan, contest)

    def league(
        self,
        membership: Membership,
        contest: Contest,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> list[ClanRow]:
        """This clan and the others in its shared folder, each by its own proved runs."""
        folder = self.folder(membership)
        others = {clan.id: (ClanFolder(path), clan) for path, clan in folder.neighbours()}
        clans = (others | {membership.clan.id: (folder, membership.clan)}).values()
        return rank_clans([(c, self._scan(at, c, contest).run(checkpoint)) for at, c in clans])

    def _scan(self, folder: ClanFolder, clan: Clan, contest: Contest) -> LeaderboardScan:
        cache = self._home / "checked-runs" / f"{clan.id}-{contest.name.replace('/', '-')}.json"
        return LeaderboardScan(folder, contest, cache, self._writer)

    def _open(self, membership: Membership, *, disbanded_too: bool = False) -> ClanFolder:
        folder = self.folder(membership)
        clan = folder.clan()
        if clan.id != membership.clan.id:
            raise FivefoldError(f"{folder.shown} now holds another clan")
        if clan.moved_to:
            raise FivefoldError(
                f"{clan.name} has moved to {printable(clan.moved_to)}: join it there"
            )
        if clan.disbanded and not disbanded_too:
            raise FivefoldError(f"{clan.name} has been disbanded")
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
        members, _ = folder.members_in(MEMBERS)
        names = [contest.name for contest in self.runs.contests(LATEST_POSTED)]
        runs = [(name, run) for name in names if (run := self.runs.read(name))]
        own = [m for m in members if any(self._posted(folder, at, m) == run for at, run in runs)]
        if not own and len(members) == 1 and self.membership():
            own = members
        for member in own[:1]:
            profile.member = member
            with suppress(Unreadable):
                info = parse(folder.read(MEMBERS, member), MemberInfo)
                profile.name, profile.avatar = info.name, info.avatar
        profile.save()

    def _stand_out(self, folder: ClanFolder, members: list[str]) -> None:
        """Someone who never chose an avatar gets one unlike those of the clan's members."""
        taken = set()
        for member in set(members) - {self.profile.member}:
            with suppress(Unreadable):
                taken.add(parse(folder.read(MEMBERS, member), MemberInfo).avatar)
        if self.profile.avatar == Avatar() and Avatar() in taken:
            starters = (starter_avatar(number) for number in range(1, MAX_MEMBERS))
            self.profile.avatar = next((a for a in starters if a not in taken), Avatar())
            self.profile.save()

    def _post(
        self,
        folder: ClanFolder,
        checkpoint: Callable[[], None],
        contests: list[Contest] | None = None,
    ) -> None:
        self._identify(folder)
        member = self.profile.member
        info = msgspec.json.encode(MemberInfo(name=self.profile.name, avatar=self.profile.avatar))
        if self._posted(folder, MEMBERS) != info:
            folder.write(MEMBERS, member, info)
        for contest in contests or self.runs.contests(LATEST_POSTED):
            for name in contest.entry_names:
                kept = self.runs.read(name)
                posted = self._posted(folder, name) if kept else b""
                if posted != kept and not self._adopt(posted, contest, name, checkpoint):
                    folder.write(name, member, kept)

    def _posted(self, folder: ClanFolder, subfolder: str, member: str | None = None) -> bytes:
        try:
            return folder.read(subfolder, member or self.profile.member)
        except Unreadable:
            return b""

    def _adopt(
        self, posted: bytes, contest: Contest, name: str, checkpoint: Callable[[], None]
    ) -> bool:
        """A copy of this profile on another machine may have played first, or done better."""

        def stands() -> bool:
            claim, own = contest.read(posted)[0], self.runs.best(contest)
            return name == contest.first_attempts or contest.merit(claim) >= contest.merit(own)

        try:
            if not stands():
                return False
            contest.check(posted, lambda _: checkpoint())
        except Unreadable:
            return False
        if stands():  # Still: a new run may have been kept during the check.
            self.runs.write(name, posted)
        return True


def _storable(path: Path) -> str:
    text = str(path.absolute())
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise FivefoldError("the folder's name is not valid Unicode") from error
    return text
