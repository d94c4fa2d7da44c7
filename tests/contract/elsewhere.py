"""The part of a test that needs a new process: python -m tests.contract.elsewhere JOB FOLDER ID...

It prints what the job returns for each game, as JSON.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from games.core.sim import replay
from games.host.app import open_app
from games.host.platform.engine import Engine
from games.host.tick_sources import BotSource
from games.testing import Driver
from tests.contract.sabotage import SABOTAGED
from tests.contract.subjects import GAMES, SMALL
from tests.real_window import wait_for


def verify(games, folder):
    def problem(game, path):
        try:
            replay.verify(game.rules, replay.read(path, {game.id: game.rules}))
        except replay.ReplayError as error:
            return str(error)

    return {
        path.stem: problem(game, path)
        for game in games
        for path in folder.glob(f"{game.id}.*.json")
    }


def pictures(games, folder):
    """Of each game's preview in the launcher, and of its first second."""
    found = {}
    for game in games:
        with Driver(SMALL, games=[game]) as driver:
            driver.advance(1.2)
            found[f"{game.id} in the launcher"] = sha256(driver.screenshot()).hexdigest()
            driver.open(game.id)
            driver.advance(1)
            found[game.id] = sha256(driver.screenshot()).hexdigest()
    return found


def sounds(games, folder):
    """Those that are open in play, and after the first and the third time that it is closed."""
    app = open_app(Engine((160, 160), offscreen=True), games, folder)
    app.speaker.close()
    app.visible = False

    def sounding():
        app.step(0.2)
        return app.audio.open_sounds

    counts = {}
    for game in games:
        after = []
        for _ in range(3):
            app.present(game, BotSource(game, 1))
            playing = wait_for(sounding)
            app.leave()
            after.append(app.audio.open_sounds)
        counts[game.id] = playing, after[0], after[-1]
    app.close()
    return counts


if __name__ == "__main__":
    job, folder, *ids = sys.argv[1:]
    by_id = {game.id: game for game in (*GAMES, *SABOTAGED.values())}
    print(json.dumps(globals()[job]([by_id[each] for each in ids], Path(folder))))
