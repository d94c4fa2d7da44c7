"""`fivefold daily`: the day's challenges, and the results of the profile that was last in use."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing

from games.catalog import GAMES
from games.core.files import data_folder
from games.core.storage.writer import FileWriter
from games.social.contests.schedule import Schedule, day_at
from games.social.daily.medals import MEDALS, find_targets, medal_for
from games.social.daily.results import DailyResults
from games.social.profiles import Profiles


def daily(chosen: Namespace) -> None:
    home, today, games = data_folder(), day_at(time.time()), {game.id: game for game in GAMES}
    challenges, lines = [], []
    # It never claims the data folder, so nothing is written.
    with closing(FileWriter(_warn, home)) as writer:
        results = DailyResults(Profiles(home, writer, _warn).current.folder, writer, _warn)
        streak = results.streak(today)
        for contest in Schedule({game.id: game.rules for game in GAMES}).dailies(today):
            game, record, result = games[contest.game], contest.records[0], results.of(contest)
            targets = dict(
                zip(MEDALS, result.targets or find_targets(contest, game.bots), strict=False)
            )
            medal = medal_for(record, result.best, tuple(targets.values()))
            challenges.append(
                {
                    "game": game.id,
                    "rules": contest.rulesets[0],
                    "seed": contest.seed,
                    "score": record.label,
                    "lower_is_better": record.lower_is_better,
                    "medals": targets,
                    "attempts": result.attempts,
                    "first": result.first,
                    "best": result.best,
                    "medal": medal,
                }
            )
            wanted = ", ".join(f"{name} {record.show(figure)}" for name, figure in targets.items())
            own = "not played" if not result.attempts else "no score"
            if result.best is not None:
                own = f"your best {record.show(result.best)} ({medal or 'no medal'})"
            lines.append(f"{game.id:<16}{record.label}: {wanted}; {own}")
    if chosen.json:
        print(json.dumps({"day": str(today), "streak": streak, "challenges": challenges}))
    else:
        print(f"Daily of {today}, streak {streak}", *lines, sep="\n")


def _warn(text: str) -> None:
    print(f"fivefold: {text}", file=sys.stderr)
