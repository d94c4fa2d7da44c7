"""A contest: one seed for everyone, and a score that is nothing but its replay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Raw, Struct

from games.core import codec
from games.core.codec import Unreadable
from games.core.sim import replay
from games.core.sim.replay import Playback, Replay
from games.core.sim.rules import Action, Record, Rules
from games.core.sim.run import Run, without_waits
from games.social.shared_files import Versioned, parse

REPORT_EVERY = 240
"""Ticks between a check's reports, which is about a millisecond's work."""


class Score(Struct, frozen=True):
    ruleset: str
    figures: tuple[int | float, ...]
    """One for each of the contest's records."""


class Entry(Versioned, kw_only=True):
    """A run that is put forward. Its score is a claim until `Contest.check` has agreed with it."""

    score: dict[str, int | float]
    replay: Raw


@dataclass(frozen=True, kw_only=True)
class Contest:
    name: str
    """Where its entries lie in a clan's folder."""
    title: str
    game: str
    rules: Rules[Any, Any]
    rulesets: Sequence[str]
    """New runs use the first. Runs under the others are ranked after those."""
    seed: int
    records: Sequence[Record[Any]]
    """What ranks a run, the weightiest first."""
    ends: float
    """In seconds since 1970."""
    is_daily: bool
    """A daily's run scores only once it is over, and the first attempt is kept apart."""

    @property
    def first_attempts(self) -> str:
        """Where those lie in a clan's folder."""
        return f"{self.name}.first"

    @property
    def entry_names(self) -> list[str]:
        return [self.name, self.first_attempts] if self.is_daily else [self.name]

    def start(self, ruleset: str | None = None) -> Run[Any]:
        """Equal terms: everyone begins as a new player would."""
        progress = self.rules.progress_type()
        return Run.start(self.game, self.rules, self.seed, progress, ruleset or self.rulesets[0])

    def score(self, state: Any) -> Score | None:
        figures = [record.measure(state) for record in self.records]
        if all(figure is None for figure in figures):
            return None
        if self.is_daily and not self.rules.is_over(state):
            return None
        return Score(state.rules, tuple(figure or 0 for figure in figures))

    def merit(self, score: Score | None) -> tuple[float, ...]:
        """Greater is better, and any score is better than none."""
        if score is None:
            return ()
        pairs = zip(self.records, score.figures, strict=True)
        figures = (-figure if record.lower_is_better else figure for record, figure in pairs)
        return -self.rulesets.index(score.ruleset), *figures

    def entry(self, run: Run[Any]) -> bytes:
        claim = self._claim(self.score(run.state))
        return msgspec.json.encode(
            Entry(score=claim, replay=codec.snapshot(without_waits(run.replay())))
        )

    def read(self, data: bytes) -> tuple[Score, Replay[Action]]:
        """An entry's claim and replay, once its rules, seed and start are known to be right."""
        entry = parse(data, Entry)
        try:
            recording = replay.decode(bytes(entry.replay), {self.game: self.rules})
        except replay.ReplayError as error:
            raise Unreadable(str(error)) from error
        if recording.seed != self.seed:
            raise Unreadable("it was played on another seed")
        if recording.rules not in self.rulesets:
            raise Unreadable("it was played by other rules")
        start = codec.restore(recording.start, self.rules.state_type)
        if start != self.start(recording.rules).state:
            raise Unreadable("it does not begin from the contest's starting state")
        away = self.rules.away and type(self.rules.away(1))
        if any(type(action) is away for _, action in recording.moves):
            raise Unreadable("it was paid for time away")
        figures = tuple(entry.score.get(record.key, 0) for record in self.records)
        return Score(recording.rules, figures), recording

    def check(self, data: bytes, report: Callable[[float], None] = lambda share: None) -> Score:
        """Play an entry through, reporting the share done. Raises Unreadable if it is false."""
        claimed, recording = self.read(data)
        if recording.ticks not in dict(recording.hashes):
            raise Unreadable("it has no hash of its last tick")
        playback = Playback(self.rules, recording)
        try:
            with codec.reading("it cannot be played"):
                for _ in playback:
                    if playback.tick % REPORT_EVERY == 0:
                        report(playback.tick / recording.ticks)
        except replay.ReplayError as error:
            where = f"by tick {playback.tick}"
            raise Unreadable(f"its moves do not lead where it says, {where}") from error
        score = self.score(playback.state)
        if score != claimed:
            raise Unreadable(
                f"it claims {self._words(claimed)}, but plays out to {self._words(score)}"
            )
        return claimed

    def _claim(self, score: Score | None) -> dict[str, int | float]:
        keys = (record.key for record in self.records)
        return dict(zip(keys, score.figures, strict=True)) if score else {}

    def _words(self, score: Score | None) -> str:
        return " and ".join(f"{n} {key}" for key, n in self._claim(score).items()) or "no score"
