"""Measurements taken inside the running app: python -m tests.benchmarks.probes NAME [ARGUMENT ...]

Each prints one JSON object, and wants a process of its own.
"""

import json
import statistics
import sys
import time
from pathlib import Path

from games.cli.main import main as fivefold
from games.core.sim import replay as replays


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def scenes(frames, quality, *arguments):
    """`fivefold bench`, for fewer frames and at a chosen quality. It prints a line for each."""
    from games.cli import bench
    from games.host.platform.engine import Engine

    bench.FRAMES, bench.MAX_SECONDS = int(frames), 1.5
    Engine.has_gpu = quality == "high"
    sys.exit(fivefold(["bench", *arguments, "--json"]))


def in_window(script):
    """Run the real command, with `script(app, frame)` in place of the window's loop."""
    from games.host.platform.window import Window

    found = {}

    def run(window, *_, **__):
        app = window._client
        probe = app.engine.win.make_display_region(0, 0.001, 0, 0.002)
        probe.set_active(False)

        def frame():
            app.focused = True
            app.step(1 / 60)
            probe.get_screenshot()

        found.update(script(app, frame))

    Window.run = run
    fivefold([])
    return found


def start():
    def script(app, frame):
        frame()
        return {"first_frame_at": time.time()}

    return in_window(script)


def let_bot_play(app):
    """As the player, so that the game sounds and autosaves as it does for one."""
    bot = next(iter(app.runner.game.bots.values()))(11)
    source, advance = app.runner.source, app.runner.source.advance
    source.advance = lambda actions: advance(bot.act(source.state))


def opening(game, seconds):
    """A game is chosen on the launcher before its preview has loaded anything, and then played."""

    def script(app, frame):
        buttons = app.overlay.hud.buttons
        for _ in range(10):
            buttons.focus = "Settings"
            frame()
        buttons.focus, act = game, app.overlay.act
        app.overlay.act = lambda *_, **__: buttons.trigger(buttons.focused)
        loading = [timed(frame)]
        app.overlay.act = act
        while not (app.runner and app.runner.ticks) or app.runner.stage.loading:
            loading.append(timed(frame))
        loading.append(timed(frame))
        let_bot_play(app)
        playing = [timed(frame) for _ in range(60 * int(seconds))] or [0]
        return {
            "open_ms": sum(loading),
            "open_worst_ms": max(loading),
            "median_ms": statistics.median(playing),
            "worst_ms": max(playing),
        }

    return in_window(script)


def menu(*names):
    """The frames from a press of each of these buttons in turn, until two seconds after it."""

    def script(app, frame):
        buttons = app.overlay.hud.buttons
        for name in names:
            for _ in range(60):
                frame()
            buttons.trigger(next(each for each in buttons.pressable if each.texts[0] == name))
        return spread([timed(frame) for _ in range(120)])

    return in_window(script)


def replay(path, seeks):
    """Its first frames, while it loads, or else seeks once it has."""

    def script(app, frame):
        app.watch(replays.read(Path(path), {key: game.rules for key, game in app.games.items()}))
        while not app.runner.ticks:
            frame()
        times, player = [timed(frame) for _ in range(120)], app.replay_bar.player
        if int(seeks):
            player.timeline.load(player.length)
            places = (int(player.length * (n * 0.618 % 1)) for n in range(int(seeks)))
            times = [timed(player.seek, place) + timed(frame) for place in places]
        return spread(times)

    return in_window(script)


def spread(times):
    return {"median_ms": statistics.median(times), "worst_ms": max(times)}


def memory():
    def script(app, frame):
        from games.host.platform.memory import peak_mib

        for game in app.games:
            for _ in range(60):
                frame()
            app.play(game, seed=1)
            let_bot_play(app)
            for _ in range(180):
                frame()
            app.leave()
        return {"peak_mib": peak_mib()}

    return in_window(script)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
