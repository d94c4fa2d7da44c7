"""Kills processes that do nothing but save, and looks at what each has left.

python -m tests.faults.killer FOLDER COUNT
"""

import json
import os
import random
import signal
import sys
import time
from collections import Counter
from pathlib import Path

from games.catalog import GAMES
from games.core import codec
from tests.core.desk import Desk


def save_for_ever(home, game, report):
    """Before each save it reports what that holds, so all but the last reported are on disk."""
    desk = Desk(home, game)
    session, bot = desk.session(), game.bots["random"](os.getpid())
    while True:
        session.store = None
        for _ in range(3):
            session.tick(bot.act(session.run.state))
        if session.run.over_at is not None:
            session.restart()
        session.store = desk.store
        os.write(report, f"{codec.digest(session.run.state)}{session.run.tick}\n".encode())
        session.write()
        desk.writer.flush()


def kill_once(home, game, luck):
    hear, report = os.pipe()
    child = os.fork()
    if not child:
        try:
            save_for_ever(home, game, report)
        finally:
            os._exit(1)
    os.close(report)
    with os.fdopen(hear) as reports:
        saves = [reports.readline(), reports.readline()]
        time.sleep(luck.uniform(0, 0.01))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        saves += reports
    unfinished = list(home.rglob("*.tmp"))
    for path in unfinished:
        path.unlink()
    with Desk(home, game) as desk:
        run = desk.session().run
    found = f"{codec.digest(run.state)}{run.tick}\n"
    outcome = {saves[-2]: "previous", saves[-1]: "last"}.get(found, "older")
    return ["unreadable" if desk.told else outcome, *(["in mid-write"] if unfinished else [])]


if __name__ == "__main__":
    luck, tally = random.Random(1), Counter()
    for number in range(int(sys.argv[2])):
        tally.update(kill_once(Path(sys.argv[1]), GAMES[number % len(GAMES)], luck))
    print(json.dumps(tally))
