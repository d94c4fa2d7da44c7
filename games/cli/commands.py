"""The commands that list, play and time the games."""

from argparse import Namespace

import msgspec

from games.catalog import GAMES
from games.cli import bench as benchmark
from games.cli.running import BY_ID, USUAL_SIZE, print_json, run_window, running_app
from games.host.platform.engine import Engine
from games.host.tick_sources import PlayerSource, unsaved_session


def list_games(chosen: Namespace) -> None:
    for game in GAMES:
        if chosen.json:
            print_json(
                {
                    "id": game.id,
                    "title": game.title,
                    "pitch": game.pitch,
                    "rules": list(game.rules.rulesets),
                    "default_rules": game.rules.default_ruleset,
                    "bots": list(game.bots),
                }
            )
        else:
            print(f"{game.id:<16}{game.title}: {game.pitch}")


def launch(chosen: Namespace) -> None:
    with running_app(chosen, saves=True) as app:
        app.crash_guard.contain = True
        app.leave()
        run_window(app)


def play(chosen: Namespace) -> None:
    game = BY_ID[chosen.game]
    with running_app(chosen, saves=chosen.seed is None) as app:
        app.crash_guard.contain = True
        app.settings.fullscreen |= chosen.fullscreen
        if chosen.seed is None:
            app.play(game.id, ruleset=chosen.rules)
        else:
            app.present(game, PlayerSource(unsaved_session(game, chosen.seed, chosen.rules)))
        run_window(app)


def bench(chosen: Namespace) -> None:
    engine = Engine(chosen.size or USUAL_SIZE, offscreen=chosen.offscreen, audio=False, vsync=False)
    if not chosen.json:
        print(f"{'scene':<24}{'median ms':>10}{'p99 ms':>10}{'draw calls':>12}{'peak MiB':>10}")
    for scene in chosen.scenes:
        figures = benchmark.measure(engine, GAMES, scene, 1 if chosen.seed is None else chosen.seed)
        if chosen.json:
            print_json(figures)
        else:
            columns = msgspec.structs.astuple(figures)
            print("{:<24}{:>10.2f}{:>10.2f}{:>12}{:>10}".format(*columns), flush=True)
