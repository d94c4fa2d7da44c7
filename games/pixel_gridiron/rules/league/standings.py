"""A league's season: the rivals' games with each other, the standings and the title."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from games.core.added import Added
from games.core.sim.rng import Rng
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Athlete, Figures, Position, Rating, Stat
from games.pixel_gridiron.rules.season import MAX_COUNT, Count, Score, Season, Stats
from games.pixel_gridiron.rules.tuning import OPPONENTS, WEEKS

BOARS = len(OPPONENTS)
"""Clubs are numbered: the four rivals in the order in which they are met, and then the Boars."""
Club = Annotated[int, Meta(ge=0, le=BOARS)]
RosterPlace = Annotated[int, Meta(ge=0, le=len(roster.POSITIONS) - 1)]
HISTORY_YEARS = 50
PROSPECTS, PICKS = 4, 2

# The other games in each of four weeks. Every pair meets once, so all clubs play twelve a season.
_FIXTURES = (((1, 2), (2, 3)), ((0, 3),), ((0, 1), (1, 3)), ((0, 2),))
_DRIVES = 6
_TOUCHDOWN_CHANCE, _FIELD_GOAL_CHANCE, _CHANCE_PER_POINT = 0.36, 0.2, 0.008
# What a figure is worth when the player of the game is chosen.
_MERIT = {
    Stat.PASS_YARDS: 0.3,
    Stat.RUSH_YARDS: 0.8,
    Stat.CATCH_YARDS: 1,
    Stat.TOUCHDOWNS: 15,
    Stat.RETURN_TOUCHDOWNS: 90,
    Stat.TACKLES: 4,
    Stat.FIELD_GOALS: 40,
}
_DEFENDER_MERIT = {**_MERIT, Stat.SACKS: 30, Stat.INTERCEPTIONS: 60}


class Fixture(Struct):
    home: Club
    away: Club
    score: Score

    @property
    def winner(self) -> int:
        return self.home if self.score.home > self.score.away else self.away


class PastSeason(Struct):
    year: Count
    wins: Count
    losses: Count
    title_game: Fixture


class League(Season, kw_only=True):
    rng: Rng
    roster: list[Athlete]
    rivals: Annotated[list[tuple[Rating, Rating]], Meta(min_length=BOARS, max_length=BOARS)]
    """Each one's offence and defence: every player of a unit has its rating."""
    fixtures: Annotated[list[Fixture], Meta(max_length=2 * WEEKS)] = field(default_factory=list)
    """The rivals' games with each other."""
    title_game: Fixture | None = None
    """Once it has been played, the season is over."""
    star: RosterPlace | None = None
    """The player of the latest game, if it was won."""
    titles: Count = 0
    history: Annotated[list[PastSeason], Meta(max_length=HISTORY_YEARS)] = field(
        default_factory=list
    )
    retired: Annotated[list[Athlete], Meta(max_length=len(roster.POSITIONS))] = field(
        default_factory=list
    )
    """Those who left after last season."""
    prospects: Annotated[list[Athlete], Meta(max_length=PROSPECTS)] = field(default_factory=list)
    picks: Annotated[int, Meta(ge=0, le=PICKS)] = 0

    def __post_init__(self) -> None:
        if tuple(athlete.position for athlete in self.roster) != roster.POSITIONS:
            raise ValueError("the roster does not have one player for each position")
        if len(self.results) > WEEKS and not self.title_game:
            raise ValueError("a season goes on after its title game")
        if self.picks > len(self.prospects):
            raise ValueError("the draft has more picks than prospects")

    @property
    def is_champion(self) -> bool:
        return self.title_game is not None and self.title_game.winner == BOARS

    def ratings(self, club: int) -> tuple[int, int]:
        """Of a club's offence and its defence."""
        if club != BOARS:
            return self.rivals[club]
        offense, defense = (
            round(sum(self.roster[place].overall for place in unit) / len(unit))
            for unit in (roster.OFFENSE, roster.DEFENSE)
        )
        return offense, defense


class Career(Season):
    """A player's progress. Its own season is the classic one, and the league's began as a copy."""

    league: Added[League | None] = None

    def __post_init__(self) -> None:
        if len(self.results) >= WEEKS:
            raise ValueError("a classic season has twelve weeks")


class Standing(NamedTuple):
    club: int
    wins: int
    losses: int
    margin: int
    """Points scored, less points given up."""


