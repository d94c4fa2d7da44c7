"""A contest's table in one clan, made of runs that this computer has replayed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import msgspec

from games.core import codec
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.names import printable
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.storage.writer import FileWriter
from games.social.avatars.parts import Avatar
from games.social.clans.folder import MEMBERS, ClanFolder, MemberInfo, Skipped
from games.social.contests.contest import Contest, Score
from games.social.shared_files import parse

CACHE_EVERY = 20
"""Checks between writes of their verdicts."""

Verdict = Score | str
"""What an entry plays out to, or why it does not count."""


class Row(NamedTuple):
    member: str
    name: str
    avatar: Avatar
    score: Score | None = None
    first: Score | None = None
    """In a daily, that of the first attempt."""
    rank: int | None = None
    """Equal scores share one."""
    waiting: bool = False
    """Whether it has a run that is yet to be checked."""


@dataclass(frozen=True)
class Standings:
    contest: Contest = field(compare=False)
    rows: list[Row] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def total(self) -> int:
        """The first figure of every member's best run together: a siege's days."""
        return int(sum(row.score.figures[0] for row in self.rows if row.score))


class LeaderboardScan:
    """Reads one contest in a clan's folder. Another thread may watch `standings` and `progress`."""

    def __init__(
        self, folder: ClanFolder, contest: Contest, cache: Path, writer: FileWriter
    ) -> None:
        self.standings: Standings | None = None
        self.progress = (0.0, 0)
        """The runs checked so far, with a share of the present one, and how many needed it."""
        self._folder, self._contest, self._cache, self._writer = folder, contest, cache, writer
        self._subfolders = contest.entry_names
        self._members: dict[str, MemberInfo] = {}
        self._hashes: dict[tuple[str, str], str] = {}
        """By subfolder and member."""
        self._verdicts: dict[str, Verdict] = {}
        self._skipped: list[Skipped] = []

    def run(self, checkpoint: Callable[[], None] = lambda: None) -> Standings:
        """Show what is cached, then check the rest. `checkpoint` is called very often."""
        self._verdicts = self._read_cache()
        self._read_folder(checkpoint)
        standings = self._rank()
        unchecked = [place for place, key in self._hashes.items() if key not in self._verdicts]
        try:
            for done, place in enumerate(unchecked):
                if self._hashes[place] not in self._verdicts:  # A first run is often the best too.
                    self._check(place, done, len(unchecked), checkpoint)
                    standings = self._rank()
                if (done + 1) % CACHE_EVERY == 0:
                    self._write_cache()
        finally:
            if unchecked:
                self._write_cache()
        self.progress = (len(unchecked), len(unchecked))
        return standings

    def replay_of(self, member: str) -> Replay[Action]:
        """The very run that was ranked."""
        place = self._contest.name, member
        try:
            data = self._folder.read(*place)
            if self._hash(data) != self._hashes.get(place):
                raise Unreadable("it has changed since it was checked")
            return self._contest.read(data)[1]
        except Unreadable as error:
            raise FivefoldError(f"cannot show that run: {printable(str(error))}") from error

    def _read_folder(self, checkpoint: Callable[[], None]) -> None:
        for subfolder in MEMBERS, *self._subfolders:
            members, strays = self._folder.members_in(subfolder)
            self._skipped += strays
            for member in members:
                checkpoint()
                try:
                    if subfolder != MEMBERS and member not in self._members:
                        raise Unreadable("its member's own file is missing or unreadable")
                    data = self._folder.read(subfolder, member)
                    if subfolder == MEMBERS:
                        self._members[member] = parse(data, MemberInfo)
                    else:
                        self._hashes[subfolder, member] = self._hash(data)
                except Unreadable as error:
                    self._skipped.append(Skipped.because(subfolder, f"{member}.json", error))

    def _check(
        self, place: tuple[str, str], done: int, total: int, checkpoint: Callable[[], None]
    ) -> None:
        def report(share: float) -> None:
            self.progress = (done + share, total)
            checkpoint()

        report(0)
        # Read again rather than kept, so that memory does not grow with the clan.
        try:
            data = self._folder.read(*place)
        except Unreadable as error:
            del self._hashes[place]
            self._skipped.append(Skipped.because(place[0], f"{place[1]}.json", error))
            return
        key = self._hashes[place] = self._hash(data)
        try:
            self._verdicts[key] = self._contest.check(data, report)
        except Unreadable as error:
            self._verdicts[key] = printable(str(error))

    def _rank(self) -> Standings:
        contest, rows, skipped = self._contest, [], self._skipped.copy()
        seen: Counter[str] = Counter()
        for member, info in self._members.items():
            seen[info.name] += 1
            name = info.name if seen[info.name] == 1 else f"{info.name} ({seen[info.name]})"
            scores: list[Score | None] = []
            for subfolder in self._subfolders:
                verdict = self._verdicts.get(self._hashes.get((subfolder, member), ""))
                if isinstance(verdict, str):
                    reason = f"{name}'s run does not count: {verdict}"
                    skipped.append(Skipped.because(subfolder, f"{member}.json", reason))
                scores.append(verdict if isinstance(verdict, Score) else None)
            key = self._hashes.get((contest.name, member))
            first = scores[1] if contest.is_daily else None
            waiting = key is not None and key not in self._verdicts
            rows.append(Row(member, name, info.avatar, scores[0], first, waiting=waiting))
        rows.sort(key=lambda row: row.name.casefold())
        rows.sort(key=lambda row: (contest.merit(row.score), row.waiting), reverse=True)
        ranks: dict[Score, int] = {}
        for place, row in enumerate(rows):
            if row.score:
                rows[place] = row._replace(rank=ranks.setdefault(row.score, place + 1))
        self.standings = Standings(contest, rows, skipped)
        return self.standings

    def _hash(self, data: bytes) -> str:
        """A verdict holds for these bytes, in this contest and under these rulesets."""
        terms = f"{self._contest.name} {' '.join(self._contest.rulesets)}\n".encode()
        return blake2b(terms + data, digest_size=20).hexdigest()

    # The cache only saves time: without it, runs are simply checked again.
    def _read_cache(self) -> dict[str, Verdict]:
        try:
            verdicts = codec.restore(self._writer.read(self._cache), dict[str, Verdict])
            for verdict in verdicts.values():
                self._contest.merit(verdict if isinstance(verdict, Score) else None)
        except (OSError, ValueError, Unreadable):
            return {}
        return verdicts

    def _write_cache(self) -> None:
        kept = {key: self._verdicts[key] for key in self._hashes.values() if key in self._verdicts}
        self._writer.overwrite(self._cache, msgspec.json.encode(kept))
