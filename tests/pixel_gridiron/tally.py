"""Bots play whole games, and every play is counted."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mean

from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules.events import Announced, Snapped, Thrown
from games.pixel_gridiron.rules.season import Score, Season
from games.pixel_gridiron.rules.state import PlayKind, Side


@dataclass
class Tally:
    scores: list = field(default_factory=list)
    gains: dict = field(default_factory=lambda: defaultdict(list))
    catches: dict = field(default_factory=lambda: defaultdict(list))
    ticks: int = 0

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


def play_games(bot_name, seeds):
    """The seeds take the four opponents in turn."""
    tally = Tally()
    for seed in seeds:
        game = RULES.new_state(seed, Season(results=[Score(1, 0)] * (seed % 4)), "classic")
        bot = BOTS[bot_name](seed)
        counts = thrown = False
        while not game.is_over:
            tally.ticks += 1
            for event in RULES.step(game, bot.act(game)):
                if isinstance(event, Snapped):
                    counts, thrown = not game.drive.is_try, False
                elif isinstance(event, Thrown):
                    thrown = True
                elif isinstance(event, Announced) and counts:
                    counts, play = False, game.play
                    tally.gains[play.side, play.kind].append(event.yards)
                    if thrown:
                        tally.catches[play.side, play.kind].append(play.caught_at is not None)
        tally.scores.append(game.score)
    return tally