def found(season: Season, seed: int) -> League:
    """A new league, which takes up a season wherever it stands."""
    rng = Rng.seeded(seed, stream=3)
    league = League(
        year=season.year,
        results=[Score(score.home, score.away) for score in season.results],
        stats=season.stats,
        rng=rng,
        roster=roster.first_roster(rng),
        rivals=[opponent.ratings for opponent in OPPONENTS],
    )
    for week in range(1, league.week):
        _play_other_games(league, week)
    stats = season.stats
    for athlete in league.roster:
        athlete.add({Stat.GAMES: len(season.results)})
    passing = {Stat.PASS_YARDS: stats.pass_yards, Stat.INTERCEPTIONS: stats.interceptions}
    league.roster[roster.PASSER].add(passing)
    league.roster[roster.RUNNER].add({Stat.RUSH_YARDS: stats.rush_yards})
    league.roster[roster.KICKER].add({Stat.FIELD_GOALS: stats.field_goals})
    return league


def table(league: League) -> list[Standing]:
    """Best first: by wins less losses, and then by points."""
    ours = (
        Fixture(BOARS, week % BOARS, score) for week, score in enumerate(league.results[:WEEKS])
    )
    rows = [Standing(club, 0, 0, 0) for club in range(BOARS + 1)]
    for game in (*ours, *league.fixtures):
        margin = game.score.home - game.score.away
        for club, lead in ((game.home, margin), (game.away, -margin)):
            _, wins, losses, points = rows[club]
            rows[club] = Standing(club, wins + (lead > 0), losses + (lead <= 0), points + lead)
    return sorted(rows, key=lambda row: (row.losses - row.wins, -row.margin, -row.club))


def title_rival(league: League) -> int | None:
    """Whom the Boars meet next, if that is for the title."""
    if len(league.results) < WEEKS or league.title_game:
        return None
    return next(row.club for row in table(league) if row.club != BOARS)


def end_week(league: League, score: Score, stats: Stats, box: Mapping[int, Figures]) -> None:
    """Count the Boars' game, and play the league's others."""
    if league.title_game:
        return
    rival, score = title_rival(league), Score(score.home, score.away)
    for place, athlete in enumerate(league.roster):
        athlete.add({**box.get(place, {}), Stat.GAMES: 1})
    league.star = _best_player(league, box) if score.home > score.away else None
    if league.star is not None:
        league.roster[league.star].improve(1, 1)
    league.results.append(score)
    league.stats += stats
    if rival is not None:
        _end_season(league, Fixture(BOARS, rival, score))
        return
    _play_other_games(league, len(league.results))
    first, second, *_ = (row.club for row in table(league))
    if len(league.results) == WEEKS and BOARS not in (first, second):
        _end_season(league, _play(league, first, second))


def _best_player(league: League, box: Mapping[int, Figures]) -> int:
    def merit(place: int) -> float:
        defends = place in roster.DEFENSE
        worth = _DEFENDER_MERIT if defends else _MERIT
        if league.roster[place].position is Position.OL:  # He shines when the runner does.
            return 0.9 * box.get(roster.RUNNER, {}).get(Stat.RUSH_YARDS, 0) * (place not in box)
        return sum(
            worth.get(stat, 0) * figure for stat, figure in sorted(box.get(place, {}).items())
        )

    return max(range(len(league.roster)), key=merit)


def _end_season(league: League, title_game: Fixture) -> None:
    league.title_game = title_game
    league.titles = min(MAX_COUNT, league.titles + league.is_champion)
    wins = sum(score.home > score.away for score in league.results)
    past = PastSeason(league.year, wins, len(league.results) - wins, title_game)
    league.history = [*league.history, past][-HISTORY_YEARS:]


def _play_other_games(league: League, week: int) -> None:
    games = [_play(league, *clubs) for clubs in _FIXTURES[(week - 1) % len(_FIXTURES)]]
    league.fixtures = (league.fixtures + games)[: 2 * WEEKS]


def _play(league: League, home: int, away: int) -> Fixture:
    """Two rivals settle their game drive by drive, on their ratings and luck."""

    def points(edge: int) -> int:
        touchdown = _TOUCHDOWN_CHANCE + edge * _CHANCE_PER_POINT
        drives = (league.rng.random() - touchdown for _ in range(_DRIVES))
        return sum(7 if miss < 0 else 3 if miss < _FIELD_GOAL_CHANCE else 0 for miss in drives)

    edge = (sum(league.rivals[home]) - sum(league.rivals[away])) // 2
    while True:
        score = Score(points(edge), points(-edge))
        if score.home != score.away:
            return Fixture(home, away, score)
