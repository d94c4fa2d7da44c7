"""What each of the commands does."""

import secrets
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from games.catalog import GAMES
from games.cli import bench as benchmark
from games.cli import doctor as examination
from games.core.errors import FivefoldError
from games.core.files import data_folder
from games.core.sim import replay as replays
from games.core.sim.rules import TICK, TICK_RATE, ticks
from games.core.storage import settings
from games.host.app import SETTINGS_FILE, App, open_app
from games.host.platform import capture
from games.host.platform.engine import Engine, has_display
from games.host.replay_bar import clock_time
from games.host.tick_sources import BotSource, PlayerSource, ReplaySource, unsaved_session

BY_ID = {game.id: game for game in GAMES}
_RULES = {game.id: game.rules for game in GAMES}
_USUAL_SIZE = (1280, 720)
# Offscreen, only the end is drawn, for as long as an effect can linger in the picture.
_DRAWN_TICKS = ticks(3)


def list_games(_: Namespace) -> None:
    for game in GAMES:
        print(f"{game.id:<16}{game.title}: {game.pitch}")


def launch(chosen: Namespace) -> None:
    with _app(chosen) as app:
        app.leave()
        _run(app)


def play(chosen: Namespace) -> None:
    game = BY_ID[chosen.game]
    with _app(chosen) as app:
        app.settings.fullscreen |= chosen.fullscreen
        if chosen.seed is None:
            app.play(game.id, ruleset=chosen.rules)
        else:
            app.present(game, PlayerSource(unsaved_session(game, chosen.seed, chosen.rules)))
        _run(app)


def demo(chosen: Namespace) -> None:
    game = BY_ID[chosen.game]
    seed = secrets.randbits(32) if chosen.seed is None else chosen.seed
    seconds = 60 if chosen.seconds is None and chosen.offscreen else chosen.seconds
    source = BotSource(game, seed, chosen.bot, ruleset=chosen.rules)
    run = source.session.run
    run.log_limit = replays.MAX_TICKS
    source.last_tick = None if seconds is None else ticks(seconds)
    with _app(chosen) as app:
        _watch(app, chosen, source, source.last_tick, lambda: run.tick)
    if chosen.record:
        _write(chosen.record, msgspec.json.encode(run.replay()))
    figures = (
        f"{record.label} {record.show(value)}"
        for record in game.rules.records
        if (value := record.measure(run.state)) is not None
    )
    ending = "" if run.over_at is None else f", over at {clock_time(run.over_at)}"
    print("; ".join([f"{game.id}, seed {seed}: {run.tick / TICK_RATE:g} s{ending}", *figures]))


def replay(chosen: Namespace) -> None:
    recording = replays.read(chosen.file, _RULES)
    game = BY_ID[recording.game]
    chosen.game = game.id
    if chosen.verify:
        replays.verify(game.rules, recording)
        print(f"verified: {game.id}, {recording.ticks} ticks, {len(recording.moves)} actions")
        if not chosen.screenshot:
            return
        chosen.offscreen = True
    source = ReplaySource(game, recording)
    with _app(chosen) as app:
        last_tick = recording.ticks if chosen.offscreen or chosen.screenshot else None
        _watch(
            app,
            chosen,
            source,
            last_tick,
            lambda: recording.ticks if source.failure else source.playback.tick,
        )
    if source.failure:
        raise source.failure


def bench(chosen: Namespace) -> None:
    engine = Engine(
        chosen.size or _USUAL_SIZE, offscreen=chosen.offscreen, audio=False, vsync=False
    )
    if not chosen.json:
        print(f"{'scene':<24}{'median ms':>10}{'p99 ms':>10}{'draw calls':>12}{'peak MiB':>10}")
    for scene in chosen.scenes:
        figures = benchmark.measure(engine, GAMES, scene, 1 if chosen.seed is None else chosen.seed)
        line = "{:<24}{:>10.2f}{:>10.2f}{:>12}{:>10}".format(*msgspec.structs.astuple(figures))
        print(msgspec.json.encode(figures).decode() if chosen.json else line, flush=True)


def doctor(_: Namespace) -> None:
    engine: Engine | str
    try:
        engine = Engine((320, 180), offscreen=not has_display())
    except FivefoldError as error:
        engine = str(error)
    lines, healthy = examination.report(engine, data_folder())
    print("\n".join(lines), flush=True)
    if not healthy:
        raise FivefoldError(engine if isinstance(engine, str) else "progress cannot be saved")


@contextmanager
def _app(chosen: Namespace) -> Iterator[App]:
    home = data_folder()
    preferences = settings.read(home / SETTINGS_FILE)
    preferred = preferences[0]
    engine = Engine(
        chosen.size or (_USUAL_SIZE if chosen.offscreen else preferred.window_size),
        position=preferred.window_position,
        offscreen=chosen.offscreen,
        audio=not (chosen.mute or chosen.offscreen),
    )
    app = open_app(engine, GAMES, home, preferences=preferences)
    app.crash_guard.contain = chosen.run in (launch, play)
    # Asked to stop, it finishes the frame and saves.
    for request in (signal.SIGINT, signal.SIGTERM) if app.window else ():
        signal.signal(request, lambda *_: app.quit())
    try:
        yield app
    finally:
        app.close()


def _run(app: App, until: Callable[[], bool] = lambda: False) -> None:
    if app.window:
        app.window.run(until)


def _watch(
    app: App,
    chosen: Namespace,
    source: BotSource | ReplaySource,
    last: int | None,
    tick: Callable[[], int],
) -> None:
    """Show the source until it has played its last tick, or the player quits."""
    if chosen.offscreen and last is not None:
        while tick() < last - _DRAWN_TICKS:
            source.advance()
        app.present(BY_ID[chosen.game], source)
        app.visible, app.replay_bar = False, None
        app.overlay.skip_fade()
        app.step(0)
        while tick() < last and app.runner:
            app.step(TICK)
    else:
        app.present(BY_ID[chosen.game], source)
        app.step(0)
        _run(app, lambda: last is not None and tick() >= last)
    if chosen.screenshot:
        _write(chosen.screenshot, capture.png(app.picture()))


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise FivefoldError(f"cannot write {path}: {error.strerror}") from error
