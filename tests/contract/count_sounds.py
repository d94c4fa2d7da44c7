"""Prints the sounds that are open while each game plays, and after it is closed 1 and 20 times."""

import json
import sys
from pathlib import Path

from games.catalog import GAMES
from games.host.app import open_app
from games.host.platform.engine import Engine
from games.host.tick_sources import BotSource
from tests.real_window import wait_for

app = open_app(Engine((160, 160), offscreen=True), GAMES, Path(sys.argv[1]))
app.speaker.close()
app.visible = False


def sounding():
    app.step(0.2)
    return app.audio.open_sounds


counts = {}
for game in GAMES:
    after = []
    for _ in range(20):
        app.present(game, BotSource(game, 1))
        playing = wait_for(sounding)
        app.leave()
        after.append(app.audio.open_sounds)
    counts[game.id] = playing, after[0], after[-1]
app.close()
print(json.dumps(counts))
