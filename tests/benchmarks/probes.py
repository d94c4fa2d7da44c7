"""Measurements taken inside the running app: python -m tests.benchmarks.probes NAME [GAME]

Each prints one JSON object, and wants a process of its own.
"""

import json
import resource
import shutil
import statistics
import sys
import time
from pathlib import Path

from games.cli.main import main as fivefold

FIXTURES = Path(__file__).parents[1] / "fixtures/games"


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def in_window(script, *arguments):
    """Run the real command, with `script(app, frame)` in place of the window's loop."""
    from games.host.platform.window import Window

    found = {}

    def run(window, until):
        app = window._app
        probe = app.engine.win.make_display_region(0, 0.001, 0, 0.002)
        probe.set_active(False)

        def frame():
            app.focused = True
            app.step(1 / 60)
            probe.get_screenshot()

        found.update(script(app, frame))

    Window.run = run
    fivefold(arguments)
    return found


def start():
    def script(app, frame):
        frame()
        return {"first_frame_at": time.time()}

    return in_window(script)


def let_bot_play(app, seed):
    """As the player, so that the game sounds and autosaves as it does for one."""
    bot = next(iter(app.runner.game.bots.values()))(seed)
    source, advance = app.runner.source, app.runner.source.advance
    source.advance = lambda actions: advance(bot.act(source.state))


def play(game):
    """A minute from the moment the game is first opened, in a window, with sound and saves."""

    def script(app, frame):
        frame()
        first = timed(lambda: (app.play(game, seed=11), frame()))
        let_bot_play(app, 11)
        python, inner = [], app._run_frame
        app._run_frame = lambda dt: python.append(timed(inner, dt))
        frames = [timed(frame) for _ in range(3600)]
        del app._run_frame
        warm = []
        for _ in range(5):
            app.leave()
            frame()
            warm.append(timed(lambda: (app.play(game), frame())))
        return {
            "python_ms": statistics.median(python),
            "worst_ms": max(frames),
            "over_33": sum(ms > 33 for ms in frames),
            "first_open_ms": first,
            "warm_open_ms": statistics.median(warm),
        }

    return in_window(script)


def preview(game):
    """The worst frame while the game's card comes alive, the first time and the second."""

    def script(app, frame):
        def worst(focus):
            app.overlay.hud.buttons.focus = focus
            return max(timed(frame) for _ in range(90))

        frame()
        worst("Settings")
        first = worst(game)
        worst("Settings")
        return {"first_ms": first, "again_ms": worst(game)}

    return in_window(script)


def late(game):
    def script(app, frame):
        app.play(game)
        let_bot_play(app, 1)
        frames = sorted([timed(frame) for _ in range(660)][60:])
        return {"median_ms": frames[300], "p99_ms": frames[593]}

    from games.core.files import data_folder

    folder = data_folder() / "profiles/1"
    folder.mkdir(parents=True)
    shutil.copy(FIXTURES / game / "saves-1.0/late.json", folder / f"{game}.json")
    return in_window(script)


def memory():
    def script(app, frame):
        for game in app.games:
            for _ in range(60):
                frame()
            app.play(game, seed=1)
            let_bot_play(app, 1)
            for _ in range(300):
                frame()
            app.leave()
        return {"peak_mib": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}

    return in_window(script)


def speeds(game):
    """Times real time."""
    from games.core.sim import replay
    from games.host.tick_sources import BotSource
    from games.testing import Driver

    with Driver() as driver:
        chosen = driver.app.games[game]
        source = BotSource(chosen, 12)
        run = source.session.run
        began = time.perf_counter()
        while run.over_at is None and run.tick < 36_000:
            source.advance()
        bot = run.tick / 60 / (time.perf_counter() - began)
        recording = run.replay()
        verify = recording.ticks / 60 / timed(replay.verify, chosen.rules, recording) * 1000
        driver.open(game, seed=12)
        let_bot_play(driver.app, 12)
        return {"bot": bot, "verify": verify, "advance": 60_000 / timed(driver.advance, 60)}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
