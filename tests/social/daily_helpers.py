"""Dailies of the template game, which is quick to play."""

from dataclasses import replace
from datetime import UTC, date, datetime

from games.catalog import GAMES
from games.social.contests.schedule import Schedule
from games.template.game import GAME

STARS = replace(GAME, id="stars")
SCHEDULE = Schedule({game.id: game.rules for game in [*GAMES, STARS]})
TODAY = date(2027, 3, 1)
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
DAILY = SCHEDULE.daily("stars", TODAY)


def played(bot, daily=DAILY):
    run, player = daily.start(), STARS.bots[bot](0)
    while run.over_at is None:
        run.advance(player.act(run.state))
    return run
