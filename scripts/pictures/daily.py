"""The Daily page for the docs. Bots have played its calendar and its results."""

import time
from datetime import UTC, datetime

from games.social.contests.schedule import DAY
from games.social.daily.medals import find_targets
from games.testing import Driver

MOMENT = datetime(2027, 1, 7, 18, tzinfo=UTC).timestamp()


def take(driver: Driver) -> None:
    driver.shift_clock(MOMENT - driver.app.wall_clock())
    community = driver.app.community
    for ago in 0, 1, 2, 4, 5:
        dailies = community.schedule.dailies(community.today - ago * DAY)
        for number, daily in enumerate(dailies[: 3 + ago]):
            targets = find_targets(daily, community.games[daily.game].bots)
            # One of the three medal bots stands in for the player.
            community.results.add_attempt(daily, targets[(number + ago + 2) % 3], finished=True)
            community.results.of(daily).targets = targets
    driver.click("Daily")
    while driver.app.overlay.dialogs[-1].busy:
        time.sleep(0.2)
        driver.advance(0.2)
    driver.pointer_move(0, 0)
    driver.advance(1)
