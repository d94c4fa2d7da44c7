"""Bots play whole games, and every play is counted."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mean

from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules.events import Announced, ReturnBegan, Snapped, Tackled, Thrown
from games.pixel_gridiron.rules.league.standings import Career
from games.pixel_gridiron.rules.season import Score
from games.pixel_gridiron.rules.state import Outcome, PlayKind, Side


@dataclass
class Tally:
    scores: list = field(default_factory=list)
    gains: dict = field(default_factory=lambda: defaultdict(list))
    catches: dict = field(default_factory=lambda: defaultdict(list))
    returns: dict = field(default_factory=lambda: defaultdict(list))
    ticks: int = 0
    sacks: int = 0
    turnovers: int = 0

    def __str__(self):
        home, away = (mean(getattr(score, side) for score in self.scores) for side in Side)
        return f"wins {self.wins:.1%} of {len(self.scores)}, average score {home:.1f} to {away:.1f}"

    def each_game(self, total):
        return total / len(self.scores)

    @property
    def margin(self):
        return mean(score.home - score.away for score in self.scores)

    @property
    def wins(self):
        return mean(score.home > score.away for score in self.scores)

    @property
    def ordinary_scores(self):
        return mean(10 <= score.home <= 45 and 10 <= score.away <= 45 for score in self.scores)

    def per_carry(self, side=Side.HOME):
        return mean(self.gains[side, PlayKind.RUN])

    def long_runs(self, side=Side.HOME):
        return mean(gain >= 20 for gain in self.gains[side, PlayKind.RUN])

    def completed(self, kind, side=Side.HOME):
        return mean(self.catches[side, kind])

    def pass_share(self, side):
        runs, slants, bombs = (len(self.gains[side, kind]) for kind in list(PlayKind)[:3])
        return (slants + bombs) / (runs + slants + bombs)


def play(game, bot, tally):
    counts = thrown = False
    while not game.is_over:
        tally.ticks += 1
        for event in RULES.step(game, bot.act(game)):
            if isinstance(event, Snapped):
                counts, thrown = not game.drive.is_try, False
            elif isinstance(event, Thrown):
                thrown = True
            elif isinstance(event, Tackled):
                tally.sacks += event.is_sack
            elif isinstance(event, ReturnBegan):
                tally.turnovers += event.how in (Outcome.INTERCEPTED, Outcome.FUMBLE)
            elif isinstance(event, Announced):
                snap = game.play
                if snap.returning:
                    tally.returns[snap.returning].append(event)
                if counts:
                    counts, key = False, (snap.snapped_by, snap.kind)
                    tally.gains[key].append(0 if snap.returning else event.yards)
                    if thrown:
                        tally.catches[key].append(snap.caught_at is not None and not snap.returning)
    tally.scores.append(game.score)


def week_of(seed, rules):
    """A first season's game. The seeds take the four opponents in turn."""
    return RULES.new_state(seed, Career(results=[Score(1, 0)] * (seed % 4)), rules)


def play_games(make_bot, seeds, rules):
    tally = Tally()
    for seed in seeds:
        play(week_of(seed, rules), make_bot(seed), tally)
    return tally
