"""The weekly siege: one seed for everyone, and a score that is nothing but its replay."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct

from games.core import codec
from games.core.codec import Unreadable
from games.core.sim import replay
from games.core.sim.replay import Playback, Replay
from games.core.sim.rules import Action, Rules
from games.core.sim.rulesets import CLASSIC
from games.core.sim.run import Run, without_waits

GAME = "tower-swap"
"""The id of the game that clans play."""
FORMAT = 1
REPORT_EVERY = 30
"""Ticks between a check's reports, which is about a millisecond's work."""

Figure = Annotated[int, Meta(ge=0, le=10**9)]


class Week(NamedTuple):
    """An ISO week, in UTC."""

    year: int
    number: int

    @classmethod
    def at(cls, now: float) -> "Week":
        return cls.of(datetime.fromtimestamp(now, UTC).date())

    @classmethod
    def of(cls, day: date) -> "Week":
        return cls(*day.isocalendar()[:2])

    @classmethod
    def of_seed(cls, seed: int) -> "Week":
        return cls(*divmod(seed, 100))

    @property
    def seed(self) -> int:
        return self.year * 100 + self.number

    @property
    def monday(self) -> date:
        return date.fromisocalendar(self.year, self.number, 1)

    def shifted(self, weeks: int) -> "Week":
        return self.of(self.monday + timedelta(weeks=weeks))

    def seconds_left(self, now: float) -> float:
        return datetime.combine(self.shifted(1).monday, datetime.min.time(), UTC).timestamp() - now

    def __str__(self) -> str:
        return f"{self.year}-W{self.number:02}"


class Score(Struct, frozen=True, order=True):
    days: Figure
    kills: Figure


class Versioned(Struct, kw_only=True):
    """The start of every file that is shared."""

    format: int = FORMAT


class Entry(Versioned, kw_only=True):
    """A run that is put forward. Its score is a claim until `Siege.check` has agreed with it."""

    score: Score
    replay: Raw


def parse(data: bytes, kind: type[codec.T]) -> codec.T:
    """Read a shared file, which may hold anything."""
    data = codec.check_limits(data)
    try:
        found = codec.restore(data, Versioned).format
        if found != FORMAT:
            raise Unreadable("it is from another version of Fivefold")
        return codec.restore(data, kind)
    except msgspec.ValidationError as error:
        raise Unreadable(f"it holds the wrong things ({error})") from error
    except msgspec.DecodeError as error:
        raise Unreadable("it is damaged, or has not finished syncing") from error


@dataclass(frozen=True)
class Siege:
    """The game that clans compete in. Its first two records are the days and the kills."""

    game: str
    rules: Rules[Any, Any]

    def start(self, week: Week) -> Run[Any]:
        """Equal terms: everyone begins as a newcomer would."""
        return Run.start(self.game, self.rules, week.seed, self.rules.progress_type(), CLASSIC)

    def score(self, state: object) -> Score:
        days, kills = (int(record.measure(state) or 0) for record in self.rules.records[:2])
        return Score(days, kills)

    def entry(self, run: Run[Any]) -> bytes:
        entry = Entry(
            score=self.score(run.state), replay=codec.snapshot(without_waits(run.replay()))
        )
        return msgspec.json.encode(entry)

    def replay_in(self, entry: Entry, week: Week) -> Replay[Action]:
        """The entry's replay, once its rules, seed and start are known to be the week's."""
        try:
            recording = replay.decode(bytes(entry.replay), {self.game: self.rules})
        except replay.ReplayError as error:
            raise Unreadable(str(error)) from error
        if recording.seed != week.seed:
            raise Unreadable("it was played on another seed")
        if codec.restore(recording.start, self.rules.state_type) != self.start(week).state:
            raise Unreadable("it does not begin from the week's starting state")
        return recording

    def check(self, data: bytes, week: Week, report: Callable[[float], None]) -> Score:
        """Play an entry through, reporting the share done. Raises Unreadable if it is false."""
        entry = parse(data, Entry)
        playback = Playback(self.rules, self.replay_in(entry, week))
        length = playback.replay.ticks
        if length not in dict(playback.replay.hashes):
            raise Unreadable("it has no hash of its last tick")
        try:
            with codec.reading("it cannot be played"):
                for _ in playback:
                    if playback.tick % REPORT_EVERY == 0:
                        report(playback.tick / length)
        except replay.ReplayError as error:
            raise Unreadable(
                f"its moves do not lead where it says, by tick {playback.tick}"
            ) from error
        score = self.score(playback.state)
        if score != entry.score:
            raise Unreadable(
                f"it claims {entry.score.days} days and {entry.score.kills} kills, "
                f"but plays out to {score.days} and {score.kills}"
            )
        return score
