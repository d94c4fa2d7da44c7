"""Between seasons: players age, rivals answer a title, and the Boars draft."""

from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Athlete
from games.pixel_gridiron.rules.league.standings import BOARS, PICKS, PROSPECTS, League
from games.pixel_gridiron.rules.season import MAX_COUNT, Stats

RIVALS_ANSWER = 8
"""The rating that every rival gains when the Boars win a title."""
MAX_ANSWERS = 4
"""After so many titles they stop, within reach of a roster that has been drafted well."""
WALK_ON = 40
PROSPECT = 44, 58


def rivals_answer(league: League) -> bool:
    """Whether last season's title makes them stronger."""
    won = bool(league.history) and league.history[-1].title_game.winner == BOARS
    return won and league.titles <= MAX_ANSWERS


def begin_next_season(league: League) -> None:
    rng = league.rng
    if rivals_answer(league):
        league.rivals = [
            (roster.in_range(offense + RIVALS_ANSWER), roster.in_range(defense + RIVALS_ANSWER))
            for offense, defense in league.rivals
        ]
    league.year = min(league.year + 1, MAX_COUNT)
    league.results, league.stats, league.fixtures = [], Stats(), []
    league.title_game, league.star, league.retired = None, None, []
    for place, athlete in enumerate(league.roster):
        if athlete.age < roster.RETIREMENT_AGE:
            roster.grow_older(athlete, rng)
        else:
            league.retired.append(athlete)
            league.roster[place] = roster.new_athlete(
                rng, athlete.position, rng.between(24, 27), WALK_ON, league.roster
            )
    _scout(league)


def _scout(league: League) -> None:
    """Prospects play the two positions that most need help, and two others."""
    rng = league.rng
    by_need = sorted(league.roster, key=lambda athlete: athlete.overall)
    positions = list(dict.fromkeys(athlete.position for athlete in by_need))
    others = positions[PICKS:]
    rng.shuffle(others)
    league.prospects, league.picks = [], PICKS
    for position in sorted((positions[:PICKS] + others)[:PROSPECTS], key=roster.POSITIONS.index):
        # The older a prospect, the better he is today and the less he will grow.
        years = rng.between(0, 3)
        overall = rng.between(*PROSPECT) + 2 * years
        known = league.roster + league.prospects
        league.prospects.append(
            roster.new_athlete(rng, position, roster.ROOKIE_AGE + years, overall, known)
        )


def replaced_by(league: League, prospect: Athlete) -> int:
    """The place on the roster that he would take: the weakest at his position."""
    places = (place for place, held in enumerate(roster.POSITIONS) if held is prospect.position)
    return min(places, key=lambda place: league.roster[place].overall)


def draft(league: League, number: int) -> None:
    prospect = league.prospects.pop(number)
    league.roster[replaced_by(league, prospect)] = prospect
    league.picks -= 1


def end_draft(league: League) -> None:
    league.prospects, league.picks = [], 0
