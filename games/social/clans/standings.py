"""A week's table, made of runs that this computer has replayed, and the chests that it unlocks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import msgspec

from games.core import codec
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.files import write_atomically
from games.core.names import printable
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.sim.rulesets import CLASSIC
from games.social.avatars.parts import Avatar
from games.social.clans.folder import MEMBERS, ClanFolder, MemberInfo, Skipped
from games.social.clans.siege import Entry, Score, Siege, Week, parse
from games.social.wallet import Wallet, transact

REMEMBER_EVERY = 20
"""Checks between writes of their verdicts."""

Verdict = Score | str
"""What an entry plays out to, or why it does not count."""


class Chest(NamedTuple):
    days: int
    """The clan's combined days that unlock it."""
    gold: int

    def receipt(self, week: Week) -> str:
        # It names no clan, so that going from one to the next does not pay twice.
        return f"chest {week} {self.days}"


CHESTS = (Chest(10, 50), Chest(30, 100), Chest(60, 200), Chest(120, 400))


class Row(NamedTuple):
    member: str
    name: str
    avatar: Avatar
    score: Score | None = None
    rank: int | None = None
    """Equal scores share one."""
    waiting: bool = False
    """Whether it has a run that is yet to be checked."""


@dataclass(frozen=True)
class Standings:
    week: Week
    rows: list[Row] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    days: int = 0
    """Of every member's best run together."""

    def claim(self, chest: Chest, wallet: Wallet) -> bool:
        """Returns whether it paid: it must be unlocked, and not claimed before."""
        return self.days >= chest.days and transact(wallet, chest.receipt(self.week), chest.gold)


class LeaderboardScan:
    """Reads one week of a clan's folder. Another thread may watch `standings` and `progress`."""

    def __init__(self, folder: ClanFolder, siege: Siege, week: Week, memory: Path) -> None:
        self.standings: Standings | None = None
        self.progress = (0.0, 0)
        """The runs checked so far, with a share of the present one, and how many needed it."""
        self._folder = folder
        self._siege = siege
        self._week = week
        self._memory = memory
        self._cards: dict[str, MemberInfo] = {}
        self._hashes: dict[str, str] = {}
        self._verdicts: dict[str, Verdict] = {}
        self._skipped: list[Skipped] = []

    def run(self, checkpoint: Callable[[], None] = lambda: None) -> Standings:
        """Show what is remembered, then check the rest. `checkpoint` is called very often."""
        self._verdicts = self._recall()
        self._read_folder(checkpoint)
        standings = self._rank()
        unchecked = [row.member for row in standings.rows if row.waiting]
        try:
            for done, member in enumerate(unchecked):
                self._check(member, done, len(unchecked), checkpoint)
                standings = self._rank()
                if (done + 1) % REMEMBER_EVERY == 0:
                    self._remember()
        finally:
            if unchecked:
                self._remember()
        self.progress = (len(unchecked), len(unchecked))
        return standings

    def replay_of(self, member: str) -> Replay[Action]:
        """The very run that was ranked."""
        try:
            data = self._folder.read(str(self._week), member)
            if self._hash(data) != self._hashes.get(member):
                raise Unreadable("it has changed since it was checked")
            return self._siege.replay_in(parse(data, Entry), self._week)
        except Unreadable as error:
            raise FivefoldError(f"cannot show that run: {printable(str(error))}") from error

    def _read_folder(self, checkpoint: Callable[[], None]) -> None:
        for shelf in MEMBERS, str(self._week):
            members, strays = self._folder.members_on(shelf)
            self._skipped += strays
            for member in members:
                checkpoint()
                try:
                    if shelf == MEMBERS:
                        self._cards[member] = parse(self._folder.read(shelf, member), MemberInfo)
                    elif member in self._cards:
                        self._hashes[member] = self._hash(self._folder.read(shelf, member))
                    else:
                        raise Unreadable("its member's own file is missing or unreadable")
                except Unreadable as error:
                    self._skipped.append(Skipped.because(shelf, f"{member}.json", error))

    def _check(self, member: str, done: int, total: int, checkpoint: Callable[[], None]) -> None:
        def report(share: float) -> None:
            self.progress = (done + share, total)
            checkpoint()

        report(0)
        # Read again rather than kept, so that memory does not grow with the clan.
        try:
            data = self._folder.read(str(self._week), member)
        except Unreadable as error:
            del self._hashes[member]
            self._skipped.append(Skipped.because(str(self._week), f"{member}.json", error))
            return
        key = self._hashes[member] = self._hash(data)
        try:
            self._verdicts[key] = self._siege.check(data, self._week, report)
        except Unreadable as error:
            self._verdicts[key] = printable(str(error))

    def _rank(self) -> Standings:
        rows, skipped = [], self._skipped.copy()
        for member, card in self._cards.items():
            verdict = self._verdicts.get(self._hashes.get(member, ""))
            if isinstance(verdict, str):
                reason = f"{card.name}'s run does not count: {verdict}"
                skipped.append(Skipped.because(str(self._week), f"{member}.json", reason))
            score = verdict if isinstance(verdict, Score) else None
            waiting = verdict is None and member in self._hashes
            rows.append(Row(member, card.name, card.avatar, score, waiting=waiting))
        rows.sort(key=lambda row: row.name.casefold())
        rows.sort(key=lambda row: (row.score is not None, row.score or row.waiting), reverse=True)
        ranks: dict[Score, int] = {}
        for place, row in enumerate(rows):
            if row.score:
                rows[place] = row._replace(rank=ranks.setdefault(row.score, place + 1))
        days = sum(row.score.days for row in rows if row.score)
        self.standings = Standings(self._week, rows, skipped, days)
        return self.standings

    def _hash(self, data: bytes) -> str:
        """A verdict holds for these bytes, in this week and under these rules."""
        terms = f"{self._week} {CLASSIC}\n".encode()
        return blake2b(terms + data, digest_size=20).hexdigest()

    # The memory only saves time: without it, runs are simply checked again.
    def _recall(self) -> dict[str, Verdict]:
        try:
            return codec.restore(self._memory.read_bytes(), dict[str, Verdict])
        except (OSError, ValueError):
            return {}

    def _remember(self) -> None:
        kept = {key: self._verdicts[key] for key in self._hashes.values() if key in self._verdicts}
        with suppress(OSError):
            write_atomically(self._memory, msgspec.json.encode(kept))
